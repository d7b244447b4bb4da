"""The first minute: who is coached, and how the help comes and goes."""

import random

import pytest

from tests.driver import Driver
from tests.words import words


def coached():
    game = Driver()
    game.send("match.play_or_learn")
    return game.count_down()


def line(game):
    return words(game.frame["lesson"]["text"])


def labels(game):
    return [words(label["text"]) for label in game.frame["lesson"]["labels"]]


def follow(game):
    """Taps what the blue outline marks, once it shows."""
    game.wait_until(lambda: game.frame["hints"] or game.frame["box"])
    for mark in game.frame["hints"]:
        held = (name for name, pile in game.frame["piles"].items() if mark in pile["cards"])
        pile = next(held, mark)
        game.wait(300)
        game.tap(pile, None if pile == mark else mark)


def test_only_a_newcomer_with_nothing_chosen_is_coached():
    def purpose(query="", framed=False, **chosen):
        game = Driver(query, framed=framed)
        game.choose(**chosen)
        if not game.frame:
            game.send("match.play_or_learn")
        return game.frame["purpose"]

    assert purpose() == purpose("utm_source=x") == purpose(sound=False) == "lesson"
    assert purpose("keep=lesson", framed=True) == "lesson"
    others = [purpose("mode=computer"), purpose("seed=3"), purpose(framed=True)]
    assert {*others, purpose(hasPlayed=True), purpose(level1="hard")} == {"match"}


def test_following_the_help_meets_every_kind_of_move_and_wins():
    game, topics = coached(), []
    assert len(labels(game)) == 5
    while not game.frame["box"]:
        game.wait_until(lambda: game.frame["hints"])
        topics.append(game.frame["lesson"]["text"]["id"].rpartition(".")[2])
        game.wait(2000)
        follow(game)
    assert set(topics) == {"ace", "work", "shift", "space", "turn", "up", "race", "call"}
    assert (game.frame["box"]["winners"], labels(game)) == ([0], [])
    assert game.now < 90_000
    assert game.posts == []
    assert [*game.browser.stored] == ["preferences"]
    game.send("match.after_lesson")
    assert (game.setup.players[1], game.reloaded().settings["level1"]) == ("easy", "easy")


def test_a_lesson_is_given_again_after_a_reload_but_not_after_it_is_given_up():
    game = coached().reloaded()
    assert not game.settings["hasPlayed"]
    game.send("match.play_or_learn")
    game.send("table.pause")
    assert words(game.frame["stake"]).startswith("The lesson ends here.")
    assert game.frame["pauseButtons"] == ["restart", "quit"]
    game.send("match.give_up")
    assert game.reloaded().settings["hasPlayed"]


def test_the_computer_waits_at_first_and_then_plays():
    game = coached()
    game.wait(120_000)
    assert game.race.log == []
    for _ in range(3):
        follow(game)
    assert "no turns" in line(game)
    game.wait(7000)
    assert game.kinds(1) == ["up"]


def test_help_is_quick_for_a_new_move_slow_for_a_known_one_and_instant_after_a_refusal():
    game = coached()
    assert line(game) == "Aces start the piles in the middle. Tap the ace of hearts."
    game.key("0N")
    game.wait(1199)
    assert game.frame["hints"] == []
    game.wait(1)
    assert "alternating" in line(game)
    follow(game)
    assert "Work piles" not in labels(game)
    while game.cards("0N") != ["AS0"]:
        follow(game)
    game.wait(5000)
    assert game.frame["hints"] == []
    game.drop("01", "03")
    assert line(game).endswith("Tap the ace of spades.")


@pytest.mark.parametrize("seed", range(40))
def test_it_can_still_be_won_after_any_fumbling(seed):
    game, rng = coached(), random.Random(seed)
    for _ in range(rng.randrange(25)):
        game.wait(rng.choice([300, 9000]))
        if game.frame["open"]:
            game.session.play(0, rng.choice(game.race.hand.legal_moves(0)))
    game.send("wake")
    while not game.frame["box"]:
        follow(game)
    assert game.frame["box"]["winners"] == [0]
