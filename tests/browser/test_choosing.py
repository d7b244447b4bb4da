"""The start screen plays what it shows: before the engine is there, on a link, and in two tabs."""

from playwright.sync_api import expect

from tests.browser.table import button, choose_settings, hold_engine, link, wait_phase
from tests.browser.test_links import dealt, first_cards, terms_in_pause
from tests.helpers import seat


def nertz_pile(page):
    return page.get_by_role("spinbutton", name="Nertz pile 5 to 20")


def test_a_links_set_up_can_be_read_and_changed_before_the_engine_is_there(new_page, site):
    page = new_page()
    choose_settings(page, work_piles=6, points=100)
    release = hold_engine(page)
    page.goto(link(site, rivals="expert,hard", game="hand", nertz_cards=7, turn=1, pace="step"))
    expect(page.get_by_label("Rivals", exact=True)).to_have_value("2")
    expect(page.locator("#level option:checked")).to_have_text("Mixed")
    page.get_by_label("Computer level").select_option("easy")
    page.get_by_label("Rivals", exact=True).select_option("7")
    button(page, "House rules (2)").click()
    expect(nertz_pile(page)).to_have_value("7")
    expect(page.get_by_label("Turn the stock")).to_have_value("1")
    page.get_by_role("spinbutton", name="How many").clear()
    button(page, "Done").click()
    expect(page.locator("#house-rules .problem")).to_have_text(
        "“How many” must be a whole number from 1 to 50."
    )
    page.get_by_role("spinbutton", name="How many").fill("1")
    nertz_pile(page).fill("11")
    page.get_by_label("Handicap").check()
    expect(page.get_by_label("Silver’s nertz pile")).to_have_value("11")
    page.get_by_label("Silver’s nertz pile").fill("5")
    button(page, "Done").click()
    button(page, "Options").click()
    page.get_by_label("Four-colour suits").check()
    button(page, "Close").click()
    button(page, "vs Computer").click()
    wait_phase(page, "loading")
    release()
    wait_phase(page, "playing")
    expect(page.locator(".plate", has_text="Easy")).to_have_count(7)
    assert terms_in_pause(page) == f"One hand · Nertz piles {'11 / ' * 7}5 · Turn one"
    expect(page.locator("#message")).to_be_hidden()


def test_a_links_match_waits_for_the_help_and_survives_a_chat_app(new_page, site):
    page = new_page()
    release = hold_engine(page)
    page.goto(f"{site}?mode=computer&amp;level=expert&amp;pace=step&amp;seed=7).")
    button(page, "vs Computer").click()
    button(page, "How to play").click()
    release()
    wait_phase(page, "menu")
    expect(page.locator("#help")).to_be_visible()
    page.keyboard.press("Escape")
    wait_phase(page, "playing")
    assert first_cards(page) == dealt(7)
    expect(page.locator(".plate").nth(1)).to_contain_text("Expert")


def test_house_rules_that_are_open_in_two_tabs_keep_both_changes(new_page, site):
    first = new_page()
    tabs = [first, first.context.new_page()]
    release = hold_engine(tabs[1])
    for page in tabs:
        page.goto(site)
        button(page, "House rules").click()
    wait_phase(first, "menu")
    nertz_pile(tabs[0]).fill("11")
    tabs[1].get_by_label("Bonus for the caller").fill("10")
    for page in tabs:
        button(page, "Done").click()
    release()
    for page in tabs:
        wait_phase(page, "menu")
        expect(button(page, "House rules (2)")).to_be_visible()
    button(tabs[1], "vs Computer").click()
    assert terms_in_pause(tabs[1]) == "50 points · 11-card nertz pile · Bonus 10"


def test_the_cross_keeps_the_changes_in_every_dialog_but_for_a_number_out_of_range(new_page, site):
    page = new_page()
    page.goto(site)
    wait_phase(page, "menu")
    button(page, "House rules").click()
    page.get_by_label("Turn the stock").select_option("1")
    nertz_pile(page).clear()
    nertz_pile(page).press_sequentially("99")
    button(page, "Close").click()
    button(page, "Who plays").click()
    page.get_by_label("Purple’s level").select_option("hard")
    button(page, "Close").click()
    button(page, "House rules (1)").click()
    expect(nertz_pile(page)).to_have_value("13")
    page.reload()
    expect(page.get_by_label("Computer level")).to_have_value("hard")
    button(page, "House rules (1)").click()
    page.get_by_label("Preset").select_option(label="Standard")
    expect(page.get_by_label("Turn the stock")).to_have_value("3")


def test_a_preset_fills_the_form_before_the_engine_is_there(new_page, site):
    page = new_page()
    release = hold_engine(page)
    page.goto(site)
    button(page, "House rules").click()
    preset = page.get_by_label("Preset")
    page.get_by_label("Keep it close").check()
    preset.select_option(label="Young children")
    expect(nertz_pile(page)).to_have_value("7")
    preset.select_option(label="Racing Demon")
    expect(nertz_pile(page)).to_have_value("13")
    expect(page.get_by_label("Bonus for each king")).to_have_value("5")
    page.get_by_label("Bonus for the caller").fill("7")
    page.keyboard.press("Tab")
    expect(preset.locator("option:checked")).to_have_text("Your own")
    page.get_by_label("Bonus for each king").fill("6")
    page.keyboard.press("Enter")
    release()
    wait_phase(page, "menu")
    button(page, "vs Computer").click()
    assert terms_in_pause(page) == "50 points · Penalty 1 · Bonus 7 · 6 for a king · Keep it close"


def test_a_choice_that_a_links_cards_rule_out_is_refused_with_its_cause(new_page, site):
    page = new_page()
    page.goto(link(site, position={"seats": [seat(), seat()], "foundations": []}))
    wait_phase(page, "menu")
    page.get_by_label("Rivals", exact=True).select_option("2")
    expect(page.locator("#message")).to_contain_text("2 seats")
    expect(page.get_by_label("Rivals", exact=True)).to_have_value("1")
