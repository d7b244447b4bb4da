"""A room's match: a list of finished hands, which every device keeps. Totals follow from it."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple, NotRequired, TypedDict

from nertz.referee.tally import Tally, read_tally


class FinishedHand(TypedDict):
    name: str
    scores: dict[str, int]
    """By member. Each of a pair has the pair's score."""
    winners: list[str]
    """The members who won the match with this hand; none if it went on."""
    tallies: NotRequired[dict[str, list[int]]]
    """By member, like the scores. A hand from an older save has none."""


class ScoresheetJson(TypedDict):
    earlier: int
    previous: str
    wins: NotRequired[dict[str, int]]
    hands: list[FinishedHand]


class Scoresheet(NamedTuple):
    hands: tuple[FinishedHand, ...] = ()
    """A match that is over stays here until a hand of the next one is finished."""
    earlier: int = 0
    """How many hands the room finished in the matches before."""
    previous: str = ""
    """The name of the last hand of those earlier matches."""
    earlier_wins: Mapping[str, int] = {}
    """How many of those matches each member won."""

    @property
    def length(self) -> tuple[int, int]:
        """Of two copies, the one with more hands counts, and at a tie the one that was cleared."""
        return self.earlier + len(self.hands), self.earlier

    @property
    def winners(self) -> list[str]:
        return self.hands[-1]["winners"] if self.hands else []

    @property
    def _last(self) -> str:
        return self.hands[-1]["name"] if self.hands else self.previous

    def cleared(self) -> "Scoresheet":
        wins = {member: self.wins(member) for member in (*self.earlier_wins, *self.winners)}
        return Scoresheet((), self.length[0], self._last, wins)

    def current(self) -> "Scoresheet":
        """Return the sheet that the next hand goes on: a cleared one if the match is over."""
        return self.cleared() if self.winners else self

    def with_hand(self, hand: FinishedHand) -> "Scoresheet":
        current = self.current()
        return current._replace(hands=(*current.hands, hand))

    def has(self, name: str) -> bool:
        return any(hand["name"] == name for hand in self.hands)

    def drops_hands_of(self, other: "Scoresheet") -> bool:
        """Whether taking this sheet in place of the other would lose the other's last hand."""
        is_known = other._last == self.previous or self.has(other._last)
        return other.length[0] >= self.earlier and not is_known

    def wins(self, member: str) -> int:
        return self.earlier_wins.get(member, 0) + (member in self.winners)

    def total(self, member: str) -> int:
        return sum(hand["scores"].get(member, 0) for hand in self.hands)

    def by_seat(self, seats: Sequence[Sequence[str]]) -> list[list[int]]:
        """Return each hand's scores. A pair plays on from the higher of its two totals."""
        leaders = [max(seat, key=self.total) for seat in seats]
        return [[hand["scores"].get(member, 0) for member in leaders] for hand in self.hands]

    def tallies_by_seat(self, seats: Sequence[Sequence[str]]) -> list[list[Tally | None]]:
        """Like ``by_seat``, for tallies. Hands from an older save have none, and are left out."""
        leaders = [max(seat, key=self.total) for seat in seats]
        hands = [*takewhile(bool, (hand.get("tallies", {}) for hand in reversed(self.hands)))]
        return [[Tally(*hand[m]) if m in hand else None for m in leaders] for hand in hands[::-1]]

    def to_json(self) -> ScoresheetJson:
        return {
            "earlier": self.earlier,
            "previous": self.previous,
            "wins": dict(self.earlier_wins),
            "hands": list(self.hands),
        }

    @staticmethod
    def from_json(data: ScoresheetJson) -> "Scoresheet":
        for hand in data["hands"]:
            for tally in hand.get("tallies", {}).values():
                read_tally(tally)
        return Scoresheet(
            tuple(data["hands"]), data["earlier"], data["previous"], data.get("wins", {})
        )
