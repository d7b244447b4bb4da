"""The ``nertz`` command, as a user types it."""

import json
import re
import runpy
import subprocess
import sys

import pytest

from nertz import Rules
from nertz.arena.contest import Contest, play
from nertz.cli import main
from nertz.record import Record, read_file
from nertz.referee.setup import ONE_HAND
from tests.helpers import greedy_record
from tools.environment import ROOT

MANUAL = (ROOT / "docs/arena.md").read_text()


@pytest.mark.parametrize("example", [0, 1], ids=["pair", "round robin"])
def test_the_arena_prints_what_the_manual_shows(example):
    command, shown = re.findall(r"```console\n\$ (.*?)\n(.*?)```", MANUAL, re.DOTALL)[example]
    run = [sys.executable, "-S", "-m", *command.split()]  # -S: with no package installed
    done = subprocess.run(run, capture_output=True, text=True, check=True, cwd=ROOT)
    assert (done.stdout, done.stderr) == (shown, "")


CHATTY = """
import os
from nertz import computer
print("loading")

class Bot:
    def choose(self, view):
        print("thinking")
        os.write(1, b"aloud")
        return computer("greedy").choose(view)
"""


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_what_a_player_prints_stays_out_of_the_json(tmp_path, jobs):
    (tmp_path / "chatty.py").write_text(CHATTY)
    arena = ["arena", f"{tmp_path}/chatty.py:Bot", "easy", "--deals", "2", "--json", "--jobs", jobs]
    run = [sys.executable, "-m", "nertz", *arena]
    done = subprocess.run(run, capture_output=True, text=True, check=True, cwd=ROOT)
    assert json.loads(done.stdout)["hands"] == 4
    assert all(word in done.stderr for word in ("loading", "thinking", "aloud"))


def test_the_arena_takes_house_rules_and_prints_json(capsys):
    rules = "--nertz-cards 5,6,7 --work-piles 5 --penalty 1 --turn 1 --bonus 10 --manual-call"
    rules += " --king-bonus 5 --close"
    command = f"arena EXPERT easy --deals 2 --jobs 1 --seats 3 --game 2Hands {rules} --json"
    assert main(command.split()) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["a"], figures["hands"], figures["hands_a_match"]) == ("expert", 6, 2)
    assert figures["close"]
    assert figures["rules"] == {
        "nertz_cards": [5, 6, 7],
        "work_piles": 5,
        "penalty": 1,
        "turn": 1,
        "bonus": 10,
        "king_bonus": 5,
        "manual_call": True,
    }


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("arena easy master", "a player is easy, medium, hard, expert, greedy or module:Class"),
        ("arena easy nowhere:Bot", "cannot load nowhere:Bot: ModuleNotFoundError"),
        ("arena easy ./nowhere.py:Bot", "cannot load ./nowhere.py:Bot: FileNotFoundError"),
        ("arena easy .mine:Bot", "or path/file.py:Class, not '.mine:Bot'"),
        ("arena easy json:Bot", "cannot load json:Bot: AttributeError"),
        ("arena easy json:JSONDecoder", "is not a class with a method choose(view)"),
        ("arena easy hard --deals 1", "deals must be a whole number from 2"),
        ("arena easy hard --seed -1", "seed must be"),
        ("arena easy hard --jobs 0", "jobs must be"),
        ("arena easy hard --seats 9", "seats must be"),
        ("arena easy hard --game 10", "game must be"),
        ("arena easy hard --turn 2", "turn must be 3 or 1"),
        ("arena easy hard --nertz-cards 5,6,7", "nertz_cards lists 3 sizes for 2 seats"),
        ("arena easy hard --pace 900", "pace must be from 0.1 to 10 seconds, not 900"),
        ("arena easy hard --pace nan", "pace must be from"),
        ("arena easy hard --pace 1,1,1", "pace lists 3 times for 2 players"),
        ("arena easy hard EASY", "easy is listed twice"),
        (f"arena easy hard --save {__file__}/hands", "cannot save in"),
        ("replay nowhere.json", "cannot read nowhere.json"),
    ],
)
def test_a_bad_value_gets_one_line_that_names_it(capsys, command, cause):
    assert main(command.split()) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert cause in err
    assert err.count("\n") == 1


@pytest.mark.parametrize("command", ["", "arena easy", "arena easy hard --nertz-cards few"])
def test_a_malformed_command_gets_the_usage(capsys, command):
    with pytest.raises(SystemExit, match="2"):
        main(command.split())
    assert "usage: nertz" in capsys.readouterr().err


def test_replay_prints_a_records_result(tmp_path, capsys):
    record = greedy_record(1)
    (tmp_path / "hand.json").write_text(record.to_text())
    assert main(["replay", str(tmp_path / "hand.json")]) == 0
    assert capsys.readouterr().out == record.summary() + "\n"


def test_a_pace_makes_one_of_two_like_players_the_winner(capsys):
    def figures(pace):
        assert main(f"arena greedy greedy --deals 4 --jobs 1 --json --pace {pace}".split()) == 0
        return json.loads(capsys.readouterr().out)

    fast, slow, both = figures("0.4s"), figures(",0.4"), figures("10,10")
    assert fast["players"] == ["greedy at 0.4 s", "greedy"]
    assert fast["margin"] == -slow["margin"] > 10
    assert both["seconds_a_hand"] > 5 * fast["seconds_a_hand"]


@pytest.mark.parametrize(("rivals", "jobs"), [(["easy"], "2"), (["easy", "medium"], "1")])
def test_the_saved_hands_are_the_worst_and_best_of_all(tmp_path, capsys, rivals, jobs):
    options = f"--deals 22 --game hand --nertz-cards 5 --jobs {jobs} --save {tmp_path}/new"
    assert main(["arena", "greedy", *rivals, *options.split()]) == 0
    contests = (Contest("greedy", b, 22, rules=Rules(nertz_cards=5), game=ONE_HAND) for b in rivals)
    margins = sorted(hand.margin for each in contests for deal in play(each, 1) for hand in deal)

    def margin(name):
        record = read_file(tmp_path / f"new/{name}.json")
        (seat,), scores = record.own_seats, record.hands()[-1].scores()
        assert record.players[seat] == "greedy"
        return scores[seat] - scores[1 - seat]

    assert [margin(f"worst-{place}") for place in (1, 2, 3)] == margins[:3]
    assert [margin(f"best-{place}") for place in (3, 2, 1)] == margins[-3:]
    assert f"worst-1.json: {margins[0]:+.1f} points, seed " in capsys.readouterr().err


def test_replay_with_watch_opens_the_record_in_the_served_site(monkeypatch):
    asked = {}
    monkeypatch.setattr("nertz.cli.serve.serve", lambda port, opens: asked.update({port: opens}))
    sample = ROOT / "tests/samples/record-1.json"
    assert main(["replay", str(sample), "--watch"]) == 0
    assert Record.parse(asked[0]).entries == read_file(sample).entries


def test_serve_passes_on_the_port_and_reports_a_refusal(monkeypatch, capsys):
    def refuse(port, **_):
        raise ValueError(f"cannot listen on port {port}")

    monkeypatch.setattr("nertz.cli.serve.serve", refuse)
    assert main(["serve", "--port", "8123"]) == 1
    assert capsys.readouterr().err == "nertz: cannot listen on port 8123\n"


def test_the_build_script_serves_the_player_that_it_is_given(monkeypatch):
    script, served = runpy.run_path(str(ROOT / "build.py"))["main"], []
    monkeypatch.setitem(script.__globals__, "build", lambda out, **_: out)
    monkeypatch.setitem(script.__globals__, "serve", lambda *arguments: served.extend(arguments))
    monkeypatch.setattr("sys.argv", ["build.py", "--serve", "--player", "starter:Starter"])
    script()
    assert "starter:Starter" in served
