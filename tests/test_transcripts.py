"""What a player is shown over whole visits stays as it was recorded.

After a change that is meant, run `python -m tests.test_transcripts`, and read the difference.
"""

import io
import pickle
from pathlib import Path
from types import FunctionType
from unittest.mock import patch

import pytest

from nertz.app import main
from nertz.app.screen import present
from tests.driver import Driver
from tests.visits import VISITS
from tests.words import parts_of, words

FOLDER = Path(__file__).parent / "transcripts"
STANDING = (
    "phase rules about own beat notice ready hints picked callers skip "
    "box boxButtons challenge lesson"
)
QUESTIONS = ("question", "screenQuestion")
PASSING = ("said", "tips")


def worded(value):
    if isinstance(value, dict) and "id" in value:
        return f"“{words(value)}”"
    if isinstance(value, dict):
        value = {k: parts_of(v) if v and k in QUESTIONS else v for k, v in value.items()}
        return ", ".join(f"{k}={worded(v)}" for k, v in value.items() if v not in (None, [], False))
    if isinstance(value, list):
        return f"[{' | '.join(map(worded, value))}]"
    return str(value)


def seen_in(frame):
    if not frame:
        return {"phase": "no table"}
    seats = {f"seat {index}": seat for index, seat in enumerate(frame["seats"])}
    piles = {name: f"{it['size']} {' '.join(it['cards'])}" for name, it in frame["piles"].items()}
    stake = frame["stake"] if frame["phase"] == "paused" else None
    return {name: frame[name] for name in STANDING.split()} | {"stake": stake} | seats | piles


def transcript(visit):
    """Lists each command that changes what a tab shows, with the changes."""
    lines, shown, attempt = [], {}, Driver.attempt

    def noting(tab, kind, /, **details):
        reply, before = attempt(tab, kind, **details), shown.get(tab, {})
        now = seen_in(tab.frame) | {"offers": [offer["summary"] for offer in tab.offers]}
        room = getattr(tab, "room", None) or {}
        now |= {name: room.get(name) for name in ("lobby", "lines", "buttons")}
        changes = {name: it for name, it in now.items() if it != before.get(name, it and None)}
        changes |= {name: it for name in PASSING if (it := (reply.get("frame") or {}).get(name))}
        changes |= {"notices": reply["notices"]} if "notices" in reply else {}
        shown[tab] = now
        if changes:
            lines.append(
                f"tab {list(shown).index(tab)}, {tab.now} ms: {kind} {details.get('pile', '')}"
            )
            lines.extend(f"  {name}: {worded(value)}" for name, value in changes.items())
        return reply

    with patch.object(Driver, "attempt", noting):
        visit()
    return "".join(f"{line.rstrip()}\n" for line in lines)


class Copier(pickle.Pickler):
    """Pickles all that a state holds, but for functions, which hold nothing of their own."""

    def persistent_id(self, value):
        return "function" if isinstance(value, FunctionType) and "<" in value.__qualname__ else None


def contents(state):
    file = io.BytesIO()
    Copier(file).dump(state)
    return file.getvalue()


@pytest.mark.parametrize("visit", VISITS)
def test_a_visit_shows_what_was_recorded(visit):
    recorded = (FOLDER / f"{visit.__name__}.txt").read_text(encoding="utf-8")
    assert transcript(visit).splitlines() == recorded.splitlines()


@pytest.mark.parametrize("visit", VISITS)
def test_working_out_the_screen_changes_nothing(visit, monkeypatch):
    calls = []

    def twice(state):
        before = contents(state)
        screen = present(state)
        assert present(state) == screen
        assert contents(state) == before
        calls.append(screen)
        return screen

    monkeypatch.setattr(main, "present", twice)
    visit()
    assert len(calls) > 15


if __name__ == "__main__":
    for each in VISITS:
        (FOLDER / f"{each.__name__}.txt").write_text(transcript(each), encoding="utf-8")
