"""From an input to the table updated, with Experts playing: `python -m benchmarks.latency`."""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, CDPSession, Page, ViewportSize

from benchmarks.frames import CATEGORIES, painting
from tools.browser import chromium
from tools.server import served
from tools.site import build

STOPWATCH = Path(__file__).with_name("stopwatch.js")
# Notes in the Worker when each reply leaves it.
NOTE_REPLIES = """() => {
  const { postMessage } = BroadcastChannel.prototype;
  self.replied = {};
  BroadcastChannel.prototype.postMessage = function (reply) {
    replied[/^\\{"id":(\\d+)/.exec(reply.text)?.[1]] = performance.timeOrigin + performance.now();
    postMessage.call(this, reply);
  };
}"""
NEXT_PLAY = """() => {
  const card = document.querySelector('[data-mark~="ready"]');
  return card?.dataset.in ?? null;
}"""
CENTRE_OF = """(pile) => {
  const box = document.querySelector(`[data-pile="${pile}"]`).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""
GO_ON = """() => {
  document.querySelector("#box[open] #next, #paused[open] #resume")?.click();
  return document.body.dataset.phase === "playing";
}"""
KEYS = {"01": "1", "02": "2", "03": "3", "04": "4", "0N": "q", "0W": "w", "0S": "e"}
PHONE = ViewportSize(width=390, height=844)
PRESS_MS = 70
INPUTS_A_TURN = 25


class Case(NamedTuple):
    name: str
    rivals: str
    throttle: int
    screen: ViewportSize = PHONE


SEVEN = ",".join(["expert"] * 7)
CASES = {
    "two": Case("Expert", "expert", 1),
    "two-4x": Case("Expert, 4x throttle", "expert", 4),
    "desktop": Case("Expert, desktop", "expert", 1, ViewportSize(width=1440, height=900)),
    "eight": Case("Seven Experts", SEVEN, 1),
    "eight-4x": Case("Seven Experts, 4x throttle", SEVEN, 4),
}


def press(page: Page, pile: str, *, by_key: bool) -> None:
    """Playwright's own locators would add to the work of the page's thread."""
    if by_key:
        page.keyboard.press(KEYS[pile])
    else:
        x, y = page.evaluate(CENTRE_OF, pile)
        page.mouse.click(x, y, delay=PRESS_MS)


def metrics(devtools: CDPSession) -> dict[str, float]:
    return {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}


def work_while_idle(page: Page) -> int:
    """Count the style, layout and DOM work of three seconds in which nothing should happen."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def work() -> int:
        counts = metrics(devtools)
        return int(counts["RecalcStyleCount"] + counts["LayoutCount"])

    page.wait_for_timeout(1500)
    before = work()
    page.wait_for_timeout(3000)
    return work() - before + int(page.evaluate("document.getAnimations().length"))


def open_game(browser: Browser, address: str, screen: ViewportSize = PHONE) -> Page:
    """The page is playing or, if its build refuses the address, at the start screen."""
    page = browser.new_page(viewport=screen, service_workers="block")
    page.add_init_script(path=STOPWATCH)
    page.goto(address)
    page.wait_for_selector("[data-phase=playing], [data-phase=menu] #message", timeout=120_000)
    return page


def phase_of(page: Page) -> str:
    return str(page.evaluate("document.body.dataset.phase"))


def play_on(page: Page) -> None:
    if phase_of(page) != "playing":
        page.wait_for_function(GO_ON, polling=200, timeout=120_000)


def hold(page: Page) -> None:
    page.evaluate("document.querySelector('#pause').click()")
    page.wait_for_selector("body:is([data-phase=paused], [data-phase=hand-over])")


def take_turn(page: Page, rng: random.Random, inputs: int) -> None:
    for _ in range(inputs):
        play_on(page)
        pile = page.evaluate(NEXT_PLAY) or rng.choice([*KEYS, "0S", "0S", "0W", "0N"])
        press(page, pile, by_key=rng.random() < 0.5)
        page.wait_for_timeout(rng.uniform(100, 300))


def spread(times: list[float]) -> str:
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    return f"median {cuts[49]:5.1f} ms, 95% {cuts[94]:5.1f}, 99% {cuts[98]:5.1f}"


def report(page: Page, trace: bytes | None) -> Iterator[str]:
    measured, replied = page.evaluate("measured"), page.workers[0].evaluate("replied")
    engine = [replied[number] - sent for number, sent in measured["sent"].items()]
    yield f"  in the Worker  {spread(engine)}, waiting included"
    yield f"  to the table   {spread(measured['inputs'])}"
    yield f"  to frame's end {spread(measured['frames'])}"
    if trace:
        painted = painting(trace, page.evaluate("location.origin"))
        yield f"  to the screen  {spread(painted.inputs_ms)}, of {len(painted.inputs_ms)} shown"
        yield f"  dropped frames {painted.dropped} of {painted.moving} while cards moved"
        yield f"  longest gap    {measured['gap']:.0f} ms in a fast timer"


def measure(
    browser: Browser, sites: dict[str, str], case: Case, inputs: int, *, traced: bool
) -> Iterator[str]:
    """The builds play by turns, so that a busy spell slows all alike. The others are paused."""
    players = {}
    for name, site in sites.items():
        address = f"{site}?mode=computer&rivals={case.rivals}&game=500&seed=1"
        page = open_game(browser, address, case.screen)
        if phase_of(page) == "menu":
            yield f"{case.name}, {name}: {page.inner_text('#message').strip()}"
            continue
        hold(page)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.workers[0].evaluate(NOTE_REPLIES)
        if traced:
            page.evaluate("watchGaps()")
        players[name] = page, devtools, random.Random(1)
    busy_s, played_s = dict.fromkeys(players, 0.0), dict.fromkeys(players, 0.0)
    if traced:
        browser.start_tracing(categories=CATEGORIES)
    for done in range(0, inputs, INPUTS_A_TURN):
        for name, (page, devtools, rng) in players.items():
            play_on(page)
            # The throttle keeps a core busy, even while its page is paused.
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": case.throttle})
            before, began = metrics(devtools)["TaskDuration"], time.monotonic()
            take_turn(page, rng, min(INPUTS_A_TURN, inputs - done))
            busy_s[name] += metrics(devtools)["TaskDuration"] - before
            played_s[name] += time.monotonic() - began
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            hold(page)
    trace = browser.stop_tracing() if traced else None
    for name, (page, _, _) in players.items():
        yield f"{case.name}, {name}: {inputs} inputs"
        yield from report(page, trace)
        yield f"  page's thread  {1000 * busy_s[name] / played_s[name]:.0f} ms of work a second"


def idle(browser: Browser, site: str) -> str:
    page = open_game(browser, f"{site}?mode=two&seed=1")
    page.wait_for_timeout(6000)  # the blue outlines are the last thing to happen
    playing = work_while_idle(page)
    page.keyboard.press("Escape")
    return f"Styles, layouts and animations in 3 s: idle {playing}, paused {work_while_idle(page)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=300, help="inputs for each case")
    parser.add_argument("--beside", type=Path, metavar="DIST", help="another build to measure")
    parser.add_argument(
        "--traced", action="store_true", help="watch the compositor and timer gaps, at some cost"
    )
    names = [*CASES, "idle"]
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="cases to run")
    options = parser.parse_args()
    if options.beside and not (options.beside / "index.html").is_file():
        parser.error(f"{options.beside} holds no build")
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        builds = {"this": build(Path(folder) / "dist"), "beside": options.beside}
        sites = {name: stack.enter_context(served(dist)) for name, dist in builds.items() if dist}
        for name in options.only:
            with chromium() as browser:
                if name in CASES:
                    lines = measure(
                        browser, sites, CASES[name], options.inputs, traced=options.traced
                    )
                    print(*lines, sep="\n", flush=True)
                else:
                    print(idle(browser, sites["this"]))


if __name__ == "__main__":
    main()
