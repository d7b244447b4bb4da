"""All that the table shows is also said."""

import random

import pytest

from nertz.game.cards import NAME
from nertz.referee.log import Kind
from tests.driver import Driver
from tests.helpers import seat
from tests.words import words

RIVAL = seat("KC QC JC TC 9D", "7S|7C|QD|QH", stock="AC")
STUCK = seat("9S", "KS|KC|KH|KD", stock="5D 7C")
RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def spoken(card):
    rank, suit = NAME[card]
    return f"{RANKS.get(rank, rank)} of {SUITS[suit]}"


def alone(mine, rival=RIVAL, **parameters):
    tab = Driver()
    tab.choose(fastWaits=False)
    return tab.start(mine, rival, mode="computer", pace="step", **parameters)


def test_go_is_said_once_even_if_the_device_sleeps_through_its_beat():
    tab = alone(seat("KD AH"), wait=False)
    assert "Go!" not in tab.heard()
    tab.now += 5000
    tab.send("wake")
    assert tab.heard().count("Go!") == 1
    tab.key("0N")
    assert "Go!" not in tab.heard()


def test_a_turn_that_brings_a_rotation_says_both():
    mine = seat("KD 9H", "9S|9C|6S|6C", stock="KS QS JS", waste="KC AH")
    tab = alone(mine, seat("KC 9D", "7S|7C|QD|QH"))
    tab.heard()
    tab.key("0S")
    assert tab.heard() == "king of spades. Everyone is stuck. The stocks rotate."


def test_being_stuck_is_said_from_the_deal_and_after_a_pause_and_so_is_playing_again():
    tab = alone(seat("9S 2C", "KS|KC|KH|KD"))
    stuck = "You are stuck: no play until a card goes to the middle. You can skip ahead."
    assert tab.heard().endswith(stuck)
    assert words(tab.frame["seats"][0]["advice"]) == "No play until a card goes to the middle."
    tab.send("table.pause")
    tab.send("table.resume")
    assert tab.count_down().heard().endswith(stuck)
    tab.wait_until(lambda: tab.frame["ready"])
    assert (
        tab.heard() == "Medium Purple: ace of clubs up. 2 of clubs can go up. You can play again."
    )


def test_a_hint_says_its_place_a_move_what_it_uncovered_and_an_empty_pile_so():
    tab = alone(seat("KD 5D", "9S 8H|9C|KH|KC"))
    tab.heard()
    tab.key("0W")
    assert tab.heard() == "waste: empty."
    tab.key("01")
    assert tab.heard() == "8 of hearts to work pile 2. Now work pile 1: 9 of spades."
    tab = alone(seat("KD 8D", "9S|KS|KH|KC"))
    tab.wait(6000)
    assert tab.heard().endswith("Hint: 8 of diamonds, from nertz pile to work pile 1.")


def test_with_two_people_each_line_says_whose_it_is_and_the_scores_are_said():
    tab = Driver().start(seat("AS"), seat("KD 4H", stock="AC 2C 3C"))
    tab.heard()
    tab.key("1S")
    assert tab.heard() == "Purple: ace of clubs. Purple: ace of clubs can go up."
    tab.key("0N")
    assert tab.heard() == (
        "Orange: ace of spades up. Orange: Now nertz pile is empty. Orange called Nertz! "
        "Hand 1, playing to 50. Orange scores 1, total 1. Purple scores -4, total -4."
    )


@pytest.mark.parametrize(
    ("mine", "pile", "reason"),
    [
        (seat("KD AS"), "01", "The king of spades has nowhere to go."),
        (seat(work="KS|KH|KC|", waste="5D"), "0W", "Spaces are kept for the nertz pile."),
    ],
)
def test_a_refused_taps_reason_is_shown_and_said(mine, pile, reason):
    tab = alone(mine)
    tab.tap(pile)
    (tip,) = tab.frame["tips"]
    assert words(tip["text"]).startswith(reason)
    assert reason in tab.heard()


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_hands_transcript_agrees_with_the_log(seed):
    rng, tab = random.Random(seed), Driver(f"mode=computer&level=hard&seed={seed}").count_down()
    tab.choose(fastWaits=False)
    while not tab.frame["box"]:
        hint = tab.race.hand.hint(0)
        tab.key(f"0{hint.source if hint and rng.random() < 0.9 else rng.choice('NWS1234')}")
        tab.wait(700)
    transcript, hand = tab.heard(), tab.race.start.copy()
    for entry in tab.race.log:
        move, card = entry.move, entry.move and hand.card_of(entry.seat, entry.move)
        entry.apply(hand)
        waste = hand.seats[0].waste
        if move is None:
            expected = "Blocked!" if hand.ending else "The stocks rotate."
        elif entry.seat and not (move.goes_up and entry.kind == Kind.MOVE):
            continue
        elif entry.kind == Kind.LOST:
            expected = f"Too late for the {spoken(card)}."
        elif card is None:
            expected = f"{spoken(waste[-1])}." if waste else "Stock turned over."
        elif move.goes_up:
            expected = f"{'Hard Purple: ' * entry.seat}{spoken(card)} up."
        else:
            more = f" and {move.count - 1} more" * (move.count > 1)
            expected = f"{spoken(card)}{more} to work pile {move.target}."
        _, found, transcript = transcript.partition(expected)
        assert found, entry
    assert f"You score {hand.scores()[0]}," in transcript
