"""One hand of Nertz: what is legal, and what a move does. It knows nothing of time."""

import copy
from enum import StrEnum
from typing import Any

from nertz.game import gestures, position, stuck
from nertz.game.cards import ACE, NAME, Card, CardSet, rank
from nertz.game.deal import deal
from nertz.game.moves import CALL, TURN, WORK_NAMES, IllegalMove, Move, known_move
from nertz.game.piles import Foundation, Piles, fits, make, wanted_by
from nertz.game.rules import STANDARD, Rules, check_number
from nertz.game.view import SeatView, Standing, View, picture


class Ending(StrEnum):
    NERTZ = "nertz"
    BLOCKED = "blocked"


class Hand:
    """The cards on the table. Make one with ``Hand.deal`` or ``Hand.from_dict``."""

    def __init__(self, seats: list[Piles], foundations: list[Foundation], rules: Rules) -> None:
        self.seats = tuple(seats)
        self.foundations = tuple(foundations)
        self.rules = rules
        self.ending: Ending | None = None
        self.caller: int | None = None
        self.wanted: CardSet = wanted_by(foundations)
        self.up = tuple(
            sum(foundation.owners.count(seat) for foundation in foundations)
            for seat in range(len(seats))
        )
        """How many cards each seat has in the middle."""
        self._showing = tuple(map(SeatView.of, seats, self.up))
        # Seats known to be stuck, or not, however often they turn. Moving a card clears both.
        self._stuck: tuple[int, ...] = ()
        self._free: tuple[int, ...] = ()
        # Seats with an empty nertz pile, in the order in which they emptied it.
        self._out = tuple(seat for seat, piles in enumerate(seats) if not piles.nertz)

    @classmethod
    def deal(cls, seed: int, seats: int = 2, rules: Rules = STANDARD) -> "Hand":
        """Shuffle and deal. A seed gives the same cards everywhere, in every release."""
        if not isinstance(rules, Rules):
            raise ValueError(f"rules must be a Rules, not {rules!r}")
        return cls(deal(seed, seats, rules), [], rules)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Hand":
        """Set up a position; a ValueError names what is wrong with it."""
        hand = cls(*position.read(data))
        out = data.get("out", list(hand._out))
        if not isinstance(out, list) or sorted(map(repr, out)) != list(map(repr, hand._out)):
            raise ValueError('"out" must list the seats whose nertz pile is empty')
        hand._out = tuple(out)
        ending = data.get("ending")
        if ending not in (None, *Ending):
            raise ValueError(f'"ending" must be "nertz" or "blocked", not {repr(ending)[:40]}')
        if ending == Ending.NERTZ or (out and not hand.rules.manual_call):
            if not out:
                raise ValueError('"ending" is "nertz", but no nertz pile is empty')
            hand._call(out[0])
        elif ending:
            if all(map(hand.is_stuck, range(len(hand.seats)))):
                hand.unstick()
            if hand.ending != Ending.BLOCKED:
                raise ValueError('"ending" is "blocked", but the hand can go on')
        return hand

    def to_dict(self) -> dict[str, Any]:
        """Return the position, hidden cards included, as JSON values."""
        data = position.write(self.seats, self.foundations)
        if self.rules != STANDARD:
            data["rules"] = self.rules.to_dict()
        if len(self._out) > 1:
            data["out"] = list(self._out)
        if self.ending and (self.rules.manual_call or self.ending == Ending.BLOCKED):
            data["ending"] = self.ending.value
        return data

    def __str__(self) -> str:
        return picture(self.view(0), None)

    def copy(self) -> "Hand":
        return copy.copy(self)  # every attribute is immutable

    def view(self, seat: int, standing: Standing | None = None) -> View:
        """Return all that this seat can see, and nothing more."""
        self._piles(seat)
        over = self.ending is not None
        return make(View, (seat, self._showing, self.foundations, self.rules, standing, over))

    def scores(self) -> list[int]:
        """Return each seat's score for the hand as it stands."""
        return self.view(0).scores(self.caller)

    def legal_moves(self, seat: int) -> list[Move]:
        """Return every legal move, pointless ones too."""
        return self.view(seat).legal_moves()

    def tap(self, seat: int, pile: str, count: int = 1) -> Move | None:
        """Return the move that a tap on the ``count``-th card from a pile's end means."""
        view, pile = self.view(seat), self._pile_name(pile)
        if not isinstance(count, int):
            raise ValueError(f"count must be a whole number, not {repr(count)[:40]}")
        return gestures.tap(view, pile, count)

    def key(self, seat: int, pile: str) -> Move | None:
        """Return the move that a pile's key means."""
        return gestures.key(self.view(seat), self._pile_name(pile))

    def hint(self, seat: int) -> Move | None:
        """Return a move that leads to progress, or None when the seat is stuck."""
        return None if self.is_stuck(seat) or self.ending else stuck.hint_from(self.view(seat))

    def is_stuck(self, seat: int) -> bool:
        """Whether no turns and moves between work piles lead this seat to progress."""
        piles = self._piles(seat)
        if seat in self._free or seat in self._stuck:
            return seat in self._stuck
        if stuck.has_lasting_play(piles, self.wanted, self.rules.turn):
            self._free += (seat,)
        elif stuck.is_stuck(piles, self.wanted, self.rules.turn):
            self._stuck += (seat,)
        return seat in self._stuck

    def unstick(self) -> None:
        """With every seat stuck: call for a seat that is out, rotate once, or end blocked."""
        if self.ending:
            raise IllegalMove("the hand is over")
        for seat in range(len(self.seats)):
            if not self.is_stuck(seat):
                raise IllegalMove(f"seat {seat} is not stuck")
        if self._out:
            self._call(self._out[0])
        elif any(stuck.rotation_could_help(piles, self.wanted) for piles in self.seats):
            for seat, piles in enumerate(self.seats):
                self._set_piles(seat, piles.rotated())
            self._stuck = ()
        else:
            self.ending = Ending.BLOCKED

    def may_rotate(self, seat: int) -> bool:
        """Whether the rules let a seat rotate alone, it is stuck, and rotating would free it."""
        if self.rules.rotate != "alone" or self.ending or not self.is_stuck(seat):
            return False
        return stuck.rotation_could_help(self.seats[seat], self.wanted)

    def rotate(self, seat: int) -> None:
        """Rotate one seat's stock until it is no longer stuck, if it ``may_rotate``."""
        if not self.may_rotate(seat):
            raise IllegalMove(f"seat {seat} cannot rotate alone here")
        while self.is_stuck(seat):
            self._set_piles(seat, self.seats[seat].rotated())
            self._stuck = ()

    def play(self, seat: int, move: Move | str) -> None:
        """Make a move. An IllegalMove says why it cannot be made, and nothing changes."""
        move = self.resolve(seat, move)
        if move.target:
            self._move_cards(seat, move)
        elif move.source == "S":
            self._set_piles(seat, self.seats[seat].turned(self.rules.turn))
        else:
            self._call(seat)

    def resolve(self, seat: int, move: Move | str) -> Move:
        """Check a move without making it, and return it with a plain ``F`` numbered."""
        if move is not TURN:
            move = move if isinstance(move, Move) else Move.parse(move)
            move.check_fields()
        try:
            return self._resolve(self._piles(seat), move)
        except ValueError as reason:
            raise IllegalMove(f"{move}: {reason}") from None

    def allows(self, seat: int, move: Move) -> bool:
        try:
            self._resolve(self._piles(seat), move)
        except ValueError:
            return False
        return True

    def card_of(self, seat: int, move: Move) -> Card | None:
        """Return the deepest card that a move takes; None if it takes none."""
        pile = self.seats[seat].named(move.source)
        return pile[-move.count] if pile and 1 <= move.count <= len(pile) else None

    def _resolve(self, piles: Piles, move: Move) -> Move:
        if self.ending:
            raise ValueError("the hand is over")
        if move is TURN or (not move.target and move == TURN):
            if not piles.stock and not piles.waste:
                raise ValueError("the stock and the waste are empty")
            return move
        if not move.target and move == CALL:
            if piles.nertz:
                raise ValueError("the nertz pile is not empty")
            return move
        name, target, count, goes_up = move.source, move.target, move.count, move.goes_up
        source = piles.named(name)
        if not source:
            raise ValueError(f"pile {name} {'does not exist' if source is None else 'is empty'}")
        if count != 1 and (name not in WORK_NAMES or goes_up):
            raise ValueError("a run moves only from one work pile to another")
        if not 1 <= count <= len(source):
            raise ValueError(f"pile {name} holds no run of {count} cards")
        card = source[-count]
        if goes_up:
            place = self._foundation_for(card, target)
            return move if place == target else known_move(name, place)
        pile = piles.named(target) if target in WORK_NAMES else None
        if pile is None:
            raise ValueError(f"work pile {target} does not exist")
        if not fits(card, pile):
            raise ValueError(f"{NAME[card]} does not fit on {NAME[pile[-1]]}")
        return move

    def _foundation_for(self, card: Card, target: str) -> str:
        if rank(card) == ACE:
            if target in ("F", new := f"F{len(self.foundations) + 1}"):
                return new
        else:
            for number, pile in enumerate(self.foundations, 1):
                if pile.top == card - 1 and target in ("F", name := f"F{number}"):
                    return name
        place = "any foundation" if target == "F" else f"foundation {target[1:]}"
        raise ValueError(f"{NAME[card]} does not fit on {place}")

    def _move_cards(self, seat: int, move: Move) -> None:
        piles = self.seats[seat]
        source = piles.named(move.source) or ()
        piles = piles.replaced(move.source, source[: -move.count])
        if move.goes_up:
            self._build(seat, source[-1], int(move.target[1:]) - 1)
        else:
            target = piles.named(move.target) or ()
            piles = piles.replaced(move.target, target + source[-move.count :])
        self._set_piles(seat, piles)
        self._stuck = self._free = ()
        if move.source == "N" and not piles.nertz:
            self._out += (seat,)
            if not self.rules.manual_call:
                self._call(seat)

    def _build(self, seat: int, card: Card, index: int) -> None:
        piles = self.foundations
        owners = piles[index].owners if index < len(piles) else ()
        self.foundations = (*piles[:index], Foundation(card, (*owners, seat)), *piles[index + 1 :])
        self.wanted = wanted_by(self.foundations)
        self.up = (*self.up[:seat], self.up[seat] + 1, *self.up[seat + 1 :])

    def _set_piles(self, seat: int, piles: Piles) -> None:
        seats, showing = list(self.seats), list(self._showing)
        seats[seat], showing[seat] = piles, SeatView.of(piles, self.up[seat])
        self.seats, self._showing = tuple(seats), tuple(showing)

    def _call(self, seat: int) -> None:
        self.ending, self.caller = Ending.NERTZ, seat
        self._out = (seat, *(other for other in self._out if other != seat))

    def _piles(self, seat: int) -> Piles:
        if type(seat) is not int or not 0 <= seat < len(self.seats):
            check_number("seat", seat, range(len(self.seats)))
        return self.seats[seat]

    def _pile_name(self, pile: str) -> str:
        names = ("N", "W", "S", *WORK_NAMES[: self.rules.work_piles])
        name = str(pile).strip().upper()
        if name not in names:
            raise ValueError(f"{pile!r} is not a seat's pile: there are {' '.join(names)}")
        return name
