"""What must hold of every hand in a room. Each check raises an AssertionError if it does not."""

import copy
import random
from collections import Counter
from unittest.mock import patch

from nertz.game.cards import DECK, Card
from nertz.game.hand import Hand
from nertz.game.piles import Piles
from nertz.game.position import foundation_cards
from nertz.record import Record
from nertz.referee.log import Kind
from nertz.referee.race import Race
from nertz.referee.sight import LogReader
from nertz.room.hand import RoomMatch
from tools.simulated_room.party import Party, rough_party


def check_match(seed: int, hands: int) -> int:
    """Play a match with mishaps and every check. Return how many tables the secrecy check saw."""
    party, compared = rough_party(seed, hands), 0
    for _ in range(hands):
        compared += check_secrecy(party)
        assert party.play_hand(), f"match {seed} hangs"
        check_agreement(party)
        for phone in party.phones:
            phone.received.clear()
        party.sent.clear()
    assert all(phone.guest.sight().winners for phone in party.phones)
    return compared


def check_agreement(party: Party) -> None:
    room = party.room
    assert room.hand
    hand, truth = room.hand.race.hand, room.hand.sight()
    for seat, piles in enumerate(hand.seats):
        cards = Counter(card for pile in (piles.nertz, *piles.work, *piles[2:]) for card in pile)
        cards.update(
            c for f in hand.foundations for c, owner in foundation_cards(f) if owner == seat
        )
        assert cards == Counter(DECK)
    for phone in party.phones:
        sight, result = phone.guest.sight(), phone.guest.result
        assert (sight.view, sight.scores, sight.winners) == (
            truth.view,
            truth.scores,
            truth.winners,
        )
        assert result
        assert Record.parse(result["record"]).hands()[-1].to_dict() == hand.to_dict()


def check_secrecy(party: Party) -> int:
    """Play the start of the next hand twice, in copies of the party, and compare what is sent.

    The second time, one seat's cards that had not been seen by then are shuffled. The Stuck labels
    and a rotation are public by the rules, so the comparison stops where those tell of them.
    Return how many texts about the table were compared, which is none if no card could be moved.
    """
    luck = random.Random(f"{party.seed} {party.now}")
    first, second = copy.deepcopy(party), copy.deepcopy(party)
    first.seen.clear()
    ms = luck.randrange(3000, 12_000)
    first.play_hand(ms)
    dealt = next(phone.peer.host.room.hand for phone in first.phones if phone.peer.host)
    if dealt is None or dealt.name == party.phones[0].guest.hand_name:
        return 0
    race, seat = dealt.race, luck.randrange(len(dealt.players))
    seen = {card for owner, card in first.seen if owner == seat}
    half = luck.randrange(len(dealt.players[seat]))
    if len(dealt.players[seat]) > 1:  # a partner is told no more of this part than a rival is
        seen.update(race.start.seats[seat].nertz if half else race.start.seats[seat].stock)
    twin = _reshuffled(race, seat, seen, luck)
    # A host that reloads at the last hand's box deals that hand again.
    index, real = dealt.hand_index, RoomMatch.deal
    with patch.object(
        RoomMatch, "deal", lambda m: twin.copy() if len(m.scores) == index else real(m)
    ):
        second.play_hand(ms)

    def told(run: Party) -> list[tuple[int, str, str]]:
        texts = [
            (at, to.name, text)
            for at, to, text in run.sent
            if to.peer.id != dealt.players[seat][half].device
        ]
        return texts[: next((i for i, t in enumerate(texts) if '"result"' in t[2]), len(texts))]

    if not _labels_agree(race, twin):
        return 0
    assert told(first) == told(second), f"match {party.seed} tells of face-down cards"
    is_changed = twin.to_dict() != race.start.to_dict()
    return sum('"table"' in text for _, _, text in told(first)) if is_changed else 0


def _reshuffled(race: Race, seat: int, seen: set[Card | None], luck: random.Random) -> Hand:
    hand = race.start.copy()
    for entry in (None, *race.log):
        if entry:
            entry.apply(hand)
        seen |= {*hand.seats[seat].nertz[-1:], *hand.seats[seat].waste[-1:]}
    nertz, work, stock, waste = race.start.seats[seat]
    hidden = [card for card in nertz + stock if card not in seen]
    swap = dict(zip(hidden, luck.sample(hidden, len(hidden)), strict=True))
    nertz, stock = (tuple(swap.get(card, card) for card in pile) for pile in (nertz, stock))
    seats = list(race.start.seats)
    seats[seat] = Piles(nertz, work, stock, waste)
    return Hand(seats, [], hand.rules)


def _labels_agree(race: Race, twin: Hand) -> bool:
    if any(entry.kind == Kind.STUCK for entry in race.log):
        return False
    log = race.log[:0]
    readers = LogReader(race.start, log), LogReader(twin, log)
    for entry in (None, *race.log):
        log += [entry] if entry else []
        if len({reader.caught_up().stuck for reader in readers}) > 1:
            return False
    return True
