"""From what a person did (a tap, a key, a drop) to a move, judged by what that person saw."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from nertz.game import gestures
from nertz.game.moves import CALL, TURN, WORK_NAMES, Move
from nertz.game.pairs import Part, may_use
from nertz.game.piles import Work, shifted
from nertz.game.stuck import hint_from
from nertz.game.view import View
from nertz.messages import Message, say
from nertz.referee.events import EventKind, TableEvent
from nertz.referee.ids import card_id, card_message, moved_cards, places_for
from nertz.referee.sight import Referee, Sight

DOUBLE_TAP_MS: Final = 250


class Touch(NamedTuple):
    """A pile, and the card on it that the person saw. ``ready`` says that it showed as playable."""

    seat: int
    pile: str
    card: str | None = None
    ready: bool = False


class Inputs:
    """The input of the people at one device, who play ``seats``. Input for any other is ignored."""

    def __init__(self, referee: Referee, seats: tuple[int, ...]) -> None:
        self.seats = seats
        self.part: Part | None = None
        """Their part of a deck, if a partner who is not here has the other."""
        self.shows_hints = True
        self.picks_first = False
        """Whether a tap or key picks a card, and a second one names its place."""
        self.picks: dict[int, Move] = {}
        """Each seat's picked cards, as a move that has no target yet."""
        self.notes: list[TableEvent] = []
        """Events that moved no card, such as a refused tap, to be shown in the next frame."""
        self._referee = referee
        self._moving_taps: dict[tuple[int, str], int] = {}
        self._dragged: defaultdict[int, set[str]] = defaultdict(set)
        self._told_held: defaultdict[int, set[str]] = defaultdict(set)
        self._tried: defaultdict[int, set[Work]] = defaultdict(set)
        """The arrangements that each seat's work piles have had since its last progress."""

    def hint(self, sight: Sight, seat: int) -> Move | None:
        """Return the move that the blue outline shows now."""
        due = self.shows_hints and seat in sight.hint_is_due and not sight.stuck[seat]
        move = hint_from(sight.view_of(seat)) if due else None
        return move if move and may_use(self.part, move.source) else None

    def hold(self, seat: int, piles: Collection[str]) -> None:
        """Say from which of its piles a seat is dragging a card."""
        self._dragged[seat] = set(piles)
        self.tell_holds()

    def tell_holds(self) -> None:
        """Tell the referee when the piles with a dragged or picked card have changed."""
        for seat in self.seats:
            picked = {self.picks[seat].source} if seat in self.picks else set()
            if (held := self._dragged[seat] | picked) != self._told_held[seat]:
                self._told_held[seat] = held
                self._referee.hold_cards(seat, held)

    def tap(self, touch: Touch, now: int) -> None:
        spot = touch.seat, touch.pile
        if spot in self._moving_taps and now - self._moving_taps[spot] <= DOUBLE_TAP_MS:
            return
        if self._press(touch, by_key=False):
            self._moving_taps[spot] = now

    def key(self, touch: Touch) -> None:
        self._press(touch, by_key=True)

    def drop(self, touch: Touch, over: Sequence[str]) -> None:
        """Drop a card. ``over`` lists the piles beneath it, its own too, most covered first."""
        view = self._view(self._referee.sight(), touch.seat)
        if (
            view is None
            or not may_use(self.part, touch.pile)
            or not (size := run_size(view, touch))
        ):
            return
        nearer = over[: over.index(touch.pile)] if touch.pile in over else over
        moves = (Move(touch.pile, target, size) for target in nearer)
        move = next((move for move in moves if _allows(view, move)), None)
        if move is None and touch.ready and size == 1 and "F" in nearer:
            move = Move(touch.pile, "F")  # too late: the race notes the loss
        if move:
            self._play(view, move)
        elif over and touch.pile not in over:
            self._refuse(view, Move(touch.pile, "", size), "refused.there")

    def place_in_middle(self, pile: str, seat: int | None) -> None:
        """Send up a seat's picked card. With no seat named, it is the one that was picked last."""
        seat = next(reversed(self.picks), None) if seat is None else seat
        if seat not in self.picks or not (view := self._view(self._referee.sight(), seat)):
            return
        pick = self.picks.pop(seat)
        for target in (pile, "F"):
            if _allows(view, move := Move(pick.source, target, pick.count)):
                self._play(view, move)
                return
        self._refuse(view, pick, "refused.there")

    def _view(self, sight: Sight, seat: int) -> View | None:
        return sight.view_of(seat) if sight.takes_moves and seat in self.seats else None

    def _press(self, touch: Touch, by_key: bool) -> bool:
        """Act on a tap or key, and return whether a card moved."""
        sight, pile = self._referee.sight(), touch.pile
        view = self._view(sight, touch.seat)
        if view is None:
            return False
        if not may_use(self.part, pile):
            self.notes.append(_note("refused", view, Move(pile), say("refused.partner")))
            return False
        if pile == "S" and _allows(view, TURN):
            self._play(view, TURN)
            return False
        if pile == "N" and touch.card is None and touch.seat in sight.may_call:
            return self._play(view, CALL)
        size = run_size(view, touch)
        if self.picks_first and (size or touch.seat in self.picks):
            return self._pick_or_place(view, pile, size)
        if not size:
            if not view.mine.showing(pile):
                source = f"{view.seat}{pile}"
                self.notes.append(
                    {"kind": "empty", "seat": view.seat, "cards": [], "source": source}
                )
            return False
        move: Move | None = Move(pile, "F")
        if not (touch.ready and size == 1):
            move = self._key_move(sight, view, pile) if by_key else gestures.tap(view, pile, size)
        if move:
            return self._play(view, move)
        kept_for_nertz = pile == "W" and () in view.mine.work
        why = "refused.space" if kept_for_nertz else "refused.nowhere"
        return self._refuse(view, Move(pile, "", size), why)

    def _key_move(self, sight: Sight, view: View, pile: str) -> Move | None:
        """A key follows the hint while that shows, or if its usual move would go in circles."""
        move = gestures.key(view, pile)
        goes_back = move and not move.is_progress and _after(view, move) in self._tried[view.seat]
        hint = hint_from(view) if goes_back else self.hint(sight, view.seat)
        return hint if hint and hint.source == pile else move

    def _pick_or_place(self, view: View, pile: str, size: int) -> bool:
        picked = self.picks.pop(view.seat, None)
        if picked and picked.source == pile:
            # Each further press takes one more card, so a thin fan needs no aim.
            size = picked.count + 1 if picked.count < len(view.mine.showing(pile)) else 0
        elif picked and pile in WORK_NAMES:
            move = Move(picked.source, pile, picked.count)
            if _allows(view, move):
                return self._play(view, move)
            return self._refuse(view, picked, "refused.there")
        if size:
            self.picks[view.seat] = Move(pile, "", size)
            self.notes.append(_note("picked", view, self.picks[view.seat]))
        elif picked:
            self.notes.append(_note("unpicked", view, picked))
        return False

    def _play(self, view: View, move: Move) -> bool:
        self.picks.pop(view.seat, None)
        if move.is_progress:
            self._tried[view.seat].clear()
        elif move.target:
            self._tried[view.seat].add(view.mine.work)
        return self._referee.play(view.seat, move)

    def _refuse(self, view: View, taken: Move, message_id: str) -> bool:
        if cards := moved_cards(view, view.seat, taken):
            why = say(message_id, card=card_message(cards[0]))
            self.notes.append(_note("refused", view, taken, why))
        return False


def _note(kind: EventKind, view: View, taken: Move, why: Message | None = None) -> TableEvent:
    note: TableEvent = {
        "kind": kind,
        "seat": view.seat,
        "cards": moved_cards(view, view.seat, taken),
    }
    if why:
        note["why"] = why
    return note


def run_size(view: View, touch: Touch) -> int:
    """Count from the pile's end to the card that was seen; 0 if that card has gone."""
    cards = [card_id(card, view.seat) for card in reversed(view.mine.showing(touch.pile))]
    return cards.index(touch.card) + 1 if touch.card in cards else 0


def _allows(view: View, move: Move) -> bool:
    if (
        Move(move.source, "F" if move.goes_up else move.target, move.count)
        not in view.legal_moves()
    ):
        return False
    if not move.goes_up or move.target == "F":
        return True
    return move.target in places_for(view, view.mine.showing(move.source)[-1])


def _after(view: View, shift: Move) -> Work:
    return shifted(view.mine.work, (int(shift.source) - 1, shift.count, int(shift.target) - 1))
