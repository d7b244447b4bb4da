"""Visits to the site beside stock Pyodide: `python -m benchmarks.startup`."""

import argparse
import io
import math
import shutil
import statistics
import sys
import tempfile
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

from playwright.sync_api import Browser, BrowserContext

from benchmarks.line import Line, handler_for
from tools.browser import chromium
from tools.environment import ROOT, micropip_wheel
from tools.server import served
from tools.site import build
from tools.traffic import gzip_bytes, plain_bytes

LOOPBACK = Line("loopback")
GZIPPED = Line("9 Mbit/s, gzipped", gzips=True, bits_a_second=9e6, round_trip_s=0.1)
PLAIN = GZIPPED._replace(name="9 Mbit/s, not compressed", gzips=False)
RETURN = "return visit"
DEALT = "loopback, by a link to a dealt hand"
# The most time that each row may take, against stock's first visit on the same line.
LIMITS = {GZIPPED.name: 0.65, PLAIN.name: 0.45, LOOPBACK.name: 0.6, RETURN: 0.2}

STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,">
<body data-phase="loading"><script type="module" src="assets/stock.js"></script>"""
STOCK_SCRIPT = """
import { loadPyodide } from "./pyodide.mjs";
const address = (name) => new URL(name, import.meta.url).href;
const pyodide = await loadPyodide();
await pyodide.loadPackage(address("%s"));
await pyodide.pyimport("micropip").install(address("%s"));
pyodide.runPython("from nertz.app.main import App; App()");
document.body.dataset.phase = "menu";
"""
# The Long Tasks API misses some freezes, so this watches the gaps in a fast timer instead. It goes
# on for a while after the engine is ready, while the site is stored for offline use.
WATCH = """
window.measured = new Promise((resolve, reject) => {
  let last = performance.now(), freeze = 0, ready;
  setInterval(() => {
    const now = performance.now(), phase = document.body?.dataset.phase;
    freeze = Math.max(freeze, now - last);
    last = now;
    if (phase === "error" || now > 120000) reject(new Error("the engine did not start"));
    const isThere = location.search ? document.querySelector("[data-card]") : phase === "menu";
    if (isThere) ready ??= now;
    if (now > ready + 1500) resolve([ready, freeze]);
  }, 4);
});
"""


class Visit(NamedTuple):
    ready_ms: float
    freeze_ms: float
    files: list[Path]


Rows: TypeAlias = dict[str, list[Visit]]


def build_stock(out: Path, dist: Path) -> Path:
    """The textbook page: Pyodide as published, and the same game as a wheel of source files."""
    assets = out / "assets"
    shutil.copytree(ROOT / "node_modules" / "pyodide", assets)
    shutil.copy(micropip_wheel(), assets)
    (ours,) = dist.glob("assets/*.whl.zlib")
    with (
        zipfile.ZipFile(io.BytesIO(zlib.decompress(ours.read_bytes()))) as old,
        zipfile.ZipFile(assets / ours.stem, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            if name.endswith(".pyc"):
                new.write(ROOT / name[:-1], name[:-1])
            else:
                new.writestr(name, old.read(name))
    (assets / "stock.js").write_text(STOCK_SCRIPT % (micropip_wheel().name, ours.stem))
    (out / "index.html").write_text(STOCK_PAGE)
    return out


def visit(context: BrowserContext, address: str, log: list[Path], *, stores: bool) -> Visit:
    log.clear()
    with context.new_page() as page:
        page.wait_for_timeout(1000)  # The new tab's own start-up is no part of the visit.
        page.add_init_script(WATCH)
        page.goto(address, wait_until="commit")
        ready, freeze = page.evaluate("measured")
        if stores:
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            while len(page.workers) > 1:  # The second is making the snapshot.
                page.wait_for_timeout(100)
    return Visit(ready, freeze, log.copy())


def visits(browser: Browser, site: Path, line: Line) -> Iterator[tuple[str, Visit]]:
    """A first visit with its row. On loopback, a build of the game also gets two other visits."""
    log: list[Path] = []
    stores = (site / "sw.js").exists()
    if line.gzips:
        gzip_bytes(site.rglob("*"))  # beforehand, so that the visit does not wait for it
    with served(site, handler_for(line, log)) as address, browser.new_context() as context:
        yield line.name, visit(context, address, log, stores=stores)
        if stores and line is LOOPBACK:
            yield RETURN, visit(context, address, log, stores=stores)
            # An engine that was ready sooner only by putting work off would lose here.
            with browser.new_context() as fresh:
                yield DEALT, visit(fresh, f"{address}?mode=computer", log, stores=False)


def median(visits: list[Visit]) -> float:
    return statistics.median(visit.ready_ms for visit in visits)


def figures(rows: Rows, stock: Rows) -> list[tuple[str, float, float]]:
    """Each figure's name, value and limit."""
    found = [
        (
            f"{row}, against stock",
            median(rows[row]) / median(stock.get(row, stock[LOOPBACK.name])),
            limit,
        )
        for row, limit in LIMITS.items()
        if row in rows
    ]
    all_visits = [visit for row in rows.values() for visit in row]
    first = rows[LOOPBACK.name][0].files
    return [
        *found,
        ("first visit, MB gzipped", gzip_bytes(first) / 1e6, 4.5),
        ("first visit, MB not compressed", plain_bytes(first) / 1e6, 5.8),
        ("longest freeze, ms", max(visit.freeze_ms for visit in all_visits), 50),
        ("repeat fetches of a file", max(Counter(first).values()) - 1, 0),
    ]


def report(name: str, rows: Rows, stock: Rows) -> bool:
    """Print a site's figures, and say whether every one is within its limit."""
    print(f"\n{name}")
    for row, seen in rows.items():
        times = [visit.ready_ms for visit in seen]
        print(
            f"  {row:42}{median(seen):6.0f} ms  ({min(times):.0f} to {max(times):.0f}"
            f" in {len(times)}; freezes {' '.join(f'{visit.freeze_ms:.0f}' for visit in seen)})"
        )
    found = figures(rows, stock)
    for figure, value, limit in found:
        verdict = "" if rows is stock else f"{'OVER its ' if value > limit else ''}limit {limit}"
        print(f"  {figure:42}{value:9.2f}  {verdict}")
    return all(value <= limit for _, value, limit in found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--visits",
        type=int,
        default=9,
        help="to each site on loopback; the slow lines, which vary less, get a third (default: 9)",
    )
    parser.add_argument("--beside", type=Path, metavar="DIST", help="another build to measure")
    parser.add_argument("--loopback", action="store_true", help="leave out the slow lines")
    options = parser.parse_args()
    if options.visits < 1:
        parser.error("--visits must be at least 1")
    if options.beside and not (options.beside / "index.html").is_file():
        parser.error(f"there is no site in {options.beside}")
    slow_visits = 0 if options.loopback else math.ceil(options.visits / 3)
    lines = [LOOPBACK] * options.visits + [GZIPPED, PLAIN] * slow_visits
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        dist = build(Path(scratch, "dist"))
        sites = {"Nertz": dist, "Stock Pyodide": build_stock(Path(scratch, "stock"), dist)}
        if options.beside:
            sites[f"Beside: {options.beside}"] = options.beside.resolve()
        results: dict[str, Rows] = {name: defaultdict(list) for name in sites}
        # By turns, so that a busy spell on the machine slows all.
        for line in lines:
            for name, site in sites.items():
                for row, seen in visits(browser, site, line):
                    results[name][row].append(seen)
        print(f"Chromium {browser.version}: the median time until the engine is ready")
        within = {
            name: report(name, rows, results["Stock Pyodide"]) for name, rows in results.items()
        }
    if options.beside:
        print("\nNertz against the other build")
        for row, theirs in results[f"Beside: {options.beside}"].items():
            print(f"  {row:42}{median(results['Nertz'][row]) / median(theirs):9.2f}")
    sys.exit(0 if within["Nertz"] else "A figure of Nertz is over its limit.")


if __name__ == "__main__":
    main()
