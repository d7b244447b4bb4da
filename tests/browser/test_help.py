import pytest
from playwright.sync_api import expect

from nertz import Hand
from nertz.players import LEVELS, SPEEDS
from tests.browser.axe import violations
from tests.browser.table import KEYS, button, give_up, start, wait_phase

# On a busy machine, the page would give up on its engine before the test ends.
NO_LONG_TIMERS = """const soon = setTimeout;
setTimeout = (action, ms, ...rest) => (ms > 10000 ? 0 : soon(action, ms, ...rest));"""


def unfold_help(page):
    page.wait_for_selector("#help details")
    page.locator("#help details").evaluate_all("(all) => all.forEach((one) => (one.open = true))")


@pytest.fixture
def page(new_page, site):
    """The help, with every section open, in a page whose engine never arrives."""
    page = new_page()
    page.add_init_script(f"{{ {NO_LONG_TIMERS} }}")
    page.route("**/assets/worker-*.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(site)
    button(page, "How to play").click()
    unfold_help(page)
    return page


def rows(page, table):
    return page.locator(f"#help {table} tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText))"
    )


def test_the_help_needs_no_engine_and_links_to_the_licences(page):
    wait_phase(page, "loading")
    expect(page.locator("#help").get_by_text("Racing Demon")).to_be_visible()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="licences").click()
    expect(opened.value.locator("body")).to_contain_text("Pyodide")


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1440, 900)])
def test_the_help_fits_and_is_accessible(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    spills = """(parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length"""
    assert page.locator("#help, #help :is(.scroll, .picture)").evaluate_all(spills) == 0
    expect(page.locator("#help .panel")).to_be_in_viewport(ratio=1)
    assert violations(page) == []


def test_the_tables_agree_with_the_game(page):
    keys = rows(page, ".keys")
    for seat in (0, 1):
        assert " ".join(row[1 + seat] for row in keys).lower().split() == [*KEYS[seat].values()]

    times = [[row[0].lower(), row[1]] for row in rows(page, "table:not([class])")]
    assert times == [[level, f"{SPEEDS[level][0] / 1000}\xa0s"] for level in LEVELS]

    ranks = "A23456789TJQK"
    sums = rows(page, ".sums")
    assert len(sums) == 3
    for up, left, worked in sums:
        middle = [f"{rank}{suit}0" for suit in "SH" for rank in ranks][: int(up)]
        nertz = " ".join(f"{rank}C" for rank in ranks[: int(left)])
        seats = [{"nertz": n, "work": [""] * 4, "stock": "", "waste": ""} for n in (nertz, "KD")]
        foundations = [" ".join(pile) for pile in (middle[:13], middle[13:]) if pile]
        score = Hand.from_dict({"seats": seats, "foundations": foundations}).scores()[0]
        assert worked.replace("−", "-") == f"{up} - 2 × {left} = {score}"


def test_the_lesson_is_offered_on_the_start_screen_but_not_over_a_match(new_page, site):
    page = start(new_page(), site, mode="two", seed=1)
    lesson = page.locator("#help [data-lesson]")
    page.keyboard.press("Escape")
    page.locator("#paused").get_by_text("How to play").click()
    expect(page.locator("#help")).to_be_visible()
    expect(lesson).to_be_hidden()

    button(page, "Close").click()
    give_up(page, "Quit")
    wait_phase(page, "menu")
    button(page, "How to play").click()
    lesson.click()
    expect(page.locator("#coach")).to_be_visible()
    expect(page.locator("#help")).to_be_hidden()
