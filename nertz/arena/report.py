"""A contest's figures, as JSON values and as text."""

from collections.abc import Iterable, Sequence
from statistics import NormalDist, fmean, stdev
from textwrap import indent
from typing import Any

from nertz.arena.contest import Contest, DealOutcomes, Outcome
from nertz.arena.faults import Cause


def _t_975(degrees: int) -> float:
    """Return Student's 97.5% point. The series is within 1% from three degrees of freedom up."""
    z = NormalDist().inv_cdf(0.975)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    series = z + sum(term / degrees**power for power, term in enumerate(terms, 1))
    return {1: 12.706, 2: 4.303}.get(degrees, series)


def estimate(samples: Sequence[float]) -> tuple[float, list[float]]:
    """Return the mean, and its 95% interval."""
    mean = fmean(samples)
    reach = _t_975(len(samples) - 1) * stdev(samples) / len(samples) ** 0.5
    return round(mean, 3), [round(mean - reach, 3), round(mean + reach, 3)]


def margin_of(deal: DealOutcomes) -> float:
    """The hands of one deal share its luck, so they make one sample."""
    return fmean(hand.margin for hand in deal)


def _wins(leads: Sequence[int]) -> dict[str, int]:
    return {
        "a": sum(lead > 0 for lead in leads),
        "b": sum(lead < 0 for lead in leads),
        "drawn": leads.count(0),
    }


def list_faults(hands: Iterable[Outcome]) -> list[dict[str, Any]]:
    """List each kind of fault of each player once, with its count of hands and the first case."""
    found: dict[tuple[str, str], dict[str, Any]] = {}
    for player, cause, text, where in (fault for hand in hands for fault in hand.faults):
        first = {"player": player, "cause": cause.value, "hands": 0, "where": where, "text": text}
        found.setdefault((player, cause), first)["hands"] += 1
    return sorted(found.values(), key=lambda fault: fault["player"].casefold())


def faults_as_text(faults: Iterable[dict[str, Any]]) -> list[str]:
    lines = []
    for fault in faults:
        heading, _, details = fault["text"].partition("\n")
        count = f"{fault['hands']:,} hand{'s' * (fault['hands'] > 1)}"
        cost = (
            f"It happened in {count}"
            if fault["cause"] == Cause.OVERLOOKED
            else f"It forfeited {count}"
        )
        case = f"; this is {fault['where']}" if fault["where"] else ""
        lines += [heading, indent(f"{details}\n{cost}{case}.".lstrip("\n"), "    "), ""]
    return lines


def summary(contest: Contest, played: Iterable[DealOutcomes]) -> dict[str, Any]:
    deals = list(played)
    margin, interval = estimate(list(map(margin_of, deals)))
    hands = [hand for deal in deals for hand in deal]
    finished = [hand for hand in hands if not hand.forfeited_by] or hands
    ends = [hand for hand in hands if hand.match_hands]
    return {
        "a": contest.entrants[0].name,
        "b": contest.entrants[1].name,
        "players": [entrant.label for entrant in contest.entrants],
        "deals": len(deals),
        "hands": len(hands),
        "seed": contest.seed,
        "seats": contest.seats,
        "in_pairs": contest.pairs,
        "close": contest.close,
        "equal_speed": contest.equal_speed,
        "rules": contest.rules.to_dict(),
        "game": str(contest.game),
        "margin": margin,
        "interval": interval,
        "hands_won": _wins([hand.scores[0] - max(hand.scores[1:]) for hand in hands]),
        "matches_won": _wins([hand.match_result for hand in ends]),
        "seconds_a_hand": round(fmean(hand.ms for hand in finished) / 1000, 1),
        "hands_a_match": round(fmean(hand.match_hands for hand in ends), 2) if ends else None,
        "rotated": round(fmean(hand.rotated for hand in finished), 4),
        "blocked": round(fmean(hand.blocked for hand in finished), 4),
        "faults": list_faults(hands),
    }


def terms(contest: Contest) -> str:
    speed = "equal speed" if contest.equal_speed else "own speeds"
    kinds = ["in pairs"] * contest.pairs + ["kept close"] * contest.close
    return ", ".join([speed, *kinds, *contest.rules.describe()]).lower()


def as_text(contest: Contest, figures: dict[str, Any]) -> str:
    def won(tally: dict[str, int]) -> str:
        return f"{tally['a']} won, {tally['b']} lost, {tally['drawn']} drawn"

    a, b = figures["players"]
    rivals = b if contest.seats == 2 else f"{contest.seats - 1} x {b}"
    low, high = figures["interval"]
    length = f", {figures['hands_a_match']:.1f} hands a match" if figures["hands_a_match"] else ""
    faults = "".join(f"{line}\n" for line in faults_as_text(figures["faults"]))
    return f"""\
{faults}{a} against {rivals}: {terms(contest)}
Deals    {figures["deals"]} from seed {contest.seed}, each played {contest.seats} times
Margin   {figures["margin"]:+.2f} points a hand (95% interval {low:+.2f} to {high:+.2f})
Hands    {won(figures["hands_won"])}
Matches  {won(figures["matches_won"])} ({contest.game.describe().lower()})
Length   {figures["seconds_a_hand"]:.0f} s a hand{length}
Stuck    {figures["rotated"]:.1%} of hands rotate, {figures["blocked"]:.1%} end blocked"""
