"""The statistics, and the daily deal, which depends on them. ``read`` comes before the others."""

from typing import Literal, TypeAlias, TypedDict

from nertz.app import matches
from nertz.app.commands import match
from nertz.app.links.challenge import Challenge, link_to
from nertz.app.state import State
from nertz.app.storage.results import finished_hand
from nertz.app.storage.statistics import Update
from nertz.commands import command
from nertz.learn import counting, statistics
from nertz.learn.daily import daily_setup, is_on_time
from nertz.learn.progress import Progress, progress
from nertz.messages import Message, say

DayState: TypeAlias = Literal["new", "unfinished", "given-up", "seen", "done"]
"""With "seen", the day's cards were played in some way that is not the daily deal."""


class Day(statistics.Streak):
    date: str
    state: DayState
    note: Message | None
    """Why playing now is practice, or why the result adds nothing to the streak."""
    challenge: str | None
    """The query of a link to the same deal and level, with the result's score to beat."""


class NotRated(TypedDict):
    why: Message


@command
def read(state: State, text: str, earlier: str | None) -> Update:
    update = state.statistics.read(text, earlier)
    if (playing := state.playing) and counting.has_known_cards(playing.session.setup):
        hand = counting.hand_id(playing.name, playing.session.hand_index)
        playing.note_seen(state.statistics.results.seen(hand))
    return update


@command
def stored(state: State, receipt: int) -> None:
    state.statistics.stored(receipt)


@command
def overview(state: State) -> statistics.Overview:
    return statistics.overview(state.statistics.results.hands, state.device.today)


@command
def of_hand(state: State) -> Progress | NotRated | None:
    """Say what the hand in the box has changed, or why nothing."""
    table, results = state.table, state.statistics.results
    if not table or table.purpose == "lesson" or "statistics" in state.left_out:
        return None
    if not ((record := table.record()) and record.own_seats):
        return None
    if not (hand := finished_hand(state.device, table)):
        return {"why": say("unrated", why="part" if table.is_kept else "practice")}
    if (place := results.place_of(hand)) is None:
        return None
    if why := results.hands[place].unrated:
        return {"why": say("unrated", why=why)}
    return progress(results.hands[:place], results.hands[place])


@command
def export(state: State) -> str:
    return state.statistics.results.to_file()


@command
def bring_in(state: State, file: str) -> int:
    return state.statistics.bring_in(file)


@command
def erase(state: State) -> None:
    state.statistics.erase()


@command
def day(state: State, date: str | None) -> Day:
    """Describe a date's daily deal; today's, if none is given."""
    date = date or state.device.today
    hands, how, challenge = state.statistics.results.hands, _day_state(state, date), None
    note = say(f"daily.{how}") if how in ("given-up", "seen") else None
    if first := statistics.daily_hand(hands, date):
        setup = daily_setup(date, statistics.daily_level(first))
        challenge = link_to(setup, Challenge(state.settings.name, first.score))
        if first.date < date:
            note = say("daily.early", date=first.date)
        elif not is_on_time(date, first.date):
            note = say("daily.late")
    streak = statistics.streak(hands, date)
    return {**streak, "date": date, "state": how, "note": note, "challenge": challenge}


@command
def play_daily(state: State, date: str | None, level: str | None) -> None:
    """Play against a level, or else the start screen's. An unfinished try keeps its own."""
    date = date or state.device.today
    how = _day_state(state, date)
    if how == "unfinished" and (name := _saved_try(state, date)):
        match.resume(state, name)
        return
    setup = state.settings.with_names(daily_setup(date, level or state.setup.players[1]))
    matches.begin(state, matches.deal(state, setup, "daily" if how == "new" else "practice", date))


def _day_state(state: State, date: str) -> DayState:
    results, names = state.statistics.results, counting.daily_names(date)
    if statistics.daily_hand(results.hands, date):
        return "done"
    saved = _saved_try(state, date)
    if results.seen(saved and counting.hand_id(saved, 0)).isdisjoint(names):
        return "unfinished" if saved else "new"
    met = (hand for hand in results.hands if not set(names).isdisjoint(hand.deal_names))
    first = next(met, None)
    return "seen" if first and not first.quit and first.unrated != "seen" else "given-up"


def _saved_try(state: State, date: str) -> str | None:
    saves = state.saves.latest_first()
    return next((save["name"] for save in saves if save["summary"]["date"] == date), None)
