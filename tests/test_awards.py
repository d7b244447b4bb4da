"""Every award is checked against the hands' records, with none of the code that gave it."""

import random
from collections import Counter
from functools import cache

import pytest

from nertz import Hand, Rules
from nertz.game.cards import card_rank, card_suit
from nertz.present.awards import KINDS
from nertz.present.box import score_box
from nertz.record import Record
from nertz.referee.log import Kind
from nertz.referee.match import Match
from nertz.referee.seat import PERSON, Seat
from nertz.referee.session import Session
from nertz.referee.setup import Length, Setup
from nertz.referee.tally import Tally, read_tally
from tests.driver import Driver
from tests.helpers import seat
from tests.room import scenes
from tests.room.test_hosts import computers_play_a_hand, take_over
from tests.test_released import with_first_save
from tests.words import words

SEEDS = range(25)


def finale_of(sight):
    return score_box(sight, lambda seat: False)["finale"]


def worded(finale):
    return [f"{words(award['title'])}: {words(award['fact'])}" for award in finale["awards"]]


def play_hand(session, speeds, rng):
    """Each seat chooses a move some time before it makes it, so races are lost."""
    chosen = {}
    while not session.box_is_ready:
        session.advance(session.now + rng.randrange(400))
        hand = session.race.hand
        free = [seat for seat in range(len(speeds)) if seat in chosen or hand.hint(seat)]
        if not (session.takes_moves and free):
            chosen.clear()
            continue
        (seat,) = rng.choices(free, [speeds[seat] for seat in free])
        if seat in chosen:
            session.play(seat, chosen.pop(seat))
        else:
            chosen[seat] = hand.hint(seat)
    return Record.of(session.setup.seats, session.race)


@cache
def played(seed):
    """Some seats hardly move, and in every fourth match the first hand has no tallies."""
    rng = random.Random(seed)
    seats = tuple(Seat(PERSON, f"P{number}") for number in range(rng.choice([2, 3, 5, 8, 8, 8])))
    speeds = [rng.choice([1e-6, 0.2, 1, 1, 3]) for _ in seats]
    setup = Setup(seats, Length(None, rng.randint(1, 4)), Rules(nertz_cards=5))
    session, records = Session(Match(setup, seed), 0), []
    while not session.match.winners:
        if len(records) == 1 and seed % 4 == 0:
            session.match.tallies.clear()
        session.next_hand()
        records.append(play_hand(session, speeds, rng))
    return session.sight(), records, 1 + (len(records) > 1 and seed % 4 == 0)


def facts_of(records, first):
    """By kind of award, each seat's figure; None where it has none."""
    seats = range(len(records[0].players))
    counts = {kind: Counter() for kind in KINDS}
    steals, starts = [[] for _ in seats], [[] for _ in seats]
    for record in records[first - 1 :]:
        hands, ups = record.hands(), []
        for entry, before, after in zip(record.entries, hands, hands[1:], strict=False):
            card = entry.move and before.card_of(entry.seat, entry.move)
            if entry.kind == Kind.LOST:
                winner = [up for up, played in ups if played == card][-1]
                counts["races-lost"][entry.seat] += 1
                counts["races-won"][winner.seat] += 1
                steals[winner.seat].append((entry.ms - winner.ms) / 1000)
            elif after.up != before.up:
                ups.append((entry, card))
                starts[entry.seat].append(entry.ms / 1000)
            elif str(entry.move) == "S" and before.seats[entry.seat].stock:
                counts["turns"][entry.seat] += 1
        start, end = hands[0], hands[-1]
        counts["calls"][end.caller] += 1
        for pile in end.foundations:
            for rank, owner in enumerate(pile.owners, 1):
                counts["middle"][owner] += 1
                counts["aces"][owner] += rank == 1
                counts["kings"][owner] += rank == card_rank(pile.top) == 13
                counts["hearts"][owner] += card_suit(pile.top) == "hearts"
        order = "".join(str(up.seat) for up, _ in ups)
        for each in seats:
            counts["nertz"][each] += len(start.seats[each].nertz) - len(end.seats[each].nertz)
            while str(each) * (counts["streak"][each] + 1) in order:
                counts["streak"][each] += 1

    scores = [record.hands()[-1].scores() for record in records]
    for each in seats:
        own = [hand[each] for hand in scores]
        counts["hand"][each] = max(own[first - 1 :])
        counts["climb"][each] = max(
            (own[n] - own[n - 1] for n in range(first, len(own))), default=0
        )
        gaps = [
            max(map(sum, zip(*scores[:n], strict=True))) - sum(own[:n])
            for n in range(first, len(own) + 1)
        ]
        counts["comeback"][each] = max(gaps) - gaps[-1]
    facts = {kind: [count[each] for each in seats] for kind, count in counts.items()}
    times = {"steal": steals, "start": starts}
    return facts | {k: [min(t, default=None) for t in v] for k, v in times.items()}, scores


@pytest.mark.parametrize("seed", SEEDS)
def test_each_seat_has_a_different_award_and_the_records_bear_it_out(seed):
    sight, records, first = played(seed)
    finale = finale_of(sight)
    facts, scores = facts_of(records, first)
    assert finale["note"] == (
        {"id": "box.awards-from", "args": {"hand": first}} if first > 1 else None
    )
    assert len({words(award["title"]) for award in finale["awards"]}) == len(scores[0])
    for index, award in enumerate(finale["awards"]):
        kind, said = award["title"]["id"].removeprefix("award."), award["fact"]["args"]
        rank, figure = award["title"]["args"]["rank"], facts[kind][index]
        others = facts[kind][:index] + facts[kind][index + 1 :]
        assert award["fact"]["id"] == f"award.{kind}.fact"
        assert words(award["fact"])
        if kind == "neighbour":
            totals, other = [*map(sum, zip(*scores, strict=True))], int(words(said["name"])[1])
            assert other != index
            assert said["count"] == abs(totals[index] - totals[other])
        elif kind in ("steal", "start"):
            assert said["seconds"] == pytest.approx(figure, abs=0.0101)
            assert all(figure < other for other in others if other is not None)
        else:
            assert said["count"] == figure
            assert (rank == "none") == (figure <= 0)
            if rank == "most" or kind in ("comeback", "calls", "climb"):
                assert figure > max(others)
            if kind == "hand":
                assert scores[said["hand"] - 1][index] == figure


def test_those_matches_give_out_every_kind_of_award():
    given = {
        award["title"]["id"] for seed in SEEDS for award in finale_of(played(seed)[0])["awards"]
    }
    assert given == {f"award.{kind}" for kind in KINDS}


def test_eight_seats_that_never_moved_a_card_have_an_award_each():
    position = {"seats": [seat()] * 8, "foundations": []}
    setup = Setup((Seat(PERSON),) * 8, Length(None, 1), position=position)
    session = Session(Match(setup), 0)
    play_hand(session, [1] * 8, random.Random(0))
    assert session.race.hand.to_dict()["seats"] == Hand.from_dict(position).to_dict()["seats"]
    assert sorted(worded(finale_of(session.sight()))) == [
        "Aces up the sleeve: Gave none away",
        "Collector: Kept every card",
        "Cool head: Never turned the stock",
        "Finest hour: -2 in hand 1",
        "Good manners: Never pushed in",
        "In good company: Level with Purple",
        "Royal guard: Kept every king",
        "Sure hand: Never lost a race",
    ]


def test_the_awards_are_the_same_after_a_reload_at_any_box():
    def finale(reloads):
        tab = Driver(secret="same").start(game="3hands", nertz_cards=5, seed=4)
        while tab.play_out() or not tab.frame["box"]["winners"]:
            if reloads:
                tab = tab.reloaded()
                tab.send("table.resume")
                tab.play_out()
            tab.send("table.next_hand")
        return tab.frame["box"]["finale"], tab.session.match.tallies

    assert finale(reloads=True) == finale(reloads=False)


def test_a_released_save_gets_awards_for_the_hands_that_are_left():
    tab = with_first_save()
    first = tab.session.hand_index + 1
    tab.send("table.resume")
    while tab.play_out() or not tab.frame["box"]["winners"]:
        tab.send("table.next_hand")
    finale = tab.frame["box"]["finale"]
    assert words(finale["note"]) == f"Awards count from hand {first}"
    assert len(set(worded(finale))) == 3


def test_the_daily_deal_has_no_finale():
    tab = Driver()
    tab.ask("play_daily")
    tab.play_out()
    assert tab.frame["box"]["winners"]
    assert tab.frame["box"]["finale"] is None


def test_a_screen_reader_hears_each_award_after_its_score():
    tab = Driver().start(seat("AS"), seat("KD 2H"), game="hand")
    tab.heard()
    tab.key("0N")
    assert tab.heard().endswith(
        "Orange scores 1, total 1. Most aces: 1 ace. "
        "Purple scores -4, total -4. In good company: 5 points from Orange."
    )


def test_a_new_host_knows_what_was_played_before_it():
    network, ann, bo, cy = scenes.lobby(2, game=Setup(length=Length(None, 2)))
    scenes.deal(network, scenes.seat(), scenes.seat(), scenes.seat("AH", "AS|AD|KC|"))
    scenes.key(cy, "21", "22", "2N")
    network.run(3000)
    network.leave(ann)
    take_over(bo)
    network.run(5000)
    computers_play_a_hand(bo)
    assert bo.guest.sight().tallies == cy.guest.sight().tallies
    assert [tally.aces for tally in cy.guest.sight().tallies[0]] == [0, 0, 3]
    assert len(set(worded(scenes.frame(cy)["box"]["finale"]))) == 3


@pytest.mark.parametrize("data", [None, [], [0] * 13, [-1] * 12, [0.5] * 12, [True] * 12, "0" * 12])
def test_a_damaged_tally_is_refused(data):
    assert read_tally([0] * 12) == Tally()
    with pytest.raises(ValueError, match="is not what a seat did"):
        read_tally(data)
