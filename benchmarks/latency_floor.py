"""The least that the latency benchmark could show: `python -m benchmarks.latency_floor`.

The page has no game. It has one box, which sets off at each input, and a Worker that only echoes.
"""

import argparse
import random
from collections.abc import Iterator
from itertools import product

from playwright.sync_api import Browser

from benchmarks.latency import PHONE, PRESS_MS, STOPWATCH, spread
from tools.browser import chromium

PAGE = """<!doctype html>
<style>div { width: 60px; height: 84px; background: red; will-change: transform }</style>
<div id="own"></div><div id="rival"></div>"""
PLAY = """([waits, hasRival]) => {
  const path = { transform: ["none", "translate(200px)"] };
  if (hasRival) rival.animate(path, { duration: 1e6 });
  const echo = "onmessage = ({ data }) => data.waits && channel.postMessage(data)";
  const script = `const channel = new BroadcastChannel("replies"); ${echo}`;
  const worker = new Worker(URL.createObjectURL(new Blob([script])));
  const channel = new BroadcastChannel("replies");
  let [id, flight] = [0];
  channel.addEventListener("message", () => {
    flight?.cancel();
    flight = own.animate(path, 200);
  });
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => {
      const data = { text: JSON.stringify({ id: ++id, type: "key" }), waits };
      worker.postMessage(data);
      if (!waits) channel.dispatchEvent(new MessageEvent("message", { data }));
    });
  }
}"""


def measure(browser: Browser, inputs: int) -> Iterator[str]:
    for waits, has_rival in product([False, True], repeat=2):
        with browser.new_page(viewport=PHONE) as page:
            page.add_init_script(path=STOPWATCH)
            page.route(
                "http://localhost/",
                lambda route: route.fulfill(body=PAGE, content_type="text/html"),
            )
            page.goto("http://localhost/")
            page.evaluate(PLAY, [waits, has_rival])
            devtools, rng = page.context.new_cdp_session(page), random.Random(1)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            for _ in range(inputs):
                if rng.random() < 0.5:
                    page.keyboard.press("q")
                else:
                    page.mouse.click(30, 30, delay=PRESS_MS)
                page.wait_for_timeout(rng.uniform(100, 300))
            when = "at the Worker's reply" if waits else "in the input's handler"
            yield f"Drawn {when}, with {'a' if has_rival else 'no'} second box in flight"
            yield f"  to frame's end {spread(page.evaluate('measured.frames'))}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100, help="inputs for each case")
    inputs = parser.parse_args().inputs
    with chromium() as browser:
        print(*measure(browser, inputs), sep="\n")


if __name__ == "__main__":
    main()
