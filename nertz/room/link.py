"""The host's end of one guest's connection: its round trip, rate limit and delayed messages."""

from collections import deque
from typing import Any, Final, NamedTuple

from nertz.game.moves import Move
from nertz.room.protocol import FAIR_UP_TO_MS, MISSING_MS, Connection, heartbeat_ms

TRIPS_KEPT: Final = 9
STALL_MS: Final = 2 * FAIR_UP_TO_MS
PING_AGAIN_MS: Final = 4000
FINDING_PATH_MS: Final = 3000
"""Every link starts out carried by relays, and most find a direct path within this time."""
BURST: Final = 100
"""How many messages may come at once: all that a quick player did while the link was stalled."""
MS_PER_MESSAGE: Final = 25
GOOD_TRIP_MS: Final = 100


class SentMove(NamedTuple):
    """A person's move, with the card that they saw. ``RoomHand`` explains the first two fields."""

    period: int
    number: int
    seat: int
    move: Move
    card: int | None


class Link:
    def __init__(self, name: str, now: int, is_carried: bool = False) -> None:
        self.name = name
        self.device = ""
        """The id of its device, once that has said hello."""
        self.is_ready = False
        """Whether an engine runs at its far end."""
        self.is_hidden = False
        self.is_carried = is_carried
        self.opened_at = now
        self.unanswered_since: int | None = None
        """When it was sent the first ping after which nothing has been heard."""
        self.stall_ended_at: int | None = None
        self.has_lost_some = False
        """Whether a text was ignored for coming too fast, or a move for coming out of order."""
        self.roster_text: str | None = None
        """What its device remembers of the room, until it says hello."""
        self._trips: deque[int] = deque(maxlen=TRIPS_KEPT)
        self.trip: int | None = None
        """The median round trip. A carried link has none: it is too slow for others to match."""
        self.moves: deque[tuple[int, SentMove]] = deque()
        self.outbox: deque[tuple[int, str]] = deque()
        """Texts to send. Like ``moves``, each has the time until which it is delayed."""
        self.told: dict[str, Any] = {}
        self.changes_sent = 0
        self._word: str | None = None
        self._pinged_at = self._heard_at = self._sent_at = self._paid_until = self._path_since = now

    def connection(self, now: int) -> Connection | None:
        if self.is_carried and now - self._path_since >= FINDING_PATH_MS:
            return "carried"
        if self.trip is None:
            return None
        return (
            "slow" if self.trip > FAIR_UP_TO_MS else "fair" if self.trip > GOOD_TRIP_MS else "good"
        )

    def set_path(self, is_carried: bool, now: int) -> None:
        if is_carried != self.is_carried:
            self.is_carried, self.trip, self._word = is_carried, None, None
            self._path_since = now
            self._trips.clear()

    def is_silent(self, now: int) -> bool:
        return self.unanswered_since is not None and now - self.unanswered_since >= MISSING_MS

    def count_message(self, now: int) -> bool:
        """Note that a message has come, and return whether it is within the rate limit."""
        if self.unanswered_since is not None and now - self.unanswered_since > STALL_MS:
            self.stall_ended_at = now
        self._heard_at, self.unanswered_since = now, None
        if self._paid_until - now >= BURST * MS_PER_MESSAGE:
            return False
        self._paid_until = max(self._paid_until, now) + MS_PER_MESSAGE
        return True

    def note_sent(self, now: int) -> None:
        self._sent_at = now

    def needs_ping(self, now: int, is_playing: bool) -> bool:
        """A direct link has one ping out at a time, so a stall spoils one measurement at most."""
        if not self.is_carried:
            return self._word is None or now - self._pinged_at >= PING_AGAIN_MS
        quiet_since = max(self._pinged_at, min(self._heard_at, self._sent_at))
        return now - quiet_since >= heartbeat_ms(True, is_playing)

    def ping(self, word: str, now: int) -> None:
        """The answer must repeat the random ``word``, so a guest cannot fake a shorter trip."""
        self._word, self._pinged_at = word, now
        if self.unanswered_since is None:
            self.unanswered_since = now

    def pong(self, word: str, now: int) -> None:
        if word == self._word and not self.is_carried:
            self._word = None
            self._trips.append(now - self._pinged_at)
            self.trip = sorted(self._trips)[(len(self._trips) - 1) // 2]

    def padding(self, longest: int) -> int:
        """Return the delay each way that brings this link's round trip up to ``longest``."""
        return 0 if self.is_carried else max(0, longest - (self.trip or 0)) // 2
