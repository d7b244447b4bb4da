"""Runs a match: the countdown, play, pauses and the score box after each hand.

The session has no clock. It is told the time, and ``wake_at`` says when to tell it again.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Final

from nertz.game.moves import TURN, Move
from nertz.game.stuck import hint_from
from nertz.referee.clock import Clock
from nertz.referee.events import TableEvent
from nertz.referee.ids import moved_cards, target_of
from nertz.referee.log import Entry
from nertz.referee.match import Match
from nertz.referee.seating import Seating, next_race, seat_level
from nertz.referee.setup import Setup
from nertz.referee.sight import Advice, InFlight, LogReader, Phase, Sight
from nertz.referee.tally import tally_hand
from nertz.referee.wait import Speedup, Wait, people_must_wait

BEATS: Final = 3
OPENING_BEAT_MS: Final = 700
RESUME_BEAT_MS: Final = 400
BOX_GUARD_MS: Final = 1500
FAST_FRAME_MS: Final = 50
"""While time runs fast, the table is shown no more often than this."""
LATE_SLACK_MS: Final = 150
IDLE_MS: Final = 180_000
"""A hand pauses after this long without a person's input, or its log would fill with turns."""


class Session:
    def __init__(self, match: Match, now: int, seating: Seating = seat_level) -> None:
        """Deal the match's next hand and start its countdown."""
        self.match = match
        self.now = now
        self._seating = seating
        self._clock = Clock(now, 0)
        self._since = now
        self._beat_ms = OPENING_BEAT_MS
        self.phase = Phase.COUNTDOWN
        self.hand_index = len(match.scores)
        self.race = next_race(self.match, self._seating)
        self._public_setup = match.setup.without_cards()
        self._reader: LogReader | None = None
        self.skips_by_itself = False
        """Whether time speeds up unasked while no person has a play."""
        self.is_idle = False
        """Whether it has paused by itself, because nobody was playing."""
        self._touched_at = 0
        self._wait: Wait | None = None
        self._speedup = Speedup()

    @property
    def setup(self) -> Setup:
        return self.match.setup

    @property
    def hand_is_scored(self) -> bool:
        return self.phase in (Phase.HAND_OVER, Phase.MATCH_OVER)

    @property
    def box_is_ready(self) -> bool:
        """Whether the score box has been open long enough for a press on it to be no stray tap."""
        return self.hand_is_scored and self.now >= self._since + BOX_GUARD_MS

    @property
    def takes_moves(self) -> bool:
        return self.phase == Phase.PLAYING and self.race.is_open

    def sight(self) -> Sight:
        race, seen = self.race, self._seen()
        people = race.people if self.takes_moves else ()
        # A match that is brought back at its score box is paused, but its hand is over.
        scores = self.match.scores[: self.hand_index] + [race.hand.scores()] * race.is_over
        counting = self.phase == Phase.COUNTDOWN
        stepping_in = self.phase == Phase.PLAYING and race.notice_until is not None
        return Sight(
            setup=self._public_setup,
            view=seen.view,
            stuck=seen.stuck,
            caller=race.hand.caller,
            hand_index=self.hand_index,
            scores=tuple(map(tuple, scores)),
            winners=tuple(self.match.winners) if self.hand_is_scored else (),
            phase=self.phase,
            beat=(self.now - self._since) // self._beat_ms if counting else None,
            notice=("blocked" if race.hand.ending else "rotate") if stepping_in else None,
            takes_moves=self.takes_moves,
            hint_is_due=tuple(seat for seat in people if race.now >= race.hint_at(seat)),
            may_call=tuple(seat for seat in people if race.may_call(seat)),
            flights=self._flights() if self.takes_moves else (),
            skip=self._speedup.shows,
            box_is_ready=self.box_is_ready,
            advice=tuple((seat, advice) for seat in people if (advice := self._advice(seat))),
            tallies=tuple(map(tuple, self.match.tallies)) if self.phase == Phase.MATCH_OVER else (),
        )

    def events(self) -> Sequence[TableEvent]:
        return self._seen().events

    def play(self, seat: int, move: Move, by_partner: bool | None = None) -> bool:
        """Make a person's move. Without ``by_partner``, its pile says which of a pair made it."""
        if by_partner is None:
            by_partner = self.setup.seats[seat].is_partners(move.source)
        self._touched_at = self.race.now
        made = self.race.play(seat, move, by_partner)
        self._settle()
        return made

    def hold_cards(self, seat: int, piles: Collection[str]) -> None:
        self.race.hold(seat, piles)
        if piles:
            self._touched_at = self.race.now
        self._set_speed()

    def wake_at(self) -> int | None:
        """Return when something next happens or shows by itself; None if nothing will."""
        if self.phase == Phase.COUNTDOWN:
            return self.now + self._beat_ms - (self.now - self._since) % self._beat_ms
        if self.hand_is_scored and not self.box_is_ready:
            return self._since + BOX_GUARD_MS
        if self.phase != Phase.PLAYING:
            return None
        race = self.race
        times = [time for time in (race.next_due(), self._next_change()) if time is not None]
        if race.people:  # flights and hints matter only to someone who watches
            shows = [computer.action.launch for computer in race.computers if computer.action]
            shows += [at(seat) for seat in race.people for at in (race.hint_at, race.call_at)]
            times += [time for time in shows if time > race.now]
        soonest = self.now + FAST_FRAME_MS * (self._speedup.speed > 1)
        return max(soonest, self._clock.wall_time(min(times))) if times else None

    def advance(self, now: int) -> None:
        """Let all happen that was due by ``now``. Call it before every input."""
        self.now = max(self.now, now)
        if self.phase == Phase.COUNTDOWN and self.now >= self._since + BEATS * self._beat_ms:
            self.phase = Phase.PLAYING
            self._clock = Clock(self.now, self.race.now)
        if self.phase == Phase.PLAYING:
            self._run_race()

    def pause(self) -> None:
        if self.phase in (Phase.COUNTDOWN, Phase.PLAYING):
            self.phase = Phase.PAUSED
            self._set_speed()

    def resume(self) -> None:
        if self.phase == Phase.PAUSED:
            self._count_down(RESUME_BEAT_MS)
            self._settle()  # a match saved at its score box goes straight back to it

    def restore(self, moves: Iterable[str]) -> None:
        """Make a saved hand's moves again, and pause. A ValueError names one that cannot be."""
        for text in moves:
            self.race.enter(Entry.parse(text))
        self.pause()

    def skip_ahead(self) -> None:
        if self._wait:
            self._wait.is_asked_for = True
            self._set_speed()

    def next_hand(self) -> None:
        if self.phase == Phase.HAND_OVER and self.box_is_ready:
            self.hand_index += 1
            self.race, self._reader = next_race(self.match, self._seating), None
            self._count_down(OPENING_BEAT_MS)

    def set_pace(self, pace: str) -> None:
        self.match.setup = replace(self.setup, pace=pace)
        self._public_setup = self.setup.without_cards()
        self.race.pace = pace
        self.race.commit_computers()

    def _settle(self) -> None:
        """Take note of what a move did: it may have ended the hand, or the wait for a play."""
        if self.race.is_over and not self.hand_is_scored:
            log, hand = self.race.log, self.race.hand
            self.match.scores.append(hand.scores())
            self.match.tallies.append(tally_hand(log, self.events(), len(hand.seats), hand.caller))
            self.phase = Phase.MATCH_OVER if self.match.winners else Phase.HAND_OVER
            self._since = self.now
        self._set_speed()

    def _set_speed(self) -> None:
        race = self.race
        if self._wait:  # a person with no play is not idle while others move cards
            self._touched_at = max(self._touched_at, *race.moved_at)
        waits = self.phase == Phase.PLAYING and people_must_wait(race)
        self._wait = (self._wait or Wait(race)) if waits else None
        self._speedup = self._wait.speedup(self.skips_by_itself) if self._wait else Speedup()
        speed, clock = self._speedup.speed, self._clock
        if speed != clock.speed:
            # Normal speed starts from now, so a late timer cannot shorten the time to get ready.
            since = min(self.now, clock.wall_time(race.now)) if speed > 1 else self.now
            self._clock = Clock(since, race.now, speed)

    def _advice(self, seat: int) -> Advice | None:
        race, seen = self.race, self._seen()
        if seen.stuck[seat]:
            return "rotating" if race.rotations and seat in race.rotations.due else None
        if not (race.person_can_play(seat) or race.person_is_out(seat)):
            return "partner"
        has_rotated = race.rotated_at[seat] > race.moved_at[seat]
        return "rotated" if has_rotated and hint_from(race.hand.view(seat)) == TURN else None

    def _seen(self) -> LogReader:
        """The reader is made on first use, so a hand between computers never pays for it."""
        self._reader = self._reader or LogReader(self.race.start, self.race.log)
        return self._reader.caught_up()

    def _flights(self) -> tuple[InFlight, ...]:
        view = self._seen().view
        return tuple(
            InFlight(
                moved_cards(view, seat.seat, action.move),
                target_of(view, seat.seat, action.move),
                self._clock.wall_time(action.due) - self.now,
            )
            for seat in self.race.computers
            if (action := seat.action) and action.move and action.card
            if action.launch <= self.race.now
        )

    def _count_down(self, beat_ms: int) -> None:
        self.phase, self._since, self._beat_ms = Phase.COUNTDOWN, self.now, beat_ms
        self.is_idle, self._touched_at = False, self.race.now

    def _run_race(self) -> None:
        race = self.race
        self._set_speed()  # an option may have changed
        self._drop_missed_time()
        while self.phase == Phase.PLAYING:
            due, until = race.next_due(), self._clock.game_time(self.now)
            change = self._next_change()
            if change is not None and change <= until and (due is None or change < due):
                race.now = change
            elif due is not None and due <= until:
                race.step()
            else:
                race.now = until
                return
            self._settle()
            if self.phase == Phase.PLAYING and race.people and race.now >= self._idle_at():
                self.is_idle = True
                self.pause()

    def _idle_at(self) -> int:
        return max(self._touched_at + IDLE_MS, self.race.now)

    def _next_change(self) -> int | None:
        """Return the hand's time at which the clock next changes its speed, or stops."""
        if not self.race.people:
            return None
        until = self._speedup.until
        return self._idle_at() if until is None else min(until, self._idle_at())

    def _drop_missed_time(self) -> None:
        """After a freeze, let the moves already chosen land, but start no burst of new ones."""
        race = self.race
        due = race.next_due()
        if due is not None:
            last = max(
                (computer.action.due for computer in race.computers if computer.action), default=due
            )
            limit = last + LATE_SLACK_MS * self._clock.speed
            if self._clock.game_time(self.now) > limit:
                self._clock = Clock(self.now, limit, self._clock.speed)
