"""The relay: lining up, 3-2-1, both queues at play, the goose's walk, and who won."""

from eggkit import const
from eggkit.apps.count_in import count_in
from eggkit.apps.ending import Ending
from eggkit.games.goose_chase.rules import HOME, LIGHTS
from eggkit.games.goose_chase.station import Queue, draw_lights, draw_path
from eggkit.ui import art, draw, tunes
from eggkit.ui.keys import CENTRE, LEFT, RIGHT, ROLL, STATIONS
from eggkit.ui.picture import name_players
from eggkit.ui.prompt import prompt, settle
from eggkit.ui.script import FOREVER, wait
from eggkit.ui.side_by_side import side_by_side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from eggkit.apps.services import Match, Services
    from eggkit.games.goose_chase.rules import GooseChase
    from eggkit.ui.script import Script


# Found by simulation: `make bench ARGS=classroom` checks how often a team wins.
STEP_MS = 40_000
_TICK_MS = const(100)
_LOOK_MS = const(1200)
# The relay has no breaks, so it saves in a gap this often. After twice as long, any will do.
_SAVE_MS = const(20_000)


class Relay:
    """Plays a game to its end, from its start or from wherever it was saved."""

    def __init__(self, kit: "Services", match: "Match[GooseChase]") -> None:
        self._kit = kit
        self._match = match
        self._game = match.game
        self._stage = kit.stage
        self._queues = [
            Queue(kit, match, side, self._redraw, self._plan_a_save) for side in STATIONS
        ]
        # How far the goose is into its next step.
        self._walked_ms = int((match.paused_heat() or {"ms": 0})["ms"])
        self._saved_at = 0
        self._save_is_due = False

    def run(self) -> "Script":
        yield from self._line_up()
        yield from count_in(self._kit)
        yield from self._play()
        self._match.checkpoint()
        self._kit.keep_answers()
        self._stop_the_stations()
        yield wait(_LOOK_MS)

    def _line_up(self) -> "Script":
        stage, queues = self._stage, self._game.queues
        picture = stage.open("ready", "relay" if queues[RIGHT] else "team-of-one")
        self._kit.collect_garbage_soon()
        name_players(picture, queues[0] + queues[1])
        for side in STATIONS:
            # A team of one may stand at either station.
            first = (queues[side] or self._game.players)[0]
            stage.seat(side, first)
            draw.player_number(picture.boards[side], first)
            draw.poster(picture.ready[side], art.TICK)
        picture.say(CENTRE, "LINE UP" if queues[RIGHT] else "PICK A SIDE")
        yield from settle(stage)
        picture.is_ready[:] = [True, True]
        words = f"ROLL {self._kit.trouble()}".strip()
        key = yield from prompt(stage, CENTRE, "line-up", words, (ROLL,), skip_after=FOREVER)
        if not queues[RIGHT] and key.side == RIGHT:
            self._queues[LEFT].number, self._queues[RIGHT].number = RIGHT, LEFT
        for side in STATIONS:
            picture.is_ready[side] = False
            picture.boards[side][:] = picture.ready[side]
        stage.cue(CENTRE, "is-ready")
        yield wait(_LOOK_MS // 4)
        stage.cue(CENTRE, "")

    def _play(self) -> "Script":
        stage = self._stage
        stage.open("heat", "relay").play(tunes.GO)
        stage.begin_heat()
        stage.when_paused(self._keep_work)
        self._redraw()
        scripts = {
            side: each.run() for side, each in enumerate(self._queues) if each.has_children()
        }
        scripts[CENTRE] = self._walk_the_goose()
        everyone = side_by_side(stage, scripts)
        # Driven by hand, because the game's end stops all three wherever they are.
        wish = next(everyone)
        while self._game.up:
            wish = everyone.send((yield wish))
        if not self._game.winners:
            # The goose is this game's clock.
            for queue in self._queues:
                queue.give_up()

    def _stop_the_stations(self) -> None:
        stage = self._stage
        stage.end_heat()
        for side in STATIONS:
            stage.withdraw_skip(side, may_be_a_hold=False)
            stage.cue(side, "")
            stage.ask(side, None)
            stage.picture.is_ready[side] = False
            stage.picture.say(side, "DONE")
            self._queues[side].show_lights()
        stage.picture.say(CENTRE, "FULL" if self._game.winners else "HOME")
        stage.picture.play(tunes.CHIME)

    def _walk_the_goose(self) -> "Script":
        stage = self._stage
        while True:
            started = stage.ms
            yield wait(_TICK_MS)
            self._walked_ms += self._share_of(stage.ms - started)
            if self._walked_ms >= STEP_MS and self._game.up:
                self._walked_ms -= STEP_MS
                self._match.play(self._game.walk)
                stage.picture.play(tunes.GOOSE_EGG)
                self._redraw()
            if self._save_is_due and self._game.up:
                self._save()

    def _share_of(self, ms: int) -> int:
        """Each station drives half of the goose's walk, and extra time slows its own half.

        So an answer in twice the time, from a child who is allowed twice, costs the team no more.
        A team of one has twice the lights to fill, so its empty station drives nothing.
        """
        return round(
            sum([ms / 2 / each.extra_time() for each in self._queues if each.has_children()])
        )

    def _redraw(self) -> None:
        self._stage.picture.say(CENTRE, f"{self._game.lights_to_go:4d}")
        for queue in self._queues:
            queue.redraw()

    def _keep_work(self) -> None:
        self._match.pause_heat({"ms": self._walked_ms})
        self._kit.keep_answers()

    def _plan_a_save(self) -> None:
        """A save stops the kit for a moment, so it waits until no key is likely."""
        unsaved_ms = self._stage.ms - self._saved_at
        is_a_gap = not any(queue.expects_a_key() for queue in self._queues)
        self._save_is_due = unsaved_ms > (_SAVE_MS if is_a_gap else 2 * _SAVE_MS)

    def _save(self) -> None:
        self._saved_at, self._save_is_due = self._stage.ms, False
        self._keep_work()
        self._kit.save_now()


class TeamEnding(Ending):
    """Crowns for the team or the goose's honk, in turn with the two boards as they ended."""

    def __init__(self, kit: "Services", match: "Match[GooseChase]") -> None:
        self._game = game = match.game
        super().__init__(kit, match, game.players, ("", ""), lambda _board, _player: "")
        self._reason = ("boards-full", "FULL") if game.winners else ("goose-home", "HOME")

    def show(self) -> "Script":
        game, lights = self._game, len(STATIONS) * LIGHTS
        return self.run(lit=lights - game.lights_to_go, lights=lights, step=game.goose, home=HOME)

    def _crown(self, seats: "dict[int, int]", then: str) -> None:
        picture, winners = self._stage.picture, self._game.winners
        picture.say(CENTRE, ("TEAM WINS" if winners else "HONK") + then)
        for side in STATIONS:
            self._stage.seat(side, None)
            draw.poster(picture.boards[side], art.CROWN if winners else art.GOOSE)
            picture.say(side, "HONK")
        if winners:
            name_players(picture, sorted(winners, key=self._game.queue_of))

    def _compare(self, seats: "dict[int, int]") -> None:
        picture, game = self._stage.picture, self._game
        picture.say(CENTRE, self._reason[1])
        for side in STATIONS:
            self._stage.seat(side, game.players[side % len(game.players)])
            draw_lights(picture.boards[side], game.lit[side])
            draw_path(picture.boards[side], game.goose)
            picture.say(side, f"{len(game.lit[side])} LIT")
