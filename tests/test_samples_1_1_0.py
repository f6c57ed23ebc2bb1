"""What 1.1.0 stored must open in every later release. Never change a sample: add a folder.

The product wrote each one. browser/test_samples_in_pages.py opens those that the pages read.
"""

import zipfile
from itertools import product

import pytest

from eggkit.rules.record import replay
from eggkit.settings.table import defaults
from eggkit_host import backup
from eggkit_host.errors import KitError
from eggkit_host.flashing import snapshot
from eggkit_host.report import class_list, handed_in, sealed
from eggkit_host.report.summary import summarise_class
from support.core_kit import CoreKit
from support.samples import SAMPLES_1_1_0 as SAMPLES
from support.samples import answers_of, flash_of_1_1_0

SETTINGS = {
    "round": "5 rolls",
    "game": "scrambled-eggs",
    "answers": "type",
    "volume": 3,
    "brightness": 8,
    "pace": 0.7,
    "timer": "sand",
    "lock": "0123",
    "doubles": "once",
    "kinds": "pick",
    "shared-table": "6",
    "practice-tables": "7 8 12",
    "up-to": 12,
    "questions": "mixed",
    "time": 2,
}
PUPILS = {
    "3": {"practice-tables": "2 5 10", "questions": "divide", "up-to": 10},
    "17": {"time": 1.5, "timer": "hidden"},
    "40": {"time": 3},
}
NOTICE = {
    "text": "The file of statistics for pupil 9 is damaged. It is kept as statistics/9.bin.kept1.",
    "file": "statistics/9.bin",
    "pupil": 9,
}


@pytest.fixture(params=["at first", "after a restart"])
def kit(request):
    kit = CoreKit(files=flash_of_1_1_0())
    kit.run(3000)
    if request.param == "after a restart":
        kit.cut_power()
    assert kit.request("status")["problems"] == [NOTICE["text"]]
    return kit


def tried(kit, pupil):
    """The four numbers of each fact that has been tried, by operation, table and factor."""
    index, counts = kit.request("facts"), kit.request(f"facts {pupil}")["counts"]
    facts = product(index["operations"], index["tables"], index["factors"])
    entries = {fact: counts[4 * place : 4 * place + 4] for place, fact in enumerate(facts)}
    return {fact: entry for fact, entry in entries.items() if entry[0]}


def test_settings_of_the_class_and_of_pupils(kit):
    assert kit.request("get")["settings"] == defaults() | SETTINGS
    assert kit.request("pupil")["pupils"] == PUPILS


def test_a_paused_heat_goes_on_with_its_own_time_moves_and_pupils(kit):
    status = kit.request("status")
    assert (status["screen"], status["limit"]) == ("saved-game", "45s")
    assert kit.inside.store.saved_game.pupils == {7: 17}
    kit.reach_heat()
    status = kit.request("status")
    assert (status["seconds_left"], status["stations"]) == (36, [7, 2])
    chips = {player: board["chips"] for player, board in status["result"]["players"].items()}
    assert chips == {"7": ["3c"], "2": ["1a"]}
    assert kit.events("option") == ["option shared-table=6"]


def test_statistics(kit):
    assert kit.request("facts")["pupils"] == [0, 3, 17]
    assert tried(kit, 0) == {
        ("times", 6, 2): [1, 1, 0b11, 5],
        ("times", 7, 8): [1, 1, 0b11, 18],
        ("times", 7, 10): [1, 0, 0b10, 0],
    }
    assert tried(kit, 3) == {
        ("divide", 5, 3): [1, 1, 0b11, 16],
        ("divide", 5, 4): [1, 1, 0b11, 16],
        ("divide", 5, 5): [1, 1, 0b11, 16],
        ("divide", 5, 9): [1, 0, 0b10, 0],
    }
    of_17 = tried(kit, 17)
    assert len(of_17) == 34
    assert of_17["times", 12, 11] == [2, 0, 0b100, 0]
    assert of_17["times", 12, 12] == [1, 1, 0b11, 20]
    assert of_17["divide", 12, 10] == [1, 1, 0b11, 18]


def test_a_check_and_a_generation(kit):
    facts = kit.request("facts 17")
    assert facts["checks"] == [{"number": 1, "score": 21, "time": 1.5}]
    assert facts["generation"] == 2138168294


def test_a_kits_name_and_wiring(kit):
    assert kit.request("hello")["name"] == "Zoë’s table"
    assert kit.inside.store.identity.calibration == (
        (7, 10),
        ("1234", "2314", "4321"),
        ("GRB", "GRB"),
        (0, 0),
    )


def test_a_notice_and_the_file_that_was_set_aside(kit):
    assert kit.request("notices")["notices"] == [NOTICE]
    kept = "statistics/9.bin.kept1"
    assert kit.files.contents[kept] == flash_of_1_1_0()[kept]


def test_a_crash_log(kit):
    crashes = kit.request("crashes")["crashes"]
    assert [(each["code"], each["times"], each["version"]) for each in crashes] == [
        ("E832", 1, "1.1.0"),
        ("E668", 2, "1.1.0"),
    ]
    assert crashes[0]["trace"].endswith("no module named 'eggkit.learning.leitner'\n")


def test_a_backup():
    assert backup.read(str(SAMPLES / "backup.toml")) == backup.Backup(SETTINGS, PUPILS, True)


@pytest.mark.parametrize(
    ("game", "winners", "player", "key", "value"),
    [
        ("goose-egg", [2], "7", "covered", [14, 21, 42, 49, 56, 63]),
        ("scrambled-eggs", [9], "6", "chips", ["1a", "1b", "1c", "1d", "2a", "5b"]),
        ("egg-colouring", [3], "2", "score", 77),
        ("goose-chase", [2, 5, 7, 8], "8", "lit", 20),
    ],
)
def test_a_record(game, winners, player, key, value):
    result = replay((SAMPLES / f"{game}.txt").read_text("utf-8")).game.result()
    assert (sorted(result["winners"]), result["players"][player][key]) == (winners, value)


def test_a_record_keeps_its_shared_table():
    record = replay((SAMPLES / "scrambled-eggs.txt").read_text("utf-8"))
    assert record.game.table_of(3) == 8


def test_a_class_file():
    the_class = sealed.read_class(SAMPLES / "class.json")
    assert the_class["names"] == {"3": "Zoë", "4": "Yusuf", "17": "Zelda"}
    assert the_class["collections"] == ["2026-12-04", "2026-12-11", "2026-12-18"]
    work = ("practice-tables", "up-to", "questions", "time", "timer")
    assert the_class["work"] == PUPILS | {"class": {name: SETTINGS[name] for name in work}}
    assert the_class["kits"]["0123456789abcdef"]["notices"] == [NOTICE]
    summary = summarise_class(the_class, {})
    assert summary["checks"] == [{"date": "2026-12-11", "pupil": 17, "score": 21, "time": 1.5}]
    assert [kit["title"] for kit in summary["seen"]] == ["Zoë’s table", "Otters"]
    assert [each["known"] for each in summary["progress"] if each["pupil"] == 17] == [6, 27, 29]
    assert answers_of(the_class, 4) == {"8 × 12": (1, 1), "40 ÷ 8": (1, 0), "56 ÷ 8": (1, 1)}


def test_a_handed_in_file_makes_the_class_file_that_the_page_saved():
    the_class = sealed.read_class(SAMPLES / "class.json")
    at_school = answers_of(the_class, 4)
    handed_in.count(the_class, sealed.read_handed_in(SAMPLES / "handed-in.json"), "2026-12-25", 0)
    at_home = {"110 ÷ 11": (1, 1), "144 ÷ 12": (1, 1), "21 ÷ 7": (1, 0)}
    assert answers_of(the_class, 4) == at_school | at_home
    assert the_class == sealed.read_class(SAMPLES / "class-from-the-page.json")


def test_a_numbered_class_list():
    names = class_list.read(str(SAMPLES / "numbered-class-list.csv"))
    assert names == {1: "Zoë", 2: "Yusuf", 3: "Zelda"}


def test_saved_files():
    names = ("kit.json", "pupils.json", "settings.json", "statistics/17.bin")
    files = {name: flash_of_1_1_0()[name] for name in names}
    assert snapshot.load(SAMPLES / "saved-files.zip") == ("f" * 16, ["statistics"], files, ())


@pytest.mark.parametrize(
    ("comment", "words"),
    [
        (f"eggkit: format {snapshot.FORMAT + 1}, with anything after it", "a newer eggkit"),
        ("eggkit: format 0, the files of Pico e6", "is damaged, or"),
        ("eggkit: format 1,", "is damaged, or"),
    ],
)
def test_saved_files_of_another_format_are_refused(tmp_path, comment, words):
    file = tmp_path / "kit.zip"
    file.write_bytes((SAMPLES / "saved-files.zip").read_bytes())
    with zipfile.ZipFile(file, "a") as archive:
        archive.comment = comment.encode()
    with pytest.raises(KitError, match=words):
        snapshot.load(file)
