"""A round robin: a contest for each pair of players, all on the same deals, and ratings."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, permutations
from statistics import fmean
from typing import Any, Final

from nertz.arena.contest import STOPS, Block, Contest, DealOutcomes, Loading
from nertz.arena.entrants import Entrant
from nertz.arena.processes import Limits, run
from nertz.arena.report import estimate, faults_as_text, list_faults, summary, terms

MOST_PLAYERS: Final = 40
MOST_PLAYERS_BY_PAIR: Final = 16
"""With more, the text leaves out the margin of each pair."""
THINK: Final = 1
CHANCES: Final = 10
HANDS_A_CHANCE: Final = 20
"""Beyond ``CHANCES``, a player may be stopped once more each time it finishes this many hands."""
HANDS_FOR_A_FOLDER: Final = 20_000


def pairings(like: Contest, players: Sequence[Entrant]) -> list[Contest]:
    """With more than two seats a player meets a table of the other, so each pair meets twice."""
    labels = [player.label for player in players]
    if len(players) > MOST_PLAYERS:
        raise ValueError(f"a round robin takes at most {MOST_PLAYERS} players, not {len(players)}")
    if twice := [label for label in labels if labels.count(label) > 1]:
        raise ValueError(f"{twice[0]} is listed twice")
    pairs = combinations(players, 2) if like.seats == 2 else permutations(players, 2)
    return [replace(like, a=a, b=b) for a, b in pairs]


def deals_for_a_folder(contests: Sequence[Contest]) -> int:
    """Return fewer deals for a bigger class, so that any class takes about as long."""
    hands_a_deal = sum(contest.seats for contest in contests)
    return max(2, min(Contest.deals, HANDS_FOR_A_FOLDER // hands_a_deal))


def play(
    contests: Sequence[Contest], limits: Limits, jobs: int | None = None
) -> Iterator[tuple[Contest, DealOutcomes]]:
    """Yield every deal's hands. A fault forfeits its hand, and the round robin goes on.

    It goes in rounds, in each of which a player meets one rival. A player's chances are counted
    between rounds, so they do not depend on which process finishes first.
    """
    players = list(dict.fromkeys(player for contest in contests for player in contest.entrants))
    rounds: list[list[Contest]] = [[] for _ in players]
    for contest in contests:
        rounds[sum(map(players.index, contest.entrants)) % len(players)].append(contest)
    fouls = [loading.foul for loading in run(map(Loading, players), limits, jobs)]
    withdrawn = {fault.player: fault for foul in fouls if foul for fault in foul.args}
    finished: Counter[str] = Counter()
    stops: Counter[str] = Counter()
    for round_ in rounds:
        labels = (player.label for player in players)
        chances = {
            name: CHANCES + finished[name] // HANDS_A_CHANCE - stops[name] for name in labels
        }
        blocks = (Block(c, seeds, chances, withdrawn) for c in round_ for seeds in c.blocks())
        for block in run(blocks, limits, jobs):
            for deal in block.deals():
                for hand in deal:
                    finished.update([] if hand.forfeited_by else block.players)
                    stops.update({f.player: STOPS.get(f.cause, 0) for f in hand.faults})
                yield block.contest, deal


def _leads(contest: Contest, deal: DealOutcomes, player: str) -> list[float]:
    """Return a player's lead in each hand. A rival's forfeit tells nothing, so it is left out."""
    rules, sign = contest.rules, 1 if player == contest.entrants[0].label else -1
    forfeit = -(1 + rules.penalty) * fmean(rules.nertz_sizes(contest.seats))
    return [
        forfeit if hand.forfeited_by else sign * hand.margin
        for hand in deal
        if player in hand.forfeited_by or not hand.forfeited_by
    ]


def standings(played: Mapping[Contest, Sequence[DealOutcomes]]) -> dict[str, Any]:
    """Rate each player by its mean lead over the field, itself included.

    Without forfeits, these ratings have the differences that best fit the margins, by least
    squares. A deal gives one sample of each, because all the pairs share its luck.
    """
    leads: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for contest, deals in played.items():
        for player in contest.entrants:
            for number, deal in enumerate(deals):
                leads[player.label][number] += _leads(contest, deal, player.label)
    share = 1 - 1 / len(leads)
    hands = [hand for deals in played.values() for deal in deals for hand in deal]
    forfeits = Counter(player for hand in hands for player in hand.forfeited_by)
    ratings = []
    for label, by_deal in leads.items():
        rating, interval = estimate([share * fmean(each or [0]) for each in by_deal.values()])
        row = {"player": label, "rating": rating, "interval": interval}
        ratings.append(row | {"forfeits": forfeits[label]})
    return {
        "ratings": sorted(ratings, key=lambda row: row["rating"], reverse=True),
        "pairs": [summary(contest, deals) for contest, deals in played.items()],
        "faults": list_faults(hands),
    }


def as_text(contest: Contest, figures: dict[str, Any]) -> str:
    """The faults come first, so that a terminal is left showing the ratings."""

    def line(title: str, points: float, interval: list[float], forfeits: int = 0) -> str:
        text = f"{points:+6.2f}  {interval[0]:+.2f} to {interval[1]:+.2f}"
        note = f"forfeited {forfeits:,} of {hands:,} hands" if forfeits else ""
        return f"{title:<{width}}  {text:<24}  {note}".rstrip()

    ratings, pairs = figures["ratings"], figures["pairs"]
    hands = 2 * sum(pair["hands"] for pair in pairs) // len(ratings)
    shown = pairs if len(ratings) <= MOST_PLAYERS_BY_PAIR else []
    titles = [" against ".join(pair["players"]) for pair in shown]
    width = max(map(len, ["Player", *titles, *(row["player"] for row in ratings)]))
    lines = [
        *faults_as_text(figures["faults"]),
        f"Round robin at {contest.seats} seats: {terms(contest)}",
        f"{contest.deals} deals from seed {contest.seed} for each pair, in points a hand",
        "",
        f"{'Player':<{width}}  Rating  95% interval",
        *(line(row["player"], row["rating"], row["interval"], row["forfeits"]) for row in ratings),
    ]
    if shown:
        lines += ["", f"{'Pair':<{width}}  Margin  95% interval"]
        for title, pair in zip(titles, shown, strict=True):
            lines.append(line(title, pair["margin"], pair["interval"]))
    return "\n".join(lines)
