"""A heat: getting ready, 3-2-1, the countdown, and who leads afterwards."""

from eggkit import const
from eggkit.apps.count_in import COUNT_MS, count_in
from eggkit.rules.game import OVER
from eggkit.rules.heats import FIRST, ROLL_OFF, SECOND
from eggkit.ui import art, draw, tunes
from eggkit.ui.keys import CENTRE, ROLL, SKIP, STATIONS
from eggkit.ui.prompt import prompt, settle
from eggkit.ui.script import FOREVER, wait
from eggkit.ui.side_by_side import side_by_side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from eggkit.apps.heat_station import Station
    from eggkit.apps.services import Match, Services
    from eggkit.rules.heats import HeatGame
    from eggkit.settings.limit import Limit
    from eggkit.ui.script import Script

_TITLES = {FIRST: "1ST GO", SECOND: "2ND GO", ROLL_OFF: "ROLL OFF"}
_IN_THE_LEAD = ("in-the-lead", "IN THE LEAD", art.FLAG, tunes.LEADER)
_SECOND_MS = const(1000)
_LOOK_MS = const(1200)
_CLOCK_CHECK_MS = const(100)


class Heat:
    """Takes the one or two players who are up through a heat.

    `new_station(side, player)` makes the game's own kind of Station for each of them. A heat that
    was paused when the plug was pulled goes on from there, once its players are ready again.

    At a console with one station, each child has the whole limit in turn. The second child's go is
    kept as a paused heat, which the game's next Heat takes up.
    """

    def __init__(
        self,
        kit: "Services",
        match: "Match[HeatGame]",
        new_station: "Callable[[int, int], Station]",
    ) -> None:
        self._kit = kit
        self._stage = kit.stage
        self._match = match
        self._new_station = new_station
        self._stations: list[Station] = []
        # The go that follows this one in the same heat, as `pause_heat` takes it.
        self._next_go: dict[str, Any] | None = None
        kit.prepare_for_typing()
        if match.goose:
            from eggkit.apps.goose import Goose

            self._new_goose = Goose

    def run(self, title: str = "") -> "Script":
        kit, match, game = self._kit, self._match, self._match.game
        title = title or _TITLES[game.phase]
        self._stage.open("ready", game.phase).say(CENTRE, f"{title} {kit.trouble()}".strip())
        kit.collect_garbage_soon()
        start_ms = self._seat_the_players()
        waiting = [station for station in self._stations if station.has_more_to_do()]
        getting_ready = {station.side: self._get_ready(station) for station in waiting}
        yield from side_by_side(self._stage, getting_ready)
        if any(station.has_more_to_do() for station in self._stations):
            yield from count_in(kit)
            yield from self._play(start_ms)
        if self._next_go:
            match.pause_heat(self._next_go)
        else:
            match.play(game.end)
            match.checkpoint()
        # Until now a power cut would have replayed the heat, and asked its questions again.
        kit.keep_answers()
        self._stage.end_heat()
        yield wait(_LOOK_MS)
        leaders = game.leaders()
        if not self._next_go and game.phase != OVER and len(leaders) < len(game.still_in()):
            from eggkit.apps.announcements import announce

            yield from announce(kit, match, _IN_THE_LEAD, leaders)

    def _seat_the_players(self) -> int:
        """Gives how much of the heat has been played already."""
        match, paused = self._match, self._match.paused_heat()
        start_ms, only = 0, match.turns_at
        if paused:
            start_ms, self._next_go = int(paused["ms"]), paused.get("then")
            for side, player, state in paused["stations"]:
                self._stations.append(self._new_station(side if only is None else only, player))
                self._stations[-1].restore(state)
        else:
            players = [player for player in match.game.up if match.game.may_roll(player)]
            if players[:1] == [match.goose]:
                # If they must take turns, the child goes first, and sets the pace.
                players.reverse()
            seats = match.seat(players)
            self._stations = [self._new_station(side, player) for side, player in seats.items()]
        if only is not None and len(self._stations) > 1:
            second = self._stations.pop()
            self._next_go = _go_of([second], start_ms)
        for side in STATIONS:
            self._stage.seat(side, None)
        for station in self._stations:
            self._stage.seat(station.side, station.player)
            if station.player == match.goose:
                self._call_the_goose(station)
        self._stage.picture.goose = match.goose
        return start_ms

    def _call_the_goose(self, own: "Station") -> None:
        others = [station for station in self._stations if station is not own]
        own.goose = self._new_goose(self._stage, self._match, own, others[0] if others else None)

    def _keep_work(self) -> None:
        go = _go_of(self._stations, self._stage.ms)
        if self._next_go:
            go["then"] = self._next_go
        self._match.pause_heat(go)
        self._kit.keep_answers()

    def _get_ready(self, station: "Station") -> "Script":
        picture, side = self._stage.picture, station.side
        self._match.draw_player(picture.boards[side], station.player)
        draw.poster(picture.ready[side], art.TICK)
        picture.say(side, self._match.name_of(station.player))
        yield from settle(self._stage)
        if station.goose:
            self._stage.cue(side, "is-ready")
            return
        picture.is_ready[side] = True
        key = yield from prompt(self._stage, side, "ready", "ROLL", (ROLL,))
        picture.is_ready[side] = False
        if key is SKIP:
            station.stop()
        draw.poster(picture.boards[side], art.PAUSE if station.stopped else art.TICK)
        self._stage.cue(side, "skipped" if station.stopped else "is-ready")
        picture.say(side, "SKIP" if station.stopped else "OK")
        picture.play(tunes.CLICK)
        yield wait(COUNT_MS // 2)

    def _play(self, start_ms: int) -> "Script":
        # The teacher may have chosen typing while the children got ready.
        self._kit.prepare_for_typing()
        stage, limit = self._stage, self._match.fix_limit()
        stage.open("heat", ms=start_ms).play(tunes.GO)
        stage.begin_heat()
        stage.when_paused(self._keep_work)
        last_ends_at = max([station.set_limit(limit) for station in self._stations])
        scripts = {CENTRE: self._count_down(limit, last_ends_at)}
        for station in self._stations:
            stage.seat(station.side, station.player)
            scripts[station.side] = station.run(self._notice_the_last_roll)
        yield from side_by_side(stage, scripts)

    def _notice_the_last_roll(self) -> None:
        if not any(station.may_roll() for station in self._stations):
            self._stage.rename("last-roll")

    def _count_down(self, limit: "Limit", last_ends_at: int) -> "Script":
        """The centre shows the class's clock. A child with extra time plays on quietly after it."""
        stage, ends_at = self._stage, limit.seconds * _SECOND_MS or FOREVER
        if limit.rolls:
            stage.picture.say(CENTRE, "GO")
        yield from self._keep_time(limit, ends_at)
        self._notice_the_last_roll()
        if stage.ms >= ends_at:
            stage.picture.say(CENTRE, "   0" if self._kit.setting("timer") == "digits" else "TIME")
        else:
            stage.picture.say(CENTRE, "DONE")
        stage.picture.play(tunes.CHIME)
        yield from self._keep_time(limit, last_ends_at)
        self._notice_the_last_roll()

    def _keep_time(self, limit: "Limit", until: int) -> "Script":
        stage = self._stage
        while True:
            if limit.seconds:
                self._show_time(max(limit.seconds - stage.ms // _SECOND_MS, 0))
            if stage.ms >= until or all(station.done for station in self._stations):
                return
            # From the heat's own clock, so that a late step never adds up to drift.
            yield wait(_CLOCK_CHECK_MS - stage.ms % _CLOCK_CHECK_MS)

    def _show_time(self, seconds: int) -> None:
        if seconds != self._stage.seconds_left:
            self._stage.count_down(seconds)
            shows_digits = self._kit.setting("timer") == "digits"
            self._stage.picture.say(CENTRE, f"{seconds:4d}" if shows_digits else "")
        for station in self._stations:
            station.drain_sand()


def _go_of(stations: "list[Station]", ms: int) -> "dict[str, Any]":
    return {"ms": ms, "stations": [[each.side, each.player, each.state()] for each in stations]}
