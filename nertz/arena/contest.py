"""Plays a contest: every deal once with A in each seat, on the page's own referee."""

import math
import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Final, NamedTuple, TypeAlias

from nertz.arena.entrants import Entrant, UsersPlayer
from nertz.arena.faults import Cause, Fault, Foul
from nertz.arena.processes import Limits, run
from nertz.arena.stalling import last_progress, missed_moves
from nertz.game.deal import SEEDS, derive
from nertz.game.hand import Ending
from nertz.game.moves import IllegalMove
from nertz.game.rules import STANDARD, Rules, check_number
from nertz.game.scoring import score
from nertz.players import Player, Speed
from nertz.record import MAX_ENTRIES, Record
from nertz.referee.log import Kind
from nertz.referee.match import Match
from nertz.referee.race import Race
from nertz.referee.seat import Partner, Seat
from nertz.referee.seating import Seating, next_race
from nertz.referee.setup import Length, Setup

DEALS: Final = range(2, 1_000_001)
LONGEST_HAND_MS: Final = 60 * 60 * 1000
STALL_MS: Final = 5 * 60 * 1000
"""In a round robin, a hand is given up after this much game time without progress."""
LIMITS: Final = Limits(think=10)
STOPS: Final = {Cause.SLOW: 1, Cause.EXIT: 1, Cause.FROZEN: 5}
"""The faults that need a new process, and how many of a player's chances each uses up."""
KEPT: Final = 3
"""How many of the worst hands, and of the best, keep their records."""


@dataclass(frozen=True)
class Contest:
    """``a`` takes one seat and ``b`` every other. The deals' seeds count up from ``seed``."""

    a: str | Entrant
    b: str | Entrant
    deals: int = 200
    seed: int = 0
    equal_speed: bool = False
    seats: int = 2
    rules: Rules = STANDARD
    game: Length = Length()  # noqa: RUF009 - frozen
    keeps_records: bool = False
    pairs: bool = False
    """Whether each seat is a pair of its player."""
    close: bool = False
    """Keep it close. A list of pile sizes then goes by player, with A's first, and not by seat."""

    def __post_init__(self) -> None:
        check_number("deals", self.deals, DEALS)
        check_number("seed", self.seed, range(SEEDS.stop - self.deals + 1))
        self.rules.nertz_sizes(self.seats)

    @cached_property
    def entrants(self) -> tuple[Entrant, Entrant]:
        return Entrant.of(self.a), Entrant.of(self.b)

    def blocks(self) -> list[range]:
        """Split the seeds into runs of a few matches each, the same on any number of cores."""
        hands = self.game.hands or 1
        size = self.game.target // 2 if self.game.target else hands * max(1, 20 // hands)
        seeds = range(self.seed, self.seed + self.deals)
        return [seeds[start : start + size] for start in range(0, self.deals, size)]


class Outcome(NamedTuple):
    """One hand. ``scores`` has A's first."""

    scores: tuple[int, ...]
    ms: int = 0
    rotated: bool = False
    blocked: bool = False
    match_hands: int = 0
    """The length of the match that this hand ended, or 0."""
    match_result: int = 0
    """1 if A won that match, -1 if it lost, 0 for a draw."""
    seed: int = 0
    record: Record | None = None
    faults: tuple[Fault, ...] = ()

    @property
    def margin(self) -> float:
        return self.scores[0] - fmean(self.scores[1:])

    @property
    def forfeited_by(self) -> set[str]:
        return {fault.player for fault in self.faults if fault.cause != Cause.OVERLOOKED}


DealOutcomes: TypeAlias = tuple[Outcome, ...]
"""One deal's hands, with A in each seat."""


class _Series(Match):
    """A match on consecutive seeds, so that every seating meets the same deals."""

    def hand_seed(self, index: int) -> int:
        return int(self.deals) + index


def _where(match: Match) -> str:
    return f"seed {match.hand_seed(len(match.scores))}, seats {' / '.join(match.setup.players)}"


def _finish(race: Race, players: tuple[str, ...], longest_ms: int, stall_ms: int) -> None:
    try:
        while not race.is_over:
            deadline = min(longest_ms, last_progress(race) + stall_ms)
            if race.now > deadline:
                break
            while not race.is_over and race.now <= deadline:
                race.step()
    except IllegalMove as error:
        # Computers commit in seat order, so the first without an action is the one at fault.
        seat = next(computer.seat for computer in race.computers if computer.action is None)
        text = f"{players[seat]} made an illegal move: {error}\n{race.hand.view(seat)}"
        raise Foul(Fault(players[seat], Cause.ILLEGAL, text)) from error
    if not race.hand.ending:
        minutes = round((race.now - last_progress(race)) / 60_000)
        stalled = f"stalled: after {minutes} minutes without progress, it had not played"
        missed = {players[seat]: found for seat, found in missed_moves(race).items()}
        raise Foul(
            *(
                Fault(player, Cause.STALL, f"{player} {stalled} {move}\n{view}")
                for player, (move, view) in missed.items()
            )
        )


def play_hand(
    match: Match, seating: Seating, slowness: int = 1, stall_ms: int = LONGEST_HAND_MS
) -> Race:
    """Play and score the match's next hand. ``slowness`` stretches the limits on its game time."""
    try:
        race = next_race(match, seating)
        _finish(race, match.setup.players, slowness * LONGEST_HAND_MS, slowness * stall_ms)
    except Foul as foul:
        raise foul.at(_where(match)) from foul
    match.scores.append(race.hand.scores())
    return race


def _record(race: Race, players: tuple[str, ...], seat: int) -> Record:
    """Record a hand from A's seat. A long name is cut at its start, as the class comes last."""
    players = tuple(re.sub(r"[<>\x00-\x1f]", "?", player[-60:]) for player in players)
    classes = tuple(player.rpartition(":")[2] if ":" in player else "" for player in players)
    return Record(players, race.start, tuple(race.log), classes, seen_from=(seat,))


class Block:
    """Some of a contest's deals, as a job for one process.

    Without ``chances``, a fault ends the job. With them, it forfeits one hand. They say how often
    each player may still be stopped. One with none left is ``withdrawn``, and forfeits the rest.
    """

    def __init__(
        self,
        contest: Contest,
        seeds: range,
        chances: Mapping[str, int] | None = None,
        withdrawn: Mapping[str, Fault] | None = None,
    ) -> None:
        self.contest, self._seeds = contest, seeds
        self.players = [entrant.label for entrant in contest.entrants]
        self._chances = None if chances is None else {name: chances[name] for name in self.players}
        self._withdrawn = {n: f for n, f in (withdrawn or {}).items() if n in self.players}
        self._hands: list[Outcome] = []
        self._foul: Foul | None = None
        self._matches: list[list[list[int]]] = [[] for _ in range(contest.seats)]
        """For each of A's seats, the scores of the match that is under way."""
        self._forfeit_unplayed()

    @property
    def is_done(self) -> bool:
        return self._foul is not None or len(self._hands) == len(self._seeds) * self.contest.seats

    def deals(self) -> list[DealOutcomes]:
        """Return the results, or raise the Foul that ended the job."""
        if self._foul:
            raise self._foul
        hands, seats = self._hands, self.contest.seats
        if self.contest.keeps_records:
            ranked = sorted((hand for hand in hands if hand.record), key=lambda hand: hand.margin)
            kept = {hand.record for hand in ranked[:KEPT] + ranked[-KEPT:]}
            hands = [hand if hand.record in kept else hand._replace(record=None) for hand in hands]
        return [tuple(hands[start : start + seats]) for start in range(0, len(hands), seats)]

    def step(self) -> Outcome:
        """Play the next hand."""
        contest, (seed, seat, match) = self.contest, self._next()
        entrants = {entrant.label: entrant for entrant in contest.entrants}
        seated: list[Player] = []

        def seating(label: str, seed: int) -> tuple[Player, Speed]:
            player, speed = entrants[label].seated(seed, contest.equal_speed, contest.pairs)
            seated.append(player)
            return player, speed

        random.seed(derive(seed, contest.seats))  # so that players who use it repeat their moves
        where = _where(match)
        slowness = math.ceil(max(entrant.pace or 1 for entrant in contest.entrants) / 2.5)
        stall_ms = LONGEST_HAND_MS if self._chances is None else STALL_MS
        race = play_hand(match, seating, slowness, stall_ms)
        scores = match.scores[-1]
        keeps = contest.keeps_records and len(race.log) <= MAX_ENTRIES
        ended_stuck = race.log[-1].kind == Kind.STUCK
        overlooked = {
            player.overlooked.player: player.overlooked._replace(where=where)
            for player in seated
            if isinstance(player, UsersPlayer) and player.overlooked
        }
        return Outcome(
            scores=(*scores[seat:], *scores[:seat]),
            ms=race.log[-1].ms,
            rotated=sum([entry.move is None for entry in race.log]) > ended_stuck,
            blocked=race.hand.ending == Ending.BLOCKED,
            record=_record(race, match.setup.players, seat) if keeps else None,
            faults=tuple(overlooked.values()),
        )

    def add(self, result: Outcome | Foul) -> None:
        if isinstance(result, Outcome):
            self._score(result)
            return
        foul = result.at(_where(self._next()[2]))
        if self._chances is None:
            self._foul = foul
            return
        self._forfeit(foul.args)
        for fault in foul.args:
            self._chances[fault.player] -= STOPS.get(fault.cause, 0)
        self._forfeit_unplayed()

    def _next(self) -> tuple[int, int, Match]:
        """Return the next hand's seed, A's seat in it, and a copy of its match."""
        contest, (a, b) = self.contest, self.players
        deal, seat = divmod(len(self._hands), contest.seats)
        names = [a if index == seat else b for index in range(contest.seats)]
        seats = tuple(Seat(n, partner=Partner(n) if contest.pairs else None) for n in names)
        seed, scores = self._seeds[deal], self._matches[seat]
        rules, sizes = contest.rules, contest.rules.nertz_cards
        if contest.close and isinstance(sizes, tuple):
            rules = replace(rules, nertz_cards=(*sizes[-seat:], *sizes[:-seat]))
        match = _Series(Setup(seats, contest.game, rules, seed - len(scores), close=contest.close))
        match.scores += scores
        return seed, seat, match

    def _score(self, hand: Outcome) -> None:
        seed, seat, match = self._next()
        match.scores.append([*hand.scores[-seat:], *hand.scores[:-seat]])
        winners = match.winners
        self._matches[seat] = [] if winners else match.scores
        result = 1 if winners == [seat] else 0 if seat in winners else -1
        length = len(match.scores) if winners else 0
        self._hands.append(hand._replace(seed=seed, match_hands=length, match_result=result))

    def _forfeit(self, faults: tuple[Fault, ...]) -> None:
        """Whoever is at fault has played no card, and the others have put their nertz piles up."""
        _, seat, match = self._next()
        rules, at_fault = match.rules, {fault.player for fault in faults}
        sizes = zip(match.setup.players, rules.nertz_sizes(self.contest.seats), strict=True)
        scores = [score(rules, 0, size) if name in at_fault else size for name, size in sizes]
        self._score(Outcome((*scores[seat:], *scores[:seat]), faults=faults))

    def _forfeit_unplayed(self) -> None:
        for name, left in (self._chances or {}).items():
            if left <= 0:
                text = f"{name} had to be stopped too often, so some of its hands were not played"
                self._withdrawn.setdefault(name, Fault(name, Cause.WITHDRAWN, text))
        while self._withdrawn and not self.is_done:
            self._forfeit(tuple(self._withdrawn.values()))


class Loading:
    """A job that only finds out whether a user's class can be loaded."""

    def __init__(self, entrant: Entrant) -> None:
        self._entrant, self.players = entrant, [entrant.label]
        self.is_done = entrant.source is None
        self.foul: Foul | None = None

    def step(self) -> None:
        self._entrant.load()

    def add(self, result: Foul | None) -> None:
        self.foul, self.is_done = result, True


def play(
    contest: Contest, jobs: int | None = None, limits: Limits = LIMITS
) -> Iterator[DealOutcomes]:
    """Yield each deal's hands, using so many processes (by default, one for each core)."""
    for loading in run(map(Loading, contest.entrants), limits, jobs):
        if loading.foul:
            raise loading.foul
    for block in run((Block(contest, seeds) for seeds in contest.blocks()), limits, jobs):
        yield from block.deals()


def play_here(contest: Contest) -> list[DealOutcomes]:
    """Return each deal's hands, played in this process and with no limit on thinking."""
    deals, state = [], random.getstate()
    try:
        for entrant in contest.entrants:
            entrant.load()
        for seeds in contest.blocks():
            block = Block(contest, seeds)
            while not block.is_done:
                block.add(block.step())
            deals += block.deals()
    finally:
        random.setstate(state)
    return deals
