import json
import re
import shutil
from collections import Counter

from playwright.sync_api import expect

from nertz.cli.serve import POLICY, headers_for
from tests.browser.host import GAME, hang_up, missing, plays_the_ace, reaches, unavailable
from tests.browser.table import piles
from tests.catalogue import CATALOGUES
from tools.browser import launch
from tools.environment import ROOT
from tools.site import build
from tools.traffic import gzip_bytes, plain_bytes

STORED = """async () => {
  const [name] = await caches.keys();
  const stored = await (await caches.open(name)).keys();
  const files = stored.filter(({url}) => !url.endsWith("?snapshot"));
  return files.flatMap(({url}) => url.split("?")[0].split("/assets/").slice(1)).sort();
}"""
# Resolves to whether a new build took over, or failed to install.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const next = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(next.state))
    await new Promise((resolve) => next.addEventListener("statechange", resolve, {once: true}));
  return next.state === "activated";
}"""
SNAPSHOTS = """async () => {
  const store = await caches.open((await caches.keys())[0]);
  return (await store.keys()).map(({url}) => url).filter((url) => url.endsWith("?snapshot"));
}"""
SPOIL = """async ([url, browser]) => {
  const store = await caches.open((await caches.keys())[0]);
  const old = await store.match(url);
  const headers = browser ? {"Made-By": browser} : old.headers;
  await store.put(url, new Response(browser ? await old.blob() : "damaged", {headers}));
}"""
# Says how each start of the app came about, and what chance gives it.
TELL_START = """
import random, sys
_init = App.__init__
def _tell(self, *arguments):
    print("started", "nertz.room.host" in sys.modules, random.random())
    _init(self, *arguments)
App.__init__ = _tell
"""
CONNECT = """(url) => new Promise((resolve, reject) =>
  Object.assign(new WebSocket(url), {onopen: () => resolve(), onerror: reject}))"""


def first_visit(new_page, address, **options):
    page = new_page(service_workers="allow", **options)
    page.goto(address)
    expect(page.locator("body")).not_to_have_attribute("data-phase", "loading")
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return page


def assets(dist, languages=("en",)):
    """What the game needs in these languages. The preview is not among it."""
    others = CATALOGUES.keys() - languages
    files = (file for file in (dist / "assets").iterdir() if file.name.split(".")[1] not in others)
    return sorted(file.name for file in files if not file.name.startswith("preview-"))


def runs_build(page, dist):
    return page.get_attribute("meta[name=build]", "content") in (dist / "index.html").read_text()


def test_one_visit_fetches_nothing_twice_and_then_everything_works_offline(new_page, host, dist):
    page = first_visit(new_page, host.address)
    assert [file.name for file, count in Counter(host.log).items() if count > 1] == []
    assert page.evaluate(STORED) == assets(dist)
    print(f"A first visit takes {gzip_bytes(host.log)} bytes gzipped, {plain_bytes(host.log)} not.")
    assert gzip_bytes(host.log) <= 4_500_000
    assert plain_bytes(host.log) <= 5_800_000

    host.switch_off(page)
    failed = []
    page.context.on("requestfailed", lambda request: failed.append(request.url))
    response = page.goto(host.address + GAME)
    assert "default-src 'none'" in response.headers["content-security-policy"]
    plays_the_ace(page)
    page.goto(f"{host.address}index.html#top")
    reaches(page, "menu")
    news = {host.address, f"{host.address}sw.js"}
    assert {url.removesuffix("?lang=en") for url in failed} <= news, "only checks for news may fail"
    page.goto(f"{host.address}licences.txt")
    expect(page.locator("body")).to_contain_text("The Nertz authors")


def test_only_the_chosen_language_comes_and_it_works_offline_after_a_change(new_page, host, dist):
    def languages_fetched():
        return {file.name.split(".")[1] for file in host.log if "." in file.name} & {*CATALOGUES}

    def speaks(code):
        expect(page.locator("html")).to_have_attribute("lang", code)
        assert page.title() == CATALOGUES[code]["site.title"]
        assert page.get_attribute("[rel=manifest]", "href").endswith(f".{code}.webmanifest")

    page = first_visit(new_page, host.address, locale="de-AT")
    speaks("de")
    assert languages_fetched() == {"de"}
    page.locator("#menu [data-opens=options]").click()
    page.select_option("#language", "fr")
    speaks("fr")
    page.wait_for_function(
        """() => navigator.serviceWorker.controller.state === "activated"
          && navigator.serviceWorker.controller.scriptURL.endsWith("fr")"""
    )
    assert languages_fetched() == {"de", "fr"}
    assert page.evaluate(STORED) == assets(dist, ["de", "fr"])

    host.switch_off(page)
    page.select_option("#language", "es")
    expect(page.locator("#message p")).to_have_text(CATALOGUES["fr"]["language.failed"])
    expect(page.locator("#language")).to_have_value("fr")
    for query, code in [("?LANG=De", "de"), ("?lang=es", "fr"), ("?lang=constructor", "fr")]:
        page.goto(host.address + query)
        speaks(code)
    page.locator("#menu [data-opens=help]").click()
    expect(page.locator("#help")).to_contain_text(CATALOGUES["fr"]["guide.game.layout"])
    reaches(page, "menu")


def test_the_rules_show_offline_in_the_players_language(new_page, host):
    page = first_visit(new_page, host.address, locale="de")
    host.switch_off(page)
    for path in ("rules/de/", "rules/de/index.html", "rules/", "rules/fr/"):
        response = page.goto(host.address + path)
        assert "default-src 'none'" in response.headers["content-security-policy"]
        expect(page.locator("h1")).to_have_text(CATALOGUES["de"]["guide.page.heading"])
        expect(page.locator("h1")).to_have_css("font-family", re.compile("Fraunces"))


def test_a_return_visit_starts_from_a_snapshot_that_shares_no_chance_or_else_as_usual(
    new_page, host, build_variant
):
    host.directory = build_variant(TELL_START)
    page = first_visit(new_page, host.address)

    def visit():
        """Returns whether it began with all imported, a random number and the cards dealt."""
        for _ in range(600):
            if len(page.workers) == 1 and page.evaluate(SNAPSHOTS):
                break
            page.wait_for_timeout(100)
        page.evaluate("localStorage.clear()")
        with page.expect_console_message(lambda line: line.text.startswith("started")) as told:
            page.goto(f"{host.address}?mode=two")
        reaches(page, "playing")
        return *told.value.text.split()[1:], str(piles(page))

    (first, *chance), (second, *other_chance) = visit(), visit()
    assert first == second == "True"
    assert set(chance).isdisjoint(other_chance)
    for browser in ("", "another browser"):
        page.evaluate(SPOIL, [*page.evaluate(SNAPSHOTS), browser])
        assert visit()[0] == "False"
    assert visit()[0] == "True"


def test_the_site_is_installable(browser, site):
    # The lean browser installs nothing, so it would find no fault.
    with launch(browser.browser_type) as whole_browser:
        page = first_visit(whole_browser.new_page, site)
        devtools = page.context.new_cdp_session(page)
        manifest = devtools.send("Page.getAppManifest")
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == site
    assert {error["errorId"] for error in errors} <= {"in-incognito"}  # as every test context is


def test_an_update_leaves_a_hand_alone_and_fetches_only_the_game(
    new_page, host, dist, build_variant
):
    newer = build_variant("\n# A later build.\n")
    page = first_visit(new_page, host.address + GAME)
    reaches(page, "playing")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    host.directory = newer
    host.log.clear()
    assert page.evaluate(UPDATE)
    plays_the_ace(page)
    assert runs_build(page, dist)
    fetched = {file.name for file in host.log} - {"sw.js", "index.html"}
    assert fetched == set(assets(newer)) - set(assets(dist))
    assert not [name for name in fetched if name.startswith(("pyodide", "library"))]

    host.switch_off(page)
    other_tab = page.context.new_page()
    other_tab.goto(host.address)
    reaches(other_tab, "menu")
    assert runs_build(other_tab, newer)
    assert set(page.evaluate(STORED)) >= set(assets(dist)), "the older page may still need them"

    page.close()
    other_tab.reload()
    reaches(other_tab, "menu")
    for _ in range(100):
        if set(other_tab.evaluate(STORED)) != set(assets(newer)):
            other_tab.wait_for_timeout(200)
    assert set(other_tab.evaluate(STORED)) == set(assets(newer))
    assert {url.split("/")[-1].split("?")[0] for url in other_tab.evaluate(SNAPSHOTS)} <= {
        *assets(newer)
    }


def test_a_build_that_arrives_during_a_link_in_another_language_keeps_the_players_own(
    new_page, host, dist, tmp_path
):
    for folder in ("nertz", "web"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for code in ("de", "fr"):
        words = CATALOGUES[code] | {"site.title": f"New {code}"}
        (tmp_path / f"web/locales/{code}.json").write_text(json.dumps(words))
    page = first_visit(new_page, host.address, locale="de")
    page.goto(f"{host.address}?lang=fr")
    page.wait_for_function(
        """() => navigator.serviceWorker.controller.state === "activated"
          && navigator.serviceWorker.controller.scriptURL.endsWith("fr")"""
    )
    host.directory = build(tmp_path / "newer", tmp_path)
    assert page.evaluate(UPDATE)
    host.switch_off(page)
    for query, title in [("", "New de"), ("?lang=fr", "New fr"), ("?lang=es", "New de")]:
        page.goto(host.address + query)
        expect(page).to_have_title(title)


def test_a_changed_policy_holds_at_a_returning_players_first_visit(new_page, host, relay):
    # Any name but the machine's own is served from the store without waiting for the host.
    address = host.address.replace("127.0.0.1", "nertz.localhost")
    page = first_visit(new_page, address)
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    page.goto(address)
    reaches(page, "menu")
    assert len(loads) == 1

    host.policy = headers_for("/")[POLICY].replace("connect-src", f"connect-src {relay.url}")
    page.goto(address + GAME, wait_until="commit")
    plays_the_ace(page)
    assert len(loads) == 3
    page.evaluate(CONNECT, relay.url)


def test_a_half_deployed_build_is_not_used_until_it_is_whole(new_page, host, dist, build_variant):
    newer = build_variant("\n# A later build.\n")
    page = first_visit(new_page, host.address)

    host.directory = newer
    host.faults["*.whl"] = missing
    assert not page.evaluate(UPDATE)
    host.switch_off(page)
    page.reload()
    reaches(page, "menu")
    assert runs_build(page, dist)

    host.faults.clear()
    page.reload()
    reaches(page, "menu")
    assert page.evaluate(UPDATE)
    host.switch_off(page)
    page.goto(host.address + GAME)
    plays_the_ace(page)
    assert runs_build(page, newer)


def test_stored_pages_take_the_hosts_policy_and_give_way_to_another_project(
    new_page, host, tmp_path
):
    page = first_visit(new_page, host.address)

    def policy():
        response = page.goto(f"{host.address}licences.txt")
        assert response.from_service_worker
        return response.headers.get("content-security-policy")

    for edited in ("", "default-src 'self' wss://relay.example"):
        host.policy = edited
        assert policy() == (edited or None)
    page.evaluate("async () => { for (const _ of [1, 2]) await fetch('rooms.json'); }")
    assert [file.name for file in host.log].count("rooms.json") == 2
    for fault in (unavailable, hang_up):
        host.faults = {"*": fault}
        assert policy() == edited

    host.faults = {}
    host.directory = tmp_path
    (tmp_path / "index.html").write_text("<h1>Another project</h1>")
    page.goto(host.address)
    expect(page.get_by_role("heading")).to_have_text("Another project")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.evaluate("caches.keys()") == []
