"""Endurance: many hands in one page, then a storm of random input. `python -m benchmarks.soak`."""

import argparse
import json
import statistics
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Route

from benchmarks.storm import WIRETAP, DisagreementError, Storm
from tools.browser import chromium
from tools.server import served
from tools.site import build

SPEED = 30
SAMPLES = 20
GROWTH_LIMIT = 0.1
REPORT_EVERY = 500
TABLES = [
    "mode=computer&level=expert&game=25",
    "mode=two&game=hand&nertz_cards=5",
    "mode=computer&rivals=easy,hard,expert&work_piles=6&turn=1&manual_call=yes&nertz_cards=7",
    "mode=two&rivals=medium&pace=step&work_piles=5&nertz_cards=6,9,13",
]
# Each sample is taken on a fresh deal, where the table always holds as many cards.
PLAY_HANDS = """async (hands) => {
  const deals = new Set([wiretap.frame.deal]);
  await wiretap.play(({ deal }) => deals.add(deal).size > hands);
  document.querySelector("#pause").click();
}"""
ENGINE_FIGURES = """() => ({
  "Python objects": pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())"),
  "wasm memory, kB": pyodide._module.HEAPU8.length / 1000,
})"""


def expose_pyodide(route: Route) -> None:
    """Let the engine's worker be asked about its memory."""
    response = route.fetch()
    exposed = "gc.enable(); import js, pyodide_js; js.pyodide = pyodide_js"
    route.fulfill(response=response, body=response.text().replace("gc.enable()", exposed))


def sample(page: Page) -> dict[str, float]:
    page.wait_for_selector("[data-phase=paused]", state="attached")
    page.wait_for_timeout(1500)  # for the deal's animations
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    figures = {
        "JS heap, kB": devtools.send("Runtime.getHeapUsage")["usedSize"] / 1000,
        "elements": page.evaluate("document.querySelectorAll('*').length"),
        "nodes, detached too": counters["nodes"],
        "listeners": counters["jsEventListeners"],
    }
    devtools.detach()
    return {**figures, **page.workers[0].evaluate(ENGINE_FIGURES)}


def footprint_mb(browser: Browser) -> float:
    """The page's whole process, Worker included, as the browser's task manager counts it."""
    browser.start_tracing(categories=["disabled-by-default-memory-infra"])
    browser.new_browser_cdp_session().send("Tracing.requestMemoryDump", {"levelOfDetail": "light"})
    events = json.loads(browser.stop_tracing())["traceEvents"]
    named = [event for event in events if event["name"] == "process_name"]
    renderers = {event["pid"] for event in named if event["args"]["name"] == "Renderer"}
    dumps = [event["args"].get("dumps", {}) for event in events if event["pid"] in renderers]
    totals = [dump["process_totals"] for dump in dumps if "process_totals" in dump]
    return max(int(total["private_footprint_bytes"], 16) for total in totals) / 1e6


def play_hands(browser: Browser, site: str, hands: int, errors: list[str]) -> bool:
    """Print how memory changed, and say whether it stayed flat."""
    with browser.new_context(
        service_workers="block", viewport={"width": 320, "height": 568}
    ) as context:
        context.on("weberror", lambda event: errors.append(str(event.error)))
        context.add_init_script(path=WIRETAP)
        context.route("**/assets/worker-*.js", expose_pyodide)
        page = context.new_page()
        page.goto(f"{site}?mode=computer&level=expert&nertz_cards=7&seed=1")
        page.wait_for_selector("[data-phase=playing]", state="attached", timeout=120_000)
        page.evaluate("(speed) => wiretap.setSpeed(speed)", SPEED)
        samples = []
        for number in range(1, SAMPLES + 1):
            page.evaluate(PLAY_HANDS, hands // SAMPLES)
            samples.append(sample(page))
            print(f"hand {number * hands // SAMPLES}:", *map(round, samples[-1].values()))
            if number in (1, SAMPLES):
                print(f"the page's whole memory: {footprint_mb(browser):.0f} MB")
    # The first quarter is left out: caches fill, and the browser compiles what runs often.
    quarter = SAMPLES // 4
    print(f"{'medians':22}{'2nd quarter':>12}{'4th quarter':>12}")
    flat = True
    for name in samples[0]:
        values = [figures[name] for figures in samples]
        early, late = map(statistics.median, (values[quarter : 2 * quarter], values[-quarter:]))
        print(f"{name:22}{early:12.0f}{late:12.0f}{late / early - 1:+8.1%}")
        flat &= late <= early * (1 + GROWTH_LIMIT)
    return flat


class Outcome(NamedTuple):
    events: Counter[str]
    happenings: Counter[str]
    replies: int
    errors: list[str]


def run_storm(address: str, count: int, seed: int) -> Outcome:
    errors: list[str] = []
    with chromium() as browser:
        context = browser.new_context(service_workers="block", has_touch=True)
        context.on("weberror", lambda event: errors.append(str(event.error)))
        storm = Storm(context.new_page(), f"{address}&seed={seed}", seed)
        try:
            for done in range(0, count, REPORT_EVERY):
                storm.send(min(REPORT_EVERY, count - done))
                print(f"seed {seed}: {storm.events.total()} events", flush=True)
        except DisagreementError as error:
            errors.append(f"seed {seed}: {error}")
            print(errors[-1], flush=True)
    return Outcome(storm.events, storm.happenings, storm.replies, errors)


def run_storms(site: str, count: int, seed: int) -> list[str]:
    """Print what was sent and what came of it, and return what went wrong."""
    # Side by side, because each event waits for the browser's next frame.
    with ProcessPoolExecutor(len(TABLES)) as pool:
        jobs = [
            pool.submit(run_storm, f"{site}?{table}", count // len(TABLES), number)
            for number, table in enumerate(TABLES, seed)
        ]
    outcomes = [job.result() for job in jobs]
    events = sum((outcome.events for outcome in outcomes), Counter[str]())
    happenings = sum((outcome.happenings for outcome in outcomes), Counter[str]())
    print(f"{events.total()} events: {dict(events)}")
    print(f"{sum(outcome.replies for outcome in outcomes)} replies compared with CPython's")
    print(f"they reported: {dict(happenings)}")
    return [error for outcome in outcomes for error in outcome.errors]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200, help="a multiple of 20 (default: 200)")
    parser.add_argument("--events", type=int, default=20_000, help="(default: 20000)")
    parser.add_argument("--seed", type=int, default=1, help="of the events (default: 1)")
    options = parser.parse_args()
    if options.hands % SAMPLES:
        parser.error(f"--hands must be a multiple of {SAMPLES}")
    errors: list[str] = []
    with tempfile.TemporaryDirectory() as scratch, served(build(Path(scratch, "dist"))) as site:
        if options.hands:
            with chromium() as browser:
                print(f"Chromium {browser.version}")
                if not play_hands(browser, site, options.hands, errors):
                    errors.append(f"A figure grew by more than {GROWTH_LIMIT:.0%}.")
        if options.events:
            errors += run_storms(site, options.events, options.seed)
    sys.exit("\n".join(errors) or 0)


if __name__ == "__main__":
    main()
