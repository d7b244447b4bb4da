"""The statistics as the page keeps them, and the daily deal, which depends on them."""

from typing import Literal, TypeAlias, TypedDict

from nertz.commands import command
from nertz.learn import counting, statistics
from nertz.learn.daily import daily_setup, is_on_time
from nertz.learn.progress import Progress, progress
from nertz.learn.results import Results
from nertz.messages import Message, reason, say
from nertz.page.challenge import Challenge, link_to
from nertz.page.visit import Visit
from nertz.page.waiting import PREFIX, finished_hand
from nertz.referee.seat import tidy_name

DayState: TypeAlias = Literal["new", "unfinished", "given-up", "seen", "done"]
"""With "seen", the day's cards were played in some way that is not the daily deal."""


class Update(TypedDict):
    """What to do with the stored text, before ``stored`` is sent with the receipt."""

    text: str | None
    """Its new value, if it has changed."""
    unreadable: Message | None
    """The old value is to be set aside, with this message."""
    earlierUnreadable: Message | None
    """The same for the earlier text, which is otherwise to be emptied."""
    receipt: int


class Day(statistics.Streak):
    date: str
    state: DayState
    note: Message | None
    """Why playing now is practice, or why the result adds nothing to the streak."""
    challenge: str | None
    """The query of a link to the same deal and level, with the result's score to beat."""


class NotRated(TypedDict):
    why: Message


class Ledger:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._device = visit, visit.device
        self._results = Results()
        """The stored statistics as they were last seen, with all that waits to be stored."""
        self._text: str | None = None
        """Those results as text, so that the same text need not be parsed again."""
        self._imported: list[Results] = []
        self._receipt = 0
        self._offered: tuple[list[str], int] = [], 0
        """The waiting results, and the number of imports, that the latest receipt is for."""

    @command
    def read(self, text: str, earlier: str | None) -> Update:
        """Take in the stored text. The other commands answer from it.

        ``earlier`` is what version 1 stored, under a key of its own.
        """
        unreadable = earlier_unreadable = None
        if text != self._text:
            self._results, unreadable = _parsed(text)
        if earlier:
            results, earlier_unreadable = _parsed(earlier)
            self._results.merge(results)
        for file in self._imported:
            self._results.merge(file)
        waiting = self._device.stored_names(PREFIX)
        self._take_in(waiting)
        self._tell_table()
        changed = waiting or self._imported or earlier or unreadable
        self._text = str(self._results) if changed else text
        self._receipt, self._offered = self._receipt + 1, (waiting, len(self._imported))
        return {
            "text": self._text if changed else None,
            "unreadable": unreadable,
            "earlierUnreadable": earlier_unreadable,
            "receipt": self._receipt,
        }

    @command
    def stored(self, receipt: int) -> None:
        if receipt == self._receipt:
            self._receipt += 1
            waiting, imported = self._offered
            del self._imported[:imported]
            for name in waiting:
                self._device.write(name, None)

    @command
    def overview(self) -> statistics.Overview:
        return statistics.overview(self._results.hands, self._device.today)

    @command
    def progress(self) -> Progress | NotRated | None:
        """Say what the hand in the box has changed, or why nothing, once ``read`` has it."""
        sitting = self._visit.tabletop.sitting
        record = sitting.record() if sitting else None
        if not (sitting and record and record.own_seats) or sitting.purpose == "lesson":
            return None
        if not (hand := finished_hand(self._device, sitting)):
            return {"why": say("unrated", why="part" if sitting.is_kept else "practice")}
        hands, place = self._results.hands, self._results.place_of(hand)
        if place is None:
            return None
        if why := hands[place].unrated:
            return {"why": say("unrated", why=why)}
        return progress(hands[:place], hands[place])

    @command
    def export(self) -> str:
        return self._results.to_file()

    @command
    def bring_in(self, file: str) -> int:
        """Import a file, and return how many hands were new. The next ``read`` stores them."""
        brought, before = Results.from_file(file), len(self._results.hands)
        brought.check_replays()
        self._results.merge(brought)
        self._imported.append(brought)
        return max(0, len(self._results.hands) - before)

    @command
    def erase(self) -> None:
        """Forget what waits to be stored. The page erases the rest."""
        self._results, self._text, self._imported = Results(), None, []
        for name in self._device.stored_names(PREFIX):
            self._device.write(name, None)

    @command
    def day(self, date: str | None) -> Day:
        """Describe a date's daily deal; today's, if none is given."""
        date = date or self._device.today
        hands, state, challenge = self._results.hands, self._state(date), None
        note = say(f"daily.{state}") if state in ("given-up", "seen") else None
        if first := statistics.daily_hand(hands, date):
            name = tidy_name(self._visit.start_screen.shown["roomName"])
            setup = daily_setup(date, statistics.daily_level(first))
            challenge = link_to(setup, Challenge(name, first.score))
            if first.date < date:
                note = say("daily.early", date=first.date)
            elif not is_on_time(date, first.date):
                note = say("daily.late")
        streak = statistics.streak(hands, date)
        return {**streak, "date": date, "state": state, "note": note, "challenge": challenge}

    @command
    def play_daily(self, date: str | None, level: str | None) -> None:
        """Play against a level, or else the start screen's. An unfinished try keeps its own."""
        visit, date = self._visit, date or self._device.today
        state = self._state(date)
        if state == "unfinished" and (match := self._saved_try(date)):
            visit.resume(match)
            return
        setup = daily_setup(date, level or visit.start_screen.shown["level"])
        setup = visit.start_screen.with_names(setup)
        visit.begin(visit.tabletop.deal(setup, "daily" if state == "new" else "practice", date))

    def _state(self, date: str) -> DayState:
        results, names = self._results, counting.daily_names(date)
        if statistics.daily_hand(results.hands, date):
            return "done"
        match = self._saved_try(date)
        if results.seen(match and counting.hand_id(match, 0)).isdisjoint(names):
            return "unfinished" if match else "new"
        met = (hand for hand in results.hands if not set(names).isdisjoint(hand.deal_names))
        first = next(met, None)
        return "seen" if first and not first.quit and first.unrated != "seen" else "given-up"

    def _saved_try(self, date: str) -> str | None:
        saves = self._visit.tabletop.saves.latest_first()
        return next((save["name"] for save in saves if save["summary"]["date"] == date), None)

    def _take_in(self, names: list[str]) -> None:
        waiting = []
        for name in names:
            try:
                waiting.append(Results.from_file(self._device.stored[name]))
            except ValueError as error:
                self._device.set_aside(name, "result", error)
        for results in sorted(waiting, key=lambda each: [hand.at for hand in each.hands]):
            self._results.add(results)

    def _tell_table(self) -> None:
        own = self._visit.tabletop.own
        if own and counting.has_known_cards(own.session.setup):
            own.note_seen(self._results.seen(counting.hand_id(own.name, own.session.hand_index)))


def _parsed(text: str) -> tuple[Results, Message | None]:
    try:
        return Results.parse(text), None
    except ValueError as error:
        return Results(), say("stored.aside", what="statistics", reason=reason(error))
