"""People who play in a simulated room through taps, keys and drops, and the mishaps they meet."""

import random

from nertz.game.cards import Card
from nertz.game.moves import Move
from nertz.game.pairs import may_use
from nertz.game.rules import Rules
from nertz.game.stuck import hint_from
from nertz.game.view import View
from nertz.referee.ids import moved_cards
from nertz.referee.inputs import Touch
from nertz.referee.setup import Length, Setup
from nertz.referee.sight import Phase
from tools.simulated_room.network import Network, Phone

LONGEST_HAND_MS = 30 * 60_000


class Party(Network):
    """Everybody plays what the blue outline would show, mostly, at about ``press_ms`` a press."""

    press_ms = 250

    def gather(self, trips: list[int], game: Setup, computers: int = 0) -> None:
        """Open a room with a guest for each round trip."""
        self.seen: set[tuple[int, Card | None]] = set()
        """Each seat's cards that its own player has had on top of a pile."""
        host = self.add("Host", game=game)
        for number, trip in enumerate(trips, 1):
            self.add(f"Guest {number}", trip)
        self.run(3000)
        for _ in range(computers):
            host.ask("add_computer", level="medium")
        for phone in self.phones:
            self._play(phone)

    def play_hand(self, for_ms: int = LONGEST_HAND_MS) -> bool:
        """Start the next hand, and return whether every device has come to its box."""
        self._last = self.phones[0].guest.hand_name
        self._deal()
        return self.run(for_ms, self._all_at_box)

    def mishaps(self, every_ms: int) -> None:
        """From now on, stall or break a link or reload a page about so often."""
        luck = random.Random(f"{self.seed} {self.now}")
        phone = luck.choice(self.phones)
        if luck.random() < 0.3:
            self.stall(phone, luck.choice([2000, 6000, 10_000]))
        elif phone.is_on and luck.random() < 0.6:
            self.cut(phone, luck.choice([300, 1000, 5000]))
        elif phone.is_on:
            self.reload(phone, luck.choice([500, 4000]))
        self.later(luck.randrange(every_ms // 2, every_ms * 2), self.mishaps, every_ms)

    def _deal(self) -> None:
        host = self.phones[0]
        if host.is_on and host.guest.hand_name == self._last:
            host.ask("start")
        if not host.is_on or host.guest.hand_name == self._last:
            self.later(500, self._deal)

    def _all_at_box(self) -> bool:
        hand = self.phones[0].guest.hand_name
        return hand != self._last and all(
            phone.is_on and phone.guest.hand_name == hand and phone.guest.result
            for phone in self.phones
        )

    def attend(self, phone: Phone) -> None:
        super().attend(phone)
        if phone.guest.hand_name:
            seats = phone.guest.sight().view.seats
            for seat in phone.guest.seats:
                self.seen |= {(seat, seats[seat].nertz), (seat, seats[seat].waste)}

    def _play(self, phone: Phone) -> None:
        self.later(round(self.press_ms * phone.random.uniform(0.3, 1.7)), self._play, phone)
        guest = phone.guest
        if not (phone.is_awake and guest.hand_name):
            return
        phone.peer.advance(phone.now)
        sight = guest.sight()
        if sight.phase == Phase.PAUSED:
            guest.resume()
        for seat in guest.seats if sight.takes_moves else ():
            _press(phone, sight.view_of(seat), seat in sight.may_call)
        self.attend(phone)


def _press(phone: Phone, view: View, may_call: bool) -> None:
    luck, inputs, moves = phone.random, phone.peer.inputs, view.legal_moves()
    move = luck.choice(moves) if moves and luck.random() < 0.1 else hint_from(view)
    if may_call or move.source == "C":
        move = Move("N")
    if not may_use(inputs.part, move.source):
        return
    card = next(iter(moved_cards(view, view.seat, move)), None)
    touch = Touch(view.seat, move.source, card, move.goes_up)
    how = luck.random()
    if move.target and how < 0.5:
        inputs.drop(touch, [move.target])
    elif how < 0.75:
        inputs.tap(touch, phone.now)
    else:
        inputs.key(touch)


def rough_party(seed: int, hands: int) -> Party:
    """Return two to four devices on all sorts of links, with house rules, pairs and mishaps."""
    luck = random.Random(seed)
    party = Party(seed, jitter=0.5, doubling=0.02)
    rules = Rules(
        nertz_cards=luck.choice([5, 9, 13]),
        work_piles=luck.choice([4, 4, 6]),
        turn=luck.choice([3, 3, 1]),
        manual_call=luck.random() < 0.2,
        rotate=luck.choice(["together", "together", "alone"]),
    )
    trips = [luck.choice([10, 60, 200, 500]) for _ in range(luck.randint(1, 3))]
    party.gather(trips, Setup(length=Length(None, hands), rules=rules), luck.choice([0, 0, 1]))
    if luck.random() < 0.2:
        party.phones[-1].ask("share", name="Friend")
    party.run(1000)
    for _ in range(2):
        if len(seats := party.room.roster.seats) > 2 and luck.random() < 0.3:
            party.phones[0].ask("pair", member=(member := luck.choice(seats[1:])[0]))
            if luck.random() < 0.5:
                party.phones[0].ask("swap_parts", member=member)
    party.later(luck.randrange(20_000), party.mishaps, 15_000)
    return party
