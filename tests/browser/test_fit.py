"""Every screen with its longest content, on the smallest phone and with text twice the size."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from nertz.app import editor, matches
from nertz.app.links import address
from nertz.app.playing import Playing
from nertz.referee.match import Match
from nertz.referee.session import Session
from nertz.referee.setup import Length
from tests.browser.axe import violations
from tests.browser.fit import FIND, misfits
from tests.browser.table import PHONE, button, choose_file, choose_settings, close, link, wait_phase
from tests.browser.test_help import unfold_help
from tests.browser.test_learn import winning_streak
from tests.browser.test_saves import offers, store
from tests.driver import Driver

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}
NAMES = {"name": "Wolfgang-Amadeus", "secondName": "Mmmmmmmmmmmmmmmm"}
LEVELS = "easy,medium,hard,expert,easy,medium"
RULES = {
    "nertz_cards": "7,19,18,17,16,15,14,20",
    "work_piles": "6",
    "turn": "1",
    "penalty": "1",
    "bonus": "25",
    "manual_call": "yes",
}


@pytest.fixture(scope="module")
def long_matches():
    """Two saved matches of eight seats, at the end of a twelfth hand that decides only one."""
    tab = Driver()
    tab.choose(**NAMES)
    setup = address.read({"mode": "two", "rivals": LEVELS, "game": "500", "seed": "1"} | RULES)
    match = Match(tab.app.state.settings.with_names(setup))
    match.scores = [[31, -18, 12, -11, 25, -14, 3, -20]] * 11
    matches.go_to(tab.app.state, Playing(Session(match, tab.now), "goes-on"))
    tab.play_out()
    match.setup = replace(match.setup, length=Length(None, 12))
    tab.wait(1)
    tab.app.state.saves.keep(Playing(tab.session, "ends"))
    tab.send("match.leave")
    return {f"nertz:{name}": text for name, text in tab.browser.stored.items()}


class Survey:
    """Gathers the faults of many screens, so that one run shows them all."""

    def __init__(self, page):
        self.page, self.faults = page, []

    def look(self, selector, in_view=None):
        expect(self.page.locator(selector)).to_be_visible()
        self.faults += misfits(self.page, selector, in_view)
        self.faults += [f"{selector}: {fault}" for fault in violations(self.page)]


def test_the_start_screen_and_its_dialogs_fit(new_page, site, long_matches):
    page = new_page(**SMALL_PHONE)
    store(page, site, long_matches)
    setup = address.read({"rivals": f"expert,{LEVELS}", "partner": "hard"} | RULES)
    choose_settings(page, **NAMES, **editor.fields_of(setup))
    page.goto(link(site, mode="x" * 60))
    wait_phase(page, "menu")
    expect(offers(page)).to_have_count(2)
    survey = Survey(page)
    survey.look("#message")
    survey.look("#menu")
    button(page, "Options").click()
    survey.look("#options")
    close(page, "options")
    button(page, "Dismiss").click()
    page.get_by_role("button", name="Discard").first.click()
    survey.look("#confirm")
    button(page, "Keep it").click()
    for dialog in ("players", "help", "house-rules"):
        page.locator(f"#menu [data-opens={dialog}]").click()
        if dialog == "help":
            unfold_help(page)
        if dialog == "house-rules":
            page.get_by_label("Silver’s nertz pile").fill("99")
            button(page, "Done").click()
        survey.look(f"#{dialog}")
        close(page, dialog)
    button(page, "Statistics").click()
    choose_file(page, "Import", winning_streak())
    expect(page.locator("#data-news")).to_contain_text("Imported")
    survey.look("#statistics")
    close(page, "statistics")
    button(page, "Daily deal").click()
    expect(button(page, "Play again, for practice")).to_be_visible()
    survey.look("#daily")
    assert survey.faults == []


def test_a_matchs_dialogs_fit(new_page, site, long_matches):
    page = new_page(**SMALL_PHONE)
    store(page, site, long_matches)
    page.goto(site)
    survey = Survey(page)
    survey.look("#paused", in_view="#resume")
    button(page, "Resume").click()
    expect(button(page, "Play again")).to_be_enabled()
    expect(page.locator("#box .mirror.panel")).to_contain_text("Wolfgang-Amadeus wins!")
    survey.look("#box", in_view="#again")
    for name, dialog in [("Review", "review"), ("Watch replay", "replay"), ("Share", "share")]:
        button(page, name).last.click()
        survey.look(f"#{dialog}" + " .deck" * (dialog == "replay"))
        if dialog != "review":
            close(page, dialog)
    close(page, "review")
    button(page, "Start screen").click()
    offers(page).click()
    page.locator("#sheet summary").click()
    expect(button(page, "Next hand")).to_be_enabled()
    survey.look("#box", in_view="#next")

    totals = page.locator("#box .ranking").last.locator("td:last-child").all_text_contents()
    totals = [int(total.replace("−", "-")) for total in totals]
    assert totals == sorted(totals, reverse=True)
    columns = page.locator("#sheet tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].slice(1).map((cell) => cell.textContent))"
    )
    assert [
        sum(int(n.replace("−", "-")) for n in one) for one in zip(*columns, strict=True)
    ] == totals
    assert survey.faults == []


def test_the_error_screen_fits(new_page, site):
    page = new_page(**SMALL_PHONE)
    page.context.route("**/*.wasm.zlib", lambda route: route.fulfill(status=404))
    page.goto(site)
    survey = Survey(page)
    survey.look("#error")
    assert survey.faults == []


def test_the_check_notices_what_is_cut_off_covered_or_spilt(new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    page.set_content(
        """<dialog open style="position: fixed; inset: 0; margin: 0; overflow: hidden">
             <p style="white-space: nowrap; margin-left: 290px">Total</p>
             <button style="width: 20px">Spilt</button>
             <p>Under</p><div style="position: relative; top: -40px; height: 30px"></div>
             <p>Fine</p>
           </dialog>"""
    )
    page.add_style_tag(content="dialog { width: 280px }")
    assert page.evaluate(FIND, "dialog") == ["cut off: Total", "spills: Spilt", "covered: Under"]
