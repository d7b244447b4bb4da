"""What a device may ask of the host. Who asks is known by the link, never by what it says."""

from typing import Any

from nertz.commands import command
from nertz.game.moves import Move
from nertz.game.rules import Rules, check_number, one_of
from nertz.players import LEVELS
from nertz.referee.setup import PACES, Length
from nertz.room.link import Link, Sent
from nertz.room.places import Sitter
from nertz.room.room import Room


class Requests:
    """Open to every member."""

    def __init__(self, room: Room, link: Link, padding: int) -> None:
        self._room, self._lobby = room, room.lobby
        self._link, self._member = link, link.member
        self._padding = padding

    @command
    def pong(self, word: str) -> None:
        self._link.pong(word, self._room.now)

    @command
    def move(self, spell: int, number: int, seat: int, move: str, card: int | None) -> None:
        deal, held = self._room.deal, self._link.moves
        if deal is None or spell != deal.spell or seat not in deal.seats_of(self._member):
            return
        last = held[-1][1].number if held and held[-1][1].spell == spell else None
        if number == (last or deal.settled[self._member]) + 1:
            sent = Sent(spell, number, seat, Move.parse(move), card)
            held.append((self._room.now + self._padding, sent))

    @command
    def hold(self, piles: list[str]) -> None:
        """A person here has cards in hand from these piles, which a computer partner leaves be."""
        if self._room.deal:
            self._room.deal.hold_cards(self._member, piles)

    @command
    def pause(self, spell: int) -> None:
        if self._is_now(spell) and self._room.paused_by is None:
            self._room.paused_by = self._member

    @command
    def resume(self, spell: int) -> None:
        if self._is_now(spell):
            self._room.paused_by = None

    @command
    def skip(self, spell: int) -> None:
        if (deal := self._room.deal) and self._is_now(spell) and self._member in deal.players:
            deal.session.skip_ahead()

    @command
    def next(self, spell: int) -> None:
        if (deal := self._room.deal) and self._is_now(spell) and deal.session.box_is_ready:
            self._room.wants_next.add(self._member)

    @command
    def hide(self, hidden: bool) -> None:
        """The device's page cannot be seen, or can again."""
        self._link.is_hidden = hidden

    @command
    def leave(self) -> None:
        if self._member != self._lobby.host:
            self._room.remove(self._member)

    @command
    def share(self, name: str) -> None:
        """Seat a second person at this device."""
        self._check_between_hands()
        self._lobby.seat_second(self._member, name)

    @command
    def unshare(self) -> None:
        self._check_between_hands()
        member, owner = self._member, self._lobby.members[self._member].name
        self._lobby.places.unseat(lambda each: each.member == member and each.name != owner)

    @command
    def be_screen(self, screen: bool) -> None:
        """Give up this device's seats to show the table, or sit down again: not in mid-match."""
        self._check_between_hands()
        lobby, member = self._lobby, self._member
        if screen != lobby.members[member].screen and not lobby.places.hands_played:
            lobby.members[member] = lobby.members[member]._replace(screen=screen)
            lobby.unseat(member)
            lobby.seat(member)

    def _is_now(self, spell: int) -> bool:
        """A press names the spell that it was made in, so a late or repeated one does nothing."""
        return self._room.deal is not None and self._room.deal.spell == spell

    def _check_between_hands(self) -> None:
        if not self._room.is_between_hands:
            raise ValueError("seats and rules change only between hands")


class HostRequests(Requests):
    """Open to the host's own device."""

    @command
    def start(self) -> None:
        self._room.start()

    @command
    def to_lobby(self) -> None:
        """Leave the table, and give up a hand that is being played. The totals stay."""
        self._room.take(None)

    @command
    def new_match(self) -> None:
        self._check_between_hands()
        self._lobby.end_match()

    @command
    def set_game(self, length: str | None, rules: dict[str, Any] | None, pace: str | None) -> None:
        self._check_between_hands()
        lobby = self._lobby
        if (
            length is not None
            and lobby.places.hands_played
            and Length.parse(length) != lobby.length
        ):
            raise ValueError("a match that is under way keeps its length")
        lobby.length, lobby.rules, lobby.pace = (
            lobby.length if length is None else Length.parse(length),
            lobby.rules if rules is None else Rules.from_dict(rules),
            lobby.pace if pace is None else one_of("pace", pace, PACES),
        )

    @command
    def add_computer(self, level: str) -> None:
        self._check_between_hands()
        self._lobby.places.add(Sitter(None, one_of("level", level, LEVELS)))

    @command
    def seat(self, member: str) -> None:
        self._check_between_hands()
        self._lobby.seat(self._known(member))

    @command
    def unseat(self, place: int, half: int) -> None:
        sitters = self._lobby.places[self._place(place)].sitters
        leaver = sitters[check_number("half", half, range(len(sitters)))]
        self._lobby.places.unseat(lambda sitter: sitter is leaver)

    @command
    def move_up(self, place: int) -> None:
        places = self._lobby.places
        places.insert(place - 1, places.pop(self._place(place, first=1)))

    @command
    def pair(self, place: int) -> None:
        """Have a seat's player share the deck of the seat before."""
        self._lobby.places.pair(self._place(place))

    @command
    def swap_parts(self, place: int) -> None:
        self._lobby.places[self._place(place)].sitters.reverse()

    @command
    def split(self, place: int) -> None:
        self._lobby.places.split(self._place(place))

    @command
    def remove(self, member: str) -> None:
        if self._known(member) != self._member:
            self._room.remove(member)
            self._room.removed.add(member)

    @command
    def close(self, closed: bool) -> None:
        self._lobby.is_closed = closed

    @command
    def stand_in(self) -> None:
        """Have computers play for all who are missing."""
        room = self._room
        absent = [member for member in self._lobby.seated if not room.is_ready(member)]
        self._lobby.stand_ins.update(absent if room.is_between_hands else room.missing)

    def _place(self, place: int, first: int = 0) -> int:
        self._check_between_hands()
        return check_number("place", place, range(first, len(self._lobby.places)))

    def _known(self, member: str) -> str:
        if member not in self._lobby.members:
            raise ValueError("nobody in the room has that id")
        return member
