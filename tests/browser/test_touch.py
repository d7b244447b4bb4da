"""Several fingers on a phone."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.table import (
    PHONE,
    at_rest,
    button,
    card,
    centre,
    choose_settings,
    drag,
    expect_in,
    place,
    position,
    start,
    wait_phase,
)
from tests.helpers import seat

CARDS = seat("KD AD AS", "3S|9C|9D|8H", stock="4D 8C 2C")

OVERHEAR = """
window.sent = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message, ...rest) {
  const input = JSON.parse(message.text ?? "{}");
  if (/^table.(tap|drop|key|hold)$/.test(input.type)) sent.push(input);
  postMessage.call(this, message, ...rest);
};"""


class Fingers:
    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)
        self.down = {}

    def send(self, kind, fingers, **more):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points} | more)

    def press(self, finger, point):
        self.down[finger] = point
        self.send("touchStart", self.down)

    def move(self, finger, point):
        self.down[finger] = point
        self.send("touchMove", self.down)

    def lift(self, finger):
        self.send("touchEnd", {finger: self.down.pop(finger)})

    def stroke(self, start, *offsets, ms):
        """One whole touch, stamped as lasting so long however busy the machine is."""
        began = time.time()
        path = [(start[0] + dx, start[1] + dy) for dx, dy in offsets]
        self.send("touchStart", {0: start}, timestamp=began)
        for point in path:
            self.send("touchMove", {0: point}, timestamp=began)
        self.send("touchEnd", {0: path[-1]}, timestamp=began + ms / 1000)

    def carry(self, finger, name, pile):
        self.press(finger, centre(card(self.page, name)))
        self.move(finger, centre(place(self.page, pile)))
        expect(card(self.page, name)).to_have_attribute("data-held", "")


@pytest.fixture
def page(new_page, site):
    return start(new_page(**PHONE), site, mode="two", position=position(CARDS, CARDS))


def test_two_people_drag_and_tap_at_once(page):
    fingers = Fingers(page)
    fingers.carry(0, "8H0", "02")
    fingers.carry(1, "8H1", "12")
    fingers.press(2, centre(card(page, "AS1")))
    fingers.lift(2)
    expect_in(page, "AS1", "F1")
    fingers.lift(0)
    expect_in(page, "8H0", "02")
    expect(card(page, "8H1")).to_have_attribute("data-held", "")
    fingers.lift(1)
    expect_in(page, "8H1", "12")


def test_a_finger_taps_the_stock_once_and_a_second_finger_can_pause(page):
    fingers = Fingers(page)
    place(page, "0S").tap()
    expect_in(page, "4D0", "0W")
    fingers.carry(0, "8H0", "02")
    fingers.press(1, centre(button(page, "Pause")))
    fingers.lift(1)
    wait_phase(page, "paused")
    expect_in(page, "4D0", "0W")
    expect_in(page, "8H0", "04")


@pytest.mark.parametrize("upset", ["cancel", "turn the device"])
def test_an_interrupted_drag_loses_nothing(page, upset):
    fingers = Fingers(page)
    fingers.carry(0, "8H0", "02")
    if upset == "cancel":
        fingers.send("touchCancel", {})
    else:
        page.set_viewport_size({"width": 844, "height": 390})
    expect(page.locator("[data-held]")).to_have_count(0)
    if upset != "cancel":
        fingers.lift(0)
    at_rest(page)
    expect_in(page, "8H0", "04")
    assert centre(card(page, "8H0")) == pytest.approx(centre(place(page, "04")), abs=1)


def test_a_hurried_slide_is_a_tap_and_a_drag_given_up_stays(new_page, site):
    page = new_page(**PHONE)
    page.add_init_script(OVERHEAR)
    cards = seat("KD AH", "8H|9C|5D|QS", stock="AS")
    start(page, site, mode="two", position=position(cards, CARDS))
    at_rest(page)
    fingers = Fingers(page)
    width = card(page, "AH0").bounding_box()["width"]
    ace, eight = centre(card(page, "AH0")), centre(card(page, "8H0"))

    fingers.stroke(ace, (0, 20), ms=400)
    fingers.stroke(ace, (0, 0.6 * width), (0, 20), ms=100)
    fingers.stroke(eight, (0, 2 * width), (0.3 * width, 0), ms=600)
    slow, far, given_up = page.evaluate("sent")
    assert [(one["type"], one["over"][0]) for one in (slow, far)] == [("table.drop", "0N")] * 2
    assert given_up["over"] == ["01", "02"]
    expect(page.locator("[data-held]")).to_have_count(0)
    expect_in(page, "AH0", "0N")
    expect_in(page, "8H0", "01")

    fingers.stroke(ace, (0, 0.4 * width), ms=200)
    expect_in(page, "AH0", "F1")


def test_each_person_has_a_half_of_the_middle_for_a_picked_card(new_page, site):
    page = new_page(**PHONE)
    choose_settings(page, pick=True)
    start(page, site, mode="two", position=position(CARDS, CARDS))
    for name in ("AS0", "AS1"):
        card(page, name).tap()
        expect(card(page, name)).to_have_attribute("data-picked", "")
    orange, purple = (centre(page.locator(f".half.seat-{number}")) for number in (0, 1))
    assert purple[1] < orange[1]

    page.touchscreen.tap(*purple)
    expect_in(page, "AS1", "F1")
    expect(page.locator(".half.seat-1")).to_have_count(0)
    page.touchscreen.tap(*purple)
    place(page, "1S").tap()
    expect_in(page, "4D1", "1W")
    expect(card(page, "AS0")).to_have_attribute("data-picked", "")
    page.touchscreen.tap(*orange)
    expect_in(page, "AS0", "F2")


def test_the_number_pad_and_the_key_of_an_empty_pile_reach_the_engine(new_page, site):
    page = new_page()
    start(page, site, mode="two", position=position(CARDS, CARDS))
    page.keyboard.press("w")
    expect(page.get_by_role("log")).to_contain_text("empty")
    for key, name, pile in [("Numpad4", "8H0", "02"), ("Numpad0", "8H1", "12")]:
        page.keyboard.press(key)
        expect_in(page, name, pile)
    rim = page.evaluate("getComputedStyle(document.elementFromPoint(2, 300)).touchAction")
    assert rim == "none"


def test_a_partners_piles_are_marked_and_stay_put_and_it_is_told_what_is_held(new_page, site):
    page = new_page()
    page.add_init_script(OVERHEAR)
    cards = seat("KD AS", "9C|8H|KS|KH", waste="2D")
    start(
        page, site, mode="computer", partner="hard", pace="step", position=position(cards, seat())
    )
    expect(page.locator(".plate").first).to_contain_text("You + Hard")
    tags = [centre(tag) for tag in page.locator(".partners").all()]
    assert tags == [centre(place(page, pile)) for pile in ("0W", "0S")]
    assert [place(page, pile).get_attribute("data-key") for pile in ("0N", "0W")] == ["Q", None]

    page.mouse.move(*tags[0])
    page.mouse.down()
    expect(page.locator("[data-held]")).to_have_count(0)
    page.mouse.up()
    expect(page.locator(".told")).to_contain_text("partner")
    drag(page, "8H0", "01")
    expect_in(page, "8H0", "01")
    assert [(one["type"], one.get("piles")) for one in page.evaluate("sent")] == [
        ("table.tap", None),
        ("table.hold", ["02"]),
        ("table.drop", None),
        ("table.hold", []),
    ]


AZERTY = "Keyboard.prototype.getLayoutMap = async () => new Map([['KeyQ', 'a'], ['KeyW', 'z']])"


@pytest.mark.parametrize("script", [AZERTY, "delete Navigator.prototype.keyboard"])
def test_the_labels_name_the_keys_of_an_azerty_keyboard(new_page, site, script):
    page = new_page()
    page.add_init_script(script)
    start(page, site, mode="two", position=position(CARDS, CARDS))
    if script != AZERTY:
        page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyQ', key: 'a' }))")
        expect_in(page, "AS0", "F1")
    labels = [place(page, f"0{pile}").get_attribute("data-key") for pile in "NWS1"]
    assert labels == ["A", "Z", "E", "1"]
