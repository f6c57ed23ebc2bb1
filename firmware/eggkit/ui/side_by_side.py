"""Each station can have a script of its own, so that neither child waits for the other."""

from eggkit import const
from eggkit.ui import tunes
from eggkit.ui.keys import CENTRE, HOLD_HASH, LEFT, NO_KEY, RIGHT, ROLL
from eggkit.ui.script import Runner, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from eggkit.ui.script import Script
    from eggkit.ui.stage import Stage

# A second ROLL within this long is the same press, doubled.
_DOUBLED_MS = const(300)


def side_by_side(
    stage: "Stage", scripts: "dict[int, Script]", skips_across: bool = True
) -> "Script":
    """Runs a script for each side until all have ended. Each hears only its own keys.

    A hold of # skips one child: the one at its own keypad if they can be skipped. Otherwise, with
    `skips_across`, it is the other, whose keypad may be out of reach or broken.
    """
    runners = [Runner(scripts.get(side)) for side in (LEFT, RIGHT, CENTRE)]
    left, right, centre = runners
    advanced_to = stage.ms
    roll_counts_from = [0, 0, 0]
    while not (left.finished and right.finished and centre.finished):
        key = yield listen(min(left.ms_to_go, right.ms_to_go, centre.ms_to_go))
        for runner in runners:
            if runner.is_due_after(stage.ms - advanced_to):
                runner.resume(NO_KEY)
        advanced_to = stage.ms
        side = key.side
        if key.name == HOLD_HASH and skips_across and not stage.may_skip(side):
            side = LEFT if side == RIGHT else RIGHT
        if key.name == ROLL and stage.ms < roll_counts_from[side]:
            stage.picture.play(tunes.NOT_NOW)
        elif key is not NO_KEY:
            is_a_heard_roll = key.name == ROLL and runners[side].listening
            roll_counts_from[side] = stage.ms + _DOUBLED_MS if is_a_heard_roll else 0
            if runners[side].listening:
                runners[side].resume(key)
            else:
                stage.pass_over(key)
