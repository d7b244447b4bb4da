"""Keep it close: the rule, and a match that is played by it."""

import json
import random
from statistics import fmean
from urllib.parse import urlsplit

import pytest

from benchmarks import close as benchmark
from nertz.referee.close import next_sizes, pile_changes
from nertz.referee.setup import Setup
from tests.driver import Driver, link


def sizes(tab):
    return tuple(len(piles.nertz) for piles in tab.race.start.seats)


def at_second_hand(**parameters):
    """Returns a tab, and the piles that the box after the first hand promised."""
    tab = Driver(link(mode="computer", seed=7, game="3hands", close="yes", **parameters))
    tab.play_out()
    changes = pile_changes(tab.session.sight())
    assert any(changes)
    promised = tuple(map(sum, zip(sizes(tab), changes, strict=True)))
    assert promised == next_sizes(sizes(tab), tab.race.hand.scores())
    tab.send("table.next_hand")
    return tab.count_down(), promised


@pytest.mark.parametrize(
    ("before", "scores", "after"),
    [
        ((13, 13), (15, -15), (17, 9)),
        ((13, 13), (4, 3), (14, 12)),
        ((9, 13), (6, 6), (9, 13)),
        ((19, 6), (30, -10), (20, 5)),
        ((13, 13, 13), (20, 18, -8), (16, 13, 8)),
        ((13, 13, 13), (12, 12, -12), (15, 15, 9)),
        ((13, 9, 5), (8, 4, 0), (15, 10, 5)),
    ],
)
def test_the_winners_piles_grow_and_those_below_the_mean_shrink(before, scores, after):
    assert next_sizes(before, scores) == after


def test_a_player_three_times_as_fast_wins_only_about_half_the_hands():
    def won(close):
        matches = [benchmark.play(benchmark.TWO, seed, close) for seed in range(40)]
        return fmean(benchmark.hands_won(matches, 0))

    assert won(close=True) <= 55 < 75 < won(close=False)


def test_throwing_every_other_hand_costs_more_than_it_brings():
    honest = [benchmark.play(benchmark.TWO, seed) for seed in range(12)]
    strategy = benchmark.STRATEGIES["in every other hand"]
    assert fmean(benchmark.gains(honest, benchmark.TWO, 0, strategy)) < 0


def test_a_better_score_never_earns_a_smaller_pile():
    rng = random.Random(1)
    for _ in range(2000):
        seats = rng.randint(2, 8)
        before, scores = rng.choices(range(5, 21), k=seats), rng.choices(range(-40, 60), k=seats)
        after = next_sizes(before, scores)
        assert all(5 <= size <= 20 for size in after)
        assert next_sizes(before, [scores[0] + 1, *scores[1:]])[0] >= after[0]
        assert next_sizes(before[::-1], scores[::-1]) == after[::-1]


@pytest.mark.parametrize(
    "table", [{}, {"nertz_cards": "9,13"}, {"partner": "person"}, {"rivals": "easy,hard"}]
)
def test_the_next_hand_has_the_piles_that_the_box_promised_even_after_a_reload(table):
    tab, promised = at_second_hand(**table)
    assert sizes(tab) == promised
    tab.wait(5000)
    again = tab.reloaded()
    assert sizes(again) == promised
    assert again.race.hand.to_dict() == tab.race.hand.to_dict()


def test_a_later_hand_is_shared_and_kept_with_its_own_piles_and_no_hand_is_rated():
    tab, promised = at_second_hand()
    tab.play_out()
    friend = Driver(urlsplit(tab.shares(just_scored=True)["deal"]).query)
    assert friend.race.start.to_dict() == tab.race.start.to_dict()
    kept = json.loads(tab.ask("export"))
    assert [hand["unrated"] for hand in kept["hands"]] == ["custom"] * 2
    assert kept["setups"][kept["hands"][1]["setup"]]["rules"] == {"nertz_cards": [*promised]}


def test_a_rematch_begins_with_the_first_hands_piles():
    tab, _ = at_second_hand()
    tab.play_out()
    tab.send("table.next_hand")
    tab.play_out()
    assert pile_changes(tab.session.sight()) == ()
    tab.send("match.again")
    assert (sizes(tab), tab.setup.close) == ((13, 13), True)


def test_an_embedder_can_ask_for_it_and_a_stored_set_up_can_do_without():
    assert Driver().start(close=True).setup.close
    assert "close" not in Setup().to_json()
    assert not Setup.from_json(Setup().to_json()).close
