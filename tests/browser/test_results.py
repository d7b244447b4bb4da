"""Results reach the statistics whatever goes wrong on the way, and the day is the player's."""

import datetime
import json

from playwright.sync_api import expect

from tests.browser.fixed_date import take_clock
from tests.browser.table import button, choose_file, close, give_up, wait_phase
from tests.browser.test_learn import (
    CLIPBOARD,
    IN_DATABASE,
    STATISTICS,
    check_screen,
    copied,
    expect_figure,
    finish_a_hand,
    open_daily_with_a_streak,
    visit,
)
from tests.browser.test_saves import FILL_STORAGE, message, offers, store
from tests.driver import Browser, Driver
from tools.environment import ROOT

NO_QUOTA = """const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...given) {
  if (window.isFull) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, given);
};"""
FREE_STORAGE = "Object.keys(localStorage).map((key) => key[0] === 'x' && delete localStorage[key])"


def finished_hands(*targets):
    """Saved matches to these totals, each at the end of a hand that has not been counted."""
    browser = Browser()
    for game in targets:
        tab = Driver(browser=browser).start(mode="computer", game=game, nertz_cards=5, seed=game)
        tab.play_out()
        tab.send("match.leave")
        tab.close()
    return {f"nertz:{name}": text for name, text in browser.stored.items() if "match:" in name}


def finish(page, target):
    offers(page).filter(has_text=f"{target} points").click()
    wait_phase(page, "hand-over")


def expect_hands_after_reload(page, site, count):
    visit(page, site)
    button(page, "Statistics").click()
    expect_figure(page, "Hands", count)


def test_a_hand_counts_though_the_statistics_code_cannot_be_fetched(new_page, site):
    page = new_page(reduced_motion="reduce")
    store(page, site, finished_hands(100))
    visit(page, site)
    page.route("**/assets/*.js*", lambda route: route.abort())
    finish(page, 100)
    expect(message(page)).to_contain_text("could not be loaded")
    button(page, "Start screen").click()
    page.unroute("**/assets/*.js*")
    expect_hands_after_reload(page, site, 1)


def test_a_hand_that_found_no_room_is_stored_with_the_next(new_page, site):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(NO_QUOTA)
    store(page, site, finished_hands(100, 200))
    visit(page, site)
    page.evaluate(f"window.isFull = true; {FILL_STORAGE}")
    finish(page, 100)
    expect(message(page)).to_contain_text("cannot save")
    button(page, "Start screen").click()
    page.evaluate(f"window.isFull = false; {FREE_STORAGE}")
    finish(page, 200)
    button(page, "Start screen").click()
    wait_phase(page, "menu")
    expect_hands_after_reload(page, site, 2)


def test_the_daily_deal_follows_midnight_and_warns_before_it_is_given_up(new_page, site):
    page = new_page(timezone_id="America/Chicago", reduced_motion="reduce")
    evening = datetime.datetime.fromisoformat("2027-01-02T23:50-06:00")
    take_clock(page).set_system_time(evening)
    visit(page, site)
    button(page, "Daily deal").click()
    expect_figure(page, "Date", "Jan 2, 2027")
    page.clock.set_system_time(evening + datetime.timedelta(hours=8))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_figure(page, "Date", "Jan 3, 2027")
    button(page, "Play").click()
    button(page, "Pause").click()
    expect(page.locator("#paused .detail")).to_have_text("Daily deal · Jan 3, 2027")
    button(page, "Options").click()
    expect(page.get_by_label("Computer pace")).to_be_disabled()
    expect(page.get_by_text("It is fixed in this match")).to_be_visible()
    close(page, "options")
    button(page, "Quit").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("gives up the day’s deal")
    button(page, "Keep it").click()
    give_up(page, "Restart")
    expect(page.locator("#table")).to_contain_text("Practice · Jan 3, 2027")


def test_an_import_that_cannot_be_stored_says_so(new_page, site):
    page = new_page()
    page.add_init_script(f"{NO_QUOTA} window.isFull = true;")
    visit(page, site)
    button(page, "Statistics").click()
    choose_file(page, "Import", STATISTICS.read_text())
    expect(page.locator("#data-news")).to_contain_text("3 new hands are here for this visit only")


def test_statistics_with_a_hand_from_each_release_move_over_and_are_repaired(new_page, site):
    left = json.loads((ROOT / "tests/samples/left-at-box-both-releases.json").read_bytes())
    page = visit(new_page(reduced_motion="reduce"), site)
    button(page, "Statistics").click()
    expect_figure(page, "Hands", 0)
    page.evaluate(IN_DATABASE, ["statistics", left["statistics"]])
    store(page, site, {f"nertz:{name}": text for name, text in left["localStorage"].items()})
    visit(page, site)
    finish(page, 500)
    expect(page.locator("#box-rating")).to_contain_text("2 more hands until your rating")
    button(page, "Start screen").click()
    wait_phase(page, "menu")
    expect_hands_after_reload(page, site, 3)
    assert page.evaluate(IN_DATABASE, [None, None])[0] == ""


def test_a_challenges_box_outlasts_a_reload_and_its_reply_shows_both_scores(new_page, site):
    page = new_page(reduced_motion="reduce", **CLIPBOARD)
    finish_a_hand(page, site, game="hand", challenger="A", beat=17, name="B")
    page.reload()
    expect(page.locator("#box")).to_contain_text("A scored 17 on these cards, against your 1.")
    expect(page.locator("#box")).to_contain_text("Not counted: this hand began from a set position")
    button(page, "Send a reply").click()
    sentence, _, link = copied(page, "link to the deal").rpartition(" ")
    assert sentence == "I scored 1 on your Nertz deal, against your 17."
    visit(page, link)
    expect(page.get_by_text("B replies with 1 on your deal, against your 17.")).to_be_visible()


def test_the_daily_result_can_be_read_and_sent_on_a_phone_held_sideways(new_page, site):
    page = new_page(viewport={"width": 568, "height": 320}, reduced_motion="reduce")
    page.add_init_script("navigator.canShare = () => true")
    open_daily_with_a_streak(page, site)
    result = page.locator("#daily-status p")
    for part in (result, *(button(page, name) for name in ("Copy result", "Send…"))):
        expect(part).to_be_in_viewport(ratio=1)
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    check_screen(page, "daily")
