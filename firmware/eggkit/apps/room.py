"""The little that two children share when each works alone: the centre display, and saving.

A save can stop the keypads for 400 ms. So answers are saved as soon as nobody is typing, and
otherwise before they could break a promise: none is at risk for 5 s after the last key, and never
more than ten at once.
"""

from eggkit import const
from eggkit.learning.facts import NO_PUPIL
from eggkit.ui import art, draw, tunes
from eggkit.ui.keys import CENTRE, LEFT, NO_KEY, RIGHT, ROLL
from eggkit.ui.palette import WHITE
from eggkit.ui.prompt import pupil_and_roll
from eggkit.ui.script import wait
from eggkit.ui.side_by_side import side_by_side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from eggkit.apps.services import Services
    from eggkit.ui.script import Asking, Script

# After this a child has gone, and the next must not work under their number.
GONE_MS = 120_000
# A station that waits for a child looks at the teacher's settings again this often.
IDLE_LOOK_MS = 1400

_LOOK_MS = const(100)
# This leaves time for two pupils' files on the slowest flash.
_QUIET_MS = const(3000)
_MOST_AT_RISK = const(8)
# With no key for this long at either station, everybody has gone.
_DESERTED_MS = const(240_000)


class RoomEmpty(Exception):  # noqa: N818
    """Both stations are done, so the kit can go back to the lobby."""


class Room:
    """Runs a script at each station, shows who is at each, and chooses when to save."""

    def __init__(self, kit: "Services", screen: str, title: str = "") -> None:
        self._kit = kit
        self._stage = kit.stage
        self._screen = screen
        self.title = title
        self._pupils = [NO_PUPIL, NO_PUPIL]
        self._in_use = [False, False]

    def run(
        self, station: "Callable[[int], Script]", tick: "Callable[[], None]" = lambda: None
    ) -> "Script":
        """`tick` is called ten times a second, for what must move while the stations wait."""
        self._stage.open(self._screen)
        self._kit.collect_garbage_soon()
        self._stage.when_paused(self._kit.keep_answers)
        scripts = {LEFT: station(LEFT), RIGHT: station(RIGHT), CENTRE: self._watch(tick)}
        try:
            yield from side_by_side(self._stage, scripts, skips_across=False)
        except RoomEmpty:
            self._kit.keep_answers()
            self._kit.save_soon()

    def occupy(self, side: int, pupil: int = NO_PUPIL) -> None:
        self._in_use[side], self._pupils[side] = True, pupil

    def forget_pupil(self, side: int) -> None:
        self._in_use[side], self._pupils[side] = False, NO_PUPIL

    def vacate(self, side: int) -> None:
        self.forget_pupil(side)
        self._stage.seat(side, None)
        self._stage.count_towards(side, None)

    def is_empty(self) -> bool:
        return not any(self._in_use)

    def try_to_leave(self, side: int) -> None:
        """For a station that is vacant. It cannot end the other child's work."""
        if self.is_empty():
            raise RoomEmpty
        self._stage.hint(side, "BUSY")

    def who_is_it(
        self, side: int, title: str = "", last: int = NO_PUPIL, is_first_step: bool = False
    ) -> "Asking[int | None]":
        """Takes a register number or none, and ROLL. None means a step back, or nobody."""
        stage, board = self._stage, self._stage.picture.boards[side]

        def show(pupil: int) -> str:
            if is_first_step:
                self._in_use[side] = bool(pupil)
            if not pupil:
                draw.poster(board, art.PRESS_ROLL)
                return title + "WHO? ROLL"
            draw.number(board, pupil, WHITE)
            return f"P{pupil}? ROLL" if pupil == last else f"P{pupil} ROLL"

        key, pupil = yield from pupil_and_roll(
            stage,
            side,
            "same-pupil" if last else "pupil",
            show,
            pupil=last,
            leaves_after=GONE_MS,
            idle_ms=IDLE_LOOK_MS if is_first_step else 0,
        )
        if key is not NO_KEY:
            stage.picture.play(tunes.CLICK)
        if is_first_step and key.name == "*":
            self.try_to_leave(side)
        return pupil if key.name == ROLL else None

    def _watch(self, tick: "Callable[[], None]") -> "Script":
        kit, stage = self._kit, self._stage
        news_on_show = None
        while kit.idle_ms < _DESERTED_MS:
            tick()
            # Wording it afresh every time would bring on a collection while a child is thinking.
            news = self._news()
            if news != news_on_show:
                news_on_show = news
                stage.picture.say(CENTRE, self._who_is_here())
            at_risk = kit.answers_at_risk()
            if at_risk >= _MOST_AT_RISK or (at_risk and kit.idle_ms >= _QUIET_MS):
                kit.keep_answers()
                kit.save_now()
            elif at_risk and not self._anyone_is_typing():
                kit.keep_answers()
                kit.save_soon()
            yield wait(_LOOK_MS)
        raise RoomEmpty

    def _anyone_is_typing(self) -> bool:
        for side in (LEFT, RIGHT):
            cue = self._stage.cues[side]
            if self._in_use[side] and cue and ("1" in cue[1] or self._stage.asking[side]):
                return True
        return False

    def _news(self) -> "tuple[object, ...]":
        """All that `_who_is_here` puts into words."""
        pupils, goals = self._pupils, self._stage.goals
        return (
            self.title,
            self._kit.trouble(),
            pupils[LEFT],
            pupils[RIGHT],
            goals[LEFT],
            goals[RIGHT],
        )

    def _who_is_here(self) -> str:
        left, right = self._pupils
        pupils = [f"<P{left}" if left else "", self._to_go(LEFT)]
        pupils += [f"P{right}>" if right else "", self._to_go(RIGHT)]
        words = [self.title] + pupils + [self._kit.trouble()]
        return " ".join([word for word in words if word])

    def _to_go(self, side: int) -> str:
        done, goal = self._stage.goals[side] or (0, 0)
        return f"{goal - done} TO GO" if done < goal else ""
