"""Random input for a page, with checks that its table and its engine still agree."""

import json
import random
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from nertz.app.main import App

WIRETAP = Path(__file__).with_name("wiretap.js")
SPEED = 6
CHECK_EVERY = 50
SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (768, 1024), (1280, 720), (1024, 600)]
KEYS = [*"1234567890-=qwertuiopgeeoo", "Tab", "Enter", "Space", "Shift+Tab"]

# Points on cards and places, so that most presses and drops mean something.
SPOTS = """() =>
  [...document.querySelectorAll("#table :is([data-card], button[data-pile], .light)")]
  .map((element) => element.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 6])"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# Stray presses open dialogs and quit matches; this finds the way back to the cards.
PLAY_ON = """(mode) => {
  for (const sheet of document.querySelectorAll("dialog[open]:not(#paused, #box)")) sheet.close();
  const { phase } = document.body.dataset;
  const id = wiretap.frame?.lesson ? "skip-lesson"
    : { paused: "resume", "hand-over": "next", "match-over": "again", menu: `play-${mode}` }[phase];
  document.getElementById(id)?.click();
}"""


class DisagreementError(Exception):
    pass


class Storm:
    """Real events from the browser: a mouse, three fingers, keys, new sizes, and pauses."""

    def __init__(self, page: Page, address: str, seed: int) -> None:
        self.events: Counter[str] = Counter()
        self.happenings: Counter[str] = Counter()
        """What the frames reported, by kind."""
        self.replies = 0
        self._page = page
        self._site = address.partition("?")[0]
        self._random = random.Random(seed)
        self._cpython_app = App()
        self._fingers: dict[int, dict[str, float]] = {}
        self._mouse_is_down = False
        self._spots: list[list[float]] = []
        self._size = SIZES[0]
        self._devtools = page.context.new_cdp_session(page)
        page.add_init_script(f"{WIRETAP.read_text()}; wiretap.sent = []; wiretap.heard = [];")
        self._resize()
        page.goto(address)
        page.wait_for_selector("[data-phase=playing]", state="attached", timeout=120_000)
        page.evaluate("(speed) => wiretap.setSpeed(speed)", SPEED)

    def send(self, count: int) -> None:
        """Send so many events. A DisagreementError says what was first found to differ."""
        kinds: dict[str, Callable[[], None]] = {
            "mouse": self._mouse,
            "touch": self._touch,
            "key": lambda: self._page.keyboard.press(self._random.choice(KEYS)),
            "resize": self._resize,
            "pause": self._pause,
        }
        for number, kind in enumerate(
            self._random.choices(list(kinds), [30, 36, 30, 2, 2], k=count), 1
        ):
            if number % 10 == 1:
                self._page.evaluate(PLAY_ON, self._random.choice(["computer", "two"]))
                self._spots = self._page.evaluate(SPOTS)
            kinds[kind]()
            self.events[kind] += 1
            if number % CHECK_EVERY == 0 or number == count:
                self.check()

    def check(self) -> None:
        """Let go of everything, and compare the table, the engine, and the same game in CPython."""
        if not self._page.url.startswith(self._site):
            raise DisagreementError(f"after {self.events.total()} events: at {self._page.url}")
        if self._mouse_is_down:
            self._page.mouse.up()
            self._mouse_is_down = False
        if self._fingers:
            self._fingers.clear()
            self._send_touch("touchEnd", [])
        if differences := self._page.evaluate("wiretap.differences()"):
            raise DisagreementError(f"after {self.events.total()} events: {differences}")
        for sent, heard in self._page.evaluate(
            "wiretap.heard.splice(0).map((heard) => [wiretap.sent.shift(), heard])"
        ):
            frame = json.loads(heard).get("frame")
            if (
                json.loads(self._cpython_app.handle(sent["text"], sent["now"])).get("frame")
                != frame
            ):
                raise DisagreementError(f"CPython answers {sent} with another frame")
            self._cpython_app.afterwards()
            self.replies += 1
            self.happenings.update(event["kind"] for event in (frame["events"] if frame else ()))

    def _point(self) -> tuple[float, float]:
        if self._spots and self._random.random() < 0.85:
            x, y = self._random.choice(self._spots)
            return x, y
        width, height = self._size
        return self._random.uniform(0, width), self._random.uniform(0, height)

    def _mouse(self) -> None:
        mouse = self._page.mouse
        if self._random.random() < 0.4:
            mouse.move(*self._point())
            return
        (mouse.up if self._mouse_is_down else mouse.down)()
        self._mouse_is_down = not self._mouse_is_down

    def _touch(self) -> None:
        finger, chance = self._random.randrange(3), self._random.random()
        x, y = self._point()
        if finger not in self._fingers or chance < 0.4:
            kind = "touchMove" if finger in self._fingers else "touchStart"
            self._fingers[finger] = {"id": finger, "x": x, "y": y}
            self._send_touch(kind, list(self._fingers.values()))
        elif chance < 0.95:
            self._send_touch("touchEnd", [self._fingers.pop(finger)])
        else:
            self._fingers.clear()
            self._send_touch("touchCancel", [])

    def _send_touch(self, kind: str, points: list[Any]) -> None:
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def _resize(self) -> None:
        width, height = self._size = self._random.choice(SIZES)
        self._page.set_viewport_size({"width": width, "height": height})

    def _pause(self) -> None:
        if self._random.random() < 0.5:
            self._page.keyboard.press("Escape")
        else:
            self._page.evaluate(HIDE)
