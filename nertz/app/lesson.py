"""The lesson: one short hand on the real table, played freely, with help that fades."""

from collections.abc import Mapping, Sequence
from typing import Final

from nertz.app.device import Device
from nertz.app.playing import Playing
from nertz.app.table import Table
from nertz.game.cards import ACE, rank
from nertz.game.moves import Move
from nertz.game.stuck import hint_from
from nertz.game.view import View
from nertz.messages import Message, say
from nertz.players import LEVELS, Speed, computer
from nertz.present.names import seat_name
from nertz.present.screen import Coaching, Label, Options
from nertz.referee.ids import card_message, moved_cards
from nertz.referee.log import Kind
from nertz.referee.match import Match
from nertz.referee.race import HINT_AFTER_MS, Race
from nertz.referee.seat import PERSON, seated
from nertz.referee.session import Session
from nertz.referee.setup import ONE_HAND, Setup

# Every kind of move comes up, and a race for the three of hearts. No move can spoil it.
_POSITION: Final = {
    "seats": [
        {
            "nertz": "2S TC AS 4H 3D 7C AH",
            "work": ["JD", "8H", "9S", "3H"],
            "stock": "5D 6S QH 2H 9D 5C",
            "waste": "",
        },
        {
            "nertz": "9C 6D 8D 3H AD",
            "work": ["KS", "KH", "5S", "QC"],
            "stock": "2D 7D JC",
            "waste": "",
        },
    ],
    "foundations": [],
}
_HESITATION_MS: Final = 1200
_HEAD_START: Final = 3
"""How many moves the rival waits for."""
_RIVAL_SPEED: Final = Speed(4000, 0)
_LABELS: Final = {
    "nertz": ("N", {"call"}),
    "work": ("1234", {"work", "shift", "space"}),
    "stock": ("S", {"turn"}),
    "waste": ("W", {"up", "race"}),
    "middle": ("F", {"up", "race"}),
}
"""Each label's piles, and the topics that make it fade."""


class _Rival:
    def __init__(self) -> None:
        self.waits = True
        self._player = computer("greedy")

    def choose(self, view: View) -> Move | None:
        return None if self.waits else self._player.choose(view)


class Lesson(Playing):
    """Help comes soon for a kind of move that is new, and at once after a refusal."""

    longest_fan = 5

    def __init__(self, device: Device) -> None:
        self._rival = _Rival()
        match = Match(Setup(seated(PERSON, LEVELS[0]), ONE_HAND, position=_POSITION))
        session = Session(match, device.now, lambda _level, _seed: (self._rival, _RIVAL_SPEED))
        super().__init__(session, device.fresh_secret()[:16], "lesson")
        self._done: list[str] = []
        """The topic of each move that the player has made."""
        self._needs_help_after = 0
        """The number of moves at which the player was last at a loss."""

    def catch_up(self, options: Options) -> None:
        """Decide whether the rival plays yet, and how soon the next hint comes."""
        race = self.session.race
        self._done = done = _topics_done(race)
        if any(note["kind"] in ("refused", "empty") for note in self.inputs.notes):
            self._needs_help_after = len(done)
        self._rival.waits = len(done) < _HEAD_START
        view = race.hand.view(0)
        topic = _topic(view, hint_from(view))
        if self._needs_help_after == len(done) or topic == "race":
            race.hint_after = 0
        else:
            race.hint_after = HINT_AFTER_MS if topic in done else _HESITATION_MS
        super().catch_up(options | {"blue": True})

    def coaching(self, hints: Mapping[int, Move]) -> Coaching:
        line = "lesson.waits" if self._rival.waits else "lesson.no-turns"
        text = say(line, name=seat_name(self.session.setup.seats, 1))
        return coaching(self, hints, self._done, text)


def coaching(
    table: Table, hints: Mapping[int, Move], done: Sequence[str], text: Message
) -> Coaching:
    """Return the help for a table's one player. ``text`` shows while there is no hint."""
    seat = table.inputs.seats[0]
    view, hint = table.sight.view_of(seat), hints.get(seat)
    labels = [
        Label(piles=[p if p == "F" else f"{seat}{p}" for p in piles], text=say(f"lesson.label.{n}"))
        for n, (piles, topics) in _LABELS.items()
        if topics.isdisjoint(done)
    ]
    return {
        "aim": say("lesson.aim", left=view.mine.nertz_size),
        "text": _help(table, view, hint) if hint and hint.source != "C" else text,
        "helps": hint is not None,
        "nextLevel": LEVELS[0],
        "labels": labels,
    }


def _help(table: Table, view: View, hint: Move) -> Message:
    """The rival that it names is one who could play the same card, if there is one."""
    cards, top = moved_cards(view, view.seat, hint), view.mine.showing(hint.source)[-1:]
    rivals = [index for index in range(len(view.seats)) if index != view.seat]
    rival = next((index for index in rivals if view.seats[index].nertz in top), rivals[0])
    card, name = card_message(cards[0]) if cards else "", seat_name(table.sight.setup.seats, rival)
    return say(f"lesson.help.{_topic(view, hint)}", card=card, name=name, turn=view.rules.turn)


def _topics_done(race: Race) -> list[str]:
    hand, topics = race.start.copy(), []
    for entry in race.log:
        if entry.move and entry.seat == 0 and entry.kind == Kind.MOVE:
            topics.append(_topic(hand.view(0), entry.move))
        entry.apply(hand)
    return topics


def _topic(view: View, move: Move) -> str:
    """Return the kind of a move, as the lesson teaches it."""
    mine = view.mine
    if not move.target:
        return "turn"
    if move.source == "N" and mine.nertz_size == 1:
        return "call"
    if move.goes_up:
        card = mine.showing(move.source)[-1]
        is_race = any(card == s.nertz for i, s in enumerate(view.seats) if i != view.seat)
        return "ace" if rank(card) == ACE else "race" if is_race else "up"
    if not move.is_progress:
        return "shift"
    return "work" if mine.showing(move.target) else "space"
