"""Time at the table: countdown, pause, notices, the box and pace."""

import pytest

from nertz import Hand
from tests.driver import Driver
from tests.helpers import seat
from tests.words import words

FREE = seat("KD AD AS", "3S|9C|9D|5C", stock="4D 8H 2C")
STUCK = seat("9S", "KS|KC|KH|KD", stock="5D 7C")
BURIED_ACE = seat("9S", "KS|KC|KH|KD", stock="5D 7C 3H AH")
LAST_CARD = seat("AS", "3S|9C|9D|5C")


def test_the_countdown_says_its_words_and_moves_nothing():
    game = Driver().start(FREE, FREE, wait=False)
    beats = []
    while game.phase == "countdown":
        beats.append(game.frame["beat"])
        game.key("0N")
        game.tap("0S")
        game.wait(game.wake - game.now)
    assert beats == [0, 1, 2]
    assert "Ready Steady Go!" in game.heard()
    assert game.events == []


def test_a_pause_stops_every_timer_and_the_computer_keeps_its_time():
    straight, paused = (Driver().start(mode="computer", seed=3) for _ in range(2))
    straight.wait(20_000)
    paused.wait(7000)
    paused.send("table.pause")
    assert (paused.phase, paused.wake) == ("paused", None)
    paused.now += 3_600_000
    paused.tap("0S")
    paused.send("table.resume")
    assert paused.phase == "countdown"
    paused.wait_until(lambda: paused.phase == "playing")
    paused.wait(13_000)
    assert len(paused.race.log) > 5
    assert paused.race.log == straight.race.log


def test_missed_time_is_not_caught_up_in_a_burst():
    game = Driver().start(mode="computer", level="expert", seed=3)
    game.now += 60_000
    game.send("wake")
    assert len(game.race.log) == 1


def test_one_notice_covers_all_the_rotations_and_holds_the_table():
    game = Driver().start(BURIED_ACE, STUCK)
    assert "rotate" in words(game.frame["notice"])
    assert [each["stuck"] for each in game.frame["seats"]] == [False, True]
    game.wait(1499)
    game.tap("0S")
    assert game.frame["notice"]
    game.wait(1)
    game.tap("0S")
    assert game.frame["notice"] is None
    assert game.kinds() == ["stuck", "turn"]


def test_a_blocked_hand_is_announced_and_then_scored():
    game = Driver().start(STUCK, STUCK, game="hand")
    assert (game.phase, words(game.frame["notice"])[:7]) == ("playing", "Blocked")
    game.wait(1500)
    assert (game.phase, words(game.frame["box"]["title"])) == ("match-over", "A draw")
    assert game.frame["box"]["caller"] is None


def test_the_box_ignores_its_first_moments_and_then_waits():
    game = Driver().start(LAST_CARD, FREE)
    game.key("0N")
    game.send("table.next_hand")
    assert game.phase == "hand-over"
    game.wait(600_000)
    assert (game.phase, game.wake) == ("hand-over", None)
    assert game.frame["box"]["rows"][1] == {
        "place": 2,
        "up": 0,
        "left": 3,
        "bonus": 0,
        "score": -6,
        "total": -6,
        "shares": [0.107, 0],
        "nextPile": None,
    }
    game.send("table.next_hand")
    assert game.phase == "countdown"
    assert [each["total"] for each in game.frame["seats"]] == [1, -6]


def test_the_box_works_the_sum_by_the_rules_in_force():
    game = Driver().start(LAST_CARD, FREE, penalty=1, bonus=10)
    assert words(game.frame["rules"][1:]) == ["Penalty 1", "Bonus 10"]
    game.key("0N")
    sums = [(row["bonus"], row["score"]) for row in game.frame["box"]["rows"]]
    assert sums == [(10, 11), (0, -3)]


def test_games_without_a_seed_deal_differently_and_a_seed_pins_the_deal():
    def dealt(fresh, **parameters):
        return Driver(secret=fresh).start(**parameters).race.start.to_dict()

    assert dealt(fresh="1") != dealt(fresh="2")
    assert dealt(fresh="1", seed=7) == dealt(fresh="2", seed=7) == Hand.deal(seed=7).to_dict()


def test_pace_scales_the_computers_times():
    def times(pace):
        game = Driver().start(mode="computer", level="expert", seed=3, pace=pace)
        game.wait_until(lambda: len(game.race.log) >= 5)
        return game.race.log[4].ms

    assert times("2") == pytest.approx(times("1") / 2, abs=10)
    assert times("0.5") == pytest.approx(times("1") * 2, abs=10)


def test_one_for_one_answers_each_action_once():
    game = Driver().start(mode="computer", level="expert", seed=3, pace="step")
    game.wait(30_000)
    assert game.kinds(1) == []
    game.tap("0S")
    game.tap("0S")
    game.wait(30_000)
    assert len(game.kinds(1)) == 2


def test_one_for_one_plays_freely_while_the_person_is_stuck():
    game = Driver().start(STUCK, FREE, mode="computer", level="expert", pace="step")
    game.wait(5000)
    assert game.kinds(1).count("up") >= 2


def test_calling_by_hand_waits_half_a_second_and_allows_play_meanwhile():
    game = Driver().start(seat("AS", "2S|9C|9D|5C"), FREE, manual_call="yes")
    game.key("0N")
    game.wait(499)
    game.key("0N")
    game.key("01")
    assert (game.phase, game.frame["callers"]) == ("playing", [])
    assert game.wake == game.now + 1
    game.wait(1)
    assert game.frame["callers"] == [0]
    game.key("0N")
    assert game.frame["box"]["caller"] == 0
    assert game.frame["box"]["rows"][0]["score"] == 2


def test_when_all_are_stuck_the_seat_that_is_out_calls():
    game = Driver().start(seat("AS", "KS|KC|KH|KD"), STUCK, manual_call="yes")
    game.key("0N")
    assert (game.phase, game.frame["box"]["caller"]) == ("hand-over", 0)


def test_a_bad_start_names_its_cause_and_leaves_the_game_alone():
    game = Driver().start(FREE, FREE)
    before = game.frame
    message = {"nertz": 1, "type": "start", "params": {"level": "wizard"}}
    assert "level must be" in game.attempt("embedding.hear", message=message)["error"]["text"]
    assert game.frame == before | {"said": []}
