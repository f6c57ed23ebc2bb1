"""Where each part of the circuit board is wired, as GPIO numbers, and the description of that.

A pair is (left station, right station). A description is the data of `console.json`.
"""

from eggkit import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Description = dict[str, Any]

FILE = "console.json"
FORMAT = 1
MOST_BYTES = 4096
# A description's word for each station, by side.
STATION_WORDS = ("left", "right")
SEGMENT_DISPLAYS = "ht16k33"
OLEDS = ("ssd1306", "sh1106")

PANELS = (2, 3)
PANEL_SIZE = 8
ROLL_BUTTONS = (6, 26)
MENU_BUTTON = 14
PIEZO = 15

# Top row and left column first.
KEYPAD_ROWS = ((7, 8, 9, 10), (16, 17, 18, 19))
KEYPAD_COLUMNS = ((11, 12, 13), (20, 21, 22))

I2C_BUS = 0
I2C_SDA = 4
I2C_SCL = 5
# Left, right, centre: a station's side is also the index of its display.
DISPLAY_ADDRESSES = (0x70, 0x72, 0x71)

# Makers chain a panel's LEDs in different ways. Its order is the sum of these flags.
_SERPENTINE = const(1)
_FROM_RIGHT = const(2)
_FROM_BOTTOM = const(4)
_BY_COLUMNS = const(8)


def _station(side: int) -> "Description":
    keypad = {"rows": list(KEYPAD_ROWS[side]), "columns": list(KEYPAD_COLUMNS[side])}
    return {"roll": ROLL_BUTTONS[side], "panel": PANELS[side], "keypad": keypad}


EGGKIT: "Description" = {
    "format": FORMAT,
    "left": _station(0),
    "right": _station(1),
    "menu": MENU_BUTTON,
    "piezo": PIEZO,
    "displays": {"kind": SEGMENT_DISPLAYS, "sda": I2C_SDA, "scl": I2C_SCL},
}
BARE: "Description" = {"format": FORMAT}


def at_stations(description: "Description", part: str) -> "list[Any]":
    """By side, where "roll", "panel" or "keypad" is wired, or None. GP0 is a pin like any other."""
    return [description.get(station, {}).get(part) for station in STATION_WORDS]


def display_kind(description: "Description") -> "str | None":
    return description["displays"]["kind"] if "displays" in description else None


def i2c_bus(gpio: int) -> int:
    """The two I2C controllers take the pins in turn, a pair each."""
    return gpio // 2 % 2


def places_along_the_chain(order: int) -> bytes:
    """For each LED of a panel's chain, its place in a picture."""
    last, places = PANEL_SIZE - 1, bytearray()
    for led in range(PANEL_SIZE * PANEL_SIZE):
        line, along = divmod(led, PANEL_SIZE)
        if order & _SERPENTINE and line % 2:
            along = last - along
        row, column = (along, line) if order & _BY_COLUMNS else (line, along)
        if order & _FROM_BOTTOM:
            row = last - row
        if order & _FROM_RIGHT:
            column = last - column
        places.append(row * PANEL_SIZE + column)
    return bytes(places)
