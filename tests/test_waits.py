"""No dead time: waits that run fast, rotating alone, and a hand that nobody plays."""

import pytest

from benchmarks.waiting import waits_in
from nertz import Hand, IllegalMove, Rules
from nertz.record import Record
from nertz.referee.seat import PERSON, seated
from nertz.referee.session import IDLE_MS
from nertz.referee.setup import ONE_HAND, Setup
from tests.driver import Driver
from tests.helpers import seat, table
from tests.words import words

WAITS_FOR_THE_NINE = seat("KS TH", "KC|KH|KD|8S")
SLOW = seat("KD 9H 8H 7H 6H 5H 4H 3H 2H AH", "QS|QC|JS|JC", stock="9D")
BURIED_ACE = seat("9S", "KS|KC|KH|KD", stock="5D 7C 3H AH")
FREE = seat("KD AD AS", "3S|9C|9D|5C", stock="4D 8H 2C")


def stuck_game(**options):
    game = Driver()
    game.choose(**options)
    return game.start(WAITS_FOR_THE_NINE, SLOW, mode="computer", level="easy", seed=1)


def advice(game, seat=0):
    line = game.frame["seats"][seat]["advice"]
    return line and words(line)


def until_a_play(game):
    """Returns how long each state of the wait showed for."""
    lasted = {}
    while not game.frame["ready"]:
        state, ms = game.frame["skip"], game.wake - game.now
        lasted[state] = lasted.get(state, 0) + ms
        game.wait(ms)
    return lasted


def test_a_wait_runs_fast_by_itself_then_warns_and_gives_the_same_hand():
    fast, waiting = stuck_game(), stuck_game(fastWaits=False)
    lasted = until_a_play(fast)
    assert list(lasted) == [None, "running", "ending"]
    assert (lasted[None], lasted["ending"]) == (700, 1000)
    assert sum(lasted.values()) < 5000 < 20_000 < until_a_play(waiting)["offered"]
    assert fast.frame["skip"] is None
    assert fast.race.log == waiting.race.log
    assert fast.wake - fast.now == waiting.wake - waiting.now


def test_with_the_option_off_one_press_skips_the_whole_wait():
    game = stuck_game(fastWaits=False)
    game.send("table.skip")
    assert list(until_a_play(game)) == ["running", "ending"]


def test_a_late_timer_takes_nothing_from_the_warning():
    game = stuck_game()
    while game.frame["skip"] != "ending":
        game.now = game.wake + 120
        game.send("wake")
    assert until_a_play(game) == {"ending": 1000}


def test_a_pause_stops_a_fast_wait_and_the_option_can_change_in_it():
    game = stuck_game()
    game.wait(1000)
    game.send("table.pause")
    assert (game.frame["skip"], game.wake) == (None, None)
    game.choose(fastWaits=False)
    game.send("table.resume")
    assert list(until_a_play(game.count_down())) == ["offered"]


def test_speech_is_not_flooded_while_time_runs_fast():
    game = stuck_game()
    game.heard()
    until_a_play(game)
    heard = game.heard()
    assert "4 of hearts" not in heard
    assert heard.startswith("Skipping ahead.")
    assert heard.index("Get ready.") < heard.index("10 of hearts can go up.")


def test_time_does_not_run_away_from_a_person_who_has_only_to_call():
    game = Driver().start(seat("AS", "KS|KC|KH|KD"), SLOW, mode="computer", manual_call="yes")
    game.key("0N")
    game.wait(3000)
    assert game.frame["seats"][0]["stuck"]
    assert (game.frame["skip"], game.race.now) == ("offered", 3000)


def test_a_person_who_can_play_cannot_skip():
    game = Driver().start(FREE, FREE, mode="computer")
    game.send("table.skip")
    game.wait(1000)
    assert (game.frame["skip"], game.race.now) == (None, 1000)


@pytest.mark.parametrize("rotate", ["together", "alone"])
def test_no_wait_in_whole_hands_lasts_five_seconds(rotate):
    setups = (Setup(seated(PERSON, "easy"), ONE_HAND, Rules(rotate=rotate), n) for n in range(6))
    hands = list(map(waits_in, setups))
    assert max(hand.stuck_ms for hand in hands) > 20_000
    assert max(hand.longest_real_ms for hand in hands) <= 5000


def test_alone_a_seat_rotates_after_five_seconds_until_it_has_a_play():
    game = Driver().start(BURIED_ACE, FREE, rotate="alone")
    game.wait(2000)
    game.key("0S")
    game.key("1N")
    game.wait(2999)
    assert game.frame["seats"][0]["stuck"]
    before = game.race.hand.seats[1]
    game.wait(1)
    assert str(game.race.log[-1]) == "5000 0 rotate"
    assert (game.frame["seats"][0]["stuck"], game.frame["open"]) == (False, True)
    assert advice(game).startswith("Stock rotated")
    assert game.race.hand.seats[1] == before
    assert game.reloaded().race.hand.to_dict() == game.race.hand.to_dict()


def test_alone_each_line_is_true_for_as_long_as_it_shows():
    game = Driver().start(
        seat("9S", "KS|KC|KH|KD", stock="5D 7C 3H 8D 9D TD 2S"), FREE, rotate="alone"
    )
    game.wait(20_000)
    assert (advice(game), advice(game, 1)) == ("No play until a card goes to the middle.", None)
    game.key("1N")
    game.wait(999)
    assert advice(game) == "No play. Your stock is about to rotate."
    assert "Orange: No play. Your stock is about to rotate." in game.heard()
    game.wait(20_000)
    while "2S0" not in game.frame["ready"]:
        assert advice(game) == "Stock rotated. Turn it for a new play."
        game.key("0S")
    assert advice(game) is None


@pytest.mark.parametrize("mode", ["two", "computer"])
def test_a_hand_that_nobody_touches_pauses_by_itself(mode):
    game = Driver().start(FREE, BURIED_ACE, mode=mode)
    game.wait(IDLE_MS - 1)
    game.key("0S")
    game.wait(IDLE_MS - 1)
    assert game.phase == "playing"
    game.wait(1)
    assert (game.phase, game.wake, game.session.is_idle) == ("paused", None, True)
    game.send("table.resume")
    game.count_down().wait(IDLE_MS - 1)
    assert (game.phase, game.session.is_idle) == ("playing", False)


def test_a_wait_in_which_cards_move_is_not_idleness(monkeypatch):
    monkeypatch.setattr("nertz.referee.session.IDLE_MS", 15_000)
    game = stuck_game()
    until_a_play(game)
    assert game.race.now > 20_000
    game.wait(10_000)
    assert game.phase == "playing"


def test_together_a_stuck_seat_waits_for_the_others():
    game = Driver().start(BURIED_ACE, FREE)
    game.wait(60_000)
    assert game.race.log == []


def test_a_rotation_that_would_not_help_waits_for_a_card_that_makes_it():
    game = Driver().start(seat("9S", "KS|KC|KH|KD", stock="5D 7C 3H 2S"), FREE, rotate="alone")
    game.wait(20_000)
    assert game.race.log == []
    game.key("1N")
    game.wait(1000)
    assert str(game.race.log[-1]) == "21000 0 rotate"


def test_a_rotation_puts_a_picked_card_back():
    game = Driver()
    game.choose(pick=True)
    game.start(BURIED_ACE, FREE, rotate="alone")
    game.key("0S")
    game.key("0W")
    assert game.frame["picked"] == [["7C0"]]
    game.wait(5000)
    assert game.frame["picked"] == []


@pytest.mark.parametrize(("mine", "rotate"), [(BURIED_ACE, "together"), (FREE, "alone")])
def test_only_a_stuck_seat_may_rotate_and_only_under_the_rule(mine, rotate):
    with pytest.raises(IllegalMove, match="seat 0 cannot rotate alone"):
        table(mine, FREE, rotate=rotate).rotate(0)


@pytest.mark.parametrize("value", ["Sometimes", 1, None, ["alone"]])
def test_another_way_to_rotate_is_refused_by_name(value):
    with pytest.raises(ValueError, match="rotate must be together or alone, not "):
        Hand.deal(1, rules=Rules(rotate=value))


def test_the_rule_is_read_in_any_case_and_spacing():
    assert Rules.from_dict({"rotate": " ALONE "}) == Rules(rotate="alone")
    assert Rules(rotate="Together").to_dict() == {}


def test_a_hand_with_rotations_is_recorded_reviewed_and_replayed():
    game = Driver().start(BURIED_ACE, FREE, rotate="alone", game="hand")
    game.wait(5000)
    game.play_out()
    record = Record.parse(game.app.state.table.record().to_link())
    assert record.hands()[-1].to_dict() == game.race.hand.to_dict()
    assert game.send("review.just_scored")["reviews"][0]["stuck_ms"] >= 5000
    scene = game.send("review.scene", step=1)
    assert words(scene["caption"]) == "Orange is stuck, and rotates the stock"
