"""The teacher's page says only what is so, loses nothing, and gives nothing away on a projector."""

import itertools
import json

import pytest
from playwright.sync_api import expect

from browser.visitor import until
from eggkit.rules import GAME_NAMES
from eggkit.settings import SettingError
from eggkit.settings.table import find
from eggkit_host.teacher import teacher_page
from support.core_kit import CoreKit
from support.web_serial import Cable
from test_settings import IN_DOUBT, OUT_OF_RANGE, UNREADABLE, WAYS_TO_WRITE_A_ROUND

pytestmark = [pytest.mark.chromium, pytest.mark.slow]

OPENED = "game goose-egg\nplayers 5 7\nopen 5 9\nopen 7 0\n"


class CoreCable(Cable):
    """Leads to a bare core, which has an id of its own."""

    def exchange(self, data):
        self.sent += data
        if not self.plugged_in:
            return None
        reply = json.loads(self.kit.inside.request(data.strip()))
        if "id" in reply:
            reply["id"] = str(id(self))
        return json.dumps(reply).encode() + b"\n"


def connect(desk, *kits):
    desk.serial.cables += [CoreCable(kit) for kit in kits]
    desk.connect(len(kits))
    return desk.serial.cables


def unplug(desk, cable):
    cable.plugged_in = False
    expect(desk.news).to_contain_text("Unplugged")


def test_the_page_reads_a_round_length_exactly_as_the_kit_does(visitor, tmp_path):
    def on_the_kit(text):
        try:
            return find("round").parse(text)
        except SettingError:
            return None

    pieces = [
        "",
        " ",
        "1",
        "05",
        "30",
        ".5",
        ",",
        ":",
        "m",
        " min. ",
        "s",
        " rolls",
        "two ",
        " and ",
    ]
    texts = [*itertools.chain(*WAYS_TO_WRITE_A_ROUND.values(), OUT_OF_RANGE, UNREADABLE, IN_DOUBT)]
    texts += sorted({"".join(each) for each in itertools.product(pieces, repeat=4)})
    file = tmp_path / "page.html"
    file.write_text(teacher_page(more_script="window.roundLength = roundLength;"), "utf-8")
    visitor.page.goto(file.as_uri())
    read_all = "texts => JSON.stringify(JSON.parse(texts).map(roundLength))"
    lengths = json.loads(visitor.page.evaluate(read_all, json.dumps(texts)))
    assert [text for text, it in zip(texts, lengths, strict=True) if it != on_the_kit(text)] == []


def test_a_green_line_goes_when_the_kit_is_changed_and_the_code_is_hidden(desk):
    (cable,) = connect(desk, CoreKit())
    desk.type("Round length", "two minutes")
    expect(desk.news).to_have_text("Kit 1 – Round length: 2 minutes, from now.")
    assert b"set round 120s\n" in cable.sent
    cable.kit.request("set round 150")
    expect(desk.rows).to_contain_text("2 minutes 30 seconds")
    expect(desk.news).to_be_empty()
    desk.open_rare_settings()
    desk.type("Code for", "7391")
    expect(desk.news).to_contain_text("menu: on")
    expect(desk.page.locator("main")).not_to_contain_text("7391")
    desk.button("Show the code").click()
    expect(desk.page.locator("#setting-lock")).to_contain_text("7391")


def test_changes_for_an_unplugged_kit_are_checked_guarded_and_answered_for(desk):
    (cable,) = connect(desk, CoreKit())
    unplug(desk, cable)
    desk.type("Round length", "15 minutes")
    expect(desk.news).to_contain_text("A round cannot be “15 minutes”. It can be 5 to 600")
    expect(desk.news).not_to_contain_text("is kept")
    desk.open_rare_settings()
    desk.type("Least time", "99")
    desk.press("Today’s lesson")
    desk.open_more()
    desk.press("Type it")
    questions = []
    desk.page.on("dialog", lambda dialog: (questions.append(dialog.type), dialog.dismiss()))
    desk.button("Forget Kit 1").click()
    desk.page.evaluate("setTimeout(() => location.reload())")
    until(lambda: questions == ["confirm", "beforeunload"], desk.wait)
    cable.plugged_in = True
    desk.page.evaluate("usbPluggedIn(0)")
    expect(desk.news).to_contain_text("Type it, from now. Another change was refused: pace cannot")
    expect(desk.news).to_have_class("bad")


def test_naming_kits_moves_no_button_and_no_two_share_a_name(desk):
    _, second, third = connect(desk, CoreKit(), CoreKit(), CoreKit())
    place = desk.button("Blink Kit 3").bounding_box()
    desk.page.get_by_label("Name of Kit 1").fill("Otters")
    desk.button("Blink Kit 2").click(delay=300)
    expect(desk.news).to_contain_text("now called Otters")
    assert desk.button("Blink Kit 3").bounding_box() == place
    desk.page.get_by_label("Name of Kit 2").fill(" otters")
    desk.button("Blink Kit 3").click(delay=300)
    expect(desk.rows.nth(1)).to_contain_text("Another kit is already called otters")
    until(lambda: b"blink" in second.sent and b"blink" in third.sent, desk.wait)
    assert second.kit.request("name")["name"] == ""


def test_forgetting_a_kit_leaves_the_one_on_show(desk):
    first, *_ = connect(desk, CoreKit(), CoreKit(), CoreKit())
    desk.page.get_by_label("Kit to watch").select_option("Kit 2")
    unplug(desk, first)
    desk.button("Forget Kit 1").click()
    expect(desk.rows).to_have_count(2)
    expect(desk.page.get_by_label("Kit to watch")).to_have_value("Kit 2")


def test_no_product_shows_for_a_question_after_the_chime(desk):
    kit = CoreKit(OPENED, round="5s")
    kit.reach_heat()
    kit.load_dice(6, 3)
    kit.roll("left")
    kit.await_screen("last-roll")
    assert kit.asking("left") == "5x6"
    connect(desk, kit)
    expect(desk.live.locator("rect").first).to_be_visible()
    expect(desk.live.locator("text")).to_have_count(0)


def test_the_winner_waits_for_the_count_and_the_game_is_gone_in_practice(desk):
    kit = CoreKit(game="egg-colouring")
    kit.run_until(lambda: (kit.result() or {}).get("winners"), 3_000_000, kit.roll_both)
    connect(desk, kit)
    for screen, banner in [(kit.screen, "Egg Colouring"), ("scoring", "Adding up the points")]:
        kit.mash_until(screen)
        expect(desk.live).to_contain_text(banner)
        expect(desk.live).not_to_contain_text("win")
        expect(desk.live.get_by_text("? points")).to_have_count(2)
        expect(desk.live.locator(".up")).to_have_count(0)
    kit.mash_until("winner")
    expect(desk.live.get_by_role("timer")).to_contain_text("win")
    kit.mash_until("lobby")
    kit.press("left", "1")
    expect(desk.live.get_by_role("timer")).to_have_text("Practice")
    expect(desk.live.get_by_role("listitem")).to_have_count(0)
    kit.menu()
    expect(desk.live.get_by_role("timer")).to_have_text("Paused")
    expect(desk.live.get_by_role("listitem")).to_have_count(0)


def test_the_goose_is_never_called_a_player(desk):
    kit = CoreKit(game="scrambled-eggs", round="5 rolls")
    kit.keys("left", "7")
    kit.reach_heat()
    connect(desk, kit)
    expect(desk.live).to_contain_text("Up: player 7 and the goose.")
    expect(desk.live.get_by_role("heading", level=3)).to_have_text(["The goose", "Player 7"])
    kit.inside._services.put_out(7)
    kit.mash_until("winner")
    expect(desk.live.get_by_role("timer")).to_have_text("The goose wins.")


def test_an_unnamed_kit_keeps_its_label_on_another_day_and_a_new_kit_takes_neither(desk):
    def connect_again(*cables):
        desk.serial.cables[:] = cables
        desk.page.reload()
        expect(desk.page.locator("#kits-seen li").first).to_be_attached()
        desk.button("Connect").click()
        expect(desk.rows.filter(has_text="·")).to_have_count(len(cables))

    def row(label):
        return desk.rows.filter(has=desk.page.get_by_placeholder(label))

    def await_collection(cable):
        until(lambda: cable.kit.request("facts")["class"], lambda: desk.page.wait_for_timeout(20))

    (first,) = connect(desk, CoreKit(round="60s"))
    await_collection(first)
    connect_again(second := CoreCable(CoreKit(round="5 rolls")))
    expect(row("Kit 2")).to_contain_text("5 rolls")
    await_collection(second)
    connect_again(second, first)
    expect(row("Kit 1")).to_contain_text("1 minute")
    expect(row("Kit 2")).to_contain_text("5 rolls")


def test_work_that_a_kit_takes_only_part_of_is_not_called_set(desk):
    (cable,) = connect(desk, CoreKit())
    exchange = cable.exchange
    cable.exchange = lambda data: exchange(
        data.replace(b"set shared-table 6", b"set shared-table 66")
    )
    desk.page.locator("#work-tables").get_by_role("button", name="6s").click()
    expect(desk.page.locator("body")).to_contain_text("Only some of the work was set.")
    expect(desk.page.locator("body")).not_to_contain_text("Practice is on the 6s")


def test_the_most_players_fit_a_projector(desk):
    kits = []
    for game, players in itertools.product(GAME_NAMES, ("2 3", "2 3 4 5 6 7 8 9")):
        kit = CoreKit(game=game)
        kit.run(2000)
        kit.keys("left", players.split())
        kit.run_until(lambda kit=kit: kit.screen in ("heat", "placing"), 200_000, kit.roll_both)
        kits.append(kit)
    desk.page.set_viewport_size({"width": 1024, "height": 768})
    connect(desk, *kits)
    desk.button("Full screen").click()
    expect(desk.button("Leave full screen")).to_be_visible()
    for place, kit in enumerate(kits):
        desk.page.get_by_label("Kit to watch").select_option(index=place)
        boards = kit.result().get("lights") or kit.result()["players"]
        expect(desk.live.get_by_role("listitem")).to_have_count(len(boards))
        for box in (desk.live, desk.page.locator("#boards")):
            assert box.evaluate("box => box.scrollHeight - box.clientHeight") == 0
            assert box.evaluate("box => box.scrollWidth - box.clientWidth") == 0
        drawings = [each.bounding_box() for each in desk.page.locator("#boards svg").all()]
        assert sum(each["width"] * each["height"] for each in drawings) > 0.33 * 1024 * 768
