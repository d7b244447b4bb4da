"""Times `nertz arena FOLDER` on two classes of thirty made-up files: one sound, one half faulty.

python -m benchmarks.classroom [OPTION...]

The options go to the arena.
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from textwrap import dedent, indent
from typing import Final

TARGET_SECONDS: Final = 300
PLAYS: Final = "plays = [move for move in view.legal_moves() if move.is_progress]\n"
OBVIOUS: Final = PLAYS + 'return plays[0] if plays else Move("S")'


def bot(choose: str = OBVIOUS, top: str = "", name: str = "Bot") -> str:
    """Return a file with ``top`` at its top level, and then a class whose method is ``choose``."""
    head = f"import os, random, sys, time\nfrom nertz import *\n{dedent(top)}\n\n"
    return f"{head}class {name}:\n    def choose(self, view):\n{indent(choose, ' ' * 8)}\n"


def best_by(key: str) -> str:
    return bot(PLAYS + f'return max(plays, key=lambda move: {key}, default=Move("S"))')


SOUND: Final = {
    "obvious": bot(),
    "last play": bot(PLAYS + 'return plays[-1] if plays else "S"'),
    "nertz_first": best_by('(move.source == "N", move.goes_up)'),
    "up-first": best_by("move.goes_up"),
    "down.first.v2": best_by("not move.goes_up"),
    "waste first (1)": best_by('move.source == "W"'),
    "Zoë's bot": best_by("random.random()"),
    "2cool": best_by('move.source != "W"'),
    "机器人": best_by("str(move)"),
    "random": bot("return random.choice(view.legal_moves() or [None])"),
    "greedy": bot('return computer("greedy").choose(view)'),
    "borrower": bot(top='RIVAL = computer("hard")', choose="return RIVAL.choose(view)"),
    "chatty": bot("print(view)\n" + OBVIOUS, top='print("hello")'),
    "sleepy": bot("time.sleep(0.2)\n" + OBVIOUS),
    "moody": bot("SEEN.append(1)\nif len(SEEN) % 7 == 0: return None\n" + OBVIOUS, "SEEN = []"),
    "heir": bot() + "\nclass Better(Bot):\n    pass\n",
}
FAULTY: Final = {
    "syntax": "class Bot\n    def choose(self, view): ...\n",
    "empty": "",
    "two classes": bot(name="Old") + bot(name="New"),
    "asks": bot('return input("Your move? ")'),
    "quits": bot(top="sys.exit()"),
    "vanishes": bot("os._exit(3)"),
    "loops at import": bot(top="while True: pass"),
    "loops": bot("while True:\n    try: view.legal_moves()\n    except BaseException: pass"),
    "rarely loops": bot("if random.random() < 0.0001:\n    while True: pass\n" + OBVIOUS),
    "huge sum": bot("return 9 ** 9 ** 9 ** 9"),
    "no plays left": bot(PLAYS + "return plays[0]"),
    "cheat": bot('return "N>F"'),
    "no return": bot("view.legal_moves()"),
    "only up": bot('return next((m for m in view.legal_moves() if m.goes_up), Move("S"))'),
}


def write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / f"{name}.py").write_text(text, encoding="utf-8")


def timed(files: dict[str, str]) -> bool:
    """Print the arena's report and its time, and return whether that meets the target."""
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder), files)
        started, before = time.monotonic(), os.times()
        subprocess.run([sys.executable, "-m", "nertz", "arena", folder, *sys.argv[1:]], check=True)
    seconds, after = time.monotonic() - started, os.times()
    used = after.children_user + after.children_system
    used -= before.children_user + before.children_system
    print(f"\n{seconds:.0f} s (target {TARGET_SECONDS}), and {used:.0f} s of processor time\n")
    return seconds <= TARGET_SECONDS


def main() -> int:
    sound = {f"{name} {n}": SOUND[name] for n, name in zip(range(30), cycle(SOUND), strict=False)}
    return not all([timed(sound), timed(SOUND | FAULTY)])


if __name__ == "__main__":
    sys.exit(main())
