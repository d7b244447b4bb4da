"""What goes wrong between devices, in the real game. Each test chains its cases in one room."""

import json
import re
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from nertz.room.protocol import MAX_DEVICES, VERSION
from tests.browser.channel import build_page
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
from tests.browser.table import PHONE, button, expect_in, link, piles, position, start, wait_phase
from tests.room.scenes import seat
from tools.server import served

NO_CONNECTION = "There is no connection to other devices"
MARKUP = "<img src=x>{&lt;"
PAUSE = """() => document.querySelector("#room-status").textContent.includes(" paused.")
  || document.querySelector("#pause").click()"""
# Until it reloads, the page says hello as another build would.
CLAIM_VERSION = r"""(version) => {
  const { stringify } = JSON;
  JSON.stringify = (...given) =>
    stringify(...given)?.replace(/(?<=hello\\*",\\*"version\\*":)\d+/, window.version);
  window.version = version;
}"""

# Returns the button, if any, that a second tap would press where "Leave the room" lies.
TAP_JOIN_TWICE = """async () => {
  document.querySelector("#friends-join").click();
  await new Promise((resolve) => setTimeout(resolve, 600));
  const { x, y, width, height } = document.querySelector("#room-leave").getBoundingClientRect();
  const under = document.elementFromPoint(x + width / 2, y + height / 2);
  return under.closest("button")?.id;
}"""
TOTALS_BY_NAME = """(names) => names.map((name) =>
  [...document.querySelectorAll("#box .ranking tr")]
    .find((row) => row.textContent.includes(name)).lastElementChild.textContent)"""


def play_up(page, pile, card, *others):
    press_until(page, f"Digit{pile}", f"[data-card='{card}'][data-in^=F]")
    for other in others:
        expect_in(other, card, re.compile("F"))


def pause(page):
    """Also if a busy machine has already stopped the table, which Escape would resume."""
    page.wait_for_function(PAUSE, polling=200)


def type_code(page, code, name):
    button(page, "Play with friends").click()
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Room code").fill(code)
    button(page, "Join").click()


def code_of(invitation):
    return invitation.partition("#room=")[2]


def expect_failure(page, step, remedy, timeout=20_000):
    status = page.locator("#room-status [role=status]")
    expect(status).to_contain_text(re.compile(f"{step}.*{remedy}"), timeout=timeout)
    expect(status).to_be_in_viewport()


def back_out(page):
    page.locator("#room-leave").click()
    wait_phase(page, "menu")


@contextmanager
def frozen(page):
    """A page halted in the debugger runs no code, and its connections stay up."""
    debugger = page.context.new_cdp_session(page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    yield
    debugger.send("Debugger.disable")


def set_clock(page, minutes, relay):
    """Sets a page's clock off the servers'. Its relay refuses old events, as public ones do.

    Returns a list of those refused.
    """
    refused = []

    def be_strict(socket):
        def check(frame):
            kind, event, *_ = json.loads(frame)
            if kind == "EVENT" and event["created_at"] < time.time() - 60:
                refused.append(event)
                socket.send(json.dumps(["OK", event["id"], False, "invalid: event expired"]))
            else:
                server.send(frame)

        server = socket.connect_to_server()
        socket.on_message(check)

    page.add_init_script(f"""Date = class extends Date {{
      static now = () => Math.round(performance.timeOrigin + performance.now()) + {minutes} * 60e3;
      constructor(...given) {{ super(...(given.length ? given : [Date.now()])); }}
    }}""")
    page.route_web_socket(re.compile(relay.url), be_strict)
    return refused


def test_a_match_through_turn_outlives_relays_a_frozen_guest_and_its_host(
    new_page, room_site, relay, dead_relay, turn
):
    site = room_site(relays=[dead_relay, relay.url], iceServers=[turn], iceTransportPolicy="relay")
    # Only the host's nertz card has anywhere to go, so no stand-in can end the hand.
    guest = seat(nertz="9C", work="2H AS|2C AD|KS|KH", waste="2S")
    address = link(site, position=position(seat(nertz="9S"), guest, guest), game=100)
    ann = new_page(**PHONE)
    invitation = open_room(ann, address, "Ann")
    expect_ready(ann, 1)
    bo, cy = new_page(**PHONE), new_page(**PHONE)
    refused_slow, refused_fast = set_clock(bo, -5, relay), set_clock(cy, 5, relay)
    join(bo, invitation, MARKUP)
    expect_ready(ann, 2)
    cy.goto(site)
    type_code(cy, f" {' '.join(code_of(invitation).lower().replace('-', ''))} ", "Cy")
    expect_ready(cy, 3)
    assert [row.get_attribute("data-player") for row in players(cy).all()] == ["Ann", MARKUP, "Cy"]
    assert refused_slow
    assert not refused_fast
    button(ann, "Start").click()
    play_up(bo, 1, "AS1", ann, cy)

    relay.stop()
    expect_status(ann, NO_CONNECTION)
    play_up(cy, 1, "AS2", ann, bo)
    expect(ann.locator("#room-retry")).to_have_attribute("hidden", "")
    relay.start()
    expect(ann.locator("#room-status")).not_to_contain_text(NO_CONNECTION)

    with frozen(bo):
        for page in (ann, cy):
            wait_phase(page, "paused")
            expect_status(page, f"Waiting for {MARKUP} to come back.")
        expect(button(cy, "Resume")).to_be_disabled()
    play_up(bo, 2, "AD1", ann, cy)

    with frozen(bo):
        expect_status(ann, f"Waiting for {MARKUP} to come back.")
        button(ann, "Let a computer stand in").click()
        expect_status(cy, f"A computer stands in for {MARKUP}.")
        press_until(cy, "", "[data-card='2S1'][data-in^=F]")
        pause(cy)
        expect_status(ann, "Cy paused.")
    expect(bo.locator("body")).to_have_attribute("data-seat", "1")
    expect(ann.locator("#room-status")).not_to_contain_text("stands in")
    press_until(ann, "KeyQ", "[data-phase=hand-over]")
    for page in (bo, cy):
        wait_phase(page, "hand-over")
        assert piles(page) == piles(ann)
        expect(page.locator("#box table").last).to_contain_text(MARKUP)
        assert not page.locator("img[src=x]").count()

    for page in (ann, bo, cy):
        button(page, "Next hand").click()
    press_until(bo, "", "[data-phase=playing]")
    ann.goto("about:blank")
    expect_failure(bo, "Waiting for Ann, the host", "carry the match on", timeout=40_000)
    button(cy, "Carry on as host").click()
    for page in (cy, bo):
        wait_phase(page, "lobby")
        expect(page.locator("#lobby-seats b")).to_have_text(["Total 0", "Total 1", "Total −1"])
    button(cy, "Start").click()
    press_until(bo, "", "[data-phase=playing]")
    top = bo.locator("[data-in='2N']").get_attribute("data-card")
    pause(bo)
    expect_status(bo, "A computer stands in for Ann.")

    # The old host's saved room must give way to the one that is being played.
    ann.goto(invitation)
    expect(bo.locator("#room-status")).not_to_contain_text("stands in", timeout=60_000)
    press_until(ann, "", f"[data-phase=playing][data-seat='0'] [data-card='{top}'][data-in='2N']")


def test_a_stale_guest_takes_over_and_nobodys_total_changes(new_page, room_site):
    seats = seat(nertz="AH"), seat(nertz="5D"), seat()
    ann, bo = new_page(**PHONE), new_page(viewport={"width": 390, "height": 844})
    cy = new_page(viewport={"width": 320, "height": 568}, locale="de-DE")
    invitation = open_room(ann, link(room_site(), position=position(*seats), game=100), "Ann")
    expect_ready(ann, 1)

    # Neither a name that does not show, nor an input method's Enter, nor a double tap does harm.
    bo.goto(invitation)
    name = bo.get_by_label("Your name")
    name.fill("\u200b")
    name.press("Enter")
    expect(bo.get_by_role("alert").filter(has_text="Give a name")).to_be_visible()
    name.fill("Bo")
    name.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    assert bo.locator("body").get_attribute("data-room") is None
    assert bo.evaluate(TAP_JOIN_TWICE) is None
    expect_ready(ann, 2)
    cy.goto(invitation)
    cy.fill("#friends-name", "Cy")
    cy.click("#friends-join")
    expect_ready(ann, 3)
    start_hand(ann, bo, cy)

    bo.goto("about:blank")
    button(ann, "Let a computer stand in").click()
    press_until(ann, "KeyQ", "[data-phase=hand-over]")
    wait_phase(cy, "hand-over")
    totals = [f"Total {cell}" for cell in cy.evaluate(TOTALS_BY_NAME, ["Ann", "Bo", "Cy"])]
    ann.close()
    bo.goto(invitation)
    carry_on = cy.locator("[data-command='room.carry_on']")
    expect(carry_on).to_be_in_viewport(ratio=1, timeout=40_000)
    rows_end = cy.locator(".result .ranking").last.evaluate(
        "(it) => it.getBoundingClientRect().bottom"
    )
    assert rows_end <= cy.locator("#box fieldset").bounding_box()["y"] + 1
    button(bo, "Carry on as host").click(timeout=40_000)
    expect(bo.locator("#lobby-seats b")).to_have_text(totals)
    expect(bo.locator("#message")).to_contain_text("from Cy’s device")
    expect(cy.locator("#lobby-seats b")).to_have_count(3)

    # A guest who leaves while the host is away is heard when the host is back.
    bo.goto("about:blank")
    cy.click("#room-leave")
    cy.click("#confirm-go")
    wait_phase(cy, "menu")
    bo.goto(invitation)
    expect(bo.locator("#lobby-seats b")).to_have_text(totals[:2], timeout=60_000)


def test_a_room_out_of_reach_names_the_step_and_a_saved_match_stays(
    new_page, room_site, relay, dead_relay
):
    site, settings = room_site(relays=[dead_relay, relay.url]), {}
    ann, bo = new_page(**PHONE), new_page(**PHONE)
    for page in (ann, bo):
        page.route("**/rooms.json", lambda route: route.fulfill(json=settings))
    ann.goto(site)
    wait_phase(ann, "menu")
    start(bo, site, mode="two", position=position(seat(nertz="KD AH"), seat()))
    bo.keyboard.press("q")
    expect_in(bo, "AH0", "F1")
    button(bo, "Pause").click()
    button(bo, "Start screen").click()

    type_code(bo, "K7QM2-X9FDA", "Bo")
    expect_failure(bo, "Rooms are switched off on this site", "Play on one device")
    settings["relays"] = [dead_relay]
    button(bo, "Try again").click()
    button(ann, "Play with friends").click()
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Open a room").click()
    for page in (bo, ann):
        expect_failure(page, NO_CONNECTION, "try another network")
        expect(page.get_by_text("None of the relays")).to_be_hidden()
        page.get_by_text("Details", exact=True).click()
        expect(page.get_by_text("None of the relays")).to_be_visible()
        expect(page.locator("[data-invite]")).to_be_hidden()
    back_out(bo)

    settings["relays"] = [relay.url]
    button(ann, "Try again").click()
    code = code_of(ann.locator("[data-invite]").get_attribute("data-invite"))
    expect(ann.locator("[data-invite]")).to_be_visible()
    type_code(bo, code[:-1], "Bo")
    expect(bo.get_by_role("alert").filter(has_text="ten letters and digits")).to_be_visible()
    bo.get_by_label("Room code").fill(code[:-1] + ("B" if code.endswith("A") else "A"))
    button(bo, "Join").click()
    expect_failure(bo, "Nobody is in that room", "check the code")

    settings.update(iceTransportPolicy="relay", carry=False)  # with no TURN server
    button(bo, "Change the code").click()
    bo.keyboard.press("End")
    bo.keyboard.press("Backspace")
    bo.keyboard.type(code[-1])
    bo.keyboard.press("Enter")
    expect_failure(bo, "Found the room, but your network cannot reach the host", "Wi-Fi")
    expect(players(ann)).to_have_count(1)
    back_out(bo)

    bo.locator("#menu").get_by_role("button", name="Resume").click()
    expect_in(bo, "AH0", "F1")


def test_a_closed_or_full_room_and_another_version_refuse_until_mended(
    new_page, room_site, relay, tmp_path
):
    ann, bo = new_page(**PHONE), new_page(**PHONE)
    invitation = open_room(ann, room_site(), "Ann")
    expect_ready(ann, 1)
    ann.get_by_text("More", exact=True).click()
    ann.get_by_label("Close the room").click()
    knock(bo, invitation, "Bo")
    expect_failure(bo, "closed to newcomers", "Ask the host")
    ann.get_by_label("Close the room").click()

    with served(build_page(tmp_path), rooms={"relays": [relay.url]}) as bare:
        others = new_page()
        others.goto(bare)
        for number in range(MAX_DEVICES - 1):
            others.evaluate("(how) => crowd(...how)", [code_of(invitation), VERSION, f"{number}"])
    button(bo, "Try again").click()
    expect_failure(bo, "This room is full", "Ask someone to leave")
    others.evaluate("crowding.forEach((channel) => channel.close())")
    others.close()
    expect(players(ann)).to_have_count(1)

    bo.evaluate(CLAIM_VERSION, VERSION + 1)
    button(bo, "Try again").click()
    expect_failure(bo, "The host has an older version", "press Update")
    expect_failure(ann, "newer Nertz", "Update")
    expect(button(ann, "Update")).to_be_visible()
    bo.evaluate(CLAIM_VERSION, VERSION - 1)
    button(bo, "Try again").click()
    expect_failure(bo, "newer version", "Update")
    button(bo, "Update").click()
    wait_phase(bo, "lobby")
    expect(players(bo)).to_have_count(2)
