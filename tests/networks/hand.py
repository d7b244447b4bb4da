"""Two people play a short hand from behind real routers."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.fixed_date import dated_context
from tests.browser.room import expect_ready, join, open_room, press_until, start_hand
from tests.browser.table import PHONE, expect_in, link, piles, position, wait_phase
from tests.room.scenes import seat
from tools.namespaces import SETTLE_MS

# They build on one foundation by turns, so each card needs the other's to have arrived.
DEAL = position(seat(nertz="KD", work="AS|3S|KH|KC"), seat(nertz="4S", work="2S|KD|KH|KC"))
WATCH_CHANNELS = """{
  const { createDataChannel } = RTCPeerConnection.prototype;
  const channels = [];
  window.isDirect = () => channels.some(({ readyState }) => readyState === "open");
  RTCPeerConnection.prototype.createDataChannel = function (...given) {
    channels.push(createDataChannel.apply(this, given));
    return channels.at(-1);
  };
}"""


@contextmanager
def phone(browser):
    """A page in a fresh context. An uncaught error fails the test."""
    errors = []
    with dated_context(browser, service_workers="block", **PHONE) as context:
        context.set_default_timeout(60_000)
        context.add_init_script(WATCH_CHANNELS)
        context.on("weberror", lambda event: errors.append(event.error.stack))
        yield context.new_page()
    assert not errors


def play_up(page, key, card, other):
    press_until(page, key, f"[data-card='{card}'][data-in^=F]")
    expect_in(other, card, re.compile("F"))


def play_hand(ann, bo, site, *, is_direct, move=None):
    """`move` changes Bo's network in mid-hand. `is_direct` is the path on which they should end."""
    invitation = open_room(ann, link(site, position=DEAL, game="hand"), "Ann")
    expect_ready(ann, 1)
    join(bo, invitation, "Bo")
    expect_ready(ann, 2)
    start_hand(ann, bo)
    play_up(ann, "Digit1", "AS0", bo)
    if move:
        bo.wait_for_function("() => isDirect()", polling=50)
        move()
    play_up(bo, "Digit1", "2S1", ann)
    play_up(ann, "Digit2", "3S0", bo)
    play_up(bo, "KeyQ", "4S1", ann)
    for page in (ann, bo):
        wait_phase(page, "match-over")
        page.wait_for_function(f"() => isDirect() === {str(is_direct).lower()}", polling=50)
        expect(page.locator("#box")).to_be_visible()
    assert piles(ann) == piles(bo)


def play_across(internet, devices, network):
    (anns, anns_browser), (bos, bos_browser) = devices
    internet.attach(anns, network.host)
    internet.attach(bos, network.guest)
    move = network.guest_moves_to and (lambda: internet.attach(bos, network.guest_moves_to))
    with phone(anns_browser) as ann, phone(bos_browser) as bo:
        ann.wait_for_timeout(SETTLE_MS)
        play_hand(ann, bo, internet.site, is_direct=network.ends_direct, move=move)
