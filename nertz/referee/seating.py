"""Seats the computers at a match's next hand."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from nertz.game.deal import derive
from nertz.game.hand import Hand
from nertz.game.pairs import other_part
from nertz.players import SPEEDS, Player, Speed, computer
from nertz.referee.computer_seat import ComputerSeat
from nertz.referee.courtesy import Courtesy
from nertz.referee.match import Match
from nertz.referee.race import Race
from nertz.referee.seat import PERSON, Seat

Seating: TypeAlias = Callable[[str, int], tuple[Player, Speed]]
"""Makes a computer player and its speed, given a name from ``Setup.players`` and a seed."""


def seat_level(level: str, seed: int) -> tuple[Player, Speed]:
    return computer(level, seed), SPEEDS[level]


def next_race(match: Match, seating: Seating = seat_level) -> Race:
    seed, hand = match.hand_seed(len(match.scores)), match.deal()
    computers = [
        computer
        for index, seat in enumerate(match.setup.seats)
        for computer in computers_at(hand, index, seat, derive(seed, index), seating)
    ]
    return Race(hand, computers, match.standing, match.setup.pace)


def computers_at(
    hand: Hand, index: int, seat: Seat, seed: int, seating: Seating
) -> Iterator[ComputerSeat]:
    """Yield those of a seat's players that are computers."""
    partner = seat.partner
    halves = [(seat.player, seat.part), *([(partner.player, partner.part)] if partner else [])]
    has_person = any(player == PERSON for player, _ in halves)
    for place, (player, part) in enumerate(halves):
        if player == PERSON:
            continue
        seeds = derive(seed, 2 * place), derive(seed, 2 * place + 1)
        computer = ComputerSeat(index, *seating(player, seeds[0]), seeds[1])
        if part:
            may_shift = has_person or part == "stock"
            courtesy = Courtesy(hand, index, other_part(part), may_shift)
            computer.share(courtesy, is_partner=place > 0)
        yield computer
