import re
import shutil
import sys
import zipfile
from http.server import SimpleHTTPRequestHandler
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.host import GAME, plays_the_ace, reaches
from tests.browser.table import button, choose_file, close, position, start
from tests.helpers import seat
from tools.environment import ROOT, run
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
    assert any(url.endswith(".wasm.zlib") for url in requests)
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


class NoFolders(PlainHandler):
    """As itch.io, which refuses an address that ends in a slash."""

    def send_head(self):
        is_folder = self.path.partition("?")[0].endswith("/")
        return self.send_error(403) if is_folder else super().send_head()


def test_the_zip_plays_as_itch_io_serves_it_with_all_of_its_parts(new_page, tmp_path):
    run(sys.executable, "build.py", "--zip", "--out", tmp_path / "site")
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        files = archive.infolist()
        archive.extractall(tmp_path / "html/1")
    assert len(files) <= 1000
    assert max(len(file.filename) for file in files) <= 240
    assert sum(file.file_size for file in files) <= 200e6
    page = new_page(service_workers="allow")
    with served(tmp_path, NoFolders) as server:
        frame = f'<iframe src="{server}html/1/index.html?v=1" width="900" height="600"></iframe>'
        (tmp_path / "game.html").write_text(frame)
        page.goto(f"{server}game.html".replace("127.0.0.1", "localhost"))
        game = page.frames[1]
        for name in ("Daily deal", "Statistics"):
            expect(button(game, name)).to_be_visible()
        button(game, "How to play").click()
        rules = game.locator("#help a[href^=rules]").evaluate("(link) => link.href")
        close(game, "help")
        button(game, "vs Computer").click()
        expect(game.locator("#coach")).to_be_visible()
        page.goto(rules)
        links = page.locator("a").evaluate_all("(all) => all.map((link) => link.href)")
        assert {page.request.get(link).status for link in links if link.startswith(server)} == {200}


def test_an_embedder_points_invitations_at_its_own_page_or_switches_rooms_off(
    new_page, room_site, tmp_path
):
    site, page = room_site(), new_page()
    manual = (ROOT / "docs/embedding.md").read_text(encoding="utf-8")
    (passing_on,) = re.findall(r"<script>.*?</script>", manual, re.DOTALL)
    with served(tmp_path, PlainHandler) as server:
        own = f"{server}Play.html?game=nertz"
        for name, query in [
            ("Play", urlencode({"invite": own})),
            ("off", "rooms=off#room=K7QM2-X9FDA"),
        ]:
            frame = f'<iframe src="{site}?{query}" width="900" height="600"></iframe>'
            (tmp_path / f"{name}.html").write_text(frame + passing_on)

        page.goto(own)
        game = page.frames[1]
        button(game, "Play with friends").click()
        game.get_by_label("Your name").fill("A")
        button(game, "Open a room").click()
        invitation = game.locator("[data-invite]").get_attribute("data-invite")
        assert re.fullmatch(rf"{re.escape(own)}#room=[-\w]{{11}}", invitation)
        guest = new_page()
        guest.goto(invitation)
        guest.frame_locator("iframe").get_by_label("Your name").fill("B")
        button(guest.frame_locator("iframe"), "Join").click()
        expect(game.locator("[data-player]")).to_have_count(2)

        sockets = []
        guest.on("websocket", sockets.append)
        guest.goto(f"{server}off.html")
        game = guest.frames[1]
        expect(game.locator("#play-friends")).to_be_hidden()
        game.get_by_label("Your name").fill("C")
        button(game, "Join").click()
        expect(game.locator("body")).to_contain_text("Rooms are switched off")
        assert sockets == []
