"""A slice of `benchmarks.rooms`, and wrong messages in both directions."""

import contextlib
import json
import random

import pytest

from nertz.commands import commands_of
from nertz.json_text import pack, unpack
from nertz.present.lobby import room_screen
from nertz.referee.setup import Setup
from nertz.room import changes
from nertz.room.guest import Guest
from nertz.room.link import BURST
from nertz.room.protocol import VERSION, write
from nertz.room.requests import LobbyRequests
from tests.helpers import damage
from tests.room.scenes import frame, key, moves, phases, playing, seat
from tools.simulated_room.checks import check_match, check_secrecy
from tools.simulated_room.party import Party, rough_party


def test_every_device_ends_each_hand_as_the_host_does_and_learns_no_hidden_card():
    tables_compared = [check_match(seed, hands=2) for seed in range(8)]
    assert sum(count > 0 for count in tables_compared) >= 6
    assert sum(tables_compared) > 500


def test_a_card_can_be_claimed_from_a_pile_that_earlier_claims_would_empty():
    check_match(320, hands=4)


def test_the_secrecy_check_notices_a_leak(monkeypatch):
    honest = changes.Snapshot.changes_for

    def leaky(self, link):
        told = honest(self, link)
        if "hand" in told:
            told["table"] |= {"next": [piles.nertz[0] for piles in self._hand.race.hand.seats]}
        return told

    monkeypatch.setattr(changes.Snapshot, "changes_for", leaky)
    with pytest.raises(AssertionError, match="face-down"):
        [check_secrecy(rough_party(seed, 1)) for seed in range(4)]


def wrong_texts(period, rival, luck):
    """None is a thing that a guest in seat 1, with a 9D on its nertz pile, may do in mid-hand."""
    move = {"period": period, "number": 1, "seat": 1, "move": "N>4", "card": 41}
    wrongs = [
        {"seat": 0}, {"seat": -1}, {"seat": 99}, {"period": period - 1}, {"number": 0},
        {"number": 10**9}, {"t": 0}, {"card": 42}, {"card": None}, {"move": "N>F"},
        {"move": "N>1"}, {"move": "C", "card": None}, {"move": "Nx9>4"}, {"move": "9>F99"},
    ]  # fmt: skip
    yield from (write("move", **move | wrong) for wrong in wrongs)
    samples = {"level": "easy", "member": rival, "closed": True, "length": "hand"}
    samples |= {"name": "X", "screen": True}
    for name, shape in commands_of(LobbyRequests).items():
        yield write(name, **{field: samples[field] for field in shape if field in samples})
    yield from (write(name, period=period + 1) for name in ("pause", "resume", "skip", "next"))
    yield write("next", period=period)
    yield write("hello", version=VERSION, token="token of Ann", name="", screen=False, ready=True)
    yield from ("", "null", "[" * 2000, "{" * 10**5, '{"type":[]}', write("_known", member=""))
    yield write("pause", period=period) + " " * 5000
    for _ in range(60):
        yield json.dumps(damage({"type": "move", **move, "move": "2>3"}, luck))


@pytest.mark.parametrize("seed", range(3))
def test_wrong_and_out_of_place_messages_change_nothing(seed):
    network, ann, bo, cy = playing(seat(), seat(nertz="2C 9D"), seat(stock="2S 3S 4S"))
    before, luck = (ann.peer.save(), cy.guest.status), random.Random(seed)
    texts = list(wrong_texts(network.room.hand.period, cy.peer.id, luck))
    for text in luck.sample(texts, len(texts)):
        network.room.hand.settled.clear()  # so that number 1 is in its place again
        ann.peer.connect("stranger", ann.now)
        for link in (bo.link, "stranger", "never opened"):
            ann.peer.receive(link, text, ann.now)
        network.run(120)
        assert (ann.peer.save(), cy.guest.status) == before, text[:200]
        assert phases(network) == {"playing"}
    key(cy, "2S")
    network.run(500)
    assert moves(network) == ["2 S"]


def test_a_flood_is_ignored_and_stops_nobody():
    network, ann, bo = playing(seat(stock="2S"), seat(stock="2S"))
    period = network.room.hand.period
    for number in range(1, 5001):
        text = write("move", period=period, number=number, seat=1, move="S", card=None)
        ann.peer.receive(bo.link, text, ann.now)
    key(ann, "0S")
    network.run(4000)
    assert moves(network).count("1 S") <= BURST
    assert ("0 S" in moves(network), phases(network)) == (True, {"playing"})


def test_a_guest_survives_whatever_a_host_says():
    party, luck = Party(), random.Random(0)
    party.gather([40], Setup(), computers=1)
    party.play_hand()
    phone = party.phones[1]
    texts = [text for _, text in phone.received if '"changes"' in text]
    first = next(index for index, text in enumerate(texts) if '"hand":' in text)
    identity, redials = phone.identity, 0
    for _ in range(1500):
        phone.peer.guest = guest = Guest(identity, 0)
        guest.connect("link", 0)
        wrong = luck.choice([first, first, luck.randrange(first + 6)])
        for index, text in enumerate(texts[: first + 8]):
            told = json.dumps(damage(json.loads(text), luck)) if index == wrong else text
            guest.receive("link", told, 0)
            if guest.hand_name:
                frame(phone)
            room_screen(phone.peer)
        redials += guest.link is None
    assert redials > 750


def test_a_damaged_save_is_refused_or_plays():
    network, ann, bo = playing(seat(stock="2S"), seat(nertz="9D AH"))
    key(bo, "1N")
    network.run(500)
    stored, luck = ann.peer.save(), random.Random(0)
    saved, loaded = unpack(stored, "it"), 0
    for _ in range(500):
        with contextlib.suppress(ValueError):
            ann.load(pack(damage(saved, luck)))
            loaded += 1
        ann.peer.advance(ann.now + 1000)
    assert 0 < loaded < 250
