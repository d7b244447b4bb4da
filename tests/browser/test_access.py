"""Every player can play: axe-core on each screen, and what axe cannot see."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.crowded import crowded
from tests.browser.table import (
    PHONE,
    button,
    card,
    choose_settings,
    expect_in,
    link,
    place,
    position,
    start,
    tap,
    wait_phase,
)
from tests.helpers import seat

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
CARDS = seat("KD AD AS", "9S 8H 7C|8D|9D|", stock="4D 8C 2C")
RIVAL = seat("KD AC", "3S|9C|9D|5C")
# A sound follows its picture, by a timer.
NOTES = "new Promise((resolve) => setTimeout(() => resolve(notes), 200))"


@pytest.mark.parametrize("screen", [SMALL_PHONE, {}], ids=["phone", "desktop"])
def test_axe_finds_nothing_on_any_screen(new_page, site, screen):
    page = new_page(**screen)
    page.goto(link(site, mode="two", level="wizard"))
    wait_phase(page, "menu")
    assert violations(page) == []
    button(page, "Dismiss").click()
    for name in ["House rules", "Options"]:
        button(page, name).click()
        assert violations(page) == [], name
        page.keyboard.press("Escape")
    button(page, "vs Computer").click()
    wait_phase(page, "playing")
    assert violations(page) == []

    start(page, site, mode="two", position=position(seat("AS"), seat()))
    assert violations(page) == []
    button(page, "Pause").click()
    wait_phase(page, "paused")
    assert violations(page) == []
    button(page, "Resume").click()
    wait_phase(page, "playing")
    page.keyboard.press("q")
    expect(button(page, "Next hand")).to_be_enabled()
    assert violations(page) == []


@pytest.mark.parametrize("mode", ["computer", "two"])
def test_axe_finds_nothing_at_a_table_of_four(new_page, site, mode):
    page = new_page(**SMALL_PHONE)
    choose_settings(page, pick=True)
    start(page, site, mode=mode, pace="step", bonus=10, position=crowded(4))
    assert violations(page) == []


def test_a_screen_reader_user_picks_places_and_hears_the_table(new_page, site):
    page = new_page()
    choose_settings(page, pick=True, keys=False)
    start(page, site, mode="computer", pace="step", position=position(CARDS, RIVAL))
    mine, heard = page.get_by_role("group", name="Orange"), page.get_by_role("log")
    page.keyboard.press("q")  # single keys are off

    mine.get_by_role("button", name="work pile 1: 9 of spades, 8 of hearts, 7 of clubs").focus()
    page.keyboard.press("Enter")
    expect(heard).to_contain_text("Picked 7 of clubs.")
    page.keyboard.press("Enter")
    expect(heard).to_contain_text("Picked 8 of hearts and 1 more.")
    for key in ["Tab", "Tab", "Tab", "Space"]:
        page.keyboard.press(key)
    expect(heard).to_contain_text("8 of hearts and 1 more to work pile 4.")
    expect(heard).to_contain_text("Purple: ace of clubs up.")

    mine.get_by_role("button", name="nertz pile: ace of spades, 3 cards, can go up").press("Enter")
    page.get_by_role("button", name="foundation 5: empty").press("Enter")
    expect(heard).to_contain_text("ace of spades up. Now nertz pile: ace of diamonds.")
    button(page, "Read the table").press("Enter")
    expect(heard).to_contain_text(
        "work pile 4: 8 of hearts, 7 of clubs. waste: empty. stock: 3 cards"
    )


def test_picking_by_tap_needs_no_drag(new_page, site):
    page = new_page(**PHONE)
    choose_settings(page, pick=True)
    start(page, site, mode="computer", pace="step", position=position(CARDS, RIVAL))
    card(page, "7C0").tap()
    expect(page.locator("[data-target]")).to_have_count(2)
    place(page, "04").tap()  # a plain tap would have chosen the red eight
    expect_in(page, "7C0", "04")


def test_options_take_effect_in_mid_hand(new_page, site):
    page = start(new_page(), site, mode="two", position=position(CARDS, seat()))
    expect(card(page, "AS0")).to_have_attribute("data-mark", "ready hint")
    expect(page.locator(".stuck:visible")).to_have_count(1)
    colour = "(card) => getComputedStyle(card).color"
    assert card(page, "8D0").evaluate(colour) == card(page, "8H0").evaluate(colour)
    button(page, "Mute").click()
    button(page, "Pause").click()
    button(page, "Options").click()
    expect(page.get_by_label("Sound")).not_to_be_checked()
    for aid in ["Mark playable cards", "Give hints", "Stuck label"]:
        page.get_by_role("checkbox", name=aid).uncheck()
    page.get_by_label("Four-colour suits").check()
    button(page, "Close").click()
    button(page, "Resume").click()
    wait_phase(page, "playing")
    expect(page.locator("[data-mark], .stuck:visible")).to_have_count(0)
    assert card(page, "8D0").evaluate(colour) != card(page, "8H0").evaluate(colour)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_is_honoured(new_page, site, motion, moves):
    page = new_page(reduced_motion=motion)
    start(page, site, mode="two", position=position(CARDS, RIVAL))
    page.evaluate(
        """new MutationObserver(() => (window.moved ||= document.getAnimations().length > 0))
             .observe(document.body, { subtree: true, attributeFilter: ["data-in"] })"""
    )
    tap(page, "AS0")
    expect_in(page, "AS0", "F1")
    assert page.evaluate("window.moved") is moves


def test_a_move_makes_a_sound_unless_muted(new_page, site):
    page = new_page()
    page.add_init_script(
        """const { start } = OscillatorNode.prototype;
           window.notes = 0;
           OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"""
    )
    start(page, site, mode="two", position=position(CARDS, RIVAL))
    while not page.evaluate("notes"):  # the first gesture only wakes the audio
        tap(page, "9C1")
        assert page.evaluate("performance.now()") < 90_000

    def sounds(key, name, pile):
        before = page.evaluate(NOTES)
        page.keyboard.press(key)
        expect_in(page, name, pile)
        return page.evaluate(NOTES) > before

    assert sounds("q", "AS0", "F1")
    button(page, "Mute").click()
    assert not sounds("q", "AD0", "F2")
