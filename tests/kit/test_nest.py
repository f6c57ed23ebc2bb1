"""What a child sees of their nest in Practice, and what Practice asks them first."""

from itertools import pairwise

import pytest

from eggkit.apps.nest import HATCHED_TUNE
from eggkit.learning.facts import HATCHED, TABLES, Fact
from eggkit.ui.nest_art import Easel
from eggkit.ui.palette import OFF
from eggkit.ui.picture import Picture
from support.core_kit import CoreKit
from support.pupils import statistics_file

STRAW = b"OOOOOOOO.OOOOOO."


def kit_where_17_knows(factors, **settings):
    return CoreKit(files=statistics_file((17, 7, n, True, 900) for n in factors), **settings)


def sign_in(kit, keys="1717", side="left"):
    kit.keys(side, keys)
    kit.send(side, "ROLL")


def answer(kit, side="left"):
    kit.await_cue(side, "type")
    kit.keys(side, kit.product(side))
    kit.roll(side)


def nest(kit):
    return kit.view()["nests"][0]


def finish_elsewhere(kit):
    statistics = kit.inside.store.statistics
    for factor in range(2, 10):
        statistics.note(17, Fact(7, factor), right=True, ms=900)
    statistics.commit()
    kit.run(2000)
    kit.cut_power()


def test_the_nest_comes_with_the_first_question_and_costs_no_time_or_digit():
    waits = []
    for keys in ("17", "1717"):
        kit = kit_where_17_knows(range(2, 6))
        sign_in(kit, keys)
        started = kit.now_ms
        kit.await_cue("left", "type")
        waits.append(kit.now_ms - started)
        assert kit.shows("left", STRAW) == bool(nest(kit)) == (keys == "1717")
    assert waits[0] == waits[1]
    eggs = {str(table): 2 * (table == 7) for table in TABLES}
    assert nest(kit) == {"pupil": 17, "eggs": eggs, "changed": [], "hatching": None}
    answer(kit)
    assert (kit.cue("left"), nest(kit), kit.shows("left", STRAW)) == ("right", None, False)


def test_mashing_does_not_skip_a_hatching_and_the_other_child_works_on():
    kit = kit_where_17_knows(range(1, 9))
    sign_in(kit)
    sign_in(kit, "3", "right")
    answer(kit)
    kit.await_cue("left", "hatching")
    started, frames = kit.now_ms, []
    kit.watchers.append(lambda: frames.append((kit.now_ms, kit.board("left"))))
    answer(kit, "right")
    assert kit.cue("right") == "right"
    while (nest(kit) or {}).get("hatching") == 7:
        for key in ("5", "ROLL", "hold *", "#"):
            kit.send("left", key)
        kit.run(50)
    assert 5800 <= kit.now_ms - started <= 6000
    assert HATCHED_TUNE in kit.tunes
    changes = [ms for (_, before), (ms, after) in pairwise(frames) if before != after]
    assert len(changes) >= 11
    assert min(later - earlier for earlier, later in pairwise(changes)) >= 400
    assert kit.request("facts 17")["hatched"] == [7]


def test_a_table_finished_elsewhere_hatches_at_sign_in_until_it_has_been_seen_whole():
    kit = CoreKit()
    finish_elsewhere(kit)
    for watches_ms, cue in ((3000, "hatching"), (12_000, "hatching"), (0, "type")):
        sign_in(kit)
        kit.run(400)
        assert (kit.cue("left"), nest(kit)["eggs"]["7"]) == (cue, HATCHED)
        kit.run(watches_ms)
        kit.cut_power()


def test_goslings_from_an_older_file_or_another_kit_are_simply_there():
    kit = kit_where_17_knows(range(2, 10))
    kit.request("hatch 17 2")
    sign_in(kit)
    kit.run(400)
    assert (kit.cue("left"), nest(kit)["eggs"]["2"], nest(kit)["eggs"]["7"]) == ("type", 4, 4)


@pytest.mark.parametrize("next_child_waits_ms", [0, 2000, 5000])
def test_stopping_shows_what_changed_once_and_loses_no_key_of_the_next_child(next_child_waits_ms):
    kit = kit_where_17_knows((1, 2))
    sign_in(kit)
    answer(kit)
    kit.await_cue("left", "type")
    kit.hold("left", "*")
    assert (kit.words("left"), nest(kit)["changed"], nest(kit)["eggs"]["7"]) == ("X7", [7], 1)
    kit.run(next_child_waits_ms)
    sign_in(kit, "817")
    kit.await_cue("left", "type")
    assert (kit.asking("left")[:2], nest(kit)["pupil"], nest(kit)["changed"]) == ("8x", 17, [])
    kit.hold("left", "*")
    assert kit.cue("left") == "table"


def test_the_other_station_cannot_leave_while_a_child_looks_at_their_nest():
    kit = kit_where_17_knows((1, 2))
    sign_in(kit)
    answer(kit)
    kit.await_cue("left", "type")
    kit.hold("left", "*")
    kit.keys("right", "*")
    assert (kit.screen, kit.cue("left")) == ("practice", "nest")
    kit.await_cue("left", "table")
    kit.keys("right", "*")
    assert kit.screen == "lobby"


def test_every_gosling_has_its_own_shape_and_no_picture_lights_too_much():
    picture = Picture()
    easel, board, shapes = Easel(picture), picture.boards[0], set()
    for table in TABLES:
        for pose in ({}, {"flaps": True}, {"peeps": True}):
            easel.gosling(0, table, **pose)
            assert len(board) == 64
            assert 64 - board.count(OFF) <= 55
        easel.gosling(0, table)
        shapes.add(tuple(led == OFF for led in board))
    assert len(shapes) == len(TABLES)


@pytest.mark.parametrize("tables", [{}, {"practice-tables": " ".join(map(str, TABLES))}])
@pytest.mark.parametrize(("factor", "marks"), [(8, [False]), (8, [False, True]), (0, [False])])
def test_what_was_missed_comes_first_on_another_day(tables, factor, marks):
    files = statistics_file((17, 8, factor, right, 900) for right in marks)
    kit = CoreKit(files=files, **{"questions": "mixed", "up-to": 12}, **tables)
    kit.keys("left", "1")
    if not tables:
        kit.roll("left")
    sign_in(kit, "17")
    kit.await_cue("left", "type")
    assert kit.asking("left") == f"8x{factor}"
