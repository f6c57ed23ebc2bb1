"""What the commands about a class share: taking kits and handed-in files into it."""

import os
import re
import time
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from eggkit_host.cli import class_file
from eggkit_host.cli.kits import Answer, Reply
from eggkit_host.cli.reporting import tell
from eggkit_host.errors import KitError, printable, reason
from eggkit_host.link.statistics import read_statistics
from eggkit_host.report import collecting, handed_in, nests, sealed
from eggkit_host.report.belonging import OURS, doubt_about_kit, doubt_about_set_aside
from eggkit_host.report.class_rules import say
from eggkit_host.report.classes import LENT, NO_DATE, empty_class, new_id
from eggkit_host.report.readings import holds_answers
from eggkit_host.report.summary import summarise_class

if TYPE_CHECKING:
    from eggkit_host.link import Link


def read_kit(kit: "Link") -> Reply:
    # The sheet and the class file outlast the port, so a name stands alone.
    return read_statistics(kit) | {"title": printable(kit.hello.get("name") or kit.port_name)}


def now_ms() -> int:
    return time.time_ns() // 1_000_000


class Gathering:
    """One run's additions to a class. With no class file, the class is empty and has no dates.

    Making one reads the file, and raises KitError if it is bad. Only `save` changes the file.
    """

    def __init__(self, file: Path | None, day: date | None = None) -> None:
        self.file = file
        self.day = NO_DATE
        if file:
            self.day = day.isoformat() if day else time.strftime("%Y-%m-%d")
        self.the_class = class_file.read_or_start(file) if file else empty_class(new_id())
        self.warnings: list[str] = []
        self.refused_files = 0
        self.may_adopt = False
        self.may_have_changed = False
        # The kits that have been counted, with their readings, by id.
        self.counted: dict[str, tuple[Link, Reply]] = {}
        self._classes_met: set[str | None] = set()

    def add_kits(
        self, kits: list["Link"], answers: list[Answer], *, adopt: bool, adopt_if_emptied: bool
    ) -> None:
        """`answers` has a reading for each of `kits`, and may go on with ports that gave none."""
        self.warnings += [say("missing", title=each.title) for each in answers if not each.reply]
        read = [(kit, each) for kit, each in zip(kits, answers, strict=False) if each.reply]
        ids = set()
        for kit, answer in sorted(read, key=lambda pair: pair[1].hello["id"]):
            if answer.hello["id"] in ids:
                tell(f"{answer.title} is a kit that has been counted already.")
            elif answer.reply:
                doubt = doubt_about_kit(self.the_class, answer.hello["id"], answer.reply)
                is_emptied = doubt == "cleared" and not holds_answers(answer.reply)
                self.add_kit(kit, answer.reply, adopt=adopt or (adopt_if_emptied and is_emptied))
            ids.add(answer.hello["id"])

    def add_kit(self, kit: "Link", reading: Reply, *, adopt: bool = False) -> None:
        if not self.file:
            self._insist_on_one_class(reading["class"])
            reading, adopt = reading | {"setAside": None}, True
        kit_id = kit.hello["id"]
        if label := self._label_of(kit):
            reading = reading | {"title": label}
        outcome = collecting.collect(self.the_class, kit_id, reading, self.day, adopt=adopt)
        self.warnings += outcome.warnings
        self.may_adopt |= outcome.may_adopt
        self.may_have_changed |= outcome.has_collected
        if outcome.doubt == OURS:
            self.counted[kit_id] = kit, reading

    def _label_of(self, kit: "Link") -> str:
        """The teacher's page numbers a kit that has no name, and the teacher knows it by that."""
        title: str = self.the_class["kits"].get(kit.hello["id"], {}).get("title", "")
        return title if not kit.hello.get("name") and re.fullmatch(r"Kit \d+", title) else ""

    def add_set_aside(self, kit: "Link", reading: Reply) -> bool:
        """Counts what the kit set aside when it was cleared, and says so, if it is this class's."""
        kit_id, set_aside = kit.hello["id"], reading["setAside"]
        if not set_aside or doubt_about_set_aside(self.the_class, kit_id, set_aside) != OURS:
            return False
        collecting.collect_set_aside(self.the_class, kit_id, reading, self.day)
        self.may_have_changed = True
        return True

    def add_handed_in(self, places: tuple[Path, ...], *, adopt: bool = False) -> None:
        """Each place is a file or a folder of them. A bad file is named, and the rest count."""
        for file in (file for place in places for file in self._files_in(place)):
            try:
                contents = sealed.read_handed_in(file)
            except KitError as error:
                self._refuse(str(error))
                continue
            if not self.file:
                self._insist_on_one_class(*(log["class"] for log in contents["logs"]))
            is_ours = adopt or not self.file
            doubts = handed_in.count(self.the_class, contents, self.day, now_ms(), adopt=is_ours)
            self.warnings += [printable(say(doubt, file=str(file))) for doubt in doubts]
            self.may_adopt |= bool(doubts)
            self.may_have_changed = True

    def keep_names(self, names: dict[int, str]) -> None:
        self.the_class["names"] = {str(number): name for number, name in names.items()}
        self.may_have_changed = True

    def note_lent(self, kit_ids: list[str]) -> None:
        for kit_id in self.the_class["kits"].keys() & kit_ids:
            self.the_class["kits"][kit_id]["place"] = LENT
            self.may_have_changed = True

    def save(self) -> None:
        """Then it leaves the class's id and a mark on each kit that was counted."""
        if not self.file:
            return
        is_new = not self.file.exists()
        if is_new or self.may_have_changed:
            nests.hatch_finished(self.the_class)
            sealed.write_class(self.file, self.the_class)
            self.may_have_changed = False
        if is_new:
            tell(f"Started the class file {click.format_filename(self.file)}.")
        for kit, reading in self.counted.values():
            self._enrol(kit, reading)

    def share_nests(self) -> None:
        """After `save`, it gives each kit that was counted the hatched tables that it lacks."""
        if not self.file:
            return
        for kit, reading in self.counted.values():
            try:
                self._give_nests(kit, reading)
            except KitError as error:
                self.warnings.append(say("nestsNotGiven", title=reading["title"], problem=error))

    def summarise(self, names: dict[int, str]) -> Reply:
        """Also says on standard error what a reader of the figures must know."""
        summary = summarise_class(self.the_class, names, self.warnings)
        for notice in summary["notices"]:
            tell(f"Notice from {notice['title']}: {notice['text']}")
        for warning in summary["warnings"]:
            tell(warning)
        return summary

    def _enrol(self, kit: "Link", reading: Reply) -> None:
        class_id, mark = self.the_class["id"], self.the_class["kits"][kit.hello["id"]]["mark"]
        if (reading["class"], reading["mark"], reading["lost_work"]) == (class_id, mark, False):
            return
        try:
            problem = kit.ask("class", class_id, mark).get("warning")
        except KitError as error:
            problem = str(error)
        if problem:
            self.warnings.append(say("notEnrolled", title=reading["title"], problem=problem))
        reading.update({"class": class_id, "mark": mark, "lost_work": False})

    def _give_nests(self, kit: "Link", reading: Reply) -> None:
        for pupil, tables in nests.nests_lacking(self.the_class, reading).items():
            reply = kit.ask("hatch", str(pupil), *map(str, tables))
            if "warning" in reply:
                raise KitError(reply["warning"])

    def _insist_on_one_class(self, *class_ids: str | None) -> None:
        self._classes_met.update(class_ids)
        if len(self._classes_met - {None}) > 1:
            raise KitError(
                "These answers are from more than one class, so add --class FILE, "
                "or choose one class's kits with --port."
            )

    def _files_in(self, place: Path) -> list[Path]:
        if not place.is_dir():
            return [place]
        try:
            files = [each for each in sorted(place.iterdir()) if each.is_file()]
        except OSError as error:
            self._refuse(printable(f"Cannot read {place}: {reason(error)}."))
            return []
        own = self.file and os.path.realpath(self.file)
        visible = [each for each in files if not each.name.startswith(".")]
        files = [each for each in visible if os.path.realpath(each) != own]
        if not files:
            self.warnings.append(printable(f"The folder {place} has no handed-in files."))
        return files

    def _refuse(self, sentence: str) -> None:
        self.warnings.append(sentence)
        self.refused_files += 1
