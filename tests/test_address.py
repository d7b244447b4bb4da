import json
import random
from dataclasses import replace
from urllib.parse import urlencode

import pytest

from nertz import Rules
from nertz.app.links import address
from nertz.referee.match import Match
from nertz.referee.seat import PERSON, seated
from nertz.referee.setup import ONE_HAND, Length, Setup
from tests.helpers import damage, seat, table

POSITION = table(seat("KD AH")).to_dict()
THREE_SEATS = table(seat(), seat(), seat("AH"), turn=1).to_dict()


def read(query):
    return address.read(address.parameters(query))


def at(position):
    return urlencode({"position": json.dumps(position)})


@pytest.mark.parametrize(
    ("query", "setup"),
    [
        ("", Setup(seated(PERSON, "medium"), Length(50), Rules(), pace="1")),
        ("?mode=two", Setup(seated(PERSON, PERSON))),
        ("mode=computer&level=expert&game=100", Setup(seated(PERSON, "expert"), Length(100))),
        ("game=hand&seed=18446744073709551615", Setup(length=Length(None, 1), seed=2**64 - 1)),
        ("game=25", Setup(length=Length(25))),
        ("game=5hands", Setup(length=Length(None, 5))),
        ("LEVEL=+Hard+&Game=5+Hands&utm_source=x", Setup(seated(PERSON, "hard"), Length(None, 5))),
        ("level=%EF%BB%BFeasy", Setup(seated(PERSON, "easy"))),
        ("rivals=easy,+hard,expert", Setup(seated(PERSON, "easy", "hard", "expert"))),
        ("mode=two&rivals=easy", Setup(seated(PERSON, PERSON, "easy"))),
        ("pace=step", Setup(pace="step")),
        ("nertz_cards=5,20&turn=1", Setup(rules=Rules(nertz_cards=(5, 20), turn=1))),
        ("work_piles=6&penalty=0", Setup(rules=Rules(work_piles=6, penalty=0))),
        ("bonus=7&king_bonus=5", Setup(rules=Rules(bonus=7, king_bonus=5))),
        ("close=yes", Setup(close=True)),
        ("bonus=25&manual_call=yes", Setup(rules=Rules(bonus=25, manual_call=True))),
        (at(POSITION), Setup(position=POSITION)),
        (
            at(POSITION) + "&turn=1",
            Setup(rules=Rules(turn=1), position=POSITION | {"rules": {"turn": 1}}),
        ),
        (
            at(THREE_SEATS) + "&level=easy",
            Setup(seated(PERSON, "easy", "easy"), rules=Rules(turn=1), position=THREE_SEATS),
        ),
    ],
)
def test_an_address_is_read_and_written_back(query, setup):
    assert read(query) == setup
    assert read(address.shareable(address.write(setup))) == setup
    assert Setup.from_json(json.loads(json.dumps(setup.to_json()))) == setup


SHARED = Setup(seated(PERSON, "hard"), ONE_HAND, Rules(turn=1), seed=1234567)


@pytest.mark.parametrize("setup", [SHARED, Setup(position=POSITION)], ids=["seed", "position"])
def test_a_link_that_we_made_survives_chat_apps_and_sentences(setup):
    query = address.shareable(address.write(setup))
    ends = [".", ")", ").", ",", "!", "?", "%29", "%22", "…", "?utm_source=x", "&fbclid=a_b"]
    forms = [query.replace("&", amp) for amp in ("&amp;", "&amp;amp;", "&#38;", "&amp%3B")]
    for form in (*forms, *(query + end for end in ends), f"?utm_source=x&{query}"):
        assert read(form) == setup, form


@pytest.mark.parametrize("setup", [SHARED, Setup(position=POSITION)], ids=["seed", "position"])
def test_a_link_that_is_cut_short_anywhere_is_refused(setup):
    query = address.shareable(address.write(setup))
    for end in range(len("check"), len(query)):
        with pytest.raises(ValueError, match="changed or cut off"):
            read(query[:end])


def test_a_typed_link_needs_no_check():
    assert read("mode=computer&amp;level=hard&amp;game=hand&amp;turn=1&amp;seed=1234567") == SHARED


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("mode=three", "mode must be computer or two, not 'three'"),
        ("mode=", "mode must be"),
        ("level=greedy", "level must be easy, medium, hard or expert"),
        ("mode=two&level=x", "level must be"),
        *[(f"game={game}", "game") for game in ("24", "501", "0hands", "51hands", "x", "", "-50")],
        *[(f"seed={seed}", "seed must be") for seed in ("-1", "x", "1.5", "", 2**64, "9" * 5000)],
        ("pace=3", "pace must be"),
        ("rivals=easy,boss", "rivals must be"),
        ("mode=two&rivals=" + ",".join(["easy"] * 7), "at most 8 seats"),
        ("nertz_cards=21", "nertz_cards must be"),
        ("nertz_cards=5,x", "nertz_cards must be"),
        ("nertz_cards=5,6,7", "nertz_cards lists 3 sizes for 2 seats"),
        ("work_piles=3", "work_piles must be 4, 5 or 6"),
        ("penalty=3", "penalty must be"),
        ("turn=2", "turn must be"),
        ("bonus=51", "bonus must be"),
        ("king_bonus=26", "king_bonus must be"),
        ("close=maybe", "close must be"),
        ("manual_call=maybe", "manual_call must be"),
        ("position={", "position is not JSON"),
        ("position=" + "[" * 2000, "position is not JSON"),
        ("position=5", "position: a position must be an object"),
        (at({"seats": [seat("KS"), seat()]}), "position: KS is listed twice"),
        (at(POSITION) + "&rivals=easy,easy", "position has 2 seats"),
        ("seed=1&position=" + "y" * 8000, "longer than 8000 characters"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_parameter_is_refused_by_name(query, reason):
    with pytest.raises(ValueError, match=reason):
        read(query)


def test_a_set_up_without_its_cards_keeps_the_rest():
    setup = read(at(POSITION) + "&level=hard&game=hand&seed=5")
    assert setup.without_cards() == Setup(seated(PERSON, "hard"), ONE_HAND)


def test_a_damaged_set_up_is_refused_or_else_can_be_dealt():
    rng, data = random.Random(1), replace(SHARED, position=POSITION, rules=Rules()).to_json()
    refused = 0
    for _ in range(500):
        try:
            setup = Setup.from_json(damage(data, rng))
        except ValueError:
            refused += 1
            continue
        assert len(Match(setup).deal().seats) == len(setup.seats)
    assert 300 < refused < 500
