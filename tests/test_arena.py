"""The arena's figures, and what it does with a user's player."""

import random
import re
import sys
from dataclasses import replace

import pytest

from nertz import Move, Rules
from nertz.arena import compare, league
from nertz.arena.contest import Block, Contest, Outcome, play
from nertz.arena.entrants import Entrant
from nertz.arena.faults import Cause, Fault, Foul
from nertz.arena.report import summary
from nertz.record import Record
from nertz.referee.close import next_sizes
from nertz.referee.setup import ONE_HAND, Length
from tests.helpers import seat, table
from tools.environment import ROOT

FAULTY = """
from nertz import Move

class Rash:
    def choose(self, view):
        return Move("1", "F", 2)

class Vague:
    def choose(self, view):
        return 7

class Broken:
    def choose(self, view):
        return 1 / 0

class Needy:
    def __init__(self, level): ...
    def choose(self, view): ...

class Numeric:
    def choose(self, view):
        return Move("N", 1)

class Wordy:
    def choose(self, view):
        return Move("1", "2", "2")

class Quitter:
    def choose(self, view):
        raise SystemExit(0)

class Odd:
    def choose(self, view):
        raise GeneratorExit

class Dizzy:
    def choose(self, view):
        return self.again(view)

    def again(self, view):
        return self.choose(view)

class Idle:
    def choose(self, view):
        return None
"""


@pytest.fixture
def own_players(tmp_path, monkeypatch):
    """A current folder that holds faulty.py, and starter.py as the manual prints it."""
    manual = (ROOT / "docs/arena.md").read_text()
    (tmp_path / "starter.py").write_text(
        re.search(r"```python\n(from nertz import Move.*?)```", manual, re.DOTALL)[1]
    )
    (tmp_path / "faulty.py").write_text(FAULTY)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    for module in ("starter", "faulty"):
        sys.modules.pop(module, None)


def figures(*players, jobs=1, **options):
    contest = Contest(*players, **options)
    return summary(contest, play(contest, jobs))


def test_a_player_draws_with_itself_as_every_deal_is_played_from_both_seats():
    found = figures("medium", "medium", deals=6)
    assert (found["hands"], found["margin"], found["interval"]) == (12, 0, [0, 0])
    assert found["hands_won"]["a"] == found["hands_won"]["b"] > 0


def test_equal_speed_takes_away_the_faster_levels_lead():
    own, equal = (figures("greedy", "easy", deals=10, equal_speed=flag) for flag in (False, True))
    assert own["margin"] > equal["margin"]


def test_the_figures_do_not_depend_on_the_number_of_processes():
    options = {"deals": 22, "game": ONE_HAND, "rules": Rules(nertz_cards=5)}
    assert len(Contest("easy", "greedy", **options).blocks()) == 2
    alone = figures("easy", "greedy", **options)
    assert figures("easy", "greedy", jobs=2, **options) == alone
    assert alone["matches_won"] == alone["hands_won"]


def test_a_deal_is_one_sample_of_the_margin():
    def hand(lead, **facts):
        return Outcome((lead, 0), 60_000, False, False, 0, 0)._replace(**facts)

    deals = [
        (hand(12, rotated=True), hand(-10)),
        (hand(4), hand(0, blocked=True)),
        (hand(3, match_hands=3, match_result=1), hand(3, rotated=True)),
        (hand(9), hand(-1, match_hands=4, match_result=-1)),
        (hand(5), hand(5, ms=160_000)),
    ]
    found = summary(Contest("easy", "hard"), deals)
    assert found["margin"] == 3
    assert found["interval"] == pytest.approx([1.037, 4.963], abs=0.01)  # t is 2.776
    assert found["hands_won"] == {"a": 7, "b": 2, "drawn": 1}
    assert found["matches_won"] == {"a": 1, "b": 1, "drawn": 0}
    assert (found["seconds_a_hand"], found["hands_a_match"]) == (70, 3.5)
    assert (found["rotated"], found["blocked"]) == (0.2, 0.1)


@pytest.mark.parametrize("seats", [2, 3])
def test_ratings_recover_the_strengths_behind_the_margins(seats):
    def deals(contest):
        """A player's strength differs by deal. Over three, its mean is 4, -1 or -3."""
        strengths = {"hard": (5, 4, 3), "medium": (-2, -1, 0), "easy": (-3, -3, -3)}
        pairs = zip(strengths[contest.a.name], strengths[contest.b.name], strict=True)
        return [(Outcome((a, b), 0, False, False, 0, 0),) for a, b in pairs]

    players = [Entrant(name) for name in ("easy", "hard", "medium")]
    contests = league.pairings(Contest("easy", "easy", seats=seats), players)
    assert len(contests) == {2: 3, 3: 6}[seats]
    assert league.standings({contest: deals(contest) for contest in contests})["ratings"] == [
        {"player": "hard", "rating": 4, "interval": [1.516, 6.484], "forfeits": 0},  # t is 4.303
        {"player": "medium", "rating": -1, "interval": [-3.484, 1.484], "forfeits": 0},
        {"player": "easy", "rating": -3, "interval": [-3, -3], "forfeits": 0},
    ]


def test_the_manuals_player_is_short_and_plays(own_players):
    assert len((own_players / "starter.py").read_text().splitlines()) <= 20
    assert "computer" not in (own_players / "starter.py").read_text()
    rules = Rules(manual_call=True)
    assert figures("starter.py", "easy", deals=40, rules=rules)["margin"] > 0


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Rash", "made an illegal move: 1x2>F"),
        ("Vague", "made an illegal move: 7 is not a move"),
        ("Broken", r"(?s:raised an exception.*faulty.py.*ZeroDivisionError)"),
        ("Needy", r"(?s:raised an exception.*'level')"),
        ("Numeric", "made an illegal move: a move's target must be a string.* not 1"),
        ("Wordy", "made an illegal move: a move's count must be a whole number, not '2'"),
        ("Quitter", r"(?s:raised an exception.*faulty.py.*SystemExit: 0)"),
        ("Odd", r"(?s:raised an exception.*faulty.py.*GeneratorExit)"),
        ("Dizzy", r"(?s:raised an exception.*faulty.py.*RecursionError)"),
        ("Idle", r"stalled: after \d+ minutes without progress, it had not played \S+\nMiddle"),
    ],
)
def test_a_fault_is_reported_with_the_seed_and_the_culprit(own_players, name, cause):
    with pytest.raises(Foul, match=f"seed 41, seats .*[:,] faulty:{name} {cause}") as caught:
        figures("greedy", f"faulty:{name}", seed=41, rules=Rules(nertz_cards=20))
    assert str(caught.value).count("\n") <= 20
    assert str(ROOT / "nertz") not in str(caught.value)


@pytest.mark.parametrize("name", ["mine:Bot", "./mine.py:Bot"])
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import sys\nsys.exit()", "SystemExit"),
        ("\nimport nowhere", "ModuleNotFoundError"),
        ("\nclass Bot", "SyntaxError"),
    ],
)
def test_a_module_that_fails_to_load_is_blamed_with_its_line(own_players, name, source, cause):
    (own_players / "mine.py").write_text(source)
    with pytest.raises(Foul, match=f'(?s)^cannot load {name}\n.*mine.py", line 2.*{cause}'):
        figures(name, "easy")


def test_two_files_of_one_name_are_two_players(own_players):
    for folder, level in (("old one", "easy"), ("new", "greedy")):
        (own_players / folder).mkdir()
        (own_players / folder / "my.bot.py").write_text(
            f"from nertz import computer\nclass Bot(type(computer({level!r}))):\n"
            f"    def __new__(cls): return computer({level!r})"
        )
    assert figures("new/my.bot.py:Bot", "./old one/my.bot.py : Bot", deals=6)["margin"] > 0


@pytest.mark.parametrize("name", ["Rash", "Vague", "Numeric"])
def test_a_fault_in_a_pair_is_the_players_too(own_players, name):
    with pytest.raises(Foul, match=f"seed 0, .*: faulty:{name} made an illegal move"):
        figures("greedy", f"faulty:{name}", pairs=True)


def test_in_pairs_the_partners_turn_the_stocks():
    deals = play(Contest("greedy", "easy", deals=2, pairs=True, keeps_records=True), jobs=1)
    record = Record.parse(next(deals)[0].record.to_text())
    made = {
        (entry.seat, entry.by_partner, entry.move.source) for entry in record.entries if entry.move
    }
    assert {(0, True, "S"), (1, True, "S"), (0, False, "N")} <= made
    assert not {(0, False, "S"), (0, True, "N")} & made


def test_a_fault_comes_back_from_another_process(own_players):
    with pytest.raises(Foul, match="seed 0, seats faulty:Rash / easy: faulty:Rash made an"):
        figures("faulty:Rash", "easy", jobs=2)


class Obvious:
    """Makes progress, or else turns."""

    def choose(self, view):
        plays = [move for move in view.legal_moves() if move.is_progress]
        return random.choice(plays) if plays else Move("S")


@pytest.mark.parametrize("rival", [Obvious, "expert"])
@pytest.mark.parametrize("rules", [Rules(), Rules(turn=1, manual_call=True, rotate="alone")])
def test_the_obvious_first_bot_gets_a_score(rival, rules):
    found = compare(Obvious, rival, deals=8, rules=rules)
    assert found["hands"] == 16
    assert {fault["cause"] for fault in found["faults"]} <= {"overlooked"}


def test_a_hand_in_which_the_arena_moved_for_a_bot_can_be_replayed():
    contest = Contest(Entrant.of(Obvious), "greedy", deals=3, keeps_records=True)
    helped = [hand for deal in play(contest, jobs=1) for hand in deal if hand.faults]
    assert helped
    for hand in helped:
        assert re.match(r"Obvious overlooked \d(x\d+)?>\d", hand.faults[0].text)
        end = Record.parse(hand.record.to_text()).hands()[-1]
        assert end.ending
        assert sorted(end.scores()) == sorted(hand.scores)


def test_a_turn_with_nothing_to_turn_is_to_look_on():
    player, _ = Entrant.of(Obvious).seated(0, equal_speed=True, checks=True)
    bare = seat("9H", "KS|KH|KC|KD")
    assert player.choose(table(bare, bare).view(0)) is None


def test_a_call_from_python_gives_the_commands_figures_and_leaves_random_alone():
    state = random.getstate()
    found = compare(Obvious, "Easy", deals=3, seed=5, seats=3, game="hand")
    assert random.getstate() == state
    assert found == figures(Entrant.of(Obvious), "easy", deals=3, seed=5, seats=3, game=ONE_HAND)


@pytest.mark.parametrize(
    ("player", "options", "cause"),
    [
        (Obvious(), {}, "a player is a name, or a class with choose"),
        (int, {}, "a player is a name, or a class with choose"),
        ("nowhere.py", {}, "cannot load nowhere.py: FileNotFoundError"),
        ("easy", {"rules": {"turn": 1}}, "rules must be a Rules"),
        ("easy", {"game": 10}, "game must be"),
    ],
)
def test_a_call_from_python_names_a_bad_argument(player, options, cause):
    with pytest.raises(ValueError, match=cause):
        compare(player, "easy", **options)


def test_a_forfeit_costs_its_player_and_brings_the_rival_nothing():
    def deals(contest):
        if contest.b.name != "easy":
            return [(Outcome((6, 0)),)] * 2
        return [(Outcome((13, -26), faults=(Fault("easy", Cause.STALL, ""),)),)] * 2

    players = [Entrant(name) for name in ("hard", "medium", "easy")]
    contests = league.pairings(Contest("easy", "easy"), players)
    rows = league.standings({contest: deals(contest) for contest in contests})["ratings"]
    assert [(row["rating"], row["forfeits"]) for row in rows] == [(4, 0), (-4, 0), (-26, 4)]


def test_kept_close_each_player_has_its_own_pile_in_every_seat():
    rules, game = Rules(nertz_cards=(7, 15, 15)), Length(None, 2)
    contest = Contest("hard", "easy", 2, seats=3, rules=rules, game=game, close=True)
    block = Block(replace(contest, keeps_records=True), range(2))
    hands = []
    while not block.is_done:
        hands.append(block.step())
        block.add(hands[-1])
    for place, (first, second) in enumerate(zip(hands[:3], hands[3:], strict=True)):
        dealt = [hand.record.start.rules.nertz_sizes(3) for hand in (first, second)]
        own_first = [(*sizes[place:], *sizes[:place]) for sizes in dealt]
        assert own_first == [(7, 15, 15), next_sizes((7, 15, 15), first.scores)]
