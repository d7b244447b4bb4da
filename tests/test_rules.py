import pytest

from nertz import Hand, Rules


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("nertz_cards", n) for n in (4, 21, "13", 13.0, None, (13,), (13, 4), (5,) * 9)],
        *[("work_piles", n) for n in (3, 7)],
        *[("penalty", n) for n in (-1, 3, True)],
        *[("turn", n) for n in (0, 2, [3])],
        *[("bonus", n) for n in (-1, 51, False)],
        *[("king_bonus", n) for n in (-1, 26, "5")],
        *[("manual_call", n) for n in (1, "yes", None)],
    ],
)
def test_a_value_out_of_range_is_refused_by_name(name, value):
    with pytest.raises(ValueError, match=f"^{name} must"):
        Rules(**{name: value})


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"seats": 1}, "seats must be a whole number from 2 to 8"),
        ({"seats": 9}, "seats must be a whole number from 2 to 8"),
        ({"seats": 3, "rules": Rules(nertz_cards=(5, 13))}, "nertz_cards lists 2 sizes for 3"),
        ({"rules": {"turn": 1}}, "rules must be a Rules"),
        *[({"seed": seed}, "seed must be") for seed in (-1, 2**64, "7", 7.0, None)],
    ],
)
def test_a_deal_refuses_by_name(options, reason):
    with pytest.raises(ValueError, match=reason):
        Hand.deal(**{"seed": 1} | options)


def test_an_unknown_rule_is_refused():
    with pytest.raises(ValueError, match="'jokers' is not a rule"):
        Rules.from_dict({"jokers": 2})


def test_rules_travel_in_a_position_and_are_named():
    rules = Rules(nertz_cards=[5, 20], work_piles=6, penalty=0, turn=1, bonus=25, manual_call=True)
    assert Hand.from_dict(Hand.deal(1, rules=rules).to_dict()).rules == rules
    assert rules.describe() == [
        "Nertz piles 5 / 20",
        "6 work piles",
        "No penalty",
        "Turn one",
        "Bonus 25",
        "Call it yourself",
    ]


def test_the_standard_game_names_no_rule():
    assert Rules() == Rules(nertz_cards=13, work_piles=4, penalty=2, turn=3, bonus=0)
    assert Rules().describe() == []
