"""Results reach the statistics whatever goes wrong on the way, and the day is the player's."""

import datetime

from playwright.sync_api import expect

from tests.browser.table import button, close, give_up, wait_phase
from tests.browser.test_learn import expect_figure, visit
from tests.browser.test_saves import FILL_STORAGE, message, offers, store
from tests.driver import Browser, Driver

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
        tab.send("visit.leave")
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
    page.clock.set_system_time(evening)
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
