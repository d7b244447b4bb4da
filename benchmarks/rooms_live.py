"""A room in real browsers on loopback, with delay added: `python -m benchmarks.rooms_live`."""

import argparse
import json
import random
import statistics
import tempfile
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Browser, Page

from benchmarks.latency import KEYS, NEXT_PLAY, PHONE, STOPWATCH, spread
from benchmarks.light_guest import LightGuest
from tools.browser import chromium
from tools.room_servers import Relay
from tools.server import served
from tools.site import build

TRIP_MS = 200
START = "[data-command='lobby.start']"
# Delays all that a page sends, once `wire` is set, and fills in a room's dialog as it opens.
DEVICE = """(name) => {
  const { send } = RTCDataChannel.prototype;
  window.wire = 0;
  window.sentBytes = 0;
  RTCDataChannel.prototype.send = function (data) {
    sentBytes += data.byteLength ?? data.length;
    if (wire) setTimeout(() => this.readyState === "open" && send.call(this, data), wire);
    else send.call(this, data);
  };
  window.reached = {};
  new MutationObserver(() => {
    reached[document.body?.dataset.phase] ??= performance.now();
    if (document.querySelector("#table [data-card]")) reached.cards ??= performance.now();
    if (!document.querySelector("#friends[open]")) return;
    document.querySelector("#friends-name").value = name;
    document.querySelector(location.hash ? "#friends-join" : "#friends-open").click();
  }).observe(document, { subtree: true, attributeFilter: ["data-phase", "open"] });
}"""
# Plays the waste's card 360 to 440 ms after it lights up, and turns to the next when it has gone.
RACE = """(cards) => new Promise((resolve) => {
  const seat = document.body.dataset.seat;
  const press = (code) => dispatchEvent(new KeyboardEvent("keydown", { code }));
  let [index, won, isReaching] = [0, 0, false];
  const watcher = new MutationObserver(() => {
    const card = cards[index];
    const winner = document.querySelector(`[data-card^="${card}"][data-in^="F"]`);
    if (winner) {
      won += winner.dataset.card === card + seat;
      [index, isReaching] = [index + 1, false];
      if (index < cards.length) return press("KeyE");
      watcher.disconnect();
      resolve(won);
    } else if (!isReaching && document.querySelector(`[data-card^="${card}"][data-mark~=ready]`)) {
      isReaching = true;
      setTimeout(() => cards[index] === card && press("KeyW"), 360 + 80 * Math.random());
    }
  });
  watcher.observe(document.querySelector("#table"), { subtree: true, attributes: true });
})"""
GO_ON = "document.querySelector('#box[open] #next, #paused[open] #resume')?.click()"
EVENS = [rank + suit for suit in "SHCD" for rank in "2468T"]
ODDS = [rank + suit for suit in "SHCD" for rank in "A3579"]


def device(
    browser: Browser, name: str, address: str, light: list[LightGuest] | None = None
) -> Page:
    """Open a page. With ``light``, it is run by a ``LightGuest``, which is added to that list."""
    page = browser.new_page(viewport=PHONE, service_workers="block")
    page.set_default_timeout(120_000)
    if light is None:
        page.add_init_script(path=STOPWATCH)
    else:
        light.append(LightGuest(page, len(light)))
    page.add_init_script(f"({DEVICE})({json.dumps(name)})")
    page.goto(address)
    return page


def gather(
    browser: Browser, address: str, guests: int, light: list[LightGuest] | None = None
) -> list[Page]:
    """Return the host's page and each guest's, with every engine ready."""
    host = device(browser, "Host", address)
    host.click("#play-friends")
    pages = [host]
    while True:
        host.wait_for_function(
            "(count) => document.querySelectorAll('[data-state=ready]').length === count",
            arg=len(pages),
        )
        if len(pages) > guests:
            return pages
        invitation = host.get_attribute("[data-invite]", "data-invite") or ""
        pages.append(device(browser, f"Guest {len(pages)}", invitation, light))


def start(pages: list[Page]) -> None:
    for page in pages:
        page.evaluate(f"wire = {TRIP_MS / 2}")
    pages[0].wait_for_timeout(5000)  # for the host to measure the longer wire
    pages[0].click(START)
    pages[0].wait_for_selector("body[data-phase=playing]")


def arriving(browser: Browser, site: str) -> None:
    to_lobby, back = [], []
    for _ in range(5):
        host, guest = pages = gather(browser, site, 1)
        to_lobby.append(guest.evaluate("reached.lobby"))
        host.click(START)
        guest.wait_for_selector("body[data-phase=playing]")
        guest.reload()
        guest.wait_for_selector("#table [data-card]")
        in_room = guest.evaluate("reached.cards")
        guest.goto(site)
        guest.wait_for_selector("body[data-phase=menu]")
        back.append(in_room - guest.evaluate("reached.menu"))
        for page in pages:
            page.close()
    print(f"link to lobby: {statistics.median(to_lobby):.0f} ms (median of 5; target: 3000)")
    print(f"back after a reload: {statistics.median(back):.0f} ms more than a start (target: 3000)")


def feel(browser: Browser, site: str, guests: int, inputs: int, *, are_light: bool) -> None:
    """Light guests play by themselves, and only the host is timed."""
    light: list[LightGuest] = []
    pages = gather(browser, f"{site}?game=500&seed=1", guests, light if are_light else None)
    timed = pages[:1] if are_light else pages
    start(pages)
    rng = random.Random(1)
    for page in timed:
        page.evaluate("sentBytes = 0; window.since = performance.now(); watchGaps()")
    for _ in range(inputs):
        for page in timed:
            if page.get_attribute("body", "data-phase") != "playing":
                page.evaluate(GO_ON)
            pile = page.evaluate(NEXT_PLAY) or rng.choice([*KEYS, "0S", "0S", "0W", "0N"])
            page.keyboard.press(KEYS[f"0{pile[1]}"])
            page.wait_for_timeout(rng.uniform(100, 300) / len(timed))
    for name, page in zip(("the host", "a guest"), timed, strict=False):
        measured = page.evaluate("measured")
        print(
            f"input to table, {name}, {len(pages)} devices at {TRIP_MS} ms: "
            f"{spread(measured['inputs'])} (target: 95% in 16); "
            f"longest timer gap {measured['gap']:.0f} ms"
        )
    if light:
        print("the light guests' presses:", *(guest.presses for guest in light))
    rate = pages[0].evaluate("sentBytes / (performance.now() - since)") / guests
    print(f"to a guest: {rate:.1f} kB/s (target: 10)")


def fairness(browser: Browser, site: str, races: int) -> None:
    """A computer plays the odd ranks, and the host and a guest race for each even one."""
    kings = {"work": ["KS", "KH", "KC", "JD"], "stock": "", "waste": ""}
    racer = kings | {"nertz": "QD", "stock": " ".join(EVENS[:0:-1]), "waste": EVENS[0]}
    opener = kings | {"nertz": " ".join(["KD", *ODDS[::-1]])}
    position = json.dumps({"seats": [racer, racer, opener], "foundations": []})
    host, guest = pages = gather(
        browser, f"{site}?{urlencode({'position': position, 'turn': 1})}", 1
    )
    host.select_option("#lobby-level", "hard")
    host.click("#lobby-computer")
    won = run = 0
    while run < races:
        for page in pages:
            page.evaluate(f"(cards) => {{ window.race = ({RACE})(cards); }}", EVENS)
        start(pages)
        won, run = won + guest.evaluate("race"), run + len(EVENS)
        host.evaluate("race")
        for button in ("#pause", "[data-command='lobby.leave_table']", "#confirm-go"):
            host.click(button)
        for page in pages:
            page.wait_for_selector("body[data-phase=lobby]")
    margin = 1.96 * (won / run * (1 - won / run) / run) ** 0.5
    print(
        f"a guest at {TRIP_MS} ms won {won / run:.0%} ± {margin:.0%} of {run} races with the host"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["arriving", "feel", "hosting", "fairness"])
    parser.add_argument("--guests", type=int, default=1, help="for the feel, up to 7")
    parser.add_argument("--inputs", type=int, default=300)
    parser.add_argument("--races", type=int, default=200)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Relay() as relay,
        served(build(Path(folder) / "dist"), rooms={"relays": [relay.url]}) as site,
    ):
        parts = {
            "arriving": lambda browser: arriving(browser, site),
            "feel": lambda browser: feel(
                browser, site, options.guests, options.inputs, are_light=False
            ),
            "hosting": lambda browser: feel(browser, site, 7, options.inputs, are_light=True),
            "fairness": lambda browser: fairness(browser, site, options.races),
        }
        for name in [options.only] if options.only else parts:
            with chromium() as browser:
                parts[name](browser)


if __name__ == "__main__":
    main()
