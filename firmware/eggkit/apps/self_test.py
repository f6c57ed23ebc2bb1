"""The builder's self-test, of the parts that are wired. It needs no keypad and no words.

ROLL means yes, and MENU means no. Where there is no MENU, a hold of ROLL means no.
"""

from eggkit import const
from eggkit.calibration import LIFTS, PANEL_ORDERS, USUAL_DIGITS
from eggkit.ui import art, draw, tunes
from eggkit.ui.keys import (
    BUTTON_HOLD_MS,
    CENTRE,
    HOLD_MENU,
    HOLD_ROLL,
    KEYPAD_KEYS,
    LEFT,
    MENU,
    NO_KEY,
    RELEASE_MENU,
    RELEASE_ROLL,
    RIGHT,
    ROLL,
    STATIONS,
    Key,
)
from eggkit.ui.palette import FAINT, FAINT_AMBER, GREEN, RED
from eggkit.ui.picture import SIZE
from eggkit.ui.script import listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from eggkit.apps.services import Services
    from eggkit.ui.script import Asking, Script
    from eggkit.ui.stage import Stage

_KEY_MS = const(15_000)
_QUESTION_MS = const(60_000)
_HANDS_OFF_MS = const(2500)
# The parts of a calibration.
_LEDS = const(0)
_DIGITS = const(1)
_COLOURS = const(2)
_LIFT = const(3)
# Between them they light all fourteen segments, and the point.
_EVERY_SEGMENT = ("8.8.8.8.", "****")
# In the palette, each of these is its first letter.
_COLOUR_NAMES = ("RED", "GREEN", "BLUE")
# For a console with no words: letters, and a note for a tune. A byte is a row of dots.
_SIGNS = {
    "R": b"\x7c\x66\x66\x7c\x78\x6c\x66",
    "G": b"\x3c\x66\x60\x6e\x66\x66\x3c",
    "B": b"\x7c\x66\x66\x7c\x66\x66\x7c",
    MENU: b"\xc6\xee\xfe\xd6\xc6\xc6\xc6",
    "tune": b"\x08\x0c\x0a\x08\x38\x78\x30",
}
_WHOLE_BOARD = (0, 0, SIZE, SIZE)
# No turn or mirror of either looks the same. The second catches a yes that was a slip.
_LOPSIDED_DIGITS = (4, 7)
_SIDE_NAMES = ("left", "right", "centre")
_CLEAR = "*"
# The display's own # and * are not like the keys.
_KEY_WORDS = {"#": "HASH", "*": "STAR"}
# A test of a key takes any other too, since its wires may be swapped.
_EVERY_KEY = tuple(KEYPAD_KEYS) + (ROLL, MENU)


class GivenUp(Exception):  # noqa: N818
    """MENU was held, or the builder walked away."""


class SelfTest:
    """Goes through every part with the builder, stores their orders, and reports their faults."""

    def __init__(self, kit: "Services", stage: "Stage") -> None:
        self._wired = kit.parts.abilities
        self._stage = stage
        self._kit = kit
        self._picture = stage.picture
        self._faults: list[str] = []
        # What is on trial. A list for each part, so that one order can be changed.
        self._orders: list[list[Any]] = []

    def run(self) -> "Script":
        """The kit's `diagnosis` is asked for only on a fault, since its words take much heap."""
        wired = self._wired
        try:
            yield from self._look_without_touching()
            yield from self._buttons()
            if wired.has_oled:
                yield from self._oled()
            elif wired.has_words:
                for side in (LEFT, CENTRE, RIGHT):
                    yield from self._display(side)
            for side in STATIONS:
                if wired.colours[side]:
                    yield from self._panel(side)
            for side in STATIONS:
                if wired.keypads[side]:
                    yield from self._keypad(side)
            if wired.has_piezo:
                yield from self._piezo()
            yield from self._report()
        except GivenUp:
            self._go_back_to_stored_orders()

    def _open(self, side: int, there: str, question: str, advice: "str | None" = None) -> None:
        """`there` goes on the display at `side`, and the other two ask and say how to answer."""
        if advice is None:
            advice = "ROLL YES MENU NO" if self._wired.has_menu else "TAP YES HOLD NO"
        self._stage.open("self-test", _SIDE_NAMES[side]).say(side, there)
        asks, advises = [other for other in (CENTRE, LEFT, RIGHT) if other != side]
        self._picture.say(asks, question)
        self._picture.say(advises, advice)

    def _board(self, side: int) -> bytearray:
        """The board to draw on for this side: its own, unless only the other has a matrix."""
        colours = self._wired.colours
        if side == CENTRE or (any(colours) and not colours[side]):
            side = RIGHT if colours == (False, True) else LEFT
        return self._picture.boards[side]

    def _key(
        self, side: int, cue: str, keys: "tuple[str, ...]", ms: int, holds: "tuple[str, ...]" = ()
    ) -> "Asking[Key]":
        """Gives one of `keys`, or NO_KEY after `ms`.

        MENU counts only when it is let go, since a hold that gives up must not also say no.
        `holds` are offered in its place on a console that has none.
        """
        stage = self._stage
        if self._wired.has_menu:
            stage.cue(side, cue, keys + (HOLD_MENU,))
        else:
            stage.cue(side, cue, tuple([key for key in keys if key != MENU]) + holds)
        until, menu_is_down = stage.ms + ms, False
        while True:
            key = yield listen(_KEY_MS if menu_is_down else until - stage.ms)
            if key.name == HOLD_MENU:
                raise GivenUp
            if key is NO_KEY:
                return key
            if key.name == MENU:
                menu_is_down = True
                self._picture.play(tunes.CLICK)
            elif key.name == RELEASE_MENU and menu_is_down:
                if MENU in keys:
                    return Key(CENTRE, MENU)
                menu_is_down = False
                stage.hint(CENTRE, "HOLD")
            elif key.name in keys and not menu_is_down:
                self._picture.play(tunes.CLICK)
                return key
            else:
                stage.refuse(key)

    def _answer(self, cue: str, keys: "tuple[str, ...]") -> "Asking[Key]":
        holds = (HOLD_ROLL,) if MENU in keys else ()
        key = yield from self._key(CENTRE, cue, keys, _QUESTION_MS, holds)
        if key is NO_KEY:
            raise GivenUp
        if key.name == ROLL and MENU in keys and not self._wired.has_menu:
            # It is yes only once it is let go.
            while key.name not in (RELEASE_ROLL, NO_KEY.name):
                key = yield listen(2 * BUTTON_HOLD_MS)
                if key.name == HOLD_ROLL:
                    self._picture.play(tunes.HINT)
                    return Key(CENTRE, MENU)
            return Key(CENTRE, ROLL)
        return key

    def _says_yes(self, cue: str) -> "Asking[bool]":
        return (yield from self._answer(cue, (ROLL, MENU))).name == ROLL

    def _try_key(self, side: int, cue: str, name: str) -> "Asking[Key]":
        others = tuple([other for other in _EVERY_KEY if other != name])
        return self._key(side, cue, (name,) + others, _KEY_MS)

    def _found(self, fault: str) -> None:
        if fault not in self._faults:
            self._faults.append(fault)
        # At once, in case the fault keeps the builder from the end of the test.
        self._kit.self_test_faults = self._faults

    def _look_without_touching(self) -> "Script":
        self._kit.self_test_faults = []
        way_out = "HOLD MENU TO QUIT" if self._wired.has_menu else "SELF TEST"
        self._open(CENTRE, "WAIT", "DO NOT PUSH", way_out)
        draw.poster(self._board(CENTRE), art.PAUSE)
        yield from self._key(CENTRE, "hands-off", (), 2 * _HANDS_OFF_MS)
        for fault in self._kit.parts.faults(_HANDS_OFF_MS):
            self._found(fault)

    def _buttons(self) -> "Script":
        for side, is_wired in enumerate(self._wired.rolls + (self._wired.has_menu,)):
            if not is_wired:
                continue
            name = MENU if side == CENTRE else ROLL
            self._open(side, name, "PUSH", "WAIT IF DEAD")
            if name == ROLL:
                draw.poster(self._board(side), art.PRESS_ROLL)
            else:
                draw.glyph(self._board(side), _SIGNS[MENU], GREEN)
            key = yield from self._try_key(
                side, "press-menu" if name == MENU else "press-roll", name
            )
            if key is NO_KEY:
                self._found(self._kit.parts.diagnosis().dead_key(side, name))
            elif (key.side, key.name) != (side, name):
                self._found(self._kit.parts.diagnosis().swapped_buttons(Key(side, name), key))

    def _go_back_to_stored_orders(self) -> None:
        stored = self._kit.stored_calibration()
        self._kit.calibration = stored
        self._orders = [list(part) for part in stored]

    def _calibration(self) -> "Any":
        return tuple([tuple(part) for part in self._orders])

    def _try_order(self, part: int, side: int, order: "int | str") -> None:
        self._orders[part][side] = order
        self._kit.calibration = self._calibration()

    def _find_order(
        self, part: int, side: int, orders: "Iterable[Any]", ask: "Callable[[], Asking[bool]]"
    ) -> "Asking[bool]":
        """Tries each in turn until the builder says yes, and gives whether they did."""
        for order in orders:
            self._try_order(part, side, order)
            if (yield from ask()):
                return True
        return False

    def _oled(self) -> "Script":
        self._open(CENTRE, "ALL CLEAR ?", "")
        for board in self._picture.boards:
            draw.poster(board, art.EGG)
        if not (yield from self._says_yes("screen")):
            self._found(self._kit.parts.diagnosis().wrong_screen())

    def _display(self, side: int) -> "Script":
        if self._faults and self._kit.parts.diagnosis().silent_display(side) in self._faults:
            return
        self._go_back_to_stored_orders()
        if any(self._wired.keypads):
            self._try_order(_DIGITS, side, USUAL_DIGITS)
            self._try_order(_DIGITS, side, (yield from self._digits_seen(side)))
        else:
            self._open(side, USUAL_DIGITS, "IS IT 1 2 3 4 ?")
            orders = _orders_of_digits(self._orders[_DIGITS][side])
            while not (yield from self._find_order(_DIGITS, side, orders, self._digits_are_right)):
                pass
        self._kit.keep_calibration(self._calibration())
        for pattern in _EVERY_SEGMENT:
            self._open(side, pattern, "ALL LIT?")
            if not (yield from self._says_yes("segments")):
                self._found(self._kit.parts.diagnosis().dark_segment(side))

    def _digits_are_right(self) -> "Asking[bool]":
        return self._says_yes("digits")

    def _digits_seen(self, side: int) -> "Asking[str]":
        """ROLL if they are in order. Otherwise the builder types them as they stand."""
        entered, is_typing = "", False
        while to_come := tuple([digit for digit in USUAL_DIGITS if digit not in entered]):
            if is_typing:
                self._open(side, USUAL_DIGITS, "TYPE WHAT YOU SEE", entered + "_")
                key = yield from self._answer("type-digits", to_come + (_CLEAR, ROLL))
            else:
                self._open(side, USUAL_DIGITS, "IS IT 1 2 3 4 ?")
                key = yield from self._answer("digits", (ROLL, MENU) + to_come)
            if key.name == ROLL:
                return USUAL_DIGITS
            is_typing = key.name != _CLEAR
            entered = "" if key.digit is None else entered + key.name
        return entered

    def _panel(self, side: int) -> "Script":
        self._go_back_to_stored_orders()
        if (yield from self._find_leds(side)) and (yield from self._find_colours(side)):
            self._kit.keep_calibration(self._calibration())
            yield from self._find_lift(side)
        else:
            self._go_back_to_stored_orders()
            self._found(self._kit.parts.diagnosis().wrong_panel(side))

    def _find_leds(self, side: int) -> "Asking[bool]":
        """First whether they have a white, since no picture is whole until that is right."""
        colours = self._orders[_COLOURS][side]
        kinds = (colours, colours.replace("W", "") if "W" in colours else colours + "W")
        self._open(side, "LOOK", "ALL ONE COLOUR ?")
        draw.fill(self._picture.boards[side], _WHOLE_BOARD, RED)
        if not (yield from self._find_order(_COLOURS, side, kinds, lambda: self._says_yes("even"))):
            return False
        # The two panels are most likely alike.
        first = self._orders[_LEDS][side] or self._orders[_LEDS][LEFT]
        orders = [(first + tried) % PANEL_ORDERS for tried in range(PANEL_ORDERS)]
        return (
            yield from self._find_order(
                _LEDS, side, orders, lambda: self._pictures_look_right(side)
            )
        )

    def _find_colours(self, side: int) -> "Asking[bool]":
        """Each colour in turn changes places with one that is not yet found, until it is right."""
        for found, name in enumerate(_COLOUR_NAMES):
            letter, colours = name[0], self._orders[_COLOURS][side]
            self._open(side, "LOOK", f"ALL {name} ?")
            if self._wired.has_words:
                draw.fill(self._picture.boards[side], _WHOLE_BOARD, ord(letter))
            else:
                draw.glyph(self._picture.boards[side], _SIGNS[letter], ord(letter))
            orders = [_swapped(colours, letter, other) for other in "RGBW"[found : len(colours)]]
            if not (
                yield from self._find_order(
                    _COLOURS, side, orders, lambda: self._says_yes("colour")
                )
            ):
                return False
        return True

    def _find_lift(self, side: int) -> "Script":
        """Keeps the lowest at which the faint lights show, or else the highest."""
        self._open(side, "LOOK", "SEE 3 BARS ?")
        for bar, colour in enumerate((GREEN, FAINT, FAINT_AMBER)):
            draw.fill(self._picture.boards[side], (0, 3 * bar, SIZE, 2), colour)
        if not (
            yield from self._find_order(_LIFT, side, range(LIFTS), lambda: self._says_yes("faint"))
        ):
            self._found(self._kit.parts.diagnosis().dark_faint_lights(side))
        self._kit.keep_calibration(self._calibration())

    def _pictures_look_right(self, side: int) -> "Asking[bool]":
        for digit in _LOPSIDED_DIGITS:
            self._open(side, "LOOK", f"IS IT A {digit}?")
            draw.large_digit(self._picture.boards[side], digit, GREEN)
            if not (yield from self._says_yes(f"is-it-{digit}")):
                return False
        return True

    def _keypad(self, side: int) -> "Script":
        heard, is_sound = {}, True
        if_dead = "MENU IF DEAD" if self._wired.has_menu else "ROLL IF DEAD"
        for place, name in enumerate(KEYPAD_KEYS):
            self._open(side, _KEY_WORDS.get(name, f" {name}"), "PUSH", if_dead)
            _draw_keypad(self._board(side), place)
            key = heard[name] = yield from self._try_key(side, "press-key", name)
            is_sound = is_sound and (key.side, key.name) == (side, name)
        if not is_sound:
            for fault in self._kit.parts.diagnosis().keypad_faults(side, heard):
                self._found(fault)

    def _piezo(self) -> "Script":
        self._open(CENTRE, "HEAR A TUNE ?", "" if self._kit.setting("volume") else "VOLUME IS 0")
        draw.glyph(self._board(CENTRE), _SIGNS["tune"], GREEN)
        self._picture.play(tunes.WINNER)
        if not (yield from self._says_yes("tune")):
            self._found(self._kit.parts.diagnosis().silent_piezo())

    def _report(self) -> "Script":
        for fault in self._faults or ["All OK"]:
            # On every display, since one may be the fault.
            words = fault.upper().replace(".", "")
            self._open(CENTRE, words, words, words + " PUSH ROLL")
            for side in STATIONS:
                draw.poster(self._picture.boards[side], art.BOLT if self._faults else art.TICK)
            yield from self._says_yes("fault" if self._faults else "all-ok")


def _swapped(colours: str, one: str, other: str) -> str:
    return colours.replace(one, "_").replace(other, one).replace("_", other)


def _orders_of_digits(first: str) -> "list[str]":
    """All 24, the likeliest first."""
    orders = [""]
    for _ in USUAL_DIGITS:
        orders = [start + digit for start in orders for digit in USUAL_DIGITS if digit not in start]
    likeliest = [first, "4321" if first == USUAL_DIGITS else USUAL_DIGITS]
    return likeliest + [order for order in orders if order not in likeliest]


def _draw_keypad(board: bytearray, place_to_press: int) -> None:
    for place in range(len(KEYPAD_KEYS)):
        row, column = divmod(place, 3)
        board[2 * row * SIZE + 2 * column + 1] = GREEN if place == place_to_press else FAINT
