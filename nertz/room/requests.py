"""What a device may ask of the host. The link says who asks, so nobody can pose as another."""

from typing import Any

from nertz.commands import command
from nertz.game.moves import Move
from nertz.game.rules import RULE_VALUES, Rules, one_of
from nertz.players import LEVELS
from nertz.referee.seat import tidy_name
from nertz.referee.setup import Length
from nertz.room.hand import RoomHand
from nertz.room.link import Link, SentMove
from nertz.room.member import Member
from nertz.room.protocol import Cheer
from nertz.room.room import Room


class LobbyRequests:
    """The buttons of the lobby, the pause and the box. The page sends them as "lobby.NAME"."""

    def __init__(self, room: Room, device: str) -> None:
        self._room, self._roster, self._device = room, room.roster, device

    @command
    def start(self) -> None:
        self._check_host()
        self._room.start()

    @command
    def leave_table(self) -> None:
        """Take everyone to the lobby, and give up a hand that is being played. The totals stay."""
        self._check_host()
        self._room.put_on_table(None)

    @command
    def clear_totals(self) -> None:
        self._check_host_between_hands()
        self._room.put_on_table(None)
        self._roster.set_scores(self._roster.scores.cleared())

    @command
    def set_game(
        self, length: str | None, rules: dict[str, Any] | None, pace: str | None, close: bool | None
    ) -> None:
        """What is left out stays as it is."""
        self._check_host_between_hands()
        roster, setup = self._roster, self._roster.setup
        wanted = setup.length if length is None else Length.parse(length)
        if roster.is_mid_match and wanted != setup.length:
            raise ValueError("a match that is under way keeps its length")
        new_rules = setup.rules if rules is None else Rules.from_dict(rules)
        is_close = setup.close if close is None else close
        roster.set_game(wanted, new_rules, setup.pace if pace is None else pace, is_close)

    @command
    def keep_close(self) -> None:
        """Switch on "Keep it close" from the score box, starting from the scores that it shows."""
        if not self._roster.setup.close:
            self.set_game(None, None, None, close=True)
            self._room.keep_close()

    @command
    def keep_room(self, name: str) -> None:
        """Have every device keep the room under this name. An empty name stops that."""
        self._check_host()
        self._roster.keep_as(name)

    @command
    def cheer(self, cheer: Cheer) -> None:
        self._check_between_hands()
        self._room.cheer(self._device, cheer)

    @command
    def add_computer(self, level: str) -> None:
        self._check_host_between_hands()
        computer = Member(self._room.new_secret()[:8], None, player=one_of("level", level, LEVELS))
        if self._roster.has_seat:
            self._roster.admit(computer)
            self._roster.seat(computer.id)

    @command
    def seat(self, member: str) -> None:
        self._check_host_between_hands()
        self._roster.seat(self._known(member).id)

    @command
    def unseat(self, member: str) -> None:
        """Take away a seat. The host may take any, and others that of their own second person."""
        known = self._known(member)
        if known.device != self._device or known.owns_device:
            self._check_host()
        self._check_between_hands()
        self._room.unseat(member)

    @command
    def move_up(self, member: str) -> None:
        self._roster.move_up(self._seat_of(member))

    @command
    def pair(self, member: str) -> None:
        """Have a player share the deck of the seat before."""
        self._roster.pair(self._seat_of(member))

    @command
    def swap_parts(self, member: str) -> None:
        self._roster.swap_parts(self._seat_of(member))

    @command
    def split(self, member: str) -> None:
        self._roster.split(self._seat_of(member))

    @command
    def more_cards(self, member: str) -> None:
        self._resize_pile(member, 1)

    @command
    def fewer_cards(self, member: str) -> None:
        self._resize_pile(member, -1)

    @command
    def remove(self, member: str) -> None:
        self._check_host()
        if member != self._device:
            self._room.remove(member, "removed")

    @command
    def close(self, closed: bool) -> None:
        self._check_host()
        self._roster.close(closed)

    @command
    def share(self, name: str) -> None:
        """Seat a second person at this device. Under the same name they get their total back."""
        self._check_between_hands()
        if (name := tidy_name(name)) and self._roster.may_share(self._device):
            second = Member(f"{self._device}/{name.casefold()}", self._device, name)
            self._roster.admit(second)
            self._roster.seat(second.id)

    @command
    def be_screen(self, screen: bool) -> None:
        """Give up this device's seats to show the table, or sit down again."""
        self._check_between_hands()
        self._room.set_screen(self._device, screen)

    @command
    def wait(self) -> None:
        """Pause, so that no computer stands in for those who are missing."""
        if self._room.missing and self._may_stop_table and not self._room.paused_by:
            self._room.paused_by = self._device

    @command
    def stand_in(self) -> None:
        """Have computers play for all who are missing."""
        room = self._room
        absent = [d for d in self._roster.seated_devices if not room.attendance.is_here(d)]
        if self._may_stop_table:
            room.stand_in(room.missing if room.hand_in_play else absent)

    @property
    def _may_stop_table(self) -> bool:
        return self._device in (self._roster.host, self._room.leader, *self._roster.seated_devices)

    def _check_host(self) -> None:
        if self._device not in (self._roster.host, self._room.leader):
            raise ValueError("only the host can do that")

    def _check_between_hands(self) -> None:
        if self._room.hand_in_play:
            raise ValueError("seats and rules change only between hands")

    def _check_host_between_hands(self) -> None:
        self._check_host()
        self._check_between_hands()

    def _known(self, member: str) -> Member:
        if member not in self._roster.members:
            raise ValueError("nobody in the room has that id")
        return self._roster.members[member]

    def _seat_of(self, member: str) -> int:
        self._check_host_between_hands()
        if (index := self._roster.seat_index(member)) is None:
            raise ValueError("nobody with that id has a seat")
        return index

    def _resize_pile(self, member: str, by: int) -> None:
        self._seat_of(member)
        if (size := self._roster.nertz_cards(member) + by) in RULE_VALUES["nertz_cards"]:
            self._roster.set_nertz_cards(member, size)


class Requests(LobbyRequests):
    """All that a device's engine may send, once it has said hello."""

    def __init__(self, room: Room, link: Link, padding: int) -> None:
        super().__init__(room, link.device)
        self._link, self._padding = link, padding

    @command
    def pong(self, word: str) -> None:
        self._link.pong(word, self._room.now)

    @command
    def hide(self, hidden: bool) -> None:
        """The device's page cannot be seen, or can again."""
        self._link.is_hidden = hidden

    @command
    def practise(self, practising: bool) -> None:
        """The device is playing the lesson while it waits, or has stopped."""
        self._room.practising.discard(self._device)
        if practising:
            self._room.practising.add(self._device)

    @command
    def goodbye(self, token: str) -> None:
        self._room.remove(self._device, "left")

    @command
    def move(self, period: int, number: int, seat: int, move: str, card: int | None) -> None:
        hand, held = self._hand_in(period), self._link.moves
        if hand is None or seat not in hand.seats_of(self._device):
            return
        last = held[-1][1].number if held and held[-1][1].period == period else None
        expected = (last or hand.settled[self._device]) + 1
        self._link.has_lost_some |= number > expected
        if number == expected:
            sent = SentMove(period, number, seat, Move.parse(move), card)
            held.append((self._room.now + self._padding, sent))

    @command
    def hold(self, piles: list[str]) -> None:
        """A person is holding cards from these piles, so a computer partner leaves them alone."""
        if self._room.hand:
            self._room.hand.hold_for(self._device, piles)

    @command
    def pause(self, period: int) -> None:
        if self._hand_in(period) and self._may_stop_table and not self._room.paused_by:
            self._room.paused_by = self._device

    @command
    def resume(self, period: int) -> None:
        if self._hand_in(period) and self._may_stop_table:
            self._room.paused_by = None

    @command
    def skip(self, period: int) -> None:
        if (hand := self._hand_in(period)) and self._device in hand.devices:
            hand.skip_ahead()

    @command
    def next(self, period: int) -> None:
        if (hand := self._hand_in(period)) and hand.box_is_ready:
            self._room.wants_next.add(self._device)

    def _hand_in(self, period: int) -> RoomHand | None:
        """A press names the period that it was made in, so a late or repeated one does nothing."""
        hand = self._room.hand
        return hand if hand and hand.period == period else None
