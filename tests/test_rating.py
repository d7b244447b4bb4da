"""The rating and the personal bests: their sums, and what the box is told of them."""

import json
from itertools import count
from statistics import median

import pytest

from benchmarks.rating import career, in_levels
from nertz.arena.entrants import Entrant
from nertz.learn.played import Played
from nertz.learn.progress import bests_of, progress
from nertz.learn.rating import rate, rating_of
from nertz.learn.scale import RUNG_TODAY, RUNGS, expected_lead
from tests.driver import DATE, Browser, Driver
from tests.words import words
from tools.environment import ROOT

HAND = Played("0" * 16, 0, DATE, "medium", True, 20, 10, 20, 120_400, True, None, None, "1" * 16)
STANDARD = "mode=computer&level=easy&game=500&seed=3"


def test_released_rungs_never_move():
    released = {"easy": 660, "medium": 1000, "hard": 1200, "expert": 1430, "expert-2": 1470}
    assert RUNGS.items() >= released.items()


def test_a_steady_players_rating_settles_within_half_a_level_in_twenty_hands():
    seeds = count()
    errors = [
        abs(in_levels(career(Entrant(level), seeds)["value"]) - place)
        for place, level in enumerate(("easy", "medium", "hard"))
        for _ in range(5)
    ]
    assert median(errors) < 0.35
    assert sum(error <= 0.5 for error in errors) >= 12


@pytest.mark.parametrize("rung", RUNGS)
def test_hards_leads_give_hards_rating_against_any_rung(rung):
    rating = rate([(rung, expected_lead(RUNGS["hard"] - RUNGS[rung]))] * 200)
    assert (rating["value"], rating["level"]) == (pytest.approx(1200, abs=15), "hard")


def test_more_hands_narrow_the_interval_and_five_bring_a_suggestion():
    ratings = [rate([("hard", 0)] * hands) for hands in (1, 4, 5, 20, 1000)]
    assert [rating["level"] for rating in ratings] == [None, None, "hard", "hard", "hard"]
    margins = [rating["margin"] for rating in ratings]
    assert margins == sorted(set(margins), reverse=True)


def test_a_rating_follows_a_player_who_gets_better():
    assert rate([("easy", 0)] * 5000 + [("hard", 0)] * 100)["level"] == "hard"


@pytest.mark.parametrize(("lead", "level"), [(-117, "easy"), (117, "expert")])
def test_the_widest_leads_that_a_file_can_hold_have_a_rating(lead, level):
    assert rate([(RUNG_TODAY[level], lead)] * 400)["level"] == level


def test_a_hand_that_is_not_rated_sets_no_best():
    great = HAND._replace(score=50, cards=50, ms=30_000, unrated="seen")
    assert (rating_of([HAND, great]), bests_of([HAND, great])) == (
        rating_of([HAND]),
        bests_of([HAND]),
    )
    assert progress([HAND], great) is None


@pytest.mark.parametrize(
    ("changes", "fallen"),
    [
        ({}, []),
        ({"ms": 120_000}, []),
        ({"score": 21}, ["score 21"]),
        ({"ms": 60_000, "cards": 10}, ["fastest Nertz 1:00"]),
        ({"ms": 96_000, "called": False}, ["12.5 cards a minute"]),
    ],
)
def test_a_best_is_named_when_it_falls(changes, fallen):
    assert words(progress([HAND], HAND._replace(**changes))["bests"]) == fallen


def test_a_hand_that_is_quit_can_lower_a_rating_but_not_raise_it_or_set_a_best():
    career = [HAND] * 10
    behind, ahead = (HAND._replace(score=score, quit=True) for score in (-10, 40))
    before = rating_of(career)["value"]
    assert rating_of([*career, behind]) == rating_of([*career, behind._replace(quit=False)])
    assert rating_of([*career, *[ahead] * 50])["value"] == pytest.approx(before, abs=3)
    assert bests_of([*career, ahead]) == bests_of(career)


def test_a_first_hand_breaks_no_record():
    first = progress([], HAND)
    assert (first["bests"], first["change"]) == ([], 0)


def test_statistics_from_the_first_release_feed_the_rating_and_the_bests():
    browser = Browser()
    browser.statistics = (ROOT / "tests/samples/statistics-1.txt").read_text()
    page = Driver(STANDARD, browser)
    before = page.ask("overview")
    assert before["bests"] == {"score": 2, "call_ms": 60_000, "cards_a_minute": 2}
    page.play_out()
    told = page.ask("of_hand")
    assert told["rating"]["hands"] == 4
    assert told["rating"]["value"] != before["rating"]["value"]
    assert (before["rating"]["hands_left"], told["rating"]["hands_left"]) == (2, 1)
    assert "cards a minute" in words(told["bests"])[-1]


def test_the_box_is_told_of_its_own_hand_over_a_reload_but_not_of_a_repeated_deal():
    page = Driver(STANDARD)
    page.play_out()
    told = page.ask("of_hand")
    assert told["rating"] == page.ask("overview")["rating"]
    page = page.reloaded()
    page.send("table.resume")
    assert page.ask("of_hand") == told
    page.wait(2000)
    page.send("table.next_hand")
    assert page.ask("of_hand") is None
    page.send("match.restart")
    page.wait(5123)
    page.play_out()
    assert words(page.ask("of_hand")["why"]) == "Not rated: you had seen these cards before."
    assert page.ask("overview")["rating"] == told["rating"]


@pytest.mark.parametrize("reloads", [False, True])
def test_a_hand_that_was_slowed_on_the_way_is_not_rated(reloads):
    page = Driver(STANDARD).count_down()
    page.wait(5000)
    for pace in ("0.5", "1"):
        page.choose(pace=pace)
    if reloads:
        page = page.reloaded()
        page.send("table.resume")
    page.play_out()
    seen = page.ask("overview")
    assert (seen["hands"], seen["rating"]) == (1, None)


def test_hands_against_the_earlier_expert_and_todays_share_a_row_but_not_a_rung():
    page = Driver("mode=computer&level=expert&seed=1")
    page.play_out()
    file = json.loads(page.ask("export"))
    (today,) = file["hands"]
    earlier = today | {"id": "0" * 16, "deal": "0" * 16, "seed": None, "level": "expert"}
    old = Driver()
    old.ask("bring_in", file=json.dumps(file | {"hands": [earlier]}))
    assert old.ask("overview")["rating"]["value"] < page.ask("overview")["rating"]["value"]
    old.ask("bring_in", file=json.dumps(file))
    (row,) = old.ask("overview")["levels"]
    assert (today["level"], words(row["name"]), row["hands"]) == ("expert-2", "Expert", 2)
