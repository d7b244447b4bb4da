import pytest

from benchmarks.storm import HIDE, PLAY_ON, DisagreementError, Storm
from tests.browser.table import wait_phase


def test_random_input_leaves_page_and_engine_in_agreement(new_page, site):
    storm = Storm(new_page(has_touch=True), f"{site}?mode=two&rivals=expert&seed=1", seed=3)
    storm.send(200)
    assert len(storm.events) == 5
    assert storm.happenings["turn"]


def test_the_storm_can_play_on_after_it_has_hidden_the_page(new_page, site):
    page = new_page()
    Storm(page, f"{site}?mode=two&seed=1", seed=1)
    page.evaluate(HIDE)
    wait_phase(page, "paused")
    page.evaluate(PLAY_ON, "two")
    wait_phase(page, "playing")


def test_the_storm_notices_a_card_out_of_place(new_page, site):
    page = new_page()
    storm = Storm(page, f"{site}?mode=two&seed=1", seed=1)
    storm.check()
    page.locator("[data-in='01']").evaluate("(card) => { card.style.left = '9px'; }")
    with pytest.raises(DisagreementError, match="out of place in 01"):
        storm.check()
