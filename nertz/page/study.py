"""What the page asks about one finished hand: its review, its replay, Expert's runs, and links."""

from dataclasses import replace

from nertz.commands import command
from nertz.learn.stand_in import has_stand_in
from nertz.page.comparison import Comparison, Range
from nertz.page.replay import Mark, Outline, Replay, ReplayScene
from nertz.page.sharing import Shares, shares
from nertz.page.visit import Visit
from nertz.record import Record
from nertz.referee.seat import tidy_name


class Study:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._open: Replay | None = None
        self._compared: dict[tuple[str, int], Comparison] = {}
        """The latest comparison, by its match and hand."""

    @property
    def _replay(self) -> Replay:
        if self._open is None:
            raise ValueError("no replay is open")
        return self._open

    def _just_scored(self) -> Replay:
        sitting = self._visit.tabletop.sitting
        if not sitting or not (record := sitting.record()):
            raise ValueError("no hand has just been scored")
        return Replay(record, is_you=True)

    @command
    def review(self) -> Outline:
        """Open the hand that has just been scored."""
        self._open = self._just_scored()
        return self._open.outline()

    @command
    def open(self, text: str, is_mine: bool) -> Outline:
        """Open a record, from a link, a file or the player's own statistics."""
        self._open = Replay(Record.parse(text), is_you=is_mine)
        return self._open.outline()

    @command
    def compare(self) -> Range | None:
        """Let Expert play the cards of the hand in the box a little further, if it can."""
        comparison = self._comparison()
        return comparison.go_on(self._visit.device.now) if comparison else None

    @command
    def best_run(self) -> Outline:
        """Open Expert's best run so far."""
        if not (comparison := self._comparison()):
            raise ValueError("Expert has not played these cards")
        self._open = Replay(comparison.best(), is_you=False)
        return self._open.outline()

    @command
    def scene(self, step: int, mark: Mark | None) -> ReplayScene:
        return self._replay.scene(step, mark)

    @command
    def shares(self, home: str, just_scored: bool) -> Shares:
        """Return what can be sent of the hand in the box, or else of the open one."""
        visit = self._visit
        name = tidy_name(visit.start_screen.shown["roomName"])
        if just_scored:
            return shares(self._just_scored(), visit.tabletop.sitting, name, home)
        return shares(self._replay, None, name, home)

    @command
    def practise(self, step: int) -> None:
        """Play on from a step, in a hand that is neither saved nor counted."""
        visit = self._visit
        setup = replace(self._replay.setup_from(step), pace=visit.start_screen.shown["pace"])
        practice, old = visit.tabletop.deal(setup, "practice"), visit.tabletop.sitting
        visit.begin(practice, keeps_address=True)
        if old:
            is_saved = visit.tabletop.saves.find(old.name)
            practice.interrupted = old.name if is_saved else old.interrupted

    def _comparison(self) -> Comparison | None:
        sitting = self._visit.tabletop.own
        if not sitting or sitting.purpose == "lesson":
            return None
        hand, pace = (sitting.name, sitting.session.hand_index), sitting.session.setup.pace
        record = None if hand in self._compared else sitting.record()
        if record and has_stand_in(record, pace):
            self._compared = {hand: Comparison(record, pace, self._visit.device.now)}
        return self._compared.get(hand)
