"""The plays that a seat can see, and that it has no sound reason to hold back.

All of it is worked out from a ``View``, so no hidden card can count against a player.
"""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from nertz.game.cards import KING, Card, CardSet, card_set, rank
from nertz.game.gestures import first_end, first_space
from nertz.game.moves import WORK_NAMES, Move
from nertz.game.piles import Work, fits, shift_move
from nertz.game.scoring import score
from nertz.game.stuck import chain_to_progress
from nertz.game.view import SeatView, View


class Play(Enum):
    """A kind of play, by the name that messages use for it."""

    NERTZ_UP = "nertzUp"
    NERTZ_DOWN = "nertzDown"
    NERTZ_ROOM = "nertzRoom"
    WORK_UP = "workUp"
    WASTE_UP = "wasteUp"


class OpenPlay(NamedTuple):
    play: Play
    card: Card


def showing(seat: SeatView) -> CardSet:
    """Return the cards that a seat could send to the middle if they were wanted there."""
    cards = (seat.nertz, seat.waste, *(pile[-1] for pile in seat.work if pile))
    return card_set(card for card in cards if card is not None)


def open_plays(view: View) -> dict[OpenPlay, Move]:
    """Return each play worth making now, with the move that makes or starts it."""
    if view.over:
        return {}
    wanted = view.wanted
    return dict([*_nertz_plays(view, wanted), *_other_plays(view, wanted)])


def _nertz_plays(view: View, wanted: CardSet) -> Iterator[tuple[OpenPlay, Move]]:
    card, work = view.mine.nertz, view.mine.work
    if card is None:
        return
    goes_up = bool(wanted >> card & 1)
    if goes_up and not _ends_without_a_win(view, sent_up=card):
        yield OpenPlay(Play.NERTZ_UP, card), Move("N", "F")
    if _ends_without_a_win(view, sent_up=None):
        return
    if target := first_end(card, work) or first_space(work):
        yield OpenPlay(Play.NERTZ_DOWN, card), Move("N", target)
    elif not goes_up and (move := _makes_room(card, work)):
        yield OpenPlay(Play.NERTZ_ROOM, card), move


def _other_plays(view: View, wanted: CardSet) -> Iterator[tuple[OpenPlay, Move]]:
    mine = view.mine
    rivals = (other for seat, other in enumerate(view.seats) if seat != view.seat)
    # Sending up the card just below a rival's waiting nertz card helps the rival more than us.
    gifts = card_set(r.nertz - 1 for r in rivals if r.nertz and not wanted >> r.nertz & 1)
    worth_playing = wanted & ~gifts
    if mine.waste is not None and worth_playing >> mine.waste & 1:
        yield OpenPlay(Play.WASTE_UP, mine.waste), Move("W", "F")
    for name, pile in zip(WORK_NAMES, mine.work, strict=False):
        if pile and worth_playing >> pile[-1] & 1:
            is_landing_place = any(card and fits(card, pile) for card in (mine.nertz, mine.waste))
            if not is_landing_place:
                yield OpenPlay(Play.WORK_UP, pile[-1]), Move(name, "F")


def _ends_without_a_win(view: View, sent_up: Card | None) -> bool:
    """Whether playing the nertz card, to the middle or not, ends a hand that we would not win."""
    rules = view.rules
    if view.mine.nertz_size > 1 or rules.manual_call:
        return False
    scores = view.scores()
    del scores[view.seat]
    up = view.mine.up + (sent_up is not None)
    kings = view.kings(view.seat) + (sent_up is not None and rank(sent_up) == KING)
    return score(rules, up, left=0, called=True, kings=kings) <= max(scores)


@lru_cache(maxsize=8)  # most entries change neither
def _makes_room(card: Card, work: Work) -> Move | None:
    chain = chain_to_progress(work, 1 << card, wanted=0)
    return shift_move(chain[0]) if chain else None
