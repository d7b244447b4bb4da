"""The life of a room: who gets in, when the table waits, and when the next hand starts."""

from typing import Final

from nertz.game.rules import SEAT_COUNTS
from nertz.messages import Message, reason, say
from nertz.referee.match import secret_from
from nertz.referee.seating import Seating, seat_level
from nertz.room.attendance import OVERDUE_MS, Attendance
from nertz.room.hand import RoomHand
from nertz.room.member import Gone, Member
from nertz.room.protocol import MAX_DEVICES, Cheer, Notice, NoticeKind, Status, Why
from nertz.room.roster import REVISIONS_A_HOST, Roster

NOBODY: Final = ""
CHEER_MS: Final = 3000
"""How long a cheer shows. Its sender cannot cheer again until then."""


class Room:
    def __init__(
        self, roster: Roster, secret: str, now: int, seating: Seating = seat_level
    ) -> None:
        """``secret`` must be new each time, even for a room that is restored from a save."""
        self.roster = roster
        self.attendance = Attendance(now)
        self.attendance.miss(roster.devices)
        self.hand: RoomHand | None = None
        """The one on the table; None in the lobby."""
        self.paused_by: str | None = None
        """The device that paused, or ``NOBODY`` if the table paused by itself."""
        self.wants_next: set[str] = set()
        self.missing: list[str] = []
        self.practising: set[str] = set()
        self.notices: list[Notice] = []
        """To be told, and then cleared, by the caller."""
        self.is_cut_off = False
        """Whether the host's own connection has failed."""
        self.host_was_removed = False
        """Whether the host has learnt that an earlier one had removed it."""
        self._was_inherited = len(roster.devices) > 1 or roster.has_begun
        self._term = roster.term
        self._cheers: dict[str, tuple[Cheer, int]] = {}
        self._met: set[str] = set()
        self._waiting_since = now
        self._secret, self._drawn = secret, 0
        self._seating = seating

    @property
    def now(self) -> int:
        return self.attendance.now

    @property
    def hand_in_play(self) -> RoomHand | None:
        return self.hand if self.hand and not self.hand.hand_is_scored else None

    @property
    def leader(self) -> str:
        """Who has the host's controls: the host or, if that is a table screen, the first phone."""
        roster = self.roster
        if roster.host not in roster.members or not roster.members[roster.host].screen:
            return roster.host
        phones = (device for device in roster.devices if not roster.members[device].screen)
        return next(filter(self.attendance.is_here, phones), roster.host)

    @property
    def left_out(self) -> list[str]:
        """The seated devices that have been gone so long that a new match starts without them."""
        attendance = self.attendance
        if self.roster.is_mid_match or self.hand_in_play:
            return []
        away = (d for d in self.roster.seated_devices if not attendance.is_here(d))
        return [d for d in away if attendance.is_overdue(d) and d not in attendance.stand_ins]

    def new_secret(self) -> str:
        self._drawn += 1
        return secret_from(self._secret, self._drawn)

    def admit(self, device: str, name: str, screen: bool) -> Why | None:
        """Let a device in or back in, or return why not."""
        roster = self.roster
        known = roster.members.get(device)
        if known and not known.gone:
            self.set_screen(device, screen)
            return None
        if known and known.gone == "removed":
            return "removed"
        if roster.is_closed and not (known and roster.name):
            return "closed"
        if len(roster.devices) >= MAX_DEVICES:
            busy = {*self.attendance.links, *roster.seated_devices}
            if not (making_way := next((d for d in roster.devices if d not in busy), None)):
                return "full"
            roster.remove(making_way, "left")
        roster.admit(Member(device, device, name, screen=screen))
        if self.hand is None:
            roster.seat(device)
        return None

    def believes(self, device: str, theirs: Roster) -> bool:
        """Whether to merge a device's copy of the roster, which is trusted only if hosts changed.

        That is when it first meets a host that has taken over or reloaded, or when its copy names
        another host, and it or that host has been missing.
        """
        roster, attendance = self.roster, self.attendance
        known = roster.members.get(device)
        if device == roster.host or (known.gone == "removed" if known else roster.is_closed):
            return False
        if self._was_inherited and device not in self._met:
            return True
        if theirs.host == roster.host:
            return False
        if device not in roster.devices:
            return attendance.has_missed_anyone
        return attendance.is_missing(device) or attendance.is_missing(theirs.host)

    def may_have_rival(self, device: str) -> bool:
        """Whether a device can have become a second host. One that is connected here has not."""
        attendance = self.attendance
        if device in self.roster.devices:
            return not attendance.is_ready(device)
        return self._was_inherited or attendance.has_missed_anyone

    def meet(self, device: str, theirs: Roster | None) -> None:
        """Learn from a device's copy of the roster what this host has missed."""
        if theirs and device in theirs.devices and self.believes(device, theirs):
            self._merge(theirs, theirs.members[device].name)
        self._met.add(device)

    def set_screen(self, device: str, screen: bool) -> None:
        roster = self.roster
        if screen != roster.members[device].screen:
            for member in roster.seated_at(device):
                self.unseat(member)
            roster.put(roster.members[device]._replace(screen=screen))
            if not self.hand_in_play:
                roster.seat(device)

    def unseat(self, member: str) -> None:
        """A device's owner stays to watch. A second person or a computer leaves the room."""
        if self.roster.members[member].owns_device:
            self.roster.unseat(member)
        else:
            self.roster.remove(member, "left")

    def remove(self, device: str, why: Gone) -> None:
        if device in self.roster.devices and device != self.roster.host:
            was_playing = self.hand_in_play and device in self.roster.seated_devices
            self._tell("left-hand" if was_playing else "left", device)
            self.roster.remove(device, why)

    def stand_in(self, devices: list[str]) -> None:
        for device in devices:
            if device not in self.attendance.stand_ins:
                self.attendance.stand_ins.add(device)
                self._tell("stand-in", device)

    def cheer(self, device: str, cheer: Cheer) -> None:
        self._cheers.setdefault(device, (cheer, self.now + CHEER_MS))

    def keep_close(self) -> None:
        """Resize the piles by the hand that has just been scored, unless it ended the match."""
        if self.hand and self.roster.is_mid_match:
            for member, size in self.hand.keep_close().items():
                if self.roster.may_play(member):
                    self.roster.set_nertz_cards(member, size)

    def obstacle(self) -> Message | None:
        """Return why the next hand cannot start, if it cannot."""
        roster, attendance, left_out = self.roster, self.attendance, self.left_out
        players = [[p for p in seat if p.device not in left_out] for seat in roster.players]
        if len(seats := [seat for seat in players if seat]) < SEAT_COUNTS[0]:
            return say("room.needs-players")
        excused = {*left_out, *attendance.stand_ins}
        awaited = [d for d in roster.seated_devices if not (attendance.is_ready(d) or d in excused)]
        if awaited:
            return say("room.waiting-for", names=[roster.members[d].name for d in awaited])
        try:
            roster.next_setup(seats)
        except ValueError as error:
            return reason(error)
        return None

    def start(self) -> None:
        """Deal the next hand, if it is time for one."""
        if (self.hand and not self.hand.box_is_ready) or self.obstacle():
            return
        roster = self.roster
        for device in self.left_out:
            for member in roster.seated_at(device):
                self.unseat(member)
            if roster.name:
                roster.remove(device, "left")  # so that they get a seat when they next join
        setup, scores = roster.next_setup(roster.players), roster.scores.current()
        dealt = setup, roster.players, scores.by_seat(roster.seats), self.new_secret()
        roster.begin()
        self.put_on_table(RoomHand(*dealt, self.now, self._seating))

    def put_on_table(self, hand: RoomHand | None) -> None:
        """Put a hand on the table or, with None, go to the lobby."""
        self.hand, self.paused_by = hand, None
        self.wants_next.clear()
        if hand:
            # A move that is still on its way, for an earlier hand or host, must not fit this one.
            hand.period = int(self.new_secret()[:8], 16)

    def advance(self, now: int) -> None:
        """Let time pass, and write a hand on the scoresheet as soon as it is scored."""
        self.attendance.now = max(self.now, now)
        hand, roster = self.hand, self.roster
        if hand:
            was_idle = hand.is_idle
            hand.advance(now)
            if hand.is_idle and not was_idle:
                self.paused_by = NOBODY
        if hand and hand.hand_is_scored and not roster.scores.has(hand.name):
            roster.set_scores(roster.scores.with_hand(hand.finished(roster.scores)))
            if hand.setup.close:
                self.keep_close()
            if roster.scores.winners:
                self.attendance.stand_ins.clear()

    def settle(self) -> None:
        """Pause, resume, seat stand-ins or deal, to suit who is here and what they asked for."""
        self.attendance.take(self.roster.devices)
        self._cheers = {d: cheer for d, cheer in self._cheers.items() if self.now < cheer[1]}
        if not self.hand_in_play:
            self._settle_between_hands()
        if hand := self.hand_in_play:
            self._settle_play(hand)

    def status(self) -> Status:
        roster, attendance, hand = self.roster, self.attendance, self.hand_in_play
        seated = roster.seated_devices
        return {
            "inLobby": self.hand is None,
            "obstacle": None if hand else self.obstacle(),
            "devices": {
                device: attendance.status(device)
                for device in roster.devices
                if device in seated or attendance.is_here(device)
            },
            "wantsNext": sorted(self.wants_next),
            "missing": self.missing,
            "standIns": [device for device in seated if device in attendance.stand_ins],
            "leftOut": self.left_out,
            "leavers": [each.name for each in hand.leavers] if hand else [],
            "silentSeats": [
                index
                for index, seat in enumerate(hand.players if hand else ())
                if any(p.device and not p.gone and attendance.is_silent(p.device) for p in seat)
            ],
            "pausedBy": self.paused_by or None,
            "leader": self.leader,
            "practising": [device for device in roster.devices if device in self.practising],
            "cheers": {d: cheer for d, (cheer, _) in self._cheers.items() if d in roster.devices},
        }

    def _settle_between_hands(self) -> None:
        roster, attendance = self.roster, self.attendance
        self.missing, self.paused_by = [], None
        away = [device for device in roster.seated_devices if not attendance.is_here(device)]
        if roster.is_mid_match and not self.is_cut_off:
            self.stand_in([device for device in away if attendance.is_overdue(device)])
        self.wants_next &= set(roster.devices)
        voters = set(roster.seated_devices) - attendance.stand_ins - set(self.left_out)
        host_asks = not roster.is_mid_match and bool(self.wants_next & {roster.host, self.leader})
        if self.wants_next and (host_asks or voters <= self.wants_next):
            self.start()
            # Seats that cannot make a hand are put right in the lobby.
            if not self.hand_in_play and all(map(attendance.is_ready, voters)):
                self.put_on_table(None)

    def _settle_play(self, hand: RoomHand) -> None:
        roster, attendance = self.roster, self.attendance
        for each in [each for seat in hand.players for each in seat if each.device]:
            if not (each.gone or roster.may_play(each.id)):
                hand.hand_over(each.id)
        if self.paused_by and self.paused_by not in roster.devices:
            self.paused_by = None  # they paused in order to leave
        if not self.missing or self.paused_by:
            self._waiting_since = self.now
        elif self.now - self._waiting_since >= OVERDUE_MS:
            self._stop_waiting(hand)
        hand.stand_in_for(attendance.stand_ins)
        self.missing = [device for device in hand.devices if attendance.is_missing(device)]
        hand.set_paused(bool(self.missing) or self.paused_by is not None)

    def _stop_waiting(self, hand: RoomHand) -> None:
        """Have computers stand in for the missing or, if nobody is left to play, stay paused."""
        if self.is_cut_off or set(hand.devices) <= set(self.missing):
            self.paused_by = NOBODY
        else:
            self.stand_in([*filter(self.attendance.is_overdue, self.missing)])

    def _merge(self, theirs: Roster, name: str) -> None:
        roster, before = self.roster, self.roster.scores
        host, said = roster.members[roster.host], theirs.members.get(roster.host)
        if said and said.gone == "removed" and said.revision // REVISIONS_A_HOST < self._term:
            self.host_was_removed = True
            return
        roster.merge(theirs, [d for d in roster.devices if self.attendance.is_here(d)])
        if roster.members[roster.host].gone:
            roster.put(host)
        after = roster.scores
        if after.drops_hands_of(theirs.scores if after is before else before):
            self.notices.append({"kind": "split", "name": name})
        elif after.length[0] > before.length[0]:
            self.notices.append({"kind": "recovered", "name": name})
        hand = self.hand
        if hand and after is not before and (hand.hand_is_scored or after.has(hand.name)):
            self.put_on_table(None)

    def _tell(self, kind: NoticeKind, device: str) -> None:
        self.notices.append({"kind": kind, "name": self.roster.members[device].name})
