"""One hand in a room: its session, which device plays each seat, and which moves are settled."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, Final

from nertz.game.cards import DECK, suit
from nertz.game.deal import derive
from nertz.game.hand import Hand
from nertz.game.pairs import PARTS, Part, may_use
from nertz.game.piles import Piles
from nertz.record import Record
from nertz.referee.log import Entry, written
from nertz.referee.match import Match, secret_from
from nertz.referee.seat import Seat
from nertz.referee.seating import Seating, computers_at
from nertz.referee.session import Session
from nertz.referee.setup import Setup
from nertz.room.link import Sent

STAND_IN_LEVEL: Final = "medium"


class RoomMatch(Match):
    def deal(self) -> Hand:
        """A guest knows all of its own deck, so no two decks are shuffled from one seed."""
        hand, setup = super().deal(), self.setup
        if setup.position or setup.seed is not None:
            return hand
        seats = range(len(setup.seats))
        seeds = (int(secret_from(str(self.deals), f"deck {seat}")[:16], 16) for seat in seats)
        hands = (Hand.deal(seed, len(seats), setup.rules) for seed in seeds)
        return Hand([each.seats[seat] for seat, each in enumerate(hands)], [], setup.rules)


class Deal:
    """A *spell* of play lasts until the table stops. A move counts only in the spell that it was
    made in, and each device numbers its moves from 1 in each, so none is lost or made twice.
    """

    def __init__(
        self,
        setup: Setup,
        owners: Sequence[Sequence[str | None]],
        scores: Sequence[Sequence[int]],
        secret: str,
        now: int,
        seating: Seating,
    ) -> None:
        match = RoomMatch(setup, secret)
        match.scores = [list(hand) for hand in scores]
        self.session = Session(match, now, seating)
        self.name = secret_from(secret, "name")[:16]
        self.owners = [list(seat) for seat in owners]
        """The member who plays each seat or, in the order of ``PARTS``, each of its parts."""
        self.members = list(dict.fromkeys(member for seat in owners for member in seat if member))
        self.spell = 0
        self.settled: Counter[str] = Counter()
        self.helped: set[str] = set()
        """The members for whom a computer has played any of this hand."""
        self._secret, self._seating = secret, seating
        self._stand_ins: set[str] = set()
        self._was_open = False
        self._record: str | None = None

    @property
    def players(self) -> list[str]:
        """The members who are to play their own seats."""
        return [member for member in self.members if member not in self._stand_ins]

    def seats_of(self, member: str) -> list[int]:
        return [seat for seat, owners in enumerate(self.owners) if member in owners]

    def part_of(self, member: str) -> Part | None:
        """Return the member's part of a deck, if somebody who is elsewhere has the other."""
        pairs = (pair for pair in self.owners if member in pair and len(set(pair)) > 1)
        return next((PARTS[pair.index(member)] for pair in pairs), None)

    def deck_for(self, member: str, seat: int) -> Piles:
        """A partner's piles are given as they look: of their size, but all one card."""
        piles, part = self.session.race.hand.seats[seat], self.part_of(member)
        nertz, work, stock, waste = piles
        if part == "nertz":
            return Piles(nertz, work, DECK[:1] * len(stock), waste[-1:] * len(waste))
        return piles._replace(nertz=nertz[-1:] * len(nertz)) if part else piles

    def advance(self, now: int) -> None:
        self.session.advance(now)
        self._note_stop()

    def hold(self, is_held: bool) -> None:
        if is_held:
            self.session.pause()
        else:
            self.session.resume()
        self._note_stop()

    def play(self, member: str, sent: Sent) -> None:
        if sent.spell != self.spell:
            return
        self.settled[member] = sent.number
        if self.session.takes_moves and self._is_fair(member, sent):
            part, first = self.part_of(member), self.session.setup.seats[sent.seat].part
            self.session.play(sent.seat, sent.move, part != first if part else None)
            self._note_stop()

    def hold_cards(self, member: str, piles: Collection[str]) -> None:
        if member in self.players and self.part_of(member):
            self.session.hold_cards(self.seats_of(member)[0], piles)

    def stand_in_for(self, members: Collection[str]) -> None:
        """Have computers play for just these members."""
        wanted = {member for member in self.members if member in members}
        if wanted == self._stand_ins or self.session.hand_is_scored:
            return
        seats = sorted({s for member in wanted ^ self._stand_ins for s in self.seats_of(member)})
        self._stand_ins = wanted
        self.helped |= wanted
        race, seed = self.session.race, self.session.match.hand_seed(self.session.hand_index)
        computers = [computer for computer in race.computers if computer.seat not in seats]
        for seat in seats:
            players = self._with_stand_ins(seat)
            computers += computers_at(race.hand, seat, players, derive(seed, seat), self._seating)
        race.seat_computers(computers)

    def record(self) -> str | None:
        """Return the packed record, once the hand is over and its cards are no secret."""
        race = self.session.race
        if self._record is None and self.session.hand_is_scored:
            self._record = Record.of(self.session.setup.seats, race).to_link()
        return self._record

    def to_json(self) -> dict[str, Any]:
        session = self.session
        return {
            "setup": session.setup.to_json(),
            "owners": self.owners,
            "scores": session.match.scores[: session.hand_index],
            "secret": self._secret,
            "helped": sorted(self.helped),
            "moves": written(session.race.log),
        }

    @staticmethod
    def from_json(data: dict[str, Any], now: int, seating: Seating) -> "Deal":
        """Bring a hand back, paused at its last move or at its box."""
        setup = Setup.from_json(data["setup"])
        if any(len(each) != len(setup.seats) for each in data["scores"]):
            raise ValueError("the saved hand does not score every seat")
        if [len(each) for each in data["owners"]] != [1 + bool(s.partner) for s in setup.seats]:
            raise ValueError("the saved hand does not list every player")
        deal = Deal(setup, data["owners"], data["scores"], data["secret"], now, seating)
        deal.helped = set(data["helped"])
        for text in data["moves"]:
            deal.session.race.enter(Entry.parse(text))
        deal.hold(True)
        deal.hold(not deal.session.race.is_over)
        return deal

    def _with_stand_ins(self, index: int) -> Seat:
        seat, owners = self.session.setup.seats[index], self.owners[index]
        is_away = dict(zip(PARTS, (owner in self._stand_ins for owner in owners), strict=False))
        if seat.partner and is_away[seat.partner.part]:
            seat = seat._replace(partner=seat.partner._replace(player=STAND_IN_LEVEL))
        return seat._replace(player=STAND_IN_LEVEL) if is_away[seat.part or PARTS[0]] else seat

    def _is_fair(self, member: str, sent: Sent) -> bool:
        """Whether the sender's table can have allowed the move. It may still come too late."""
        race, (_, _, seat, move, card) = self.session.race, sent
        hand = race.hand
        if member not in self.players or not may_use(self.part_of(member), move.source):
            return False
        if hand.card_of(seat, move) != card:
            return False
        if hand.allows(seat, move):
            return move.source != "C" or race.may_call(seat)
        if card is None or not move.goes_up or move.count != 1:
            return False
        is_passed = any(suit(top) == suit(card) and top >= card for top, _ in hand.foundations)
        return is_passed or bool(hand.wanted >> card & 1)

    def _note_stop(self) -> None:
        if self._was_open and not self.session.takes_moves:
            self.spell += 1
            self.settled.clear()
        self._was_open = self.session.takes_moves
