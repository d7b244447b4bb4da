"""What the first release stored opens whole, through the one upgrade path."""

import json
from pathlib import Path
from urllib.parse import urlencode

import pytest

from nertz import Rules, formats
from nertz.app.links import address
from nertz.json_text import pack, unpack
from nertz.record import read_file
from nertz.referee.seat import seated
from nertz.referee.setup import Length, Setup
from tests.driver import Browser, Driver
from tests.helpers import seat
from tests.words import words

SAMPLES = Path(__file__).parent / "samples"
MATCH_1 = json.loads((SAMPLES / "stored-match-1.json").read_text(encoding="utf-8"))
STEMS = {
    formats.SETTINGS: "stored-settings",
    formats.SAVED_MATCH: "stored-match",
    formats.RECORD: "record",
    formats.STATISTICS: "statistics",
}


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def with_first_save(at="", **inner):
    save = MATCH_1 | {"text": pack(unpack(MATCH_1["text"], "") | inner), "address": at}
    return Driver(at, Browser(**{f"match:{save['game']}": json.dumps(save)}))


@pytest.mark.parametrize("kind", STEMS, ids=STEMS.values())
def test_each_version_of_each_format_has_a_sample_that_upgrades(kind):
    for version in range(1, kind.version + 1):
        stored = json.loads(sample(f"{STEMS[kind]}-{version}.json"))
        assert (stored["version"], kind.upgrade(stored, "it")["version"]) == (version, kind.version)


@pytest.mark.parametrize(("prefix", "version"), [("match", 1), ("saved-match", 2)])
def test_a_saved_match_opens_with_its_cards_totals_and_rules(prefix, version):
    browser = Browser(**{f"{prefix}:{MATCH_1['game']}": sample(f"stored-match-{version}.json")})
    frame = Driver(browser=browser).frame
    shown = {name: pile["cards"] for name, pile in frame["piles"].items() if pile["cards"]}
    expected = json.loads(sample("save-1.piles.json"))
    assert shown == {name: c[-1:] if name[1] == "W" else c for name, c in expected.items()}
    totals = [(seat["player"], seat["total"]) for seat in frame["seats"]]
    assert totals == [("person", 13), ("hard", 44), ("easy", 3)]
    assert words(frame["about"]) == ["5 hands", "Nertz piles 11 / 13 / 13", "Bonus 10"]


def test_an_old_save_moves_to_its_new_key_when_it_is_played_on():
    tab = with_first_save()
    tab.send("table.resume")
    assert [*tab.browser.stored] == ["preferences", f"saved-match:{MATCH_1['game']}"]
    assert tab.reloaded().race.log == tab.race.log


@pytest.mark.parametrize(
    "terms",
    [
        "mode=two&game=hand&seed=7",
        "mode=two&rivals=easy&game=75&work_piles=6&turn=1&manual_call=yes&pace=step&seed=7",
        "mode=computer&level=hard&game=50&nertz_cards=7&penalty=0&bonus=25&seed=7",
        "mode=two&game=50&seed=7&"
        + urlencode({"position": json.dumps({"seats": [seat()] * 2, "foundations": []})}),
    ],
)
def test_an_old_links_save_comes_back_at_that_link_with_its_set_up(terms):
    tab = with_first_save(terms, terms=terms, query=terms, scores=[], moves=[])
    assert (tab.phase, tab.setup) == ("paused", address.read(address.parameters(terms)))


def test_an_old_daily_deal_is_still_the_days_attempt():
    terms = "mode=computer&level=medium&game=hand&seed=6004536863626335157"
    tab = with_first_save(terms=terms, query=terms, kind="daily:2026-12-25", scores=[], moves=[])
    tab.send("table.resume")
    tab.play_out()
    assert tab.ask("day", date="2026-12-25")["state"] == "done"


@pytest.mark.parametrize(("key", "version"), [("settings", 1), ("preferences", 2)])
def test_the_settings_open_whole(key, version):
    stored = sample(f"stored-settings-{version}.json")
    tab = Driver(browser=Browser(**{key: stored}))
    assert (tab.settings["fourColours"], tab.settings["hasPlayed"]) == (True, True)
    tab.send("match.play", mode="computer")
    rules = Rules(nertz_cards=(11, 13, 13), bonus=10)
    assert tab.setup == Setup(seated("person", "hard", "easy"), Length(None, 5), rules)
    assert tab.browser.stored[key] == stored  # a tab that runs an old release may still read it


def test_the_first_settings_keep_their_names_and_lose_only_what_no_match_can_have():
    old = {"roomName": "Zoë", "secondName": "B", "language": "de", "game": "", "turn": "1"}
    old |= {"partner": "hard", "part": "stock", "manual_call": "yes", "nertz_cards": "7"}
    tab = Driver(browser=Browser(settings=json.dumps(old | {"version": 1})))
    tab.send("match.play", mode="two")
    assert (tab.settings["language"], tab.setup.length) == ("de", Length())
    assert tab.setup.rules == Rules(nertz_cards=7, turn=1, manual_call=True)
    assert [(each.name, each.part) for each in tab.setup.seats] == [
        ("Zoë", "stock"),
        ("B", "stock"),
    ]


@pytest.mark.parametrize("name", ["record-1.json", "record-1.link"])
def test_a_record_plays(name):
    assert read_file(SAMPLES / name).summary().splitlines() == [
        "Orange called Nertz after 1:33.",
        "Orange (person): 9 in the middle, 0 left in the nertz pile, score 9",
        "Purple (medium): 12 in the middle, 6 left in the nertz pile, score 0",
    ]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("form", ["stored", "file"])
def test_the_statistics_open_whole(form, version):
    tab, file = Driver(), sample(f"statistics-{version}.json")
    if form == "file":
        assert tab.ask("bring_in", file=file) == 3
    elif version == 1:
        tab.browser.earlier_statistics = sample("statistics-1.txt")
    else:
        tab.browser.statistics = sample("statistics-2.txt")
    exported = json.loads(tab.ask("export"))["hands"]
    for hand, was in zip(exported, json.loads(file)["hands"], strict=True):
        assert hand.items() >= was.items()
    seen = tab.ask("overview")
    wins = {words(row["name"]): row["wins"] for row in seen["levels"]}
    assert wins == (
        {"Easy": 1, "Medium": 1} if version == 1 else {"Easy": 0, "Medium": 1, "Easy, custom": 1}
    )
    assert words(seen["daily"]["result"]).startswith("Nertz daily Jan 2, 2027: won ")
