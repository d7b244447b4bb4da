"""Each level's character, as a position and a choice."""

import pytest

from nertz import Hand, Move, computer
from nertz.game.cards import DECK, NAME, TAKES, card_set, parse_card
from nertz.game.view import Standing
from nertz.players import LEVELS, SPEEDS, weights
from nertz.players.hard import Hard, Outlook, features
from nertz.players.memory import Memory
from nertz.players.network.layers import AMOUNTS, MARKS, MOST_LOOKS, POINT, SCALE, Network
from nertz.players.plans import Plan, plans
from nertz.players.sets import laid_on, laid_under
from tests.helpers import random_play, seat, table

DEAD_STOCK = "2C 3C 4C 2S 3S 4S 2D 3D 4D"
"""Nine cards, so a pass is four turns."""


def actions(player, hand, count, standing=None):
    """Let the first seat act alone, and return what it did."""
    made = []
    while len(made) < count and not hand.ending:
        move = player.choose(hand.view(0, standing))
        made.append(str(move))
        if move:
            hand.play(0, move)
    return made


def test_a_level_is_named_in_any_case():
    assert type(computer(" Expert ")) is type(computer("expert"))


@pytest.mark.parametrize("level", ["master", "", None, 3])
def test_an_unknown_level_is_refused_by_name(level):
    with pytest.raises(ValueError, match=f"level must be easy, .* not {level!r}"):
        computer(level)


@pytest.mark.parametrize("level", SPEEDS)
def test_with_nothing_to_do_a_player_looks_on(level):
    assert computer(level).choose(table(seat()).view(0)) is None
    assert computer(level).choose(table(seat(nertz="", stock="2C")).view(0)) is None


@pytest.mark.parametrize(
    ("cards", "move"),
    [
        (seat(nertz="KD AH", work="AS|KH|KC|9S", waste="AD"), "N>F"),
        (seat(nertz="KD 8H", work="AS|KH|KC|9S", waste="AD"), "W>F"),
        (seat(nertz="KD 8H", work="KS|AS|KC|9S"), "2>F"),
        (seat(nertz="KD 8H", work="|KH|9C|9S", waste="QS"), "N>3"),
        (seat(nertz="KD 3H", work="8H|KH|KC|9S", waste="QS"), "1>4"),
        (seat(nertz="KD 3H", work="KS|KH|KC|9S", waste="QS"), "W>2"),
        (seat(nertz="KD 3H", work="9C 8H|KH|KC|9S", waste="8D"), "W>4"),
        (seat(nertz="KD 3H", stock="2C"), "S"),
    ],
)
def test_greedy_goes_down_its_list(cards, move):
    assert str(computer("greedy").choose(table(cards).view(0))) == move


def test_casual_levels_overlook_a_play_for_a_while_and_then_see_it():
    def delay(level, seed):
        hand = table(seat(nertz="KD AH", stock=DEAD_STOCK))
        made = actions(computer(level, seed), hand, 5)
        assert set(made[: made.index("N>F")]) <= {"S"}
        return made.index("N>F")

    easy, medium = (sum(delay(level, n) > 0 for n in range(200)) for level in ("easy", "medium"))
    assert 40 < easy < 80
    assert 5 < medium < 35


def test_easy_makes_room_only_after_a_pass_but_medium_at_once():
    def first_actions(level):
        hand = table(seat(nertz="KD 6H", work="8H|KH|KC|9S", stock=DEAD_STOCK))
        return actions(computer(level, 0), hand, 6)

    assert first_actions("easy") == ["S", "S", "S", "S", "1>4", "N>1"]
    assert first_actions("medium")[:2] == ["1>4", "N>1"]


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_weighing_level_lays_the_nertz_card_where_it_buries_nothing(level):
    hand = table(seat(nertz="KD QD 3H", work="4S|4C|KC|9S"), middle="AS0 2S0")
    assert str(computer("greedy").choose(hand.view(0))) == "N>1"
    assert str(computer(level).choose(hand.view(0))) == "N>2"


def test_expert_plans_three_moves_deep():
    hand = table(seat(nertz="KD 3H", work="2H|KH|KC|9S", waste="AH"))
    found = [" ".join(map(str, plan.moves)) for plan in plans(Plan.empty(hand.view(0)), 3, False)]
    assert found == ["W>F", "W>F 1>F", "W>F 1>F N>F", "W>F 1>F N>1"]


def whole_deck(nertz, work, up="", waste=""):
    rest = [name for name in NAME.values() if name not in f"{nertz} {work} {up} {waste}"]
    return seat(" ".join([*rest[:8], nertz]), work, stock=" ".join(rest[8:]), waste=waste)


def test_expert_does_not_open_the_way_for_a_rivals_nertz_card():
    def view(first_pile, rival_nertz):
        mine = whole_deck("KD", f"{first_pile}|KH|KC|9S", up="AH")
        return table(mine, whole_deck(rival_nertz, "KS|KH|KC|9S"), middle="AH0").view(0)

    def gain_from_playing(view):
        turn = Plan.empty(view)
        (play,) = (plan for plan in plans(turn, 1, False) if str(plan.moves[0]) == "1>F")
        played, turned = map(computer("expert").prospects(view, 0).worth, [play, turn])
        return played - turned

    for pile in ("2H", "3S 2H", "3C 2H", "4D 3S 2H"):
        assert gain_from_playing(view(pile, "3H")) < gain_from_playing(view(pile, "6C"))
    choices = [str(computer("expert").choose(view("2H", nertz))) for nertz in ("6C", "3H")]
    assert choices == ["1>F", "S"]


def test_expert_keeps_its_waste_card_on_show_for_a_while_if_a_rival_can_open_its_way():
    def choices(rival_nertz):
        mine = whole_deck("KD", "KS|KH|KC|9S", up="AH", waste="3H")
        rivals = [whole_deck(nertz, "KS|KH|KC|9S") for nertz in (rival_nertz, "6D", "6S")]
        return actions(computer("expert"), table(mine, *rivals, middle="AH0"), MOST_LOOKS + 1)

    assert choices("6C")[0] == "S"
    waited = choices("2H")
    assert waited[0] == "None"
    assert "S" in waited


def test_expert_remembers_which_cards_it_has_seen():
    hand, memory = table(seat(stock="2C 3C 4C 5C 6C 7C")), Memory()
    for _ in range(3):
        hand.play(0, "S")
        memory.observe(hand.view(0))
    assert memory.shown[0] == card_set(map(parse_card, ["2C", "5C"]))


@pytest.mark.parametrize(("totals", "waits"), [((49, 0), 0), ((0, 60), 9)])
def test_expert_goes_out_to_win_a_match_and_waits_rather_than_lose_it(totals, waits):
    hand = table(seat(nertz="AH", stock=DEAD_STOCK))
    assert actions(computer("expert"), hand, 20, Standing(totals, 50)) == ["S"] * waits + ["N>F"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_judges_when_to_call(level):
    def first(totals, work):
        hand = table(seat(nertz="", work=work, stock=DEAD_STOCK), manual_call=True)
        return actions(computer(level, 0), hand, 1, Standing(totals, 50))[0]

    assert first((0, 0), "KS|KH|KC|9S") == "C"
    assert first((0, 0), "AS|KH|KC|9S") == "1>F"
    assert first((50, 0), "AS|KH|KC|9S") == "C"
    assert first((0, 60), "KS|KH|KC|9S") == "S"


def test_expert_puts_up_what_it_can_before_it_calls():
    hand = table(seat(nertz="", work="2S|KH|KC|AS", waste="QS"), manual_call=True)
    assert actions(computer("expert"), hand, 5) == ["4>F", "1>F", "C"]


def test_greedy_calls_at_once():
    hand = table(seat(nertz="", work="AS|KH|KC|9S"), manual_call=True)
    assert computer("greedy").choose(hand.view(0, Standing((0, 60), 50))) == Move("C")


def test_a_dig_is_given_up_when_a_rival_takes_its_place():
    mine = seat(nertz="QD KD", work="3H 2S|3D|KC|9S")
    hand = table(mine, seat(nertz="KD 3H"), middle="AH0 2H0")
    player = Hard(dict.fromkeys(weights.HARD, 0) | {"work_up": 9, "shift": -1})
    assert actions(player, hand, 1) == ["1>2"]
    hand.play(1, "N>F")
    assert player.choose(hand.view(0)) != Move("1", "F")


def test_card_sets_stack_as_cards_do():
    for card in DECK:
        assert laid_on(1 << card) == TAKES[card]
        assert laid_under(1 << card) == card_set(c for c in DECK if TAKES[c] >> card & 1)


def test_each_of_hards_features_has_a_weight_and_every_weight_a_feature():
    names = set()
    for seed in range(6):
        for hand in random_play(Hand.deal(seed), seed):
            view = hand.view(0)
            start, outlook = Plan.empty(view), Outlook.of(view, 0)
            for plan in (start, *plans(start, 1, False)):
                names.update(features(outlook, plan))
    assert names == set(weights.HARD)


def test_packed_rows_add_up_as_plain_sums_do():
    rows = {name: [[0, 0, 0]] * count for name, count in (MARKS | AMOUNTS).items()}
    rows["later_up"] = [[SCALE, -SCALE, -SCALE], [-3 * SCALE, 2 * SCALE, 0]]
    upper = {
        "second": [[SCALE, -SCALE], [-SCALE, 2 * SCALE], [9, 9]],
        "bias": [[SCALE, 0]],
        "output": [[SCALE, -2 * SCALE]],
    }
    network = Network(rows | upper)
    # The first layer passes on 2, 0, 0 and then 0, 1, 0; the second 3, 0 and then 0, 2.
    assert network.forecast(network.weigh("later_up", (32, 0))) == 3 * POINT
    assert network.forecast(network.weigh("later_up", (16, 16))) == -4 * POINT


def to_the(last, owner):
    ranks = "A23456789TJQ"
    return " ".join(f"{rank}H{owner}" for rank in ranks[: ranks.index(last) + 1])


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_planner_takes_a_king_that_pays_and_opens_the_way_for_no_rivals(level):
    def choice(mine, rival, last, king_bonus):
        hand = table(mine, rival, middle=to_the(last, 1), king_bonus=king_bonus)
        return str(computer(level).choose(hand.view(0)))

    has_king = whole_deck("AS", "5S|5C|9C|9S", waste="KH"), seat("KD", "KS|2S|KC|9S")
    assert [choice(*has_king, "Q", bonus) for bonus in (0, 5)] == ["N>F", "W>F"]
    has_queen = whole_deck("2D", "QH|5C|9C|9S"), seat("KD", "KS|KH|KC|9S")
    assert [choice(*has_queen, "J", bonus) for bonus in (0, 5)] == ["1>F", "S"]


@pytest.mark.parametrize(("king_bonus", "choice"), [(0, "S"), (25, "N>F")])
def test_expert_goes_out_if_its_last_cards_bonus_wins_the_match(king_bonus, choice):
    mine, rival = seat("KH", "2S|2C|9C|9S", stock="5D"), seat("KD", "KS|2S|KC|9S")
    hand = table(mine, rival, middle=to_the("Q", 1), king_bonus=king_bonus)
    assert str(computer("expert").choose(hand.view(0, Standing((0, 0), None, 1)))) == choice
