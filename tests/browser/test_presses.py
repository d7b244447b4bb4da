"""Stray touches, second fingers, Escape, Back and the focus, on the screens around the table."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.fit import small_screens
from tests.browser.fixed_date import take_clock
from tests.browser.table import (
    PHONE,
    button,
    centre,
    choose_settings,
    expect_in,
    link,
    position,
    start,
    wait_phase,
)
from tests.browser.test_saves import SAVED, offers, saved_matches, store
from tests.driver import NOON
from tests.helpers import seat

FREE = seat("KD AD AS", "3S|9C|9D|8H", stock="4D 8C 2C")
PAST_THE_GUARD_MS = 450
# Moves "Quit" over the whole screen, and lists the places from which it is asked badly.
ASK_FROM_EVERYWHERE = """() => {
  const [quit, keep, go] = document.querySelectorAll("#quit, #confirm-keep, #confirm-go");
  const found = [];
  for (const width of ["44px", "100%"]) {
    for (let top = 0; top < innerHeight - 44; top += 10) {
      Object.assign(quit.style, { position: "fixed", right: "30%", top: `${top}px`, width });
      const asking = quit.getBoundingClientRect();
      quit.click();
      const box = go.getBoundingClientRect();
      const across = box.left < asking.right && box.right > asking.left;
      const overlaps = across && box.top < asking.bottom && box.bottom > asking.top;
      if (overlaps || box.top < -1 || box.bottom > innerHeight) found.push([top, width]);
      keep.click();
    }
  }
  return found;
}"""
WATCH_DEVICE = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
window.buzzes = [];
navigator.vibrate = (pattern) => buzzes.push(pattern);
window.notes = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"""


class Fingers:
    def __init__(self, page):
        self._devtools, self._down = page.context.new_cdp_session(page), {}

    def _send(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def down(self, finger, point):
        self._down[finger] = {"id": finger, "x": point[0], "y": point[1]}
        self._send("touchStart", [*self._down.values()])

    def up(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def tap(self, point, finger=0):
        self.down(finger, point)
        self.up(finger)


@contextmanager
def stopped_clock(page):
    """However busy the machine is, all that is done in here is done within a moment."""
    page.clock.pause_at((NOON + page.evaluate("performance.now()") + 5000) / 1000)
    yield
    page.clock.resume()


def unguarded(page):
    page.wait_for_selector("body:not([data-guarded])")


def open_dialogs(page):
    return page.locator("dialog[open]").evaluate_all("(all) => all.map(({ id }) => id)")


def test_a_tap_on_its_way_presses_nothing_and_a_second_finger_does(new_page, site):
    page = new_page(**PHONE)
    take_clock(page).install(time=NOON / 1000)
    start(page, site, mode="two", position=position(FREE, FREE))
    fingers = Fingers(page)
    with stopped_clock(page):
        fingers.tap(centre(button(page, "Pause")))
        wait_phase(page, "paused")
        for name in ("Quit", "Restart", "Start screen", "Resume"):
            fingers.tap(centre(button(page, name)))
        page.keyboard.press("Space")
        # This one lands in time to be ignored, and lifts too late.
        fingers.down(0, centre(button(page, "Start screen")))
        page.clock.run_for(PAST_THE_GUARD_MS)
        fingers.up(0)
    fingers.tap(centre(button(page, "Options")))
    expect(page.locator("#options")).to_be_visible()
    assert open_dialogs(page) == ["paused", "options"]

    fingers.down(1, (5, 5))
    sound = page.get_by_label("Sound")
    unguarded(page)
    fingers.tap(centre(sound))
    expect(sound).not_to_be_checked()
    fingers.tap(centre(page.locator("#options").get_by_text("Sound")))
    expect(sound).to_be_checked()
    for name, after in [
        ("Close", ["paused"]),
        ("Quit", ["paused", "confirm"]),
        ("Keep it", ["paused"]),
    ]:
        unguarded(page)
        fingers.tap(centre(button(page, name)))
        assert open_dialogs(page) == after
    unguarded(page)
    fingers.tap(centre(button(page, "Resume")))
    wait_phase(page, "playing")
    fingers.tap(centre(button(page, "Pause")))
    wait_phase(page, "paused")
    assert len(saved_matches(page)) == 1


def test_a_double_tap_discards_one_match_at_most(new_page, site):
    page = new_page(**PHONE)
    take_clock(page).install(time=NOON / 1000)
    store(page, site, {f"nertz:match:{n}": json.dumps(SAVED | {"game": n}) for n in "123"})
    page.goto(link(site, level="easy"))
    expect(offers(page)).to_have_count(2)
    fingers, kept = Fingers(page), "Object.keys(localStorage).filter((key) => /match/.test(key))"
    discard = page.get_by_role("button", name="Discard vs").first
    with stopped_clock(page):
        cross = centre(discard)
        fingers.tap(cross)
        fingers.tap(centre(button(page, "Discard it")))
        fingers.tap(cross)
        assert (open_dialogs(page), len(page.evaluate(kept))) == (["confirm"], 3)
        page.clock.run_for(PAST_THE_GUARD_MS)
        for point in (centre(button(page, "Discard it")), cross, centre(offers(page).first)):
            fingers.tap(point)
    page.wait_for_function(f"() => {kept}.length === 2")
    assert open_dialogs(page) == []
    wait_phase(page, "menu")

    press(page, "Discard vs", "#confirm-keep")
    press(page, "Discard it", "#play-computer")
    expect(offers(page)).to_have_count(1)


def test_no_run_of_taps_on_one_spot_quits_a_match(new_page, site):
    page = start(new_page(**PHONE), site, mode="two", position=position(FREE, FREE))
    button(page, "Pause").tap()
    unguarded(page)
    spot = centre(button(page, "Quit"))
    for _ in range(4):
        unguarded(page)
        page.touchscreen.tap(*spot)
    wait_phase(page, "paused")
    assert len(saved_matches(page)) == 1


def test_the_confirming_button_never_lies_where_the_asking_one_did(new_page, site):
    page = start(new_page(reduced_motion="reduce"), site, mode="two", position=position(FREE, FREE))
    button(page, "Pause").click()
    wait_phase(page, "paused")
    for screen in small_screens(page):
        assert page.evaluate(ASK_FROM_EVERYWHERE) == [], screen
    for width, height in [(390, 844), (844, 390), (1440, 900)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(ASK_FROM_EVERYWHERE) == [], width


def test_a_menu_opens_and_a_field_takes_the_focus_beside_a_resting_finger(new_page, site):
    page = new_page(**PHONE)
    page.goto(site)
    wait_phase(page, "menu")
    fingers = Fingers(page)
    fingers.down(1, (5, 5))
    fingers.tap(centre(button(page, "Who plays")))
    for control, state in [("input[type=text], input:not([type])", ":focus"), ("select", ":open")]:
        unguarded(page)
        fingers.tap(centre(page.locator("#players").locator(control).first))
        expect(page.locator(f"#players :is({control}){state}")).to_have_count(1)


def press(page, name, focus):
    """Presses a button by key, and checks where the focus is then."""
    control = page.get_by_role("button", name=name).or_(page.get_by_role("checkbox", name=name))
    expect(control.last).to_be_enabled()
    unguarded(page)
    control.last.press("Space")
    expect(page.locator(f":focus:is({focus})")).to_be_visible()


def test_escape_back_and_buttons_keep_the_match_the_focus_and_the_screen_on(new_page, site):
    page = new_page()
    page.add_init_script(WATCH_DEVICE)
    choose_settings(page, fastWaits=False)
    page.goto(f"{site}licences.txt")
    waiting = position(seat("7H", "KC|KH|KD|4S"), seat("KD 6H 5H 4H 3H 2H AH", "QS|QC|JS|JC"))
    page.goto(link(site, level="easy", pace="0.5", position=waiting))
    press(page, "vs Computer", "#play")
    wait_phase(page, "playing")
    assert page.evaluate("locks") == 1
    for pause in (page.go_back, lambda: page.keyboard.press("Escape"), page.go_back):
        pause()
        expect(button(page, "Resume")).to_be_focused()
        assert page.evaluate("locks") == 0
        page.keyboard.press("Escape")
        wait_phase(page, "playing")
    assert page.evaluate("locks") == 1

    page.locator("[data-pile='0N']").focus()
    page.keyboard.press("Escape")
    press(page, "Options", "#options *")
    press(page, "Pick the card", "[name=pick]")
    page.keyboard.press("Escape")
    expect(button(page, "Options")).to_be_focused()
    press(page, "Restart", "#confirm-keep")
    page.keyboard.press("Escape")
    expect(button(page, "Restart")).to_be_focused()
    press(page, "Start screen", "#play-computer")
    assert page.evaluate("locks") == 0
    press(page, "Resume", "#play")
    press(page, "Pause", "#resume")
    press(page, "Resume", "#play, #play *")
    press(page, "Skip ahead", "#play, #play *")
    expect(page.locator("#skip")).to_be_hidden()
    expect(page.locator(":focus:is(#play, #play *)")).to_be_visible()
    page.keyboard.type("qr")
    expect(button(page, "Next hand")).to_be_focused()
    press(page, "Review", "#review *")
    press(page, "Watch replay", "#replay *")
    page.get_by_role("slider").press("End")
    for behind in ("#watch", "#box-review"):
        page.keyboard.press("Escape")
        expect(page.locator(behind)).to_be_focused()
    press(page, "Next hand", "#play, #play *")
    press(page, "Pause", "#resume")
    press(page, "Quit", "#confirm-keep")
    press(page, "Quit it", "#play-computer")


def test_the_call_can_be_skipped_and_a_win_follows_it(new_page, site):
    page = new_page(**PHONE, reduced_motion="reduce")
    take_clock(page).install(time=NOON / 1000)
    page.add_init_script(WATCH_DEVICE)
    start(page, site, mode="two", game="hand", position=position(seat("2S AS"), seat("KD 2S")))
    page.keyboard.press("q")
    expect_in(page, "AS0", "F1")
    cheer, panel = page.locator("#cheer"), page.locator("#box .panel").last
    with stopped_clock(page):
        page.keyboard.press("q")
        expect(cheer).to_be_visible()
        expect(cheer).to_contain_text("Orange")
        page.keyboard.press("q")  # one that was meant for the cards
        expect(panel).to_have_css("opacity", "0")
        page.clock.run_for(PAST_THE_GUARD_MS)
        notes = page.evaluate("notes")
        page.keyboard.press("q")
        expect(cheer).to_be_hidden()
        expect(panel).to_have_css("opacity", "1")
        assert page.evaluate("notes") > notes
    expect(panel.locator(".podium")).to_be_visible()
    assert page.evaluate("[buzzes.length, document.getAnimations().length]") == [1, 0]


@pytest.mark.parametrize(("allowed", "buzzes"), [(True, [[35]]), (False, [])])
def test_a_lost_race_buzzes_if_the_player_allows(new_page, site, allowed, buzzes):
    page = new_page(**PHONE)
    page.add_init_script(WATCH_DEVICE)
    choose_settings(page, vibration=allowed)
    cards = position(seat("KD AH 2S"), seat("KD 2S"), foundations=["AS0"])
    start(page, site, mode="two", position=cards)
    expect(page.locator("[data-card^='2S'][data-mark~=ready]")).to_have_count(2)
    # In one task, so that both have seen the place free.
    page.evaluate("""["KeyQ", "KeyU"].forEach((code) =>
        dispatchEvent(new KeyboardEvent("keydown", { code })))""")
    expect(page.get_by_role("log")).to_contain_text("Too late")
    assert page.evaluate("buzzes") == buzzes
