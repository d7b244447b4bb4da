"""What Chromium's compositor says of a page's frames: when each was shown, and which were not."""

import json
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

CATEGORIES: Final = ["blink.user_timing", "disabled-by-default-devtools.timeline.frame"]
_PAGES_PART: Final = "SendBeginMainFrameToCommit"
_PRESENTED: Final = "SubmitCompositorFrameToPresentationCompositorFrame"


class Report(NamedTuple):
    """One try at a frame. A late page makes two for one beat of the display."""

    facts: dict[str, Any]
    ends: dict[str, int]
    """When each stage ended, in microseconds."""


class Painting(NamedTuple):
    inputs_ms: list[float]
    """From each input that changed the picture until that picture was presented."""
    moving: int
    """The frames that were due while a card moved."""
    dropped: int


def painting(trace: bytes, page: str) -> Painting:
    """Read a trace in which stopwatch.js marked the frame after each reply as "PAGE MS".

    MS is the time since the input.
    """
    events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"])
    marks = [event for event in events if event["name"].startswith(f"{page} ")]
    reports = list(_reports([event for event in events if event["pid"] == marks[0]["pid"]]))
    made = sorted(
        (ends[_PAGES_PART], ends.get(_PRESENTED, 0)) for _, ends in reports if _PAGES_PART in ends
    )
    inputs = []
    for mark in marks:
        at = bisect_left(made, (mark["ts"], 0))
        if at < len(made) and (shown := made[at][1]):
            inputs.append(float(mark["name"].split()[-1]) + (shown - mark["ts"]) / 1000)

    beats = defaultdict(set)
    for facts, _ in reports:
        if facts["has_compositor_animation"] and facts["state"] != "STATE_NO_UPDATE_DESIRED":
            beats[facts["frame_sequence"]].add(facts["state"])
    return Painting(inputs, len(beats), sum(seen == {"STATE_DROPPED"} for seen in beats.values()))


def _reports(events: list[dict[str, Any]]) -> Iterator[Report]:
    current: dict[str, Report] = {}
    for event in events:
        track = event.get("id2", {}).get("local")
        if event["name"] == "PipelineReporter" and event["ph"] == "b":
            current[track] = Report(event["args"]["frame_reporter"], {})
            yield current[track]
        elif event["ph"] == "e" and track in current:
            current[track].ends[event["name"]] = event["ts"]
