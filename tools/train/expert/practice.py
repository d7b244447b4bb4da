"""Hands in which Expert tries out its better plans, and what they teach, by TD(lambda)."""

import random
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nertz.game.deal import derive
from nertz.game.hand import Hand
from nertz.game.rules import Rules
from nertz.game.view import View
from nertz.players import SPEEDS, Player, computer
from nertz.players.expert import Expert
from nertz.players.plans import Plan
from nertz.referee.computer_seat import ComputerSeat
from nertz.referee.race import Race
from tools.train import margin
from tools.train.expert.network import Array, Forecast, Weights, identity, inputs_from
from tools.train.expert.settings import CONTRAST, CREDIT, TABLES

_identity = cache(identity)


class Choice(NamedTuple):
    """The plans that a learner might have picked, a row for each."""

    inputs: NDArray[np.int16]
    leads: Array
    """Its lead in the hand once the plan is carried out."""
    odds: Array
    picked: int


class Episode(NamedTuple):
    """One learner's choices in a hand, and its lead at the end."""

    choices: list[Choice]
    result: float


class Learner(Expert):
    """Picks at random, favouring the better plans, and keeps each choice."""

    def __init__(
        self, weights: Weights, temperature: float, hand: Hand, dice: random.Random
    ) -> None:
        super().__init__(_identity())
        self.choices: list[Choice] = []
        self._weights, self._temperature, self._hand, self._dice = weights, temperature, hand, dice

    def pick(self, view: View, options: list[Plan], idle: float) -> Plan:
        points, sums = zip(*map(self.prospects(view, idle).describe, options), strict=True)
        inputs = inputs_from(list(sums))
        leads = np.array(points, np.float32) + margin(self._hand, view.seat)
        worths = leads + Forecast(self._weights, inputs).points
        # Only a plan's opening is played, so each opening enters once, with its best plan.
        worst_first: list[int] = np.argsort(worths, kind="stable").tolist()
        best = {(options[row].opening, options[row].looks_on): row for row in worst_first}
        chances = np.exp((worths - worths.max()) / self._temperature)
        rows = [row for row in best.values() if chances[row] > 1e-4]
        odds = chances[rows] / chances[rows].sum()
        (picked,) = self._dice.choices(range(len(rows)), odds.tolist())
        self.choices.append(Choice(inputs[rows], leads[rows], odds, picked))
        return options[rows[picked]]


def practise(weights: Weights, temperature: float, seed: int) -> list[Episode]:
    """Play one hand, for points alone. The seed decides the table, the deal and every pick."""
    dice = random.Random(seed)
    (table,) = dice.choices(list(TABLES), list(TABLES.values()))
    hand = Hand.deal(seed, table.seats, Rules(work_piles=table.work_piles, turn=table.turn))
    learners = [Learner(weights, temperature, hand, dice) for _ in range(table.learners)]
    players: list[Player] = [*learners, *[computer("greedy")] * (table.seats - table.learners)]
    usual = SPEEDS["greedy"]
    first = usual._replace(card_ms=round(usual.card_ms * table.pace))
    seats = [
        ComputerSeat(seat, player, usual if seat else first, derive(seed, seat))
        for seat, player in enumerate(players)
    ]
    race = Race(hand, seats)
    while not race.is_over:
        race.step()
    return [Episode(learner.choices, margin(hand, seat)) for seat, learner in enumerate(learners)]


def gradients(weights: Weights, episodes: Sequence[Episode]) -> Weights:
    """Return the direction in which each pick's forecast moves towards what the pick brought."""
    inputs = [choice.inputs for episode in episodes for choice in episode.choices]
    forecast = Forecast(weights, np.concatenate(inputs))
    errors = np.zeros_like(forecast.points)
    end = len(errors)
    for choices, result in reversed(episodes):
        outcome = result
        for _, leads, odds, picked in reversed(choices):
            start = end - len(leads)
            worths = (leads + forecast.points[start:end]).tolist()
            error = outcome - worths[picked]
            # The differences between one choice's plans decide the play, but are small beside
            # those between positions. So they get extra weight.
            errors[start:end] = -error * CONTRAST * odds
            errors[start + picked] += error * (1 + CONTRAST)
            outcome, end = max(worths) + CREDIT * error, start
    return forecast.gradients(errors)
