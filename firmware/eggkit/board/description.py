"""Reads and checks `console.json`, on the Pico and on the computer alike.

It does not use `json`. MicroPython's skips commas and colons, so it would accept what a computer
refuses. Neither one notices a repeated word, and MicroPython's cannot name the line.
"""

import struct

from eggkit import const
from eggkit.board import pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    from eggkit.board.pins import Description

    # Is given a file's name, where to start, and how many bytes to read.
    ReadPart = Callable[[str, int, int], bytes]

# The form of a value is a pin, so many pins in a list, one of some words, or a group of forms.
# The format has none of these.
_PIN = const(0)
_KEYPAD = {"rows": 4, "columns": 3}
_STATION = {"roll": _PIN, "panel": _PIN, "keypad": _KEYPAD}
_DISPLAYS = {"kind": (pins.SEGMENT_DISPLAYS,) + pins.OLEDS, "sda": _PIN, "scl": _PIN}
_CONSOLE = {
    "format": None,
    "left": _STATION,
    "right": _STATION,
    "menu": _PIN,
    "piezo": _PIN,
    "displays": _DISPLAYS,
}
# No Pico brings these out to its edge.
_INNER_GPIOS = (23, 24, 25, 29)
_LAST_GPIO = const(29)
_MARKS = "{}[]:,"
_SPACES = " \t"
_END = ""
_LONGEST_QUOTE = const(20)


def from_flash(names: "list[str]", read_part: "ReadPart") -> "tuple[Description, str]":
    """A file that cannot be followed gives a problem, and a console with no pin to drive."""
    try:
        return _read_file(names, read_part), ""
    except (OSError, ValueError) as error:
        cause = "It cannot be read." if isinstance(error, OSError) else str(error)
        return pins.BARE, f"{pins.FILE} is wrong, so no part is used. {cause}"


def _read_file(names: "list[str]", read_part: "ReadPart") -> "Description":
    if pins.FILE in names:
        return read(read_part(pins.FILE, 0, pins.MOST_BYTES + 1))
    for name in names:
        # As Notepad, or a capital letter, may leave it.
        if name.lower() in (pins.FILE, pins.FILE + ".txt"):
            raise ValueError(f"It is named {name}. Rename it.")
    return pins.EGGKIT


def read(data: bytes) -> "Description":
    """Raises ValueError, with a sentence that names the cause."""
    if len(data) > pins.MOST_BYTES:
        raise ValueError(f"It is larger than {pins.MOST_BYTES} bytes.")
    text = _text_of(data)
    _refuse_a_later_format(text)
    reader = _Reader(text)
    description: Description = reader.group(_CONSOLE, "")
    reader.take(_END)
    if "format" not in description:
        raise ValueError('It lacks "format": 1.')
    if "displays" in description:
        sda, scl = description["displays"]["sda"], description["displays"]["scl"]
        if sda % 2 or scl % 4 != sda % 4 + 1:
            raise ValueError(
                f"sda on GP{sda} and scl on GP{scl} are not an I2C pair. "
                "Put sda on an even pin and scl on the next, such as 4 and 5."
            )
    return description


def _text_of(data: bytes) -> str:
    """Windows may save it with a byte-order mark, or as UTF-16. MicroPython decodes neither."""
    codes: Any = data[3:] if data.startswith(b"\xef\xbb\xbf") else data
    order = {b"\xff\xfe": "<", b"\xfe\xff": ">"}.get(data[:2])
    if order and len(data) % 2 == 0:
        codes = struct.unpack(f"{order}{len(data) // 2}H", data)[1:]
    if 0 in codes or data.startswith(b"{\\rtf"):
        raise ValueError("It is not plain text. Save it as plain text, in UTF-8.")
    # No word of a description needs more than ASCII, so the rest need not be told apart.
    text = "".join([chr(min(code, 0x7F)) for code in codes])
    text = text.rstrip(_SPACES + "\r\n")
    if not text:
        raise ValueError("It is empty.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _tokens_of(text: str) -> "Iterator[tuple[int, str]]":
    """Each mark, quoted word and run of other characters, after its line. Then _END for ever."""
    for number, line in enumerate(text.split("\n"), 1):
        token = ""
        for character in line + " ":
            if not (" " <= character <= "~" or character in _SPACES):
                raise ValueError(
                    f"Line {number} has a curly quote, or another special character. "
                    'Type it again, with straight quotes (").'
                )
            is_in_quotes = token.count('"') == 1
            if is_in_quotes or character not in _MARKS + _SPACES:
                token += character
                continue
            if token:
                yield number, token
                token = ""
            if character in _MARKS:
                yield number, character
        if token:
            raise ValueError(f'Line {number} lacks a quote (").')
    while True:
        yield number, _END


def _refuse_a_later_format(text: str) -> None:
    """This comes first, since a later format may have words that this one lacks."""
    recent = ["", ""]
    for _, token in _tokens_of(text):
        if token == _END:
            return
        if recent == ['"format"', ":"] and token.isdigit() and int(token) > pins.FORMAT:
            raise ValueError(f"Format {token[:_LONGEST_QUOTE]} needs a newer eggkit.")
        recent = [recent[1], token]


class _Reader:
    """Takes the tokens in order, and refuses any that the form does not allow."""

    def __init__(self, text: str) -> None:
        self._tokens = _tokens_of(text)
        self._part_on: dict[int, str] = {}
        self._line, self._token = next(self._tokens)

    def group(self, forms: "dict[str, Any]", name: str) -> "dict[str, Any]":
        group: dict[str, Any] = {}
        self.take("{")
        while self._has_more(group, "}"):
            word = self._word(sorted(forms))
            if word in group:
                raise self._error(f'"{word}" is given twice.')
            self.take(":")
            group[word] = self._value(forms[word], f"{name} {word}".strip())
        is_all_needed = forms is _KEYPAD or forms is _DISPLAYS
        for word in sorted(forms):
            if is_all_needed and word not in group:
                raise self._error(f'{name} lacks "{word}".')
        self.take("}")
        return group

    def take(self, token: str) -> None:
        if self._token != token:
            raise self._unexpected(token or "nothing more")
        self._advance()

    def _value(self, form: "Any", name: str) -> "Any":
        if form is None:
            if self._token != str(pins.FORMAT):
                raise self._unexpected("a plain 1 for format")
            self._advance()
            return pins.FORMAT
        if isinstance(form, dict):
            return self.group(form, name)
        if isinstance(form, tuple):
            return self._word(form)
        return self._pin(name) if form == _PIN else self._pins(form, name)

    def _has_more(self, so_far: object, closing: str) -> bool:
        """Takes the comma that goes before each item but the first."""
        if self._token == closing:
            return False
        if so_far:
            comma_line = self._line
            if self._token != ",":
                raise self._unexpected("a comma or " + closing)
            self._advance()
            if self._token == closing:
                self._line = comma_line
                raise self._error(f"remove the comma before {closing}.")
        return True

    def _word(self, words: "Sequence[str]") -> str:
        quoted = [f'"{word}"' for word in words]
        if self._token not in quoted:
            raise self._unexpected("one of " + ", ".join(quoted))
        word = self._token[1:-1]
        self._advance()
        return word

    def _pins(self, count: int, name: str) -> "list[int]":
        gpios: list[int] = []
        self.take("[")
        while self._has_more(gpios, "]"):
            gpios.append(self._pin(name))
        if len(gpios) != count:
            raise self._error(f"{name} needs {count} pins, and has {len(gpios)}.")
        self.take("]")
        return gpios

    def _pin(self, name: str) -> int:
        token = self._token
        if not token.isdigit() or token != str(int(token)):
            raise self._unexpected(f"a plain number for {name}, such as 6 for GP6")
        gpio = int(token)
        if gpio > _LAST_GPIO or gpio in _INNER_GPIOS:
            why = "is not a pin of a Pico"
            if gpio in _INNER_GPIOS:
                why += ", and on a W the radio uses it"
            raise self._error(f"GP{token[:_LONGEST_QUOTE]} {why}. Use 0 to 22, or 26 to 28.")
        if gpio in self._part_on:
            raise self._error(f"{self._part_on[gpio]} and {name} are both on GP{gpio}.")
        self._part_on[gpio] = name
        self._advance()
        return gpio

    def _advance(self) -> None:
        self._line, self._token = next(self._tokens)

    def _unexpected(self, wanted: str) -> ValueError:
        found = self._token[:_LONGEST_QUOTE] or "the end of the file"
        return self._error(f"found {found} where there should be {wanted}.")

    def _error(self, cause: str) -> ValueError:
        return ValueError(f"Line {self._line}: {cause}")
