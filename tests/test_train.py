"""The scripts that make the weights of Hard and Expert."""

import random
from pathlib import Path

import numpy as np
import pytest

from nertz import Hand
from nertz.arena.contest import Contest, play
from nertz.players import weights
from nertz.players.expert import Expert
from nertz.players.network import weights as experts_weights
from nertz.players.network.layers import POINT, SCALE, Network, read_weights
from nertz.players.plans import Plan, plans
from tools.train.expert.__main__ import main as train
from tools.train.expert.network import Forecast, identity, inputs_from, random_weights, rounded
from tools.train.expert.practice import Choice, Episode, practise
from tools.train.expert.training import Training, listing
from tools.train.hard.__main__ import learn, main
from tools.train.hard.practice import Experience, Pick
from tools.train.hard.prospects import FACTS, prospects
from tools.train.hard.regression import Regression


def test_pooled_samples_give_known_weights():
    rng, halves = random.Random(0), [Regression(2), Regression(2)]
    for number in range(50):
        a, b = rng.random(), rng.random()
        halves[number % 2].add([a * (number % 2), b], 2 * a * (number % 2) - 3 * b)
    halves[0].absorb(halves[1])
    assert halves[0].solve() == pytest.approx([2, -3], abs=0.1)


def test_a_pick_gets_credit_for_what_was_not_predicted():
    """The first feature brings 2 points. The second only comes with luck, which is predicted."""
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
    main(["--rounds", "1", "--hands", "3", "--jobs", "1"])
    printed = {"Final": object}
    exec(capsys.readouterr().out, printed)
    assert list(printed["HARD"]) == list(weights.HARD)


def test_the_trainer_values_a_plan_as_expert_does():
    floats = {name: np.rint(SCALE * rows) / SCALE for name, rows in random_weights(3).items()}
    expert, copier = Expert(Network(rounded(floats))), Expert(identity())
    for seed in range(10):
        view = Hand.deal(seed, seats=2 + seed % 3).view(0)
        for plan in (Plan.empty(view), *plans(Plan.empty(view), 3, last_card=False)):
            points, total = copier.prospects(view, 0).describe(plan)
            (to_come,) = Forecast(floats, inputs_from([total])).points
            worth = expert.prospects(view, 0).worth(plan) / POINT
            assert points + to_come == pytest.approx(worth, abs=1e-4)


@pytest.mark.parametrize("name", ["first", "second", "bias", "output"])
def test_a_gradient_tells_how_the_forecast_changes(name):
    dice, start = np.random.default_rng(0), random_weights(0)
    inputs, errors = dice.integers(0, 16, (5, len(start["first"]))), dice.normal(size=5)
    nudge = 1e-7 * dice.normal(size=start[name].shape)
    start = {key: rows.astype(float) for key, rows in start.items()}
    before, after = Forecast(start, inputs), Forecast(start | {name: start[name] + nudge}, inputs)
    expected = (before.gradients(errors)[name] * nudge).sum()
    assert errors @ (after.points - before.points) == pytest.approx(expected, rel=1e-3)


def test_steps_teach_it_which_of_two_plans_wins_the_hand():
    training = Training()
    (episode,) = practise(training.weights, 0.5, seed=1)
    inputs = next(choice.inputs[:2] for choice in episode.choices if len(choice.inputs) > 1)
    worse = int(Forecast(training.weights, inputs).points.argmin())
    episodes = [
        Episode([Choice(inputs, np.zeros(2), np.full(2, 0.5), pick)], 3 if pick == worse else -3)
        for pick in (0, 1)
    ]
    for _ in range(120):
        training.learn(episodes, step=0.005)
    points = Forecast(training.weights, inputs).points
    assert (points[worse], points[1 - worse]) == pytest.approx((3, -3), abs=0.5)


def test_the_arena_plays_the_weights_in_a_runs_folder(tmp_path):
    Training().save(tmp_path)
    contest = Contest(f"{tmp_path}/player.py:Trained", "expert", deals=3, equal_speed=True)
    assert sum(hand.margin for deal in play(contest, jobs=1) for hand in deal) < 0


def test_a_resumed_run_on_more_processes_ends_with_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr("tools.train.expert.settings.HANDS_A_ROUND", 4)
    whole, stopped = Training(), Training()
    for training in (whole, whole, whole, stopped):
        training.play_round(total=12)
    stopped.save(tmp_path)
    train([str(tmp_path), "--hands", "12", "--jobs", "2"])
    resumed = Training.resume(tmp_path)
    assert resumed.hands == 12
    for name, rows in whole.weights.items():
        assert resumed.weights[name] == pytest.approx(rows, abs=1e-6)
        assert stopped.weights[name] != pytest.approx(rows, abs=1e-6)


def test_experts_weights_are_listed_as_the_trainer_writes_them():
    text = Path(experts_weights.__file__).read_text(encoding="utf-8")
    assert text == listing(read_weights(experts_weights.WEIGHTS))
