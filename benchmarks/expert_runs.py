"""How soon "Expert on your cards" is ready in the page: `python -m benchmarks.expert_runs`."""

import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import Final

from playwright.sync_api import Browser

from nertz.app.device import Device
from nertz.app.playing import Playing
from nertz.app.storage.saves import SavedMatches
from nertz.arena.contest import play_hand
from nertz.referee.match import Match
from nertz.referee.seat import PERSON, seated
from nertz.referee.seating import seat_level
from nertz.referee.session import Session
from nertz.referee.setup import Setup
from tools.browser import chromium
from tools.server import served
from tools.site import build

HANDS: Final = 3
LIMIT_MS: Final = 3000
TABLES: Final = {
    "Easy": ("easy",),
    "Medium": ("medium",),
    "Expert": ("expert",),
    "Three Hard": ("hard",) * 3,
    "Seven Expert": ("expert",) * 7,
}
# The page asks for the work in slices, back to back. So a gap is the longest that a press waits.
WATCH = """
const asked = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message, ...rest) {
  if (message.text?.includes("review.compare")) asked.push(performance.now());
  return postMessage.call(this, message, ...rest);
};
window.ready = new Promise((resolve) => new MutationObserver(() => {
  if (!document.querySelector("#box-expert:not([hidden]) button:enabled")) return;
  const gaps = asked.slice(2).map((at, n) => at - asked[n + 1]);
  resolve([performance.now() - asked[0], gaps]);
}).observe(document, { subtree: true, attributeFilter: ["disabled"] }));
"""


def at_its_box(rivals: tuple[str, ...], seed: int) -> dict[str, str]:
    """Return the storage for a match whose first hand Medium has played in the person's seat."""
    race = play_hand(Match(Setup(seated("medium", *rivals), seed=seed)), seat_level)
    session, device = Session(Match(Setup(seated(PERSON, *rivals), seed=seed)), 0), Device()
    for entry in race.log:
        session.race.enter(entry)
    SavedMatches(device).keep(Playing(session, "saved"))
    return {f"nertz:{name}": text for name, text in device.stored.items()}


def measure(browser: Browser, address: str, stored: dict[str, str]) -> tuple[float, list[float]]:
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(f"{WATCH} Object.assign(localStorage, {stored});")
        page = context.new_page()
        page.goto(address)
        page.get_by_role("button", name="Resume").click()
        ms, gaps = page.evaluate("ready")
        return ms, gaps


def main() -> None:
    longest = 0.0
    with (
        tempfile.TemporaryDirectory() as scratch,
        chromium() as browser,
        served(build(Path(scratch, "dist"))) as address,
    ):
        print(f"Chromium {browser.version}, {HANDS} hands a table, in milliseconds")
        print("| Rivals | Ready, median | Longest | A slice, median | Longest |")
        for name, rivals in TABLES.items():
            hands = [measure(browser, address, at_its_box(rivals, seed)) for seed in range(HANDS)]
            times, gaps = [ms for ms, _ in hands], [gap for _, gaps in hands for gap in gaps]
            figures = median(times), max(times), median(gaps), max(gaps)
            print(f"| {name} |", *(f"{ms:.0f} |" for ms in figures), flush=True)
            longest = max(longest, *times)
    if longest > LIMIT_MS:
        sys.exit(f"A range took over {LIMIT_MS} ms.")


if __name__ == "__main__":
    main()
