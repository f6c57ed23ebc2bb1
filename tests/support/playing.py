"""Playing a simulated kit through its pins, as children would."""

import json
from collections.abc import Mapping

from eggkit.rules.record import replay
from eggkit.ui.palette import COLOURS, dimmed
from eggkit_host.sim import Flash, SimulatedKit

SIDES = ("left", "right")
OPENED = "game goose-egg\nplayers 5 7\nopen 5 9\nopen 7 0\n"


def stored_files(
    record: str | None, settings: Mapping[str, object], **of_the_game: object
) -> dict[str, bytes]:
    """A kit's flash, with this game saved and these settings changed."""
    files = {}
    if settings:
        files["settings.json"] = {"settings": dict(settings)}
    if record:
        files["game.json"] = {"record": record, "limit": None, "dropped": False, **of_the_game}
    return {name: json.dumps({"format": 1, **data}).encode() for name, data in files.items()}


class PlayedKit(SimulatedKit):
    """Presses go through the pins. Only `load_dice` changes anything inside."""

    def __init__(
        self, flash=None, seed=1, record=None, *, board="pico", micropython="1.25", **settings
    ):
        super().__init__(flash or Flash(), seed, board=board, micropython=micropython)
        self.flash.files.update(stored_files(record, settings))

    def power_on(self):
        super().power_on()
        self.run(300)

    def cut_power(self):
        self.power_off()
        self.power_on()

    @property
    def inside(self):
        return self.module("eggkit.boot").kit

    @property
    def screen(self):
        assert self.crash is None
        return self.inside.screen()

    def load_dice(self, *faces):
        """The next throws. After them the dice are fair again."""
        waiting, fair = list(faces), self.module("random").randrange
        self.inside._services.throw = lambda sides: waiting.pop(0) if waiting else fair(sides)

    def words(self, where):
        """A display's whole caption, of which four letters show at a time."""
        return self.view()["captions"][(*SIDES, "centre").index(where)]

    def keys(self, side, keys):
        for key in keys:
            self.press(f"{side.title()} {key}")

    def roll(self, side):
        self.press(f"{side.title()} ROLL")

    def long_press(self, control, ms=1100):
        self.press(control, ms)

    def roll_both(self):
        for side in SIDES:
            self.hold(f"{side.title()} ROLL")
        self.run(60)
        for side in SIDES:
            self.release(f"{side.title()} ROLL")
        self.run(140)

    def mash_until(self, screen, limit_ms=400_000):
        """Both ROLL buttons, five times a second."""
        deadline = self.now_ms + limit_ms
        while self.screen != screen:
            assert self.now_ms < deadline, f"stuck at {self.screen}, waiting for {screen}"
            self.roll_both()

    def start_the_next_game(self):
        """From an ending. The lobby refuses ROLL until there has been a moment's calm."""
        self.mash_until("lobby")
        self.run(1100)
        self.roll("left")

    def reach_heat(self):
        """Stops at the heat's first moment, before anyone has rolled."""
        self.mash_until("count-in")
        self.await_screen("heat")
        self.run(10)

    def await_screen(self, screen, limit_ms=60_000):
        self.run_until(lambda: self.screen == screen, limit_ms)

    def await_text(self, where, text, limit_ms=10_000):
        self.run_until(lambda: self.text(where).strip() == text, limit_ms)
        # The frame that goes with the text is longer on the wire.
        self.run(3)

    def texts_seen(self, where, ms):
        """Everything that a display shows in the next `ms`, in order."""
        seen = [self.text(where).strip()]

        def note(_now, part):
            if part == f"{where} display" and self.text(where).strip() != seen[-1]:
                seen.append(self.text(where).strip())

        self.listeners.append(note)
        self.run(ms)
        self.listeners.remove(note)
        return seen

    def board(self, side):
        """Eight rows of the palette's letters, read back from the light."""
        brightness = self.inside.store.settings.values["brightness"]
        letters = {tuple(dimmed(colour, brightness)): chr(colour) for colour in COLOURS}
        text = "".join(letters[pixel] for pixel in self.pixels(side))
        return [text[row : row + 8] for row in range(0, 64, 8)]

    def grains(self, side):
        return "".join(self.board(side)).count("s")

    def record(self):
        return self.request("record")["record"]

    def countdown_errors(self):
        """From now on, how far each step of the countdown is from a whole number of seconds."""
        steps, errors = [], []

        def note(now_ms, part):
            text = self.text("centre").strip()
            if part == "centre display" and text.isdigit():
                steps.append(now_ms + 1000 * int(text))
                errors.append(abs(steps[-1] - steps[0]))

        self.listeners.append(note)
        return errors

    def events(self, verb):
        return [line for line in self.record().splitlines() if line.split()[0] == verb]

    def result(self):
        """The kit's own, which its record must replay to."""
        record, before = self.record(), None
        # The game can move on between two requests.
        while record != before:
            result, before, record = self.request("status")["result"], record, self.record()
        assert result is None or replay(record).game.result() == result
        return result
