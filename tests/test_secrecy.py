"""Nothing that a viewer is sent depends on a hidden card, or tells a later deal."""

import json
import random

import pytest

from nertz import Hand
from nertz.game.deal import derive
from nertz.present.frames import Viewer, frame_for
from nertz.referee.inputs import Inputs
from nertz.referee.match import Match
from nertz.referee.session import Session
from nertz.referee.setup import Setup
from nertz.referee.sight import LogReader, stuck_seats
from tests.driver import Driver


def reshuffled(hand, rng):
    """The same table, with each seat's stock, buried nertz cards and covered waste mixed up."""
    position = hand.to_dict()
    for piles in position["seats"]:
        cards = {name: piles[name].split() for name in ("nertz", "waste", "stock")}
        hidden = {name: pile if name == "stock" else pile[:-1] for name, pile in cards.items()}
        pool = [card for pile in hidden.values() for card in pile]
        rng.shuffle(pool)
        for name, pile in hidden.items():
            piles[name] = " ".join([pool.pop() for _ in pile] + cards[name][len(pile) :])
    return Hand.from_dict(position)


def everything_sent(session):
    """The frame of each seat, of two together, and of a watcher."""
    sight, seats = session.sight(), range(len(session.setup.seats))
    frames = []
    for own in [(), (0, 1), *((seat,) for seat in seats)]:
        inputs = Inputs(session, own)
        hints = {seat: move for seat in own if (move := inputs.hint(sight, seat))}
        frames.append(frame_for(Viewer(own, hints), sight))
    return repr(sight), json.dumps(frames)


@pytest.mark.parametrize("seed", range(3))
def test_no_viewer_is_sent_anything_that_changes_with_the_hidden_cards(seed):
    rng = random.Random(seed)
    tab = Driver().start(mode="two", rivals="easy,expert", seed=seed)
    compared = 0
    while tab.phase == "playing" and tab.now < 60_000:
        tab.tap(f"{rng.randrange(2)}S")
        tab.wait(400)
        session, real = tab.session, tab.race.hand
        if real.ending:
            break
        sent, other = everything_sent(session), reshuffled(real, rng)
        assert other.to_dict() != real.to_dict()
        if stuck_seats(other) != stuck_seats(real):
            continue  # the "Stuck" labels are public by the rules
        kept = session._reader, session.match.deals
        tab.race.hand, session._reader, session.match.deals = other, LogReader(other, []), "other"
        assert everything_sent(session) == sent
        tab.race.hand, (session._reader, session.match.deals) = real, kept
        compared += 1
    assert compared > 50


def test_the_pages_replies_are_the_same_for_two_deals_that_look_alike():
    hand = Hand.deal(seed=3)
    tabs = [
        Driver().start(position=each.to_dict(), seed=number)
        for number, each in enumerate([hand, reshuffled(hand, random.Random(1))])
    ]
    for tab in tabs:
        tab.wait(7000)
    assert tabs[0].frame["hints"]
    assert (tabs[0].frame, tabs[0].said) == (tabs[1].frame, tabs[1].said)


def test_looking_consumes_nothing():
    session = Session(Match(Setup(seed=1)), 0)
    while len(session.race.log) < 5:
        session.advance(session.wake_at())
    assert everything_sent(session) == everything_sent(session)
    assert len(session.events()) == len(session.events()) == 5


def test_neither_a_matchs_name_nor_a_link_to_one_hand_gives_the_next():
    tab = Driver("mode=computer&nertz_cards=5&game=5hands")
    match = tab.session.match
    seeds = [match.hand_seed(index) for index in range(5)]
    assert len(set(seeds)) == 5
    assert int(tab.frame["match"], 16) not in seeds
    assert tab.frame["match"] not in match.deals
    tab.play_out()
    tab.send("review.just_scored")
    friend = Driver(tab.shares(just_scored=True)["deal"]).session.match
    assert friend.hand_seed(0) == seeds[0]
    assert not {friend.hand_seed(index) for index in range(1, 5)} & set(seeds)


def test_a_links_seed_still_fixes_every_hand():
    match = Driver("mode=two&seed=7").session.match
    assert [match.hand_seed(index) for index in range(3)] == [7, derive(7, 1), derive(7, 2)]
