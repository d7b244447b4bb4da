"""A match at this device's table: its referee, its people's inputs, and the frames that show it."""

from collections.abc import Set
from dataclasses import replace
from typing import Literal, TypeAlias, TypedDict

from nertz.learn import counting
from nertz.messages import Message, say
from nertz.page.challenge import Challenge
from nertz.page.settings import Settings
from nertz.page.speech import Narrator, Tip
from nertz.record import Record
from nertz.referee.frames import TableFrame, Viewer, frame_for
from nertz.referee.inputs import Inputs
from nertz.referee.names import length_name, rule_names
from nertz.referee.session import Session
from nertz.referee.setup import Setup
from nertz.referee.sight import Phase, Referee, Sight

Purpose: TypeAlias = Literal["match", "daily", "practice", "lesson"]
"""Practice is kept in the statistics only if it is a whole daily deal, and is never rated."""
BoxButton: TypeAlias = Literal[
    "next", "again", "lesson-done", "review", "share", "reply", "daily", "back", "leave"
]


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
    boxButtons: list[BoxButton]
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
    challenge: Challenge | None = None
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
        """False in a room if a computer played part of the hand for somebody here."""
        return True

    @property
    def is_kept(self) -> bool:
        """Whether its hands go to the statistics."""
        return self.purpose == "match" or self.date is not None

    @property
    def pace_is_fixed(self) -> bool:
        return True

    def set_pace(self, pace: str) -> None:
        """Change the computers' pace, unless it is fixed."""

    def record(self) -> Record | None:
        """Return the hand, once it is scored."""
        return None

    def hand_setup(self) -> Setup:
        """Return the set-up, with this hand's own seed or position if that is known here."""
        return self.referee.sight().setup

    def counts_if_quit(self) -> bool:
        return False

    def open_challenge(self) -> Challenge | None:
        """Return the one that this hand answers. Two people at one device have no one score."""
        is_first = self.challenge and self.referee.sight().hand_index == 0
        return self.challenge if is_first and len(self.inputs.seats) == 1 else None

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
        if to_beat := self.open_challenge():
            table["rules"][0] = to_beat.aim()
            challenge = to_beat.against(sight.scores[0][inputs.seats[0]]) if table["box"] else None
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
            "stake": self._stake(sight),
            "interrupts": self.interrupted is not None,
            "said": said,
            "tips": tips,
            "lesson": None,
            "challenge": challenge,
            "boxButtons": self._box_buttons(sight) if table["box"] else [],
            "longestFan": None,
            "mayHideRivals": False,
            "handOnly": False,
        }

    def _stake(self, sight: Sight) -> Message | None:
        if self.purpose == "match" and sight.phase == Phase.PAUSED and self.counts_if_quit():
            score, rival = counting.scores_at(sight)
            return say("stake.rated", score=score, rival=rival)
        return say(f"stake.{self.purpose}") if self.purpose in ("match", "daily") else None

    def _box_buttons(self, sight: Sight) -> list[BoxButton]:
        if self.purpose == "lesson":
            return ["lesson-done", "leave"]
        buttons: list[BoxButton] = ["again" if sight.winners else "next", "review"]
        buttons.append("reply" if self.open_challenge() else "share")
        if self.date:
            buttons.append("daily")
        if self.interrupted:
            buttons.append("back")
        return [*buttons, "leave"]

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
        self._seen: Set[str] = frozenset()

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

    def hand_setup(self) -> Setup:
        session = self.session
        if session.setup.position and not session.hand_index:
            return replace(session.setup, seed=None)
        seed = session.match.hand_seed(session.hand_index)
        return replace(session.setup, seed=seed, position=None)

    def note_seen(self, deal_names: Set[str]) -> None:
        """Learn from the statistics which deals have been played before."""
        self._seen = deal_names
        if self.purpose == "daily" and not self.session.race.is_over and self._is_repeat():
            self.purpose = "practice"

    def counts_if_quit(self) -> bool:
        """Whether the hand is under way, and would be rated if it were finished."""
        session, setup = self.session, self.hand_setup()
        return (
            self.purpose in ("match", "daily")
            and bool(session.race.log)
            and not session.race.is_over
            and not counting.why_unrated(setup, self.repaced_hand == session.hand_index)
            and (self.date is not None or not setup.position)
            and not self._is_repeat()
        )

    def _is_repeat(self) -> bool:
        names = counting.deal_id(self.session.race.start), str(self.hand_setup().seed), self.date
        return not self._seen.isdisjoint(names)
