"""The game's table with no engine behind it, so that a test can draw any scene at once."""

import shutil
from contextlib import contextmanager

from nertz import Hand
from tools.environment import ROOT
from tools.server import served
from tools.site import build

SCRIPT = """
import { settings } from "./storage/settings.js";
import { inkFaces } from "./table/faces.js";
import { placeOverlays } from "./table/overlays.js";
import { Table } from "./table/table.js";
import { SOUNDS } from "./table/synth.js";

document.body.dataset.phase = "playing";
const table = new Table(document.querySelector("#table"), { playable: true });
placeOverlays(table);
inkFaces().then(() => Object.assign(window, { table, settings, SOUNDS }));
"""
NAMES = ["Orange", "Purple", "Teal", "Pink", "Lime", "Blue", "Red", "Silver"]
LEVELS = ["easy", "medium", "hard", "expert"]


@contextmanager
def staged(folder):
    """The address of the stage, built in a folder."""
    for part in ("nertz", "web"):
        shutil.copytree(ROOT / part, folder / part)
    (folder / "web/main.js").write_text(SCRIPT)
    with served(build(folder / "dist", folder)) as site:
        yield site


def enter(page, stage):
    page.goto(stage)
    page.wait_for_function("() => window.SOUNDS")
    return page


def show(page, scene, size=None):
    if size:
        page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(
        """async (scene) => {
          await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
          table.draw(scene);
        }""",
        scene,
    )


def scene_of(position, own=(0,), **more):
    """The scene for a position, as a device that plays the seats in `own` is sent it."""
    piles = {}

    def add(name, cards, shown):
        piles[name] = {"size": len(cards), "cards": cards[len(cards) - shown :] if cards else []}

    for number, seat in enumerate(position["seats"]):
        shown = [("N", seat["nertz"], 1), ("W", seat["waste"], 1), ("S", seat["stock"], 0)]
        shown += [(n, text, len(text.split())) for n, text in enumerate(seat["work"], 1)]
        for name, text, count in shown:
            add(f"{number}{name}", [f"{card}{number}" for card in text.split()], count)
    for index in range(4 * len(position["seats"])):
        cards = "".join(position["foundations"][index : index + 1]).split()
        add(f"F{index + 1}", cards, min(2, len(cards)))
    seats = [
        {
            "name": NAMES[seat],
            "player": "person" if seat in own else LEVELS[seat % 4],
            "partner": None,
            "you": list(own) == [seat],
            "score": score,
            "total": 17 * seat - 18,
            "stuck": False,
            "advice": None,
            "closing": piles[f"{seat}N"]["size"] <= 3,
        }
        for seat, score in enumerate(Hand.from_dict(position).scores())
    ]
    return {
        "seats": seats,
        "own": list(own),
        "workPiles": len(position["seats"][0]["work"]),
        "piles": piles,
        "rules": ["Hand 2 · first to 50 points"],
        "targets": {},
        "partnerPiles": [],
        **{name: [] for name in ("ready", "hints", "picked", "callers", "flights", "events")},
    } | more
