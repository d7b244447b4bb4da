import re
import shutil
from http.server import SimpleHTTPRequestHandler

from playwright.sync_api import expect

from tests.browser.host import GAME, plays_the_ace, reaches
from tests.browser.table import button, choose_file, close, position, start
from tests.helpers import seat
from tools.environment import ROOT
from tools.server import served


class PlainHandler(SimpleHTTPRequestHandler):
    """No production headers, and no content type but the three that every server knows."""

    def guess_type(self, path):
        known = path.endswith((".html", ".css", ".js"))
        return super().guess_type(path) if known else "application/octet-stream"


def test_it_plays_from_a_sub_path_of_a_plain_server_and_asks_for_nothing_else(
    new_page, dist, tmp_path
):
    shutil.copytree(dist, tmp_path / "card games" / "nertz")
    page = new_page(service_workers="allow")
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    with served(tmp_path, PlainHandler) as server:
        root = f"{server}card%20games/nertz/"
        page.goto(root + GAME)
        plays_the_ace(page)
        assert page.evaluate("navigator.serviceWorker.ready.then(({scope}) => scope)") == root
    assert any(url.endswith(".wasm.xz") for url in requests)
    assert [url for url in requests if not url.startswith((root, "data:", "blob:"))] == []
    assert page.context.cookies() == []
    page.goto(root)
    reaches(page, "menu")


def test_it_plays_and_keeps_results_on_plain_http_as_from_a_local_network(new_page, site):
    page, insecure = (
        new_page(service_workers="allow", reduced_motion="reduce"),
        "http://nertz.test/",
    )
    page.context.route(
        f"{insecure}**",
        lambda route: route.fulfill(
            response=route.fetch(url=route.request.url.replace(insecure, site))
        ),
    )
    start(page, insecure, mode="computer", position=position(seat("AS"), seat("KD")))
    lacks = "[navigator.serviceWorker, navigator.locks, crypto.subtle, window.caches]"
    assert page.evaluate(lacks) == [None] * 4
    page.keyboard.press("q")
    button(page, "Share").click()
    page.get_by_role("button", name="Copy link to the deal").click()
    expect(page.locator("#share")).to_contain_text("Selected")
    close(page, "share")
    button(page, "Start screen").click()
    button(page, "How to play").click()
    expect(page.locator("#help")).to_contain_text("Everyone has a deck")
    close(page, "help")
    button(page, "Statistics").click()
    choose_file(page, "Import", (ROOT / "tests/samples/statistics-1.json").read_text())
    expect(page.locator("#data-news")).to_contain_text("Imported")
    page.goto(insecure)
    button(page, "Statistics").click()
    expect(page.locator("#statistics")).to_contain_text("Recent hands")


def test_the_policy_is_enforced(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site}licences.txt")
        refused = page.evaluate("""() => new Promise((resolve) => {
          addEventListener("securitypolicyviolation", (event) => resolve(event.blockedURI));
          const script = document.createElement("script");
          script.text = "window.ran = true";
          document.head.append(script);
          if (window.ran) resolve("nothing");
        })""")
    assert refused == "inline"


def test_the_manuals_frame_may_copy_and_save(new_page, site, tmp_path):
    manual = (ROOT / "docs/embedding.md").read_text(encoding="utf-8")
    snippet = re.search(r"<iframe.*?</iframe>", manual, re.DOTALL)[0]
    (tmp_path / "index.html").write_text(snippet.replace("https://example.com/nertz/", site))
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    with served(tmp_path, PlainHandler) as address:
        page.goto(address.replace("127.0.0.1", "localhost"))
        game = page.frames[1]
        game.locator("#title").click()
        game.evaluate("navigator.clipboard.writeText('a link')")
        assert page.evaluate("navigator.clipboard.readText()") == "a link"
        with page.expect_download() as saving:
            game.evaluate("""Object.assign(document.createElement("a"), {
              href: URL.createObjectURL(new Blob(["{}"])), download: "hand.json" }).click()""")
        assert saving.value.path().read_text() == "{}"
