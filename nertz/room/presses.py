"""A guest's taps, keys and drops.

A *claim* is a move that waits for the host to accept it, such as a card sent to the middle. A press
whose meaning depends on the answer is kept until that comes.
"""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from nertz.game import gestures
from nertz.game.moves import WORK_NAMES, Move
from nertz.game.view import View
from nertz.referee.ids import card_id, moved_cards
from nertz.referee.inputs import Inputs, Touch, run_size
from nertz.room.guest import Guest

MOST_KEPT: Final = 8


class _Press(NamedTuple):
    touch: Touch
    act: Callable[[Touch], None]
    by_key: bool = False
    over: Sequence[str] | None = None
    """For a drop, the piles beneath the card."""
    is_for_next: bool = False
    """Whether it met a card in flight, and so is meant for the one beneath."""


class GuestInputs(Inputs):
    def __init__(self, guest: Guest) -> None:
        super().__init__(guest, guest.seats)
        self._guest = guest
        self._kept: list[_Press] = []
        self._claimed: dict[tuple[int, str], str] = {}
        """Each pile's latest claim. For a moment after it lands, the page still shows it flying."""

    def tap(self, touch: Touch, now: int) -> None:
        self._take(_Press(touch, lambda seen: Inputs.tap(self, seen, now)))

    def key(self, touch: Touch) -> None:
        self._take(_Press(touch, super().key, by_key=True))

    def drop(self, touch: Touch, over: Sequence[str]) -> None:
        self._take(_Press(touch, lambda seen: Inputs.drop(self, seen, over), over=over))

    def catch_up(self) -> None:
        """Call it after any text from the host."""
        self.seats, self.part = self._guest.seats, self._guest.part
        kept, self._kept = self._kept, []
        for press in kept:
            self._take(press)

    def _take(self, press: _Press) -> None:
        guest, touch = self._guest, press.touch
        if not guest.hand_name or not (view := self._view(guest.sight(), touch.seat)):
            return
        claims = {
            card_id(sent.card, sent.seat): sent.move.source
            for sent in guest.pending
            if sent.is_claim and sent.card and sent.seat == touch.seat
        }
        if touch.card in claims and press.over is None:
            self._keep(press._replace(is_for_next=True))
            return
        has_landed = self._claimed.get(touch[:2], "") == touch.card and not run_size(view, touch)
        if press.is_for_next or (has_landed and press.over is None):
            top = moved_cards(view, touch.seat, Move(touch.pile))
            if top == [touch.card]:
                return  # the race was lost, and the card beneath never came up
            touch = Touch(touch.seat, touch.pile, top[0] if top else None)
            press = press._replace(touch=touch, is_for_next=False)
        is_behind = any(_queue_of(other.touch) == _queue_of(touch) for other in self._kept)
        if not (claims or is_behind):
            press.act(touch)
        elif is_behind or self._meets_claim(press, view, "W" in claims.values()):
            self._keep(press)
        elif (predicted := _meaning(press, guest.predicted_view(touch.seat))) and predicted.goes_up:
            # Whoever wins the place, it is then open for the next card.
            press.act(touch._replace(ready=True))
        elif predicted == _meaning(press, view):
            press.act(touch)
        else:
            self._keep(press)

    def _meets_claim(self, press: _Press, view: View, is_waste_claimed: bool) -> bool:
        """Whether it would take a claimed card, lay a card on one, or flip one into the stock."""
        seat, pile = press.touch[:2]
        if pile == "S":
            return is_waste_claimed and not view.mine.stock_size
        picked = [self.picks[seat].source] if seat in self.picks else []
        over = [other for other in press.over or () if other in WORK_NAMES]
        return not self._busy(view).isdisjoint([pile, *picked, *over])

    def _busy(self, view: View) -> set[str]:
        """Name the piles that a claim is leaving or bound for."""
        claims = [sent for sent in self._guest.pending if sent.is_claim and sent.seat == view.seat]
        targets = {sent.move.target for sent in claims if sent.move.target in WORK_NAMES}
        return targets | {sent.move.source for sent in claims if sent.is_in_air(view)}

    def _play(self, view: View, move: Move) -> bool:
        """Refuse a move that touches a claim's pile. A key that follows a hint can get this far."""
        if not self._busy(view).isdisjoint((move.source, move.target)):
            return False
        is_made = super()._play(view, move)
        if (sent := self._guest.pending[-1]).is_claim and sent.card:
            self._claimed[sent.seat, move.source] = card_id(sent.card, sent.seat)
        return is_made

    def _keep(self, press: _Press) -> None:
        if len(self._kept) < MOST_KEPT:
            self._kept.append(press)


def _queue_of(touch: Touch) -> tuple[int, str]:
    """Presses keep their order within a pile, and the stock and the waste count as one."""
    return touch.seat, "W" if touch.pile == "S" else touch.pile


def _meaning(press: _Press, view: View) -> Move | None:
    pile, size = press.touch.pile, run_size(view, press.touch)
    if press.over is not None:
        move = gestures.tap(view, pile, size) if "F" in press.over else None
        return move if move and move.goes_up else None
    return gestures.key(view, pile) if press.by_key else gestures.tap(view, pile, size)
