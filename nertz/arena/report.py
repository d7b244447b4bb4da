"""A contest's figures, as JSON values and as text."""

from collections.abc import Iterable, Sequence
from statistics import NormalDist, fmean, stdev
from typing import Any

from nertz.arena.contest import Contest, Outcome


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


def _margin(hand: Outcome) -> float:
    return hand.scores[0] - fmean(hand.scores[1:])


def _tally(leads: Sequence[int]) -> dict[str, int]:
    return {
        "a": sum(lead > 0 for lead in leads),
        "b": sum(lead < 0 for lead in leads),
        "drawn": leads.count(0),
    }


def summary(contest: Contest, played: Iterable[tuple[Outcome, ...]]) -> dict[str, Any]:
    """Work out the figures. The hands of one deal share its luck, so they make one sample."""
    deals = list(played)
    margins = [fmean(map(_margin, deal)) for deal in deals]
    margin = fmean(margins)
    reach = _t_975(len(deals) - 1) * stdev(margins) / len(deals) ** 0.5
    hands = [hand for deal in deals for hand in deal]
    ends = [hand for hand in hands if hand.match_hands]
    return {
        "a": contest.a,
        "b": contest.b,
        "deals": len(deals),
        "hands": len(hands),
        "seed": contest.seed,
        "seats": contest.seats,
        "equal_speed": contest.equal_speed,
        "rules": contest.rules.to_dict(),
        "game": str(contest.game),
        "margin": round(margin, 3),
        "interval": [round(margin - reach, 3), round(margin + reach, 3)],
        "hands_won": _tally([hand.scores[0] - max(hand.scores[1:]) for hand in hands]),
        "matches_won": _tally([hand.match_result for hand in ends]),
        "seconds_a_hand": round(fmean(hand.ms for hand in hands) / 1000, 1),
        "hands_a_match": round(fmean(hand.match_hands for hand in ends), 2) if ends else None,
        "rotated": round(fmean(hand.rotated for hand in hands), 4),
        "blocked": round(fmean(hand.blocked for hand in hands), 4),
    }


def as_text(contest: Contest, figures: dict[str, Any]) -> str:
    def won(tally: dict[str, int]) -> str:
        return f"{tally['a']} won, {tally['b']} lost, {tally['drawn']} drawn"

    rivals = contest.b if contest.seats == 2 else f"{contest.seats - 1} x {contest.b}"
    terms = ["equal speed" if contest.equal_speed else "own speeds", *contest.rules.describe()]
    low, high = figures["interval"]
    length = f", {figures['hands_a_match']:.1f} hands a match" if figures["hands_a_match"] else ""
    return f"""\
{contest.a} against {rivals}: {", ".join(terms).lower()}
Deals    {figures["deals"]} from seed {contest.seed}, each played {contest.seats} times
Margin   {figures["margin"]:+.2f} points a hand (95% interval {low:+.2f} to {high:+.2f})
Hands    {won(figures["hands_won"])}
Matches  {won(figures["matches_won"])} ({contest.game.describe().lower()})
Length   {figures["seconds_a_hand"]:.0f} s a hand{length}
Stuck    {figures["rotated"]:.1%} of hands rotate, {figures["blocked"]:.1%} end blocked"""
