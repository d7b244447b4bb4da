"""A device's side of a room. The host's device has one too.

To the table it is a ``Referee``: it shows what the host sends, with its own pending moves on top.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Final, NamedTuple

from nertz.commands import command, conforms
from nertz.game.moves import TURN, Move
from nertz.game.pairs import Part
from nertz.game.piles import Piles
from nertz.game.view import View
from nertz.json_text import MAX_TEXT, pack
from nertz.referee.events import TableEvent, event_of
from nertz.referee.ids import card_id, target_of
from nertz.referee.log import Entry, Kind
from nertz.referee.seat import tidy_name
from nertz.referee.sight import InFlight, Phase, Sight
from nertz.room.changes import OwnCards, Result
from nertz.room.pending import PendingMove, laid_over
from nertz.room.protocol import (
    MAX_DEVICES,
    MISSING_MS,
    VERSION,
    Mail,
    Notice,
    Status,
    Why,
    deliver,
    device_id,
    heartbeat_ms,
    write,
)
from nertz.room.roster import Roster
from nertz.room.sight_text import changed, read_event, read_piles

REDIAL_MS: Final = 5000
"""How long a link to a missing host is kept, as the page may be finding it another path."""
SHORTEST_FLIGHT_MS: Final = 200
_SHOWN_AT_ONCE: Final = {None: ("work", "turn", "flip"), "stock": ("turn", "flip"), "nertz": ()}
"""By its part of the deck, the events that a device shows at once, and ignores from the host."""
_RUNNING: Final = (Phase.COUNTDOWN, Phase.PLAYING)


class Identity(NamedTuple):
    """The token is this device's secret, and the key to its seat."""

    token: str
    name: str
    screen: bool = False


class Guest:
    def __init__(self, identity: Identity, now: int) -> None:
        self.identity = identity
        self.id = device_id(identity.token)
        self.now = now
        self.mail: list[Mail] = []
        self.link: str | None = None
        self.is_carried = False
        self.roster: Roster | None = None
        """The room as this device last knew it, under whichever host."""
        self.status: Status | None = None
        self.arrivals: list[str] = []
        """Who is there, while the host's engine is still loading."""
        self.notices: list[Notice] = []
        """To be shown, and then cleared, by the caller."""
        self.refusal: Why | None = None
        self.host_has_left = False
        self.hand_name: str | None = None
        """The id of the hand on the table."""
        self.result: Result | None = None
        self.pending: list[PendingMove] = []
        self.part: Part | None = None
        self.is_practising = False
        self.is_in_menu = False
        """Whether a watcher has pressed Pause, which stops nobody else."""
        self.told_at = now
        """When the host last sent changes or a ping."""
        self._heard_at = now
        self._is_hidden, self._host_is_away = False, True
        self._number = self._period = self._settled = self._wait = 0
        self._told: Sight | None = None
        self._own: dict[int, Piles] = {}
        self._events: list[TableEvent] = []

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(self._own)

    @property
    def is_in_touch(self) -> bool:
        return not self._host_is_away and self.now < self.told_at + self._longest_silence

    @property
    def may_stop_table(self) -> bool:
        """Whether this device plays or hosts."""
        return self.has_controls or bool(self.roster and self.id in self.roster.seated_devices)

    @property
    def has_controls(self) -> bool:
        """Whether this device has the host's controls."""
        is_leader = self.status and self.status["leader"] == self.id
        return bool(is_leader or (self.roster and self.roster.host == self.id))

    def connect(self, link: str, now: int) -> None:
        self.advance(now)
        self.link, self._heard_at, self._number = link, self.now, 0
        self.host_has_left = False
        roster = self.roster and pack(self.roster.to_json())
        self.send("introduce", roster=roster, hidden=self._is_hidden)
        self.send("hello", version=VERSION, **self.identity._asdict(), ready=True)
        if self.is_practising:
            self.set_practising(True)

    def set_path(self, is_carried: bool) -> None:
        """Pings are rarer over relays, so a link that turns direct starts its silence afresh."""
        if self.is_carried and not is_carried and self.is_in_touch:
            self.told_at = self._heard_at = self.now
        self._host_is_away, self.is_carried = not self.is_in_touch, is_carried

    def disconnect(self, link: str) -> None:
        if link == self.link:
            self.link, self.arrivals = None, []

    def lose_touch(self) -> None:
        """Treat the host as missing at once, without waiting for a silence."""
        self._host_is_away = True

    def receive(self, link: str, text: str, now: int) -> None:
        if link == self.link:
            self.now = self._heard_at = max(self.now, now)
            try:
                deliver(self, text, MAX_TEXT)
            except (ValueError, TypeError, LookupError):
                self._redial()  # each change builds on the last, so start afresh

    def send(self, request: str, /, **fields: object) -> None:
        if self.link:
            self.mail.append((self.link, write(request, **fields)))

    def set_hidden(self, is_hidden: bool) -> None:
        self._is_hidden = is_hidden
        self.send("hide", hidden=is_hidden)

    def set_practising(self, is_practising: bool) -> None:
        self.is_practising = is_practising
        self.send("practise", practising=is_practising)

    @command
    def ping(self, word: str) -> None:
        self.send("pong", word=word[:40])
        if self._number:
            self.told_at, self._host_is_away = self.now, False

    @command
    def repeat(self) -> None:
        """The host has missed a move."""
        for move in self.pending:
            self._send_move(move)

    @command
    def waiting(self, names: list[str]) -> None:
        """The host's page is there, and one of the two engines is not yet."""
        if not self._number:
            self.arrivals = [tidy_name(name) for name in names[:MAX_DEVICES]]

    @command
    def hide(self, hidden: bool) -> None:
        """The host's page is closing or reloading."""
        self.lose_touch()

    @command
    def goodbye(self) -> None:
        """The host has pressed "Leave the room"."""
        self.lose_touch()
        self.host_has_left = True

    @command
    def refused(self, why: Why) -> None:
        self.refusal, self.link = why, None

    @command
    def changes(
        self,
        number: int,
        wait: int,
        roster: dict[str, Any] | None,
        adds_hands: bool | None,
        status: dict[str, Any] | None,
        notices: list[Notice] | None,
        hand: str | None,
        table: dict[str, Any] | None,
        events: list[Any] | None,
        own: OwnCards | None,
        result: Result | None,
    ) -> None:
        """Each argument holds only what has changed. A link's first message holds everything."""
        if number <= self._number:
            return
        if number != self._number + 1:
            raise ValueError("some changes are missing")
        if adds_hands and roster and self.roster:
            roster["scores"]["hands"] = [*self.roster.scores.hands, *roster["scores"]["hands"]]
        new_roster, new_status = self._read_room(roster, status)
        if new_status["inLobby"]:
            self.hand_name = self._told = self.result = None
            self._own, self.pending, self.is_in_menu = {}, [], False
        elif number == 1 or hand or table or events or own or not self._told:
            self._take_table(hand, table or {}, events or [], own)
        if roster and self.roster and new_roster.scores.drops_hands_of(self.roster.scores):
            self.notices.append({"kind": "split", "name": ""})
        self.notices += notices or []
        self.roster, self.status, self.result = new_roster, new_status, result or self.result
        self.identity = self.identity._replace(screen=new_roster.members[self.id].screen)
        self._number, self._wait, self.told_at = number, wait, self.now
        self._host_is_away, self.arrivals = False, []
        if number == 1:
            self.repeat()

    def sight(self) -> Sight:
        """Return the table. Call it only while there is a ``hand_name``."""
        told = self._told
        assert told
        if told.phase in _RUNNING and (self.is_in_menu or not self.is_in_touch):
            still = told._replace(phase=Phase.PAUSED, takes_moves=False, beat=None, notice=None)
            told = still._replace(flights=(), skip=None, hint_is_due=(), may_call=(), advice=())
        elif self.result and not self.is_in_touch:
            told = told._replace(box_is_ready=True)  # or its buttons would stay disabled
        if not self.pending:
            return told
        view, hand = laid_over(told.view, self._own, [m for m in self.pending if not m.is_claim])
        moved = {pending.seat for pending in self.pending if pending.move.target}
        ms = max(SHORTEST_FLIGHT_MS, self._wait)
        flights = tuple(
            InFlight(
                [card_id(card, m.seat) for card in m.cards], m.to, max(0, m.at + ms - self.now)
            )
            for m in self.pending
            if m.to and m.is_in_air(view)
        )
        return told._replace(
            view=view,
            takes_moves=told.takes_moves and not hand.ending,
            hint_is_due=tuple(seat for seat in told.hint_is_due if seat not in moved),
            flights=told.flights + flights,
        )

    def predicted_view(self, seat: int) -> View:
        """Return the table as it will be if the host accepts every pending move."""
        assert self._told
        return laid_over(self._told.view_of(seat), self._own, self.pending)[0]

    def events(self) -> Sequence[TableEvent]:
        return self._events

    def advance(self, now: int) -> None:
        self.now = max(self.now, now)
        if self.link and self.now >= self._heard_at + self._longest_silence + REDIAL_MS:
            self._redial()

    def wake_at(self) -> int | None:
        times = [self.told_at, self._heard_at + REDIAL_MS] if self.link else [self.told_at]
        ends = (time + self._longest_silence for time in times)
        return min((end for end in ends if end > self.now), default=None)

    def play(self, seat: int, move: Move) -> bool:
        before = self.sight()
        cards = before.view.seats[seat].showing(move.source)[-move.count :]
        to = None
        if move.goes_up or move.source == "C" or (self.part and move != TURN):
            # Its foundation may be one that an earlier pending card is about to open.
            aimed_at = before.view._replace(foundations=self.predicted_view(seat).foundations)
            to = move.target and target_of(aimed_at, seat, move)
        pending = PendingMove(
            self._settled + len(self.pending) + 1, seat, move, cards, self.now, to
        )
        self.pending.append(pending)
        self._send_move(pending)
        if not pending.is_claim:
            entry = Entry(
                0, Kind.MOVE, seat, move, before.setup.seats[seat].is_partners(move.source)
            )
            self._events.append(event_of(entry, before.view, self.sight().view))
        return True

    def hold_cards(self, seat: int, piles: Collection[str]) -> None:
        if self.part:
            self.send("hold", piles=sorted(piles))

    def pause(self) -> None:
        if self.may_stop_table:
            self.send("pause", period=self._period)
        elif self._told and self._told.phase in _RUNNING:
            self.is_in_menu = True

    def resume(self) -> None:
        self.is_in_menu = False
        if self.may_stop_table:
            self.send("resume", period=self._period)

    def skip_ahead(self) -> None:
        self.send("skip", period=self._period)

    def next_hand(self) -> None:
        self.send("next", period=self._period)

    @property
    def _longest_silence(self) -> int:
        """How long the host can be quiet before it is missing."""
        is_playing = bool(self._told and self._told.takes_moves)
        return MISSING_MS + heartbeat_ms(self.is_carried, is_playing)

    def _read_room(
        self, roster: dict[str, Any] | None, status: dict[str, Any] | None
    ) -> tuple[Roster, Status]:
        old_roster, old_status = (self.roster, self.status) if self._number else (None, None)
        new_roster = old_roster
        if roster or not new_roster:
            before: Mapping[str, object] = old_roster.to_json() if old_roster else {}
            new_roster = Roster.from_json({**before, **(roster or {})})
        new_status: Any = {**(old_status or {}), **status} if status else old_status
        if roster or status or not old_status:
            if not conforms(new_status, Status):
                raise ValueError("the room's status is damaged")
            lists = ("devices", "missing", "standIns", "leftOut", "cheers")
            named = {self.id, new_status["leader"], new_status["pausedBy"] or self.id}
            named.update(*(new_status[name] for name in lists))
            if not named <= set(new_roster.devices):
                raise ValueError("the room's status names a device that is not in it")
        return new_roster, new_status

    def _take_table(
        self, hand: str | None, table: dict[str, Any], events: list[Any], own: OwnCards | None
    ) -> None:
        """Check all of it before changing anything, so that a bad message does no harm."""
        told = changed(None if hand or not self._number else self._told, table)
        happened = [read_event(event, told) for event in events]
        piles = self._own
        if own:
            people = told.setup.people
            piles = {
                people[people.index(seat)]: read_piles(deck, told) for seat, deck in own["piles"]
            }
        elif hand or (self._told and told.view.rules != self._told.view.rules):
            raise ValueError("a table came without this device's part in it")
        if hand and hand != self.hand_name:
            self.hand_name, self.result, self._events = hand[:40], None, []
            self.is_in_menu = False
        elif not (hand or self.hand_name):
            raise ValueError("a table came without its hand's name")
        self._events += [
            e
            for e in happened
            if e["seat"] not in self._own or e["kind"] not in _SHOWN_AT_ONCE[self.part]
        ]
        self._told, self._own = told, piles
        if own:
            stands = own["period"] == self._period
            self._period, self._settled = own["period"], own["settled"]
            self.part = own["part"]
            self.pending = [
                m for m in self.pending if stands and m.number > self._settled and m.seat in piles
            ]

    def _send_move(self, pending: PendingMove) -> None:
        number, seat, move = pending[:3]
        fields = {"number": number, "seat": seat, "move": str(move), "card": pending.card}
        self.send("move", period=self._period, **fields)

    def _redial(self) -> None:
        if self.link:
            self.mail.append((self.link, None))
            self.disconnect(self.link)
