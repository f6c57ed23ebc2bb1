"""All that an app may ask of the core.

This file is for readers and for mypy, and is never loaded. `core/services.py` and
`core/match.py` do the work, and `board/diagnosis.py` knows the wires.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, TypeVar

    from typing_extensions import TypeVarTuple, Unpack

    from eggkit.calibration import Calibration
    from eggkit.learning.facts import Fact
    from eggkit.rules import Listing
    from eggkit.rules.game import Game
    from eggkit.settings.limit import Limit
    from eggkit.ui.keys import Abilities, Key
    from eggkit.ui.script import Script
    from eggkit.ui.stage import Stage

    Rules_co = TypeVar("Rules_co", bound=Game, covariant=True)
    Details = TypeVarTuple("Details")

    class Match(Protocol[Rules_co]):
        """One game as the kit plays it. `Match[GooseEgg]` lets mypy check calls to its rules."""

        @property
        def game(self) -> Rules_co:
            """For asking questions. It is changed only through `play`."""

        @property
        def only_station(self) -> int | None:
            """The side at which children take turns, if two cannot play at once."""

        @property
        def goose(self) -> int | None:
            """The player whose part the kit takes, against a child who is alone."""

        @property
        def turns_at(self) -> int | None:
            """As `only_station`, but None if the goose can race the child on another board."""

        @property
        def thinking_ms(self) -> int:
            """How long the last few answers took, the latest counting most."""

        def note_thinking(self, ms: int) -> None: ...

        def name_of(self, player: int) -> str:
            """For a display of four letters: '#7', or 'BIRD' for the goose."""

        def draw_player(self, board: bytearray, player: int) -> None:
            """Their number, or the goose."""

        def play(self, event: Callable[[Unpack[Details]], None], *details: Unpack[Details]) -> None:
            """Calls one of the game's events and records it, as `play(game.roll, 5, 3, 4)`."""

        def checkpoint(self) -> None:
            """After a power cut, the game will go on from here."""

        def pause_heat(self, heat: dict[str, Any]) -> None:
            """After a power cut, the game will go on from here, in mid-heat. `heat` is JSON."""

        def paused_heat(self) -> dict[str, Any] | None:
            """What `pause_heat` was last given, if there has been no checkpoint since."""

        def ending_was_seen(self) -> None:
            """Until this is called, a finished game is offered again after a power cut."""

        def limit(self) -> Limit:
            """The limit that a heat would have if it started now."""

        def fix_limit(self) -> Limit:
            """The same, and it will then hold for the rest of this round."""

        def pupil_of(self, player: int) -> int:
            """The register number that a player gave, or NO_PUPIL."""

        def name_pupil(self, player: int, pupil: int) -> None: ...

        def home_station(self, player: int) -> int:
            """The side at which a player usually stands."""

        def seat(self, players: list[int]) -> dict[int, int]:
            """Stands one or two players at the stations, and gives the player at each side."""

    class Diagnosis(Protocol):
        """Turns what the self-test saw into sentences that name the wires to check."""

        def dead_key(self, side: int, name: str) -> str: ...
        def swapped_buttons(self, asked: Key, heard: Key) -> str: ...
        def silent_display(self, side: int) -> str: ...
        def dark_segment(self, side: int) -> str: ...
        def wrong_screen(self) -> str: ...
        def wrong_panel(self, side: int) -> str: ...
        def dark_faint_lights(self, side: int) -> str: ...
        def silent_piezo(self) -> str: ...
        def keypad_faults(self, side: int, heard: dict[str, Key]) -> list[str]: ...

    class Parts(Protocol):
        """What the self-test wants to know about the hardware."""

        abilities: Abilities

        def faults(self, stuck_ms: int) -> list[str]:
            """Sentences about failed parts. A key is stuck once it has been down for `stuck_ms`."""

        def diagnosis(self) -> Diagnosis: ...

    class Services(Protocol):
        """The kit, as an app sees it."""

        @property
        def stage(self) -> Stage:
            """Where play is shown. The menu and the self-test are handed another."""

        @property
        def has_words(self) -> bool:
            """Without a display, the boards must say all that a child needs."""

        @property
        def not_offered(self) -> dict[str, str]:
            """What this console cannot show or take, by name, each with a sentence of why."""

        @property
        def throw(self) -> Callable[[int], int]:
            """A fair die, from 0 to faces - 1."""

        @property
        def idle_ms(self) -> int:
            """Since the last key."""

        def run_app(self, name: str) -> Script:
            """Loads another app in place of the chosen game, and runs it to its end."""

        def take_call_to_work(self) -> bool:
            """True, once, if a computer has asked for the set work to open."""

        # Settings

        def setting(self, name: str) -> Any:
            """The stored value, or the usual one while this console does not offer that."""

        def setting_for(self, pupil: int, name: str) -> Any:
            """The pupil's own value, or else the class's."""

        def change_setting(self, name: str, text: str) -> str:
            """Gives when the change takes effect, or raises SettingError."""

        def prepare_for_typing(self) -> None:
            """Loads `questions.py` if answers are typed, so that a heat need not stop for it."""

        # The next game

        def next_rules(self) -> type[Game]: ...

        def next_icon(self) -> bytes: ...

        def games_on_offer(self) -> list[Listing]:
            """Those that the lobby steps through. A locked kit offers just the teacher's choice."""

        def line_up(self) -> list[int]:
            """The children who will play, in seating order."""

        def goose_will_play(self) -> bool: ...

        def change_line_up(self, players: list[int]) -> None: ...

        # The game under way

        def is_mid_game(self) -> bool: ...

        def is_playing(self) -> bool:
            """A game or Practice, either of which `end_game` ends."""

        def may_put_out(self, player: int) -> bool: ...

        def put_out(self, player: int) -> None: ...

        def end_game(self) -> None:
            """Drops the game, or ends Practice. The lobby follows."""

        # Statistics

        def note_answer(self, pupil: int, fact: Fact, right: bool, ms: int) -> None:
            """It is held in memory until `keep_answers`."""

        def keep_answers(self) -> None:
            """The answers so far can never be asked again, so they may be saved."""

        def answers_at_risk(self) -> int:
            """How many answers are waiting for `keep_answers`, or for the save after it."""

        def note_check(self, pupil: int, score: int, time: float) -> None:
            """A finished Check, with its extra time. It is kept and saved as an answer is."""

        def note_check_under_way(self, is_under_way: bool) -> None:
            """It is written at once, so that a Check that is cut short can be told of."""

        def known_facts(self, pupil: int) -> bytes:
            """By each fact's number, KNOWN, MISSED_LATELY or TO_LEARN."""

        def nest_of(self, pupil: int) -> tuple[bytes, bytes]:
            """Each table's egg as it has grown, and as the pupil last saw it."""

        def note_egg_seen(self, pupil: int, table: int, egg: int) -> None: ...

        def new_class(self) -> None: ...

        # Chores. Both stop the kit for a moment, so apps say when nobody would notice.

        def save_soon(self) -> None: ...

        def collect_garbage_soon(self) -> None: ...

        def save_now(self) -> bool:
            """Gives whether everything is now saved."""

        def trouble(self) -> str:
            """A few words about the files, for a passing teacher, or none."""

        # The self-test

        # The board follows this. It is not stored until `keep_calibration`.
        calibration: Calibration
        # The status gives these until the next self-test or power cut.
        self_test_faults: list[str]

        @property
        def parts(self) -> Parts: ...

        def stored_calibration(self) -> Calibration: ...

        def keep_calibration(self, calibration: Calibration) -> None: ...
