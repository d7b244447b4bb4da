"""Which frames the page is sent at a crowded table, and when."""

import pytest

from nertz.present.batches import Batches
from tests.driver import Driver

FRAME = {
    "deal": "first",
    "phase": "playing",
    "own": [0],
    "seats": [{"score": 0}] * 4,
    "piles": {"0N": {"size": 13, "cards": ["2H0"]}},
    **{part: [] for part in ("ready", "flights", "events", "said", "tips")},
}


def turn(seat):
    return {"events": [{"kind": "turn", "seat": seat, "cards": []}], "said": [f"turn {seat}"]}


def after(*changes, first=FRAME):
    """The first frame is shown at 1,000 ms, and the others follow it."""
    batches = Batches()
    batches.add(first)
    batches.take(1000)
    for change in changes:
        batches.add(first | change)
    return batches


def test_the_rivals_moves_are_shown_together_and_nothing_that_was_said_of_them_is_lost():
    batches = after(turn(1), turn(2), {}, turn(3))
    assert not batches.is_due(1249)
    assert batches.is_due(1250)
    frame = batches.take(1250)
    assert frame["said"] == ["turn 1", "turn 2", "turn 3"]
    assert [event["seat"] for event in frame["events"]] == [1, 2, 3]
    batches.add(FRAME)
    assert batches.due is None


def test_a_rivals_card_for_the_middle_sets_off_soon():
    assert after(turn(1), {"flights": [{"cards": ["AS2"], "to": "F1", "ms": 400}]}).due == 1120


@pytest.mark.parametrize(
    "change",
    [
        {"ready": ["2H0"]},
        {"piles": {"0N": {"size": 12, "cards": ["9C0"]}}},
        {"flights": [{"cards": ["2H0"], "to": "01", "ms": 400}]},
        {"tips": ["a warning"]},
        {"phase": "paused"},
        turn(0),
    ],
)
def test_what_concerns_the_player_is_shown_at_once(change):
    assert after(turn(1), change).is_due(1000)


@pytest.mark.parametrize("table", [{"own": []}, {"seats": FRAME["seats"][1:]}])
def test_a_watcher_or_a_player_with_two_rivals_sees_every_move_at_once(table):
    assert after(turn(1), first=FRAME | table).is_due(1000)


def test_what_was_waiting_is_dropped_with_its_deal():
    batches = after(turn(1), {"deal": "second"})
    assert batches.is_due(1000)
    assert batches.take(1000)["events"] == []
    batches.add(None)
    assert batches.is_due(1000)
    assert batches.take(1000) is None


def test_seven_experts_are_shown_in_batches_that_lose_no_move_and_keep_the_save_up_to_date():
    tab = Driver(f"?mode=computer&rivals={','.join(['expert'] * 7)}&seed=1")
    wakes, frames, reply = 0, 0, {}
    while tab.now < 15_000 or "frame" not in reply:
        tab.now = tab.wake
        reply = tab.attempt("wake")
        wakes, frames = wakes + 1, frames + ("frame" in reply)
    assert 40 < frames < wakes / 2
    assert tab.events == list(tab.app.state.playing.session.events())
    shown = tab.frame["piles"]
    assert tab.reloaded().frame["piles"] == shown
