"""The ladder as a Markdown table and as an SVG chart."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

FIRST_SEED: Final = 1_000_000
"""The first deal that is measured. No player was trained on a seed near it."""
LEFT: Final = 250
WIDTH: Final = 720
COLOURS: Final = {"own": "#c2570c", "equal": "#6d3fb8"}


class Result(NamedTuple):
    title: str
    figures: dict[str, Any]

    @property
    def speed(self) -> str:
        return "equal" if self.figures["equal_speed"] else "own"


def with_interval(margin: float, interval: Sequence[float]) -> str:
    return f"{margin:+.1f} ± {(interval[1] - interval[0]) / 2:.1f}"


def _share(tally: dict[str, int]) -> str:
    return f"{tally['a'] / max(1, sum(tally.values())):.0%}"


def table(results: Sequence[Result]) -> str:
    rows = [
        "| Pair | Speed | Points a hand | 95% interval | Hands won | Matches won | Hand length |",
        "|---|---|--:|--:|--:|--:|--:|",
    ]
    for result in results:
        figures = result.figures
        low, high = figures["interval"]
        cells = (
            result.title,
            result.speed,
            f"{figures['margin']:+.1f}",
            f"{low:.1f} to {high:.1f}",
            _share(figures["hands_won"]),
            _share(figures["matches_won"]),
            f"{figures['seconds_a_hand']:.0f} s",
        )
        rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(rows)


def chart(results: Sequence[Result]) -> str:
    """Draw a bar for each margin, with its interval as a whisker."""
    scale = (WIDTH - LEFT - 60) / max(1, *(result.figures["interval"][1] for result in results))
    parts = ['<text x="16" y="28" font-weight="bold">Lead in points a hand</text>']
    for index, (speed, label) in enumerate((("own", "own speeds"), ("equal", "equal speed"))):
        x = LEFT + 130 * index
        parts.append(f'<rect x="{x}" y="17" width="12" height="12" fill="{COLOURS[speed]}"/>')
        parts.append(f'<text x="{x + 18}" y="28">{label}</text>')
    y, title = 22, ""
    for result in results:
        y += 22 if result.title == title else 36
        if result.title != title:
            title = result.title
            parts.append(f'<text x="{LEFT - 10}" y="{y + 5}" text-anchor="end">{title}</text>')
        margin = result.figures["margin"]
        low, end, high = (LEFT + scale * x for x in sorted((margin, *result.figures["interval"])))
        colour = COLOURS[result.speed]
        parts += [
            f'<path d="M{LEFT} {y}H{end:.1f}" stroke="{colour}" stroke-width="18"/>',
            f'<path d="M{low:.1f} {y - 4}v8m0-4H{high:.1f}m0-4v8" stroke="#000" fill="none"/>',
            f'<text x="{high + 8:.1f}" y="{y + 5}">{margin:+.1f}</text>',
        ]
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {y + 26}"',
        '  font-family="sans-serif" font-size="13" role="img">',
        "<title>Each level's lead in points a hand, with its 95% interval</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
    )
    return "\n".join((*head, *parts, "</svg>\n"))
