"""The daily deal's par and medals. They follow from the date and the rival, and never change."""

from functools import cache
from typing import Final, Literal, TypeAlias, TypedDict

from nertz.game.deal import derive
from nertz.game.hand import Hand
from nertz.learn.daily import daily_seed
from nertz.learn.played import Played
from nertz.referee.race import Race
from nertz.referee.seat import Seat
from nertz.referee.seating import computers_at, seat_level

Medal: TypeAlias = Literal["bronze", "silver", "gold"]
MEDALS: Final[tuple[Medal, ...]] = ("bronze", "silver", "gold")


class Targets(TypedDict):
    """The lead that earns each medal. Silver's is the par."""

    bronze: int
    silver: int
    gold: int


ON_EVEN_CARDS: Final = {
    "easy": (-10, 16, 25),
    "medium": (-24, 0, 15),
    "hard": (-31, -10, 5),
    "expert": (-37, -20, -8),
    "expert-2": (-38, -21, -10),
}
"""The leads for bronze, silver and gold on an average deal, by the version of the rival's level."""
RUNS: Final = 4


def targets(date: str, rung: str) -> Targets:
    bronze, silver, gold = (lead + _advantage(date) for lead in ON_EVEN_CARDS[rung])
    return {"bronze": bronze, "silver": silver, "gold": gold}


def medal_for(lead: int, needed: Targets) -> Medal | None:
    return next((medal for medal in reversed(MEDALS) if lead >= needed[medal]), None)


def medal_of(hand: Played) -> Medal | None:
    """Only a finished first attempt at a daily deal earns one."""
    if not hand.daily or hand.quit or hand.level not in ON_EVEN_CARDS:
        return None
    return medal_for(hand.score - hand.rival_score, targets(hand.daily, hand.level))


def computers_lead(date: str, player: str, rival: str, run: int) -> int:
    """Play a day's cards with a level in the person's seat. Each run has its own timing."""
    seed = daily_seed(date)
    hand = Hand.deal(seed)
    computers = [
        computer
        for seat, level in enumerate((player, rival))
        for computer in computers_at(hand, seat, Seat(level), derive(seed, run, seat), seat_level)
    ]
    race = Race(hand, computers)
    while not race.is_over:
        race.step()
    return hand.scores()[0] - hand.scores()[1]


@cache
def _advantage(date: str) -> int:
    """Return the points by which a day's cards favour the person's seat.

    Medium, whose play never changes, plays both seats. About half of its lead carries over to other
    players.
    """
    leads = [computers_lead(date, "medium", "medium", run) for run in range(RUNS)]
    return round(sum(leads) / RUNS / 2)
