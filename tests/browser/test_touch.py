"""Several fingers on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import (
    PHONE,
    at_rest,
    button,
    card,
    centre,
    expect_in,
    place,
    position,
    start,
    wait_phase,
)
from tests.helpers import seat

CARDS = seat("KD AD AS", "3S|9C|9D|8H", stock="4D 8C 2C")


class Fingers:
    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)
        self.down = {}

    def send(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def press(self, finger, point):
        self.down[finger] = point
        self.send("touchStart", self.down)

    def move(self, finger, point):
        self.down[finger] = point
        self.send("touchMove", self.down)

    def lift(self, finger):
        self.send("touchEnd", {finger: self.down.pop(finger)})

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
