"""How a match comes to the table and leaves it: from a link, the start screen or a save."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from nertz.commands import command
from nertz.learn.counting import has_known_cards
from nertz.messages import Refusal, reason, say
from nertz.page import address, settings
from nertz.page.challenge import Challenge
from nertz.page.device import Device, Tab
from nertz.page.saves import Save
from nertz.page.sitting import Sitting
from nertz.page.start_screen import StartScreen
from nertz.page.tabletop import OWN_PLAYER, Tabletop
from nertz.referee.seat import Seat, read_name


class Visit:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.start_screen = StartScreen()
        self.tabletop = Tabletop(device)
        self.address = ""
        """The parameters that a reload would find."""
        self._tab: Tab | None = None
        self._has_arrived = self._link_waits = self._link_is_bad = False

    @command
    def open(self, query: str, stored: dict[str, str], tab: Tab | None, secret: str) -> None:
        """The page's first command: its address, its storage, and its randomness."""
        self.device.set_secret(secret)
        self.device.stored, self._tab = stored, tab
        self._read_settings()
        try:
            self.start_screen.follow(query)
        except ValueError as error:
            self._link_is_bad = True
            self.device.tell(say("link.refused", reason=reason(error)))
        try:
            self.start_screen.presets = settings.presets(query)
        except ValueError as error:
            self.device.tell(say("link.refused", reason=reason(error)))
        if (challenge := Challenge.read(self.start_screen.link)) and (both := challenge.as_reply()):
            self.device.tell(both)
        self.address = self.start_screen.link_address
        self._link_waits = "mode" in self.start_screen.link

    @command
    def calendar(self, epoch: int, utc_offset: int) -> None:
        self.device.set_calendar(epoch, utc_offset)

    @command
    def arrive(self, is_reading: bool) -> None:
        """Bring back the tab's match, or begin the link's, unless something else was chosen.

        While the player is reading a dialog the link's match waits, and the page asks again.
        """
        is_first, self._has_arrived = not self._has_arrived, True
        if is_reading or self.tabletop.sitting or self._link_is_bad:
            return
        if not is_first and not self._link_waits:
            return
        if (save := self._expected_save()) and self.tabletop.bring_back(save):
            self._leave_start_screen()
            if (own := self.tabletop.own) and self.tabletop.awaits_reply:
                own.session.resume()  # straight to the box, with the comparison
        elif self._link_waits:
            self._begin_from_start_screen(self.start_screen.link["mode"])

    @command
    def stored(self, changes: dict[str, str | None]) -> None:
        """Another tab has changed these values."""
        self.device.note_stored(changes)
        if settings.STORED_AS in changes:
            self._read_settings()
        self.tabletop.follow_other_tabs()

    @command
    def choose(self, changes: dict[str, str | bool]) -> None:
        """The player has changed these settings, and the page has stored them."""
        self.start_screen.choose(changes)
        if (sitting := self.tabletop.sitting) and "pace" in changes:
            sitting.set_pace(self.start_screen.chosen.pop("pace"))

    @command
    def play(self, mode: Literal["computer", "two"], may_coach: bool | None) -> None:
        """A button that ``may_coach`` gives a newcomer the lesson first."""
        if self._link_is_bad and not self._has_arrived:
            return  # pressed for the link's match, before anyone knew that there is none
        if may_coach and self.start_screen.is_newcomers:
            self.lesson()
        else:
            self._begin_from_start_screen(mode)

    @command
    def play_own(self, name: str) -> None:
        """The served player takes the first computer's seat. Nothing is saved or counted."""
        setup = self.start_screen.setup("computer")
        person, _, *others = setup.seats
        own = Seat(OWN_PLAYER, read_name(name.rpartition(":")[2]))
        sitting = self.tabletop.deal(replace(setup, seats=(person, own, *others)), "practice")
        self.begin(sitting, keeps_address=True)

    @command
    def lesson(self) -> None:
        from nertz.page.lesson import Lesson

        self.begin(Lesson(self.device.fresh_secret()[:16], self.device.now))

    @command
    def resume(self, name: str) -> None:
        save = self.tabletop.saves.find(name)
        if save is None:
            raise Refusal("there is no such saved match").saying("problem.gone")
        if self.tabletop.bring_back(save) and (sitting := self.tabletop.sitting):
            if save["address"] != self.address:
                self._drop_link()
            self._leave_start_screen()
            sitting.referee.resume()

    @command
    def discard(self, name: str) -> None:
        saves = self.tabletop.saves
        if (save := saves.find(name)) and (sitting := saves.restore(save)):
            self.tabletop.discard(sitting)

    @command
    def leave(self) -> None:
        """Go to the start screen. The match stays saved."""
        self.tabletop.put(None)

    @command
    def quit(self) -> None:
        self.tabletop.give_up()

    @command
    def restart(self) -> None:
        tabletop, old = self.tabletop, self.tabletop.own
        if old is None:
            return
        if old.purpose == "lesson":
            self.lesson()
            return
        new = tabletop.deal(old.session.setup, "practice" if old.date else old.purpose, old.date)
        new.interrupted, new.challenge, link = old.interrupted, old.challenge, tabletop.address
        tabletop.give_up()
        tabletop.put(new, link)

    @command
    def again(self) -> None:
        """The box's "Play again": practice repeats its position, and a match deals afresh."""
        old = self.tabletop.own
        if self.tabletop.sitting and not old:
            self.tabletop.sitting.referee.next_hand()  # a room deals its own rematch
        if old is None or not old.session.box_is_ready:
            return
        if old.purpose == "practice" and not old.date:
            self.restart()
        else:
            # A link to certain cards must go on meaning those, so the new match leaves it.
            is_links = not (has_known_cards(old.session.setup) or old.challenge)
            new = self.tabletop.deal(old.session.setup.without_cards())
            self.begin(new, keeps_address=is_links)

    @command
    def go_back(self) -> None:
        """Return from practice to the match that it interrupted."""
        if (sitting := self.tabletop.sitting) and sitting.interrupted:
            self.resume(sitting.interrupted)

    def begin(self, sitting: Sitting | None, *, keeps_address: bool = False) -> None:
        """Put a new match on the table. A reload then no longer belongs to a link, unless told."""
        if not keeps_address:
            self._drop_link()
        self.tabletop.put(sitting, self.address)
        self.start_screen.forget_link()
        self._link_waits = self._link_is_bad = False

    def _begin_from_start_screen(self, mode: str) -> None:
        sitting = self.tabletop.deal(self.start_screen.setup(mode))
        sitting.challenge = Challenge.read(self.start_screen.link)
        self.begin(sitting, keeps_address=bool(self.start_screen.link))

    def _leave_start_screen(self) -> None:
        """A match that is brought back takes a pace that has just been chosen."""
        if (sitting := self.tabletop.sitting) and "pace" in self.start_screen.chosen:
            sitting.set_pace(self.start_screen.chosen["pace"])
        self.start_screen.forget_link()
        self._link_waits = self._link_is_bad = False

    def _drop_link(self) -> None:
        self.address = ""
        self.device.news["dropsLink"] = True

    def _expected_save(self) -> Save | None:
        """Return the tab's own match, or else the latest that was left running at this address."""
        saves = self.tabletop.saves
        if self._tab and (own := saves.find(self._tab["match"])):
            return own
        if self._tab and not self._link_waits:
            return None  # the tab was left at the start screen, which offers its matches
        candidates = (save for save in saves.latest_first() if self._link_waits or not save["left"])
        return next((save for save in candidates if self._is_from_here(save)), None)

    def _is_from_here(self, save: Save) -> bool:
        with suppress(ValueError):
            return address.parameters(save["address"]) == self.start_screen.link
        return False

    def _read_settings(self) -> None:
        try:
            self.start_screen.remember(settings.read(self.device.stored.get(settings.STORED_AS)))
        except ValueError as error:
            self.device.set_aside(settings.STORED_AS, "settings", error)
