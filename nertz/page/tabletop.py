"""Which match is on this tab's table, and keeping its save in step with it and with other tabs."""

from typing import Final

from nertz.learn import counting
from nertz.messages import say
from nertz.page import waiting
from nertz.page.device import Device
from nertz.page.saves import Save, SavedMatches
from nertz.page.sitting import OwnSitting, Purpose, Sitting
from nertz.players import SPEEDS, Player, Speed
from nertz.referee.match import Match
from nertz.referee.seating import seat_level
from nertz.referee.session import Session
from nertz.referee.setup import Setup
from nertz.referee.sight import Phase

OWN_PLAYER: Final = "own"


class Tabletop:
    """Of two tabs with one match, the one that last played on has it, and the other follows."""

    def __init__(self, device: Device) -> None:
        self.sitting: Sitting | None = None
        self.saves = SavedMatches(device)
        self.address = ""
        """The link that the match was begun from."""
        self._device = device
        self._save: Save | None = None
        """The match's save, as this tab last read or wrote it."""
        self._saved_at: object = None
        self._has_it = False

    @property
    def own(self) -> OwnSitting | None:
        return self.sitting if isinstance(self.sitting, OwnSitting) else None

    @property
    def awaits_reply(self) -> bool:
        """Whether the hand has ended, and answers the challenge of the link that began it."""
        own = self.own
        is_answered = own and own.session.race.is_over and own.open_challenge()
        return bool(is_answered) and "beat=" in self.address

    def deal(self, setup: Setup, purpose: Purpose = "match", date: str | None = None) -> OwnSitting:
        """Return a new match, for ``put``."""
        device = self._device
        if purpose == "match" and (date := counting.daily_date(setup, device.today)):
            purpose = "daily"
        session = Session(Match(setup, device.fresh_secret()), device.now, self._seat)
        return OwnSitting(session, device.fresh_secret()[:16], purpose, date)

    def _seat(self, level: str, seed: int) -> tuple[Player, Speed]:
        if level != OWN_PLAYER:
            return seat_level(level, seed)
        from nertz.page.own_player import OwnPlayer

        return OwnPlayer(self._device.fresh_secret(), self._report), SPEEDS["greedy"]

    def _report(self, fault: str) -> None:
        self._device.news["fault"] = fault
        if self.sitting:
            self.sitting.referee.pause()

    def put(self, sitting: Sitting | None, address: str = "") -> None:
        """Put a match on the table, or clear it. The one that was there stays saved."""
        self.keep()
        if self.own and self.own.session.phase == Phase.MATCH_OVER:
            self.saves.discard(self.own.name)
        if self._save and self.saves.find(self._save["name"]):
            left = self._save.copy()
            left["left"] = True
            self.saves.put(left)
        self._lay(sitting, address, None)

    def bring_back(self, save: Save) -> bool:
        """Put a saved match on the table, paused. False if it could not be read."""
        sitting = self.saves.restore(save)
        if sitting:
            if not self.sitting or self.sitting.name != save["name"]:
                self.put(None)
            self._lay(sitting, save["address"], save)
        return sitting is not None

    def give_up(self) -> None:
        """Clear the table, and delete the match's save."""
        if self.own:
            self.discard(self.own)
        self._lay(None, "", None)

    def discard(self, sitting: OwnSitting) -> None:
        waiting.keep_given_up(self._device, sitting)
        self.saves.discard(sitting.name)

    def keep(self) -> None:
        """Save the match if it has changed. Only a challenge stays saved once it is over."""
        sitting = self.own
        if not sitting or not sitting.is_kept:
            return
        phase = sitting.session.phase
        takes_over = not self._has_it and phase != Phase.PAUSED
        if takes_over or _mark(sitting) != self._saved_at:
            self._saved_at, self._has_it = _mark(sitting), True
            if phase == Phase.MATCH_OVER and not self.awaits_reply:
                self._save = None
                self.saves.discard(sitting.name)
            else:
                self._save = self.saves.keep(sitting, self.address)

    def follow_other_tabs(self) -> None:
        """Take note of what another tab did to this match's save."""
        if not self._save:
            return
        save = self.saves.find(self._save["name"])
        if save is None and self._has_it:
            self.saves.put(self._save)
            self._device.tell(say("tabs.kept"))
        elif save is None:
            self._lay(None, "", None)
            self._device.tell(say("tabs.ended"))
        elif _moment(save) != _moment(self._save) and self.bring_back(save):
            self._device.tell(say("tabs.gone-on"))

    def _lay(self, sitting: Sitting | None, address: str, save: Save | None) -> None:
        self.sitting, self.address, self._save, self._has_it = sitting, address, save, False
        self._saved_at = _mark(self.own) if save and self.own else None
        self._device.news["tab"] = {"match": sitting.name if sitting else None}
        if self.own and self.own.is_kept and counting.has_known_cards(self.own.session.setup):
            self._device.news["hasResults"] = True  # the statistics know if these cards were seen


def _moment(save: Save) -> object:
    return save["time"], save["text"]


def _mark(sitting: OwnSitting) -> object:
    """Return a value that changes whenever the match's save would."""
    session = sitting.session
    is_over = session.phase == Phase.MATCH_OVER
    return session.hand_index, len(session.race.log), session.setup.pace, is_over
