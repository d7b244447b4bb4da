"""A match that this device referees, for its own people alone."""

from collections.abc import Set
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from nertz.app.table import Table
from nertz.learn import counting
from nertz.present.screen import Offer, Options, Purpose
from nertz.record import Record
from nertz.referee.animals import animal_of
from nertz.referee.inputs import Inputs
from nertz.referee.session import Session
from nertz.referee.setup import Setup
from nertz.referee.sight import Phase

if TYPE_CHECKING:
    from nertz.app.comparison import Comparison


class SavePoint(NamedTuple):
    """How far a match has got. It is saved again whenever this changes."""

    hand_index: int
    moves: int
    pace: str
    is_over: bool


class Save(Offer):
    address: str
    time: int
    left: bool
    """Whether its player went on to something else. If not, it comes back by itself."""
    text: str


class Playing(Table):
    def __init__(
        self, session: Session, name: str, purpose: Purpose = "match", date: str | None = None
    ) -> None:
        super().__init__(session, Inputs(session, session.setup.people), name)
        self.inputs.part = session.setup.seats[self.inputs.seats[0]].peoples_part
        self.session, self.purpose, self.date = session, purpose, date
        self.address = ""
        """The parameters of the link that it was begun from."""
        self.comparisons: dict[int, Comparison] = {}
        """Expert's runs on the cards of the latest hand, by that hand's index."""
        self.saved: SavePoint | None = None
        self.stored: Save | None = None
        """Its save, as this tab last read or wrote it."""
        self.is_played_here = False
        """Of two tabs with one match, the one that last played on has it, and the other follows."""
        self._seen_deals: Set[str] = frozenset()

    @property
    def is_scored(self) -> bool:
        return self.session.hand_is_scored

    @property
    def awaits_reply(self) -> bool:
        """Whether it answers a link's challenge, so that a reload must find its box again."""
        return bool(self.open_challenge()) and "beat=" in self.address

    @property
    def has_fixed_pace(self) -> bool:
        """The daily deal and the animals' matches are the same for everybody."""
        return bool(self.date or animal_of(self.session.setup))

    @property
    def save_point(self) -> SavePoint:
        session = self.session
        is_over = session.phase == Phase.MATCH_OVER
        return SavePoint(session.hand_index, len(session.race.log), session.setup.pace, is_over)

    def catch_up(self, options: Options) -> None:
        self.session.skips_by_itself = options["fastWaits"]
        super().catch_up(options)

    def set_pace(self, pace: str) -> None:
        if self.has_fixed_pace:
            return
        if pace != self.session.setup.pace and self.session.race.log:
            self.repaced_hand = self.session.hand_index
        self.session.set_pace(pace)

    def record(self) -> Record | None:
        return Record.of(self.session.setup.seats, self.session.race) if self.is_scored else None

    def hand_setup(self) -> Setup:
        session = self.session
        if session.setup.position and not session.hand_index:
            return replace(session.setup, seed=None)
        seed = session.match.hand_seed(session.hand_index)
        return replace(session.setup, seed=seed, position=None)

    def note_seen(self, deal_names: Set[str]) -> None:
        """Learn from the statistics which deals have been played before."""
        self._seen_deals = deal_names
        if self.purpose == "daily" and not self.session.race.is_over and self._is_repeat():
            self.purpose = "practice"

    def counts_if_quit(self) -> bool:
        """Whether the hand is under way, and would be rated if it were finished."""
        session, setup = self.session, self.hand_setup()
        return (
            self.purpose in ("match", "daily")
            and bool(session.race.log)
            and not session.race.is_over
            and not counting.why_unrated(setup, self.repaced_hand == session.hand_index)
            and (self.date is not None or not setup.position)
            and not self._is_repeat()
        )

    def _is_repeat(self) -> bool:
        names = counting.deal_id(self.session.race.start), str(self.hand_setup().seed), self.date
        return not self._seen_deals.isdisjoint(names)
