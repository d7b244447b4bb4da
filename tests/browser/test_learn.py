"""The review, replays, sharing, the daily deal and the statistics, in the page."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from nertz import Hand
from nertz.game.cards import NAME
from nertz.learn.daily import daily_setup
from nertz.learn.results import Results
from nertz.record import Record
from tests.browser.fixed_date import take_clock
from tests.browser.table import (
    button,
    card,
    choose_file,
    close,
    downloaded,
    expect_in,
    position,
    start,
    wait_phase,
)
from tests.driver import Browser, Driver
from tests.helpers import greedy_record, record_of, seat
from tools.environment import ROOT

STATISTICS = ROOT / "tests/samples/statistics-1.json"
KINGS = "KS|KH|KC|9S"
ONE_MOVE = position(seat("AH", KINGS), seat("KD", KINGS))
SLOW = record_of(
    Hand.from_dict(position(seat("AH 8D", KINGS, stock="2C"), seat("KD AS", KINGS))),
    *("1000 1 N>F", "2000 0 S", "9000 0 N>4", "9500 0 N>F"),
)
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
IN_DATABASE = """async ([key, value]) => {
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const database = await done(indexedDB.open("nertz"));
  const texts = database.transaction("texts", "readwrite").objectStore("texts");
  if (key) await done(texts.put(value, key));
  return done(texts.getAll());
}"""


def visit(page, address):
    page.goto(address)
    wait_phase(page, "menu")
    return page


def open_replay(page, site, record):
    visit(page, f"{site}#replay={record.to_link()}")
    expect(page.locator("#replay [data-pile='0N']")).to_be_visible()
    return page


def finish_a_hand(page, site, **parameters):
    start(page, site, mode="computer", position=ONE_MOVE, **parameters)
    page.keyboard.press("q")
    expect(button(page, "Review")).to_be_enabled()
    return page


def play_out_the_save(page):
    """Takes the saved hand to its end by the hints, which in the page would take minutes."""
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes('match:'))")
    stored = page.evaluate("({ ...localStorage })")
    (key,) = (key for key in stored if key.startswith("nertz:saved-match:"))
    tab = Driver(browser=Browser(**{key.removeprefix("nertz:"): stored[key]}))
    tab.send("table.resume")
    tab.play_out()
    state = tab.app.state
    save = json.loads(stored[key]) | {"text": state.saves.keep(state.playing)["text"]}
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(save)])


def copied(page, name):
    button(page, f"Copy {name}").click()
    expect(button(page, f"Copied {name}")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def expect_figure(page, label, value):
    figure = page.locator("dialog[open] .figures > div", has=page.get_by_text(label, exact=True))
    expect(figure.locator("dd")).to_have_text(str(value))


def open_daily_with_a_streak(page, site):
    visit(page, site)
    button(page, "Statistics").click()
    choose_file(page, "Import", STATISTICS.read_text())
    expect_figure(page, "Daily streak", 1)
    close(page, "statistics")
    button(page, "Daily deal").click()


def test_a_replay_plays_steps_and_scrubs(new_page, site):
    page = open_replay(new_page(reduced_motion="reduce"), site, SLOW)
    expect_in(page, "AS1", "1N")
    button(page, "Step forward").click()
    expect_in(page, "AS1", "F1")
    button(page, "Step back").click()
    expect_in(page, "AS1", "1N")
    page.get_by_role("slider", name="Time").fill("9200")
    expect_in(page, "8D0", "04")
    expect(page.locator("#caption")).to_have_text("Orange’s 8 of diamonds goes to work pile 4")
    page.get_by_role("slider", name="Time").fill("0")
    page.get_by_label("Speed").select_option("8")
    button(page, "Play").click()
    expect_in(page, "AH0", "F2")
    expect(button(page, "Play")).to_be_visible()
    expect(button(page, "Try from here")).to_be_disabled()
    expect(
        page.get_by_role("img", name="Orange from −4 to 1, Medium Purple from −4 to −1")
    ).to_be_visible()
    close(page, "replay")
    expect(page.locator("[data-card], #replay [data-pile]")).to_have_count(0)
    close(page, "review")
    expect(page).to_have_url(site)


def test_a_moment_is_marked_and_can_be_tried_outside_the_statistics(new_page, site):
    page = open_replay(new_page(), site, SLOW)
    close(page, "replay")
    expect_figure(page, "Cards a minute", 6.3)
    page.get_by_role("button", name="8 of diamonds could have gone to a work pile for 9 s").click()
    expect(card(page, "8D0")).to_have_attribute("data-mark", "hint")
    expect(page.locator(".light")).to_have_attribute("data-target", "04")
    button(page, "Try from here").click()
    wait_phase(page, "playing")
    page.keyboard.press("q")
    expect_in(page, "AH0", "0N")
    page.keyboard.press("q")
    wait_phase(page, "match-over")
    button(page, "Start screen").click()
    button(page, "Statistics").click()
    expect_figure(page, "Hands", 0)


def test_practice_leads_back_to_the_match_that_it_interrupted(new_page, site):
    page = finish_a_hand(new_page(reduced_motion="reduce"), site, game=50)
    button(page, "Review").click()
    button(page, "Watch replay").click()
    button(page, "Try from here").click()
    wait_phase(page, "playing")
    page.keyboard.press("q")
    button(page, "Back to the match").click()
    wait_phase(page, "hand-over")
    expect(page.locator("#box .detail")).to_have_text("Hand 1, playing to 50")
    button(page, "Next hand").click()
    wait_phase(page, "playing")


def test_a_friend_gets_the_deal_or_the_whole_replay(new_page, site):
    page = finish_a_hand(new_page(**CLIPBOARD), site, level="hard", bonus=10)
    button(page, "Review").click()
    button(page.locator("#review"), "Share").click()
    deal, replay = copied(page, "link to the deal"), copied(page, "link to the replay")
    file = downloaded(page, "Save as a file")
    assert Record.parse(file).to_dict() == Record.parse(replay).to_dict()
    assert Record.parse(file).hands()[-1].scores() == [11, -2]
    close(page, "share")
    button(page.locator("#review"), "Share").click()
    expect(button(page, "Copy link to the deal")).to_be_visible()

    friend = new_page()
    friend.goto(deal)
    expect_in(friend, "AH0", "0N")
    expect(friend.locator("#table")).to_contain_text("Hard")
    expect(friend.locator("#table")).to_contain_text("Bonus 10")
    friend.goto(f"{replay}).")
    expect(friend.locator("#review")).to_contain_text("Orange 11")
    close(friend, "replay")
    close(friend, "review")
    button(friend, "Statistics").click()
    choose_file(friend, "Open a replay", SLOW.to_text())
    expect(friend.locator("#review")).to_contain_text("Orange called Nertz after 0:09")


def test_a_bad_link_or_file_is_refused_by_cause(new_page, site):
    page = visit(new_page(), f"{site}#replay={SLOW.to_link()[:-9]}")
    expect(page.get_by_role("alert")).to_contain_text("its end is cut off")
    button(page, "Statistics").click()
    for name, text, reason in [
        ("Open a replay", SLOW.to_text().replace("N>4", "N>1"), "8D does not fit on KS"),
        ("Open a replay", " " * 1_000_001, "too large"),
        ("Import", SLOW.to_text(), "of another kind"),
        ("Import", "[" * 500_000, "nested too deeply"),
        (
            "Import",
            STATISTICS.read_text()[:-40],
            "from that file: some of it was changed or cut off.",
        ),
    ]:
        choose_file(page, name, text)
        expect(page.get_by_role("alert")).to_contain_text(reason)
    choose_file(page, "Import", STATISTICS.read_text())
    expect(page.locator("#data-news")).to_have_text("Imported 3 new hands.")
    expect(page.locator("#message")).to_be_hidden()
    wait_phase(page, "menu")


def test_the_daily_deal_goes_by_the_local_date_and_counts_once(new_page, site):
    page = new_page(timezone_id="Pacific/Auckland", reduced_motion="reduce", **CLIPBOARD)
    take_clock(page).set_system_time(datetime.datetime(2027, 1, 2, 20, tzinfo=datetime.UTC))
    open_daily_with_a_streak(page, site)
    page.get_by_label("Level", exact=True).select_option("easy")
    button(page, "Play").click()
    dealt = Hand.deal(daily_setup("2027-01-03").seed)
    expect_in(page, f"{NAME[dealt.seats[0].nertz[-1]]}0", "0N")
    wait_phase(page, "playing")
    button(page, "Pause").click()
    wait_phase(page, "paused")
    play_out_the_save(page)
    page.reload()
    button(page, "Resume").click()
    expect(page.locator("#box-bests")).to_contain_text("cards a minute")
    expect(page.locator("#box-rating")).to_contain_text("1 more hand until your rating")
    button(page, "Watch Expert’s best run").click()
    best = page.locator("#box-expert b").inner_text().split()[-1]
    expect(page.get_by_role("img", name=f"Expert Orange from −26 to {best},")).to_be_visible()
    close(page, "replay")
    button(page, "Daily result").click()
    expect_figure(page, "Streak", 2)
    expect(page.locator("#daily-status")).to_contain_text("against Easy")
    result, _, link = copied(page, "result").rpartition(" ")
    assert result.startswith("Nertz daily Jan 3, 2027: ")
    assert Driver(link.removeprefix(f"{site}?")).setup == daily_setup("2027-01-03", "easy")

    visit(page, site)
    button(page, "Daily deal").click()
    expect(button(page, "Play again, for practice")).to_be_visible()
    close(page, "daily")
    button(page, "Statistics").click()
    expect_figure(page, "Hands", 4)
    page.locator("#overview .row").first.click()
    expect(button(page, "Watch replay")).to_be_visible()


def test_statistics_are_exported_imported_once_and_erased_after_asking(new_page, site):
    page = visit(new_page(), site)
    button(page, "Statistics").click()
    for added in (3, 0):
        choose_file(page, "Import", STATISTICS.read_text())
        expect(page.locator("#data-news")).to_have_text(f"Imported {added} new hands.")
    expect(page.get_by_role("row", name="Easy 2 1 2 1:00")).to_be_visible()
    assert Results.from_file(downloaded(page, "Export")) == Results.from_file(
        STATISTICS.read_text()
    )
    for answer, hands in (("Keep them", 3), ("Erase all", 0)):
        button(page, "Erase").click()
        button(page, answer).click()
        expect_figure(page, "Hands", hands)
        visit(page, site)
        button(page, "Statistics").click()
        expect_figure(page, "Hands", hands)


def test_damaged_statistics_are_set_aside(new_page, site):
    page = visit(new_page(), site)
    button(page, "Statistics").click()
    expect_figure(page, "Hands", 0)
    close(page, "statistics")
    page.evaluate(IN_DATABASE, ["statistics-2", "scribble"])
    button(page, "Statistics").click()
    expect(page.get_by_role("alert")).to_contain_text("set aside")
    expect_figure(page, "Hands", 0)
    assert sorted(page.evaluate(IN_DATABASE, [None, None])) == ["scribble", str(Results())]


def test_with_storage_blocked_statistics_last_for_the_visit(new_page, site):
    page = new_page()
    page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('blocked'); }")
    visit(page, site)
    button(page, "Statistics").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot save")
    choose_file(page, "Import", STATISTICS.read_text())
    expect_figure(page, "Hands", 3)


def winning_streak():
    file = json.loads(STATISTICS.read_text())
    won = file["hands"][0] | {"level": "expert", "score": 30, "replay": None}
    file["hands"] += [won | {"id": f"{n:016x}", "at": 9 + n} for n in range(4)]
    return json.dumps(file)


def check_screen(page, dialog):
    expect(page.locator(f"#{dialog}")).to_be_visible()
    found = page.evaluate(
        """async (id) => {
          const dialog = document.getElementById(id);
          const rules = { "target-size": { enabled: true } };
          const { violations } = await axe.run(dialog, { rules });
          const scrolls = (part) => part.scrollWidth > part.clientWidth;
          const parts = [dialog, ...dialog.querySelectorAll(".scroll, .deck")];
          return [
            ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            ...parts.filter(scrolls).map((part) => `too wide: ${part.id || part.className}`),
            ...(dialog.scrollHeight > dialog.clientHeight ? ["too tall"] : []),
          ];
        }""",
        dialog,
    )
    assert found == [], dialog


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (1280, 800)])
def test_every_screen_is_accessible_and_fits(new_page, site, width, height):
    page = new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    open_replay(page, site, greedy_record(3, seats=4, card_ms=4500))
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    check_screen(page, "replay")
    close(page, "replay")
    check_screen(page, "review")
    page.locator("#review .row").first.click()
    expect(page.locator(".light")).to_be_visible()
    check_screen(page, "replay")
    close(page, "replay")
    button(page.locator("#review"), "Share").click()
    check_screen(page, "share")
    close(page, "share")
    close(page, "review")
    button(page, "Daily deal").click()
    expect(button(page, "Play")).to_be_visible()
    check_screen(page, "daily")
    close(page, "daily")
    button(page, "Statistics").click()
    choose_file(page, "Import", winning_streak())
    expect_figure(page, "Hands", 7)
    check_screen(page, "statistics")
    button(page, "Erase").click()
    check_screen(page, "confirm")
    button(page, "Keep them").click()
    button(page, "Choose Expert").click()
    expect(page.get_by_label("Computer level")).to_have_value("expert")
