"""What becomes of a name, by whatever door it comes."""

import random

import pytest

from nertz.referee.characters import characters
from nertz.referee.seat import NAME_LENGTH, Seat, tidy_name

ONE_CHARACTER = [
    *("x", "李", "한", "ë", "q\u0323\u0307", "क्षि", "กำ", "ｶﾞ", "葛\U000e0100"),
    *("👨‍👩‍👧‍👦", "👩🏽‍🚀", "🏳️‍🌈", "❤️", "1️⃣", "🇳🇴", "🏴\U000e0067\U000e0062\U000e0073\U000e007f"),
]
UNSEEN = (
    "\u200b\u200c\u200d\u200e\u202e\u2060\u2068\ufeff\u00ad\u3164\u2800\ufe0f\U000e0041\0\ud800"
)


@pytest.mark.parametrize("character", ONE_CHARACTER)
def test_a_name_is_cut_between_characters(character):
    assert characters(character * 3) == [character] * 3
    assert tidy_name(character * 17) == character * NAME_LENGTH
    assert tidy_name("a" * 15 + character + "b") == "a" * 15 + character


@pytest.mark.parametrize("unseen", UNSEEN, ids=ascii)
def test_what_does_not_show_is_no_part_of_a_name(unseen):
    assert tidy_name(f"{unseen} {unseen}{unseen}") == ""
    assert tidy_name(f"{unseen}Ho{unseen}st{unseen}") == "Host"
    assert tidy_name(f"李{unseen}四") == "李四"


@pytest.mark.parametrize("name", ["علی\u200cرضا", "ശ്രീധരന്\u200d", "ශ්\u200dරී", "דנה", "O'Neil 2"])
def test_the_joiners_that_a_script_needs_are_kept(name):
    assert tidy_name(name) == name


def test_two_spellings_of_one_letter_make_one_name():
    assert tidy_name("Zoe\u0308") == tidy_name("Zoe\u200b\u0308") == "Zoë"


def test_a_name_that_was_stored_keeps_its_length():
    seat = Seat(name="Maximiliane Wilhelmina 2")
    assert Seat.from_json(seat.to_json()) == seat


def test_a_tidy_name_stays_as_it_is():
    rng, parts = random.Random(1), [*"".join(ONE_CHARACTER), *UNSEEN, *" \nعل"]
    for _ in range(2000):
        name = tidy_name("".join(rng.choices(parts, k=rng.randrange(40))))
        assert tidy_name(name) == name
