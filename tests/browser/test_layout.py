"""Every screen holds the fullest table."""

from itertools import combinations, pairwise

import pytest

from tests.browser.crowded import crowded
from tests.browser.table import PHONE, centre, choose_settings, piles, place, start

SIZES = [(320, 568), (390, 844), (768, 1024), (720, 1280), (1440, 2560)]
SIZES += [(height, width) for width, height in SIZES]

MEASURE = """() => {
  const box = (element) => element.getBoundingClientRect().toJSON();
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    places: Object.fromEntries(all("[data-pile]").map((e) => [e.dataset.pile, box(e)])),
    cards: Object.fromEntries(all("[data-card]").map((e) => [e.dataset.card, box(e)])),
    suits: Object.fromEntries(
      all("[data-card]").map((e) => [e.dataset.card, box(e.querySelector(".index i"))])),
    others: all(".plate, #pause").map(box),
    spills: all(".plate, .who").filter((e) => e.scrollWidth > e.clientWidth + 1).length,
    scrolls: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
  };
}"""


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
    ("mode", "seats", "work_piles"),
    [
        ("computer", 2, 4),
        ("two", 2, 4),
        ("two", 2, 6),
        ("computer", 3, 5),
        ("computer", 4, 4),
        ("two", 4, 4),
    ],
)
def test_the_fullest_table_fits_and_every_index_shows(new_page, site, mode, seats, work_piles):
    page = new_page(reduced_motion="reduce")
    start(page, site, mode=mode, pace="step", position=crowded(seats, work_piles))
    fanned = range(seats if seats == 2 else 1 + (mode == "two"))
    for size in SIZES:
        resize(page, *size)
        seen, shown = page.evaluate(MEASURE), piles(page)
        assert seen["scrolls"] == list(size)
        assert not seen["spills"], size
        grounds = [
            around([box, *(seen["cards"][card] for card in shown.get(pile, []))])
            for pile, box in seen["places"].items()
        ] + seen["others"]
        whole = around(grounds)
        assert (
            min(whole["left"], whole["top"], size[0] - whole["right"], size[1] - whole["bottom"])
            >= 0
        )
        assert not [pair for pair in combinations(grounds, 2) if overlap(*pair)], size
        assert seen["places"]["0N"]["width"] >= (38 if (seats, work_piles) == (2, 4) else 24), size
        for pile in (f"{seat}{number}" for seat in fanned for number in "12"):
            for under, over in pairwise(shown[pile]):
                assert not overlap(seen["suits"][under], seen["cards"][over]), (size, under)
                assert seen["suits"][under]["height"] >= 7, (size, under)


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
    across = {pile: centre(place(page, pile))[0] for pile in ("0S", "0N", "01", "04")}
    assert across["0S"] < across["0N"]
    assert across["01"] < across["04"]
