"""The simulator that trains Expert plays the same game as the engine, with the same Expert."""

from pathlib import Path

import pytest

from nertz import Hand, Move, Rules, computer
from nertz.players.expert import Expert
from nertz.players.network import weights
from nertz.players.network.layers import POINT, read_weights
from nertz.referee.log import Entry, Kind, all_stuck
from tools.tune.expert import listing, train
from tools.tune.settings import Table
from tools.tune.simulator import Simulator


@pytest.fixture(scope="module")
def simulator():
    return Simulator(["-O1"])


def first_move(plan):
    return None if plan.looks_on else (*plan.moves, Move("S"))[0]


class Follower(Expert):
    """Weighs its plans, but takes the simulator's choice: rounding may part them over a tie."""

    def pick(self, view, options, idle):
        worths = [worth / POINT for worth in self.worths(view, options, idle)]
        assert max(worths) == pytest.approx(self.event.worth, abs=1e-3)
        best = [
            plan for plan, worth in zip(options, worths, strict=True) if worth > max(worths) - 1e-4
        ]
        return next(plan for plan in best if first_move(plan) == self.event.move)


@pytest.mark.parametrize(
    ("table", "hands"),
    [
        (Table(2), 6),
        (Table(2, experts=0), 25),
        (Table(2, work_piles=6), 4),
        (Table(3, work_piles=5, turn=1, experts=3), 2),
        (Table(8, experts=2, pace=0.6), 2),
    ],
    ids=str,
)
def test_the_engine_agrees_with_every_choice_and_score(simulator, table, hands):
    simulator.load(read_weights())
    for seed in range(hands):
        hand = Hand.deal(seed, table.seats, Rules(work_piles=table.work_piles, turn=table.turn))
        players = [Follower() for _ in range(table.experts)] + [computer("greedy")] * table.seats
        for event in simulator.record(table, seed):
            if all_stuck(hand):
                Entry(0, Kind.STUCK).apply(hand)
            assert not hand.ending
            if not event.has_landed:
                players[event.seat].event = event
                view = hand.view(event.seat)
                idling = None if view.mine.stock_size or view.mine.waste_size else Move("S")
                assert (players[event.seat].choose(view) or idling) == event.move
            elif event.move and hand.allows(event.seat, event.move):
                hand.play(event.seat, event.move)
        if not hand.ending:
            Entry(0, Kind.STUCK).apply(hand)
        mine, *others = hand.scores()
        assert hand.ending
        assert simulator.play(table, seed) == pytest.approx(
            mine - sum(others) / len(others), abs=1e-4
        )


def test_training_repeats_exactly_however_it_is_compiled_and_moves_the_weights(simulator):
    first = train(simulator, rounds=2, hands=100)
    assert first == train(Simulator(), rounds=2, hands=100)
    assert first != train(simulator, rounds=1, hands=3)


def test_the_weights_are_listed_as_the_tuner_prints_them():
    assert Path(weights.__file__).read_text(encoding="utf-8") == listing(read_weights()) + "\n"


def test_a_player_that_sees_every_card_does_better(simulator):
    simulator.load(read_weights())
    table = Table(2, work_piles=6)
    assert sum(simulator.play(table, n, tries=1) - simulator.play(table, n) for n in range(12)) > 0
