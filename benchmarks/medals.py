"""Which medals the levels' own play earns: `python -m benchmarks.medals [--days 365]`.

Easy, Medium and Expert each sit in the person's seat on every date, against every level.
"""

import argparse
import sys
from typing import Final

from nertz.learn.daily import dates_from
from nertz.learn.medals import MEDALS, RUNS, Medal, computers_lead, targets
from nertz.learn.scale import RUNG_TODAY
from nertz.players import LEVELS

FIRST_DATE: Final = "2027-01-01"
WANTED: Final[dict[str, Medal]] = {"easy": "bronze", "expert": "gold"}
TRIES: Final = 30


def reached(date: str, player: str, level: str, attempt: int = 0) -> set[Medal]:
    """Return the medal that an attempt earns, and those below it.

    Attempts are numbered after the runs that set the par, so none repeats one of those.
    """
    lead = computers_lead(date, player, level, RUNS + attempt)
    return {medal for medal in MEDALS if lead >= targets(date, RUNG_TODAY[level])[medal]}


def is_hopeless(date: str, player: str) -> bool:
    """Whether a player never earns its medal, though it tries the levels in turn."""
    tries = (reached(date, player, LEVELS[n % len(LEVELS)], n) for n in range(1, TRIES + 1))
    return not any(WANTED[player] in medals for medals in tries)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--days", type=int, default=365)
    dates, misses = dates_from(FIRST_DATE, parser.parse_args().days), []
    print("| Play of | Against | Bronze or better | Silver or better | Gold |")
    for player in ("easy", "medium", "expert"):
        wanted, doubtful = WANTED.get(player), set(dates)
        for level in LEVELS:
            days = {date: reached(date, player, level) for date in dates}
            shares = {m: sum(m in each for each in days.values()) / len(dates) for m in MEDALS}
            cells = (f"{share:.0%} |" for share in shares.values())
            print(f"| {player.title()} | {level.title()} |", *cells, flush=True)
            doubtful -= {date for date, medals in days.items() if wanted in medals}
            if wanted and shares[wanted] <= 0.5:
                misses.append(f"{player} mostly misses {wanted} against {level}")
        if wanted:
            hopeless = [date for date in sorted(doubtful) if is_hopeless(date, player)]
            misses += [f"{date} is hopeless for {player}" for date in hopeless]
            print(f"No first try earned {wanted} on {len(doubtful)} days; none on {len(hopeless)}")
    if misses:
        sys.exit("\n".join(misses))


if __name__ == "__main__":
    main()
