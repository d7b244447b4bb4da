"""What brings a player back: the start screen's figures, the medals and the animal ladder."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.fit import misfits
from tests.browser.table import button, choose_file, close, hold_engine, wait_phase
from tests.browser.test_learn import visit
from tests.driver import DATE, DAY, Browser
from tests.test_animals import play_match
from tests.test_medals import play_daily


@pytest.fixture(scope="module")
def regular():
    """The tab of someone who has played six daily deals, the last today, and beaten Snail."""
    browser = Browser()
    browser.time -= 6 * DAY
    for level in ("easy", "hard", "medium", "expert", "easy", "medium"):
        browser.time += DAY
        tab = play_daily(browser, level)
        tab.close()
    play_match(tab, "snail")
    return tab


def test_a_regulars_figures_medals_and_ladder(new_page, site, regular):
    page = visit(new_page(viewport={"width": 320, "height": 568}, reduced_motion="reduce"), site)
    places = [each.bounding_box() for each in page.locator("#menu button:visible").all()]
    expect(page.locator("#highlights small")).to_have_text(["", "", ""])
    button(page, "Statistics").click()
    choose_file(page, "Import", regular.ask("export"))
    expect(page.locator("#data-news")).to_have_text("Imported 9 new hands.")

    release = hold_engine(page)
    page.reload()
    medal, rating = regular.ask("medal", date=DATE), regular.ask("overview")["rating"]["value"]
    figures = [f"{medal.title()} · streak 6", "1 of 12", f"Rating {rating:,}"]
    expect(page.locator("#highlights small")).to_have_text(figures)
    release()
    wait_phase(page, "menu")
    assert [each.bounding_box() for each in page.locator("#menu button:visible").all()] == places

    button(page, "Daily deal").click()
    expect(page.locator("#calendar [aria-current]")).to_have_text(f"2 {medal.title()}")
    button(page, "Previous month").click()
    expect(page.locator("#calendar-month")).to_have_text("December 2026")
    expect(page.locator("#calendar [data-medal]")).to_have_count(4)
    expect(button(page, "Previous month")).to_be_disabled()
    close(page, "daily")

    button(page, "Ladder").click()
    expect(page.locator("#animal-list button")).to_have_text(["Again", "Play"])
    assert [*misfits(page, "#animals"), *violations(page)] == []
    page.set_viewport_size({"width": 390, "height": 844})
    button(page, "Play Sloth").click()
    expect(page.locator("#play").get_by_text("Sloth").first).to_be_visible()
