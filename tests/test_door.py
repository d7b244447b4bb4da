"""Commands: each is checked once, and a bad one gets an error and changes nothing."""

import json
import random

import pytest

from tests.driver import Driver
from tests.helpers import damage, greedy_record, seat

CARDS = seat("KD AD AS", "3S|9C|9D|8H", stock="4D 8C 2C 7S 6S 5S")
GOOD = [
    {"type": "table.tap", "pile": "0N", "card": "AS0", "ready": True},
    {"type": "table.key", "pile": "F", "seat": 0},
    {"type": "table.drop", "pile": "04", "card": "8H0", "over": ["02", "F1", "F"]},
    {"type": "settings.change", "changes": {"pace": "2", "pick": True, "size0": 7}},
    {"type": "page.calendar", "epoch": 10**12, "utc_offset": 0},
    {"type": "page.stored", "changes": {"saved-match:1": "{}", "settings": "{}", "result:1": "1"}},
    {"type": "match.resume", "name": "1"},
    {"type": "match.play", "mode": "two"},
    {"type": "review.scene", "step": 3, "mark": {"seat": 0, "move": "S"}},
    {"type": "review.practise", "step": 3},
    {"type": "statistics.read", "text": ""},
    {"type": "statistics.day", "date": "2027-01-02"},
    {"type": "statistics.play_daily", "date": "2027-01-02"},
    {"type": "statistics.bring_in", "file": "{}"},
    {
        "type": "embedding.hear",
        "message": {"nertz": 1, "type": "start", "params": {"rivals": ["easy"], "seed": 7}},
    },
]


def raw(tab, text):
    return json.loads(tab.app.handle(text, tab.now))


def test_a_command_that_is_sent_again_or_out_of_order_does_nothing():
    tab = Driver().start(CARDS, CARDS)
    turn = {"type": "table.tap", "pile": "0S"}
    replies = [raw(tab, json.dumps(turn | {"id": number})) for number in (500, 500, 499)]
    assert ["error" in reply for reply in replies] == [False, True, True]
    assert len(tab.race.log) == 1


def test_a_command_has_no_say_in_the_time():
    tab = Driver().start(CARDS, CARDS, mode="computer")
    assert "takes no 't'" in tab.attempt("table.tap", pile="0S", t=10**12)["error"]["text"]
    tab.wait(5000)
    assert tab.kinds(1)


@pytest.mark.parametrize(
    "text", ["", "7", "[]", "{", '{"type": "wake"}', '{"id": 999}', "[" * 10**5]
)
def test_text_that_is_no_command_gets_an_error(text):
    tab = Driver().start(CARDS, CARDS)
    before = tab.race.hand.to_dict()
    assert raw(tab, text)["error"]["text"]
    assert tab.race.hand.to_dict() == before


@pytest.mark.parametrize(
    "kind", ["match.replace", "page._expected_save", "device.write", "table.nothing"]
)
def test_only_marked_methods_are_commands(kind):
    assert "no command" in Driver().start().attempt(kind)["error"]["text"]


@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_command_is_obeyed_or_refused_and_a_refusal_changes_nothing(seed):
    rng, tab = random.Random(seed), Driver().start(CARDS, CARDS)
    tab.send("review.load", text=greedy_record(1, nertz_cards=5).to_link(), is_mine=True)

    def state():
        kept = {name: text for name, text in tab.browser.stored.items() if "match" in name}
        return tab.frame["match"], tab.race.hand.to_dict(), tab.setup, tab.settings, kept

    refused = 0
    for _ in range(1500):
        command = damage(rng.choice(GOOD), rng)
        if not isinstance(command, dict):
            continue
        before = state()
        if "error" in tab.attempt(command.pop("type", None), **command):
            refused += 1
            assert state() == before, command
        elif tab.frame["match"] != before[0]:
            tab.send("match.give_up")
            tab.start(CARDS, CARDS)
    assert 800 < refused < 1400
