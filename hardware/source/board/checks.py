"""Holds the board equal to the firmware, its supply sound and its parts fit to order.

Each fault is a sentence.
"""

import re
from collections.abc import Iterator

from eggkit.board import pins, power
from eggkit.board.pins import places_along_the_chain
from eggkit.calibration import USUAL_CALIBRATION
from eggkit.ui.keys import CENTRE, KEYPAD_KEYS, LEFT, RIGHT, STATIONS
from eggkit_host.drawing.shapes import LED_PITCH
from hardware.source import usb_supply
from hardware.source.board import design, rotations, tracing
from hardware.source.board.design import Board, Part
from hardware.source.board.power import LEAST_RAIL_VOLTS, supply
from hardware.source.board.tracing import BrokenTraceError, Tracer, amount, only
from hardware.source.hand_wired.checks import WEAKEST_PULL_DOWN_OHMS

_MOST_FAULT_MA = 1000


def _unless_equal(part: Part, found: object, expected: object) -> Iterator[str]:
    if found != expected:
        yield f"{part.reference} leads to {found}, and the firmware expects {expected}."


def keypads(tracer: Tracer) -> Iterator[str]:
    for side in STATIONS:
        keys = tracer.board.station(side, design.KEY)
        if "".join(key.value for key in keys) != KEYPAD_KEYS:
            yield f"The keys of station {side} do not read {KEYPAD_KEYS}."
            continue
        rows, columns = pins.KEYPAD_ROWS[side], pins.KEYPAD_COLUMNS[side]
        crossings = [{row, column} for row in rows for column in columns]
        for key, crossing in zip(keys, crossings, strict=True):
            yield from _unless_equal(key, tracer.key(key), crossing)


def buttons_and_piezo(tracer: Tracer) -> Iterator[str]:
    board = tracer.board
    for side in STATIONS:
        roll = only(board.station(side, design.ROLL), f"ROLL at station {side}")
        yield from _unless_equal(roll, tracer.button(roll), pins.ROLL_BUTTONS[side])
    yield from _unless_equal(board.menu, tracer.button(board.menu), pins.MENU_BUTTON)
    yield from _unless_equal(board.every(design.PIEZO)[0], tracer.piezo(), pins.PIEZO)


def displays(tracer: Tracer) -> Iterator[str]:
    for display, place in zip(
        tracer.board.every(design.DISPLAY), (LEFT, CENTRE, RIGHT), strict=True
    ):
        expected = (pins.I2C_SDA, pins.I2C_SCL, pins.DISPLAY_ADDRESSES[place])
        yield from _unless_equal(display, tracer.display(display), expected)
        if display.turn:
            yield f"{display.reference} is not upright."


def leds(tracer: Tracer) -> Iterator[str]:
    """Each LED stands where the firmware, with no calibration, believes it to be."""
    orders = USUAL_CALIBRATION[0]
    for side in STATIONS:
        chain, places = tracer.chain(pins.PANELS[side]), places_along_the_chain(orders[side])
        if len(chain) != len(places):
            yield f"GP{pins.PANELS[side]} reaches {len(chain)} LEDs, and not {len(places)}."
            continue
        left, back = tracer.board.station(side, design.LED)[0].centre
        for number, (led, place) in enumerate(zip(chain, places, strict=True), start=1):
            row, column = divmod(place, pins.PANEL_SIZE)
            expected = (left + column * LED_PITCH, back - row * LED_PITCH)
            if led.centre != expected:
                yield f"{led.reference} is number {number} of its chain, so belongs at {expected}."


def supply_pins(tracer: Tracer) -> Iterator[str]:
    """All that takes 5 V lies behind the switch."""
    ground, rail, vbus = tracer.ground, tracer.rail, tracer.vbus
    if len({ground, rail, vbus, tracer.logic_supply}) < 4:
        yield "Two supplies are shorted together."
    of_an_led = {tracing.LED_VDD: rail, tracing.LED_VSS: ground}
    of_a_display = {
        tracing.DISPLAY_VHI: rail,
        tracing.DISPLAY_VIO: rail,
        tracing.DISPLAY_GND: ground,
    }
    of_the_switch = {
        tracing.SWITCH_IN: vbus,
        tracing.SWITCH_ENABLE: vbus,
        tracing.SWITCH_GND: ground,
    }
    needs = [
        *((led, of_an_led) for led in tracer.board.every(design.LED)),
        *((display, of_a_display) for display in tracer.board.every(design.DISPLAY)),
        (tracer.buffer, {tracing.BUFFER_VCC: rail, tracing.BUFFER_GND: ground}),
        (tracer.switch, of_the_switch),
    ]
    for part, nets in needs:
        for pin, net in nets.items():
            if part.net(pin) != net:
                yield f"Pin {pin} of {part.reference} is not on {net}."


def gpio_safety(tracer: Tracer) -> Iterator[str]:
    for gpio, net in tracer.gpio_nets.items():
        for five_volts in (tracer.rail, tracer.vbus):
            if net == five_volts or tracer.between(design.RESISTOR, net, five_volts):
                yield f"5 V can reach GP{gpio}."
    for gpio in pins.PANELS:
        pull_downs = tracer.between(design.RESISTOR, tracer.gpio_nets[gpio], tracer.ground)
        if not any(amount(resistor) <= WEAKEST_PULL_DOWN_OHMS for resistor in pull_downs):
            yield f"GP{gpio} floats until the firmware starts."


def current_and_voltage(tracer: Tracer) -> Iterator[str]:
    figures = supply(tracer)
    if figures.lowest_limit_ma <= power.BUDGET:
        yield f"The switch may limit at {figures.lowest_limit_ma:.0f} mA, inside the budget."
    if figures.highest_limit_ma > _MOST_FAULT_MA:
        yield f"The switch may pass {figures.highest_limit_ma:.0f} mA."
    if figures.total_ma > usb_supply.USB_MA:
        yield f"The kit takes {figures.total_ma} mA, which is more than USB gives."
    if figures.microfarads_ahead >= usb_supply.MOST_MICROFARADS_AT_THE_PLUG:
        yield f"{figures.microfarads_ahead:g} µF lies ahead of the switch."
    if (volts := figures.rail_volts(usb_supply.cable_ohms())) < LEAST_RAIL_VOLTS:
        yield f"The rail falls to {volts:.2f} V."


def factory_parts(tracer: Tracer) -> Iterator[str]:
    """The factory can tell what each part is, and which way it faces."""
    for parts in tracer.board.factory_kinds:
        first = parts[0]
        number = first.fields.get("LCSC", "")
        if not re.fullmatch(r"C\d+", number):
            yield f"{first.reference} has no LCSC number, so the factory cannot fit it."
            continue
        for part in parts:
            if (part.fields.get("LCSC"), part.footprint) != (number, first.footprint):
                yield (
                    f"{part.reference} has the MPN of {first.reference}, "
                    "but another LCSC number or footprint."
                )
        if rotations.has_direction(first):
            yield from _unless_corrected(first, number)


def _unless_corrected(part: Part, number: str) -> Iterator[str]:
    known = rotations.CORRECTIONS.get(number)
    if not known:
        yield f"{part.reference} has a direction, and {number} is not in rotations.py."
    elif (known.part, known.footprint) != (part.fields["MPN"], part.footprint):
        yield f"{part.reference} is {number}, which is a {known.part} on {known.footprint}."


CHECKS = (
    keypads,
    buttons_and_piezo,
    displays,
    leds,
    supply_pins,
    gpio_safety,
    current_and_voltage,
    factory_parts,
)


def faults(board: Board) -> list[str]:
    found: list[str] = []
    for check in CHECKS:
        try:
            found += check(Tracer(board))
        except BrokenTraceError as error:
            found.append(str(error))
    return found
