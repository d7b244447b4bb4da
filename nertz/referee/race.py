"""A hand under a clock: moves in order of arrival, computers' timing, and what a stuck table does.

Time here is the hand's own, in milliseconds since "go". It stands still in a pause.
"""

from collections.abc import Collection, Sequence
from typing import Final

from nertz.game.hand import Ending, Hand
from nertz.game.moves import Move
from nertz.game.pairs import Part
from nertz.game.piles import make
from nertz.game.view import Standing
from nertz.referee.computer_seat import Action, ComputerSeat
from nertz.referee.courtesy import has_play
from nertz.referee.log import Entry, Kind, all_stuck
from nertz.referee.rotations import Rotations
from nertz.referee.setup import STEP

NOTICE_MS: Final = 1500
HINT_AFTER_MS: Final = 6000
CALL_AFTER_MS: Final = 500


class Race:
    def __init__(
        self,
        hand: Hand,
        computers: Sequence[ComputerSeat] = (),
        standing: Standing | None = None,
        pace: str = "1",
    ) -> None:
        self.start = hand.copy()
        self.hand = hand
        self.pace = pace
        self.now = 0
        self.log: list[Entry] = []
        self.notice_until: int | None = None
        """While set, a notice says that every seat was stuck, and nobody may move."""
        self.moved_at = [0] * len(hand.seats)
        """When each seat last moved a card."""
        self.rotated_at = [0] * len(hand.seats)
        """When each seat last rotated its stock alone."""
        self.held: dict[int, Collection[str]] = {}
        """By seat, the piles from which a person has a card in hand."""
        self.hint_after = HINT_AFTER_MS
        self.rotations = Rotations(hand) if hand.rules.rotate == "alone" else None
        self._call_from = [0] * len(hand.seats)
        self._standing = standing
        self._started = False
        self.seat_computers(computers)

    def seat_computers(self, computers: Sequence[ComputerSeat]) -> None:
        """Set who the computers are; people play the rest. In a room it can change in mid-hand."""
        self.computers = tuple(computers)
        self._in_pairs = tuple(computer for computer in computers if computer.courtesy)
        shares = [c.seat for c in computers for _ in range(1 if c.courtesy else 2)]
        self.people = tuple(seat for seat in range(len(self.hand.seats)) if shares.count(seat) < 2)
        self.peoples_parts: dict[int, Part] = {}
        """By seat, the part that is left to a person by a computer partner."""
        for computer in self._in_pairs:
            if computer.courtesy and computer.seat in self.people:
                self.peoples_parts[computer.seat] = computer.courtesy.partners_part
        self.commit_computers()

    @property
    def is_over(self) -> bool:
        return self.hand.ending is not None and self.notice_until is None

    @property
    def is_open(self) -> bool:
        """Whether a move can be made now."""
        return self.hand.ending is None and self.notice_until is None

    def people_are_stuck(self) -> bool:
        return bool(self.people) and all(map(self.hand.is_stuck, self.people))

    def person_can_play(self, seat: int, hand: Hand | None = None) -> bool:
        """Whether a seat's person can make progress unaided, now or in some later ``hand``."""
        hand, part = hand or self.hand, self.peoples_parts.get(seat)
        return has_play(hand, seat, part) if part else not hand.is_stuck(seat)

    def hint_at(self, seat: int) -> int:
        return self.moved_at[seat] + self.hint_after

    def call_at(self, seat: int) -> int:
        """Return the earliest time for a call, so that a double press cannot make one."""
        return self._call_from[seat]

    def may_call(self, seat: int) -> bool:
        return not self.hand.seats[seat].nertz and self.now >= self.call_at(seat)

    def person_is_out(self, seat: int) -> bool:
        """Whether a seat's person has emptied its nertz pile, and has yet to call."""
        return not self.hand.seats[seat].nertz and self.peoples_parts.get(seat) != "stock"

    def next_due(self) -> int | None:
        """Return when something next happens by itself."""
        if not self._started:
            return self.now
        if self.notice_until is not None:
            return self.notice_until
        due = min(self.rotations.due.values(), default=None) if self.rotations else None
        for computer in self.computers:
            if (action := computer.action) and (due is None or action.due < due):
                due = action.due
        return due

    def step(self) -> None:
        """Go to the next thing that is due, and make it happen."""
        due = self.next_due()
        if due is None:
            return
        self.now = max(self.now, due)  # a rotation may have fallen due during a notice
        if not self._started:
            self._started = True
            self._step_in_if_stuck()
        elif self.notice_until is not None:
            self.notice_until = None
        elif not self._rotate_due():
            self._land_due()
        self.commit_computers()

    def play(self, seat: int, move: Move, by_partner: bool = False) -> bool:
        """Make a person's move now. Returns False if the card has to go back."""
        made = self._arrive(seat, move, by_partner)
        if made and self.pace == STEP:
            for computer in self.computers:
                computer.actions_owed += 1
        self.commit_computers()
        return made

    def hold(self, seat: int, piles: Collection[str]) -> None:
        """Say from which of its piles a person has a card in hand, for a computer partner."""
        self.held[seat] = piles
        for computer in self._in_pairs:
            if computer.seat == seat:
                computer.reconsider(self.hand, piles)
        self.commit_computers()

    def enter(self, entry: Entry) -> None:
        """Apply an entry and log it. A saved hand is restored this way too."""
        if self._in_pairs:
            self._apply_beside_partners(entry)
        else:
            entry.apply(self.hand)
        self.now = entry.ms
        self.log.append(entry)
        if self.rotations:
            self.rotations.note(self.hand, entry.ms)
        if entry.kind == Kind.ROTATE:
            self.rotated_at[entry.seat] = entry.ms
        if entry.move and entry.move.target and entry.kind == Kind.MOVE:
            self.moved_at[entry.seat] = entry.ms
            if entry.move.source == "N":
                self._call_from[entry.seat] = entry.ms + CALL_AFTER_MS

    def commit_computers(self) -> None:
        """Have every computer that is idle, and may act, commit to its next action."""
        if not self._started:
            return
        is_open, in_steps = self.is_open, self.pace == STEP
        for computer in self.computers:
            if not is_open:
                computer.action = None
            elif computer.action is None and (not in_steps or self._may_step(computer)):
                pace = 1.0 if in_steps else float(self.pace)
                held = self.held.get(computer.seat, ())
                computer.commit(self.hand, self._standing, self.now, pace, held)

    def _apply_beside_partners(self, entry: Entry) -> None:
        others = [
            computer
            for computer in self._in_pairs
            if computer.seat == entry.seat and computer.is_partner != entry.by_partner
        ]
        for computer in others:
            if computer.courtesy and entry.move and entry.kind == Kind.MOVE:
                computer.courtesy.note(entry.move)
        entry.apply(self.hand)
        for computer in others:
            computer.reconsider(self.hand, self.held.get(entry.seat, ()))

    def _may_step(self, computer: ComputerSeat) -> bool:
        """Whether a computer acts now, at the pace of one action for each of a person's."""
        if computer.seat in self.people:
            return True  # its person may have nothing to do until it has played
        if computer.actions_owed:
            computer.actions_owed -= 1
            return True
        return self.people_are_stuck()

    def _rotate_due(self) -> bool:
        for seat, due in self.rotations.due.items() if self.rotations else ():
            if due <= self.now:
                self.enter(Entry(self.now, Kind.ROTATE, seat))
                for computer in self.computers:
                    if computer.seat == seat:
                        computer.action = None  # it was chosen before the rotation
                return True
        return False

    def _land_due(self) -> None:
        due = [(c, c.action) for c in self.computers if c.action and c.action.due == self.now]
        # The time picks among computers that land together, so that no seat always wins the tie.
        computer, action = due[self.now % len(due)]
        computer.action = None
        if action.move:
            self._land(computer, action, action.move)

    def _land(self, computer: ComputerSeat, action: Action, move: Move) -> None:
        if move.source == "C" and self.now < (earliest := self.call_at(computer.seat)):
            computer.action = action._replace(launch=earliest, due=earliest)
        else:
            self._arrive(computer.seat, move, computer.is_partner)

    def _arrive(self, seat: int, move: Move, by_partner: bool) -> bool:
        hand = self.hand
        if move.target and move.goes_up and not hand.allows(seat, move):
            move = Move(move.source, "F")
            if not hand.allows(seat, move):
                self.enter(Entry(self.now, Kind.LOST, seat, move, by_partner))
                return False
        self.enter(make(Entry, (self.now, Kind.MOVE, seat, move, by_partner)))
        if hand.is_stuck(seat):  # if not, the others need not be asked
            self._step_in_if_stuck()
        return True

    def _step_in_if_stuck(self) -> None:
        if not self.hand.ending and all_stuck(self.hand):
            self.enter(Entry(self.now, Kind.STUCK))
            if self.hand.ending != Ending.NERTZ:
                self.notice_until = self.now + NOTICE_MS
