"""How the table draws one scene after another."""

import pytest
from playwright.sync_api import expect

from tests.browser.stage import enter, scene_of, show
from tests.browser.table import PHONE, at_rest, card, centre, place, position
from tests.helpers import seat

ON_TOP = """(pile) => [...document.querySelectorAll(`[data-in="${pile}"]`)]
  .sort((a, b) => a.style.zIndex - b.style.zIndex).map((card) => card.dataset.card)"""


@pytest.fixture
def page(new_page, stage):
    return enter(new_page(**PHONE), stage)


def three_seats(*foundations, nertz="KD"):
    return scene_of(position(seat(nertz), seat(), seat(), foundations=foundations))


def test_no_card_stays_raised_over_those_that_lie_on_it(page):
    before = scene_of(position(seat(work="9S|8H|KC|QS"), seat()))
    after = scene_of(position(seat(work="9S 8H 7C 6D||KC|QS"), seat()))
    show(page, before)
    show(page, after)  # a leap, as in a replay: the eight moves, and the others appear on it
    assert page.evaluate(ON_TOP, "01") == ["9S0", "8H0", "7C0", "6D0"]
    at_rest(page)
    assert page.evaluate(ON_TOP, "01") == ["9S0", "8H0", "7C0", "6D0"]

    show(page, before)
    page.evaluate(
        """(scene) => {
          table.cards.hold("8H0", { ...table.spread.places["02"], y: 300 }, 0);
          table.cards.release("8H0");
          table.draw(scene);
        }""",
        after,
    )
    at_rest(page)
    assert page.evaluate(ON_TOP, "01") == ["9S0", "8H0", "7C0", "6D0"]


def test_foundations_are_grouped_by_suit_in_places_that_never_move(page):
    def places():
        return {f"F{n}": centre(place(page, f"F{n}")) for n in range(1, 13)}

    show(page, three_seats())
    spots, opened, settled = set(places().values()), [], {}
    assert len(spots) == 12
    for ace in ("AD0", "AS1", "AD2", "AH1", "AD1", "AS0"):
        opened.append(ace)
        show(page, three_seats(*opened))
        pile = f"F{len(opened)}"
        settled[pile] = centre(card(page, ace))
        expect(card(page, ace)).to_have_attribute("data-in", pile)
        now = places()
        assert set(now.values()) == spots
        for name, spot in settled.items():
            assert now[name] == pytest.approx(spot, abs=1)

    def bounds(*piles):
        return [(min(axis), max(axis)) for axis in zip(*map(now.get, piles), strict=True)]

    (left, right), (top, bottom) = bounds("F1", "F3", "F5")
    among_diamonds = [p for p, (x, y) in now.items() if left <= x <= right and top <= y <= bottom]
    assert among_diamonds == ["F1", "F3", "F5"]


def test_an_ace_in_flight_heads_for_the_place_that_it_will_have(page):
    scene = three_seats("AS1", nertz="KD AD")
    show(page, scene)
    show(page, scene | {"flights": [{"cards": ["AD0"], "to": "F2", "ms": 50}]})
    at_rest(page)
    landed = centre(card(page, "AD0"))
    expect(card(page, "AD0")).to_have_attribute("data-in", "0N")
    show(page, three_seats("AS1", "AD0"))
    assert centre(place(page, "F2")) == pytest.approx(landed, abs=1)


def test_a_finished_foundation_turns_over_and_steps_back(page):
    hearts = " ".join(f"{rank}H1" for rank in "A23456789TJQ")
    rival = seat(work="KS|QS|KC|9S")
    show(page, scene_of(position(seat(), rival, foundations=[hearts])))
    expect(card(page, "QH1").locator(".back")).to_be_hidden()
    show(page, scene_of(position(seat(), rival, foundations=[f"{hearts} KH1"])))
    at_rest(page)
    back = card(page, "KH1").locator(".back")
    expect(back).to_be_visible()
    assert back.bounding_box()["width"] < 0.85 * place(page, "F1").bounding_box()["width"]
    expect(card(page, "QH1").locator(".face")).to_be_hidden()


def test_a_seat_that_is_nearly_out_stands_out(page):
    show(page, scene_of(position(seat("2C 3C 4C 5C"), seat("2C 3C 4C 5C"), seat("2C 3C 4C"))))
    at_rest(page)
    calm, closing = (page.locator(f".ground.seat-{number}") for number in (1, 2))
    expect(calm).to_have_css("background-image", "none")
    expect(closing).not_to_have_css("background-image", "none")
    calm, closing = (page.locator(f".count.seat-{n}").bounding_box()["width"] for n in (1, 2))
    assert closing > 1.2 * calm


def test_a_line_of_words_faces_its_seat_takes_no_taps_and_goes(page):
    show(page, scene_of(position(seat(), seat(), seat(), seat()), own=(2, 3)))
    page.evaluate("[[0, 'Not mine'], [3, '<b>No</b>']].forEach((line) => table.tell(...line))")
    line = page.locator(".told:visible")
    expect(line).to_have_text("<b>No</b>")
    expect(line.locator("..")).to_have_css("rotate", "180deg")
    expect(line).to_have_css("pointer-events", "none")
    assert centre(line)[1] < centre(place(page, "31"))[1] < centre(place(page, "21"))[1]
    expect(line).to_have_count(0)


def test_advice_stands_while_it_is_true_and_leaves_the_points_in_view(page):
    scene = scene_of(position(seat(), seat()))
    scene["seats"][0] |= {"stuck": True, "advice": "No play until a card goes to the middle."}
    show(page, scene)
    line, score = page.locator(".told"), page.locator(".score b").first
    page.evaluate("table.tell(0, 'No')")
    expect(line).to_have_text("No")
    expect(line).to_have_text(scene["seats"][0]["advice"])
    assert line.bounding_box()["y"] + line.bounding_box()["height"] <= score.bounding_box()["y"] + 1
    scene["seats"][0]["advice"] = None
    show(page, scene)
    assert line.is_hidden()


def test_a_card_from_a_pile_that_is_out_of_sight_is_seen_only_on_its_way_up(page):
    rival = seat(work="AH|9C|9D|5C")
    scene = scene_of(position(seat(), rival, seat(), seat()))
    show(page, scene)
    expect(card(page, "AH1")).to_be_hidden()
    show(page, scene | {"flights": [{"cards": ["AH1"], "to": "F1", "ms": 50}]})
    expect(card(page, "AH1")).to_be_visible()
    expect(card(page, "AH1")).to_have_attribute("data-in", "11")
    show(page, scene)  # it has lost its race
    expect(card(page, "AH1")).to_be_hidden()


def test_empty_places_have_outlines_under_forced_colours(new_page, stage):
    page = enter(new_page(forced_colors="active"), stage)
    show(page, scene_of(position(seat(work="|KH|KC|9S"), seat())))
    for pile in ("01", "0W", "1W", "F1"):
        expect(place(page, pile)).to_have_css("border-top-style", "solid")
        expect(place(page, pile)).to_have_css("border-top-width", "1px")
