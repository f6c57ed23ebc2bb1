"""The opening: everyone rolls one die, two at a time if they can, and the highest starts."""

from eggkit import const
from eggkit.apps.announcements import announce
from eggkit.rules.heats import FACES, HEAT_SIZE, OPENING
from eggkit.ui import art, dice, draw, tunes
from eggkit.ui.keys import CENTRE
from eggkit.ui.prompt import pupil_and_roll, settle
from eggkit.ui.script import wait
from eggkit.ui.side_by_side import side_by_side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from eggkit.apps.services import Match, Services
    from eggkit.rules.heats import HeatGame
    from eggkit.ui.script import Script

_SHOW_MS = const(1200)
_TIE = ("opening-tie", "TIE", art.TWO_DICE, tunes.NOTHING)
_GOES_FIRST = ("goes-first", "GOES 1ST", art.FLAG, tunes.LEADER)


def opening(kit: "Services", match: "Match[HeatGame]") -> "Script":
    """Until everyone who is up has rolled once."""
    game = match.game
    players = list(game.up)
    while players:
        at_once = HEAT_SIZE if match.turns_at is None else 1
        kit.stage.open("opening").say(CENTRE, "WHO GOES 1ST?")
        seats = match.seat(players[:at_once])
        del players[:at_once]
        scripts = {side: _roll_one_die(kit, match, side, player) for side, player in seats.items()}
        yield from side_by_side(kit.stage, scripts)
    match.checkpoint()
    if game.phase == OPENING:
        yield from announce(kit, match, _TIE, game.up)
    else:
        yield from announce(kit, match, _GOES_FIRST, game.rotation[:1])


def _roll_one_die(kit: "Services", match: "Match[HeatGame]", side: int, player: int) -> "Script":
    picture = kit.stage.picture
    match.draw_player(picture.boards[side], player)
    picture.say(side, match.name_of(player))
    yield from settle(kit.stage)
    if player != match.goose:
        yield from _await_roll(kit, match, side, player)
    kit.stage.cue(side, "die")
    # The kit rolls for a player who is skipped, too.
    die = kit.throw(FACES)
    match.play(match.game.open, player, die)
    draw.sand(picture.boards[side], 0)
    yield from dice.tumble(picture, side)
    dice.show_one(picture, side, die)
    yield wait(_SHOW_MS)


def _await_roll(kit: "Services", match: "Match[HeatGame]", side: int, player: int) -> "Script":
    dice.make_ready(kit.stage.picture, side)
    asks_who = kit.setting("answers") == "type" and not match.pupil_of(player)

    def words_for(pupil: int) -> str:
        if pupil:
            return f"P{pupil} ROLL"
        return "WHO? ROLL" if asks_who else "ROLL"

    cue = "pupil-and-die" if asks_who else "one-die"
    _, pupil = yield from pupil_and_roll(kit.stage, side, cue, words_for)
    if pupil:
        match.name_pupil(player, pupil)
