"""A match at this device's table: its referee, its people's inputs, and the frames that show it."""

from typing import Literal, TypeAlias, TypedDict

from nertz.messages import Message, say
from nertz.page.challenge import Claim
from nertz.page.settings import Settings
from nertz.page.speech import Narrator, Tip
from nertz.record import Record
from nertz.referee.frames import TableFrame, Viewer, frame_for
from nertz.referee.inputs import Inputs
from nertz.referee.names import length_name, rule_names
from nertz.referee.session import Session
from nertz.referee.sight import Referee

Purpose: TypeAlias = Literal["match", "daily", "practice", "lesson"]
"""Only a match and the first try at a daily deal count."""


class Label(TypedDict):
    piles: list[str]
    """The middle as a whole is F."""
    text: Message


class Coaching(TypedDict):
    aim: Message
    text: Message
    helps: bool
    """Whether the text is about the card that is outlined in blue."""
    labels: list[Label]
    nextLevel: str
    """The rival in the match that it offers at its end."""


class Frame(TableFrame):
    match: str
    """The match's name, which says nothing of its cards."""
    deal: str
    """Changes when the cards are dealt anew."""
    purpose: Purpose
    date: str | None
    """Whose daily deal it is."""
    about: list[Message]
    pace: str
    paceIsFixed: bool
    stake: Message | None
    """What restarting or quitting would throw away, if anything."""
    interrupts: bool
    """Whether a saved match waits for this practice to end."""
    said: list[Message]
    tips: list[Tip]
    lesson: Coaching | None
    challenge: Message | None
    """How a scored hand compares with the score that its link claimed."""
    longestFan: int | None
    """Set where fans are known to stay short, so that the cards can be larger."""
    mayHideRivals: bool
    """Whether a table screen in the room shows them."""
    handOnly: bool
    """Whether the player here has chosen to leave the rivals to that screen."""


class Sitting:
    """``seats`` are those of the people here, wherever the referee is."""

    purpose: Purpose = "match"
    date: str | None = None
    interrupted: str | None = None
    """The saved match that this took the place of, and leads back to."""
    claim: Claim | None = None
    """The score to beat in the first hand."""
    repaced_hand: int | None = None
    """The latest hand in the course of which the pace was changed."""

    def __init__(self, referee: Referee, seats: tuple[int, ...], name: str) -> None:
        self.referee = referee
        self.name = name
        self.inputs = Inputs(referee, seats)
        self._narrator = Narrator()
        self._hand_index = referee.sight().hand_index
        self._told = len(referee.events())

    @property
    def counts(self) -> bool:
        return self.purpose in ("match", "daily")

    @property
    def pace_is_fixed(self) -> bool:
        return True

    def set_pace(self, pace: str) -> None:
        """Change the computers' pace, unless it is fixed."""

    def record(self) -> Record | None:
        """Return the hand, once it is scored."""
        return None

    def deal_seed(self) -> int | None:
        """Return the seed that dealt this hand, if it is known here."""
        return None

    def open_claim(self) -> Claim | None:
        """Return the claim that this hand answers. Two people at one device have no one score."""
        return self.claim if self._hand_index == 0 and len(self.inputs.seats) == 1 else None

    def next_frame(self, options: Settings) -> Frame:
        """Return all that the page shows, with what has happened since the last frame."""
        inputs = self.inputs
        inputs.tell_holds()
        sight = self.referee.sight()
        inputs.shows_hints, inputs.picks_first = options["blue"], options["pick"]
        if not (sight.takes_moves and inputs.picks_first):
            inputs.picks.clear()
        if sight.hand_index != self._hand_index:
            self._hand_index, self._told = sight.hand_index, 0
        events = self.referee.events()
        untold = [*events[self._told :], *inputs.notes]
        self._told, inputs.notes = len(events), []
        for event in untold:
            if event["kind"] == "rotate":
                inputs.picks.pop(event["seat"], None)
        playing = inputs.seats if sight.takes_moves else ()
        hints = {seat: move for seat in playing if (move := inputs.hint(sight, seat))}
        viewer = Viewer(inputs.seats, hints, inputs.picks, part=inputs.part)
        table = frame_for(viewer, sight, untold)
        if self.purpose != "match":
            table["rules"][0] = self._title()
        challenge = None
        if claim := self.open_claim():
            table["rules"][0] = claim.aim()
            challenge = claim.against(sight.scores[0][inputs.seats[0]]) if table["box"] else None
        said, tips = self._narrator.tell(table, viewer, sight, options)
        return {
            **table,
            "match": self.name,
            "deal": f"{self.name}/{sight.hand_index}",
            "purpose": self.purpose,
            "date": self.date,
            "about": [
                length_name(sight.setup.length) if self.purpose == "match" else self._title(),
                *rule_names(sight.setup.rules),
            ],
            "pace": sight.setup.pace,
            "paceIsFixed": self.pace_is_fixed,
            "stake": say(f"stake.{self.purpose}") if self.counts else None,
            "interrupts": self.interrupted is not None,
            "said": said,
            "tips": tips,
            "lesson": None,
            "challenge": challenge,
            "longestFan": None,
            "mayHideRivals": False,
            "handOnly": False,
        }

    def _title(self) -> Message:
        name = say(f"purpose.{self.purpose}")
        return say("purpose.dated", name=name, date=self.date) if self.date else name


class OwnSitting(Sitting):
    """A match that this device referees for its own people alone."""

    def __init__(
        self, session: Session, name: str, purpose: Purpose = "match", date: str | None = None
    ) -> None:
        super().__init__(session, session.setup.people, name)
        self.inputs.part = session.setup.seats[self.inputs.seats[0]].peoples_part
        self.session = session
        self.purpose = purpose
        self.date = date

    @property
    def is_saved(self) -> bool:
        return self.purpose == "match" or self.date is not None

    @property
    def pace_is_fixed(self) -> bool:
        return self.date is not None  # everybody plays the daily deal at one pace

    def next_frame(self, options: Settings) -> Frame:
        self.session.skips_by_itself = options["fastWaits"]
        return super().next_frame(options)

    def set_pace(self, pace: str) -> None:
        if not self.pace_is_fixed:
            if pace != self.session.setup.pace and self.session.race.log:
                self.repaced_hand = self.session.hand_index
            self.session.set_pace(pace)

    def record(self) -> Record | None:
        session = self.session
        return Record.of(session.setup.seats, session.race) if session.hand_is_scored else None

    def deal_seed(self) -> int | None:
        session = self.session
        is_set_position = session.setup.position and not session.hand_index
        return None if is_set_position else session.match.hand_seed(session.hand_index)
