"""What 2.0.0 stored must open in every later release. Never change a sample: add a folder.

The product wrote each one. browser/test_samples_in_pages.py opens those that the pages read.
Records, crash logs and notices are as 1.1.0 wrote them.
"""

import pytest

from eggkit.board import description
from eggkit.settings.table import defaults
from eggkit_host import backup
from eggkit_host.flashing import snapshot
from eggkit_host.report import handed_in, sealed
from support.core_kit import CoreKit
from support.samples import SAMPLES_2_0_0 as SAMPLES
from support.samples import answers_of, flash_in

SETTINGS = {"round": "45s", "volume": 3, "practice-tables": "7", "start": "practice", "goal": 20}
PUPILS = {"3": {"goal": 10}, "17": {"time": 1.5}}
CLASS, MARK = "416c2be59b4dcdf3", "1-20-1ef58865588ee68d"


def switched_on(files):
    kit = CoreKit(files=files)
    kit.run(3000)
    assert kit.request("status")["problems"] == []
    return kit


@pytest.fixture
def kit():
    return switched_on(flash_in(SAMPLES))


def tries_and_rights(reply):
    return sum(reply["counts"][::4]), sum(reply["counts"][1::4])


def test_settings_of_the_class_and_of_pupils(kit):
    assert kit.request("get")["settings"] == defaults() | SETTINGS
    assert kit.request("pupil")["pupils"] == PUPILS


def test_a_paused_heat_against_the_goose_goes_on(kit):
    assert (kit.screen, kit.inside.store.saved_game.goose) == ("saved-game", 2)
    kit.reach_heat()
    status = kit.request("status")
    assert (status["seconds_left"], status["stations"]) == (37, [2, 7])
    covered = {player: board["covered"] for player, board in status["result"]["players"].items()}
    assert covered == {"2": [2, 6, 12, 14], "7": [7, 28, 49]}


def test_statistics_nests_and_the_class_that_they_belong_to(kit):
    index, of_3, of_17 = (kit.request(words) for words in ("facts", "facts 3", "facts 17"))
    assert (index["pupils"], index["class"], index["mark"]) == ([3, 17], CLASS, MARK)
    assert (tries_and_rights(of_3), of_3["hatched"]) == ((4, 3), [])
    assert (tries_and_rights(of_17), of_17["hatched"]) == ((16, 16), [7])
    assert of_17["generation"] == 1459328662


def test_answers_that_were_set_aside():
    kit = switched_on({"set-aside.bin": (SAMPLES / "set-aside.bin").read_bytes()})
    index, of_17 = kit.request("set-aside"), kit.request("set-aside 17")
    assert (index["pupils"], index["class"]) == ([3, 17], CLASS)
    assert (tries_and_rights(of_17), of_17["hatched"]) == ((16, 16), [7])


def test_a_kits_name_colours_and_lifts(kit):
    identity = kit.inside.store.identity
    assert identity.name == "Otters"
    assert identity.calibration == ((7, 0), ("1234",) * 3, ("GRB", "GRBW"), (1, 2))


def test_a_console():
    assert description.read((SAMPLES / "console.json").read_bytes()) == {
        "format": 1,
        "left": {"roll": 6},
        "right": {"roll": 26},
        "piezo": 15,
        "displays": {"kind": "ssd1306", "sda": 4, "scl": 5},
    }


def test_a_backup():
    saved = backup.read(str(SAMPLES / "backup.toml"))
    assert defaults() | saved.settings == defaults() | SETTINGS | {"answers": "type"}
    assert saved.pupils == PUPILS


def test_a_class_file():
    the_class = sealed.read_class(SAMPLES / "class.json")
    assert (the_class["id"], the_class["former"]["classes"]) == (CLASS, ["1e9197069096e88f"])
    assert the_class["names"] == {"3": "Zoë", "4": "Yusuf", "17": "Zelda"}
    assert the_class["work"] == PUPILS | {"class": {"goal": 20, "practice-tables": "7"}}
    assert the_class["hatched"] == [[17, 7]]
    assert answers_of(the_class, 3) == {
        "7 × 2": (1, 1),
        "7 × 3": (1, 1),
        "7 × 4": (1, 0),
        "7 × 7": (1, 1),
    }


def test_a_handed_in_file_makes_the_class_file_that_the_page_saved():
    the_class = sealed.read_class(SAMPLES / "class.json")
    handed_in.count(the_class, sealed.read_handed_in(SAMPLES / "handed-in.json"), "2026-12-31", 0)
    assert answers_of(the_class, 4) == {"8 × 2": (1, 1), "8 × 4": (1, 1), "8 × 6": (1, 1)}
    handed_out = {"handedOut": {"date": "2026-12-31", "counted": {}}}
    assert the_class | handed_out == sealed.read_class(SAMPLES / "class-from-the-page.json")


def test_saved_files():
    saved = snapshot.load(SAMPLES / "saved-files.zip")
    assert saved == ("1ef58865588ee68d", ["statistics"], flash_in(SAMPLES), ())
