"""The animal ladder: a win opens the next match, and the statistics remember it."""

from statistics import fmean

from benchmarks.animals import lead
from nertz.referee.animals import MATCHES, animal_of
from nertz.referee.seat import Seat
from nertz.referee.setup import Setup
from tests.driver import Driver
from tests.words import words


def states(tab):
    tab.ask("overview")
    return [row["state"] for row in tab.send("animals.ladder")]


def play_match(tab, animal):
    tab.send("animals.play", animal=animal)
    for _ in range(3):
        tab.send("table.next_hand")
        tab.play_out()


def test_a_win_opens_the_next_animal_and_travels_with_the_file():
    tab = Driver()
    assert states(tab) == ["next"] + ["closed"] * 11
    assert "sloth" in tab.refusal("animals.play", animal="sloth")
    play_match(tab, "snail")
    assert words(tab.ask("of_hand")["earned"]["text"]) == "Next on the ladder: Sloth"
    assert states(tab)[:3] == ["beaten", "next", "closed"]
    assert words(tab.ask("overview")["recent"][0]["name"]) == "Snail"

    other = Driver()
    other.ask("bring_in", file=tab.ask("export"))
    assert states(other) == states(tab)
    other.send("animals.play", animal="sloth")
    assert words(other.frame["seats"][1]["name"]) == "Sloth"


def test_a_hand_that_is_won_in_an_unfinished_match_opens_nothing():
    tab = Driver()
    tab.send("animals.play", animal="snail")
    tab.play_out()
    assert tab.ask("of_hand")["earned"] is None
    assert states(tab)[0] == "next"


def test_a_lost_or_drawn_match_opens_nothing():
    tab = Driver()
    play_match(tab, "snail")
    for result in ('"lost"', '"drew"'):
        other = Driver()
        assert other.ask("bring_in", file=tab.ask("export").replace('"won"', result)) == 3
        assert states(other)[0] == "next"


def test_the_pace_is_fixed_after_a_reload_too():
    tab = Driver()
    tab.send("animals.play", animal="snail")
    tab.count_down().wait(9000)
    tab = tab.reloaded()
    tab.attempt("settings.change", changes={"pace": "step"})
    assert (tab.setup, tab.locked) == (MATCHES["snail"], ["pace"])


def test_a_person_with_an_animals_name_is_no_animal():
    assert animal_of(Setup((Seat(), Seat(name="fox")))) is None


def test_every_animal_has_a_name_of_its_own_and_a_description():
    rows = Driver().send("animals.ladder")
    assert [words(row["name"]).lower() for row in rows] == list(MATCHES)
    assert len({tuple(words(row["about"])) for row in rows}) == len(MATCHES)


def test_the_ladder_gets_harder():
    """The benchmark has matches enough to tell neighbours apart."""
    leads = [
        fmean(lead(setup, "greedy", 1200, seed) for seed in range(4))
        for setup in list(MATCHES.values())[::5]
    ]
    assert leads == sorted(leads, reverse=True)
