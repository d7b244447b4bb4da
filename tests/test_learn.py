"""Replays, practice, the daily deal and what counts, through the commands that the page sends."""

import json
from dataclasses import replace

import pytest

from nertz import Hand
from nertz.game.moves import TURN
from nertz.learn.daily import daily_setup
from nertz.record import MAX_ENTRIES, Record
from nertz.referee.seat import PERSON
from tests.driver import DATE, DAY, Driver, link
from tests.helpers import greedy_record, record_of, seat, table
from tests.words import words

SLOW = record_of(
    table(seat("AH 8D", stock="2C"), seat("KD AS")),
    *("1000 1 N>F", "2000 0 S", "9000 0 N>4", "9500 0 N>F"),
)
DAILY = Hand.deal(daily_setup(DATE).seed).to_dict()
QUICK = "mode=computer&level=easy&nertz_cards=5&game=hand"


@pytest.fixture
def page():
    return Driver()


def study(page, record, is_mine=True):
    return page.send("review.load", text=record.to_link(), is_mine=is_mine)


def dealt(page):
    return page.race.start.to_dict()


def play_daily(page):
    page.ask("play_daily")
    page.play_out()


def test_a_replay_has_a_scene_and_a_caption_for_each_step(page):
    outline = study(page, SLOW)
    assert outline["times"] == [0, 1000, 2000, 9000, 9500]
    assert outline["scores"] == [[-4, -4], [-4, -1], [-4, -1], [-2, -1], [1, -1]]
    assert words([page.send("review.scene", step=step)["caption"] for step in range(5)]) == [
        "The deal",
        "Medium Purple’s ace of spades goes to the middle",
        "Orange turns the stock",
        "Orange’s 8 of diamonds goes to work pile 4",
        "Orange’s ace of hearts goes to the middle: Nertz!",
    ]


def test_a_moment_is_marked_and_no_scene_names_a_face_down_card(page):
    (moment,) = study(page, SLOW)["reviews"][0]["moments"]
    scene = page.send("review.scene", step=moment["step"], mark={"seat": 0, "move": moment["move"]})
    assert (scene["hints"], scene["targets"]) == (["8D0"], {"8D0": ["04"]})
    assert not any(hidden in json.dumps(scene) for hidden in ("AH0", "2C0", "KD1"))


@pytest.mark.parametrize(("is_mine", "whose"), [(True, "Your"), (False, "Orange’s")])
def test_only_ones_own_replay_says_you(page, is_mine, whose):
    (moment,) = study(page, SLOW, is_mine)["reviews"][0]["moments"]
    assert words(moment["text"]).startswith(f"{whose} nertz 8 of diamonds")
    assert page.send("review.scene", step=0)["seats"][0]["you"] == is_mine


def test_every_step_of_a_whole_hand_can_be_shown(page):
    record = greedy_record(4, seats=3, manual_call=True)
    study(page, record)
    scenes = [page.send("review.scene", step=step) for step in range(len(record.entries) + 1)]
    assert all(words([scene["caption"] for scene in scenes]))
    assert [seat["score"] for seat in scenes[-1]["seats"]] == record.hands()[-1].scores()


def test_a_bad_record_leaves_the_game_alone(page):
    page.start(seed=7)
    assert "cut off" in page.refusal("review.load", text=SLOW.to_link()[:-8], is_mine=False)
    assert dealt(page) == Hand.deal(7).to_dict()


def test_try_from_here_is_neither_saved_nor_counted_and_can_be_repeated(page):
    study(page, SLOW)
    page.choose(pace="0.5")
    for command, details in (
        ("review.practise", {"step": 2}),
        ("match.restart", {}),
        ("match.again", {}),
    ):
        page.send(command, **details)
        assert (words(page.frame["about"]), page.settings["pace"]) == (["Practice"], "0.5")
        assert (dealt(page), page.frame["stake"]) == (SLOW.hands()[2].to_dict(), None)
        page.play_out()
    assert (list(page.browser.stored), page.posts) == (["preferences"], [])


def test_practice_leads_back_to_the_match_that_it_interrupted():
    page = Driver("mode=two").count_down()
    name = page.frame["match"]
    study(page, SLOW)
    for step in (1, 2):
        page.send("review.practise", step=step)
    page.send("match.restart")
    page.send("table.pause")
    assert page.frame["pauseButtons"] == ["back", "restart", "quit"]
    page.send("match.go_back")
    assert (page.frame["match"], page.query) == (name, "mode=two")


def test_a_record_of_unknown_players_is_tried_against_medium(page):
    study(page, Record(("greedy", "my bot"), SLOW.start, SLOW.entries))
    page.send("review.practise", step=0)
    assert page.setup.players == (PERSON, "medium")


def test_a_record_from_any_seat_is_reviewed_tried_and_shared_from_that_seat(page):
    record = replace(
        greedy_record(2, seats=3, nertz_cards=(5, 6, 7)),
        players=(PERSON, "hard", PERSON),
        names=("O'Neil", "", "अनु"),
        seen_from=(2,),
    )
    outline = study(page, record)
    assert [review["seat"] for review in outline["reviews"]] == [2]
    assert words(outline["names"]) == ["O'Neil", "Hard Purple", "अनु"]
    page.send("review.practise", step=0)
    assert page.frame["own"] == [2]
    friend = Driver(page.shares()["deal"])
    assert friend.race.start.seats[0] == record.start.seats[2]
    assert friend.setup.players == (PERSON, "medium", "hard")


def test_the_link_to_a_later_hands_deal_gives_its_cards_rules_and_rival():
    page = Driver("mode=computer&level=easy&turn=1&nertz_cards=5&game=500&pace=2")
    page.play_out()
    page.send("table.next_hand")
    page.play_out()
    shares = page.shares(just_scored=True)
    friend = Driver(shares["deal"])
    assert dealt(friend) == dealt(page) == Record.parse(shares["file"]).start.to_dict()
    assert friend.setup.players == (PERSON, "easy")
    assert "position" not in shares["deal"]
    assert page.ask("overview")["hands"] == 2


def test_a_hand_too_long_to_replay_still_counts_and_exports():
    page = Driver("mode=two&nertz_cards=5&seed=1").count_down()
    for _ in range(MAX_ENTRIES):
        page.session.play(0, TURN)
    page.play_out()
    seen = page.ask("overview")
    assert (seen["hands"], seen["recent"]) == (1, [])
    assert Driver().ask("bring_in", file=page.ask("export")) == 1


def test_a_set_position_does_not_count():
    page = Driver(link(mode="computer", position=SLOW.start.to_dict()))
    page.play_out()
    assert page.ask("overview")["hands"] == 0


def test_a_result_waits_over_a_reload_until_the_statistics_have_it():
    page = Driver(QUICK)
    page.play_out()
    page = page.reloaded()
    assert page.ask("overview")["hands"] == 1
    assert not [name for name in page.browser.stored if name.startswith("result:")]
    assert page.reloaded().ask("overview")["hands"] == 1


def test_a_write_that_failed_is_made_up_for():
    page = Driver(QUICK)
    page.browser.is_full = True
    page.play_out()
    assert page.ask("overview")["hands"] == 1
    page.browser.is_full = False
    page.send("match.again")
    page.play_out()
    page.ask("overview")
    assert page.reloaded().ask("overview")["hands"] == 2


def test_the_daily_deal_keeps_its_pace_and_counts_once_across_a_reload(page):
    page.ask("play_daily")
    assert dealt(page) == DAILY
    page.choose(pace="0.5")
    assert (page.settings["pace"], page.locked) == ("1", ["pace"])
    page = page.reloaded()
    assert words(page.frame["about"]) == ["Daily deal · Jan 2, 2027"]
    page.send("match.leave")
    assert page.ask("day")["state"] == "unfinished"
    play_daily(page)
    first = page.ask("overview")
    assert (first["hands"], first["daily"]["streak"], page.ask("day")["state"]) == (1, 1, "done")
    play_daily(page)
    second = page.ask("overview")
    assert (second["hands"], second["rating"]) == (2, first["rating"])
    assert second["daily"] == first["daily"]


def test_a_restarted_daily_deal_warns_first_and_is_then_called_practice(page):
    page.ask("play_daily")
    assert "gives up" in words(page.frame["stake"])
    page.send("match.restart")
    assert words(page.frame["rules"]) == ["Practice · Jan 2, 2027"]
    page.play_out()
    assert (page.ask("overview")["rating"], page.ask("day")["state"]) == (None, "given-up")


def test_a_page_that_is_left_open_over_midnight_offers_the_new_day(page):
    play_daily(page)
    page.now += DAY
    assert page.ask("day") | {"date": "2027-01-03", "state": "new"} == page.ask("day")
    play_daily(page)
    assert page.ask("day")["streak"] == 2


def test_a_daily_deal_counts_once_through_export_erase_and_import(page):
    play_daily(page)
    file, result = page.ask("export"), page.ask("day")["result"]
    page.send("statistics.erase")
    page.browser.statistics = ""
    play_daily(page)
    assert page.ask("bring_in", file=file) == 1
    assert (page.ask("overview")["rating"]["hands"], page.ask("day")["result"]) == (1, result)


def test_the_daily_deal_has_the_same_cards_at_any_level_and_only_the_first_try_counts(page):
    page.choose(level1="easy")
    page.ask("play_daily", level="hard")
    assert (page.setup.players, dealt(page)) == ((PERSON, "hard"), DAILY)
    page.send("match.leave")
    page.ask("play_daily", level="expert")
    page.play_out()
    result = page.ask("day")["result"]
    assert "against Hard" in words(result)
    friend = Driver(page.ask("day")["challenge"])
    assert (friend.setup.players, dealt(friend)) == ((PERSON, "hard"), DAILY)
    assert friend.app.state.table.challenge.score == page.race.hand.scores()[0]
    play_daily(page)
    assert (page.setup.players, dealt(page)) == ((PERSON, "easy"), DAILY)
    assert (page.ask("day")["result"], page.ask("overview")["hands"]) == (result, 2)
    assert "“boss”" in page.refusal("statistics.play_daily", level="boss")


@pytest.mark.parametrize(("more", "state"), [({"level": "easy"}, "done"), ({"turn": 1}, "seen")])
def test_the_days_cards_from_a_friends_link_are_the_first_try_if_standard(more, state):
    page = Driver(link(mode="computer", game="hand", seed=daily_setup(DATE).seed, **more))
    page.play_out()
    assert page.ask("day")["state"] == state


def test_a_friends_link_is_no_second_try_at_a_daily_deal_that_was_given_up(page):
    page.ask("play_daily")
    page.send("match.give_up")
    page = Driver(link(mode="computer", game="hand", seed=daily_setup(DATE).seed), page.browser)
    page.play_out()
    assert (page.ask("overview")["rating"], page.ask("day")["state"]) == (None, "given-up")


def test_unreadable_statistics_are_told_apart_from_a_bad_file(page):
    assert "set aside" in words(page.send("statistics.read", text="x")["unreadable"])
    assert page.refusal("statistics.bring_in", file='{"format": "nertz-stat') == (
        "some of it was changed or cut off"
    )
