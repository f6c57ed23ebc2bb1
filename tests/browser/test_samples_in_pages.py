"""The pages open what each release stored. Never change a sample: add a folder."""

import json

import pytest
from playwright.sync_api import expect

from browser.browser_kit import HELD_CLOCK, UNPAINTED, Tab
from eggkit_host.browser import kit_page
from eggkit_host.report import sealed
from support.samples import SAMPLES_1_1_0, SAMPLES_2_0_0

pytestmark = pytest.mark.chromium

WORK = ("practice-tables", "up-to", "questions", "time", "shared-table")
# The page keeps in IndexedDB the very text that it saves as a class file.
STORE_CLASS = """text => new Promise((done) => {
    const request = indexedDB.open("eggkit-teacher", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files").put(text, "class");
    request.onsuccess = () => done(request.result.close());
})"""


def open_blank_page(page, folder):
    """It shares its storage with every other file."""
    (folder / "blank.html").write_text("")
    page.goto((folder / "blank.html").as_uri())


def downloaded(visitor, button):
    with visitor.page.expect_download() as download:
        visitor.button(button).click()
    return download.value.path()


def open_stored_kit_by_its_link(page, folder, samples):
    """Gives what was stored."""
    (folder / "play.html").write_text(kit_page(), "utf-8")
    open_blank_page(page, folder)
    items = json.loads((samples / "local-storage.json").read_text("utf-8"))
    page.evaluate("items => { Object.assign(localStorage, items); }", items)
    page.add_init_script(HELD_CLOCK + UNPAINTED)
    page.goto(f"{folder.as_uri()}/{(samples / 'set-work-link.txt').read_text('utf-8').strip()}")
    return items


def work_of(tab):
    settings = tab.ask("get")["settings"]
    return [settings[name] for name in WORK]


@pytest.mark.parametrize("samples", [SAMPLES_1_1_0, SAMPLES_2_0_0], ids=lambda folder: folder.name)
def test_the_teachers_page_opens_its_stored_class_a_class_file_and_a_handed_in_file(
    desk, tmp_path, samples
):
    page, news = desk.page, desk.page.locator("#class-news")
    stored = samples / "class-from-the-page.json"
    open_blank_page(page, tmp_path)
    page.evaluate(STORE_CLASS, stored.read_text("utf-8"))
    page.goto(desk.url)
    desk.press("My class")
    expect(page.get_by_role("list", name="Kits in the class file")).to_contain_text("Otters")
    assert sealed.read_class(downloaded(desk, "Save class file")) == sealed.read_class(stored)

    page.locator("#class-file-chooser").set_input_files(samples / "class.json")
    expect(news).to_contain_text("the answers of both")
    page.locator("#handed-in-chooser").set_input_files(samples / "handed-in.json")
    expect(news).to_contain_text("1 file had nothing new")
    the_class = sealed.read_class(downloaded(desk, "Save class file"))
    assert the_class["handedIn"] == sealed.read_class(stored)["handedIn"]
    assert the_class["kits"] == sealed.read_class(stored)["kits"]


@pytest.mark.npm
def test_the_browser_kit_opens_the_storage_link_and_set_work_of_1_1_0(visitor, tmp_path):
    page, tab = visitor.page, Tab(visitor.page)
    items = open_stored_kit_by_its_link(page, tmp_path, SAMPLES_1_1_0)
    assert tab.ask("hello")["id"] == "2bdbb4173004cb7e"
    assert (tab.setting("round"), tab.setting("volume")) == ("90s", 2)
    assert tab.ask("facts")["pupils"] == [0, 4, 12]
    counts = tab.ask("facts 4")["counts"]
    assert (sum(counts[::4]), sum(counts[1::4])) == (3, 2)
    tab.button("It is for the whole class").click()
    expect(tab.button("Extra time for everyone")).to_be_visible()
    assert work_of(tab) == ["3 4 8", 10, "missing", 1.5, "4"]

    page.locator("#work-file").set_input_files(SAMPLES_1_1_0 / "set-work.json")
    tab.button("It is for the whole class").click()
    expect(page.locator(".warnings")).to_contain_text("Your teacher’s work is ready.")
    assert work_of(tab) == ["7 11 12", 12, "divide", 2, "7"]

    tab.button("Hand in").click()
    expect(page.locator("#sittings")).to_contain_text("1 answer")
    page.get_by_role("checkbox").check()
    old_logs = json.loads(items["eggkit:kit:answers"])["logs"]
    assert tab.hand_in(4)["logs"] == [
        old_logs["0"] | {"class": None, "claims": 1},
        old_logs["4"] | {"class": None, "claims": 0},
    ]
    assert tab.hand_in(12)["logs"] == [old_logs["12"] | {"class": None, "claims": 0}]


@pytest.mark.npm
def test_the_browser_kit_opens_the_storage_link_and_set_work_of_2_0_0(visitor, tmp_path):
    page, tab = visitor.page, Tab(visitor.page)
    open_stored_kit_by_its_link(page, tmp_path, SAMPLES_2_0_0)
    assert tab.ask("hello")["id"] == "bedadda463a9a80c"
    assert sum(tab.ask("facts 4")["counts"][::4]) == 3
    tab.run_until(lambda: tab.view()["screen"] == "practice")

    tab.ask("set practice-tables 2")
    page.locator("#work-file").set_input_files(SAMPLES_2_0_0 / "set-work.json")
    expect(page.locator(".warnings")).to_contain_text("Your teacher’s work is ready.")
    assert work_of(tab) == ["8", 9, "times", 1, "8"]

    tab.button("Hand in").click()
    assert tab.hand_in(4) == sealed.read_handed_in(SAMPLES_2_0_0 / "handed-in.json")
