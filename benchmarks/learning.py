"""How soon the review and the statistics open in the page: `python -m benchmarks.learning`."""

import datetime
import random
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import BrowserContext, Page

from nertz import Rules
from nertz.json_text import compact
from nertz.learn.played import Played
from nertz.learn.results import REPLAYS, Results
from nertz.players import LEVELS
from nertz.record import Record
from nertz.referee.match import Match
from nertz.referee.seat import PERSON, seated
from nertz.referee.session import Session
from nertz.referee.setup import Setup
from tools.browser import chromium
from tools.server import served
from tools.site import build

HANDS = 20_000
VISITS = 5
# From an action until the screen that it asks for is drawn. The first on a page loads the code.
TIME_SCREEN = """async ([action, shown]) => {
  const start = performance.now();
  if (action.startsWith("#replay=")) location.hash = action;
  else document.querySelector(action).click();
  while (!document.querySelector(shown)) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""
WATCH_START = """
window.ready = new Promise((resolve) => new MutationObserver(() => {
  if (document.body?.dataset.phase === "menu") resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] }));
"""


def longest_hand(players: tuple[str, ...], people: int, rules: Rules) -> Record:
    """The longest of ten hands between computers, with some of them recorded as people."""
    records = []
    for seed in range(10):
        session = Session(Match(Setup(seated(*players), rules=rules, seed=seed)), 0)
        while not session.hand_is_scored and (wake := session.wake_at()) is not None:
            session.advance(wake)
        names = (PERSON,) * people + players[people:]
        records.append(Record(names, session.race.start, tuple(session.race.log)))
    return max(records, key=lambda record: len(record.entries))


def statistics_file(record: Record) -> str:
    """Made-up results: ten hands a day, one of them the daily deal."""
    rng = random.Random(1)
    hands = []
    for number in range(HANDS):
        date = str(datetime.date(2024, 1, 1) + datetime.timedelta(number // 10))
        is_standard = rng.random() < 0.8
        hand = Played(
            id=f"{rng.getrandbits(64):016x}",
            at=1_704_067_200_000 + number * 8_640_000,
            date=date,
            level=rng.choice(LEVELS),
            standard=is_standard,
            score=rng.randint(-20, 35),
            rival_score=rng.randint(-20, 35),
            cards=rng.randint(3, 35),
            ms=rng.randint(50_000, 200_000),
            called=rng.random() < 0.5,
            match=rng.choice(["won", "lost", None, None]) if number % 10 else "won",
            daily=None if number % 10 else date,
            deal=f"{rng.getrandbits(64):016x}",
            unrated=None if is_standard else "custom",
            seat=0,
            seed=str(rng.getrandbits(64)),
            replay=record.to_link() if number >= HANDS - REPLAYS else None,
            setup=compact(Setup().to_json()),
        )
        hands.append(hand)
    return Results(hands).to_file()


def visit(context: BrowserContext, address: str) -> tuple[Page, float]:
    page = context.new_page()
    page.add_init_script(WATCH_START)
    page.goto(address)
    return page, page.evaluate("ready")


def fill(context: BrowserContext, address: str, file: Path) -> None:
    page, _ = visit(context, address)
    page.get_by_role("button", name="Statistics").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import").click()
    chooser.value.set_files(file)
    page.get_by_text(f"Imported {HANDS:,} new hands").wait_for()
    page.close()


def main() -> None:
    standard = longest_hand(("easy", "medium"), 1, Rules())
    large = longest_hand(("easy", "easy", "hard", "expert"), 2, Rules(nertz_cards=20, turn=1))
    reviews = {
        f"review, {len(record.players)} seats, {len(record.entries)} moves": record
        for record in (standard, large)
    }
    opening = f"statistics, {HANDS} hands"
    limits = dict.fromkeys(reviews, 1000) | {opening: 500}
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        file = Path(scratch, "statistics.json")
        file.write_text(statistics_file(standard))
        with served(build(Path(scratch, "dist"))) as address:
            empty, full = (browser.new_context(service_workers="block") for _ in range(2))
            visit(empty, address)[0].close()
            fill(full, address, file)
            for _ in range(VISITS):  # By turns, so that a busy spell slows all alike.
                page, ms = visit(full, address)
                times[f"start-up, {HANDS} hands"].append(ms)
                asked = ["#open-statistics", "#overview table"]
                times[opening].append(page.evaluate(TIME_SCREEN, asked))
                page.close()
                for name, record in reviews.items():
                    page, ms = visit(empty, address)
                    times["start-up, no hands"].append(ms)
                    link = f"#replay={record.to_link()}"
                    times[name].append(page.evaluate(TIME_SCREEN, [link, "#review[open]"]))
                    page.close()
        print(f"Chromium {browser.version}, the first use on each of {VISITS} visits")
    for name, values in sorted(times.items()):
        spread = f"({min(values):.0f} to {max(values):.0f})"
        print(f"{name:32}{statistics.median(values):6.0f} ms {spread:16} limit {limits.get(name)}")
    if any(statistics.median(times[name]) > limit for name, limit in limits.items()):
        sys.exit("A figure is over its limit.")


if __name__ == "__main__":
    main()
