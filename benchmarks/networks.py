"""Real browsers, relays and routers: `python -m benchmarks.networks [arriving] [feel] [match]`.

An event takes 170 ms through a relay. `arriving` needs what tools/namespaces.py needs.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.latency import open_game, spread
from benchmarks.rooms_live import START, device, gather
from tools.browser import chromium
from tools.namespaces import NETWORKS, SETTLE_MS, internet
from tools.public_relays import PublicRelay, busiest, listeners, public_relays
from tools.server import served
from tools.site import build

RUNS = 2
INPUTS = 100
MATCH_SECONDS = 90
NOTE_JOIN = """addEventListener("click", ({ target }) => {
  if (target.id === "friends-join") window.joinedAt = performance.now();
}, true)"""
# Plays what is lit up, or else turns the stock, and times each card until it counts in the middle.
PLAY = """() => {
  const KEYS = { N: "KeyQ", W: "KeyW", S: "KeyE" };
  const claims = new Map();
  Object.assign(window, { answers: [], pauses: 0 });
  new MutationObserver(() => {
    for (const [card, at] of claims) {
      if (!document.querySelector(`[data-card="${card}"][data-in^=F]`)) continue;
      answers.push(performance.now() - at);
      claims.delete(card);
    }
  }).observe(document.body, { subtree: true, attributeFilter: ["data-in"] });
  setInterval(() => {
    const { phase } = document.body.dataset;
    pauses += phase === "paused";
    document.querySelector("#box[open] #next")?.click();
    if (phase !== "playing") return claims.clear();
    const card = document.querySelector("[data-card][data-mark~=ready]")?.dataset;
    const pile = card?.in[1] ?? "S";
    // A card is not lit while it is in the air, so one that is lit again has lost a race.
    if (card) claims.set(card.card, performance.now());
    dispatchEvent(new KeyboardEvent("keydown", { code: KEYS[pile] ?? `Digit${pile}` }));
  }, 700);
}"""


def seconds_back_in_play(host: Page, guest: Page) -> float:
    """From now until the host sees the guest turn its stock."""
    start = time.monotonic()
    guest.keyboard.press("e")
    host.wait_for_selector("[data-in='1W']", state="attached")
    return time.monotonic() - start


def arriving(dist: Path) -> None:
    with sync_playwright() as playwright, internet(dist, playwright.chromium) as net:
        (hosts, hosts_browser), (guests, guests_browser) = (
            net.add_device(name, lean=False) for name in ("host", "guest")
        )
        print(f"The slowest of {RUNS} runs. Targets: the lobby in 5 s, and back in play in 15 s.")
        for name, network in NETWORKS.items():
            to_lobby, back = [], []
            for _ in range(RUNS):
                net.attach(hosts, network.host)
                net.attach(guests, network.guest)
                time.sleep(SETTLE_MS / 1000)
                (host,) = gather(hosts_browser, net.site, 0)
                invitation = host.get_attribute("[data-invite]", "data-invite") or ""
                guest = device(guests_browser, "Guest", "about:blank")
                guest.add_init_script(NOTE_JOIN)
                guest.goto(invitation)
                guest.wait_for_selector("body[data-phase=lobby]")
                to_lobby.append(guest.evaluate("reached.lobby - joinedAt") / 1000)
                if network.guest_moves_to:
                    host.locator("[data-state=ready]").nth(1).wait_for()
                    host.click(START)
                    guest.wait_for_selector("body[data-phase=playing]")
                    net.attach(guests, network.guest_moves_to)
                    back.append(seconds_back_in_play(host, guest))
                host.close()
                guest.close()
            moved = f", back in play in {max(back):.1f} s" if back else ""
            print(f"{name}: the lobby in {max(to_lobby):.1f} s{moved}", flush=True)


@contextmanager
def carried_site(dist: Path) -> Iterator[tuple[Browser, str, list[PublicRelay]]]:
    """With no TURN server, its policy leaves guests no direct path."""
    with public_relays(listeners()) as relays, chromium() as browser:
        rooms = {"relays": [relay.url for relay in relays], "iceTransportPolicy": "relay"}
        with served(dist, rooms=rooms) as site:
            yield browser, f"{site}?game=500&seed=1", relays


def feel(dist: Path) -> None:
    """A carried guest and a game on one device take turns to turn their stocks."""
    with carried_site(dist) as (browser, address, _relays):
        host, guest = gather(browser, address, 1)
        pages = {"carried": guest, "on one device": open_game(browser, f"{address}&mode=two")}
        host.click(START)
        guest.wait_for_selector("body[data-phase=playing]")
        for _ in range(INPUTS):
            for page in pages.values():
                page.keyboard.press("e")
                page.wait_for_timeout(250)
        for name, page in pages.items():
            print(f"input to table, {name}: {spread(page.evaluate('measured.inputs'))}")


def match(dist: Path) -> None:
    """Three carried guests play while one relay dies and another begins to refuse."""
    with carried_site(dist) as (browser, address, relays):
        host, *guests = pages = gather(browser, address, 3)
        host.click(START)
        for page in pages:
            page.evaluate(PLAY)
        for index, kind in ((2, "works"), (2, "dead"), (3, "rate-limited: for today")):
            relays[index].kind = kind
            host.wait_for_timeout(MATCH_SECONDS * 1000 / 3)
        answers = [ms for guest in guests for ms in guest.evaluate("answers")]
        slowest = statistics.quantiles(answers, n=20)[-1]
        print(f"95% of {len(answers)} cards for the middle counted within {slowest:.0f} ms")
        print(f"presses that met a paused table: {sum(page.evaluate('pauses') for page in pages)}")
    events = [event for relay in relays for event in relay.events]
    print(
        f"a device's most events: {busiest(events, 1)} in a second (limit 3), and "
        f"{max(busiest(relay.events, 60) for relay in relays if relay.events)} in a minute to one "
        f"relay (limit 50); {sum(len(relay.refusals) for relay in relays)} refused for the rate"
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (arriving, feel, match)}
    with tempfile.TemporaryDirectory() as folder:
        built = build(Path(folder) / "dist")
        for part in sys.argv[1:] or parts:
            parts[part](built)
