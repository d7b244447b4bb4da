"""An evening on which hosts come and go, networks split and heal, and anyone presses anything.

Hands are cut to a few cards, since what is checked here is kept around them.
"""

import random
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import product
from unittest.mock import patch

from nertz.game.hand import Hand
from nertz.game.rules import STANDARD
from nertz.present.lobby import room_screen
from nertz.referee.ids import card_id
from nertz.referee.inputs import Touch
from nertz.referee.setup import Length, Setup
from nertz.room.hand import RoomMatch
from nertz.room.peer import INVITING_MS
from tools.simulated_room.network import Network, Phone
from tools.simulated_room.races import race_position

ROUGH_MS = 150_000
PRESS_MS = 3000
MISHAP_MS = 9000
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal")
SELDOM: dict[str, float] = {"lobby.remove": 0.1, "lobby.clear_totals": 0.3}


def short_hand(match: RoomMatch) -> Hand:
    """Each nertz pile is a run of one to four cards from the ace up."""
    luck, piles = random.Random(match.deals), ("AH", "2S AS", "3D 2D AD", "4C 3C 2C AC")
    return Hand.from_dict(race_position(*(luck.choice(piles) for _ in match.setup.seats)))


class Evening(Network):
    """It records what each phone showed, to check later that the room has lost none of it."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed, jitter=0.5, doubling=0.01)
        self.luck = random.Random(seed)
        self.is_rough = True
        self.hands: dict[str, dict[str, int]] = {}
        """Each finished hand's scores, by the names at its table."""
        self.seen: defaultdict[Phone, dict[str, int]] = defaultdict(dict)
        """The hands that each phone saw finish, each with its number in the room."""
        self.resized_by: defaultdict[str, list[object]] = defaultdict(list)
        """For each name, the host of each press that took a card off its pile."""
        self.sizes: dict[Phone, dict[str, int]] = {}
        """The pile sizes that each phone knew of when the mishaps ended."""
        self.takeovers = 0
        length = Length.parse(self.luck.choice(["500", "500", "4hands"]))
        self.add(NAMES[0], game=Setup(length=length))
        for name in NAMES[1 : self.luck.randint(2, len(NAMES))]:
            self.later(self.luck.choice([0, 0, 0, self.luck.randrange(ROUGH_MS)]), self._join, name)
        self._keep_pressing(self.phones[0])
        self.later(MISHAP_MS, self._mishap)

    def attend(self, phone: Phone) -> None:
        super().attend(phone)
        guest = phone.guest
        if guest.result and guest.hand_name and guest.hand_name not in self.seen[phone]:
            sight = guest.sight()
            self.seen[phone][guest.hand_name] = self.hands_known(phone)
            self.hands[guest.hand_name] = {
                player.name: score
                for seat, score in zip(sight.setup.seats, sight.scores[-1], strict=True)
                for player in (seat, seat.partner)
                if player and player.name in NAMES
            }

    def hands_known(self, phone: Phone) -> int:
        assert phone.guest.roster
        return phone.guest.roster.scores.length[0]

    def sizes_known(self, phone: Phone) -> dict[str, int]:
        roster = phone.peer.roster
        members = roster.members.values() if roster else ()
        return {each.name: roster.nertz_cards(each.id) for each in members if roster}

    def press_button(self, phone: Phone) -> None:
        """Press any button that shows. Piles only shrink, so the smallest size is the latest."""
        screen, luck = room_screen(phone.peer), self.luck
        rows = screen["lobby"]["rows"] if screen["lobby"] else []
        buttons = [*screen["buttons"], *(button for row in rows for button in row["buttons"])]
        steppers = [row["stepper"]["fewer"] for row in rows if row["stepper"]]
        is_eager = screen["buttons"] and luck.random() < 0.4
        offered = screen["buttons"][:1] if is_eager else buttons + 2 * steppers
        if not offered or luck.random() > SELDOM.get(
            (button := luck.choice(offered))["command"], 1
        ):
            return
        if button["command"] == "room.carry_on":
            self.takeovers += 1
            phone.peer.carry_on()
            return
        if button["command"].startswith("room."):
            return  # practice is the app's, and no part of the room
        if button in steppers and (roster := phone.peer.roster):
            self.resized_by[roster.members[button["member"]].name].append(self._host_of(phone))
        fields = {"member": button["member"]} if "member" in button else {}
        phone.peer.request(button["command"].removeprefix("lobby."), **fields)

    def _host_of(self, phone: Phone) -> object:
        return (self._ends[phone.link][0] if phone.link in self._ends else phone).peer.host

    def _join(self, name: str) -> None:
        self._keep_pressing(self.add(name, self.luck.choice([20, 100, 400])))

    def _keep_pressing(self, phone: Phone) -> None:
        if not self.is_rough:
            return
        self.later(self.luck.randrange(PRESS_MS), self._keep_pressing, phone)
        if not phone.is_awake or phone.guest.refusal:
            return
        peer, guest, chance = phone.peer, phone.guest, self.luck.random()
        peer.advance(phone.now)
        with suppress(ValueError):  # the host's own screen may be a moment behind its room
            if chance < 0.03:
                peer.request("add_computer", level="easy")
            elif chance < 0.05:
                peer.request("share", name=f"{phone.name}’s friend")
            elif chance < 0.06:
                peer.request("be_screen", screen=not guest.identity.screen)
            elif chance < 0.07:
                guest.pause()
            elif chance < 0.2 or not (guest.hand_name and guest.is_in_touch):
                self.press_button(phone)
            else:
                self._play(phone)
        self.attend(phone)

    def _play(self, phone: Phone) -> None:
        guest = phone.guest
        guest.next_hand() if guest.result else guest.resume()
        for seat in guest.seats:
            if card := guest.sight().view.seats[seat].nertz:
                phone.peer.inputs.key(Touch(seat, "N", card_id(card, seat), ready=True))

    def _mishap(self) -> None:
        if not self.is_rough:
            return
        luck = self.luck
        self.later(luck.randrange(2 * MISHAP_MS), self._mishap)
        hosts = [phone for phone in self.phones if phone.peer.host and phone.is_on]
        phone = luck.choice(hosts if hosts and luck.random() < 0.4 else self.phones)
        ms = luck.choice([500, 4000, 12_000, 25_000, 50_000])
        mishaps: list[Callable[[Phone, int], None]] = [
            *(self.reload, self.reload, self.freeze, self.stall, self.cut),
            *(self._go_offline, self._split, self._split, self._leave_and_return),
        ]
        if phone.is_on:
            luck.choice(mishaps)(phone, ms)

    def _go_offline(self, phone: Phone, ms: int) -> None:
        phone.is_online = False
        self.later(ms, setattr, phone, "is_online", True)

    def _split(self, phone: Phone, ms: int) -> None:
        """Wall some phones off from this one. The rest may still reach both sides."""
        near = [phone, *(p for p in self.phones if p is not phone and self.luck.random() < 0.3)]
        far = [p for p in self.phones if p not in near and self.luck.random() < 0.8]
        walls = set(map(frozenset, product(near, far)))
        self.walls |= walls
        self.later(2 * ms, self.walls.difference_update, walls)

    def _leave_and_return(self, phone: Phone, ms: int) -> None:
        if not phone.peer.host:
            self.seen[phone].clear()  # a guest who leaves keeps nothing
        self.leave(phone)
        self.later(ms, self.switch_on, phone)

    def calm_down(self) -> list[Phone]:
        """Mend everything, though a host may have gone for good. Return those still in the room."""
        self.is_rough = False
        self._due = [each for each in self._due if each[2] not in (self.switch_on, self._join)]
        self._due.sort()
        self.walls.clear()
        hosts = [phone for phone in self.phones if phone.peer.host]
        gone = self.luck.choice([None, *hosts]) if len(self.phones) > 1 else None
        for phone in self.phones:
            phone.is_online, phone.stalled_until = True, 0
            phone.frozen_until = min(phone.frozen_until, self.now)
            self.switch_off(phone) if phone is gone else self.switch_on(phone)
        self.sizes = {phone: self.sizes_known(phone) for phone in self.phones}
        for _ in range(INVITING_MS // 5000 + 20):
            self.run(5000)
            present = [phone for phone in self.phones if phone.is_on and not phone.guest.refusal]
            if self._is_calm(present):
                break
            for phone in self.luck.sample(present, len(present))[:2]:
                if phone.peer.may_carry_on:
                    self.takeovers += 1
                    phone.peer.carry_on()
                    self.attend(phone)
        return present

    def _is_calm(self, present: list[Phone]) -> bool:
        hosts = [phone for phone in present if phone.peer.host]
        if not any(phone.peer.roster for phone in present):
            return True
        return len(hosts) == 1 and all(
            phone in hosts or (phone.link and phone.guest.is_in_touch) for phone in present
        )

    def check(self, present: list[Phone]) -> None:
        if not any(phone.peer.roster for phone in present):
            return  # all who had been in the room have left it
        assert self._is_calm(present), "the room does not have one host"
        host = next(phone for phone in present if phone.peer.host)
        host.ask("leave_table")
        self.run(3000)
        present = [phone for phone in present if not phone.guest.refusal]
        for phone in present:
            self.check_hands(phone)
            self.check_people(phone, present)

    def check_hands(self, phone: Phone) -> None:
        """Where the halves of a split room both played on, the longer list stands."""
        assert phone.guest.roster
        sheet, members = phone.guest.roster.scores, phone.guest.roster.members
        listed = [hand["name"] for hand in sheet.hands]
        assert len(set(listed)) == len(listed), "a hand counts twice"
        for name, number in self.seen[phone].items():
            assert number <= self.hands_known(phone), "a finished hand is lost"
            if number > sheet.earlier and name not in listed:
                assert any(n["kind"] == "split" for n in phone.notices), "a hand went unannounced"
        for hand in sheet.hands:
            named = {members[m].name: n for m, n in hand["scores"].items() if m in members}
            people = {name: score for name, score in named.items() if name in NAMES}
            shown = self.hands.get(hand["name"], people)
            assert people.items() <= shown.items(), "a score is not with its person"

    def check_people(self, phone: Phone, present: list[Phone]) -> None:
        roster, lobby = phone.guest.roster, room_screen(phone.peer)["lobby"]
        assert roster
        assert lobby
        rows = {str(row["name"].get("args", {}).get("text")): row for row in lobby["rows"]}
        assert len([row for row in lobby["rows"] if row["state"] == "ready"]) == len(present)
        for other in present:
            name = other.name
            assert roster.members[other.peer.id].name == name, "a name is not with its person"
            scores = [
                self.hands.get(hand["name"], {}).get(name, hand["scores"][other.peer.id])
                for hand in roster.scores.current().hands
                if other.peer.id in hand["scores"]
            ]
            assert (rows[name]["total"] or 0) == sum(scores), "a total is not with its person"
            usual = STANDARD.nertz_sizes(2)[0]
            size = self.sizes_known(phone)[name]
            known = {sizes.get(name, usual) for sizes in self.sizes.values()}
            is_latest = all(size <= self.sizes[each].get(name, usual) for each in present)
            presses = self.resized_by[name]
            was_on_its_way = usual - len(presses) <= size < min(known)
            assert size in known or was_on_its_way, "a handicap is not with its person"
            assert is_latest or len(set(presses)) > 1, "a handicap is lost"


def check_evening(seed: int) -> tuple[int, int]:
    """Return how many hands were finished, and how often a guest took over as host."""
    with patch.object(RoomMatch, "deal", short_hand):
        evening = Evening(seed)
        evening.run(ROUGH_MS)
        evening.check(evening.calm_down())
    return len(evening.hands), evening.takeovers
