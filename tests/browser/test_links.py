from playwright.sync_api import expect

from nertz import Hand
from nertz.app.links.address import PARAMETERS
from tests.browser.table import button, choose_settings, link, piles, start, wait_phase
from tools.environment import ROOT

REMEMBERED = {"rivals": 2, "level1": "expert", "level2": "easy", "points": 100, "work_piles": 6}


def first_cards(page, seat=0):
    shown = piles(page)
    return [shown[f"{seat}{pile}"][0][:2] for pile in "N1234"]


def dealt(seed, seat=0):
    piles = Hand.deal(seed=seed).to_dict()["seats"][seat]
    return [piles["nertz"][-2:], *piles["work"]]


def terms_in_pause(page):
    button(page, "Pause").click()
    wait_phase(page, "paused")
    return page.locator("#paused .detail").inner_text()


def test_a_link_deals_its_seed_and_what_it_leaves_out_is_standard(new_page, site):
    page = new_page()
    choose_settings(page, **REMEMBERED)
    start(page, site, **{" Mode": "COMPUTER ", "seed": 7, "pace": "step", "utm_source": "mail"})
    assert [first_cards(page, 0), first_cards(page, 1)] == [dealt(7, 0), dealt(7, 1)]
    expect(page.locator("#table")).to_contain_text("Medium")
    expect(page.locator("[data-pile='2N'], [data-pile='05']")).to_have_count(0)
    assert terms_in_pause(page) == "50 points"


def test_a_link_with_no_mode_presets_the_start_screen(new_page, site):
    page = new_page()
    choose_settings(page, **REMEMBERED)
    page.goto(link(site, level="Hard", game="5 hands", seed=7, turn=1, pace="step"))
    wait_phase(page, "menu")
    expect(page.get_by_label("Computer level")).to_have_value("hard")
    expect(page.locator("#game option:checked")).to_have_text("5 hands")
    button(page, "vs Computer").click()
    wait_phase(page, "playing")
    assert first_cards(page) == dealt(7)
    expect(page.locator("#table")).to_contain_text("Hard")
    assert terms_in_pause(page) == "5 hands · Turn one"


def test_a_bad_value_gets_a_message_as_text_and_a_start_screen_that_works(new_page, site):
    page = new_page()
    for parameters, words in [
        ({"mode": "<b>x</b>"}, "mode must be computer or two, not “<b>x</b>”"),
        ({"game": 7}, "game must be a whole number from 25 to 500, not “7”"),
    ]:
        page.goto(link(site, **parameters))
        wait_phase(page, "menu")
        expect(page.locator("#message")).to_be_visible()
        expect(page.locator("#message")).to_contain_text(words)
    button(page, "2 Players").click()
    wait_phase(page, "playing")
    expect(page.locator("#message")).to_be_hidden()
    assert page.url == site
    assert terms_in_pause(page) == "50 points"


def test_the_manual_lists_every_parameter():
    manual = (ROOT / "docs/links.md").read_text(encoding="utf-8")
    assert [name for name in PARAMETERS if f"| `{name}` |" not in manual] == []
