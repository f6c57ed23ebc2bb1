"""A pupil's nest in Practice: seen with the first question, at a hatching, and when they stop.

Only a hatching takes any of a child's time. `storage/pupil_file.py` decides how the eggs grow.
"""

from eggkit import const
from eggkit.learning.facts import HATCHED, NO_PUPIL, TABLES
from eggkit.ui import tunes
from eggkit.ui.keys import NO_KEY
from eggkit.ui.script import listen, wait
from eggkit.ui.tunes import C6, C7, E6, F6, G6, REST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from eggkit.apps.services import Services
    from eggkit.ui.keys import Key
    from eggkit.ui.nest_art import Easel
    from eggkit.ui.script import Answer, Asking, Script

# A hatching's frames are too slow to count as flashing.
_FRAME_MS = const(450)
_CHANGE_MS = const(1400)
_LAST_LOOK_MS = const(2800)
PEEP_TUNE = ((G6, 50), (C7, 90), (REST, 120), (G6, 50), (C7, 90))
# fmt: off
HATCHED_TUNE = (
    (C6, 110), (E6, 110), (G6, 110), (C7, 330), (G6, 110), (E6, 110), (F6, 110), (G6, 330),
    (REST, 110), (E6, 110), (F6, 110), (G6, 220), (E6, 110), (G6, 110), (C7, 600),
)
# fmt: on


class Nest:
    """The nest of whoever is at one station. A child with no register number has none."""

    def __init__(self, kit: "Services", easel: "Easel", side: int) -> None:
        self._kit = kit
        self._stage = kit.stage
        self._easel = easel
        self._side = side
        self.belong_to(NO_PUPIL)

    def belong_to(self, pupil: int) -> None:
        self._pupil = pupil
        self._look()
        self._at_first = self._seen
        self._is_due = bool(pupil)

    def _look(self) -> None:
        no_nest = (bytes(len(TABLES)),) * 2
        self._eggs, self._seen = self._kit.nest_of(self._pupil) if self._pupil else no_nest

    def show_if_due(self) -> None:
        """Once for each sitting, on a board that a question leaves free."""
        if self._is_due:
            self._is_due = False
            self._easel.nest(self._side, self._eggs)
            self._tell_the_page()

    def put_away(self) -> None:
        self._stage.show_nest(self._side, None)

    def _tell_the_page(self, hatching: "int | None" = None) -> None:
        self._stage.show_nest(self._side, (self._pupil, self._eggs, self._at_first, hatching))

    def hatch_if_finished(self, table: int) -> "Script":
        if self._eggs[TABLES.index(table)] != HATCHED:
            self._look()
            yield from self.hatch()

    def hatch(self) -> "Script":
        """Each egg that its pupil has yet to see hatch, wherever they finished its table."""
        for place, table in enumerate(TABLES):
            if self._eggs[place] == HATCHED != self._seen[place]:
                yield from self._hatching(table)
                # Only now, so that a hatching which the power cut short is shown again.
                self._kit.note_egg_seen(self._pupil, table, HATCHED)
        self._seen = self._eggs

    def _hatching(self, table: int) -> "Script":
        stage, easel, side = self._stage, self._easel, self._side
        picture = stage.picture
        self._tell_the_page(table)
        stage.tell(side, egg=table)
        stage.cue(side, "hatching")
        picture.is_ready[side] = False
        picture.say(side, "TAP")
        for tap, lean in enumerate((0, -1, 1, 0)):
            easel.egg(side, min(tap + 1, HATCHED - 1), lean)
            note = tunes.SCALE[2 * tap]
            picture.play(((note, 40), (REST, 60), (note, 40)))
            yield wait(_FRAME_MS)
        easel.gosling(side, table, peeps=True)
        picture.say(side, "PEEP")
        picture.play(PEEP_TUNE)
        yield wait(2 * _FRAME_MS)
        stage.cue(side, "hatched")
        picture.say(side, f"X{table} DONE")
        picture.play(HATCHED_TUNE)
        for frame in range(7):
            easel.gosling(side, table, flaps=frame % 2 == 0)
            yield wait(_FRAME_MS)
        stage.cue(side, "")
        self.put_away()

    def say_goodbye(self, next_child: "Asking[Answer]") -> "Asking[Answer]":
        """Shows what has changed, and then runs `next_child`. A key goes straight to that."""
        key = yield from self._show_changes()
        self.put_away()
        self.belong_to(NO_PUPIL)
        wish = next(next_child)
        try:
            if key is not NO_KEY:
                wish = next_child.send(key)
            while True:
                wish = next_child.send((yield wish))
        except StopIteration as end:
            answer: Answer = end.value
            return answer

    def _show_changes(self) -> "Asking[Key]":
        stage, easel, side = self._stage, self._easel, self._side
        self._look()
        eggs = zip(TABLES, self._eggs, self._at_first)
        changes = [(table, egg) for table, egg, at_first in eggs if egg != at_first]
        if not changes:
            return NO_KEY
        for table, egg in changes:
            if egg != HATCHED:
                self._kit.note_egg_seen(self._pupil, table, egg)
        self._tell_the_page()
        stage.cue(side, "nest")
        for table, egg in changes:
            if egg == HATCHED:
                easel.gosling(side, table)
            else:
                easel.egg(side, egg)
            stage.picture.say(side, f"X{table}")
            stage.picture.play(PEEP_TUNE)
            key = yield listen(_CHANGE_MS)
            if key is not NO_KEY:
                return key
        easel.nest(side, self._eggs)
        stage.picture.say(side, "NEST")
        return (yield listen(_LAST_LOOK_MS))
