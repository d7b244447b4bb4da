"""Converts between the page's time and a hand's own, which can stop or run fast."""

from typing import NamedTuple


class Clock(NamedTuple):
    """At page time ``wall`` the hand's time was ``game``; since then it runs at ``speed``."""

    wall: int
    game: int
    speed: int = 1

    def game_time(self, wall: int) -> int:
        return self.game + (wall - self.wall) * self.speed

    def wall_time(self, game: int) -> int:
        """Return the first page time at which the hand's time has reached ``game``."""
        return self.wall - (self.game - game) // self.speed
