"""Where a script runs, and how it answers a key that it cannot use.

No press goes unanswered. A script that is listening either uses a key or calls `refuse`, and a
key that comes while it is not listening gets a tick.
"""

from eggkit import const
from eggkit.ui import tunes
from eggkit.ui.keys import CENTRE, HOLD, LEFT, NO_KEY, RIGHT, ROLL
from eggkit.ui.picture import Picture
from eggkit.ui.script import FOREVER, Runner
from eggkit.ui.segments import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from eggkit.ui.keys import Key
    from eggkit.ui.script import Script

    # A name for what a side is asked or shown, and the keys that act there, the usual one first.
    Cue = tuple[str, tuple[str, ...]]
    # A pupil, each table's egg, the eggs as they were at signing in, and the table now hatching.
    NestOnShow = tuple[int, bytes, bytes, int | None]

# The cue of a station whose child has had their turn.
DONE = "done"

_HINT_MS = const(600)
# A little longer than a hold takes.
_HOLD_PATIENCE_MS = const(1500)


class Stage:
    """A running script with its picture and its clock, and what it says of itself for `view()`.

    Scripts read the attributes, and change them only through the methods. `ms` counts from the
    screen's opening, so no script ever sees a tick counter wrap. A cue at the centre is for both
    stations.
    """

    def __init__(self) -> None:
        self.picture = Picture()
        self.runner = Runner()
        # For each station, and then for either. With none, a hold of ROLL is the other choice.
        self.has_keypad: tuple[bool, ...] = (True, True, True)
        self.open("")

    def start(self, script: "Script") -> None:
        self.runner = Runner(script)

    def advance(self, elapsed_ms: int) -> None:
        self.ms += elapsed_ms
        self.picture.advance(elapsed_ms)
        if self.runner.is_due_after(elapsed_ms):
            self.runner.resume(NO_KEY)

    def press(self, key: "Key") -> None:
        if not self.runner.listening and self.runner.is_due_after(0):
            # The script stopped only to have its picture shown, and must not miss this key.
            self.runner.resume(NO_KEY)
        if self.runner.listening:
            self.runner.resume(key)
        else:
            self.pass_over(key)

    def pass_over(self, key: "Key") -> None:
        """For a key that no script is listening for."""
        if not key.is_hold_or_release:
            self.picture.play(tunes.NOT_NOW)

    # What is on

    def open(self, screen: str, topic: str = "", ms: int = 0) -> "Picture":
        """Starts a screen, with a blank picture and nobody at the stations."""
        self.screen = screen
        self.topic = topic
        self.ms: int = ms
        self.stations: list[int | None] = [None, None]
        self.cues: list[Cue | None] = [None, None, None]
        self.asking: list[str | None] = [None, None]
        self.facts: list[dict[str, object]] = [{}, {}, {}]
        # For each station with a goal: the questions answered in this sitting, and the goal.
        self.goals: list[tuple[int, int] | None] = [None, None]
        self.nests: list[NestOnShow | None] = [None, None]
        self.seconds_left: int | None = None
        self.in_heat = False
        self.keep_work: Callable[[], None] | None = None
        self._skippable_until = [0, 0, 0]
        self.picture.clear()
        self.picture.is_a_race = False
        self.picture.players = self.stations
        self.picture.awaits = [False, False, False]
        return self.picture

    def rename(self, screen: str) -> None:
        """The screen goes on under another name, with the same picture and clock."""
        self.screen = screen

    def turn_to(self, topic: str) -> None:
        self.topic = topic

    def seat(self, side: int, number: "int | None") -> None:
        """Says whose board a station shows: a player's number, or a table in Practice."""
        self.stations[side] = number

    def cue(self, side: int, name: str, keys: "tuple[str, ...]" = ()) -> None:
        self.cues[side] = (name, keys) if name else None
        self.picture.awaits[side] = side != CENTRE and bool(keys)
        if FOREVER in self._skippable_until:
            self._show_skip_offer()

    def tell(self, side: int, **facts: object) -> None:
        """Gives the coach what its sentences need, until the screen ends or it is told anew.

        The centre's facts hold at both stations too. A list is a list of players, and `why` chooses
        among the sentences for one cue.
        """
        self.facts[side].update(facts)

    def ask(self, side: int, question: "str | None") -> None:
        """Says which question waits for its answer, such as '7x8'."""
        for station in (LEFT, RIGHT) if side == CENTRE else (side,):
            self.asking[station] = question

    def count_towards(self, side: int, goal: "int | None", done: int = 0) -> None:
        self.goals[side] = (done, goal) if goal else None

    def show_nest(self, side: int, nest: "NestOnShow | None") -> None:
        self.nests[side] = nest

    def count_down(self, seconds_left: int) -> None:
        self.seconds_left = seconds_left
        self.picture.has_a_countdown = True

    def begin_heat(self) -> None:
        """Until the heat ends, the core starts nothing that would hold up the clock."""
        self.in_heat = self.picture.is_a_race = True

    def end_heat(self) -> None:
        self.in_heat = False
        self.keep_work = None

    def when_paused(self, keep_work: "Callable[[], None]") -> None:
        """The plug may be pulled next, so the core calls this, and then saves."""
        self.keep_work = keep_work

    # Keys that cannot be used

    def refuse(self, key: "Key") -> None:
        if key.is_hold_or_release:
            # Its press has been answered already.
            return
        side = CENTRE if self.cues[CENTRE] and not self.cues[key.side] else key.side
        cue = self.cues[side]
        if key.name == "#" and FOREVER in self._skippable_until:
            # It may be the start of the hold that is on offer.
            self.picture.play(tunes.CLICK)
        elif self.asking[LEFT if side == CENTRE else side]:
            # A question is never hidden, so the sign goes beside it, if there is room.
            words = self.picture.captions[side].words
            self.hint(side, words + "?" if len(words) < WIDTH else "")
        else:
            self.hint(side, "HOLD" if cue and HOLD + key.name in cue[1] else " ?")

    def hint(self, side: int, word: str) -> None:
        """Two low notes, and a word for a moment. Keys are still heard meanwhile."""
        self.picture.play(tunes.HINT)
        if word:
            self.picture.captions[side].cover(word, _HINT_MS)

    # Skipping a child who does not answer

    def offer_skip(self, side: int) -> None:
        self._skippable_until[side] = FOREVER
        self._show_skip_offer()

    def withdraw_skip(self, side: int, may_be_a_hold: bool) -> None:
        """A press of # acts at once. If it turns into a hold, that must still skip."""
        if self._skippable_until[side] == FOREVER:
            self._skippable_until[side] = self.ms + _HOLD_PATIENCE_MS if may_be_a_hold else 0
            self.picture.captions[RIGHT if side == CENTRE else CENTRE].cover("")
        elif not may_be_a_hold:
            self._skippable_until[side] = 0

    def may_skip(self, side: int) -> bool:
        return self.ms < self._skippable_until[side]

    def _show_skip_offer(self) -> None:
        """It goes on a display that has no question, and hides no clock that somebody needs."""
        caption = self.picture.captions[RIGHT if self.may_skip(CENTRE) else CENTRE]
        in_the_heat = [side for side in (LEFT, RIGHT) if self.stations[side]]
        racing = [side for side in in_the_heat if self.cues[side] != (DONE, ())]
        if self.seconds_left and len(racing) > 1:
            caption.cover("")
            return
        # In a word, because the display's # is not like the key's.
        key = "HASH" if self.has_keypad[self._skippable_until.index(FOREVER)] else ROLL
        hold = f"HOLD {key} TO"
        caption.cover(f"{hold} END GO" if self.in_heat else f"{caption.words} {hold} SKIP")
