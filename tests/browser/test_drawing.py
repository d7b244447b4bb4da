"""What the table draws, and how the engine's replies get there."""

import random
import re

import pytest
from playwright.sync_api import expect

from nertz import Hand
from tests.browser.stage import enter, scene_of
from tests.browser.table import (
    PHONE,
    at_rest,
    card,
    centre,
    choose_settings,
    expect_in,
    lift,
    place,
    position,
    start,
    wait_phase,
)
from tests.helpers import greedy_record, seat

CARDS = position(seat("KD AD AS", "5S|9C|9D|QD", stock="7D 6D 5D 4D 8C 2C"), seat())

ROUTES = {
    "the channel is refused": "BroadcastChannel = class { constructor() { throw Error() } }",
    "the channel drops texts": """
        const { addEventListener: listen } = BroadcastChannel.prototype;
        let heard = 0;
        BroadcastChannel.prototype.addEventListener = function (type, listener) {
          listen.call(this, type, (event) => ++heard % 3 && listener(event));
        };""",
    "the Worker's texts are held": """
        const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
        Object.defineProperty(Worker.prototype, "onmessage", { set(listener) {
          set.call(this, (event) => typeof event.data === "string" || listener(event));
        }});""",
}


@pytest.mark.parametrize("trouble", ROUTES)
def test_each_reply_counts_once_whichever_route_fails(new_page, site, trouble):
    page = new_page()
    page.add_init_script(ROUTES[trouble])
    start(page, site, mode="two", position=CARDS)
    for key, name, pile in [("q", "AS0", "F1"), ("q", "AD0", "F2"), ("e", "4D0", "0W")]:
        page.keyboard.press(key)
        expect_in(page, name, pile)
    for words in ("ace of spades up", "ace of diamonds up", "4 of diamonds."):
        expect(page.get_by_role("log")).to_contain_text(words)
        assert page.get_by_role("log").text_content().count(words) == 1


def test_a_waste_shows_that_there_is_more_beneath_and_leaves_no_card_lying_about(new_page, site):
    cards = position(seat(stock="5D AH AD AC AS 8C"), seat("KD AC"))
    page = start(new_page(), site, mode="two", position=cards)
    covered, more = (
        page.locator("#table .card:not([data-card])"),
        place(page, "0W").locator(".more"),
    )
    page.keyboard.press("e")
    expect_in(page, "AC0", "0W")
    lift(page, "AC0", "F1")
    expect(page.locator("[data-held]")).to_have_count(1)
    expect(more).to_be_visible()
    assert page.locator('[data-in="0W"]').count() == 1
    page.keyboard.press("e")
    expect_in(page, "5D0", "0W")
    expect(page.locator("[data-held]")).to_have_count(0)
    page.mouse.up()
    expect(covered).to_have_count(0)
    page.keyboard.press("e")
    expect(page.locator('[data-in="0W"]')).to_have_count(0)
    expect(covered).to_have_count(0)
    expect(more).to_be_hidden()


@pytest.mark.parametrize(("four_colours", "ink"), [(False, "c4202f"), (True, "b85600")])
def test_a_suits_colour_reaches_its_pictures(new_page, site, four_colours, ink):
    page = new_page()
    choose_settings(page, fourColours=four_colours)
    start(page, site, mode="two", position=CARDS)
    for name in ("9D0", "QD0"):
        for part in card(page, name).locator(".face, .index").all():
            expect(part).to_have_css("background-image", re.compile(ink))


def test_a_pause_covers_the_table_but_not_a_replay(new_page, site):
    page = start(new_page(), site, mode="two", position=CARDS)
    page.evaluate("(link) => { location.hash = `replay=${link}` }", greedy_record(1).to_link())
    wait_phase(page, "paused")
    expect(page.locator("#table [data-card] .index").first).to_be_hidden()
    expect(page.locator("#replay-table [data-card] .index").first).to_be_visible()


DRAW_TWICE = """async (scenes) => {
  const look = async () => {
    await new Promise((done) => setTimeout(done));
    return [...table.root.querySelectorAll("[data-card], [data-pile], .count")].map((e) => [
      Object.entries(e.dataset).sort(), e.style.cssText.split(/; ?/).sort(), e.ariaLabel,
      e.textContent, e.checkVisibility(),
    ].join()).sort();
  };
  for (const scene of scenes) {
    table.draw(scene);
    const changed = await look();
    table.clear();
    table.draw(scene);
    const afresh = await look();
    if (`${changed}` !== `${afresh}`) return changed.filter((one) => !afresh.includes(one));
  }
  return "the same";
}"""


def test_drawing_only_what_has_changed_gives_the_same_table_as_drawing_afresh(new_page, stage):
    hand, rng, scenes = Hand.deal(seed=1, seats=4), random.Random(1), []
    while len(scenes) < 60:
        player = rng.randrange(4)
        moves = hand.view(player).legal_moves()
        hand.play(player, rng.choice([move for move in moves if move.goes_up] or moves))
        scene = scene_of(hand.to_dict(), phase=rng.choice(["playing"] * 9 + ["paused"]))
        own = [c for name, pile in scene["piles"].items() if name[0] == "0" for c in pile["cards"]]
        ready, hint, picked = rng.choices(own, k=3)
        marks = {"ready": [ready], "hints": [rng.choice([hint, "0S"])], "picked": [[picked]]}
        scenes.append(scene | marks | {"callers": rng.choice([[], [0]])})
    assert scenes[-1]["piles"]["F2"]["size"]
    assert (
        enter(new_page(**PHONE, reduced_motion="reduce"), stage).evaluate(DRAW_TWICE, scenes)
        == "the same"
    )


def test_at_a_crowded_table_a_drop_that_changes_nothing_goes_home(new_page, site):
    cards = position(CARDS["seats"][0], *[seat()] * 3)
    page = start(new_page(), site, mode="computer", pace="step", position=cards)
    lift(page, "5S0", "04")
    page.mouse.move(5, 5)
    page.mouse.up()
    expect(page.locator("[data-held]")).to_have_count(0)
    at_rest(page)
    assert centre(card(page, "5S0")) == pytest.approx(centre(place(page, "01")), abs=1)


def test_a_button_shows_that_it_is_busy_until_its_screen_has_come(new_page, site):
    page, held = new_page(), []
    page.goto(site)
    wait_phase(page, "menu")
    page.route("**/assets/statistics-*.js", lambda route, _: held.append(route), times=1)
    opener = page.locator("#open-statistics")
    opener.click()
    expect(opener).to_have_css("cursor", "progress")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator("#statistics")).to_be_visible()
    expect(opener).to_have_css("cursor", "pointer")
