"""``nertz arena``."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from itertools import zip_longest
from pathlib import Path

from nertz.arena import league, report
from nertz.arena.contest import KEPT, LIMITS, Contest, DealOutcomes, Outcome, play
from nertz.arena.entrants import Entrant
from nertz.arena.loading import is_file, player_files
from nertz.arena.processes import Limits
from nertz.cli.terminal import print_safely, with_progress_bar
from nertz.game.rules import RULE_NAMES, RULE_VALUES, SEAT_RANGE, Rules, check_number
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
    kinds = f"{', '.join(SPEEDS)}, module:Class, file.py, file.py:Class, or a folder of files"
    add("players", metavar="PLAYER", nargs="+", help=f"{kinds}; more than two play a round robin")
    add("--deals", type=int, metavar="N", help=f"default {Contest.deals}, or fewer for a folder")
    add("--seed", type=int, default=0, metavar="N", help="the first deal's seed (default 0)")
    add("--equal-speed", action="store_true", help="everyone takes 1.6 s a card")
    add("--pace", type=_paces, default=[], metavar="S[,S...]", help="seconds a card for A, B...")
    add("--save", type=Path, metavar="DIR", help="keep A's worst and best hands as records")
    think = f"seconds for a choice (default {LIMITS.think}; in a round robin {league.THINK})"
    add("--think", type=float, metavar="S", help=think)
    add("--jobs", type=int, metavar="N", help="processes to use (default: one for each core)")
    add("--json", action="store_true", help="print the figures as JSON")

    add = arena.add_argument_group("house rules").add_argument
    add("--seats", type=int, default=2, metavar="N", help=SEAT_RANGE)
    add("--pairs", action="store_true", help="each seat is a pair of its player")
    add("--game", default="50", help="points (25 to 500, default 50), hand, or such as 5hands")
    add("--close", action="store_true", help="keep it close: resize the piles after each hand")
    for rule in fields(Rules):
        flag, about = f"--{rule.name.replace('_', '-')}", rule.metadata["about"]
        if rule.default is False:
            add(flag, action="store_true", help=about)
            continue
        values = RULE_VALUES[rule.name]
        is_range = isinstance(values, range)
        choices = f"{values[0]} to {values[-1]}" if is_range else ", ".join(map(str, values))
        add(
            flag,
            type=_sizes if rule.name == "nertz_cards" else type(rule.default),
            default=rule.default,
            metavar="N" if isinstance(rule.default, int) else "HOW",
            help=f"{about}: {choices} (default {rule.default})",
        )
    arena.set_defaults(refuse=arena.error)


def _is_folder(name: str) -> bool:
    return name.strip().lower() not in ("", *SPEEDS) and Path(name).is_dir()


def _entrants(name: str) -> list[Entrant]:
    if not _is_folder(name):
        return [Entrant.of(name)]
    files = player_files(Path(name))
    if others := [path.name for path in files if not is_file(path.name)]:
        print(f"Left out, as they are not .py files: {', '.join(others)}", file=sys.stderr)
    if len(others) == len(files):
        raise ValueError(f"the folder {name} has no .py file")
    return [Entrant.of_file(path) for path in files if is_file(path.name)]


def _contests(options: argparse.Namespace, has_folder: bool) -> list[Contest]:
    players = [entrant for name in options.players for entrant in _entrants(name)]
    if len(players) < 2:
        raise ValueError(f"{players[0].name} is the only player: add a rival, such as greedy")
    if len(options.pace) > len(players):
        raise ValueError(f"pace lists {len(options.pace)} times for {len(players)} players")
    players = [replace(player, pace=pace) for player, pace in zip_longest(players, options.pace)]
    first = Contest(
        players[0],
        players[1],
        deals=Contest.deals if options.deals is None else options.deals,
        seed=options.seed,
        equal_speed=options.equal_speed,
        seats=options.seats,
        rules=Rules(**{name: getattr(options, name) for name in RULE_NAMES}),
        game=Length.parse(options.game.strip().lower()),
        pairs=options.pairs,
        close=options.close,
        keeps_records=options.save is not None,
    )
    if has_folder and options.deals is None:
        first = replace(first, deals=league.deals_for_a_folder(league.pairings(first, players)))
    return league.pairings(first, players) if has_folder or players[2:] else [first]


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
    has_folder = any(map(_is_folder, options.players))
    is_league = has_folder or len(options.players) > 2
    if not is_league and len(options.players) < 2:
        options.refuse(f"name two players or a folder, and {options.players[0]!r} is not a folder")
    if options.jobs is not None:
        check_number("jobs", options.jobs, range(1, 257))
    if options.think is not None and not options.think >= 0.01:
        raise ValueError(f"think must be at least 0.01 seconds, not {options.think:g}")
    limits = Limits(options.think or (league.THINK if is_league else LIMITS.think), has_folder)
    contests = _contests(options, has_folder)
    if options.save:
        with _writing_in(options.save):
            options.save.mkdir(parents=True, exist_ok=True)

    first = contests[0]
    played: dict[Contest, list[DealOutcomes]] = {contest: [] for contest in contests}
    if is_league:
        deals = league.play(contests, limits, options.jobs)
        for contest, deal in with_progress_bar(deals, first.deals * len(contests), "deals"):
            played[contest].append(deal)
        figures, as_text = league.standings(played), league.as_text
    else:
        played[first] += with_progress_bar(play(first, options.jobs, limits), first.deals, "deals")
        figures, as_text = report.summary(first, played[first]), report.as_text
    print_safely(json.dumps(figures, indent=2) if options.json else as_text(first, figures))
    if options.save:
        own = [played[each] for each in contests if each.entrants[0] == first.entrants[0]]
        _save(options.save, (hand for deals in own for deal in deals for hand in deal))
