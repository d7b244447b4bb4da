"""Plays that a person was slow to make or missed, and what each of them cost."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from nertz.game.cards import Card
from nertz.game.hand import Hand
from nertz.game.moves import TURN, Move
from nertz.game.pairs import may_use
from nertz.learn.open_plays import OpenPlay, Play, open_plays
from nertz.record import Record
from nertz.referee.log import Entry, Kind

REACTION_MS: Final = 3000
"""The time that seeing and making one play may take."""
GONE_MS: Final = 5000
"""Added to the cost of a play that was lost altogether, as if it were more waiting."""
WEIGHTS: Final = {
    Play.NERTZ_UP: 3,
    Play.NERTZ_DOWN: 2,
    Play.NERTZ_ROOM: 2,
    Play.WORK_UP: 1,
    Play.WASTE_UP: 1,
}


class Step(NamedTuple):
    """An entry of the log, the positions on either side of it, and how long the first lasted."""

    entry: Entry
    before: Hand
    after: Hand
    waited_ms: int

    def card_shut_out(self) -> Card | None:
        """Return the card that went up, if it left no place for another like it."""
        entry = self.entry
        if entry.kind != Kind.MOVE or not entry.move or not entry.move.goes_up:
            return None
        card = self.before.card_of(entry.seat, entry.move)
        return None if card is None or self.after.wanted >> card & 1 else card


def steps_of(entries: Sequence[Entry], hands: Sequence[Hand]) -> list[Step]:
    times = [0, *(entry.ms for entry in entries)]
    return [
        Step(entry, hands[n], hands[n + 1], entry.ms - times[n]) for n, entry in enumerate(entries)
    ]


class Lapse(NamedTuple):
    """``move`` was open for ``ms``, from the position after ``step`` entries."""

    cost: int
    play: OpenPlay
    move: Move
    step: int
    ms: int
    turned_past: bool = False
    beaten_by: int | None = None


@dataclass
class _Unplayed:
    """A play that has been open since the position ``step``, at the time ``since``."""

    seat: int
    play: OpenPlay
    move: Move
    step: int
    since: int
    busy_ms: int = 0
    """Time that went on other cards, since nobody can play two at once."""

    def add_busy_time(self, since: int, until: int) -> None:
        self.busy_ms += min(until - max(since, self.since), REACTION_MS)

    def ended_by(self, step: Step, is_own: bool, last_acted: int) -> Lapse | None:
        """Judge the wait, now that ``step`` has closed the play."""
        ms = step.entry.ms - self.since
        late = ms - self.busy_ms - REACTION_MS
        facts = self.play, self.move, self.step, ms
        turned = is_own and step.entry.move == TURN
        # The play was there when the person chose to turn, so no time is allowed for reacting.
        if turned and self.play.play == Play.WASTE_UP and self.since <= last_acted:
            return Lapse(GONE_MS + max(0, late), *facts, turned_past=True)
        if late <= 0:
            return None
        weight = WEIGHTS[self.play.play]
        if (
            self.move.goes_up
            and step.entry.seat != self.seat
            and step.card_shut_out() == self.play.card
        ):
            return Lapse((late + GONE_MS) * weight, *facts, beaten_by=step.entry.seat)
        return Lapse(late * weight, *facts)


def lapses(record: Record, steps: Sequence[Step], seat: int) -> Iterator[Lapse]:
    """Follow each of a seat's plays from the step that opens it to the step that closes it."""
    part = record.own_part(seat)

    def own_plays(hand: Hand) -> dict[OpenPlay, Move]:
        plays = open_plays(hand.view(seat)).items()
        return {play: move for play, move in plays if may_use(part, move.source)}

    waits = {
        play: _Unplayed(seat, play, move, 0, 0) for play, move in own_plays(record.start).items()
    }
    last_acted = 0
    for number, step in enumerate(steps, 1):
        now, open_now = step.entry.ms, own_plays(step.after)
        is_own = record.is_own(step.entry, seat)
        for closed in [play for play in waits if play not in open_now]:
            if lapse := waits.pop(closed).ended_by(step, is_own, last_acted):
                yield lapse
        if is_own:
            if step.entry.move != TURN:
                for wait in waits.values():
                    wait.add_busy_time(last_acted, now)
            last_acted = now
        for play, move in open_now.items():
            waits.setdefault(play, _Unplayed(seat, play, move, number, now))
