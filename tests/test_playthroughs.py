"""A seed gives the deals, and the computers' moves, that it gave when the sample was recorded."""

import hashlib
import json
from pathlib import Path

import pytest

from nertz import Rules
from nertz.referee.match import Match
from nertz.referee.seat import seated
from nertz.referee.session import Session
from nertz.referee.setup import Setup

MATCHES = json.loads((Path(__file__).parent / "samples/playthroughs.json").read_text())


@pytest.mark.parametrize("recorded", MATCHES, ids=lambda match: "-".join(match["players"]))
def test_a_recorded_match_plays_the_same(recorded):
    rules = Rules(**recorded["rules"])
    match = Match(Setup(seated(*(recorded["players"])), rules=rules, seed=recorded["seed"]))
    for hand in recorded["hands"]:
        session = Session(match, 0)
        while not session.hand_is_scored:
            session.advance(session.wake_at())
        log = list(map(str, session.race.log))
        assert hand == {
            "scores": match.scores[-1],
            "entries": len(log),
            "last": log[-1],
            "sha256": hashlib.sha256("\n".join(log).encode()).hexdigest()[:16],
        }
