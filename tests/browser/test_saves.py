import json
import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.storm import WIRETAP
from tests.browser.table import (
    button,
    expect_in,
    give_up,
    hold_engine,
    link,
    on_show,
    piles,
    position,
    start,
    wait_phase,
)
from tests.helpers import seat

SAMPLES = Path(__file__).parent.parent / "samples"
SAVED = json.loads((SAMPLES / "stored-match-1.json").read_text(encoding="utf-8"))
SAVED_KEY = f"nertz:match:{SAVED['game']}"

# Orange goes out with three presses of Q.
SHORT = position(
    seat("3H 2H AH", "6H|7S|JD|3C", stock="9C 4D"),
    seat("4D 9H", "2S|6H|TD|KC", stock="AS"),
)
# After the ace of spades nobody can move. A rotation brings up the other ace, and the hand ends.
ROTATES = position(
    seat("3H 2H AS", "KS|KC|9S|9C", stock="5C AH 6C 7C 4C"),
    seat("4D 5H", "KS|KC|9S|9C"),
)
# It stops early at a score box or a rotation, unless the last reload was at that very one.
PLAY_THEN_CUT = """async ([frames, wasAtBox]) => {
  wiretap.setSpeed(40);
  let left = frames, isNew = !wasAtBox;
  await wiretap.play(({ phase, box, notice }) => {
    isNew ||= phase === "playing";
    return (isNew && box) || notice || (phase === "playing" && --left <= 0);
  });
  return wiretap.cut();
}"""
FILL_STORAGE = """for (let size = 1 << 22, count = 0; size; ) {
  try { localStorage.setItem(`x${count++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""


def stored(page):
    return page.evaluate("({ ...localStorage })")


def saved_matches(page):
    return [key for key in stored(page) if key.startswith("nertz:saved-match:")]


def set_aside(page):
    return sorted(text for key, text in stored(page).items() if key.startswith("nertz:aside:"))


def store(page, site, values):
    page.goto(f"{site}licences.txt")
    page.evaluate("(values) => { Object.assign(localStorage, values); }", values)


def message(page):
    return page.locator("#message:visible")


def offers(page):
    return page.locator("#saved").get_by_role("button", name="Resume")


def play_and_save(page, key, name, pile):
    """Makes a move, and waits for its save, which follows its frame."""
    before = page.evaluate("JSON.stringify(localStorage)")
    page.keyboard.press(key)
    expect_in(page, name, pile)
    while page.evaluate("JSON.stringify(localStorage)") == before:
        page.wait_for_timeout(20)


def resume(page):
    button(page, "Resume").click()
    wait_phase(page, "playing")


def test_a_reload_at_any_of_50_moments_comes_back_paused_at_the_last_move(new_page, site):
    rng = random.Random(1)
    page = new_page(viewport={"width": 480, "height": 360}, reduced_motion="reduce")
    page.add_init_script(path=WIRETAP)
    page.goto(link(site, mode="computer", level="hard", game="50hands", seed=1, position=ROTATES))
    wait_phase(page, "playing")
    moments, box = [], None
    for _ in range(50):
        before = page.evaluate(PLAY_THEN_CUT, [rng.randint(1, 30), bool(box)])
        shown, box = piles(page), before["box"]
        result = page.locator("#box .result").last.inner_text()
        moments.append("box" if box else "rotation" if before["notice"] else "play")

        page.reload()
        wait_phase(page, "paused")
        expect(button(page, "Resume")).to_be_visible()
        after = page.evaluate("wiretap.frame")
        assert piles(page) == shown
        assert [after[key] for key in ("deal", "piles")] == [before["deal"], before["piles"]]
        assert after["seats"] == before["seats"]
        if box:
            button(page, "Resume").click()
            wait_phase(page, "hand-over")
            assert page.locator("#box .result").last.inner_text() == result
    assert set(moments) == {"box", "rotation", "play"}
    expect(message(page)).to_have_count(0)


def test_a_links_game_and_the_start_screens_both_outlive_a_closed_tab(new_page, site):
    page = new_page()
    page.goto(site)
    page.get_by_label("Computer level").select_option("easy")
    button(page, "2 Players").click()
    wait_phase(page, "playing")
    page.keyboard.press("e")
    expect(page.locator("[data-in='0W']")).to_be_attached()
    own = piles(page)
    button(page, "Pause").click()
    wait_phase(page, "paused")

    start(page, site, mode="two", position=SHORT)
    play_and_save(page, "q", "AH0", "F1")
    address, context = page.url, page.context
    page.close()
    page = context.new_page()
    page.goto(f"{address}&utm_source=mail")
    wait_phase(page, "paused")
    expect_in(page, "AH0", "F1")

    give_up(page, "Quit")
    wait_phase(page, "menu")
    expect(page.get_by_label("Computer level")).to_have_value("easy")
    offers(page).click()
    wait_phase(page, "playing")
    assert piles(page) == own
    page.reload()
    wait_phase(page, "paused")
    assert piles(page) == own


def test_a_links_match_comes_back_after_leaving_its_score_box(new_page, site):
    page = start(new_page(), site, mode="two", position=SHORT)
    for name in ("AH0", "2H0", "3H0"):
        play_and_save(page, "q", name, "F1")
    button(page, "Start screen").click()
    wait_phase(page, "menu")
    page.reload()
    wait_phase(page, "paused")
    expect_in(page, "3H0", "F1")


def test_of_two_tabs_with_one_match_the_one_that_moved_last_has_it(new_page, site):
    first = start(new_page(), site, mode="two", game="hand", position=SHORT)
    second = first.context.new_page()
    second.goto(first.url)
    resume(second)
    play_and_save(second, "q", "AH0", "F1")
    wait_phase(first, "paused")
    expect_in(first, "AH0", "F1")
    expect(message(first)).to_contain_text("gone on in another tab")
    assert len(saved_matches(first)) == 1

    resume(first)
    play_and_save(first, "q", "2H0", "F1")
    wait_phase(second, "paused")
    expect_in(second, "2H0", "F1")
    first.keyboard.press("q")
    wait_phase(first, "match-over")
    wait_phase(second, "menu")
    expect(message(second)).to_contain_text("ended in another tab")
    assert saved_matches(second) == []


def test_two_tabs_keep_their_own_matches_and_share_their_settings(new_page, site):
    first = new_page()
    tabs = [first, first.context.new_page()]
    for page in tabs:
        page.goto(site)
        wait_phase(page, "menu")
    tabs[0].get_by_role("combobox", name="Game").select_option("100")
    expect(tabs[1].get_by_role("combobox", name="Game")).to_have_value("100")
    deals = []
    for page in tabs:
        expect(offers(page)).to_have_count(len(deals))
        button(page, "2 Players").click()
        wait_phase(page, "playing")
        deals.append(piles(page))
    first.reload()
    wait_phase(first, "paused")
    assert piles(first) == deals[0] != deals[1]
    wait_phase(tabs[1], "playing")


def test_the_stored_samples_still_open(new_page, site):
    page = new_page()
    settings = (SAMPLES / "stored-settings-1.json").read_text(encoding="utf-8")
    store(page, site, {SAVED_KEY: json.dumps(SAVED), "nertz:settings": settings})
    page.goto(site)
    wait_phase(page, "paused")
    assert piles(page) == on_show(json.loads((SAMPLES / "save-1.piles.json").read_text()))
    expect(page.locator("body")).to_contain_class("four-colours")
    expect(page.locator("#level1")).to_have_value("hard")
    expect(page.locator("#game option:checked")).to_have_text("5 hands")
    expect(page.locator("#rules-count")).to_have_text("(2)")
    expect(page.locator("#rivals")).to_have_value("2")
    expect(page.locator("#level2")).to_have_value("easy")
    expect(message(page)).to_have_count(0)


def test_a_saved_match_waits_for_a_player_who_is_reading_the_help(new_page, site):
    page = new_page()
    store(page, site, {SAVED_KEY: json.dumps(SAVED)})
    release = hold_engine(page)
    page.goto(site)
    button(page, "How to play").click()
    release()
    wait_phase(page, "menu")
    expect(page.locator("#help")).to_be_visible()
    button(page, "Close").click()
    expect(offers(page)).to_have_count(1)


def test_no_match_is_dropped_however_many_there_are(new_page, site):
    page = new_page()
    saves = {f"nertz:match:{n}": json.dumps(SAVED | {"game": f"{n}"}) for n in range(60)}
    saves = {
        key: text.replace('"address": ""', '"address": "seed=1"') for key, text in saves.items()
    }
    store(page, site, saves)
    start(page, site, mode="two")
    assert saves.items() < stored(page).items()


def test_discarding_a_match_does_not_leave_the_focus_on_the_next_ones_button(new_page, site):
    page = new_page()
    left = SAVED | {"address": "seed=1"}
    store(page, site, {f"nertz:match:{n}": json.dumps(left | {"game": f"{n}"}) for n in range(2)})
    page.goto(site)
    wait_phase(page, "menu")
    page.locator("#saved .round").first.click()
    button(page, "Discard it").click()
    expect(page.locator("#saved .saved")).to_have_count(1)
    expect(page.locator("#play-computer")).to_be_focused()


def test_damaged_and_newer_data_is_set_aside_with_a_message(new_page, site):
    page = new_page()
    values = {
        "nertz:settings": '{"version": 1, "extraSeats": null}',
        "nertz:match:1": '{"version": 1, "ga',
        "nertz:saved-match:2": "null",
        "nertz:match:3": json.dumps(SAVED | {"game": "3", "version": 99}),
        SAVED_KEY: json.dumps(SAVED | {"text": SAVED["text"][:-9]}),
    }
    store(page, site, values)
    page.goto(site)
    wait_phase(page, "menu")
    for words in (
        "Your list of settings cannot be read: some of it was changed or cut off. It has been set",
        "A saved game cannot be read: its end is cut off.",
        "A saved game cannot be read: it is from a newer version of Nertz.",
        "A saved game cannot be read: it is of another kind.",
    ):
        expect(message(page)).to_contain_text(words)
    expect(offers(page)).to_have_count(0)
    button(page, "2 Players").click()
    wait_phase(page, "playing")
    assert set_aside(page) == sorted(values.values())

    manual = (SAMPLES.parent.parent / "docs/storage.md").read_text(encoding="utf-8")
    page.evaluate(re.search(r"```js(.*?)```", manual, re.DOTALL)[1])
    assert values.items() < stored(page).items()


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_without_storage_the_game_plays_and_says_that_it_cannot_save(new_page, site, trouble):
    page = new_page()
    newer = json.dumps({"version": 3, "later": "x" * 1000})
    store(page, site, {"nertz:preferences": newer})
    if trouble == "full":
        page.evaluate(FILL_STORAGE)
    else:
        page.add_init_script(
            "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"
        )
    page.goto(link(site, mode="two", position=SHORT))
    expect(message(page)).to_contain_text("the game cannot save")
    wait_phase(page, "playing")
    page.keyboard.press("q")
    expect_in(page, "AH0", "F1")
    # With no room for a copy, the newer settings must not be overwritten.
    kept = page.context.storage_state()["origins"][0]["localStorage"]
    assert {"name": "nertz:preferences", "value": newer} in kept


def test_a_match_that_another_tab_quits_is_kept_by_the_tab_that_played_it(new_page, site):
    first = start(new_page(), site, mode="two", position=SHORT)
    play_and_save(first, "q", "AH0", "F1")
    button(first, "Pause").click()
    second = first.context.new_page()
    second.goto(first.url)
    give_up(second, "Quit")
    expect(message(first)).to_contain_text("Another tab gave this match up. It is kept")
    expect(offers(second)).to_have_count(1)
    first.reload()
    wait_phase(first, "paused")
    expect_in(first, "AH0", "F1")
