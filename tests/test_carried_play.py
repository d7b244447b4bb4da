"""The real host and guests, with the page's transport between them, under the virtual clock."""

import json
import re
import statistics

import pytest

from nertz.json_text import compact
from tools.simulated_relays.carried_party import bridge, check_rough_match
from tools.simulated_relays.measure import REFUSAL, far_guest_wins, play_match


@pytest.fixture(scope="module")
def node():
    with bridge() as node:
        yield node


def test_hands_end_alike_through_unreliable_relays_and_changes_of_network(node):
    counts = [check_rough_match(node, seed, hands=4) for seed in range(3)]
    assert sum(count["changes of path"] for count in counts) >= len(counts)


def test_a_match_outlives_two_relays_and_shows_them_no_card(node):
    party, traffic, stopped_ms = play_match(node, 3, minutes=2, failures={0: "dead", 1: REFUSAL})
    assert (stopped_ms, party.counts["links lost"], party.slowed) == (0, 0, set())
    assert set(traffic["refusals"]) == {REFUSAL}
    assert traffic["most_in_a_second"] <= 3
    assert traffic["most_in_a_minute"] <= 50
    assert statistics.median(ms for *_, ms in party.answers) < 1000

    # Everything on the relays: as it is, out of base64, and opened with the room's key.
    seen = "\n".join(party.query("eavesdrop"))
    assert '"kind":"call"' in seen
    texts = [text for phone in party.phones for _, text in phone.received]
    messages = [json.loads(text) for text in texts]
    decks = [deck for message in messages for _, deck in message.get("own", {}).get("piles", ())]
    stocks = {compact(deck[2][:4])[1:-1] for deck in decks if len(deck[2]) >= 4}
    signs_of_cards = re.compile("|".join([*map(re.escape, stocks), r'"(own|table|card|move)\\?"']))
    assert len(stocks) >= 3
    assert all(stock in "".join(texts) for stock in stocks)
    assert not signs_of_cards.search(seen)


def test_the_quicker_of_two_direct_guests_wins_beside_a_carried_one(node):
    for seed in range(3):
        assert far_guest_wins(node, seed, quicker_by=100)
        assert not far_guest_wins(node, seed, quicker_by=-100)
