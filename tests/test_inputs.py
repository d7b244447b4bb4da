"""Taps, keys and drops as the session judges them, and the aids that it shows."""

import random

import pytest

from nertz import Hand, Rules
from tests.driver import Driver
from tests.helpers import random_play, seat

RIVAL = seat("KD AC", "3S|9C|9D|5C")
ACES = seat("KD AH AD AS", "3S|9C|9D|5C", stock="4D 8H 2C 7S 6S 5S JD")


def test_a_second_tap_on_the_spot_within_250_ms_does_nothing():
    game = Driver().start(ACES, RIVAL)
    game.tap("0N")
    game.wait(250)
    game.tap("0N")
    assert game.cards("0N") == ["AD0"]
    game.wait(1)
    game.tap("0N")
    assert game.cards("0N") == ["AH0"]


def test_keys_stock_taps_and_taps_elsewhere_always_count():
    game = Driver().start(ACES, RIVAL)
    game.tap("0N")
    game.key("0N")
    game.key("0N")
    game.tap("1N")
    game.tap("0S")
    game.tap("0S")
    assert game.kinds() == ["up"] * 4 + ["turn"] * 2


def test_a_card_with_nowhere_to_go_shakes():
    game = Driver().start(ACES, RIVAL)
    game.tap("02")
    assert [(event["kind"], event["cards"]) for event in game.events] == [("refused", ["9C0"])]


def test_the_computers_cards_do_not_answer_to_a_person():
    game = Driver().start(ACES, RIVAL, mode="computer")
    game.tap("1N")
    game.drop("1N", "F")
    assert game.events == []


@pytest.mark.parametrize(
    ("over", "ends_in"),
    [
        (["03", "02", "01"], "02"),
        (["04", "01"], "04"),
        (["03", "F"], "0W"),
        ([], "0W"),
        (["0W", "01"], "0W"),
        (["03", "01", "0W"], "01"),
    ],
)
def test_a_drop_goes_to_the_most_overlapped_pile_that_accepts_it(over, ends_in):
    game = Driver().start(seat("KD", "9S|9C|9D|", waste="8H"), RIVAL)
    game.drop("0W", *over)
    assert game.cards(ends_in)[-1] == "8H0"


def test_yellow_marks_every_card_that_can_go_up_for_people_only():
    orange = seat("KD AS", "3S 2H|9C|AD|5C", waste="2C 3H")
    game = Driver().start(orange, RIVAL, foundations=["AH1"], mode="computer")
    assert sorted(game.frame["ready"]) == ["2H0", "AD0", "AS0"]


def test_blue_comes_six_seconds_after_a_card_moved_and_turns_do_not_delay_it():
    game = Driver().start(ACES, RIVAL)
    game.wait(3000)
    game.tap("0S")
    game.wait(2999)
    assert (game.frame["hints"], game.wake) == ([], game.now + 1)
    game.wait(1)
    assert game.frame["hints"] == ["AS0", "AC1"]
    game.key("0N")
    assert game.frame["hints"] == ["AC1"]
    game.choose(blue=False, pick=False)
    assert game.frame["hints"] == []


def test_a_key_follows_the_blue_outline():
    orange = seat("KD", "9D 8S 7H 6S|9H|7D|QS")
    middle = ["AH0 2H0 3H0 4H0 5H0 6H0"]
    stays = Driver().start(orange, RIVAL)
    stays.key("01")
    assert stays.cards("02") == ["9H0", "8S0", "7H0", "6S0"]  # the longest run, as a rule

    game = Driver().start(orange, RIVAL, foundations=middle)
    game.wait(6000)
    assert "6S0" in game.frame["hints"]
    game.key("01")
    assert game.cards("03") == ["7D0", "6S0"]


@pytest.mark.parametrize("seed", range(4))
def test_picking_by_keys_alone_reaches_every_legal_move(seed):
    rng, hand = random.Random(seed), Hand.deal(seed=seed)
    tried = 0
    for _ in range(60):
        position = hand.to_dict()
        for move in hand.legal_moves(0):
            game = Driver().start(*position["seats"], foundations=position["foundations"])
            if not game.frame["open"]:
                return
            game.choose(blue=True, pick=True)
            for _ in range(move.count):
                game.key(f"0{move.source}")
            if move.goes_up:
                game.send("table.key", pile="F", seat=0)
            elif move.target:
                game.key(f"0{move.target}")
            assert game.race.log[0].move == move
            tried += bool(move.target)
        hand.play(0, rng.choice(hand.legal_moves(0)))
    assert tried > 10


def test_a_picked_card_goes_to_the_foundation_that_is_tapped_or_is_put_back():
    game = Driver().start(seat("KD 2H", "3S|9C|9D|5C"), RIVAL, foundations=["AH0", "AH1"])
    game.choose(blue=True, pick=True)
    game.tap("0N")
    assert game.frame["picked"] == [["2H0"]]
    assert game.frame["targets"]["2H0"] == ["F1", "F2", "01"]
    game.tap("02")
    assert (game.frame["picked"], game.kinds()) == ([], ["picked", "refused"])
    game.tap("0N")
    game.tap("F2")
    assert game.cards("F2")[-1] == "2H0"


def test_one_persons_tap_on_the_middle_leaves_the_others_pick_alone():
    game = Driver().start(ACES, RIVAL)
    game.choose(pick=True)
    game.tap("0N")
    game.send("table.tap", pile="F1", seat=1)
    game.tap("1N")
    assert game.frame["picked"] == [["AS0"], ["AC1"]]
    game.send("table.tap", pile="F1", seat=1)
    assert (game.cards("F1"), game.frame["picked"]) == (["AC1"], [["AS0"]])


def reaches_progress_by_keys(game):
    """Presses the keys for the hint's move, with no waiting, whatever they turn out to do."""
    for _ in range(100):
        move = game.race.hand.hint(0)
        for _ in range(move.count if game.settings["pick"] else 1):
            game.key(f"0{move.source}")
        if game.frame["picked"] and move.goes_up:
            game.send("table.key", pile="F", seat=0)
        elif game.frame["picked"]:
            game.key(f"0{move.target}")
        if any(entry.move and entry.move.is_progress for entry in game.race.log):
            return True
    return False


def test_a_key_does_not_shuttle_a_run_for_ever():
    shuttles = seat("9H", "6S 5D 4C 3H|4S|6C|KC")
    game = Driver().start(shuttles, RIVAL, foundations=["AC0 2C0 3C0"])
    game.choose(blue=False)
    assert reaches_progress_by_keys(game)
    assert [str(entry.move) for entry in game.race.log] == ["1x3>3", "3>2", "3>F"]


@pytest.mark.parametrize("seed", range(12))
def test_with_any_options_keys_reach_progress_whenever_the_seat_is_not_stuck(seed):
    rng, game = random.Random(seed), Driver()
    rules = Rules(work_piles=4 + seed % 3, turn=(3, 1)[seed % 2], manual_call=seed % 4 == 0)
    tried = 0
    for hand in random_play(Hand.deal(seed, rules=rules), seed):
        hint = hand.hint(0)
        if hint and ((hint.target and not hint.is_progress) or rng.random() < 0.1):
            game.send("match.give_up")
            game.choose(**{name: rng.random() < 0.3 for name in ("blue", "yellow", "pick", "keys")})
            assert reaches_progress_by_keys(game.start(position=hand.to_dict())), hand.to_dict()
            tried += 1
    assert tried > 3
