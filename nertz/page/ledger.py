"""The statistics as the page keeps them, and the daily deal, which depends on them.

A result is first written to localStorage, with the same reply that ends its match's save. It stays
there until the page confirms that the statistics, in IndexedDB, have it.
"""

from collections.abc import Callable
from typing import Any, Final, Literal, TypedDict

from nertz.commands import command, conforms
from nertz.formats import STATISTICS
from nertz.json_text import changed_or_cut, compact, read_json
from nertz.learn import counting, statistics
from nertz.learn.daily import daily_setup
from nertz.learn.progress import Progress, progress
from nertz.learn.rating import is_rated
from nertz.learn.results import Results, read_hand
from nertz.messages import Message, reason, say
from nertz.page.challenge import Claim, link_to
from nertz.page.sitting import Sitting
from nertz.page.visit import Visit
from nertz.record import MAX_ENTRIES
from nertz.referee.seat import tidy_name

PREFIX: Final = "result:"


class Update(TypedDict):
    """What to do with the stored text, before ``stored`` is sent with the receipt."""

    text: str | None
    """Its new value, if it has changed."""
    unreadable: Message | None
    """The old value is to be set aside, with this message."""
    receipt: int


class Day(statistics.Streak):
    date: str
    state: Literal["new", "unfinished", "given-up", "done"]
    challenge: str | None
    """The query of a link to the same deal and level, with the result's score to beat."""


class _Pending(TypedDict):
    hands: list[dict[str, Any]]
    attempts: dict[str, str]


class Ledger:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._device = visit, visit.device
        self._results = Results()
        """The stored statistics as they were last seen, with all that waits to be stored."""
        self._imported: list[str] = []
        self._receipt = 0
        self._on_receipt: Callable[[], None] = lambda: None

    def note_hand(self, sitting: Sitting) -> None:
        """Count a hand that has just been scored, if a person here played a whole deal."""
        record, sight = sitting.record(), sitting.referee.sight()
        if not record or not record.own_seats or not counting.is_whole_deal(record.start):
            return
        hand = counting.played(
            record,
            sight,
            date=self._device.today,
            at=self._device.time,
            daily=sitting.date,
            repaced=sitting.repaced_hand == sight.hand_index,
        )
        if not hand.daily and is_rated(hand) and hand.id == counting.daily_id(hand.date):
            hand = hand._replace(daily=hand.date)  # it came by a friend's link
        # A longer one could not be read back.
        replay = record.to_link() if len(record.entries) <= MAX_ENTRIES else None
        row = hand._asdict() | {"replay": replay}
        self._hold(f"{sitting.name}-{sight.hand_index}", sitting, hand.daily, row)

    @command
    def read(self, text: str) -> Update:
        """Take in the stored text. The other commands answer from it."""
        unreadable = None
        try:
            self._results = Results.parse(text)
        except ValueError as error:
            self._results = Results()
            unreadable = say("stored.aside", what="statistics", reason=reason(error))
        waiting, imported = self._device.stored_names(PREFIX), len(self._imported)
        for file in self._imported:
            self._results.merge_file(file)
        self._take_in(waiting)

        def forget() -> None:
            del self._imported[:imported]
            for name in waiting:
                self._device.write(name, None)

        self._receipt, self._on_receipt = self._receipt + 1, forget
        changed = waiting or imported or unreadable
        new = str(self._results) if changed else None
        return {"text": new, "unreadable": unreadable, "receipt": self._receipt}

    @command
    def stored(self, receipt: int) -> None:
        if receipt == self._receipt:
            self._receipt += 1
            self._on_receipt()

    @command
    def overview(self) -> statistics.Overview:
        return statistics.overview(self._results, self._device.today)

    @command
    def progress(self) -> Progress | None:
        """Say what the hand in the box has changed, once ``read`` has counted it."""
        sitting = self._visit.tabletop.own
        record = sitting and sitting.counts and sitting.record()
        if not record:
            return None
        deal = counting.deal_id(record.start)
        if self._results.replays.get(deal) != record.to_link():
            return None  # the hand that counted was another, with the same cards
        hands = self._results.hands()
        place = [hand.id for hand in hands].index(deal)
        return progress(hands[:place], hands[place])

    @command
    def export(self) -> str:
        return self._results.to_file()

    @command
    def bring_in(self, file: str) -> int:
        """Import a file, and return how many hands were new. The next ``read`` stores them."""
        before = len(self._results.hands())
        self._results.merge_file(file)
        self._imported.append(file)
        return len(self._results.hands()) - before

    @command
    def erase(self) -> None:
        """Forget what waits to be stored. The page erases the rest."""
        self._results, self._imported = Results(), []
        for name in self._device.stored_names(PREFIX):
            self._device.write(name, None)

    @command
    def day(self, date: str | None) -> Day:
        """Describe a date's daily deal; today's, if none is given."""
        date = date or self._device.today
        hands, challenge = self._results.hands(), None
        if first := next((hand for hand in hands if hand.daily == date), None):
            name = tidy_name(self._visit.start_screen.shown["roomName"])
            challenge = link_to(
                daily_setup(date, statistics.daily_level(first)), Claim(name, first.score)
            )
        streak = statistics.streak(hands, date)
        return {**streak, "date": date, "state": self._state(date), "challenge": challenge}

    @command
    def play_daily(self, date: str | None, level: str | None) -> None:
        """Play against a level, or else the start screen's. An unfinished try keeps its own."""
        date, tabletop = date or self._device.today, self._visit.tabletop
        state = self._state(date)
        if state == "unfinished":
            self._visit.resume(self._results.attempts[date])
            return
        start_screen = self._visit.start_screen
        setup = start_screen.with_names(daily_setup(date, level or start_screen.shown["level"]))
        sitting = tabletop.deal(setup, "daily" if state == "new" else "practice", date)
        self._visit.begin(sitting)
        if state == "new":
            self._results.attempt(date, sitting.name)
            self._hold(sitting.name, sitting, date)

    def _state(self, date: str) -> Literal["new", "unfinished", "given-up", "done"]:
        if self._results.has_daily(date):
            return "done"
        if date not in self._results.attempts:
            return "new"
        is_saved = self._visit.tabletop.saves.find(self._results.attempts[date])
        return "unfinished" if is_saved else "given-up"

    def _hold(self, name: str, sitting: Sitting, date: str | None, *hands: dict[str, Any]) -> None:
        attempts = {date: sitting.name} if date else {}
        pending = STATISTICS.stamp() | {"hands": hands, "attempts": attempts}
        self._device.write(PREFIX + name, compact(pending))
        self._device.news["hasResults"] = True

    def _take_in(self, names: list[str]) -> None:
        rows = []
        for name in names:
            try:
                pending = STATISTICS.upgrade(read_json(self._device.stored[name], name), name)
                if not conforms(pending, _Pending):
                    raise changed_or_cut(name)
                hands = [
                    (read_hand(fields, 1), fields.get("replay")) for fields in pending["hands"]
                ]
            except ValueError as error:
                self._device.set_aside(name, "result", error)
                continue
            tries = [self._results.attempt(*attempt) for attempt in pending["attempts"].items()]
            rows += hands if all(tries) else []
        for hand, replay in sorted(rows, key=lambda row: row[0].at):
            self._results.add(hand, replay)
