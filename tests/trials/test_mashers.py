"""Random presses, holds, bounces and chords, over every game, menu and setting."""

from random import Random

import pytest

from eggkit.apps.menu_items import ITEMS
from eggkit.board import pins
from eggkit.calibration import USUAL_COLOURS
from eggkit.games.goose_chase.geometry import light_space
from eggkit.games.goose_chase.rules import LIGHTS
from eggkit.games.scrambled_eggs.geometry import PILE_SPACES
from eggkit.rules import GAME_NAMES
from eggkit.ui.geometry import ANSWER_SPACES, GOOSE_EGG_SPACES, SIZE
from eggkit.ui.palette import FAINT, FRAME_COLOURS, colour_of
from eggkit_host.sim import CONTROLS
from support.soak import size

KEYS = [control for control in CONTROLS if control != "MENU"]
ROLLS = ["Left ROLL", "Right ROLL"]
SPELL = 250


def mash_once(kit, rng):
    chance = rng.random()
    controls, ms = [rng.choice(ROLLS if chance < 0.55 else KEYS)], rng.choice((15, 40, 90))
    if chance > 0.985 or (chance > 0.9 and kit.screen in ("paused", "menu", "locked")):
        controls, ms = ["MENU"], rng.choice((40, 40, 2100))
    elif chance > 0.96:
        ms = 1100
    elif chance > 0.9:
        controls = rng.sample(KEYS, rng.randint(2, 5))
    for control in controls:
        kit.hold(control, bounce_ms=rng.choice((0, 3, 12)))
    kit.run(ms)
    for control in controls:
        kit.release(control, bounce_ms=rng.choice((0, 3, 12)))
    kit.run(rng.choice((20, 50, 250)))


def meddle(kit, rng):
    """A masher seldom gets as far as a change in the menu, so some are made for them."""
    item = rng.choice(ITEMS)
    kit.long_press("MENU", 2100)
    kit.keys("left", item.keys + str(rng.choice((1, 2, 3, 5, 7, 10))) + "##")


def led(board, space):
    return board[space[1]][space[0]]


def check_the_boards(kit):
    """Gives how many boards were at rest, and so could be held against the replayed record."""
    # A masher may have changed the colours in the self-test, and then no light could be read back.
    identity = kit.inside.store.identity
    identity.calibrate((*identity.calibration[:2], (USUAL_COLOURS,) * 2, (0, 0)))
    kit.run(1100)
    result, status = kit.result(), kit.request("status")
    checked = 0
    for n, (side, player) in enumerate(zip(("left", "right"), status["stations"], strict=True)):
        at_rest = kit.words(side).startswith("ROLL")
        if kit.screen == "heat" and player and at_rest:
            expected = result["players"][str(player)]
            check_a_heats_board(upright(kit, n, side), player, kit.view()["tables"][n], expected)
            checked += 1
    if kit.screen == "placing" and kit.words("centre") != "LOOK":
        pattern = "".join(result["players"][str(result["up"][0])]["pattern"])
        letters = {".": ".", "F": "w", "h": "a"}
        expected = [letters.get(mark) or chr(FRAME_COLOURS[int(mark) - 1]) for mark in pattern]
        if "OK?" in kit.words("centre"):
            assert "".join(upright(kit, 0, "left")) == "".join(expected)
            checked += 1
    return checked


def upright(kit, n, side):
    """A masher may have told the self-test that the panel is of another kind."""
    places = pins.places_along_the_chain(kit.inside.store.identity.calibration[0][n])
    seen = dict(zip(places, "".join(kit.board(side)), strict=True))
    return ["".join(seen[row * SIZE + column] for column in range(SIZE)) for row in range(SIZE)]


def check_a_heats_board(board, player, table, expected):
    colour = chr(colour_of(player))
    if "goose" in expected:
        # Only a child with no queue behind them is shown a bare ROLL, and their board's lights.
        lights = [led(board, light_space(light)) for light in range(LIGHTS)]
        assert LIGHTS - lights.count(chr(FAINT)) == expected["board"]
        return
    if "chips" in expected:
        chips = [name for name, space in PILE_SPACES.items() if led(board, space) == colour]
        assert sorted(chips) == expected["chips"]
        return
    lit = [factor for factor, space in ANSWER_SPACES.items() if led(board, space) == colour]
    assert [table * factor for factor in lit] == expected["covered"]
    assert [led(board, space) for space in GOOSE_EGG_SPACES].count("W") == expected["eggs"]


def get_back_to_play(kit):
    """What a teacher would press. There must be a way out of every screen."""

    def both_leave():
        kit.long_press("Left *")
        kit.long_press("Right *")

    ways_out = {
        "paused": lambda: kit.press("MENU"),
        "menu": lambda: kit.press("MENU"),
        "locked": lambda: kit.press("MENU"),
        "self-test": lambda: kit.long_press("MENU", 2100),
        "practice": both_leave,
        "check": both_leave,
    }
    for _ in range(50):
        if kit.screen not in ways_out:
            return
        ways_out[kit.screen]()
        kit.run(500)
    raise AssertionError(f"no way out of {kit.screen}")


@pytest.mark.parametrize("seed", range(size(1, 3) * len(GAME_NAMES)))
@pytest.mark.slow
def test_nothing_that_a_child_can_press_does_harm(new_kit, figure, seed):
    rng, actions = Random(seed), size(750, 8500)
    kit = new_kit(seed=seed, game=GAME_NAMES[seed % len(GAME_NAMES)], brightness=10, round="15s")
    screens, checked = set(), 0
    for action in range(1, actions + 1):
        mash_once(kit, rng)
        screens.add(kit.screen)
        if action % 25 == 0:
            checked += check_the_boards(kit)
        if action % SPELL == 0:
            get_back_to_play(kit)
            meddle(kit, rng)
    get_back_to_play(kit)
    for setting in ("answers call", "round 2 rolls", "pace 0.5"):
        kit.request(f"set {setting}")
    if kit.screen == "lobby":
        kit.keys("left", "*32")
    for _ in range(40):
        # A short run of mashing may never have left a board at rest.
        if not checked:
            kit.roll_both()
            checked += check_the_boards(kit)
    kit.mash_until("winner", limit_ms=1_800_000)
    assert (kit.result()["phase"], kit.resets) == ("over", [])
    assert checked
    figure(
        f"Masher {seed}: {actions} actions on {len(screens)} screens, {checked} boards checked, "
        f"at most {kit.peak_milliamps:.0f} mA"
    )


@pytest.mark.parametrize("game", ["goose-egg", "goose-chase"])
def test_the_check_of_the_boards_knows_what_a_masher_seldom_reaches(new_kit, game):
    """A shared table, and in Goose Chase a child with no queue behind them."""
    kit = new_kit(game=game, brightness=10, **{"shared-table": "7"})
    kit.keys("left", "23")
    kit.reach_heat()
    for _ in range(12):
        kit.roll_both()
        kit.run(800)
    assert any(check_the_boards(kit) or kit.roll_both() for _ in range(6))


@pytest.mark.slow
def test_a_random_masher_never_gets_past_the_lock(new_kit):
    kit, rng, screens = new_kit(lock="2580"), Random(5), []
    for _ in range(size(1200, 6000)):
        if rng.random() < 0.1:
            kit.long_press("MENU", 2100)
        else:
            kit.press(rng.choice(CONTROLS))
        screens.append(kit.screen)
    assert screens.count("locked") > len(screens) / 6
    assert "menu" not in screens
