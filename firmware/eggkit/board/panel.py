"""An 8x8 panel of WS2812 LEDs or their like, fed by DMA.

A picture is a palette colour for each LED, row by row. A frame is a picture rendered for the
wire: a word for each LED, in the order that this panel chains them, and lowest byte first.
"""

from array import array
from time import sleep_us, ticks_diff, ticks_us

import rp2
from machine import Pin, disable_irq, enable_irq

from eggkit import const
from eggkit.board.flash_guard import FlashGuard
from eggkit.board.pins import places_along_the_chain
from eggkit.board.power import PANEL_CHANNEL_SUM
from eggkit.board.ws2812 import CYCLES_PER_SECOND, send_bits
from eggkit.calibration import USUAL_COLOURS
from eggkit.ui.palette import COLOURS, OFF, dimmed
from eggkit.ui.picture import LED_COUNT, may_flash

# DMA finishes before the wire does. These cover a frame and the gap that latches it.
_FRAME_US = const(2350)
_FRAME_WITH_WHITE_US = const(3000)
# For over 1 ms, `sleep_us` waits for a timer's interrupt, which can hang inside the button's.
_LONGEST_SPIN_US = const(900)

# A colour is an ASCII letter.
_PALETTE_SIZE = const(128)
# No colour. Written into the copy of a picture, it makes the next picture count as a change.
_NO_PICTURE = const(0)
# After a word is shifted right, this drops the bit that each channel took from its neighbour.
_HALVED_CHANNELS = const(0x3F7F7F7F)


class Panel:
    """Shows pictures, sending one only when it differs from the last.

    Whatever it is given, it stays inside its share of the power, and holds back a change that
    would make it flash too fast until a later `show`.

    It can also hold a picture that is ready for the next press of ROLL. The button's interrupt
    sends that one with `show_ready`, so the light never waits for the loop.
    """

    def __init__(self, gpio: int, state_machine: int) -> None:
        self._gpio, self._state_machine = gpio, state_machine
        # The first frame is a long one, which darkens the whole of any kind of panel.
        self._colours = USUAL_COLOURS + "W"
        self._start_state_machine()
        self._dma = rp2.DMA()
        # The byte swap sends the low byte first, so every word is small enough to need no heap.
        # On a Pico 2, MicroPython 1.25's defaults for the chain and the ring are wrong.
        self._control = self._dma.pack_ctrl(
            size=2,
            inc_write=False,
            bswap=True,
            treq_sel=state_machine,
            chain_to=self._dma.channel,  # type: ignore[attr-defined]  # The stubs lack it.
            ring_size=0,
        )
        # By colour, at the present brightness: its word, and its red, green and blue added up.
        self._words = array("I", [0] * _PALETTE_SIZE)
        self._channel_sums = bytearray(_PALETTE_SIZE)
        # One on the wire, one ready, and one to draw into.
        self._frames = [array("I", [0] * LED_COUNT) for _ in range(3)]
        self._on_wire = self._frames[0]
        self._ready: array[int] | None = None
        self._shown_picture = bytearray(LED_COUNT)
        self._ready_picture = bytearray(LED_COUNT)
        self._started_us = ticks_us()
        self._guard = FlashGuard()
        self._places = bytes(range(LED_COUNT))
        self._brightness = self._lift = 0
        self.blank()
        self.calibrate(0)

    def set_brightness(self, brightness: int) -> None:
        """From 1 to 10, or 0 for dark. It takes effect at the next `show`."""
        self._brightness = brightness
        to_red, to_green, to_blue = [8 * self._colours.index(letter) for letter in "RGB"]
        for colour in COLOURS:
            red, green, blue = dimmed(colour if brightness else OFF, brightness, self._lift)
            self._words[colour] = red << to_red | green << to_green | blue << to_blue
            self._channel_sums[colour] = red + green + blue
        self._shown_picture[0] = self._ready_picture[0] = _NO_PICTURE

    def calibrate(self, order: int, colours: str = USUAL_COLOURS, lift: int = 0) -> None:
        """This panel's orders of LEDs and of colours, and its lift: see `eggkit.calibration`."""
        self._ready = None
        old_colours, self._colours = self._colours, colours
        if len(colours) != len(old_colours):
            if "W" in old_colours and any(self._on_wire):
                # Short frames never reach the last LEDs of a panel with white, so put those out.
                self.blank()
            if 0 <= ticks_diff(ticks_us(), self._started_us) < self._frame_us:
                sleep_us(self._frame_us)
            self._start_state_machine()
        if colours != old_colours or lift != self._lift:
            self._lift = lift
            self.set_brightness(self._brightness)
        self._places = places_along_the_chain(order)
        self._shown_picture[0] = self._ready_picture[0] = _NO_PICTURE

    def show(self, picture: bytearray) -> None:
        if picture != self._shown_picture and self._guard.allows_a_change():
            self._change_to(picture)

    def make_ready(self, picture: "bytearray | None") -> None:
        """Renders the picture for `show_ready`. None takes away the one that was ready.

        The interrupt checks nothing, so no frame is ready while a change would flash too fast.
        """
        if picture is None or not self._guard.allows_a_change():
            self._ready = None
        elif self._ready is None or picture != self._ready_picture:
            self._ready = self._render(picture, self._ready_picture)

    def show_ready(self) -> None:
        """Sends the ready frame once, if there is one. It is safe inside a hard interrupt."""
        frame, self._ready = self._ready, None
        if frame is not None:
            self._send(frame)
            self._shown_picture[0] = _NO_PICTURE

    def blank(self) -> None:
        self._ready = None
        self._send(self._render(bytearray(LED_COUNT), self._shown_picture))

    def close(self) -> None:
        """The DMA channel is left open, and idle, so that closing twice does no harm."""
        self.blank()
        sleep_us(self._frame_us)

    def _start_state_machine(self) -> None:
        """The wire must be idle."""
        self._frame_us = _FRAME_WITH_WHITE_US if "W" in self._colours else _FRAME_US
        self._pio = rp2.StateMachine(
            self._state_machine,
            send_bits,
            freq=CYCLES_PER_SECOND,
            sideset_base=Pin(self._gpio),
            pull_thresh=8 * len(self._colours),
        )
        self._pio.active(1)

    def _change_to(self, picture: bytearray) -> None:
        shown = self._shown_picture
        if may_flash(shown, picture):
            self._guard.note_a_change()
        self._send(self._render(picture, shown))

    def _render(self, picture: bytearray, copy: bytearray) -> "array[int]":
        """Renders into a frame that is not in use, and remembers the picture in `copy`."""
        for frame in self._frames:
            if frame is not self._ready and frame is not self._on_wire:
                break
        words, channel_sums, places = self._words, self._channel_sums, self._places
        channel_sum = 0
        for led in range(LED_COUNT):
            colour = picture[places[led]]
            frame[led] = words[colour]
            channel_sum += channel_sums[colour]
        # The palette keeps every screen inside the power budget. If one is not, halve its light.
        while channel_sum > PANEL_CHANNEL_SUM:
            channel_sum //= 2
            for led in range(LED_COUNT):
                frame[led] = (frame[led] >> 1) & _HALVED_CHANNELS
        copy[:] = picture
        return frame

    def _send(self, frame: "array[int]") -> None:
        while busy_us := self._try_to_start(frame):
            sleep_us(min(busy_us, _LONGEST_SPIN_US))

    def _try_to_start(self, frame: "array[int]") -> int:
        """Gives 0 if the frame has started, or else how many microseconds to wait for the wire."""
        # The button's interrupt must not start a frame between this check and this start.
        interrupts = disable_irq()
        try:
            busy_us = self._frame_us - ticks_diff(ticks_us(), self._started_us)
            # More than a frame's time means that the clock has wrapped round since the last one.
            if 0 < busy_us <= self._frame_us:
                return busy_us
            self._dma.config(
                read=frame, write=self._pio, count=LED_COUNT, ctrl=self._control, trigger=True
            )
            self._started_us = ticks_us()
            self._on_wire = frame
            return 0
        finally:
            # Even after Ctrl-C, since USB cannot work while interrupts are off.
            enable_irq(interrupts)
