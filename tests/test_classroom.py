"""`nertz arena FOLDER`, on a class's files as a teacher gets them."""

import json
import os
import re
import subprocess
import sys

import pytest

from benchmarks.classroom import FAULTY, OBVIOUS, SOUND, bot, write
from nertz.arena import league
from nertz.arena.contest import Contest
from nertz.arena.entrants import Entrant
from nertz.arena.processes import Limits
from nertz.cli import main
from tools.environment import ROOT

FILES = SOUND | FAULTY
# The command, with less patience for loading and for waiting, and a given way to start processes.
HASTY = """
import multiprocessing, sys
from nertz.arena import processes
from nertz.cli import main
multiprocessing.set_start_method(sys.argv[1])
processes.LOADING_SECONDS, processes.SPARE_SECONDS = 0.5, 3
sys.exit(main(["arena", *sys.argv[2:]]))
"""


def arena(*arguments, start="fork", **environment):
    command = [sys.executable, "-c", HASTY, start, "--deals", "2", *map(str, arguments)]
    env = os.environ | environment
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, env=env, check=False)


def folder_of(path, *names):
    write(path, {name: FILES[name] for name in names})
    return path


CAUSES = {
    "syntax": ("load", r'syntax.py", line 1.*SyntaxError'),
    "empty": ("load", "no class with a method choose"),
    "two classes": ("load", "Old and New are each a player"),
    "quits": ("load", r"sys.exit\(\).*SystemExit"),
    "loops at import": ("slow", r"took over 0.5 s to load.*while True: pass"),
    "asks": ("exception", r"input\(.*EOFError"),
    "no plays left": ("exception", r"return plays\[0\].*IndexError"),
    "cheat": ("illegal", r"N>F: .. does not fit.*\nMiddle: .*you"),
    "only up": ("stall", r"had not played [NW]>\d\nMiddle: .*you"),
    "no return": ("stall", r"had not played \S+\nMiddle: .*you"),
    "vanishes": ("exit", "exit status 3"),
    "loops": ("slow", r'thought for over 0.1 s.*loops.py", line'),
}


def test_no_faulty_file_stops_the_others_and_each_is_reported_once(tmp_path):
    sound = ["obvious", "chatty", "sleepy", "heir", "Zoë's bot", "down.first.v2", "greedy"]
    write(folder_of(tmp_path, *CAUSES, *sound), {"_helper": "", "._obvious": "\0"})
    (tmp_path / "sleepy.py").write_text(FILES["sleepy"].replace("0.2", "0.05"))
    (tmp_path / "late.py.txt").write_text("")
    done = arena(tmp_path, "greedy", "--json", "--think", 0.1)
    assert (done.returncode, done.stderr) == (
        0,
        "Left out, as they are not .py files: late.py.txt\n",
    )
    figures = json.loads(done.stdout)

    ranked = [row["player"] for row in figures["ratings"]]
    assert set(ranked[:8]) == {*sound, "greedy.py"}
    assert set(ranked[8:]) == set(CAUSES)
    assert [row["forfeits"] > 0 for row in figures["ratings"]] == [False] * 8 + [True] * 12
    for name, (cause, text) in CAUSES.items():
        (fault,) = (f for f in figures["faults"] if (f["player"], f["cause"]) == (name, cause))
        assert re.search(text, fault["text"], re.DOTALL), fault
        assert str(ROOT / "nertz") not in fault["text"]
    stopped = {f["player"]: f["hands"] for f in figures["faults"] if f["cause"] in ("exit", "slow")}
    assert (stopped["loops"], stopped["vanishes"]) == (league.CHANCES, league.CHANCES)
    assert not list(tmp_path.glob("__pycache__"))


def test_the_figures_are_the_same_on_any_number_of_processes_however_they_start(tmp_path):
    folder_of(tmp_path, "moody", "random")
    write(tmp_path, {"flaky": bot(f"if random.random() < 0.004: os._exit(1)\n{OBVIOUS}")})
    runs = [
        arena(tmp_path, "--json", "--jobs", jobs, start=start).stdout
        for jobs, start in ((1, "fork"), (3, "fork"), (2, "spawn"))
    ]
    assert runs == [runs[0]] * 3
    (flaky,) = (row for row in json.loads(runs[0])["ratings"] if row["player"] == "flaky")
    assert 0 < flaky["forfeits"] < 8


def test_a_player_that_is_kept_from_the_processor_does_not_forfeit(tmp_path):
    pause = "if not WAITED: WAITED.append(__import__('threading').Event().wait(0.4))\n"
    write(tmp_path, {"held up": bot(pause + OBVIOUS, top="WAITED = []")})
    done = arena(tmp_path, "easy", "--json", "--think", 0.1)
    assert [row["forfeits"] for row in json.loads(done.stdout)["ratings"]] == [0, 0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FILES["loops"], "seed 0, .*thought for over 0.1 s\n  File"),
        (FILES["huge sum"], "seed 0, .*thought for over 0.1 s\nIt was waiting"),
        (bot("time.sleep(1000)"), r"thought for over 0.1 s\n.*\n +time.sleep\(1000\)"),
        (bot("raise KeyboardInterrupt"), "raised an exception"),
        (FILES["vanishes"], "seed 0, .*ended its process, with exit status 3"),
        (FILES["loops at import"], "took over 0.5 s to load"),
    ],
    ids=["loop", "huge sum", "sleep", "interrupt", "exit", "import"],
)
def test_a_contest_of_two_stops_at_a_fault_with_status_1(tmp_path, text, cause):
    write(tmp_path, {"mine": text})
    done = arena(tmp_path / "mine.py", "easy", "--think", 0.1, "--jobs", 1)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.search(cause, done.stderr), done.stderr


def test_the_text_has_the_faults_and_then_the_ratings_on_any_console(tmp_path):
    lines = arena(folder_of(tmp_path, "机器人", "empty"), PYTHONIOENCODING="cp1252").stdout.split(
        "\n"
    )
    assert lines[:2] == [
        "cannot load empty: the file has no class with a method choose(view)",
        "    It forfeited 4 hands.",
    ]
    assert lines[7].startswith(r"\u673a\u5668\u4eba")
    assert re.fullmatch(r"empty +-19.50 .* forfeited 4 of 4 hands", lines[8])


@pytest.mark.parametrize(
    ("encoding", "first_line"), [("utf-8-sig", ""), ("cp1252", "# coding: cp1252\n")]
)
def test_a_file_from_windows_loads(tmp_path, encoding, first_line):
    path = tmp_path / "MINE.PY"
    path.write_text(first_line + bot(top='NAME = "Zoë"'), encoding, newline="\r\n")
    assert Entrant.of_file(path).load().__name__ == "Bot"


def test_a_player_that_changes_the_current_folder_harms_no_rival(tmp_path, monkeypatch, capsys):
    write(tmp_path, {"a": bot(top="os.chdir(os.pardir)"), "b": bot()})
    monkeypatch.chdir(tmp_path)
    assert main(["arena", ".", "b.py", "--deals", "2", "--json"]) == 0
    assert [row["forfeits"] for row in json.loads(capsys.readouterr().out)["ratings"]] == [0, 0, 0]


def test_a_file_in_utf_16_is_refused_with_the_remedy(tmp_path):
    (tmp_path / "mine.py").write_text(bot(), "utf-16")
    with pytest.raises(ValueError, match="save it as UTF-8"):
        Entrant.of_file(tmp_path / "mine.py").load()


@pytest.mark.parametrize(
    ("files", "cause"), [(0, "has no .py file"), (1, "add a rival"), (41, "at most 40 players")]
)
def test_a_folder_of_the_wrong_size_is_refused(tmp_path, capsys, files, cause):
    write(tmp_path, {f"bot{number}": "" for number in range(files)})
    assert main(["arena", str(tmp_path)]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("players", "deals"), [(3, 200), (30, 22), (40, 12)])
def test_a_bigger_class_plays_fewer_deals(players, deals):
    entrants = [Entrant(f"bot{number}", source="bot.py") for number in range(players)]
    assert league.deals_for_a_folder(league.pairings(Contest("easy", "easy"), entrants)) == deals


def test_every_pair_plays_every_deal_once():
    entrants = [Entrant("greedy", pace) for pace in (1, 1.1, 1.2, 1.3)]
    contests = league.pairings(Contest("easy", "easy", deals=2, seed=9), entrants)
    played = [(contest, deal[0].seed) for contest, deal in league.play(contests, Limits(1))]
    assert len(played) == 12
    assert set(played) == {(contest, seed) for contest in contests for seed in (9, 10)}


def test_a_terminal_is_shown_a_progress_bar(monkeypatch, capsys):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert main(["arena", "easy", "medium", "greedy", "--deals", "2"]) == 0
    *bars, blank, _ = capsys.readouterr().err.split("\r")
    assert bars[3] == "[############------------] 3 of 6 deals"
    assert (len(bars), blank) == (7, " " * len(bars[-1]))
