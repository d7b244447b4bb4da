"""A wait for a play, while every person is stuck: how fast time may run, and until when.

Only the clock changes, so the hand goes just as if they had waited.
"""

from typing import Final, NamedTuple

from nertz.game import stuck
from nertz.game.piles import Foundation, wanted_by
from nertz.referee.race import Race
from nertz.referee.sight import Skip

GRACE_MS: Final = 700
"""Long enough to see that one is stuck, before time runs fast by itself."""
WARNING_MS: Final = 1000
SLOWEST: Final = 6
FASTEST: Final = 240
"""With one computer. Several share it, since each of their moves takes the device's time."""
GROWTH_MS: Final = 400
"""The speed grows with the wait, by a factor of e in this much real time."""


class Gear(NamedTuple):
    speed: int = 1
    shows: Skip | None = None
    until: int | None = None
    """The hand's time at which it changes, if nothing else happens first."""


class Wait:
    def __init__(self, race: Race) -> None:
        self.is_asked_for = False
        """Whether someone has pressed "Skip ahead"."""
        self._race, self._since = race, race.now
        self._has_run = False

    def gear(self, skips_by_itself: bool) -> Gear:
        race = self._race
        may_call = not all(race.hand.seats[seat].nertz for seat in race.people)
        if not self.is_asked_for and (may_call or not skips_by_itself):
            return Gear(shows="offered")
        if not self.is_asked_for and race.now < self._since + GRACE_MS:
            return Gear(until=self._since + GRACE_MS)
        opens = _play_opens_at(race)
        if opens is not None and race.now >= opens - WARNING_MS:
            return Gear(shows="ending" if self._has_run else None)
        self._has_run = True
        speed = min((race.now - self._since) // GROWTH_MS, FASTEST // len(race.computers))
        return Gear(max(speed, SLOWEST), "running", None if opens is None else opens - WARNING_MS)


def _play_opens_at(race: Race) -> int | None:
    """Return when a card that a computer has chosen, or a rotation, gives a person a play."""
    rotations = race.rotations.due if race.rotations else {}
    times = [rotations[seat] for seat in race.people if seat in rotations]
    hand = race.hand
    for computer in race.computers:
        action = computer.action
        if action and action.card is not None and action.move and action.move.goes_up:
            wanted = hand.wanted | wanted_by([Foundation(action.card, ())])
            piles = (hand.seats[seat] for seat in race.people)
            if not all(stuck.is_stuck(each, wanted, hand.rules.turn) for each in piles):
                times.append(action.due)
    return min(times, default=None)
