"""At a crowded table the rivals move many times a second, and each frame has its price on a phone.

So their moves are shown in batches. Whatever concerns the player's own cards is shown at once.
"""

from typing import Final

from nertz.present.screen import Frame

FEW_RIVALS: Final = 2
WAIT_MS: Final = 250
"""How long after one frame the next may wait."""
FLIGHT_WAIT_MS: Final = 120
"""The same, when a card is to set off for the middle."""


class Batches:
    def __init__(self) -> None:
        self.due: int | None = None
        """When the latest frame is to be shown; None if it has nothing new."""
        self._latest: Frame | None = None
        self._shown: Frame | None = None
        """The frame that the page has, without what is told only once."""
        self._shown_at = 0

    def add(self, frame: Frame | None) -> None:
        """The frame takes over what has happened in any that were not shown."""
        skipped = self._latest if self.due is not None else None
        if frame and skipped and frame["deal"] == skipped["deal"]:
            frame = frame.copy()
            frame["events"] = skipped["events"] + frame["events"]
            frame["said"] = skipped["said"] + frame["said"]
        self._latest = frame
        self.due = None if frame == self._shown else self._shown_at + _wait(frame, self._shown)

    def is_due(self, now: int) -> bool:
        return self.due is not None and self.due <= now

    def take(self, now: int) -> Frame | None:
        """Return the latest frame, which counts as shown from now."""
        frame, self.due, self._shown_at = self._latest, None, now
        self._shown = {**frame, "events": [], "said": [], "tips": []} if frame else None
        return frame


def _wait(frame: Frame | None, shown: Frame | None) -> int:
    if not (frame and shown and 0 < len(frame["own"]) < len(frame["seats"]) - FEW_RIVALS):
        return 0
    has_own_event = any(event["seat"] in frame["own"] for event in frame["events"])
    if has_own_event or _own_part(frame) != _own_part(shown):
        return 0
    return FLIGHT_WAIT_MS if _going_up(frame) - _going_up(shown) else WAIT_MS


def _own_part(frame: Frame) -> object:
    """Return all of a frame but the rivals' play."""
    own = frame["own"]
    return {
        **frame,
        "seats": [frame["seats"][seat] for seat in own],
        "piles": [frame["piles"].get(f"{seat}{name}") for seat in own for name in "NWS123456"],
        "flights": [f["cards"] for f in frame["flights"] if int(f["cards"][0][2]) in own],
        "events": [],
        "said": [],
    }


def _going_up(frame: Frame) -> set[str]:
    flying = {flight["cards"][0] for flight in frame["flights"] if flight["to"][0] == "F"}
    return flying | {event["cards"][0] for event in frame["events"] if event["kind"] == "up"}
