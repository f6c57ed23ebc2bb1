"""What apps ask of the core. `apps/services.py` says what each method is for."""

from eggkit.core.loader import app_of
from eggkit.core.match import Match
from eggkit.learning.facts import NO_PUPIL
from eggkit.rules import GAME_NAMES, GAMES, GOOSE_GAMES, OWN_GAMES, file_of, rules_of
from eggkit.rules.recording import Record
from eggkit.settings import A_GAME, NEXT_ROUND, NOW, UNLOCKED
from eggkit.ui.keys import LEFT, PUT_OUT, STATIONS, Key
from eggkit.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from eggkit.calibration import Calibration
    from eggkit.core.board import Board
    from eggkit.core.chores import Chores
    from eggkit.core.loader import Loader
    from eggkit.learning.facts import Fact
    from eggkit.rules import Listing
    from eggkit.rules.game import Game
    from eggkit.storage.store import Store
    from eggkit.ui.script import Script


class Services:
    """Stands between the apps and the files, dice and board, so that no app touches those."""

    def __init__(
        self,
        store: "Store",
        loader: "Loader",
        chores: "Chores",
        dice: "Callable[[int], int]",
        board: "Board",
    ) -> None:
        self.stage = Stage()
        self.match = Match(store, self.stage)
        self.calibration = store.identity.calibration
        self.self_test_faults: list[str] = []
        self.parts = board
        self.throw = dice
        self._store = store
        self._loader = loader
        self._chores = chores
        self._next_rules: type[Game] | None = None
        # The core keeps this up to date.
        self.idle_ms = 0
        self.has_words = True
        self.not_offered: dict[str, str] = {}
        self._is_in_an_app = False
        self._is_out_of_step = False
        self._is_called_to_work = False
        self._a_game_has_just_crashed = False
        # By the rules' default players, so that games which seat their players alike share one.
        self._line_ups: dict[tuple[int, ...], list[int]] = {}
        if store.saved_game.record:
            game = store.saved_game.record.game
            children = [player for player in game.players if player != self.match.goose]
            self._line_ups[game.DEFAULT_PLAYERS] = children
            self._next_rules = type(game)
            loader.keep_rules()

    def run_app(self, name: str) -> "Script":
        self._is_in_an_app = True
        yield from self._loader.open_app(name).run(self)
        self._is_in_an_app = False
        self.stage.picture.paint_board = None

    # Settings

    def setting(self, name: str) -> "Any":
        value = self._store.settings.values[name]
        if name == "game" and value in self.not_offered:
            return GAME_NAMES[0]
        if name == "start" and value in self.not_offered:
            return A_GAME
        if name == "answers" and "typed-answers" in self.not_offered:
            return "call"
        return value

    def setting_for(self, pupil: int, name: str) -> "Any":
        return self._store.pupil_settings.value_for(pupil, name, self.setting(name))

    def change_setting(self, name: str, text: str) -> str:
        from eggkit.settings.table import find

        setting, saved_game = find(name), self._store.saved_game
        self._store.settings.change(setting.name, setting.parse(text))
        if self.stage.in_heat:
            self.prepare_for_typing()
        if setting.applies == NEXT_ROUND:
            if not saved_game.limit:
                return NOW
            # The settings no longer give this round's limit, so the saved game must.
            saved_game.keep_limit()
        return setting.applies

    def prepare_for_typing(self) -> None:
        # By the stored value, since a computer may lend the console its keypads at any moment.
        if self._store.settings.values["answers"] == "type":
            self._loader.add_to_app("questions")

    # The next game

    def next_rules(self) -> "type[Game]":
        name = self.setting("game")
        # The lobby asks many times for each key, and even a repeated import is slow.
        if not self._next_rules or name != self._next_rules.NAME:
            if self._next_rules:
                self._next_rules = None
                self._loader.drop_rules()
            self._next_rules = rules_of(name)
            self._loader.keep_rules()
        return self._next_rules

    def next_icon(self) -> bytes:
        rules = self.next_rules()
        app = self._loader.open_app(app_of(rules.NAME))
        icon: bytes = app.ICON if rules.NAME in GAME_NAMES else app.icon_of(rules)
        return icon

    def games_on_offer(self) -> "list[Listing]":
        chosen, games = self.setting("game"), list(GAMES) + OWN_GAMES
        if self.setting("lock") != UNLOCKED:
            return [game for game in games if game.name == chosen]
        # A game that crashes at once would otherwise hide all those after it.
        left_out = self._store.crashed_games + list(self.not_offered)
        always = (chosen, GAME_NAMES[0])
        return [game for game in games if game.name in always or game.name not in left_out]

    def line_up(self) -> "list[int]":
        default = self.next_rules().DEFAULT_PLAYERS
        children = self._line_ups.get(default, default)
        if "joining" in self.not_offered and not self._needs_the_goose(children):
            # Nobody could change a line-up that was left here.
            return list(default)
        return list(children)

    def goose_will_play(self) -> bool:
        return self._needs_the_goose(self.line_up())

    def _needs_the_goose(self, children: "Sequence[int]") -> bool:
        return len(children) == 1 and self.next_rules().NAME in GOOSE_GAMES

    def change_line_up(self, players: "list[int]") -> None:
        self._line_ups[self.next_rules().DEFAULT_PLAYERS] = players

    def start_game(self, side: int) -> None:
        """A child who is alone stands at this side, and the goose at the other."""
        rules = self.next_rules()
        self._a_game_has_just_crashed = False
        options = {name: self.setting(name) for name in rules.OPTIONS}
        players, goose = self.line_up(), None
        if self.goose_will_play():
            goose = next(number for number in rules.DEFAULT_PLAYERS if number not in players)
            players = players + [goose] if side == LEFT else [goose] + players
        self._store.saved_game.start(Record(rules(players, options)), goose)

    # The game under way

    def is_mid_game(self) -> bool:
        return self._store.saved_game.under_way

    def has_a_game_to_show(self) -> bool:
        return self.is_mid_game() or self._store.saved_game.ending_is_due

    def shows_a_game(self) -> bool:
        return self.has_a_game_to_show() or self.stage.screen == "winner"

    def is_playing(self) -> bool:
        return self._is_in_an_app or self.is_mid_game()

    def may_leave(self) -> bool:
        """Whether a child may end what is under way. A locked kit's game is the teacher's."""
        return self._is_in_an_app or (self.is_mid_game() and self.setting("lock") == UNLOCKED)

    def keep_work(self) -> None:
        """For a pause, after which the plug may be pulled."""
        if self.stage.keep_work:
            self.stage.keep_work()
        self.save_soon()

    def may_put_out(self, player: int) -> bool:
        return self.is_mid_game() and self.match.game.may_forfeit(player)

    def put_out(self, player: int) -> None:
        self.match.play(self.match.game.forfeit, player)
        if self.stage.in_heat:
            for side in STATIONS:
                if self.stage.stations[side] == player:
                    self.stage.press(Key(side, PUT_OUT))
            self.keep_work()
            return
        if heat := self.match.paused_heat():
            self.match.pause_heat(heat)
        else:
            self.match.checkpoint()
        self._is_out_of_step = True

    def end_game(self) -> None:
        if not self._is_in_an_app:
            self._store.saved_game.drop()
        self.keep_answers()
        self.save_now()
        self._is_in_an_app, self._is_out_of_step = False, True

    def call_to_work(self) -> None:
        """Ends whatever is on. The lobby then opens the set work, with no press."""
        if self._is_in_an_app or self.has_a_game_to_show():
            self.end_game()
        self._is_called_to_work = self._is_out_of_step = True

    def take_call_to_work(self) -> bool:
        was_called, self._is_called_to_work = self._is_called_to_work, False
        return was_called

    def give_up_game(self, error: BaseException) -> bool:
        """After an error, goes back to the first game. Gives False if the kit must stop instead.

        A built-in game is given up only when its fault comes back. The first time, the kit stops,
        and then offers the saved game, so that a passing fault costs no class its game.
        """
        from eggkit.storage.crash_log import GameFault

        is_on_show = self.shows_a_game()
        name = self.match.game.NAME if is_on_show else self.setting("game")
        if self._is_in_an_app or (name == GAME_NAMES[0] and not is_on_show):
            return False
        fault = GameFault(self._store, name, file_of(name), error)
        if name in GAME_NAMES and fault.is_new:
            return False
        self.stage.open("lobby")
        fault.put_the_game_away()
        if is_on_show:
            self._store.saved_game.drop()
        self.change_setting("game", GAME_NAMES[0])
        self.keep_answers()
        self.save_now()
        self._a_game_has_just_crashed = True
        return True

    def catch_up(self) -> bool:
        """True, once, if the game has changed in a way that its running screen cannot know."""
        was_out_of_step, self._is_out_of_step = self._is_out_of_step, False
        return was_out_of_step

    # Statistics

    def note_answer(self, pupil: int, fact: "Fact", right: bool, ms: int) -> None:
        if not self._is_in_an_app and pupil not in self._store.saved_game.pupils.values():
            # New class has come since the station learned this number.
            pupil = NO_PUPIL
        self._store.statistics.note(pupil, fact, right=right, ms=ms)

    def keep_answers(self) -> None:
        self._store.statistics.commit()

    def answers_at_risk(self) -> int:
        statistics = self._store.statistics
        return statistics.uncommitted() + (statistics.committed if statistics.changed else 0)

    def note_check(self, pupil: int, score: int, time: float) -> None:
        self._store.statistics.note_check(pupil, score, time)

    def note_check_under_way(self, is_under_way: bool) -> None:
        self._store.note_check_under_way(is_under_way)

    def check_was_cut_short(self) -> bool:
        return self._store.has_a_check_under_way()

    def known_facts(self, pupil: int) -> bytes:
        from eggkit.storage.pupil_file import known_facts_in

        return known_facts_in(self._store.statistics.read(pupil))

    def nest_of(self, pupil: int) -> "tuple[bytes, bytes]":
        from eggkit.storage.pupil_file import nest_in

        return nest_in(self._store.statistics.read(pupil))

    def note_egg_seen(self, pupil: int, table: int, egg: int) -> None:
        self._store.statistics.note_egg(pupil, table, egg)

    def new_class(self) -> None:
        self._store.new_class()
        if self._is_in_an_app:
            # Whoever is practising belongs to the old class.
            self._is_in_an_app, self._is_out_of_step = False, True

    # Chores

    def save_soon(self) -> None:
        self._chores.save_soon()

    def collect_garbage_soon(self) -> None:
        self._chores.collect_soon()

    def save_now(self) -> bool:
        self._store.save()
        return not self._store.is_failing_to_save()

    def trouble(self) -> str:
        if self._store.is_failing_to_save():
            return "NOT SAVING"
        if self._a_game_has_just_crashed:
            return "BAD GAME"
        return "BAD FILE" if self._store.met_a_bad_file() else ""

    # The self-test

    def make_room(self) -> None:
        """Unloads the menu, and the game that the lobby has ready, which it loads again."""
        if self.stage.screen == "lobby":
            self._loader.close_app()
        self._loader.give_back()

    def stored_calibration(self) -> "Calibration":
        return self._store.identity.calibration

    def keep_calibration(self, calibration: "Calibration") -> None:
        self.calibration = calibration
        self._store.identity.calibrate(calibration)
        self.save_now()
