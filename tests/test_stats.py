"""What a hand counts as, the figures, and the file."""

import json
import random
from dataclasses import replace

import pytest

from nertz.learn import counting, statistics
from nertz.learn.results import Results
from nertz.record import Record
from nertz.referee.seat import PERSON, Partner, Seat
from nertz.referee.setup import Setup
from nertz.referee.sight import Sight
from tests.helpers import damage, record_of, seat, table
from tests.words import words

TODAY = "2027-01-02"
WIN = record_of(table(seat("2H AH")), "900 0 N>F", "60000 0 N>F")
QUICK_WIN = record_of(table(seat("AH")), "15000 0 N>F")
LOSS = record_of(table(seat(), seat("AH")), "5000 1 N>F")
THREE = record_of(table(seat("AH"), seat(), seat()), "1 0 N>F")


def add(text, deal, record=WIN, winners=(0,), pace="1", daily=None):
    """These few records stand for many deals, so ``deal`` names each one."""
    stored = Results.parse(text)
    at = len(stored.hands)
    end = record.hands()[-1]
    setup = Setup(record.seats, rules=end.rules, pace=pace)
    sight = Sight(setup, end.view(0), (), end.caller, winners=winners)
    hand = counting.played(record, setup, sight, match=deal, date=TODAY, at=at, daily=daily)
    named = deal.encode().hex().zfill(16)[-16:]
    stored.add(Results([hand._replace(deal=named, replay=record.to_link())]))
    return str(stored)


def add_daily(text, deal, date, record=WIN, winners=(0,)):
    return add(text, deal, record, winners, daily=date)


def results(*outcomes, level="medium", text=""):
    for number, won in enumerate(outcomes):
        record = replace(WIN if won else LOSS, players=(PERSON, level))
        text = add(text, f"{level}{number}", record, [0 if won else 1])
    return text


def overview(text):
    return statistics.overview(Results.parse(text).hands, TODAY)


def export_file(text):
    return Results.parse(text).to_file()


def import_file(text, file):
    stored = Results.parse(text)
    brought = Results.from_file(file)
    brought.check_replays()
    stored.merge(brought)
    return str(stored)


def test_a_fresh_start():
    seen = overview("")
    assert list(seen.pop("ladder")) == ["easy", "medium", "hard", "expert"]
    assert seen == {
        "hands": 0,
        "levels": [],
        "pace": [],
        "rating": None,
        "bests": None,
        "daily": {"streak": 0, "longest": 0, "result": None},
        "recent": [],
    }


def test_a_levels_figures():
    text = add("", "a", WIN, winners=())
    text = add(text, "a2", QUICK_WIN)
    text = add(text, "b", LOSS, winners=[1])
    text = add(text, "c", WIN, winners=[0, 1])
    seen = overview(text)
    assert seen["levels"] == [
        {
            "name": {"id": "level", "args": {"level": "medium"}},
            "people": [],
            "hands": 4,
            "matches": 3,
            "wins": 1,
            "best_hand": 2,
            "fastest_nertz_ms": 15000,
        }
    ]
    assert [point["cards_a_minute"] for point in seen["pace"]] == [2, 4, 0, 2]
    assert [hand["match"] for hand in seen["recent"]] == ["drew", "lost", "won", None]
    assert Record.parse(seen["recent"][1]["replay"]).to_dict() == LOSS.to_dict()


def test_adding_a_hand_twice_doubles_nothing():
    text = add("", "a")
    assert add(text, "a") == text


@pytest.mark.parametrize(
    ("record", "pace", "name"),
    [
        (replace(WIN, players=(PERSON, "hard")), "1", "Hard"),
        (record_of(table(seat("AH"), turn=1), "1 0 N>F"), "1", "Medium, custom"),
        (WIN, "0.5", "Medium, custom"),
        (replace(THREE, players=(PERSON, "expert", "easy")), "1", "Expert, custom"),
        (replace(WIN, players=(PERSON, PERSON)), "1", "2 Players"),
        (replace(THREE, players=(PERSON,) * 3, seen_from=(1,)), "1", "With friends"),
    ],
)
def test_where_a_hand_counts(record, pace, name):
    (level,) = overview(add("", "a", record, pace=pace))["levels"]
    assert words(level["name"]) == name


def test_two_people_have_records_but_no_wins_or_pace():
    seen = overview(add("", "a", replace(LOSS, players=(PERSON, PERSON)), [1]))
    (level,) = seen["levels"]
    assert (level["wins"], level["best_hand"], level["fastest_nertz_ms"]) == (None, 1, 5000)
    assert seen["pace"] == []


@pytest.mark.parametrize(("winners", "result"), [([1], "won"), ([2], "lost"), ([1, 2], "drew")])
def test_in_a_room_a_match_is_won_if_either_person_at_the_device_wins_it(winners, result):
    record = replace(THREE, players=(PERSON,) * 3, seen_from=(0, 1))
    assert overview(add("", "a", record, winners))["recent"][0]["match"] == result


def test_the_chart_and_the_replays_stay_small():
    seen = overview(results(*[1] * 90, 0))
    assert (len(seen["pace"]), sum(point["hands"] for point in seen["pace"])) == (40, 91)
    assert (len(seen["recent"]), seen["recent"][0]["match"]) == (20, "lost")


def test_the_first_attempt_at_a_daily_deal_counts_and_extends_the_streak():
    text = add_daily(add_daily("", "a", "2027-01-01"), "b", TODAY, LOSS, [1])
    daily = overview(add_daily(text, "c", TODAY))["daily"]
    assert (daily["streak"], daily["longest"]) == (2, 2)
    assert words(daily["result"]) == (
        "Nertz daily Jan 2, 2027: lost -2 to 1 against Medium in 0:05. 🥉 Bronze. Streak: 2."
    )


def test_a_day_counts_once_when_a_file_brings_another_attempt_at_it():
    file = export_file(add_daily("", "a", TODAY, LOSS, [1]))
    seen = overview(import_file(add_daily(results(1), "b", TODAY), file))
    assert "lost" in words(seen["daily"]["result"])
    assert words([hand["name"] for hand in seen["recent"]][::2]) == ["Medium, practice", "Medium"]


def test_export_and_import_merge_and_double_nothing():
    phone, laptop = results(1, 0, 1), add_daily(results(1, level="easy"), "d", TODAY)
    file = export_file(phone)
    assert import_file("", f"\ufeff{file}") == import_file(phone, file) == phone
    merged = import_file(laptop, file)
    assert import_file(merged, file) == merged
    other_way = import_file(phone, export_file(laptop))
    assert set(Results.parse(other_way).hands) == set(Results.parse(merged).hands)
    seen = overview(merged)
    assert (seen["hands"], len(seen["recent"]), seen["daily"]["streak"]) == (5, 5, 1)


FILE = json.loads(export_file(results(1, 0)))


def with_hand(**fields):
    return json.dumps(FILE | {"hands": [FILE["hands"][0], FILE["hands"][1] | fields]})


def test_letter_case_and_spaces_in_a_files_values_do_not_matter():
    assert import_file("", with_hand(level=" MEDIUM ", match="Lost")) == results(1, 0)


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ("", "is not JSON"),
        (WIN.to_text(), "of another kind"),
        (json.dumps(FILE | {"version": 3}), "needs a newer Nertz"),
        (json.dumps(FILE | {"hands": {}}), '"hands" must be a list'),
        (with_hand(score=500), 'hand 2: "score" must be a whole number from -40 to 202, not 500'),
        (with_hand(date="2027-02-30"), '"date" must be a date'),
        (with_hand(level="boss"), '"level" must be easy'),
        (with_hand(replay=LOSS.to_link()[:-9]), "bad replay in hand .* cut off"),
        (with_hand(setup=1), '"setup" must be a whole number from 0 to 0'),
        (with_hand(seed=str(2**64)), '"seed" must be a seed'),
        (with_hand(level="two"), "hand 2 cannot be rated"),
        (json.dumps(FILE | {"setups": [{}]}), "set-up 0: a set-up must hold"),
        (" " * 30_000_001, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_by_cause(file, reason):
    with pytest.raises(ValueError, match=reason):
        import_file("", file)


def test_a_damaged_file_is_refused_or_else_gives_an_overview():
    rng = random.Random(1)
    refused = 0
    for _ in range(1000):
        try:
            text = import_file("", json.dumps(damage(FILE, rng)))
        except ValueError:
            refused += 1
            continue
        assert overview(text)["hands"] <= 2
    assert 500 < refused < 1000


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda text: text[:-5], "damaged"),
        (lambda text: text.replace("won", "wan"), "damaged"),
        (lambda text: text[5:], "is not JSON"),
        (lambda text: text.replace('"version": 2', '"version": 3'), "newer"),
    ],
)
def test_damaged_or_newer_stored_text_is_never_written_over(change, reason):
    text = change(results(1))
    with pytest.raises(ValueError, match=reason):
        Results.parse(text)


def test_hands_with_friends_name_the_people_who_played_the_latest_first():
    (hand,) = Results.parse(add("", "a")).hands
    tables = [
        (Seat(name="Ann"), Seat(name="Bo"), Seat("easy", "fox")),
        (Seat(name="Cy", partner=Partner(name="Di")), Seat(name="Ann"), Seat()),
    ]
    hands = [
        hand._replace(at=at, level="friends", unrated="room", setup=json.dumps(setup.to_json()))
        for at, setup in enumerate(map(Setup, tables))
    ]
    seen = statistics.overview(hands, TODAY)
    assert seen["levels"][0]["people"] == ["Cy", "Di", "Ann", "Bo"]
    assert [each["people"] for each in seen["recent"]] == [["Cy", "Di", "Ann"], ["Ann", "Bo"]]
