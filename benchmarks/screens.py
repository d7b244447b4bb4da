"""How soon each screen answers a press, at a 4x throttle: `python -m benchmarks.screens`."""

import argparse
import json
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import BrowserContext, Page

from benchmarks.latency import PHONE, SEVEN
from benchmarks.learning import HANDS, fill, longest_hand, statistics_file
from benchmarks.rooms_live import START
from nertz import Hand, Rules
from tools.browser import chromium
from tools.room_servers import Relay
from tools.server import served
from tools.site import build

LIMIT_MS = 200
THROTTLE = 4
# A sign of life is a new dialog or phase, or a button that shows it is busy. Each time runs from
# the press to the end of the first frame that has it. A target is a selector, or a key's code.
TIME_PRESS = """async ([target, whole]) => {
  const look = () => [
    document.body.dataset.phase,
    ...[...document.querySelectorAll("dialog[open], button[data-busy]")].map(({ id }) => id),
  ].join();
  const frameEnd = () => scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
  const [before, start] = [look(), performance.now()];
  if (target.startsWith("Key")) dispatchEvent(new KeyboardEvent("keydown", { code: target }));
  else document.querySelector(target).click();
  let sign;
  while (performance.now() < start + 60_000) {
    await new Promise(requestAnimationFrame);
    const [isAlive, isWhole] = [look() !== before, document.querySelector(whole)];
    const ms = (await frameEnd()) - start;
    if (isAlive || isWhole) sign ??= ms;
    if (isWhole) return [sign, ms];
  }
  throw new Error(`${target} never led to ${whole}`);
}"""

Times = defaultdict[str, list[tuple[float, float]]]


class Visit:
    """A fresh page, so that each screen is timed at its first and slowest use."""

    def __init__(self, context: BrowserContext, address: str, times: Times) -> None:
        self.page: Page = context.new_page()
        self.page.set_default_timeout(120_000)
        self.page.goto(address)
        self.page.wait_for_selector("body:is([data-phase=menu], [data-phase=playing])")
        self._devtools = context.new_cdp_session(self.page)
        self._times = times

    def time(self, name: str, target: str, whole: str) -> None:
        self.page.wait_for_timeout(500)
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        self._times[name].append(tuple(self.page.evaluate(TIME_PRESS, [target, whole])))
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def glance(self, name: str, target: str, whole: str) -> None:
        self.time(name, target, whole)
        self.page.keyboard.press("Escape")


def start_screen(visit: Visit) -> None:
    for dialog in ("options", "players", "house-rules"):
        visit.glance(dialog, f"#menu [data-opens={dialog}]", f"#{dialog}[open]")
    visit.glance("help", "#menu [data-opens=help]", "#help[open] #topics > *")
    visit.glance(f"statistics, {HANDS:,} hands", "#open-statistics", "#overview table")
    visit.glance("daily deal", "#open-daily", "#daily[open] .figures")
    visit.time("a deal for eight", "#play-computer", "#table [data-card]")


def last_card(seats: int) -> str:
    """Return a position in which Orange's only nertz card is an ace."""
    position = Hand.deal(seed=1, seats=seats).to_dict()
    position["seats"][0] = {
        "nertz": "AS",
        "work": ["KS", "KH", "KC", "KD"],
        "stock": "",
        "waste": "",
    }
    return json.dumps(position)


def end_of_hand(visit: Visit) -> None:
    visit.time("pause", "#pause", "#paused[open]")
    visit.glance("quit's question", "#quit", "#confirm[open]")
    visit.time("resume", "#resume", "body:not([data-phase=paused])")
    visit.page.wait_for_selector("body[data-phase=playing]")
    visit.time("box, eight seats", "KeyQ", "#box[open]")
    visit.page.wait_for_selector("#next:enabled")
    visit.glance("share", "#box-share", "#share[open]")
    visit.glance("review, from the box", "#box-review", "#review[open]")
    visit.time("next hand", "#next", "body[data-phase=countdown]")


def study(visit: Visit) -> None:
    visit.page.click("#open-statistics")
    visit.page.wait_for_selector("#overview .rows button")
    visit.time("review, a long hand", "#overview .rows button", "#review[open]")
    visit.time("replay", "#watch", "#replay[open] [data-card]")


def room(host: Visit, guest: Visit) -> None:
    host.time("play with friends", "#play-friends", "#friends[open]")
    host.page.fill("#friends-name", "Host")
    host.time("open a room", "#friends-open", "[data-player]")
    invitation = host.page.get_attribute("[data-invite]", "data-invite") or ""
    guest.page.goto(invitation)
    guest.page.fill("#friends-name", "Guest")
    guest.time("join a room", "#friends-join", "[data-player=Host]")
    host.page.wait_for_selector("[data-player=Guest][data-state=ready]")
    host.time("start a room's hand", START, "#table [data-card]")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=3)
    visits, times = parser.parse_args().visits, Times(list)
    with tempfile.TemporaryDirectory() as scratch, Relay() as relay, chromium() as browser:
        file = Path(scratch, "statistics.json")
        file.write_text(statistics_file(longest_hand(("easy", "medium"), 1, Rules())))
        with served(build(Path(scratch, "dist")), rooms={"relays": [relay.url]}) as site:
            ours, theirs = (
                browser.new_context(viewport=PHONE, service_workers="block") for _ in range(2)
            )
            fill(ours, site, file)
            ending = urlencode({"mode": "computer", "pace": "step", "position": last_card(8)})
            tours = [(start_screen, f"rivals={SEVEN}"), (end_of_hand, ending), (study, "")]
            for _ in range(visits):
                for tour, query in tours:
                    visit = Visit(ours, f"{site}?{query}", times)
                    tour(visit)
                    visit.page.evaluate("localStorage.clear()")
                    visit.page.close()
                host, guest = Visit(ours, site, times), Visit(theirs, site, times)
                room(host, guest)
                host.page.close()
                guest.page.close()
    print(f"{'median of ' + str(visits):28} sign of life   whole screen")
    worst = 0.0
    for name, pairs in times.items():
        sign, whole = (statistics.median(column) for column in zip(*pairs, strict=True))
        print(f"{name:28} {sign:9.0f} ms {whole:11.0f} ms")
        worst = max(worst, sign)
    if worst > LIMIT_MS:
        sys.exit(f"A screen gave no sign of life within {LIMIT_MS} ms.")


if __name__ == "__main__":
    main()
