"""What the page asks about one finished hand: its review, its replay, Expert's runs, and links."""

from dataclasses import replace

from nertz.commands import command
from nertz.learn.stand_in import has_stand_in
from nertz.page.comparison import Comparison, Range
from nertz.page.replay import Mark, Outline, Replay, ReplayScene
from nertz.page.sharing import Shares, shares
from nertz.page.sitting import Sitting
from nertz.page.visit import Visit
from nertz.record import Record
from nertz.referee.seat import tidy_name
from nertz.referee.setup import Setup, SetupJson


class Study:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._open: Replay | None = None
        self._open_setup: Setup | None = None
        """The open hand's own set-up, if it was played here."""
        self._compared: dict[tuple[str, int], Comparison] = {}
        """The latest comparison, by its match and hand."""

    @property
    def _replay(self) -> Replay:
        if self._open is None:
            raise ValueError("no replay is open")
        return self._open

    def _just_scored(self) -> tuple[Replay, Sitting]:
        sitting = self._visit.tabletop.sitting
        if not sitting or not (record := sitting.record()):
            raise ValueError("no hand has just been scored")
        return Replay(record, is_you=True), sitting

    @command
    def review(self) -> Outline:
        """Open the hand that has just been scored."""
        replay, sitting = self._just_scored()
        return self._show(replay, sitting.hand_setup())

    @command
    def open(self, text: str, is_mine: bool, setup: SetupJson | None) -> Outline:
        """Open a record, from a link, a file or the statistics, which know its ``setup``."""
        replay = Replay(Record.parse(text), is_you=is_mine)
        return self._show(replay, Setup.from_json(setup) if setup else None)

    @command
    def compare(self) -> Range | None:
        """Let Expert play the cards of the hand in the box a little further, if it can."""
        comparison = self._comparison()
        return comparison.go_on() if comparison else None

    @command
    def best_run(self) -> Outline:
        """Open Expert's best run so far."""
        if not (comparison := self._comparison()):
            raise ValueError("Expert has not played these cards")
        _, sitting = self._just_scored()
        return self._show(Replay(comparison.best(), is_you=False), sitting.hand_setup())

    @command
    def scene(self, step: int, mark: Mark | None) -> ReplayScene:
        return self._replay.scene(step, mark)

    @command
    def shares(self, home: str, just_scored: bool) -> Shares:
        """Return what can be sent of the hand in the box, or else of the open one."""
        name = tidy_name(self._visit.start_screen.shown["roomName"])
        if just_scored:
            replay, sitting = self._just_scored()
            return shares(replay, sitting.hand_setup(), sitting.open_challenge(), name, home)
        return shares(self._replay, self._open_setup, None, name, home)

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

    def _show(self, replay: Replay, setup: Setup | None) -> Outline:
        self._open, self._open_setup = replay, setup
        return replay.outline()

    def _comparison(self) -> Comparison | None:
        sitting = self._visit.tabletop.own
        if not sitting or sitting.purpose == "lesson":
            return None
        hand, pace = (sitting.name, sitting.session.hand_index), sitting.session.setup.pace
        record = None if hand in self._compared else sitting.record()
        if record and has_stand_in(record, pace):
            self._compared = {hand: Comparison(record, pace)}
        return self._compared.get(hand)
