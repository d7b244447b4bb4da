"""The game in the manual's iframe, inside a page of another site."""

import re
from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from nertz.app.links.address import PARAMETERS
from nertz.record import Record
from tests.browser.room import open_room, start_hand
from tests.browser.table import (
    PHONE,
    button,
    card,
    expect_in,
    hold_engine,
    link,
    position,
    wait_phase,
)
from tests.helpers import seat
from tools.environment import ROOT
from tools.server import served

HOST = """<!doctype html><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><body style="margin: 0">
<script>
  const heard = [];
  addEventListener("message", ({ data }) => heard.push(data));
</script>
<input autofocus style="display: block"> %s <div style="height: 3000px"></div>
<iframe name="stranger" srcdoc="Another frame of the host's"></iframe>"""
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
# Orange goes out with two presses of Q.
SHORT = position(
    seat("2H AH", "6H|7S|JD|3C", stock="3H 9C 4D"),
    seat("4D 9H", "2S|6H|TD|KC", stock="AS"),
)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Embedding:
    def __init__(self, page):
        self.page = page
        self.game = page.locator("iframe[title=Nertz]").element_handle().content_frame()

    def post(self, message):
        self.page.evaluate("(message) => frames[0].postMessage(message, '*')", message)

    def tell(self, kind, **details):
        self.post({"nertz": 1, "type": kind, **details})

    def hear(self):
        self.page.wait_for_function("heard.length", timeout=60_000)
        return self.page.evaluate("heard.shift()")

    def hear_error(self):
        message = self.hear()
        assert (message["nertz"], message["type"]) == (1, "error")
        return message["message"]

    def start(self, **params):
        self.tell("start", params=params)
        wait_phase(self.game, "playing")

    def host_is_undisturbed(self):
        return self.page.evaluate("scrollY === 0 && document.activeElement.matches('input')")


@pytest.fixture
def embed(tmp_path):
    manual = (ROOT / "docs/embedding.md").read_text(encoding="utf-8")
    snippet = re.search(r"<iframe.*?</iframe>", manual, re.DOTALL)[0]
    with served(tmp_path, Quiet) as address:

        def open_host(page, source, *, sandbox=True, same_site=False):
            frame = re.sub(r'src=".*?"', f'src="{source}"', snippet)
            frame = frame if sandbox else re.sub(r'sandbox=".*?"', "", frame)
            (tmp_path / "index.html").write_text(HOST % frame)
            page.goto(address if same_site else address.replace("127.0.0.1", "localhost"))
            return Embedding(page)

        yield open_host


def test_the_host_starts_pauses_and_resumes_and_hears_the_results(embed, new_page, site):
    host = embed(new_page(permissions=["clipboard-write"]), site)
    assert host.hear() == {"nertz": 1, "type": "ready", "phase": "menu"}
    expect(button(host.game, "Statistics")).to_be_hidden()
    host.start(mode="two", position=SHORT, game="2hands", bonus=10)
    host.tell("pause")
    wait_phase(host.game, "paused")
    host.tell("resume")
    wait_phase(host.game, "playing")

    host.page.keyboard.press("q")
    expect(host.page.locator("input")).to_have_value("q")
    assert host.host_is_undisturbed()
    expect_in(host.game, "AH0", "0N")
    host.game.locator("#table").click(position={"x": 2, "y": 2})
    host.page.keyboard.press("q")
    expect_in(host.game, "2H0", "0N")
    host.page.keyboard.press("q")
    result = {"hand": 1, "scores": [12, -4], "totals": [12, -4], "caller": 0}
    assert host.hear() == {"nertz": 1, "type": "hand-over", **result}

    # A computer wins this one by itself, while the host has the focus.
    host.page.locator("input").focus()
    out_at_once = position(SHORT["seats"][0], seat("AS", "2D|6H|TD|KC"))
    host.tell("start", params={"level": "expert", "position": out_at_once, "game": "hand"})
    assert host.hear()["caller"] == 1
    assert host.hear() == {"nertz": 1, "type": "match-over", "totals": [-4, 1], "winners": [1]}
    expect(button(host.game, "Play again")).to_be_enabled()
    assert host.host_is_undisturbed()
    assert host.page.evaluate("heard") == []

    # The manual's iframe allows all that sharing needs, and its dialogs answer to Escape.
    button(host.game, "Review").click()
    button(host.game.locator("#review"), "Share").click()
    button(host.game, "Copy link to the replay").click()
    expect(button(host.game, "Copied link to the replay")).to_be_visible()
    with host.page.expect_download() as download:
        button(host.game, "Save as a file").click()
    for dialog in ("share", "review"):
        expect(host.game.locator(f"#{dialog}")).to_be_visible()
        host.page.keyboard.press("Escape")
        expect(host.game.locator(f"#{dialog}")).to_be_hidden()
    expect(host.game.locator("#box :focus")).to_be_visible()
    host.page.locator("input").clear()
    host.page.keyboard.press("ControlOrMeta+v")
    pasted = Record.parse(host.page.locator("input").input_value())
    assert pasted.to_dict() == Record.parse(download.value.path().read_text()).to_dict()
    assert pasted.hands()[-1].scores() == [-4, 1]


def test_only_the_parent_is_heard_and_bad_messages_get_an_error(embed, new_page, site):
    page = new_page()
    release = hold_engine(page)
    host = embed(page, site)
    host.tell("start")
    assert "not ready" in host.hear_error()
    release()
    assert host.hear()["type"] == "ready"

    stranger = "parent.frames[0].postMessage({ nertz: 1, type: 'start' }, '*')"
    page.frame("stranger").evaluate(stranger)
    for message, words in [
        (None, "an object with nertz: 1"),
        ("pause", "an object with nertz: 1"),
        ({"nertz": 2, "type": "pause"}, "an object with nertz: 1"),
        ({"nertz": 1, "type": "quit"}, "type must be start, pause or resume"),
        ({"nertz": 1, "type": "resume"}, "there is no game to resume"),
    ]:
        host.post(message)
        assert words in host.hear_error()
    for params, words in [
        ("mode=two", "params must be an object"),
        ({"levle": "hard"}, f'"levle", but takes only {", ".join(PARAMETERS)}'),
        ({"work_piles": 7}, "work_piles must be 4, 5 or 6, not 7"),
        ({"position": {"seats": "x" * 9000}}, "longer than 8000 characters"),
    ]:
        host.tell("start", params=params)
        assert words in host.hear_error()
    wait_phase(host.game, "menu")

    host.start(rivals=["easy", "hard"], nertz_cards=[5, 6, 7], manual_call=True)
    expect(host.game.locator("#table")).to_contain_text("Call it yourself")
    host.tell("pause")
    expect(host.game.locator("#paused")).to_contain_text("Nertz piles 5 / 6 / 7")


def test_it_pauses_out_of_view_and_comes_back_after_a_reload(embed, new_page, site):
    # Another origin, but the same site: a private window gives other sites' frames no storage.
    host = embed(new_page(), site, sandbox=False, same_site=True)
    host.hear()
    host.start(mode="two", position=SHORT)
    card(host.game, "AH0").click(force=True)
    expect_in(host.game, "AH0", "F1")
    host.page.mouse.wheel(0, 1500)
    wait_phase(host.game, "paused")
    expect(host.page.locator("iframe").first).not_to_be_in_viewport()

    host.page.evaluate("scrollTo(0, 0)")
    host.page.reload()
    host = Embedding(host.page)
    assert host.hear() == {"nertz": 1, "type": "ready", "phase": "paused"}
    expect_in(host.game, "AH0", "F1")
    assert host.host_is_undisturbed()
    button(host.game, "Resume").click()
    wait_phase(host.game, "playing")

    # A match that a message replaces is kept, but does not come back by itself.
    host.start(mode="two", game="hand", position=position(seat("AS"), seat()))
    expect_in(host.game, "AS0", "0N")
    wait_phase(host.game, "playing")
    card(host.game, "AS0").click(force=True)
    assert [host.hear()["type"] for _ in range(2)] == ["hand-over", "match-over"]
    host.page.reload()
    host = Embedding(host.page)
    assert host.hear() == {"nertz": 1, "type": "ready", "phase": "menu"}
    expect(host.game.locator("#saved .resume")).to_have_count(1)


def test_it_plays_by_touch_at_320_px_with_storage_blocked(embed, new_page, site):
    page = new_page(**PHONE | {"viewport": {"width": 320, "height": 640}})
    page.add_init_script(BLOCK_STORAGE)
    host = embed(page, link(site, mode="two", position=SHORT))
    expect(host.game.locator("#message")).to_contain_text("cannot save")
    wait_phase(host.game, "playing")
    assert host.host_is_undisturbed()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    expect(host.game.locator("[data-pile]")).to_have_count(22)
    for place in host.game.locator("[data-pile]").all():
        expect(place).to_be_in_viewport(ratio=1)

    table = host.game.locator("#table")
    expect(table).to_have_css("touch-action", "auto")
    card(host.game, "AH0").tap(force=True)
    expect_in(host.game, "AH0", "F1")
    expect(table).to_have_css("touch-action", "none")

    button(host.game, "Pause").tap()
    button(host.game, "Start screen").tap()
    button(host.game, "House rules").tap()
    host.game.get_by_label("Work piles", exact=True).select_option("5")
    button(host.game, "Done").tap()
    button(host.game, "2 Players").tap()
    expect(host.game.locator("[data-pile='05']")).to_be_visible()


def test_the_example_page_drives_the_game_and_shows_the_manuals_snippet(new_page, site):
    page = new_page()
    page.goto(f"{site}embed-example.html")
    game = page.frame_locator("iframe")
    button(page, "Start a short hand").click(timeout=60_000)
    wait_phase(game, "playing")
    button(page, "Pause").click()
    wait_phase(game, "paused")
    expect(page.get_by_role("log")).to_contain_text('"ready"')
    shown = page.locator("#snippet").inner_text().replace(site, "https://example.com/nertz/")
    assert shown in (ROOT / "docs/embedding.md").read_text(encoding="utf-8")


def test_a_framed_game_joins_a_room_with_no_storage(embed, new_page, room_site):
    ann, page = new_page(), new_page()
    invitation = open_room(ann, link(room_site(), position=SHORT), "Ann")
    page.context.add_init_script(BLOCK_STORAGE)
    host = embed(page, invitation)
    assert host.hear()["type"] == "ready"
    assert host.host_is_undisturbed()
    host.game.get_by_label("Your name").fill("Bo")
    host.game.get_by_label("Your name").press("Enter")
    start_hand(ann, host.game)
    ann.keyboard.press("q")
    ann.keyboard.press("q")
    assert host.hear()["scores"] == [2, -4]


def test_a_host_can_mute_name_keep_parts_and_offer_full_screen(embed, new_page, site):
    host = embed(new_page(), f"{site}?sound=off&name=Zo%C3%AB&keep=Lesson,statistics")
    assert host.hear()["phase"] == "menu"
    expect(button(host.game, "Statistics")).to_be_visible()
    expect(button(host.game, "Daily deal")).to_be_hidden()
    button(host.game, "Full screen").click()
    host.page.wait_for_function("document.fullscreenElement")
    button(host.game, "vs Computer").click()
    expect(host.game.locator("#coach")).to_be_visible()
    button(host.game, "Skip").click()
    expect(host.game.locator("#table")).to_contain_text("Hand 1, playing to 50")
    expect(host.game.locator(".plate").first).to_contain_text("Zoë")
    expect(button(host.game, "Mute")).to_have_attribute("aria-pressed", "true")
