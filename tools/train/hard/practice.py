"""Hands between learners, and what they teach.

A learner picks among its plans at random, favouring those of higher worth. Each pick is then graded
by how much better the hand went than its prospects predicted.
"""

import math
import random
from collections.abc import Mapping, Sequence
from operator import mul
from typing import NamedTuple

from nertz.game.deal import derive
from nertz.game.hand import Hand
from nertz.game.moves import Move
from nertz.game.view import View
from nertz.players import SPEEDS, Player, computer
from nertz.players.hard import Features, Hard, Outlook, features
from nertz.players.plans import Plan
from nertz.referee.computer_seat import ComputerSeat
from nertz.referee.race import Race
from tools.train import margin
from tools.train.hard.prospects import FACTS, prospects
from tools.train.hard.regression import Regression
from tools.train.hard.settings import CREDIT


class Pick(NamedTuple):
    surprise: list[float]
    """For each weight, how far the picked plan's feature lay from the one to be expected."""
    margin: float
    prospects: list[float]


class Learner(Hard):
    def __init__(self, weights: Mapping[str, float], hand: Hand, seat: int, seed: int) -> None:
        super().__init__(weights)
        self.picks: list[Pick] = []
        self._names = list(weights)
        self._hand, self._seat = hand, seat
        self._random = random.Random(seed)

    def pick(self, view: View, options: list[Plan], idle: float) -> Plan:
        outlook = Outlook.of(view, idle)
        # Only a plan's opening is played, so each opening enters once, with its best plan.
        best: dict[tuple[Move, ...], tuple[float, Features, Plan]] = {}
        for plan in options:
            found = features(outlook, plan)
            worth, opening = self.worth(found), plan.opening
            if opening not in best or worth > best[opening][0]:
                best[opening] = worth, found, plan
        choices = list(best.values())
        most = max([worth for worth, _, _ in choices])
        odds = [math.exp(worth - most) for worth, _, _ in choices]
        ((_, picked, plan),) = self._random.choices(choices, odds)
        surprise = [float(picked.get(name, 0)) for name in self._names]
        for (_, found, _), chance in zip(choices, odds, strict=True):
            if (share := chance / sum(odds)) > 1e-4:
                for index, name in enumerate(self._names):
                    surprise[index] -= share * found.get(name, 0)
        hand, seat = self._hand, self._seat
        self.picks.append(Pick(surprise, margin(hand, seat), prospects(hand, seat)))
        return plan


class Experience:
    def __init__(self, weights: int) -> None:
        self.gains = Regression(weights)
        """From a pick's surprise to the points that it brought."""
        self.forecast = Regression(FACTS)
        """From prospects to the points still to come."""
        self.against_greedy: list[float] = []

    def absorb(self, other: "Experience") -> None:
        self.gains.absorb(other.gains)
        self.forecast.absorb(other.forecast)
        self.against_greedy += other.against_greedy

    def grade(self, picks: Sequence[Pick], result: float, forecast: Sequence[float]) -> None:
        outcome = result
        for age, pick in enumerate(reversed(picks)):
            predicted = pick.margin + sum(map(mul, forecast, pick.prospects))
            self.gains.add(pick.surprise, outcome - predicted)
            outcome = predicted + CREDIT * (outcome - predicted)
            if age % 6 == len(picks) % 6:  # neighbours are nearly alike, and this fit is slow
                self.forecast.add(pick.prospects, result - pick.margin)


def practise(weights: Mapping[str, float], forecast: Sequence[float], seeds: range) -> Experience:
    """Play a hand for each seed, for points alone. Every third is against Greedy."""
    experience = Experience(len(weights))
    for seed in seeds:
        hand = Hand.deal(seed)
        learning = range(2 if seed % 3 else 1)
        learners = [Learner(weights, hand, seat, derive(seed, seat, 0)) for seat in learning]
        players: list[Player] = [*learners, computer("greedy")]
        speed = SPEEDS["greedy"]
        rivals = [ComputerSeat(s, players[s], speed, derive(seed, s, 1)) for s in range(2)]
        race = Race(hand, rivals)
        while not race.is_over:
            race.step()
        for seat, learner in enumerate(learners):
            experience.grade(learner.picks, margin(hand, seat), forecast)
        if len(learners) == 1:
            experience.against_greedy.append(margin(hand, 0))
    return experience
