"""`report` and `new-class` with a class file, on the firmware's own core."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from eggkit_host.report import sealed
from eggkit_host.report.class_rules import RULES
from support.class_cases import MISSES, class_after, log, on
from support.desk_kit import DeskKit
from support.samples import sample

CLASS = ("--class", "class.json")


def totals(summary):
    return [(fact["tries"], fact["right"], fact["standing"]) for fact in summary["facts"]]


def test_a_generation_lasts_from_the_first_answer_until_the_kit_is_cleared():
    kit = DeskKit("a")
    kit.answer("✓")
    first = kit.ask("facts 3")["generation"]
    kit.answer("✓")
    kit.cut_power()
    assert kit.ask("facts 3")["generation"] == first != 0
    kit.ask("new-class yes")
    kit.answer("✓✓")
    assert kit.ask("facts 3")["generation"] not in (0, first)


def test_counts_from_1_0_0_have_generation_0_even_after_a_check():
    kit = DeskKit("a", {"statistics.bin": sample("statistics.bin")})
    kit.core.store.statistics.note_check(17, 20, 1)
    assert {kit.ask(f"facts {n}")["generation"] for n in kit.ask("facts")["pupils"]} == {0}


def test_kits_are_collected_one_at_a_time_and_reported_with_none(desk_kit, report):
    one, other = desk_kit(), desk_kit()
    one.answer("✗✗✗")
    report(*CLASS, "--date", "2026-09-04", kits=[one])
    other.answer("✓✓")
    report(*CLASS, "--date", "2026-09-11", kits=[other])
    before = Path("class.json").read_bytes()
    report(*CLASS, "--date", "2026-09-11", kits=[other])
    summary = report(*CLASS)
    assert Path("class.json").read_bytes() == before
    assert totals(summary) == [(5, 2, "known")]
    assert [each["date"] for each in summary["seen"]] == ["2026-09-04", "2026-09-11"]
    assert summary["progress"] == [
        {"date": "2026-09-04", "pupil": 3, "known": 0},
        {"date": "2026-09-11", "pupil": 3, "known": 1},
    ]


def test_a_kit_keeps_the_label_that_the_page_gave_it_until_it_has_a_name(desk_kit, report):
    kit = desk_kit()
    report(*CLASS, kits=[kit])
    the_class = sealed.read_class(Path("class.json"))
    the_class["kits"][kit.id]["title"] = "Kit 4"
    sealed.write_class(Path("class.json"), the_class)
    assert [each["title"] for each in report(*CLASS, kits=[kit])["seen"]] == ["Kit 4"]
    kit.ask("name Otters")
    assert [each["title"] for each in report(*CLASS, kits=[kit])["seen"]] == ["Otters"]


def test_extra_time_comes_from_a_kit_and_is_offered_to_another(desk_kit, report):
    one, other = desk_kit(), desk_kit()
    one.ask("pupil 3 time 2")
    one.ask("set practice-tables 6 7")
    other.answer("✓✓", ms=9000)
    assert totals(report(kits=[other])) == [(2, 2, "nearly")]
    assert totals(report(kits=[one, other])) == [(2, 2, "known")]
    report(*CLASS, kits=[one])
    assert "time 2 for pupil 3" in report(*CLASS, kits=[other])["stderr"]
    assert other.ask("pupil")["pupils"] == {}
    report(*CLASS, "--give-work", kits=[other])
    assert other.ask("pupil 3") == one.ask("pupil 3")
    assert report(*CLASS, kits=[one, other])["stderr"] == ""


def test_new_class_names_a_kit_that_was_left_out_until_it_catches_up(desk_kit, report, eggkit):
    one, other = kits = [desk_kit(), desk_kit()]
    for kit in kits:
        kit.answer("✗✗")
    report(*CLASS, kits=kits)
    result = eggkit("new-class", *CLASS, "--yes", "--save", "old.csv", "--port", one.port)
    assert f"{other.port} still holds the old class" in result.stderr
    assert "7 × 8,7,8,4,0" in Path("old.csv").read_text("utf-8")
    one.answer("✓")
    summary = report(*CLASS, kits=kits)
    assert (totals(summary), len(summary["warnings"])) == ([(1, 1, "known")], 1)
    assert summary["warnings"][0] in summary["stderr"]
    assert eggkit("new-class", *CLASS, "--yes", "--no-save", "--port", other.port).exit_code == 0
    other.answer("✓")
    summary = report(*CLASS, kits=kits)
    assert (totals(summary), summary["warnings"]) == ([(2, 2, "known")], [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ((b'"format":2', b'"format":3'), "newer eggkit"),
        ((b"[3,0,", b"[4,0,"), "is damaged"),
        ((b"eggkit class", b"shopping"), "not a class file"),
    ],
)
def test_a_bad_class_file_is_refused_and_left_as_it_is(desk_kit, report, eggkit, change, cause):
    (kit := desk_kit()).answer("✓")
    bad = sealed.seal(RULES["classProduct"], class_after([on(0, a=MISSES)])).replace(*change)
    Path("class.json").write_bytes(bad)
    assert cause in report(*CLASS, kits=[kit], status=1)["stderr"]
    assert cause in eggkit("new-class", *CLASS, "--yes", "--no-save", "--port", kit.port).stderr
    assert (Path("class.json").read_bytes(), kit.ask("facts")["pupils"]) == (bad, [3])


def test_a_full_disk_leaves_the_class_file_whole(desk_kit, report, monkeypatch):
    def fail(_descriptor):
        raise OSError(28, "No space left on device")

    (kit := desk_kit()).answer("✓")
    report(*CLASS, kits=[kit])
    before = {file: file.read_bytes() for file in Path().iterdir()}
    kit.answer("✓")
    monkeypatch.setattr(os, "fsync", fail)
    assert "Cannot write class.json" in report(*CLASS, kits=[kit], status=1)["stderr"]
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_names_are_kept_only_if_asked(desk_kit, report):
    (kit := desk_kit()).answer("✓")
    Path("list.csv").write_text("Number,Name\n3,Robin\n")
    report(*CLASS, "--names", "list.csv", kits=[kit])
    assert b"Robin" not in Path("class.json").read_bytes()
    report(*CLASS, "--names", "list.csv", "--keep-names")
    assert report(*CLASS)["pupils"][0]["name"] == "Robin"
    report(*CLASS, "--forget-names")
    assert b"Robin" not in Path("class.json").read_bytes()


@pytest.mark.parametrize("flags", [(), CLASS])
def test_thirty_handed_in_files_count_once_each_and_a_bad_one_is_named(report, flags):
    (folder := Path("homework")).mkdir()
    for pupil in range(1, 31):
        for name, marks in ((f"{pupil}.json", "✓"), (f"{pupil} (1).json", "✓✓")):
            contents = sealed.seal(RULES["handedInProduct"], log(marks, pupil=pupil))
            (folder / name).write_bytes(contents)
    (folder / "0 photo.png").write_bytes(b"\x89PNG")
    for _ in range(2):
        summary = report(*flags, "--handed-in", folder, "--handed-in", folder / "1.json", status=1)
        assert totals(summary) == [(2, 2, "known")] * 30
        assert "0 photo.png is not a file from Hand in" in summary["stderr"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes.")
def test_a_private_file_stays_private_and_is_written_though_nobody_reads_the_output(tmp_path):
    sealed.write_class(tmp_path / "class.json", class_after([on(0, a=MISSES)]))
    (csv := tmp_path / "facts.csv").touch(0o600)
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    words = ["report", *CLASS, "--csv", csv.name, "--port", tmp_path / "no kit"]
    command = [sys.executable, "-m", "eggkit_host", *words]
    result = subprocess.run(
        command, cwd=tmp_path, stdout=writing_end, stderr=subprocess.PIPE, check=False
    )
    os.close(writing_end)
    assert b"Traceback" not in result.stderr
    assert ("7 × 8" in csv.read_text("utf-8"), csv.stat().st_mode & 0o777) == (True, 0o600)
