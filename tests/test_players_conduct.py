"""Whole hands: the players are fair, legal and prompt, and the same everywhere."""

import random
from statistics import fmean

import pytest

from benchmarks import endurance, thinking
from nertz import Hand, Move, Rules, computer
from nertz.arena.contest import Contest, play
from nertz.arena.report import summary
from nertz.players import SPEEDS, Speed
from nertz.referee.match import Match
from nertz.referee.seat import seated
from nertz.referee.seating import next_race
from nertz.referee.session import Session
from nertz.referee.setup import ONE_HAND, Length, Setup
from tests.helpers import random_play, seat, table
from tools.ladder import conduct
from tools.ladder.chart import Result, chart
from tools.ladder.chart import table as ladder_table


def with_hidden_cards_shuffled(hand, rng):
    position = hand.to_dict()
    for cards in position["seats"]:
        piles = {name: cards[name].split() for name in ("nertz", "stock", "waste")}
        showing = {"nertz": piles["nertz"][-1:], "stock": [], "waste": piles["waste"][-1:]}
        hidden = [card for name in piles for card in piles[name] if card not in showing[name]]
        rng.shuffle(hidden)
        for name, pile in piles.items():
            below = [hidden.pop() for _ in range(len(pile) - len(showing[name]))]
            cards[name] = " ".join(below + showing[name])
    return Hand.from_dict(position)


@pytest.mark.parametrize("level", SPEEDS)
def test_choices_do_not_depend_on_how_the_hidden_cards_lie(level):
    hand, rng = Hand.deal(11), random.Random(0)
    players, twins = ([computer(level, number) for number in (0, 1)] for _ in range(2))
    for step in range(200):
        if hand.ending:
            break
        mover, other = step % 2, with_hidden_cards_shuffled(hand, rng)
        assert other.seats != hand.seats
        move = players[mover].choose(hand.view(mover))
        assert twins[mover].choose(other.view(mover)) == move
        if move:
            hand.play(mover, move)
    assert sum(hand.up) > 5


def test_a_device_that_wakes_late_sees_the_same_hand():
    def log(lateness):
        session = Session(Match(Setup(seated("expert", "easy"), seed=4)), 0)
        while not session.hand_is_scored:
            session.advance(session.wake_at() + lateness)
        return session.race.log

    assert log(120) == log(0)


def test_pyodide_makes_the_same_choices():
    (there,) = thinking.in_pyodide(("every level", 2))
    assert there["digest"] == thinking.play("every level", 2)["digest"]


def test_no_pairing_stalls_or_dithers():
    hands = [conduct.watch(conduct.setup_of(n)) for n in range(4 * len(conduct.PAIRINGS))]
    assert [fault for hand in hands for fault in hand.faults] == []


def card_times(setup):
    """Yield the level and the time of each card, from its choice to its landing."""
    race, chosen_at = next_race(Match(setup)), {}
    while not race.is_over:
        actions, logged = [rival.action for rival in race.computers], len(race.log)
        race.step()
        for entry in race.log[logged:]:
            if entry.move and entry.move.target:
                yield setup.players[entry.seat], entry.ms - chosen_at[entry.seat]
        for rival, before in zip(race.computers, actions, strict=True):
            if rival.action is not before:
                chosen_at[rival.seat] = race.now


def test_a_card_takes_each_level_its_time():
    seats = seated("easy", "medium", "hard", "expert")
    times = [time for seed in range(12) for time in card_times(Setup(seats, seed=seed))]
    for level, mean in {"easy": 2300, "medium": 1600, "hard": 1200, "expert": 900}.items():
        assert fmean(ms for name, ms in times if name == level) == pytest.approx(mean, rel=0.05)
    assert max(ms for name, ms in times if name == "expert") < 1000


@pytest.mark.parametrize(
    ("stock", "moves", "fault"),
    [
        ("2C", ["S"] * 7, "three passes"),
        ("", [None] * 22, "ten card times"),
        ("2C", ["1>2", "2>1"], "back and forth"),
    ],
)
def test_the_judge_sees_each_fault(stock, moves, fault):
    script = iter([*moves, "N>F"])

    class Scripted:
        def choose(self, view):
            move = next(script)
            return move and Move.parse(move)

    def seating(name, seed):
        return (Scripted(), Speed(1600, 0)) if name == "medium" else conduct.seating(name, seed)

    position = table(seat(nertz="AH", work="9S 8H|9C|KS|KH", stock=stock)).to_dict()
    (found,) = conduct.watch(Setup(seated("medium", "statue"), position=position), seating).faults
    assert fault in found


def test_taking_a_move_back_for_a_place_that_a_rival_has_opened_is_no_fault():
    """The 8 is on its way to the 9 of clubs when the rival's card makes that 9 playable."""
    scripts = {"medium": iter(["1>2", "2>1", "2>F", "N>F"]), "easy": iter(["N>F"])}

    class Scripted:
        def __init__(self, name):
            self.script = scripts[name]

        def choose(self, view):
            move = next(self.script, None)
            return move and Move.parse(move)

    def seating(name, seed):
        return Scripted(name), Speed(1600 if name == "medium" else 1000, 0)

    middle = " ".join(f"{rank}C1" for rank in "A234567")
    hand = table(seat("TC", "9S 8H|9C|KS|KH"), seat("KD 8C"), middle=middle)
    assert (
        conduct.watch(Setup(seated("medium", "easy"), position=hand.to_dict()), seating).faults
        == []
    )


@pytest.mark.parametrize("level", SPEEDS)
@pytest.mark.parametrize("stock", ["", "2C", "2C 3C 4C 2S 3S 4S 2D"])
def test_a_last_card_that_loses_the_match_is_played_in_time(level, stock):
    hand = table(seat(nertz="8H", stock=stock), middle="AH1 2H1 3H1 4H1")
    setup = Setup(seated(level, "statue"), ONE_HAND, position=hand.to_dict())
    assert conduct.watch(setup).faults == []


def house_rules(rng, seats):
    return Rules(
        nertz_cards=tuple(rng.randint(5, 20) for _ in range(seats)),
        work_piles=rng.choice((4, 5, 6)),
        penalty=rng.choice((2, 1, 0)),
        turn=rng.choice((3, 1)),
        bonus=rng.choice((0, 10, 25)),
        manual_call=rng.random() < 0.5,
    )


@pytest.mark.parametrize("seed", range(20))
def test_every_level_behaves_under_house_rules(seed):
    rng = random.Random(seed)
    players = tuple(rng.sample(list(SPEEDS), rng.randint(2, 4)))
    setup = Setup(
        seated(*players), rng.choice((ONE_HAND, Length(25))), house_rules(rng, len(players)), seed
    )
    assert conduct.watch(setup).faults == []


@pytest.mark.parametrize("level", SPEEDS)
def test_a_player_takes_up_any_position(level):
    """One player is shown unrelated positions, so nothing that it remembers can be trusted."""
    player, rng = computer(level), random.Random(1)
    for seed in range(4):
        for hand in random_play(Hand.deal(seed, 3, house_rules(rng, 3)), seed):
            if rng.random() < 0.15:
                mover = rng.randrange(3)
                assert player.choose(hand.view(mover)) in (None, *hand.legal_moves(mover))


def test_expert_beats_greedy_at_equal_speed_and_the_ladder_shows_it():
    contest = Contest("expert", "greedy", deals=30, equal_speed=True)
    figures = summary(contest, play(contest, jobs=1))
    assert figures["interval"][0] > 0
    results, margin = [Result("Expert against Greedy", figures)], f"{figures['margin']:+.1f}"
    assert f"| Expert against Greedy | equal | {margin} |" in ladder_table(results)
    assert f">{margin}</text>" in chart(results)


@pytest.mark.parametrize("seed", range(14))
def test_a_hand_at_any_table_ends_with_all_its_cards(seed):
    ms, fault = endurance.endure(seed)
    assert (ms > 0, fault) == (True, "")


def test_the_endurance_check_sees_a_lost_card():
    position = Hand.deal(1).to_dict()
    position["seats"][1]["work"][0] = ""
    assert endurance.has_every_card(Hand.deal(1))
    assert not endurance.has_every_card(Hand.from_dict(position))
