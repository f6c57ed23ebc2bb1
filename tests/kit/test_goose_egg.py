from eggkit.apps import ending, nest
from eggkit.games.egg_colouring import pick
from eggkit.games.goose_egg import app as goose_egg_app
from eggkit.ui import art, tunes

EIGHT_ANSWERS = "roll 5 1 2\nroll 5 3 4\nroll 5 5 6\nroll 5 7 8\n"


def shows(kit, side, sprite):
    return sprite.decode() in "".join(kit.board(side))


def call_both_dice(kit, first, second):
    kit.load_dice(first, second)
    kit.roll("left")
    for face in (first, second):
        kit.await_text("left", f"5X{face}")
        kit.roll("left")


def test_answers_and_eggs_light_their_spaces(in_a_heat):
    kit = in_a_heat()
    call_both_dice(kit, 6, 0)
    kit.await_text("left", "ROLL")
    assert kit.board("left")[:6] == [
        "......WW",
        "......WW",
        "....PP..",
        "....PP..",
        "........",
        "........",
    ]


def test_your_own_double_hatches_an_egg(in_a_heat):
    kit = in_a_heat("roll 5 0 1\n")
    kit.load_dice(5, 5)
    kit.roll("left")
    kit.await_text("left", "GONE")
    assert shows(kit, "left", art.HATCHED_EGG)
    kit.await_text("left", "ROLL")
    assert kit.board("left")[0] == "PP......"


def test_the_ninth_answer_is_tah_dah_even_with_the_third_egg(in_a_heat):
    kit = in_a_heat(EIGHT_ANSWERS + "roll 5 0 0\n")
    call_both_dice(kit, 0, 9)
    kit.await_text("left", "DAH!")
    assert shows(kit, "left", art.STAR)
    kit.await_screen("winner")
    assert kit.result()["winners"] == [5]


def test_the_third_egg_ends_a_turn(in_a_heat):
    kit = in_a_heat("roll 5 0 0\n")
    call_both_dice(kit, 1, 0)
    kit.run_until(lambda: shows(kit, "left", art.NEST), 5000)
    kit.run(3000)
    kit.roll("left")
    assert len(kit.events("roll")) == 2


def test_the_goose_wins_when_everyone_is_egged_out(in_a_heat):
    kit = in_a_heat()
    kit.load_dice(*[0] * 8)
    kit.mash_until("winner")
    assert shows(kit, "left", art.GOOSE)
    assert kit.text("right") == "HONK"


def test_stay_or_play_shows_the_board_and_hears_only_that_player(in_a_heat):
    kit = in_a_heat("roll 5 1 2\n", round="5s")
    kit.await_screen("choosing")
    kit.roll("left")
    kit.run(1000)
    kit.roll("right")
    assert (kit.board("left")[0], kit.result()["up"]) == ("PPPP....", [5, 7])
    assert kit.text("left") == "SAFE"
    kit.keys("left", "*")
    kit.run(2200)
    kit.roll("right")
    assert kit.record().endswith("stay 5\nplay 7\n")


def test_a_player_outside_the_top_two_is_told_so(new_kit):
    record = "game goose-egg\nplayers 2 3 4\nopen 2 9\nopen 3 0\nopen 4 0\n"
    kit = new_kit(record=record + "roll 3 1 2\nend\nroll 4 1 2\nend\n")
    kit.roll("left")
    assert kit.texts_seen("left", 3000) == ["PL 2", "LOW", "PLAY"]


def test_the_breaker_is_announced_and_the_winner_outlasts_a_masher(in_a_heat):
    kit = in_a_heat("end\nstay 5\nstay 7\nroll 5 1 0\nroll 7 1 1\nroll 7 1 0\nroll 7 7 7\n")
    kit.await_screen("news")
    kit.run(10)
    assert shows(kit, "left", art.BOLT)
    kit.await_screen("winner")
    for _ in range(4):
        kit.roll_both()
    assert (kit.screen, kit.words("centre")) == ("winner", "#7 WINS")
    assert shows(kit, "right", art.CROWN)


def test_every_event_has_a_tune_of_its_own():
    events = [value for name, value in vars(tunes).items() if isinstance(value, tuple)]
    for app in (ending, nest, goose_egg_app, pick):
        events += [value for name, value in vars(app).items() if name.endswith("_TUNE")]
    assert len(set(events)) == len(events) > 10


def test_volume_and_brightness_follow_the_settings(new_kit):
    kit = new_kit()
    duties, lights = [], []
    for level in (0, 3, 10):
        kit.request(f"set volume {level}")
        kit.request(f"set brightness {max(level, 1)}")
        kit.hold("Left *")
        kit.run(40)
        duties.append(kit.tone[1])
        lights.append(max(sum(pixel) for pixel in kit.pixels("left")))
        kit.release("Left *")
        kit.run(300)
    assert 0 == duties[0] < duties[1] < duties[2]
    assert 0 < lights[0] < lights[1] < lights[2]
