"""A match as it lies before the people at this device, whether this device referees it or not."""

from collections.abc import Mapping, Sequence

from nertz.app.links.challenge import Challenge
from nertz.game.moves import Move
from nertz.messages import Message
from nertz.present.screen import Coaching, Options, Purpose
from nertz.record import Record
from nertz.referee.events import TableEvent
from nertz.referee.inputs import Inputs
from nertz.referee.setup import Setup
from nertz.referee.sight import Referee


class Table:
    purpose: Purpose = "match"
    date: str | None = None
    """Whose daily deal it is."""
    interrupted: str | None = None
    """The saved match that this took the place of, and leads back to."""
    challenge: Challenge | None = None
    """The score to beat in the first hand."""
    repaced_hand: int | None = None
    """The latest hand in the course of which the pace was changed."""
    was_helped = False
    """Whether a computer played part of the hand for somebody here."""
    silent_seats: Sequence[int] = ()
    has_table_screen = is_watching = False
    warning: Message | None = None
    """About this device's connection. It is given once in a hand."""
    longest_fan: int | None = None

    def __init__(self, referee: Referee, inputs: Inputs, name: str) -> None:
        self.referee, self.inputs, self.name = referee, inputs, name
        self.sight = referee.sight()
        """The table as the latest command left it."""
        self.events: list[TableEvent] = []
        """What happened between the command before and that one."""
        self._events_read = len(referee.events())
        self._result_taken: int | None = None

    @property
    def is_kept(self) -> bool:
        """Whether its hands go to the statistics."""
        return self.purpose == "match" or self.date is not None

    def record(self) -> Record | None:
        """Return the hand, once it is scored."""
        raise NotImplementedError

    def coaching(self, _hints: Mapping[int, Move], /) -> Coaching | None:
        """Return the labels and the help line, for someone who is learning."""
        return None

    def hand_setup(self) -> Setup:
        """Return the set-up, with this hand's own seed or position if that is known here."""
        return self.sight.setup

    def open_challenge(self) -> Challenge | None:
        """Return the one that this hand answers. Two people at one device have no one score."""
        is_answer = self.sight.hand_index == 0 and len(self.inputs.seats) == 1
        return self.challenge if is_answer else None

    def take_result(self) -> bool:
        """Return True once for each hand that is scored and kept."""
        if not self.is_kept or self._result_taken == self.sight.hand_index or not self.record():
            return False
        self._result_taken = self.sight.hand_index
        return True

    def catch_up(self, options: Options) -> None:
        """Take in what the referee and the inputs have done since the last command."""
        inputs, referee = self.inputs, self.referee
        inputs.shows_hints, inputs.picks_first = options["blue"], options["pick"]
        inputs.tell_holds()
        before, self.sight = self.sight, referee.sight()
        read = self._events_read if self.sight.hand_index == before.hand_index else 0
        self.events = [*referee.events()[read:], *inputs.notes]
        self._events_read, inputs.notes = len(referee.events()), []
        if not (self.sight.takes_moves and inputs.picks_first):
            inputs.picks.clear()
        for event in self.events:
            if event["kind"] == "rotate":
                inputs.picks.pop(event["seat"], None)
