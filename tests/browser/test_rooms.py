"""Rooms in real browsers, through a real relay. tests/room/ has their logic."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.room import (
    expect_ready,
    expect_status,
    join,
    knock,
    open_room,
    players,
    press_until,
    start_hand,
)
from tests.browser.table import (
    PHONE,
    button,
    expect_in,
    hold_engine,
    link,
    piles,
    position,
    wait_phase,
)
from tests.room.scenes import seat

SMALL = {"viewport": {"width": 320, "height": 568}}
# Four tables of flying cards can starve a small machine, until its devices fall silent.
STILL_PHONE = PHONE | {"reduced_motion": "reduce"}
# Presses every one of Orange's keys in turn, and resumes if a busy machine made the table wait.
PLAY = """() => {
  const keys = "KeyQ Digit1 Digit2 Digit3 Digit4 KeyW KeyQ KeyE".split(" ");
  let presses = 0;
  window.playing = setInterval(() => {
    if (document.body.dataset.phase === "paused") document.querySelector("#resume").click();
    dispatchEvent(new KeyboardEvent("keydown", { code: keys[presses++ % keys.length] }));
  }, 150);
}"""
OVERFLOWING = """() => [...document.querySelectorAll("#lobby *, dialog[open] *")]
  .filter((element) => element.checkVisibility() && !element.closest("svg, .unseen, #cheer"))
  .filter((element) => element.getBoundingClientRect().right > innerWidth + 1
    || (!element.matches("input, select") && element.scrollWidth > element.clientWidth + 1))
  .map((element) => element.id || element.className || element.tagName)"""
AGE_TICKETS = """() => {
  for (const [key, text] of Object.entries(localStorage)) {
    if (!key.startsWith("nertz:room:")) continue;
    localStorage[key] = JSON.stringify({ ...JSON.parse(text), time: Date.now() - 30 * 86400e3 });
  }
  sessionStorage.clear();
}"""


def expect_seat(page, seats):
    expect(page.locator("body")).to_have_attribute("data-seat", seats)


def scores(page):
    figures = page.locator("#box td").all_text_contents()
    assert figures
    return figures


def test_four_devices_play_a_match_while_a_guest_and_the_host_reload(new_page, room_site):
    seats = [seat(nertz=f"9{suit} A{suit}") for suit in "SHD"] + [seat(nertz="2C AC")]
    # With this seed, blind presses finish the second hand in seconds. Other deals take minutes.
    address = link(room_site(), position=position(*seats), game="2hands", nertz_cards=5, seed=127)
    ann = new_page(**STILL_PHONE)
    invitation = open_room(ann, address, "Ann")
    assert "?" not in invitation
    pages = [ann]
    for name in ("Bo", "Cy", "Di"):
        expect_ready(ann, len(pages))
        pages.append(join(new_page(**STILL_PHONE), invitation, name))
    expect_ready(ann, len(pages))
    _, bo, cy, di = pages
    start_hand(*pages)
    for number, page in enumerate(pages):
        expect_seat(page, str(number))

    bo.keyboard.press("q")
    expect_in(cy, "AH1", "F1")
    bo.reload()
    expect_in(bo, "9H1", "1N")
    expect_seat(bo, "1")
    ann.reload()
    wait_phase(ann, "paused")
    expect_in(ann, "AH1", "F1")
    expect_status(cy, "Everyone is here")
    button(bo, "Options").click()
    button(cy, "Resume").click()
    wait_phase(di, "playing")
    expect(bo.locator("#options")).to_be_hidden()
    di.keyboard.press("q")
    di.keyboard.press("q")
    for page in pages:
        wait_phase(page, "hand-over")
    for page in pages:
        button(page, "Next hand").click()
        page.evaluate(PLAY)

    expect(ann.locator("body")).to_have_attribute("data-phase", "match-over", timeout=240_000)
    for page in pages:
        wait_phase(page, "match-over")
        page.evaluate("clearInterval(playing)")
        assert piles(page) == piles(ann)
        assert scores(page) == scores(ann)
    button(cy, "Review").click()
    expect(cy.locator("#review")).to_be_visible()
    button(ann, "Play again").click()
    for page in pages:
        wait_phase(page, "playing")


def test_the_lobby_connects_before_any_engine_and_nothing_does_before_a_room(new_page, room_site):
    site, sockets = room_site(), []
    ann, bo = new_page(), new_page()
    ann.on("websocket", sockets.append)
    release_ann, release_bo = hold_engine(ann), hold_engine(bo)
    ann.goto(site)
    assert not sockets
    assert not ann.evaluate("performance.getEntries().some(({name}) => /friends|rooms/.test(name))")
    button(ann, "Play with friends").click()
    ann.get_by_label("Your name").fill("Ann")
    ann.keyboard.press("Enter")
    expect(button(ann, "Open a room")).to_be_focused()
    button(ann, "Open a room").click()
    join(bo, ann.locator("[data-invite]").get_attribute("data-invite"), "Bo")
    for page in (ann, bo):
        expect(players(page)).to_have_count(2)
    assert sockets
    release_ann()
    expect_status(ann, "Waiting for Bo.")
    expect(button(ann, "Start")).to_be_disabled()
    release_bo()
    start_hand(ann, bo)


def test_the_host_arranges_a_room_whose_screens_fit_and_are_accessible(new_page, room_site):
    def check(page):
        assert violations(page) == []
        for size in ("200%", ""):
            page.evaluate("(size) => (document.documentElement.style.fontSize = size)", size)
            assert page.evaluate(OVERFLOWING) == []

    ann, bo = new_page(**SMALL), new_page(**SMALL)
    invitation = open_room(ann, room_site(), "Ann")
    button(ann, "Add a computer").click()
    bo.goto(invitation)
    bo.get_by_label("Your name").fill("W" * 15 + "👨‍👩‍👧‍👦 and more")
    check(bo)
    button(bo, "Join").click()
    name = "W" * 15 + "👨‍👩‍👧‍👦"
    button(ann, f"Move {name} up").click()
    expect_seat(bo, "1")
    expect(button(ann, f"Move {name} up")).to_be_focused()
    button(ann, "House rules").click()
    ann.locator("#house-rules [name=turn]").select_option("1")
    button(ann, "Done").click()
    expect(bo.locator("#lobby-rules")).to_contain_text("Turn one")
    for page in (ann, bo):
        page.get_by_text("More", exact=True).click()
        check(page)
    bo.get_by_label("A second player").fill("Cy")
    button(bo, "Sit down").click()
    expect_seat(bo, "1 3")
    start_hand(ann, bo)
    expect(bo.get_by_role("log")).to_contain_text("Hand 1")
    bo.keyboard.press("Escape")
    expect_status(ann, f"{name} paused.")
    check(ann)

    # The same name in a second tab takes the seat there.
    second = knock(bo.context.new_page(), invitation, name)
    expect_status(bo, "another tab")
    wait_phase(second, "paused")
    expect_seat(second, "1 3")
    button(second, "Leave the room").click()
    button(second, "Leave").click()
    wait_phase(second, "menu")
    assert "#" not in second.url
    expect(ann.locator("#message")).to_contain_text(
        f"{name} has left the room. A computer finishes"
    )
    wait_phase(ann, "playing")


def test_a_pair_on_two_phones_plays_a_hand_at_a_table_screen_of_eight(new_page, room_site):
    screen = new_page(viewport={"width": 1280, "height": 720})
    screen.goto(link(room_site(), game="hand", nertz_cards=5, seed=4))
    button(screen, "Play with friends").click()
    screen.get_by_role("switch", name="Table screen").check()
    button(screen, "Open a room").click()
    expect_ready(screen, 1)
    invitation = screen.locator("[data-invite]").get_attribute("data-invite")
    ann = new_page(**PHONE)
    ann.add_init_script("""localStorage["nertz:settings"] ??= '{"version":1,"showRivals":false}'""")
    join(ann, invitation, "Ann")
    expect_ready(screen, 2)
    bo = join(new_page(**PHONE), invitation, "Bo")
    expect_ready(screen, 3)
    button(screen, "Pair Bo with Ann").click()
    for _ in range(7):
        button(screen, "Add a computer").click()
    expect(button(screen, "Add a computer")).to_be_hidden()
    start_hand(screen, ann, bo)
    for page, seats in ((screen, ""), (ann, "0"), (bo, "0")):
        expect_seat(page, seats)
    expect(screen.locator('[data-pile="7N"]:not(.tucked)')).to_be_visible()
    expect(ann.locator('[data-pile="7N"].tucked')).to_be_attached()
    bo.keyboard.press("e")
    expect(ann.locator('[data-in="0W"]').last).to_be_visible()
    for page in (ann, bo):
        page.evaluate(PLAY)
    expect(screen.locator("body")).to_have_attribute("data-phase", "match-over", timeout=240_000)
    expect(screen.locator("#box").get_by_role("img", name="QR code")).to_be_visible()
    for page in (ann, bo):
        wait_phase(page, "match-over")
        assert scores(page) == scores(screen)


def test_a_family_plays_at_a_television_and_comes_back_to_the_same_table(new_page, room_site):
    tv = new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
    deal = position(seat(nertz="AH"), seat(), seat(nertz="5D"))
    tv.goto(link(room_site(), game="hand", position=deal))
    button(tv, "Play with friends").click()
    tv.get_by_role("switch", name="Table screen").check()
    button(tv, "Open a room").click()
    expect(tv.locator("#invitation")).to_contain_text("type the code at 127.0.0.1")
    invitation = tv.locator("[data-invite]").get_attribute("data-invite")
    phones = ann, bo, cy = [
        join(new_page(**STILL_PHONE), invitation, n) for n in ("Ann", "Bo", "Cy")
    ]
    expect_ready(tv, 4)

    ann.get_by_text("More", exact=True).click()
    ann.get_by_label("Keep this room").fill("Sundays")
    ann.keyboard.press("Enter")
    expect(tv.get_by_role("heading", name="Sundays")).to_be_visible()
    button(cy, "New to Nertz? Try it while you wait").click()
    press_until(cy, "KeyQ", "[data-card=AH0][data-in=F1]")
    expect(ann.locator("[data-player=Cy]")).to_contain_text("Practising")
    start_hand(ann, bo, cy)
    expect_seat(cy, "2")
    expect(cy.locator(".pile-label[data-piles='2N']")).to_be_visible()
    press_until(ann, "KeyQ", "[data-phase=match-over]")
    button(bo, "Bravo!").click()
    expect(tv.locator("#room-cheers")).to_have_text("Bo: Bravo!")

    site = invitation.partition("#")[0]
    tv.close()
    ann.close()
    for page in phones[1:]:
        page.goto(f"{site}rooms.json")
        page.evaluate(AGE_TICKETS)
    cy.goto(site)
    cy.locator("#saved").get_by_role("button", name="Sundays Play as Cy").click()
    wait_phase(cy, "lobby")
    join(bo, invitation, "Bo")
    expect(cy.locator("#lobby-seats li").first).to_contain_text("1 win")
    expect_status(bo, "The match would start without Ann.")
    start_hand(cy, bo)
