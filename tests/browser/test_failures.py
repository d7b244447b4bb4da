"""What the player is told when the page, a late part of it, the engine or the browser fails."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.fixed_date import take_clock
from tests.browser.host import GAME, halved, hosting, plays_the_ace, reaches, unavailable
from tests.driver import NOON
from tools.environment import ROOT
from tools.site import build

KEEP_WORKERS = """window.Worker = class extends Worker {
  constructor(...given) { super(...given); window.engine = this; }
};"""
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
    " Version/18.3 Safari/605.1.15"
)
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
NOTE_EXPORTS = """self.exported = [];
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {construct(Instance, given) {
  const instance = new Instance(...given);
  exported.push(...Object.keys(instance.exports));
  return instance;
}});
WebAssembly.instantiate = ((real) => async (...given) => {
  const instance = await real(...given);
  exported.push(...Object.keys(instance.exports ?? {}));
  return instance;
})(WebAssembly.instantiate);
"""
# Two late parts with a chunk in common, and a chunk that one shares with the page.
PARTS = {
    "parts.html": """<!doctype html><html lang="en"><script src="locales/first.js"></script>
        <script type="module" src="parts.js"></script>""",
    "parts.js": """import { loadChunk } from "./engine/chunk.js";
        import { keepStorage } from "./engine/offline.js";
        window.keepStorage = keepStorage;
        window.one = () => loadChunk(() => import("./one.js")).then(({ word }) => word, String);
        window.two = () => loadChunk(() => import("./two.js")).then(({ word }) => word, String);""",
    "one.js": 'import { both } from "./both.js"; export const word = both("one");',
    "two.js": 'import { both } from "./both.js"; export const word = both("two");',
    "both.js": "export const both = (word) => word.toUpperCase();",
}


def try_again(page):
    page.get_by_role("button", name="Try again").click()


def test_each_file_of_the_page_is_named_when_it_fails(browser, host, dist):
    html = (dist / "index.html").read_text(encoding="utf-8")
    guard, *files = re.findall(r'"assets/([\w-]+\.(?:js|css))"', html)
    assert {name.split("-")[0] for name in files} >= {"main", "style"}
    for name, fault in [*((name, unavailable) for name in files), (files[-1], halved)]:
        with browser.new_context(service_workers="block") as context:
            page = context.new_page()
            host.faults = {name: fault}
            page.goto(host.address + GAME)
            reaches(page, "error")
            assert page.locator("body").inner_text().split() == [
                *f"The game has stopped This file of the game could not be loaded: {name}".split(),
                *("Try", "again"),
            ]
            for worker in page.workers:  # It was started early, and is on its way out.
                with worker.expect_event("close"):
                    pass
            assert not page.workers
            # The game does not need the script that reports, either.
            host.faults = {guard: unavailable}
            try_again(page)
            if fault is halved:
                plays_the_ace(page)
            else:
                expect(page.get_by_role("heading", name="Nertz", exact=True)).to_be_visible()


@pytest.mark.parametrize(
    "lack", ["delete String.prototype.isWellFormed", "CSS.supports = () => false"]
)
def test_an_old_browser_is_told_what_it_needs(new_page, host, lack):
    page = new_page()
    page.add_init_script(lack)
    page.goto(host.address)
    reaches(page, "error")
    lowest = (ROOT / "tools/bundle/browsers.mjs").read_text(encoding="utf-8")
    versions = re.findall(r'"([\d.]+)"', lowest)
    assert len(versions) == 3
    for version in versions:
        assert version in page.locator("#error-message").inner_text()
        assert version in (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    expect(page.get_by_role("button", name="Try again")).to_be_hidden()
    assert not page.workers


@pytest.fixture(scope="module")
def parts(tmp_path_factory):
    """The site with one more page, parts.html."""
    source = tmp_path_factory.mktemp("source")
    for folder in ("nertz", "web"):
        shutil.copytree(ROOT / folder, source / folder)
    for name, text in PARTS.items():
        (source / "web" / name).write_text(text)
    return build(source / "dist", source)


@pytest.mark.parametrize(("agent", "asked"), [(IPAD, 1), (FIREFOX, 0)])
def test_lasting_storage_is_asked_for_where_no_prompt_follows(new_page, parts, agent, asked):
    with hosting(parts) as host:
        page = new_page(user_agent=agent)
        page.goto(f"{host.address}parts.html")
        assert asked == page.evaluate("""() => {
          let calls = 0;
          navigator.storage.persist = () => Promise.reject(calls++);
          keepStorage();
          return calls;
        }""")


def test_a_late_part_that_fails_is_named_and_comes_at_the_next_try(new_page, parts):
    (one,), (two,) = parts.glob("assets/one-*.js"), parts.glob("assets/two-*.js")
    both = re.search(r'from"\./(.*?)"', one.read_text())[1]
    with hosting(parts) as host:
        page = new_page()
        page.goto(f"{host.address}parts.html")
        for name in (one.name, both):
            host.faults = {name: unavailable}
            assert f"{name}, could not be loaded" in page.evaluate("one()")
        host.faults = {two.name: halved}
        assert page.evaluate("one()") == "ONE"
        assert f"{two.name}, could not be loaded" in page.evaluate("two()")
        host.faults = {}
        assert page.evaluate("two()") == "TWO"


def test_a_dead_engine_is_reported_but_not_a_slow_or_frozen_one(new_page, site):
    page = new_page()
    page.add_init_script(KEEP_WORKERS)
    take_clock(page).install(time=NOON / 1000)
    page.goto(site + GAME)
    plays_the_ace(page)

    page.workers[0].evaluate(
        "() => { setTimeout(() => { for (const end = Date.now() + 1500; Date.now() < end; ); }); }"
    )
    page.keyboard.press("1")
    page.clock.fast_forward(120_000)
    devtools = page.context.new_cdp_session(page)
    for state in ("frozen", "active"):
        devtools.send("Page.setWebLifecycleState", {"state": state})
    expect(page.locator("[data-card='6H0']")).to_have_attribute("data-in", "02")

    page.evaluate("engine.terminate()")
    reaches(page, "error")
    expect(page.get_by_role("alert").first).to_contain_text("The game has stopped")
    expect(page.locator("#error-message")).to_contain_text("closed the game’s engine")
    try_again(page)
    reaches(page, "paused")
    expect(page.locator("[data-card=AH0]")).to_have_attribute("data-in", "F1")


@pytest.mark.parametrize(
    ("options", "helpers"),
    [({}, {"trampoline_call", "JsvError_Check"}), ({"user_agent": IPAD}, set())],
)
def test_wasm_gc_is_used_except_in_webkit(new_page, site, dist, options, helpers):
    (script,) = dist.glob("assets/worker-*.js")
    page = new_page(**options)
    page.route(
        f"**/{script.name}",
        lambda route: route.fulfill(
            body=NOTE_EXPORTS + script.read_text(), content_type="text/javascript"
        ),
    )
    page.goto(site + GAME)
    plays_the_ace(page)
    exported = set(page.workers[0].evaluate("exported"))
    assert exported & {"trampoline_call", "JsvError_Check"} == helpers
