"""What the browser makes of the layout. Its geometry is tested in tests/js/layout.test.js."""

from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import crowded
from tests.browser.room import join, start_hand
from tests.browser.small_text import small_text
from tests.browser.stage import enter, scene_of, show
from tests.browser.table import (
    PHONE,
    button,
    centre,
    choose_settings,
    piles,
    place,
    start,
    wait_phase,
)

SIZES = [(320, 568), (390, 844), (768, 1024), (720, 1280), (1440, 2560)]
SIZES += [*((height, width) for width, height in SIZES), (1440, 900)]

MEASURE = """() => {
  const box = (element) => element.getBoundingClientRect().toJSON();
  const all = (parts) => [...document.querySelectorAll(parts)].filter((e) => box(e).width > 1);
  const spills = (e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 12;
  const index = (card) => box(card.querySelector(".index"));
  return {
    places: Object.fromEntries(all("[data-pile]").map((e) => [e.dataset.pile, box(e)])),
    cards: Object.fromEntries(all("[data-card]").map((e) => [e.dataset.card, box(e)])),
    indexes: Object.fromEntries(all("[data-card]").map((e) => [e.dataset.card, index(e)])),
    others: all(".plate, .heading, #pause").map(box),
    overlays: all("#skip").map(box),
    scores: all(".plate .score b").map((e) => parseFloat(getComputedStyle(e).fontSize)),
    spills: all(".plate, .heading, .told, #skip").filter(spills).map((e) => e.textContent),
    scrolls: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
  };
}"""
OFFER_SKIP = """(offered) => {
  document.querySelector("#skip").hidden = !offered;
  document.querySelector("#table").toggleAttribute("data-skip", offered);
}"""
REASON = "Spaces are kept for the nertz pile. Drag the card to use one."


@pytest.fixture
def page(new_page, stage):
    page = enter(new_page(reduced_motion="reduce"), stage)
    page.evaluate("document.body.style.opacity = 0")  # only measures are read, and painting is slow
    return page


def measure(page, size, seats, own=(0,), **more):
    show(page, scene_of(crowded(seats), own, **more), size)
    return page.evaluate(MEASURE)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def around(boxes):
    ends = {"left": min, "top": min, "right": max, "bottom": max}
    return {side: end(box[side] for box in boxes) for side, end in ends.items()}


def overlap(a, b, allowed=1):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return min(across, down) > allowed


@pytest.mark.parametrize(
    ("seats", "own", "work_piles"),
    [
        (2, [0], 4),
        (2, [0, 1], 4),
        (2, [0, 1], 6),
        (2, [], 4),
        (3, [0], 5),
        (4, [3], 4),
        (4, [0, 1], 4),
        (5, [], 4),
        (6, [0], 4),
        (7, [0], 6),
        (8, [0], 4),
        (8, [2, 3], 4),
        (8, [], 4),
    ],
)
def test_the_fullest_table_fits_and_every_index_shows(page, seats, own, work_piles):
    scene = scene_of(crowded(seats, work_piles), own)
    scene["seats"][1] |= {"name": "W" * 16, "total": -128}
    page.evaluate(OFFER_SKIP, bool(own))
    for size in SIZES:
        show(page, scene, size)
        page.evaluate("([own, text]) => own.forEach((n) => table.tell(n, text))", [own, REASON])
        seen, shown = page.evaluate(MEASURE), piles(page)
        assert seen["scrolls"] == list(size)
        assert not seen["spills"], size
        assert len(seen["scores"]) == seats
        grounds = [
            around([box, *(seen["cards"][card] for card in shown.get(pile, []))])
            for pile, box in seen["places"].items()
        ]
        assert len(seen["overlays"]) == bool(own)
        assert not [a for a in seen["overlays"] for b in grounds if overlap(a, b)], size
        grounds += seen["others"]
        whole = around(grounds)
        assert (
            min(whole["left"], whole["top"], size[0] - whole["right"], size[1] - whole["bottom"])
            >= 0
        )
        assert not [pair for pair in combinations(grounds, 2) if overlap(*pair)], size
        assert small_text(page, 12) == [], size
        for pile in (f"{seat}{number}" for seat in own for number in "12"):
            for under, over in pairwise(shown[pile]):
                # Two people with rivals on the smallest phone lose the foot of these ranks.
                lost = 4 if len(own) == 2 and seats > 2 and min(size) == 320 else 1.5
                assert not overlap(seen["indexes"][under], seen["cards"][over], lost), (size, under)
                assert seen["indexes"][under]["height"] >= 10, (size, under)


@pytest.mark.parametrize(("seats", "own"), [(2, [0]), (2, [0, 1]), (4, [1]), (8, [0]), (8, [])])
def test_large_cards_have_a_huge_rank_one_suit_and_no_small_text(page, seats, own):
    scene = scene_of(crowded(seats), own, partnerPiles=[f"{seat}S" for seat in own])
    scene["seats"][1] |= {"stuck": True, "advice": REASON}
    page.evaluate("settings.largeCards = true")
    for size in [(320, 568), (568, 320), (1440, 900), (390, 844)]:
        show(page, scene, size)
        assert small_text(page, 16, "#table") == [], size
    for name in ("TS0", "AH1"):
        face = page.locator(f'[data-card="{name}"] .face')
        expect(face).to_have_css("background-image", "none")
        rank = face.locator(".index").evaluate("(e) => parseFloat(getComputedStyle(e).fontSize)")
        assert rank >= 0.65 * face.bounding_box()["width"]


def test_the_check_for_small_text_finds_it_however_it_was_made_small(page):
    show(page, scene_of(crowded(2)), (390, 844))
    page.evaluate("document.querySelector('.heading').style.scale = 0.9")
    page.evaluate("document.querySelector('.count').style.fontSize = '11px'")
    assert small_text(page, 12) == ["Hand 2 · first to 50 points: 11.7 px", "4: 11 px"]


def test_a_table_screen_can_be_read_across_a_room(page):
    for seats in range(2, 9):
        seen = measure(page, (1920, 1080), seats, [])
        assert seen["places"]["F1"]["width"] >= 105, seats
        assert min(seen["places"][f"{seat}N"]["width"] for seat in range(seats)) >= 80, seats
        assert min(seen["scores"]) >= 48, seats
        assert not page.locator("button[data-pile]").count()


def test_a_table_screen_shows_a_pairs_whole_name(page):
    for seats in (2, 4, 8):
        scene = scene_of(crowded(seats), [])
        scene["seats"][0] |= {"name": "Margarethe & Christopher", "partner": "person"}
        scene["seats"][0] |= {"player": "person"}
        show(page, scene, (1920, 1080))
        name = page.locator(".plate bdi").first
        assert name.evaluate("(e) => e.scrollWidth <= e.clientWidth"), seats
        assert name.evaluate("(e) => parseFloat(getComputedStyle(e).fontSize)") >= 18, seats


def test_nothing_moves_in_mid_hand_unless_the_player_asks(page):
    scene = scene_of(crowded(4), [1], deal="first", mayHideRivals=False, handOnly=False)

    def places(**changes):
        scene.update(changes)
        show(page, scene, (390, 844))
        return page.evaluate(MEASURE)["places"]

    before = places()
    page.evaluate("table.addEventListener('layout', () => (window.wasLaidOut = true))")
    scene["seats"][2] |= {"name": "A computer stands in", "player": "easy"}
    assert places(silent=[2]) == before
    expect(page.locator(".plate").nth(2).get_by_role("img", name="No signal")).to_be_visible()
    # A television joins, and this player once chose to hide the rivals beside one.
    assert places(mayHideRivals=True, handOnly=True) == before
    assert not page.evaluate("window.wasLaidOut")

    hidden = places(deal="second")
    assert {pile[0] for pile in hidden} == {"1", "F"}
    assert hidden["F1"]["width"] > before["F1"]["width"]
    assert places(handOnly=False) == before
    assert places(handOnly=True) == hidden
    assert places(mayHideRivals=False, handOnly=False) == hidden


def test_the_lesson_has_the_piles_where_the_game_has_them(new_page, site):
    page = new_page(**PHONE)
    page.goto(site)
    page.locator("#play-computer").click()
    wait_phase(page, "playing")
    expect(page.locator("#coach")).to_be_visible()

    def spots():
        corners = [place(page, pile).bounding_box() for pile in ("0N", "0W", "0S")]
        work = [centre(place(page, f"0{pile}"))[0] for pile in "1234"]
        corners.append(page.locator("#pause").bounding_box() | {"y": 0})
        return [*work, *(measure for box in corners for measure in box.values())]

    taught = spots()
    start(page, site, mode="computer", rivals="easy,easy,easy", seed=1)
    assert spots() == pytest.approx(taught, abs=0.5)


def test_the_pause_button_is_as_large_under_the_lessons_words_on_the_smallest_phone(page):
    sizes = []
    for is_hidden in (True, False):
        page.locator("#coach").evaluate("(coach, hidden) => (coach.hidden = hidden)", is_hidden)
        show(page, scene_of(crowded(2), deal=str(is_hidden)), (320, 568))
        sizes.append(page.locator("#pause").bounding_box()["width"])
    assert sizes == [36, 36]


def test_a_player_beside_a_table_screen_hides_the_rivals_without_pausing(new_page, room_site):
    screen, phone = new_page(), new_page(**PHONE)
    screen.goto(room_site())
    button(screen, "Play with friends").click()
    screen.locator("#friends-screen").check()
    button(screen, "Open a room").click()
    join(phone, screen.locator("[data-invite]").get_attribute("data-invite"), "Bo")
    button(screen, "Add a computer").click()
    start_hand(screen, phone)
    rival = phone.locator(".plate[data-form=rival]")
    expect(rival).to_be_visible()
    expect(button(screen, "Hide the other seats")).to_be_hidden()
    button(phone, "Hide the other seats").click()
    expect(rival).to_be_hidden()
    button(phone, "Pause").click()
    button(phone, "Options").click()
    phone.get_by_label("Show rivals here").check()
    expect(rival).to_be_visible()


def test_purple_faces_the_other_way_on_a_phone_and_sits_alongside_on_a_wide_screen(new_page, site):
    page = start(new_page(**PHONE), site, mode="two", seed=1)
    upside_down = """[...document.querySelectorAll("[data-card]")]
        .filter((card) => new DOMMatrix(card.style.transform).a < 0).map((c) => c.dataset.in[0])"""
    orange, middle, purple = (centre(place(page, pile))[1] for pile in ("01", "F1", "11"))
    assert purple < middle < orange
    assert page.evaluate(upside_down) == ["1"] * 5
    assert page.locator(".plate").nth(1).evaluate("(e) => getComputedStyle(e).rotate") == "180deg"
    resize(page, 844, 390)
    orange, purple = (centre(place(page, pile))[0] for pile in ("0S", "1N"))
    assert orange < 844 / 2 < purple
    assert page.evaluate(upside_down) == []


def test_the_table_keeps_clear_of_notches(new_page, site):
    page = new_page(**PHONE)
    insets = {"top": 59, "bottom": 34, "left": 20, "right": 20}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    seen = start(page, site, mode="two", position=crowded(2)).evaluate(MEASURE)
    whole = around([*seen["cards"].values(), *seen["places"].values(), *seen["others"]])
    assert whole["top"] >= 59
    assert whole["bottom"] <= 844 - 34
    assert 20 <= whole["left"] < whole["right"] <= 390 - 20


def test_the_left_handed_layout_swaps_the_stock_but_not_the_work_piles(new_page, site):
    page = new_page(**PHONE)
    choose_settings(page, leftHanded=True)
    start(page, site, mode="computer", seed=1)
    across = {pile: centre(place(page, pile))[0] for pile in ("0S", "0W", "01", "04")}
    assert across["0S"] <= across["0W"] < 390 / 2
    assert across["01"] < across["04"]
