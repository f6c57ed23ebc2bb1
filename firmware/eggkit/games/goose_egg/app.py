"""Goose Egg's screens: a child's turn, and why the game was won."""

from eggkit import const
from eggkit.apps.heat import Heat
from eggkit.apps.heat_station import Station
from eggkit.games.goose_egg.rules import CHOOSING, COVERS, DOES_NOTHING, LAYS_EGG, REMOVES_EGG
from eggkit.rules.heats import OPENING, ROLL_OFF
from eggkit.ui import art, draw, tunes
from eggkit.ui.geometry import ANSWER_SPACES, GOOSE_EGG_SPACES
from eggkit.ui.palette import GREEN, OFF, WHITE, YELLOW, colour_of
from eggkit.ui.picture import BLANK, SAND_STARTS, SIZE
from eggkit.ui.tunes import C5, C6, D5, D6, E5, F5, G5, G6, REST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from eggkit.apps.announcements import Aim
    from eggkit.apps.services import Match, Services
    from eggkit.games.goose_egg.rules import Board, GooseEgg
    from eggkit.ui.picture import Painter
    from eggkit.ui.script import Script


ICON = art.GOOSE
ROLL_OFF_TUNE = ((G5, 110), (REST, 40), (G5, 110), (REST, 40), (G5, 110), (D6, 350))
_ROLL_OFF = ("roll-off", "ROLL OFF", art.TWO_DICE, ROLL_OFF_TUNE)

GOOSE_EGGED_TUNE = ((G5, 200), (F5, 200), (E5, 200), (D5, 200), (C5, 400))
BREAKER_TUNE = ((C5, 140), (C6, 140), (C5, 140), (C6, 140), (REST, 140), (G6, 300))
_BREAKER = ("breaker", "TIE", art.BOLT, BREAKER_TUNE)
_REASONS = {
    "all-nine": "ALL 9",
    "last-one-in": "LAST ONE IN",
    "fewest-eggs": "FEW EGGS",
    "most-answers": "MOST LIT IN ROLL OFF",
}

_NOTHING_MS = const(900)
_EGG_MS = const(1500)
_EGGED_OUT_MS = const(2400)


def aim(_game: "GooseEgg") -> "Aim":
    board = bytearray(BLANK[:SAND_STARTS])
    for factor, space in ANSWER_SPACES.items():
        # In two colours, so that the nine can be counted.
        draw.fill(board, space, GREEN if factor % 2 else YELLOW)
    return "GET ALL 9 LIT", bytes(board)


def play_on(kit: "Services", match: "Match[GooseEgg]") -> "Script":
    """The next screen of a game that is under way."""
    game = match.game
    round_number = game.round_number
    if game.phase == OPENING:
        from eggkit.apps.opening import opening

        yield from opening(kit, match)
    elif game.phase == CHOOSING:
        from eggkit.games.goose_egg.choosing import stay_or_play

        yield from stay_or_play(kit, match, game.up[0], draw_board)
    else:
        yield from Heat(kit, match, lambda *seat: GooseEggStation(kit, match, *seat)).run()
    if game.phase == ROLL_OFF and game.round_number != round_number:
        from eggkit.apps.announcements import announce

        yield from announce(kit, match, _ROLL_OFF, game.still_in())


def finish(kit: "Services", match: "Match[GooseEgg]") -> "Script":
    from eggkit.apps.announcements import announce
    from eggkit.apps.ending import Ending

    game = match.game
    reason, figures = game.verdict()

    def show_player(leds: bytearray, player: int) -> str:
        board = game.boards[player]
        draw_board(leds, board, player)
        if game.is_out(player):
            return "OUT"
        return f"{board.eggs}EGG" if game.breaker_decided else f"  {len(board.factors)}"

    if game.breaker_decided:
        yield from announce(kit, match, _BREAKER, [])
    ranked = sorted(game.players, key=lambda each: (game.is_in(each), game.standing(each), each))
    ranked.reverse()
    yield from Ending(kit, match, ranked, (reason, _REASONS[reason]), show_player, figures).run()


def draw_board(leds: bytearray, board: "Board", player: int) -> None:
    draw.wipe(leds)
    for factor in board.factors:
        draw.fill(leds, ANSWER_SPACES[factor], colour_of(player))
    for space in GOOSE_EGG_SPACES[: board.eggs]:
        draw.fill(leds, space, WHITE)


def painter(game: "GooseEgg") -> "Painter":
    """On an OLED, an open space shows its factor, and a covered one is lit with its product."""

    def paint(pen: "Any", leds: bytearray, player: "int | None") -> bool:
        if not _is_a_board(leds) or (leds == BLANK and not player):
            return False
        left, height = pen.width // 2 - 26, pen.height // 3
        for factor, space in ANSWER_SPACES.items():
            x, y = left + space[0] * 7, space[1] // 2 * height + 1
            is_covered = leds[space[1] * SIZE + space[0]] != OFF
            if is_covered:
                pen.slab(x, y, 13, height - 1)
            number = factor * game.table_of(player) if player and is_covered else factor
            pen.write(str(number), x + 6, y + height // 2 - 4, ink=0 if is_covered else 1)
        for space in GOOSE_EGG_SPACES:
            is_laid = leds[space[1] * SIZE + space[0]] != OFF
            pen.egg(left + 47, space[1] // 2 * height + height // 5, min(height - 1, 12), is_laid)
        return True

    return paint


def _is_a_board(leds: bytearray) -> bool:
    """Its spaces are two LEDs square, which no art or digit is made of."""
    for row in range(0, SAND_STARTS, 2 * SIZE):
        for led in range(row, row + SIZE, 2):
            if not leds[led] == leds[led + 1] == leds[led + SIZE] == leds[led + SIZE + 1]:
                return False
    return True


class GooseEggStation(Station):
    """Plays each roll out on the child's board: answers are covered, and eggs laid or removed."""

    def __init__(self, kit: "Services", match: "Match[GooseEgg]", side: int, player: int) -> None:
        super().__init__(kit, match, side, player)
        # The rules play a whole roll at once. This copy catches up a die at a time.
        self._board = match.game.boards[player].copy()
        self._effects_shown = 0

    def draw(self, board: bytearray) -> None:
        draw_board(board, self._board, self.player)

    def progress(self) -> "list[int]":
        return [self._effects_shown, len(self._board.factors), self._board.eggs]

    def take_up(self, progress: "list[int]") -> None:
        self._effects_shown, covered, self._board.eggs = progress
        del self._board.factors[covered:]

    def play_dice(self, first: int, second: int) -> "Script":
        effects = self._board.effects(first, second)
        for effect, face in effects[self._effects_shown :]:
            self.redraw()
            if effect in (COVERS, LAYS_EGG):
                yield from self._call(face)
            self._board.apply(effect, face)
            self._effects_shown += 1
            if effect in (COVERS, LAYS_EGG):
                yield from self.reveal(face)
            if effect == LAYS_EGG:
                yield from self.show("egg", "EGG!", art.EGG, tunes.GOOSE_EGG, _EGG_MS)
            elif effect == REMOVES_EGG:
                yield from self.show(
                    "egg-gone", "EGG GONE", art.HATCHED_EGG, tunes.EGG_REMOVED, _EGG_MS
                )
            elif effect == DOES_NOTHING:
                yield from self.show("same", "SAME", b"", tunes.NOTHING, _NOTHING_MS)
            yield from self.keep_pace(dice_used=2 if len(effects) == 1 else 1)
        self._effects_shown = 0

    def bow_out(self) -> "Script":
        if self._board.egged_out:
            yield from self.show("egged-out", "OUT", art.NEST, GOOSE_EGGED_TUNE, _EGGED_OUT_MS)
        else:
            yield from super().bow_out()

    def _call(self, face: int) -> "Script":
        ready = self.picture.ready[self.side]
        if face:
            self.draw(ready)
            # White, so that an answer which was already covered still changes.
            draw.fill(ready, ANSWER_SPACES[face], WHITE)
        else:
            draw.sprite(ready, art.EGG)
        if not self._kit.has_words:
            # No display asks the question, so the board shows which die to call.
            draw.wipe(self.picture.boards[self.side])
            draw.small_digit(self.picture.boards[self.side], face, 2, WHITE)
        yield from self.ask(face)
