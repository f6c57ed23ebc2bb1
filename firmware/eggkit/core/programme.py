"""The order of the apps: the offer of a saved game, and then lobby, game, lobby, game.

MENU comes between them at any time. It stops the game and its clock until MENU is pressed again,
and a hold of it opens the menu.

A game's app has `ICON`, `aim(game)`, `play_on(kit, match)` and `finish(kit, match)`, and may have a
`painter(game)` for an OLED. Any other app has `run`.
"""

from eggkit.core.loader import app_of, borrow_app
from eggkit.ui import art, draw, tunes
from eggkit.ui.keys import CENTRE, HOLD_MENU, LEFT, MENU, RELEASE_MENU, RIGHT, STATIONS
from eggkit.ui.script import listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from eggkit.apps import services as for_apps
    from eggkit.core.loader import Loader
    from eggkit.core.services import Services
    from eggkit.rules.game import Game
    from eggkit.ui.script import Asking, Script
    from eggkit.ui.stage import Stage

    def _keeps_its_promises(kit: Services) -> tuple[for_apps.Services, for_apps.Match[Game]]:
        """Apps are called by name, so this is where mypy checks what they are handed."""
        return kit, kit.match


def game_after_game(kit: "Services", loader: "Loader", at_power_on: bool = False) -> "Script":
    """The game's state alone says which screen is next, so this can be started at any time."""
    if at_power_on and kit.has_a_game_to_show():
        yield from borrow_app("resume").run(kit, kit.match)
        kit.catch_up()
    was_cut_short = not kit.has_a_game_to_show() and kit.check_was_cut_short()
    if was_cut_short:
        yield from borrow_app("resume").say_the_check_has_ended(kit)
    # A doubled ROLL must not go on to start a game.
    after_a_game = was_cut_short
    while True:
        try:
            is_new = after_a_game or not kit.has_a_game_to_show()
            if is_new:
                yield from _lobby(kit, after_a_game)
            yield from _game(kit, loader, is_new)
        except (Exception, SystemExit) as error:
            if not kit.give_up_game(error):
                raise
        after_a_game = True


def _lobby(kit: "Services", after_a_game: bool) -> "Script":
    kit.stage.picture.paint_board = None
    while True:
        choice = yield from borrow_app("lobby").run(kit, after_a_game)
        if not isinstance(choice, str):
            kit.start_game(choice)
            return
        # The lobby has ended, so its heap is free for Practice or the Check.
        yield from kit.run_app(choice)
        after_a_game = False


def _game(kit: "Services", loader: "Loader", is_new: bool) -> "Script":
    app = loader.open_app(app_of(kit.match.game.NAME))
    if hasattr(app, "painter"):
        kit.stage.picture.paint_board = app.painter(kit.match.game)
    if is_new and kit.is_mid_game():
        yield from borrow_app("announcements").show_aim(kit, kit.match, app.aim(kit.match.game))
    while kit.is_mid_game():
        yield from app.play_on(kit, kit.match)
    yield from app.finish(kit, kit.match)


def pause(kit: "Services", stage: "Stage") -> "Script":
    """Runs on a stage of its own, in front of the game's."""
    cue = "paused"
    while cue and (yield from _wants_the_menu(stage, cue)):
        cue = yield from borrow_app("menu").run(kit, stage)
        if cue == "self-test":
            yield from self_test(kit, stage)
            return


def self_test(kit: "Services", stage: "Stage") -> "Script":
    """A Pico W has too little heap to hold it beside the menu."""
    kit.make_room()
    yield from borrow_app("self_test").SelfTest(kit, stage).run()


def _wants_the_menu(stage: "Stage", cue: str) -> "Asking[bool]":
    picture = stage.open("paused")
    for side in STATIONS:
        draw.poster(picture.boards[side], art.PAUSE)
        picture.say(side, "WAIT")
    if cue == "paused":
        picture.play(tunes.CLICK)
        picture.say(CENTRE, "PUSH MENU")
        stage.cue(CENTRE, cue, (MENU, HOLD_MENU))
    else:
        # The code was wrong, and another try takes another hold.
        picture.play(tunes.HINT)
        picture.say(LEFT, "BAD CODE")
        picture.say(CENTRE, "HOLD MENU")
        picture.say(RIGHT, "OR TAP TO PLAY")
        stage.cue(CENTRE, cue, (HOLD_MENU, MENU))
    pressed_again = False
    while True:
        key = yield listen()
        name = key.name
        if name != MENU:
            stage.refuse(key)
        pressed_again = pressed_again or name == MENU
        # Going on waits for the release, in case the press becomes a hold.
        if name == HOLD_MENU or (name == RELEASE_MENU and pressed_again):
            return name == HOLD_MENU
