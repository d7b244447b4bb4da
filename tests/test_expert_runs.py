"""Expert on a person's cards."""

from dataclasses import replace
from functools import partial
from itertools import islice

import pytest

from nertz.app.comparison import RUNS
from nertz.learn.expert_runs import can_compare, card_time, runs
from nertz.record import Record
from nertz.referee.seat import PERSON
from tests.driver import Driver
from tests.helpers import greedy_record, record_of, seat, table
from tests.words import words

QUICK = "mode=computer&level=easy&nertz_cards=7&game=500&seed=2"


def first_runs(record, pace, card_ms, count=4):
    return list(islice(filter(None, runs(record, pace, card_ms)), count))


def compared(page, slice_ms=0):
    answers = [page.send("review.compare")]
    while not answers[-1]["done"]:
        page.now += slice_ms
        answers.append(page.send("review.compare"))
    return answers


def played(query=QUICK):
    page = Driver(query)
    page.session.play = partial(page.session.play, by_partner=False)  # hints name any pile
    page.play_out()
    return page


@pytest.mark.parametrize("card_ms", [700, 3000])
def test_a_known_pace_is_measured(card_ms):
    assert card_time(greedy_record(2, card_ms=card_ms)) == pytest.approx(card_ms, rel=0.06)


def test_time_stuck_and_the_turns_that_filled_it_are_no_part_of_a_pace():
    hand = table(seat("3H 2H", stock="5C"), seat("KD AH"))
    entries = "100 0 S", "200 0 S", "60000 1 N>F", "61000 0 N>F", "64000 0 N>F"
    assert card_time(record_of(hand, *entries)) == 2000


@pytest.mark.parametrize("pace", ["1", "0.5", "2"])
def test_expert_keeps_the_persons_pace_and_the_rival_its_own(pace):
    record = greedy_record(1)
    ((score, run),) = first_runs(record, pace, 2500, count=1)
    assert (run.players, run.start.to_dict()) == (("expert", "medium"), record.start.to_dict())
    assert Record.parse(run.to_text()).hands()[-1].scores()[0] == score
    assert card_time(run) == pytest.approx(2500, rel=0.1)
    assert card_time(replace(run, seen_from=(1,))) == pytest.approx(1600 / float(pace), rel=0.1)


def test_runs_differ_from_each_other_and_are_the_same_every_time():
    record = greedy_record(1, nertz_cards=5)
    once, again = ([run.entries for _, run in first_runs(record, "1", 1500)] for _ in range(2))
    assert (once, len(set(once))) == (again, 4)


def test_there_is_no_stand_in_without_a_pace_or_among_players_that_cannot_be_seated():
    record = greedy_record(1, nertz_cards=5)
    assert can_compare(record, "1")
    assert not can_compare(record, "step")
    assert not can_compare(replace(record, players=(PERSON, PERSON)), "1")
    assert not can_compare(replace(record, players=(PERSON, "own")), "1")
    assert not can_compare(record_of(table(seat(), seat("AH")), "900 1 N>F"), "1")


@pytest.mark.parametrize("more", ["", "&partner=hard&part=stock&manual_call=1&rivals=easy,medium"])
def test_the_range_grows_in_slices_and_its_best_run_can_be_watched_and_tried(more):
    page = played(QUICK + more)
    frame, stored, players = page.frame, dict(page.browser.stored), page.setup.players
    answers = compared(page)
    last = answers[-1]
    assert len(answers) > last["runs"] == RUNS[0]
    assert last["low"] < last["high"]
    assert (page.frame["box"], page.browser.stored) == (frame["box"], stored)
    outline = page.send("review.best_run")
    assert (outline["scores"][-1][0], words(outline["names"])[0]) == (last["high"], "Expert Orange")
    page.send("review.practise", step=0)
    assert page.setup.players == players


def test_the_range_is_the_same_after_a_reload_on_a_slow_device():
    page = played()
    quick = compared(page)[-1]
    page = page.reloaded()
    page.send("table.resume")
    assert compared(page, slice_ms=1000)[-1] == quick


def test_there_are_fewer_runs_against_expert():
    assert compared(played(QUICK.replace("easy", "expert")))[-1]["runs"] == RUNS[1]


def test_runs_are_dropped_when_the_player_goes_on():
    page = played()
    compared(page)
    page.send("table.next_hand")
    assert page.send("review.compare") is None
    assert "error" in page.attempt("review.best_run")
    page.play_out()
    assert page.send("review.compare")["runs"] <= 1
