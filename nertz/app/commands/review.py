"""What the page asks about one finished hand: its review, its replay, Expert's runs, and links."""

from dataclasses import replace

from nertz.app import matches, sharing
from nertz.app.comparison import Comparison, Range
from nertz.app.replay import Mark, Outline, Replay, ReplayScene
from nertz.app.state import State
from nertz.commands import command
from nertz.learn.expert_runs import can_compare
from nertz.record import Record
from nertz.referee.setup import Setup, SetupJson


@command
def just_scored(state: State) -> Outline:
    return _show(state, _in_box(state))


@command
def load(state: State, text: str, is_mine: bool, setup: SetupJson | None) -> Outline:
    """Open a record, from a link, a file or the statistics, which know its ``setup``."""
    known = Setup.from_json(setup) if setup else None
    return _show(state, Replay(Record.parse(text), is_mine, known))


@command
def compare(state: State) -> Range | None:
    """Let Expert play the cards of the hand in the box a little further, if it can."""
    comparison = _comparison(state)
    return comparison.go_on() if comparison else None


@command
def best_run(state: State) -> Outline:
    """Open Expert's best run so far."""
    if not (comparison := _comparison(state)):
        raise ValueError("Expert has not played these cards")
    return _show(state, Replay(comparison.best(), is_you=False, setup=_in_box(state).setup))


@command
def scene(state: State, step: int, mark: Mark | None) -> ReplayScene:
    return _shown(state).scene(step, mark)


@command
def shares(state: State, home: str, just_scored: bool) -> sharing.Shares:
    """Return what can be sent of the open hand. With ``just_scored``, open the one in the box."""
    if just_scored:
        state.replay = _in_box(state)
    return sharing.shares(_shown(state), state.settings.name, home)


@command
def practise(state: State, step: int) -> None:
    """Play on from a step, in a hand that is neither saved nor counted."""
    setup = replace(_shown(state).setup_from(step), pace=state.setup.pace)
    practice, old = matches.deal(state, setup, "practice"), state.playing
    matches.begin(state, practice, keeps_address=True)
    if old:
        practice.interrupted = old.name if state.saves.find(old.name) else old.interrupted


def _show(state: State, replay: Replay) -> Outline:
    state.replay = replay
    return replay.outline()


def _shown(state: State) -> Replay:
    if state.replay is None:
        raise ValueError("no replay is open")
    return state.replay


def _in_box(state: State) -> Replay:
    if not state.table or not (record := state.table.record()):
        raise ValueError("no hand has just been scored")
    return Replay(record, True, state.table.hand_setup(), state.table.open_challenge())


def _comparison(state: State) -> Comparison | None:
    if not (playing := state.playing) or playing.purpose == "lesson":
        return None
    hand, pace = playing.session.hand_index, playing.session.setup.pace
    record = None if hand in playing.comparisons else playing.record()
    if record and can_compare(record, pace):
        playing.comparisons = {hand: Comparison(record, pace)}
    return playing.comparisons.get(hand)
