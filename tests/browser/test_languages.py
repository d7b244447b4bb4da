"""Every screen in a pseudo-language, which shows up words from elsewhere and what is cut off."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.fit import FIND, settle
from tests.browser.room import expect_ready, open_room, press_until, start_hand
from tests.browser.small_text import small_text
from tests.browser.table import link, piles, position, wait_phase
from tests.browser.test_first_minute import play_the_lesson
from tests.browser.test_fit import SMALL_PHONE
from tests.browser.test_help import unfold_help
from tests.browser.test_saves import store
from tests.catalogue import FILLER, pseudo_language
from tests.driver import Driver
from tests.room.scenes import seat
from tools.environment import ROOT
from tools.server import served
from tools.site import build

PSEUDO = "en-xa"
# All that is shown or spoken, less what is the same in every language: keys, codes and links.
TEXTS = """(selector) => {
  const root = document.querySelector(selector), texts = [document.title];
  for (const element of [root, ...root.querySelectorAll("*")]) {
    const shows = (element.closest("select") ?? element).checkVisibility();
    if (!shows || element.closest("kbd, .code, body [lang]:not(#topics)")) continue;
    texts.push(element.ariaLabel, element.ariaValueText, element.placeholder, element.title);
    texts.push(element.dataset.label, ...[...element.childNodes]
      .filter((node) => node instanceof Text).map((node) => node.data));
  }
  return texts.filter(Boolean);
}"""
CUT_CHOICES = """(selector) => [...document.querySelectorAll(`${selector} select`)]
  .filter((select) => select.checkVisibility()).flatMap((select) => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return [...select.options].filter(({ text }) => pen.measureText(text).width > room + 1)
      .map(({ text }) => `cut off: ${text}`);
  })"""
# The game's name, the player's, a code, a file's or a parameter's name, and a month from Intl.
NOT_MESSAGES = r"^Nertz$|\bseed\b|Zoë|[A-Z\d]{5}-[A-Z\d]{5}|\S+\.js|\b[A-Z][a-z]{2} (?=\d+, 20)"
NOT_MESSAGES += r"|^[A-Z][a-z]+ (?=20\d\d$)"
TOGGLE_CALL = "(box) => box.toggleAttribute('data-calling')"  # its own moment is too brief
TWO_MOVES = position(seat(nertz="2H AH"), *[seat(nertz="9S 9D 9C 9H")] * 2)


@pytest.fixture(scope="module")
def pseudo_dist(tmp_path_factory):
    """One more file is all that the language takes."""
    source = tmp_path_factory.mktemp("source")
    for folder in ("nertz", "web"):
        shutil.copytree(ROOT / folder, source / folder)
    (source / f"web/locales/{PSEUDO}.json").write_text(json.dumps(pseudo_language()))
    return build(source / "dist", source)


def rated_hand():
    """What is stored after a standard hand, whose box has a rating and Expert's scores."""
    tab = Driver()
    tab.choose(name="Zoë")
    tab.send("match.play", mode="computer")
    tab.play_out()
    tab.send("match.leave")
    return {f"nertz:{name}": text for name, text in tab.browser.stored.items()}


def strays(page, selector):
    texts = (re.sub(NOT_MESSAGES, "", text.strip()) for text in page.evaluate(TEXTS, selector))
    words = (word for text in texts for word in re.findall(r"[^\W\d_]{2,}", text))
    return sorted({word for word in words if not word.endswith(FILLER)})


def faults_in(page, selector):
    expect(page.locator(selector)).to_be_visible()
    settle(page)
    misfits = page.evaluate(FIND, selector) + page.evaluate(CUT_CHOICES, selector)
    misfits += [f"too small: {text}" for text in small_text(page, 12, selector)]
    if selector in ("#play", "#cheer"):  # where cards lie in layers, and words take no presses
        misfits = [fault for fault in misfits if not fault.startswith("covered")]
    return [f"{selector}: {fault}" for fault in misfits + strays(page, selector)]


def press(page, selector):
    page.wait_for_selector("body:not([data-guarded])")
    page.locator(selector).click()


def tour(page, site, code, look):
    """Calls `look` with each screen. The visit begins in English, and changes in mid-match."""

    def visit(dialog, opener, ready=None):
        press(page, opener)
        page.wait_for_selector(f"#{dialog} {ready or ''}")
        if dialog == "help":
            unfold_help(page)
        look(f"#{dialog}")
        page.keyboard.press("Escape")

    store(page, site, rated_hand())
    challenge = {"game": "hand", "challenger": "Zoë", "beat": 9}
    page.goto(link(site, mode="computer", position=TWO_MOVES, pace="step", lang="en", **challenge))
    wait_phase(page, "playing")
    press_until(page, "KeyQ", "[data-card=AH0][data-in=F1]")
    before = piles(page)
    page.keyboard.press("Escape")
    press(page, "#paused [data-opens=options]")
    page.select_option("#language", code)
    expect(page.locator("html")).to_have_attribute("lang", code)
    look("#options")
    assert "lang=" not in page.url
    page.keyboard.press("Escape")
    look("#paused")
    visit("confirm", "#quit")
    press(page, "#resume")
    wait_phase(page, "playing")
    assert piles(page)["F1"] == before["F1"]
    page.locator("#announcements").evaluate("(log) => log.replaceChildren()")
    page.keyboard.press("t")
    look("#play")
    press_until(page, "KeyQ", "#box[open]")
    expect(page.locator("#again")).to_be_enabled()
    look("#box")
    press(page, "#box-review")
    look("#review")
    press(page, "#watch")
    look("#replay .deck")
    page.keyboard.press("Escape")
    visit("share", "#open-share", ".copyable")
    page.keyboard.press("Escape")

    press(page, "#leave")
    look("#menu")
    for dialog in ("players", "house-rules", "help"):
        visit(dialog, f"#menu [data-opens={dialog}]")
    press(page, "#saved .resume")
    page.wait_for_selector("#box:has(#box-rating:not([hidden])) #box-expert:not([hidden])")
    expect(page.locator("#next")).to_be_enabled()
    look("#box")
    press(page, "#leave")
    visit("statistics", "#open-statistics", ".rows")
    visit("daily", "#open-daily", ".figures")
    visit("animals", "#open-animals", ".next")
    press(page, "#menu [data-opens=help]")
    press(page, "#help [data-lesson]")
    wait_phase(page, "playing")
    look("#play")
    page.keyboard.press("Escape")
    press(page, "#quit")
    look("#confirm")
    press(page, "#confirm-go")

    press(page, "#play-friends")
    look("#friends")
    press(page, "#friends-open")
    expect_ready(page, 1)
    press(page, "#lobby-computer")
    press(page, "#lobby-terms summary")
    look("#lobby")
    press(page, "#lobby [data-opens=options]")
    page.select_option("#language", "en")
    expect(page.locator("#lobby-seats")).to_contain_text("Medium Purple")
    expect_ready(page, 1)


def test_every_screen_has_its_words_from_the_catalogue_and_room_for_longer_ones(
    new_page, pseudo_dist, relay
):
    page, faults = new_page(**SMALL_PHONE), []

    def look(selector):
        faults.extend(faults_in(page, selector))

    with served(pseudo_dist, rooms={"relays": [relay.url]}) as site:
        tour(page, site, PSEUDO, look)
        page.context.route("**/worker-*.js", lambda route: route.fulfill(status=404))
        page.goto(f"{site}?lang={PSEUDO}")
        look("#error")

        page.goto(f"{site}rules/{PSEUDO}/")
        page.evaluate("document.fonts.ready.then(() => {})")
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert page.locator("script:not([type$=json])").count() == 0
        assert faults + strays(page, "body") + violations(page) == []
        page.locator("h1").evaluate("(title) => title.append(' left out')")
        assert strays(page, "body") == ["left", "out"]


def test_so_have_a_guests_screens_and_a_newcomers(new_page, pseudo_dist, relay):
    host, page, faults = new_page(), new_page(**SMALL_PHONE), []

    def look(selector):
        faults.extend(faults_in(page, selector))

    with served(pseudo_dist, rooms={"relays": [relay.url]}) as site:
        page.goto(link(site, lang=PSEUDO, seed="?"))
        look("#message")
        press(page, "#message button")
        press(page, "#menu .primary")
        wait_phase(page, "playing")
        play_the_lesson(page)
        page.wait_for_selector("#box[open]:not([data-calling])")
        look("#box")
        page.locator("#box").evaluate(TOGGLE_CALL)
        look("#cheer")
        page.locator("#box").evaluate(TOGGLE_CALL)
        press(page, "#leave")

        invitation = open_room(host, link(site, game="hand", position=TWO_MOVES), "Zoë")
        expect_ready(host, 1)
        for _ in range(2):
            press(host, "#lobby-computer")
        start_hand(host)
        page.goto(invitation.replace("#", f"?lang={PSEUDO}#"))
        look("#friends")
        page.fill("#friends-name", "Zoë")
        press(page, "#friends-join")
        wait_phase(page, "playing")
        look("#play")
        press_until(host, "KeyQ", "#box[open]")
        page.wait_for_selector("#box[open]:not([data-calling])")
        look("#box")
        press(host, "[data-command='lobby.leave_table']")
        look("#lobby")
        press(page, "#room-leave")
        look("#confirm")
    assert faults == []


def test_no_english_shows_while_another_language_is_on_its_way(new_page, site):
    page, held = new_page(locale="es-MX"), []
    page.route("**/worker-*.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.route("**/words-*.js", lambda route, _: held.append(route))
    page.goto(site, wait_until="commit")
    title = page.locator("#menu > header p")
    expect(title).to_have_text("The card race with no turns")
    expect(title).to_be_hidden()
    held[0].continue_()
    expect(title).to_be_visible()
    assert title.text_content() == "La carrera de cartas sin turnos"
