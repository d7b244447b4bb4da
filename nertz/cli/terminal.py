"""What a long command shows while it works, and at its end."""

import math
import sys
import time
from collections.abc import Iterable, Iterator
from typing import Final, TypeVar

_Item = TypeVar("_Item")
_BAR: Final = 24


def _bar(done: int, total: int, what: str, seconds: float) -> str:
    line = f"[{'#' * (_BAR * done // total):-<{_BAR}}] {done:,} of {total:,} {what}"
    if seconds > 5 and 0.05 < done / total < 1:  # any sooner, it would be a wild guess
        line += f", about {math.ceil(seconds * (total - done) / done / 60)} min left"
    return line


def with_progress_bar(items: Iterable[_Item], total: int, what: str) -> Iterator[_Item]:
    """Pass the items on, with a progress bar on standard error if that is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    started, width = time.monotonic(), 0

    def show(line: str) -> None:
        nonlocal width
        width = max(width, len(line))
        print(line.ljust(width), end="\r", file=sys.stderr, flush=True)

    try:
        show(_bar(0, total, what, 0))
        for done, item in enumerate(items, 1):
            show(_bar(done, total, what, time.monotonic() - started))
            yield item
    finally:
        show("")


def print_safely(text: str) -> None:
    """Escape what the output cannot hold: on Windows, a file takes few of the world's letters."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
