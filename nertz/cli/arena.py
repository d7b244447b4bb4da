"""``nertz arena``."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path

from nertz.arena import league, report
from nertz.arena.contest import KEPT, Contest, Outcome, play
from nertz.arena.entrants import Entrant, tidy_name
from nertz.cli.terminal import counted, stdout_kept_clear
from nertz.game.rules import RULE_NAMES, SEAT_RANGE, STANDARD, Rules, check_number
from nertz.players import SPEEDS
from nertz.referee.setup import Length


def _sizes(text: str) -> int | tuple[int, ...]:
    try:
        sizes = tuple(map(int, text.split(",")))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"write 11, or 9,13 for a handicap, not {text!r}"
        ) from None
    return sizes if len(sizes) > 1 else sizes[0]


def _paces(text: str) -> list[float | None]:
    try:
        parts = [part.strip().lower().removesuffix("s") for part in text.split(",")]
        return [float(part) if part else None for part in parts]
    except ValueError:
        raise argparse.ArgumentTypeError(f"write 0.9, or 0.9,1.6, not {text!r}") from None


def add_options(arena: argparse.ArgumentParser) -> None:
    add = arena.add_argument
    add("a", metavar="A", help=f"{', '.join(SPEEDS)}, module:Class or path/file.py:Class")
    add("others", metavar="B", nargs="+", help="the same; three or more play a round robin")
    add("--deals", type=int, default=Contest.deals, metavar="N", help="default %(default)s")
    add("--seed", type=int, default=0, metavar="N", help="the first deal's seed (default 0)")
    add("--equal-speed", action="store_true", help="everyone takes 1.6 s a card")
    add("--pace", type=_paces, default=[], metavar="S[,S...]", help="seconds a card for A, B...")
    add("--save", type=Path, metavar="DIR", help="keep A's worst and best hands as records")
    add("--jobs", type=int, metavar="N", help="processes to use (default: one for each core)")
    add("--json", action="store_true", help="print the figures as JSON")

    add = arena.add_argument_group("house rules").add_argument
    add("--seats", type=int, default=2, metavar="N", help=SEAT_RANGE)
    add("--pairs", action="store_true", help="each seat is a pair of its player")
    add("--game", default="50", help="points (25 to 500, default 50), hand, or such as 5hands")
    add("--nertz-cards", type=_sizes, metavar="N[,N...]", help="5 to 20, or a size for each seat")
    add("--work-piles", type=int, metavar="N", help="4, 5 or 6")
    add("--penalty", type=int, metavar="N", help="for each nertz card left: 2, 1 or 0")
    add("--turn", type=int, metavar="N", help="cards in a turn: 3 or 1")
    add("--bonus", type=int, metavar="N", help="for the caller: 0, 10 or 25")
    add("--manual-call", action="store_true", help="players call Nertz themselves")
    add("--rotate", metavar="HOW", help="a stuck seat's stock: together (default) or alone")
    arena.set_defaults(**{name: getattr(STANDARD, name) for name in RULE_NAMES})


def _contests(options: argparse.Namespace) -> list[Contest]:
    names = [options.a, *options.others]
    if len(options.pace) > len(names):
        raise ValueError(f"pace lists {len(options.pace)} times for {len(names)} players")
    players = [Entrant(tidy_name(name), pace) for name, pace in zip_longest(names, options.pace)]
    first = Contest(
        players[0].name,
        players[1].name,
        deals=options.deals,
        seed=options.seed,
        equal_speed=options.equal_speed,
        seats=options.seats,
        rules=Rules(**{name: getattr(options, name) for name in RULE_NAMES}),
        game=Length.parse(options.game.strip().lower()),
        paces=(players[0].pace, players[1].pace),
        pairs=options.pairs,
        keeps_records=options.save is not None,
    )
    return [first] if len(players) == 2 else league.pairings(first, players)


@contextmanager
def _writing_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ValueError(f"cannot save in {folder}: {error.strerror}") from None


def _save(folder: Path, hands: Iterable[Outcome]) -> None:
    kept = sorted(
        ((hand.margin, hand.seed, hand.record) for hand in hands if hand.record),
        key=lambda hand: hand[0],
    )
    for kind, ranked in (("worst", kept), ("best", kept[::-1])):
        for place, (margin, seed, record) in enumerate(ranked[:KEPT], 1):
            path = folder / f"{kind}-{place}.json"
            with _writing_in(folder):
                path.write_text(record.to_text(), encoding="utf-8")
            print(f"Saved {path}: {margin:+.1f} points, seed {seed}", file=sys.stderr)


def run(options: argparse.Namespace) -> None:
    if options.jobs is not None:
        check_number("jobs", options.jobs, range(1, 257))
    played = {}
    with stdout_kept_clear():
        contests = _contests(options)
        if options.save:
            with _writing_in(options.save):
                options.save.mkdir(parents=True, exist_ok=True)
        for number, contest in enumerate(contests, 1):
            what = f"deals, pair {number} of {len(contests)}" if contests[1:] else "deals"
            played[contest] = list(counted(play(contest, options.jobs), contest.deals, what))
    first = contests[0]
    if len(contests) == 1:
        figures, as_text = report.summary(first, played[first]), report.as_text
    else:
        figures, as_text = league.standings(played), league.as_text
    print(json.dumps(figures, indent=2) if options.json else as_text(first, figures), flush=True)
    if options.save:
        own = [played[each] for each in contests if each.entrants[0] == first.entrants[0]]
        _save(options.save, (hand for deals in own for deal in deals for hand in deal))
