""" "Skip ahead": how fast time runs while no person has a play, and until when.

Only the clock changes, so the hand goes just as if they had waited.
"""

from typing import Final, NamedTuple

from nertz.game.moves import Move
from nertz.referee.race import Race
from nertz.referee.sight import Skip

GRACE_MS: Final = 700
"""Long enough to see that one is stuck, before time runs fast by itself."""
WARNING_MS: Final = 1000
"""Normal speed returns this long before a person gets a play."""
SLOWEST: Final = 6
FASTEST: Final = 240
"""The top speed with one computer. It is divided among more, as each costs the device time."""
GROWTH_MS: Final = 400
"""The speed grows with the wait, by a factor of e in this much real time."""


class Speedup(NamedTuple):
    speed: int = 1
    shows: Skip | None = None
    until: int | None = None
    """The hand's time at which it changes, if nothing else happens first."""


def people_must_wait(race: Race) -> bool:
    """Whether only computers can play. Not while a person holds a card that may block a partner."""
    if not (race.people and race.computers) or race.hand.ending:
        return False
    holds = any(race.held.get(seat) and not race.hand.is_stuck(seat) for seat in race.people)
    return not (holds or any(map(race.person_can_play, race.people)))


class Wait:
    def __init__(self, race: Race) -> None:
        self.is_asked_for = False
        """Whether someone has pressed "Skip ahead"."""
        self._race, self._since = race, race.now
        self._has_run = False

    def speedup(self, skips_by_itself: bool) -> Speedup:
        race = self._race
        may_call = any(map(race.person_is_out, race.people))
        if not self.is_asked_for and (may_call or not skips_by_itself):
            return Speedup(shows="offered")
        if not self.is_asked_for and race.now < self._since + GRACE_MS:
            return Speedup(until=self._since + GRACE_MS)
        opens = _play_opens_at(race)
        if opens is not None and race.now >= opens - WARNING_MS:
            return Speedup(shows="ending" if self._has_run else None)
        self._has_run = True
        speed = min((race.now - self._since) // GROWTH_MS, FASTEST // len(race.computers))
        return Speedup(
            max(speed, SLOWEST), "running", None if opens is None else opens - WARNING_MS
        )


def _play_opens_at(race: Race) -> int | None:
    """Return when a card that a computer has chosen, or a rotation, gives a person a play."""
    rotations = race.rotations.due if race.rotations else {}
    times = [rotations[seat] for seat in race.people if seat in rotations]
    for computer in race.computers:
        action = computer.action
        move = action.move if action and action.card is not None else None
        if action and move and (move.goes_up or computer.seat in race.people):
            after = race.hand.copy()
            move = Move(move.source, "F") if move.goes_up else move
            if after.allows(computer.seat, move):
                after.play(computer.seat, move)
                if any(race.person_can_play(seat, after) for seat in race.people):
                    times.append(action.due)
    return min(times, default=None)
