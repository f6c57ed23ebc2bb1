"""The whole kit, with no hardware.

Whoever runs it hands it files, dice and an id, and then calls, over and over:

    picture = kit.step(elapsed_ms, keys)    # show the picture
    kit.tidy_up(is_sounding)                # this may write to the files

Between steps, `request` answers a line from USB, and `view` says what is going on. The core never
reads a clock and never waits, so the same times and keys always give the same pictures.

What runs on every step is kept in small functions: MicroPython puts a call on the heap, slowly,
once its variables and working stack pass 11 words.
"""

import sys

from eggkit import const
from eggkit.core.chores import Chores
from eggkit.core.loader import Loader
from eggkit.core.programme import game_after_game, pause, self_test
from eggkit.core.services import Services
from eggkit.settings import A_GAME
from eggkit.storage.store import Store
from eggkit.ui import tunes
from eggkit.ui.keys import MENU, RELEASE_MENU, RELEASE_ROLL
from eggkit.ui.stage import Stage
from eggkit.usb import protocol, requests

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    from eggkit.core.board import Board
    from eggkit.core.few_parts import FewParts
    from eggkit.core.viewer import Viewer
    from eggkit.storage.files import Files
    from eggkit.ui.keys import Key
    from eggkit.ui.picture import Picture
    from eggkit.usb.computer import Computer

# The boards go dark three times, slowly enough not to count as flashing.
_BLINK_MS = const(400)
_BLINKING_MS = const(6 * _BLINK_MS)
# With no key for this long, the next is unlikely to come during a save.
_QUIET_MS = const(1500)
_DOZE_MS = const(300_000)
_STUCK_MS = const(10_000)
_WATCHED_MS = const(5000)
_RELEASES = (RELEASE_MENU, RELEASE_ROLL)


class Kit:
    """Runs one app at a time, lets the teacher pause it, and decides when to save.

    `dice(faces)` gives a whole number below `faces`. With `unloads_code` off, no module is ever
    unloaded, which suits a computer where other code shares the interpreter.
    """

    def __init__(
        self,
        files: "Files",
        dice: "Callable[[int], int]",
        kit_id: str,
        board: "Board",
        unloads_code: bool = True,
    ) -> None:
        self.id = kit_id
        self._board = board
        # While one is pressing keys or watching over USB.
        self.computer: Computer | None = None
        self._watched_ms = 0
        # Kept from the first view on, so that no later one stops a heat to load it.
        self._viewer: Viewer | None = None
        # First, so that the code which reads the files is given back afterwards.
        self._loader = Loader(sys.modules if unloads_code else {})
        self.store = Store(files)
        self._chores = Chores(self.store, self._loader, board)
        self._services = Services(self.store, self._loader, self._chores, dice, board)
        self._play = self._services.stage
        self._few_parts = self._make_do()
        # The stage on show. During a pause it is the teacher's, and play stands still behind it.
        self._front = self._play
        self._blink_ms = 0
        # Since the last key, or the last sign of a teacher or a clock.
        self._quiet_ms = _QUIET_MS
        self._play.start(game_after_game(self._services, self._loader, at_power_on=True))
        self._chores.collect()

    def step(self, elapsed_ms: int, keys: "Sequence[Key]") -> "Picture":
        # Time first, so that a press after the chime is too late.
        self._advance(elapsed_ms)
        if self.computer:
            keys = self.computer.add_keys(elapsed_ms, keys)
        if keys:
            self._press_all(keys)
        if self._front.runner.finished:
            self._end_pause()
        if self._few_parts:
            self._fit_to(self._few_parts)
        self._adjust(self._front.picture, elapsed_ms)
        if self.computer:
            self._attend_to(self.computer)
        return self._front.picture

    def tidy_up(self, is_sounding: bool) -> None:
        """Call it once the step's picture is on show, since a save can take half a second."""
        if not self.is_in_a_heat():
            is_quiet = self._quiet_ms > _QUIET_MS
            self._chores.do(is_quiet or not self._front.runner.listening, is_sounding)

    def request(self, line: bytes) -> bytes:
        """The reply to one line of the USB protocol."""
        return protocol.answer(line, lambda verb, words: requests.carry_out(self, verb, words))

    def status(self) -> "dict[str, Any]":
        """What a teacher's page asks for every second, as plain data."""
        saved_game, play = self.store.saved_game, self._play
        game = saved_game.record.game if saved_game.record and not saved_game.dropped else None
        return {
            "screen": self._front.screen,
            "result": game.result() if game else None,
            "goose": saved_game.goose if self._services.shows_a_game() else None,
            "free": self._chores.free_bytes,
            "paused": self._front is not play,
            "limit": str(self._services.match.limit()),
            "seconds_left": play.seconds_left,
            "next": game.up_next() if game else [],
            "stations": list(play.stations),
            "asking": list(play.asking),
            "problems": self._problems(),
            "console": self._board.abilities.as_data(),
            "not_offered": dict(self._services.not_offered),
            "goals": [count and {"done": count[0], "goal": count[1]} for count in play.goals],
            "goal_met": [bool(count and count[0] >= count[1]) for count in play.goals],
        }

    def view(self) -> "dict[str, Any]":
        """The status, and all else that is going on. It is a copy, and looking changes nothing."""
        if not self._viewer:
            from eggkit.core.viewer import Viewer

            self._viewer = Viewer(self._services, self.store, self._few_parts)
        return dict(self.status(), **self._viewer.look_at(self._front))

    def screen(self) -> str:
        """The name of the screen on show, for a caller that cannot afford a whole view."""
        return self._front.screen

    def is_in_a_heat(self) -> bool:
        return self._play.in_heat and self._front is self._play and not self._is_dozing()

    def may_collect(self) -> bool:
        """A count-in collects for itself, so that nothing holds up the clock's first number."""
        return not self.is_in_a_heat() and self.screen() != "count-in"

    def is_watched(self) -> bool:
        """Whether a computer shows the whole console, and so stands in for any missing part."""
        return self._watched_ms > 0

    def put_away(self) -> None:
        """Gives back the code that it loaded. It is not stepped again."""
        self._loader.drop_rules()

    # For the USB requests

    def picture(self) -> "Picture":
        return self._front.picture

    def computer_is_watching(self) -> None:
        """It lapses unless it is said again within a few seconds."""
        self._watched_ms = _WATCHED_MS

    def give_back_rare_requests(self) -> None:
        self._loader.give_back_rare_requests()

    def change_setting(self, name: str, text: str) -> str:
        return self._services.change_setting(name, text)

    def new_class(self) -> None:
        # The answers of a heat under way are the old class's, and must not be played again.
        self._services.keep_work()
        self._services.new_class()
        self._catch_up()

    def leave(self) -> bool:
        """Ends the game, Practice or the Check, if a child may. Gives whether it did."""
        may_leave = self._services.may_leave()
        if may_leave:
            self._services.keep_work()
            self._services.end_game()
            self._catch_up()
        return may_leave

    def open_work(self) -> None:
        if self._services.setting("start") == A_GAME:
            raise protocol.RequestError("There is no work to open: ROLL starts a game on this kit.")
        self._services.call_to_work()
        self._stay_awake()
        self._catch_up()

    def save_unless_in_a_heat(self) -> None:
        if not self.is_in_a_heat():
            self.store.save()
        self._stay_awake()

    def blink(self) -> None:
        """Shows a teacher which kit this is. The game goes on meanwhile."""
        self._stay_awake()
        self._blink_ms = self._blink_ms or _BLINKING_MS
        self._front.picture.play(tunes.HERE_I_AM)

    def _make_do(self) -> "FewParts | None":
        wired = self._board.abilities
        if all(wired.rolls + wired.keypads + wired.colours) and wired.has_menu and wired.has_words:
            return None
        from eggkit.core.few_parts import FewParts

        return FewParts(wired, self._services)

    def _fit_to(self, few_parts: "FewParts") -> None:
        if few_parts.follow(self.is_watched()):
            self._stay_awake()
        if self._front is self._play and few_parts.is_stranded():
            self._stop_play()
            self._front.start(few_parts.wait_for_parts(self._front))
        few_parts.hold_back_ready_frames()

    def _problems(self) -> "list[str]":
        problems = self.store.problems() + self._board.faults(_STUCK_MS)
        found_earlier = self._services.self_test_faults
        return problems + [fault for fault in found_earlier if fault not in problems]

    def _advance(self, elapsed_ms: int) -> None:
        services = self._services
        self._watched_ms = max(self._watched_ms - elapsed_ms, 0)
        services.idle_ms = min(services.idle_ms + elapsed_ms, _DOZE_MS)
        if self._quiet_ms < _DOZE_MS <= self._quiet_ms + elapsed_ms:
            # Everybody has walked away, and whoever comes next may pull the plug.
            services.keep_work()
        self._quiet_ms = min(self._quiet_ms + elapsed_ms, _DOZE_MS)
        if self._front.seconds_left:
            self._stay_awake()
        if self._is_dozing():
            # The screen's clock stands still, so weeks of idling overflow nothing.
            self._front.picture.advance(elapsed_ms)
        else:
            self._front.advance(elapsed_ms)

    def _attend_to(self, computer: "Computer") -> None:
        if self._front.picture.tune:
            computer.hear(self._front.picture.tune)
        if computer.has_gone():
            self.computer = None

    def _is_dozing(self) -> bool:
        return self._quiet_ms == _DOZE_MS

    def _stay_awake(self) -> None:
        self._quiet_ms = min(self._quiet_ms, _QUIET_MS)

    def _press_all(self, keys: "Sequence[Key]") -> None:
        self._quiet_ms = self._services.idle_ms = 0
        for key in self._meant_by(keys):
            is_paused = self._front is not self._play
            if key.name == MENU and not is_paused:
                self._stop_play()
                self._front.start(pause(self._services, self._front))
            elif key.name not in _RELEASES or self._hears_release(key):
                self._front.press(key)

    def _meant_by(self, keys: "Sequence[Key]") -> "Iterator[Key]":
        for key in keys:
            if not self._few_parts:
                yield key
            elif self._few_parts.asks_for_the_self_test(key):
                self._start_self_test()
            else:
                yield from self._few_parts.translate(key, self._front)

    def _start_self_test(self) -> None:
        self._stop_play()
        self._front.start(self_test(self._services, self._front))

    def _hears_release(self, key: "Key") -> bool:
        if key.name == RELEASE_ROLL:
            return self._front.screen == "self-test"
        return self._front is not self._play

    def _stop_play(self) -> None:
        self._services.keep_work()
        self._front = Stage()

    def _end_pause(self) -> None:
        self._front = self._play
        self._loader.give_back()
        self._catch_up()

    def _catch_up(self) -> None:
        if self._front is self._play and self._services.catch_up():
            self._play.start(game_after_game(self._services, self._loader))

    def _adjust(self, picture: "Picture", elapsed_ms: int) -> None:
        settings = self.store.settings.values
        self._blink_ms = max(self._blink_ms - elapsed_ms, 0)
        is_in_a_dark_blink = self._blink_ms // _BLINK_MS % 2
        if is_in_a_dark_blink:
            picture.brightness = 0
        else:
            picture.brightness = 1 if self._is_dozing() else settings["brightness"]
        picture.volume = settings["volume"]
        picture.quiet_ms = self._quiet_ms
        picture.calibration = self._services.calibration
