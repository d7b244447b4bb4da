"""One hand in a room: a session that knows which device plays each seat."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Final, TypedDict

from nertz.game.cards import DECK, suit
from nertz.game.deal import derive
from nertz.game.hand import Hand
from nertz.game.pairs import PARTS, Part, may_use
from nertz.game.piles import Piles
from nertz.game.rules import Rules
from nertz.record import Record
from nertz.referee.close import next_sizes
from nertz.referee.log import written
from nertz.referee.match import Match, secret_from
from nertz.referee.seat import Seat
from nertz.referee.seating import Seating, computers_at
from nertz.referee.session import Session
from nertz.referee.setup import Setup, SetupJson
from nertz.referee.sight import Phase, Sight
from nertz.room.link import SentMove
from nertz.room.member import Member, MemberJson
from nertz.room.scoresheet import FinishedHand, Scoresheet

STAND_IN_LEVEL: Final = "medium"


class SavedHand(TypedDict):
    setup: SetupJson
    players: list[list[MemberJson]]
    scores: list[list[int]]
    """The scores of the hands before it, as they were known when it was dealt."""
    secret: str
    helped: list[str]
    moves: list[str]


class RoomMatch(Match):
    @property
    def rules(self) -> Rules:
        """In a room, the members hold their piles' sizes, and the set-up already has those."""
        return self.setup.rules

    def deal(self) -> Hand:
        """A guest knows all of its own deck, so no two decks are shuffled from one seed."""
        hand, setup = super().deal(), self.setup
        if setup.position or setup.seed is not None:
            return hand
        seats = range(len(setup.seats))
        seeds = (int(secret_from(str(self.deals), f"deck {seat}")[:16], 16) for seat in seats)
        hands = (Hand.deal(seed, len(seats), setup.rules) for seed in seeds)
        return Hand([each.seats[seat] for seat, each in enumerate(hands)], [], setup.rules)


class RoomHand(Session):
    """Play is cut into *periods*: a new one begins whenever the table stops, as for a pause.

    A move counts only in the period in which it was made. Each device numbers its moves from 1 in
    each period, so none is lost or made twice.
    """

    def __init__(
        self,
        setup: Setup,
        players: Sequence[Sequence[Member]],
        scores: Sequence[Sequence[int]],
        secret: str,
        now: int,
        seating: Seating,
    ) -> None:
        match = RoomMatch(setup, secret)
        match.scores = [list(hand) for hand in scores]
        super().__init__(match, now, seating)
        self.name = secret_from(secret, "name")[:16]
        self.players = [list(seat) for seat in players]
        """Each seat's players at the deal. One who has left since is marked ``gone``."""
        self.period = 0
        self.settled: Counter[str] = Counter()
        """The number of each device's last move that was judged."""
        self.helped: set[str] = set()
        """The devices for which a computer has played any of this hand."""
        self._secret = secret
        self._replaced: set[str] = set()
        """The members for whom a computer plays now."""
        self._was_open = False
        self._record: str | None = None
        self._name_seats()

    @property
    def devices(self) -> list[str]:
        """The devices whose people are playing, with no computer standing in."""
        return list(dict.fromkeys(each.device for _, each in self._people() if each.device))

    @property
    def leavers(self) -> list[Member]:
        return [each for seat in self.players for each in seat if each.gone]

    def seats_of(self, device: str) -> list[int]:
        return list(dict.fromkeys(seat for seat, each in self._people() if each.device == device))

    def part_of(self, device: str) -> Part | None:
        """Return the device's part of a deck, if somebody who is elsewhere has the other."""
        for seat in self.players:
            is_here = [each.device == device and not each.gone for each in seat]
            if any(is_here) and not all(is_here):
                return PARTS[is_here.index(True)]
        return None

    def deck_for(self, device: str, seat: int) -> Piles:
        """Return a seat's piles for a device. A partner's hidden cards are replaced by dummies."""
        piles, part = self.race.hand.seats[seat], self.part_of(device)
        nertz, work, stock, waste = piles
        if part == "nertz":
            return Piles(nertz, work, DECK[:1] * len(stock), waste[-1:] * len(waste))
        return piles._replace(nertz=nertz[-1:] * len(nertz)) if part else piles

    def sight_in(self, scores: Scoresheet) -> Sight:
        """Return the table with the room's scores, which may have grown since the deal."""
        sight = self.sight()._replace(setup=self._shown_setup)
        if not self.hand_is_scored:
            rows = scores.current().by_seat(self._ids)
            return sight._replace(scores=tuple(map(tuple, rows)), hand_index=len(rows))
        before = scores._replace(hands=scores.hands[:-1])
        rows = self._rows_after(before)
        winners = tuple(i for i, seat in enumerate(self._ids) if seat[0] in scores.winners)
        tallies = before.tallies_by_seat(self._ids)
        tallies.append([*self.match.tallies[-1]])
        return sight._replace(
            tallies=tuple(map(tuple, tallies)) if winners else (),
            scores=tuple(map(tuple, rows)),
            hand_index=len(rows) - 1,
            winners=winners,
            phase=Phase.MATCH_OVER if winners else Phase.HAND_OVER,
        )

    def finished(self, scores: Scoresheet) -> FinishedHand:
        """Return this hand's line for the scoresheet, once it is scored."""
        match = Match(self.setup)
        match.scores = rows = self._rows_after(scores.current())
        tallies = zip(self._ids, self.match.tallies[-1], strict=True)
        return {
            "name": self.name,
            "scores": {m: n for seat, n in zip(self._ids, rows[-1], strict=True) for m in seat},
            "winners": [member for seat in match.winners for member in self._ids[seat]],
            "tallies": {member: list(tally) for seat, tally in tallies for member in seat},
        }

    def keep_close(self) -> dict[str, int]:
        """Return each player's pile for the next hand, and have the box show the changes."""
        self.match.setup = replace(self.setup, close=True)
        self._name_seats()
        hand = self.race.hand
        sizes = next_sizes(hand.rules.nertz_sizes(len(self.players)), hand.scores())
        return {p.id: size for seat, size in zip(self.players, sizes, strict=True) for p in seat}

    def record(self) -> str | None:
        """Return the packed record, once the hand is over and its cards are no secret."""
        if self._record is None and self.hand_is_scored:
            self._record = Record.of(self._shown_setup.seats, self.race).to_link()
        return self._record

    def advance(self, now: int) -> None:
        super().advance(now)
        self._note_stop()

    def set_paused(self, is_paused: bool) -> None:
        if is_paused:
            self.pause()
        else:
            self.resume()
        self._note_stop()

    def judge(self, device: str, sent: SentMove) -> None:
        """Make a guest's move if it is allowed. Either way it counts as settled."""
        if sent.period != self.period:
            return
        self.settled[device] = sent.number
        if self.takes_moves and self._is_plausible(device, sent):
            part, first = self.part_of(device), self.setup.seats[sent.seat].part
            self.play(sent.seat, sent.move, part != first if part else None)
            self._note_stop()

    def is_last_card(self, sent: SentMove) -> bool:
        """Whether a move would empty a nertz pile, or call."""
        return sent.move.source in ("N", "C") and len(self.race.hand.seats[sent.seat].nertz) <= 1

    def hold_for(self, device: str, piles: Collection[str]) -> None:
        if self.part_of(device) and (seats := self.seats_of(device)):
            self.hold_cards(seats[0], piles)

    def delay_computers(self, ms: int) -> None:
        """Have their cards for the middle take as long to count as a person's."""
        for computer in self.race.computers:
            computer.claim_ms = ms

    def hand_over(self, member: str) -> None:
        """Give a person's cards to a computer for the rest of the hand."""
        self.players = [
            [each._replace(gone="left") if each.id == member else each for each in seat]
            for seat in self.players
        ]
        self._name_seats()

    def stand_in_for(self, devices: Collection[str]) -> None:
        """Have computers play for just these devices, and for those who have gone."""
        away = [p for seat in self.players for p in seat if p.gone or p.device in devices]
        wanted = {each.id for each in away}
        changed, self._replaced = wanted ^ self._replaced, wanted
        if not changed:
            return
        self.helped |= {each.device for each in away if each.device}
        seats = [i for i, seat in enumerate(self.players) if changed & {p.id for p in seat}]
        race, seed = self.race, self.match.hand_seed(self.hand_index)
        computers = [computer for computer in race.computers if computer.seat not in seats]
        for seat in seats:
            players = self._with_stand_ins(seat)
            computers += computers_at(race.hand, seat, players, derive(seed, seat), self._seating)
        race.seat_computers(computers)

    def to_json(self) -> SavedHand:
        return {
            "setup": self.setup.to_json(),
            "players": [[each.to_json() for each in seat] for seat in self.players],
            "scores": self.match.scores[: self.hand_index],
            "secret": self._secret,
            "helped": sorted(self.helped),
            "moves": written(self.race.log),
        }

    @staticmethod
    def from_json(data: SavedHand, now: int, seating: Seating) -> "RoomHand":
        """Bring a hand back, paused at its last move or at its box."""
        setup = Setup.from_json(data["setup"])
        players = [list(map(Member.from_json, seat)) for seat in data["players"]]
        if any(len(each) != len(setup.seats) for each in data["scores"]):
            raise ValueError("the saved hand does not score every seat")
        if [*map(len, players)] != [1 + bool(seat.partner) for seat in setup.seats]:
            raise ValueError("the saved hand does not list every player")
        hand = RoomHand(setup, players, data["scores"], data["secret"], now, seating)
        hand.helped = set(data["helped"])
        hand.restore(data["moves"])
        hand.set_paused(not hand.race.is_over)
        return hand

    def _people(self) -> list[tuple[int, Member]]:
        return [
            (index, each)
            for index, seat in enumerate(self.players)
            for each in seat
            if each.device and not each.gone and each.id not in self._replaced
        ]

    def _name_seats(self) -> None:
        """A computer that takes over from a leaver gets neither their name nor their total."""
        self._ids = [
            [each.id for each in seat if not each.gone] or [f"{self.name}/{index}"]
            for index, seat in enumerate(self.players)
        ]
        seats = (
            Seat(STAND_IN_LEVEL) if all(each.gone for each in players) else seat
            for seat, players in zip(self.setup.seats, self.players, strict=True)
        )
        self._shown_setup = replace(self.setup.without_cards(), seats=tuple(seats))

    def _rows_after(self, before: Scoresheet) -> list[list[int]]:
        return [*before.by_seat(self._ids), self.race.hand.scores()]

    def _with_stand_ins(self, index: int) -> Seat:
        seat, players = self.setup.seats[index], self.players[index]
        is_away = dict(zip(PARTS, (each.id in self._replaced for each in players), strict=False))
        if seat.partner and is_away[seat.partner.part]:
            seat = seat._replace(partner=seat.partner._replace(player=STAND_IN_LEVEL))
        return seat._replace(player=STAND_IN_LEVEL) if is_away[seat.part or PARTS[0]] else seat

    def _is_plausible(self, device: str, sent: SentMove) -> bool:
        """Whether the sender's table can have allowed the move. It may still come too late."""
        hand, (_, _, seat, move, card) = self.race.hand, sent
        if seat not in self.seats_of(device) or not may_use(self.part_of(device), move.source):
            return False
        if hand.card_of(seat, move) != card:
            return False
        if hand.allows(seat, move):
            return move.source != "C" or self.race.may_call(seat)
        if card is None or not move.goes_up or move.count != 1:
            return False
        is_passed = any(suit(top) == suit(card) and top >= card for top, _ in hand.foundations)
        return is_passed or bool(hand.wanted >> card & 1)

    def _note_stop(self) -> None:
        if self._was_open and not self.takes_moves:
            self.period += 1
            self.settled.clear()
        self._was_open = self.takes_moves
