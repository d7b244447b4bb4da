"""Expert's time to choose in Pyodide: `python -m benchmarks.thinking`.

Pyodide imports this same file, so what only the host needs is imported where it is used.
"""

import hashlib
import json
import sys
import time
from pathlib import Path
from statistics import fmean, quantiles
from typing import Any

from nertz import Move, Rules, View
from nertz.players import LEVELS, Player, Speed
from nertz.referee.match import Match
from nertz.referee.seat import seated
from nertz.referee.seating import seat_level
from nertz.referee.session import Session
from nertz.referee.setup import Setup

TABLES = {
    "standard game": (("expert", "expert"), Rules()),
    "four seats, six work piles": (("expert",) * 4, Rules(work_piles=6, manual_call=True)),
    "eight seats": (("expert",) * 8, Rules()),
    "every level": (LEVELS, Rules()),
}
CHOICE_TARGET_MS = 30


def play(table: str, hands: int) -> dict[str, Any]:
    """Return the time of each choice, and a digest of all the moves."""
    players, rules = TABLES[table]
    times: list[float] = []

    class Timed:
        def __init__(self, player: Player) -> None:
            self.player = player

        def choose(self, view: View) -> Move | None:
            started = time.perf_counter()
            move = self.player.choose(view)
            times.append(1000 * (time.perf_counter() - started))
            return move

    def seating(level: str, seed: int) -> tuple[Player, Speed]:
        player, speed = seat_level(level, seed)
        return Timed(player), speed

    digest = hashlib.sha256()
    for seed in range(hands):
        session = Session(Match(Setup(seated(*players), rules=rules, seed=seed)), 0, seating)
        while not session.hand_is_scored:
            session.advance(session.wake_at() or 0)
        digest.update(" ".join(map(str, session.race.log)).encode())
    return {"times": times, "digest": digest.hexdigest()}


async def main() -> None:
    """Pyodide's side: play what the request lists."""
    request = json.loads(Path("/request.json").read_text(encoding="utf-8"))
    Path("/out/reply.json").write_text(json.dumps([play(*job) for job in request]), "utf-8")


def in_pyodide(*jobs: tuple[str, int]) -> list[dict[str, Any]]:
    import tempfile

    from tools.environment import ROOT, run
    from tools.runtime import BYTECODE

    with tempfile.TemporaryDirectory() as folder:
        request = Path(folder, "request.json")
        request.write_text(json.dumps(jobs), encoding="utf-8")
        home = "home/pyodide"
        mounts = (f"{home}/nertz={ROOT / 'nertz'}", f"{home}/thinking.py={__file__}")
        files = (f"request.json={request}", f"out={folder}")
        run("node", BYTECODE / "run.mjs", "thinking", *mounts, *files)
        return list(json.loads(Path(folder, "reply.json").read_text(encoding="utf-8")))


def report() -> bool:
    """Print the figures, and return whether every target is met."""
    met = True
    jobs = [("standard game", 40), ("four seats, six work piles", 10), ("eight seats", 5)]
    for job, result in zip(jobs, in_pyodide(*jobs), strict=True):
        times = result["times"]
        slow, same = quantiles(times, n=100)[98], result["digest"] == play(*job)["digest"]
        print(
            f"Expert in Pyodide, {job[0]}: {len(times)} choices, mean {fmean(times):.2f} ms,"
            f" 99% under {slow:.1f} ms (target {CHOICE_TARGET_MS}), longest {max(times):.0f} ms;"
            f" {'the same moves as' if same else 'OTHER MOVES THAN'} in CPython"
        )
        met &= same and slow < CHOICE_TARGET_MS
    return met


if __name__ == "__main__":
    sys.exit(not report())
