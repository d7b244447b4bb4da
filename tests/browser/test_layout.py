"""Every screen holds the fullest table."""

from itertools import combinations, pairwise

import pytest

from tests.browser.crowded import crowded
from tests.browser.stage import enter, scene_of, show
from tests.browser.table import PHONE, centre, choose_settings, piles, place, start

SIZES = [(320, 568), (390, 844), (768, 1024), (720, 1280), (1440, 2560)]
SIZES += [*((height, width) for width, height in SIZES), (1440, 900)]

MEASURE = """() => {
  const box = (element) => element.getBoundingClientRect().toJSON();
  const all = (parts) => [...document.querySelectorAll(parts)].filter((e) => box(e).width > 1);
  const spills = (e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 12;
  return {
    places: Object.fromEntries(all("[data-pile]").map((e) => [e.dataset.pile, box(e)])),
    cards: Object.fromEntries(all("[data-card]").map((e) => [e.dataset.card, box(e)])),
    suits: Object.fromEntries(
      all("[data-card]").map((e) => [e.dataset.card, box(e.querySelector(".index i"))])),
    others: all(".plate, .heading, #pause").map(box),
    overlays: all("#skip, .told").map(box),
    scores: all(".plate .score b").map((e) => parseFloat(getComputedStyle(e).fontSize)),
    spills: all(".plate, .who, .heading, .told, #skip").filter(spills).map((e) => e.textContent),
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


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return min(across, down) > 1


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
        assert len(seen["overlays"]) == len(own) + bool(own)
        assert not [a for a in seen["overlays"] for b in grounds if overlap(a, b)], size
        grounds += seen["others"]
        whole = around(grounds)
        assert (
            min(whole["left"], whole["top"], size[0] - whole["right"], size[1] - whole["bottom"])
            >= 0
        )
        assert not [pair for pair in combinations(grounds, 2) if overlap(*pair)], size
        for seat in own:
            least = 38 if (seats, work_piles) == (2, 4) else 24
            assert seen["places"][f"{seat}N"]["width"] >= least, size
        for pile in (
            f"{seat}{number}" for seat in (range(2) if seats == 2 else own) for number in "12"
        ):
            for under, over in pairwise(shown[pile]):
                assert not overlap(seen["suits"][under], seen["cards"][over]), (size, under)
                assert seen["suits"][under]["height"] >= 7, (size, under)
        for number in range(1, 4 * seats + 1):
            assert seen["suits"][shown[f"F{number}"][-1]]["height"] >= 10, size


def test_a_phone_gives_its_room_to_ones_own_piles_and_the_middle(page):
    for seats in range(2, 9):
        for own in ([0], [0, 1]):
            places = measure(page, (390, 844), seats, own)["places"]
            assert places["0N"]["width"] >= 60, (seats, own)
            assert places["F1"]["width"] >= (52 if seats <= 4 else 36), (seats, own)
            stock, waste = places["0S"], places["0W"]
            assert min(stock["left"], waste["left"]) > 390 / 2 - 5
            assert stock["bottom"] > 844 - 60
            assert waste["bottom"] > 844 * 0.75
            if seats - len(own) > 2:
                assert [pile for pile in places if pile[0] == "2"] == ["2N"]
            assert page.locator("[data-pile]").count() == 11 * seats


def test_on_the_smallest_phone_two_people_can_read_their_rivals_cards(page):
    for seats in range(3, 9):
        places = measure(page, (320, 568), seats, [0, 1])["places"]
        assert min(places[f"{seat}N"]["width"] for seat in range(2, seats)) >= 25, seats
        assert min(places["0N"]["width"], places["F1"]["width"]) >= 32, seats


def test_ones_own_cards_are_the_largest_on_a_desktop(page):
    for seats in (2, 4, 8):
        places = measure(page, (1440, 900), seats, [1])["places"]
        assert places["1N"]["width"] >= max(100, 1.3 * places["0N"]["width"])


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


def test_beside_a_table_screen_a_phone_shows_only_its_owners_cards_and_the_middle(page):
    for seats in (2, 4, 8):
        seen = measure(page, (390, 844), seats, [1], handOnly=True)
        assert {pile[0] for pile in seen["places"]} == {"1", "F"}
        assert len(seen["scores"]) == 1
        assert seen["places"]["1N"]["width"] >= 85
        assert seen["places"]["F1"]["width"] >= 36


def test_purple_faces_the_other_way_on_a_phone_and_sits_alongside_on_a_wide_screen(new_page, site):
    page = start(new_page(**PHONE), site, mode="two", seed=1)
    upside_down = """[...document.querySelectorAll("[data-card]")]
        .filter((card) => new DOMMatrix(card.style.transform).a < 0).map((c) => c.dataset.in[0])"""
    orange, middle, purple = (centre(place(page, pile))[1] for pile in ("01", "F1", "11"))
    assert purple < middle < orange
    assert page.evaluate(upside_down) == ["1"] * 5
    assert page.locator(".plate").nth(1).evaluate("(e) => getComputedStyle(e).rotate") == "180deg"
    resize(page, 844, 390)
    orange, middle, purple = (centre(place(page, pile))[0] for pile in ("04", "F1", "11"))
    assert orange < middle < purple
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
    assert across["0S"] <= across["01"] < across["04"]
