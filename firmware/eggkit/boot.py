"""Joining the board to the core, and leaving the kit dark and silent however it stops."""

import sys
from random import randrange

import micropython

from eggkit import const
from eggkit.board import heap, pico, pins, watchdog
from eggkit.board.console import Console
from eggkit.storage.files import Files
from eggkit.ui.keys import CENTRE, STATIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from eggkit.core.kit import Kit

_CTRL_C = const(3)
_NO_BYTE = const(-1)

# For a look inside from the REPL, after Ctrl-C.
kit: "Kit | None" = None


def start() -> None:
    """One function, because every call below the loop takes stack from the games."""
    global kit  # noqa: PLW0603
    micropython.alloc_emergency_exception_buf(100)
    # Before the rest is loaded, because the panels can wake up lit.
    console = _described_console()
    if console.buttons[CENTRE].down:
        console.close()
        console.say("", "SAFE", "")
        return
    try:
        try:
            _greet(console)
            heap.collect_seldom()
            from eggkit import loop
            from eggkit.core.kit import Kit

            files = Files(before_writing=lambda: _before_an_erase(console))
            _offer_any_saved_game(console, files)
            kit = Kit(files, randrange, pico.unique_id(), console)
            boot_ms = pico.ms_since_start()
            # Not sooner: a long saved game can take more than the watchdog's time to replay.
            usb = loop.run(kit, console, watchdog.start().feed)
            # The loop ends only for a trial, which needs the kit's heap.
            calibration = kit.store.identity.calibration
            kit.put_away()
            kit = None
            from eggkit.trial import Trial

            Trial(console, calibration, boot_ms).run(usb)
        except Exception as error:
            # The fault may be that the heap is full.
            kit = None
            _stop(console)
            from eggkit.crash import show_crash

            show_crash(console, error)
    except KeyboardInterrupt:
        _stop(console)
        if kit:
            # A setting may have been waiting for the heat to end.
            kit.store.save()
        # If this is mpremote, its soft reset clears these. If it was a slip, a child can mend it.
        console.say("PUSH", "STOP", "ROLL")
        for side in STATIONS:
            console.buttons[side].hand_over(pico.restart)
        raise


def _described_console() -> Console:
    files = Files()
    if not any(name.lower().startswith(pins.FILE) for name in files.names()):
        return Console()
    from eggkit.board.description import from_flash

    description, problem = from_flash(files.names(), files.read_part)
    # Its heap is given back.
    del sys.modules["eggkit.board.description"]
    delattr(sys.modules["eggkit.board"], "description")
    return Console(description, problem)


def _before_an_erase(console: Console) -> None:
    """The processor stands still: a note would drone on, and many erases would look like a hang."""
    console.piezo.silence()
    watchdog.feed()
    for control in console.controls:
        control.expect_a_stall()


def _greet(console: Console) -> None:
    """An egg, while the games load."""
    from eggkit.ui.art import EGG

    console.adjust(brightness=1, volume=0)
    console.oled.say("", "EGGKIT", "")
    for panel in console.panels:
        panel.show(_poster(EGG))


def _offer_any_saved_game(console: Console, files: Files) -> None:
    """Before its replay. A ROLL brings the egg back, and waits for the core's own offer."""
    from eggkit.storage.saved_game import seems_under_way
    from eggkit.ui.art import EGG, PRESS_ROLL

    if seems_under_way(files):
        for side in STATIONS:
            console.panels[side].show(_poster(PRESS_ROLL))
            console.panels[side].make_ready(_poster(EGG))
            console.displays[side].show("ROLL")
        console.oled.say("", "GO ON", "ROLL")


def _poster(art: bytes) -> bytearray:
    return bytearray(b"........" + art + b"........")


def _stop(console: Console) -> None:
    watchdog.stop()
    # A second Ctrl-C must not leave the piezo sounding.
    micropython.kbd_intr(_NO_BYTE)
    console.close()
    micropython.kbd_intr(_CTRL_C)
