"""The script that tunes Hard's weights."""

import random

import pytest

from nertz import Hand
from nertz.players import weights
from tools.tune.__main__ import main
from tools.tune.hard import learn
from tools.tune.practice import Experience, Pick
from tools.tune.prospects import FACTS, prospects
from tools.tune.regression import Regression


def test_pooled_samples_give_known_weights():
    rng, halves = random.Random(0), [Regression(2), Regression(2)]
    for number in range(50):
        a, b = rng.random(), rng.random()
        halves[number % 2].add([a * (number % 2), b], 2 * a * (number % 2) - 3 * b)
    halves[0].absorb(halves[1])
    assert halves[0].solve() == pytest.approx([2, -3], abs=0.1)


def test_a_pick_gets_credit_for_what_was_not_foretold():
    """The first feature brings 2 points. The second only comes with luck, which is foretold."""
    rng, experience = random.Random(0), Experience(2)
    for _ in range(50):
        a, luck = rng.uniform(-1, 1), rng.uniform(-1, 1)
        pick = Pick([a, luck], margin=4, prospects=[luck])
        experience.grade([pick], 4 + 2 * a + 9 * luck, forecast=[9])
    assert experience.gains.solve() == pytest.approx([2, 0], abs=0.05)


@pytest.mark.parametrize("seats", [2, 4])
def test_prospects_fill_the_forecast(seats):
    assert len(prospects(Hand.deal(1, seats), 1)) == FACTS


def test_a_run_repeats_exactly_and_moves_the_weights():
    first, second = (list(learn(rounds=2, hands=6)) for _ in range(2))
    assert first == second
    assert first[0][0] != first[1][0]


def test_it_prints_the_weights_as_the_players_list_them(capsys):
    main(["hard", "--rounds", "1", "--hands", "3", "--jobs", "1"])
    printed = {"Final": object}
    exec(capsys.readouterr().out, printed)
    assert list(printed["HARD"]) == list(weights.HARD)
