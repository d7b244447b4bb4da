"""A newcomer's coached hand, and a challenge that goes there and back."""

import re

from playwright.sync_api import expect

from tests.browser.table import PHONE, button, grip, place, position, start, wait_phase
from tests.helpers import seat

SHARE_SHEET = "navigator.share = async (data) => { window.sent = data }"
LAST_CARD = position(seat("AS", "3S|9C|9D|5C"), seat("KD 9H", "9S|9C|6S|6C", stock="2D"))


def play_the_lesson(page):
    for name in ("AH0", "7C0", "8H0", "3D0", None, "2H0", "3H0", "4H0", "AS0", "TC0", "2S0"):
        page.touchscreen.tap(*grip(page, name)) if name else place(page, "0S").tap()
        page.wait_for_timeout(300)  # a quicker second tap on one pile is a double tap


def test_a_newcomer_is_coached_once_and_then_offered_a_match(new_page, site):
    page = new_page(**PHONE, reduced_motion="reduce")
    page.goto(site)
    button(page, "vs Computer").click()
    wait_phase(page, "playing")
    expect(page.locator(".pile-label:not([data-faded])")).to_have_count(5)
    expect(page.locator("#coach")).to_contain_text("Tap the ace of hearts.")
    play_the_lesson(page)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    expect(page.locator(".pile-label:not([data-faded])")).to_have_count(0)
    button(page, "Play a match against Easy").click()
    expect(page.locator("#table")).to_contain_text("Hand 1, playing to 50")
    expect(page.locator("#table")).to_contain_text("Easy Purple")
    expect(page.locator("#coach")).to_be_hidden()
    assert page.evaluate("JSON.parse(localStorage['nertz:preferences']).hasPlayed")


def test_a_challenge_carries_a_name_as_text_and_gets_a_reply(new_page, site):
    page = start(new_page(), site, mode="computer", game="hand", position=LAST_CARD, pace="step")
    page.keyboard.press("q")
    button(page, "Share").click()
    page.get_by_role("textbox", name="Sent by").fill("<i>A</i>")
    link = page.get_by_role("textbox", name="link to the deal")
    expect(link).to_have_value(re.compile("challenger=%3Ci%3EA%3C%2Fi%3E&beat=1$"))

    friend = new_page()
    friend.add_init_script(SHARE_SHEET)
    friend.goto(f"{link.input_value()}&name=B")
    wait_phase(friend, "playing")
    expect(friend.locator("#table")).to_contain_text("Beat <i>A</i>’s score of 1")
    friend.keyboard.press("q")
    expect(friend.locator("#box")).to_contain_text("<i>A</i> scored 1, and you matched it.")
    button(friend, "Send a reply").click()
    sent = friend.wait_for_function("() => window.sent").json_value()
    assert sent["text"] == "I scored 1 on your Nertz deal, against your 1."
    assert sent["url"].endswith("challenger=B&beat=1&answers=1")
    expect(friend.locator("#share")).to_be_hidden()
