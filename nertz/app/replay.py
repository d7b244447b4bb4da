"""A record as the page shows it: its review, a scene for each step, and matches that follow on."""

from dataclasses import dataclass
from typing import TypedDict

from nertz.app.links.challenge import Challenge
from nertz.game.cards import NAME
from nertz.game.hand import Hand
from nertz.game.moves import Move
from nertz.game.pairs import other_part
from nertz.learn.review import Review, review
from nertz.messages import Message, say
from nertz.players import LEVELS
from nertz.present import names
from nertz.present.frames import TableFrame, Viewer, frame_for
from nertz.record import Record, minutes
from nertz.referee import ids
from nertz.referee.events import event_of
from nertz.referee.log import Entry, Kind
from nertz.referee.seat import PERSON, Partner, Seat
from nertz.referee.setup import ONE_HAND, USUAL_LEVEL, Setup
from nertz.referee.sight import Sight, stuck_seats


class Outline(TypedDict):
    """A step is the position after so many moves. ``times`` and ``scores`` have one for each."""

    title: Message
    names: list[Message]
    times: list[int]
    scores: list[list[int]]
    reviews: list[Review]
    isYours: bool


class Mark(TypedDict):
    """A move to point out."""

    seat: int
    move: str


class ReplayScene(TableFrame):
    caption: Message
    longestFan: int


@dataclass
class Replay:
    record: Record
    is_you: bool
    """Whether the player made the record."""
    setup: Setup | None = None
    """The hand's own, if it is known."""
    answered: Challenge | None = None
    """The challenge whose cards these were."""

    def __post_init__(self) -> None:
        record = self.record
        self._hands = record.hands()
        self._own = record.own_seats or (0,)
        self._longest_fan = max(
            len(pile) for hand in self._hands for piles in hand.seats for pile in piles.work
        )

    def outline(self) -> Outline:
        record, caller = self.record, self._hands[-1].caller
        seats = [names.seat_name(record.seats, seat) for seat in range(len(record.seats))]
        time = minutes(record.duration)
        return {
            "title": say("review.blocked", time=time)
            if caller is None
            else say("review.called", name=seats[caller], time=time),
            "names": seats,
            "times": [0, *(entry.ms for entry in record.entries)],
            "scores": [hand.scores() for hand in self._hands],
            "reviews": review(record, self.is_you),
            "isYours": self.is_you,
        }

    def final_scores(self) -> list[int]:
        return self._hands[-1].scores()

    def scene(self, step: int, mark: Mark | None) -> ReplayScene:
        """Return the table after so many entries."""
        hand, record = self._hand_at(step), self.record
        view = hand.view(0)
        setup = Setup(record.seats, ONE_HAND, hand.rules)
        viewer, events, caption = Viewer(self._own, is_you=self.is_you), [], say("replay.deal")
        if step:
            entry, before = record.entries[step - 1], self._hands[step - 1]
            events, caption = [event_of(entry, before.view(0), view)], self._caption(entry, step)
        if mark:
            move = hand.resolve(mark["seat"], mark["move"])
            marked = {mark["seat"]: move}
            viewer, events = viewer._replace(hints=marked, picks=marked), []
        frame = frame_for(viewer, Sight(setup, view, stuck_seats(hand), hand.caller), events)
        if mark and move.target:
            frame["targets"] = {frame["hints"][0]: [ids.target_of(view, mark["seat"], move)]}
        frame["rules"] = names.rule_names(hand.rules)
        # No room is kept for runs that never came.
        return {**frame, "caption": caption, "longestFan": max(self._longest_fan, 2)}

    def setup_from(self, step: int) -> Setup:
        """Return a match that starts at a step. A record may seat anybody, but a table cannot."""
        hand, seats = self._hand_at(step), []
        for index, (player, _, was) in enumerate(self.record.seats):
            is_own, partner = index in self._own, None
            if was:
                # A partner on another device is not here to play, and the part stays the same.
                part = self.record.own_part(index) if is_own else None
                level = was.player if was.player in LEVELS else USUAL_LEVEL
                partner = Partner(level, "", other_part(part) if part else was.part)
            level = player if player in LEVELS else USUAL_LEVEL
            seats.append(Seat(PERSON if is_own else level, "", partner))
        return Setup(tuple(seats), ONE_HAND, hand.rules, position=hand.to_dict())

    def _hand_at(self, step: int) -> Hand:
        if not 0 <= step < len(self._hands):
            raise ValueError(f"the replay has no step {step}")
        return self._hands[step]

    def _caption(self, entry: Entry, step: int) -> Message:
        ends = self._hands[step].ending is not None
        move: Move | None = entry.move
        if entry.kind == Kind.ROTATE:
            return say("replay.rotate", name=names.seat_name(self.record.seats, entry.seat))
        if move is None:
            return say("replay.stuck", ends=ends)
        name = names.player_name(self.record.seats, entry.seat, entry.by_partner)
        moved = self._hands[step - 1].card_of(entry.seat, move)
        if moved is None:
            return say("replay.call" if ends else "replay.turn", name=name)
        card = ids.card_message(NAME[moved])
        if entry.kind == Kind.LOST:
            return say("replay.lost", name=name, card=card)
        if move.goes_up:
            return say("replay.up", name=name, card=card, ends=ends)
        return say("replay.work", name=name, card=card, pile=move.target, ends=ends)
