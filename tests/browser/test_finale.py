"""The race after a hand, and the podium after a match."""

from playwright.sync_api import expect

from tests.browser.table import PHONE, button, position, start
from tests.helpers import seat

CARDS = position(seat("AS"), seat("KD 2H"))
MOVING = """document.querySelector("#box .panel:not(.mirror) .result")
    .getAnimations({ subtree: true }).length"""
RUNNERS = "(runners) => runners.map((runner) => runner.getBoundingClientRect().x)"


def at_the_box(page, site, game):
    start(page, site, mode="computer", pace="step", game=game, position=CARDS)
    page.keyboard.press("q")
    page.wait_for_selector("body:not([data-guarded]) #box[open]:not([data-calling])")


def test_the_totals_race_while_the_buttons_work_and_a_press_skips_it(new_page, site):
    page = new_page(**PHONE)
    # It is held at its start, or a slow machine would find it over.
    page.add_init_script("""new MutationObserver(() => document.querySelector("#box[open]")
        ?.getAnimations({ subtree: true }).forEach((each) => each.pause()))
        .observe(document, { subtree: true, attributeFilter: ["data-calling"] })""")
    at_the_box(page, site, "25")
    expect(button(page, "Next hand")).to_be_enabled()
    runners = page.locator(".lane .icon")
    first, second = runners.evaluate_all(RUNNERS)
    assert first == second
    assert page.evaluate(MOVING)
    page.keyboard.press("x")
    ahead, behind = runners.evaluate_all(RUNNERS)
    assert (ahead > first > behind, page.evaluate(MOVING)) == (True, 0)


def test_a_match_ends_with_a_podium_and_awards_that_stand_still_if_asked_to(new_page, site):
    page = new_page(**PHONE, reduced_motion="reduce")
    at_the_box(page, site, "hand")
    expect(page.locator(".place-1")).to_contain_text("Orange")
    expect(page.locator(".awards li").first).to_contain_text("Most aces 1 ace")
    expect(page.locator(".awards li")).to_have_count(2)
    expect(page.get_by_role("log")).to_contain_text("Most aces: 1 ace.")
    assert page.evaluate(MOVING) == 0
    ranking = page.locator("#box .ranking")
    expect(ranking).to_be_hidden()
    page.get_by_text("Score sheet").click()
    expect(ranking).to_be_visible()


def test_the_scores_show_without_the_late_part_which_is_named(new_page, site):
    page = new_page(**PHONE)
    page.route("**/extras-*.js", lambda route: route.fulfill(status=503))
    at_the_box(page, site, "50")
    expect(page.locator("#result .ranking tbody tr")).to_have_count(2)
    expect(page.locator("#message")).to_contain_text("could not be loaded")
