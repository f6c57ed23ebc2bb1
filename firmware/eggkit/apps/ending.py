"""How every game ends: who won, and why."""

from eggkit import const
from eggkit.ui import art, draw, tunes
from eggkit.ui.keys import CENTRE, LEFT, RIGHT, ROLL, STATIONS
from eggkit.ui.picture import BLANK
from eggkit.ui.prompt import prompt
from eggkit.ui.script import FOREVER, wait
from eggkit.ui.tunes import B4, D5, G4, REST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from eggkit.apps.services import Match, Services
    from eggkit.rules.game import Game
    from eggkit.ui.script import Script

_PAGE_MS = const(2500)
_NUMBER_MS = const(1300)
GOOSE_WINS_TUNE = ((B4, 120), (G4, 200), (REST, 90), (B4, 120), (G4, 200), (REST, 90), (D5, 420))
_HONK = ("goose-wins", "HONK", art.GOOSE)
# Both pages are seen before any key is taken.
_LEAST_MS = const(2 * _PAGE_MS + 200)


class Ending:
    """Two pages take turns until ROLL: the winner crowned, and then two boards to compare.

    The winner stands at their own station, and the others come to the other one in turn.
    `ranked` has every player, the best first. `reason` is a topic for the view and the words for
    the centre. `show_player(board, player)` draws a final board, and gives its score in words.
    `figures` are the numbers that decided it, by player, and only those players are compared.
    """

    def __init__(
        self,
        kit: "Services",
        match: "Match[Game]",
        ranked: "list[int]",
        reason: "tuple[str, str]",
        show_player: "Callable[[bytearray, int], str]",
        figures: "dict[int, int] | None" = None,
    ) -> None:
        self._stage = kit.stage
        self._has_words = kit.has_words
        self._match = match
        self._winners = match.game.winners
        self._ranked = self._winners + [each for each in ranked if each not in self._winners]
        # A goose that has played, and is out too, has nothing to honk about.
        self._all_out = ("both-out", "OUT", art.NEST) if match.goose else _HONK
        self._reason = reason if self._winners else (self._all_out[0], "ALL OUT")
        self._figures = figures or {}
        others = self._ranked[1:] or self._ranked
        self._rivals = [each for each in others if each in self._figures] or others
        if figures and len(self._winners) > 1:
            self._reason, self._rivals = ("level", "A TIE"), self._winners[1:]
        self._show_player = show_player
        self._page = -1

    def run(self, **facts: object) -> "Script":
        """`facts` are whatever else the coach needs to give the reason."""
        stage, figure_of = self._stage, self._figures.get
        stage.open("winner", self._reason[0])
        stage.tell(CENTRE, won=figure_of(self._ranked[0]), lost=figure_of(self._rivals[0]), **facts)
        stage.picture.play(tunes.WINNER if self._winners else GOOSE_WINS_TUNE)
        while stage.ms < _LEAST_MS:
            yield wait(min(self._show(0), _LEAST_MS - stage.ms))
        self._match.ending_was_seen()
        yield from prompt(stage, CENTRE, "leave", self._show, (ROLL,), skip_after=FOREVER)
        stage.picture.play(tunes.CLICK)

    def _show(self, _waited_ms: int) -> int:
        page = self._stage.ms // _PAGE_MS
        if page != self._page:
            self._page = page
            best = self._ranked[0]
            others = self._rivals if page % 2 else self._ranked[1:] or self._rivals
            home = self._match.home_station(best)
            away = LEFT if home == RIGHT else RIGHT
            seats = {home: best, away: others[page // 2 % len(others)]}
            for side in STATIONS:
                self._stage.picture.boards[side][:] = BLANK
            if page % 2:
                self._compare(seats)
            else:
                self._crown(seats, then=" ROLL" if page else "")
        ms_to_go = _PAGE_MS - self._stage.ms % _PAGE_MS
        if self._has_words or page % 2 or not self._winners:
            return ms_to_go
        if ms_to_go > _NUMBER_MS:
            return ms_to_go - _NUMBER_MS
        # No display names the winners, so their numbers follow the crown, one on each page.
        winner = self._winners[page // 2 % len(self._winners)]
        board = self._stage.picture.boards[self._match.home_station(winner)]
        self._match.draw_player(board, winner)
        return ms_to_go

    def _crown(self, seats: "dict[int, int]", then: str) -> None:
        picture, winners = self._stage.picture, self._winners
        names = " ".join([self._match.name_of(winner) for winner in winners])
        verb = " WINS" if len(winners) == 1 else " WIN"
        _, word, sprite = self._all_out
        picture.say(CENTRE, (names + verb if winners else word) + then)
        for side, player in seats.items():
            self._stage.seat(side, None)
            picture.say(side, self._match.name_of(player) if winners else word)
            if not winners or player in winners:
                draw.poster(picture.boards[side], art.CROWN if winners else sprite)
            else:
                self._show_player(picture.boards[side], player)

    def _compare(self, seats: "dict[int, int]") -> None:
        picture = self._stage.picture
        picture.say(CENTRE, self._reason[1])
        for side, player in seats.items():
            self._stage.seat(side, player)
            picture.say(side, self._show_player(picture.boards[side], player))
