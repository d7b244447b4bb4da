"""A guest that costs the machine little: the real page and channels, the engine in CPython, and no
table. It leaves the cores to the host that is being measured."""

import json
import random
from typing import Any, Final

from playwright.sync_api import Page

from nertz.app.main import App

PRESS_EVERY_MS: Final = 700
FAKE_WORKER: Final = """(pressEvery) => {
  const unseen = new CSSStyleSheet();
  unseen.replaceSync("html { display: none }");
  document.adoptedStyleSheets.push(unseen);
  window.Worker = class {
    constructor() {
      const tell = (data) => this.onmessage({ data });
      const ask = async (text, now) => (await engine(text, now)).forEach(tell);
      this.postMessage = ({ text, now }) => text && ask(text, now);
      addEventListener("load", () => {
        [{ downloaded: true }, { ready: true }].forEach(tell);
        setInterval(() => ask(null, Math.floor(performance.now())), pressEvery);
      });
    }
  };
}"""


class LightGuest:
    def __init__(self, page: Page, seed: int) -> None:
        """Call it before the page is opened."""
        self.presses = 0
        self._app, self._rng, self._last_id = App(), random.Random(seed), 0
        self._frame: dict[str, Any] | None = None
        page.expose_function("engine", self._answer)
        page.add_init_script(f"({FAKE_WORKER})({PRESS_EVERY_MS})")

    def _answer(self, text: str | None, now: int) -> list[str]:
        """Answer one of the page's commands or, with none, make a move."""
        command = json.loads(text) if text else self._choose()
        if not command:
            return []
        self._last_id += 1
        reply = json.loads(self._app.handle(json.dumps(command | {"id": self._last_id}), now))
        self._frame = reply.pop("frame", self._frame)
        return [json.dumps(reply | {"id": command.get("id")})]

    def _choose(self) -> dict[str, Any] | None:
        frame = self._frame
        if frame and frame["box"]:
            return {"type": "table.next_hand"}
        if not (frame and frame["open"]):
            return None
        self.presses += 1
        piles, stock = frame["piles"], f"{frame['own'][0]}S"
        card = self._rng.choice(frame["ready"] or [*frame["targets"], None])
        pile = next((name for name in piles if card in piles[name]["cards"]), stock)
        return {"type": "table.key", "pile": pile, "card": card}
