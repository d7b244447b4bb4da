"""The statistics, and the daily deal, which depends on them. ``read`` comes before the others."""

from typing import Literal, TypeAlias, TypedDict

from nertz.app import matches
from nertz.app.commands import match
from nertz.app.links.challenge import Challenge, link_to
from nertz.app.state import State
from nertz.app.storage.results import finished_hand
from nertz.app.storage.statistics import Update
from nertz.commands import command
from nertz.learn import counting, medals, statistics
from nertz.learn.climb import animals_beaten
from nertz.learn.daily import daily_setup, is_on_time
from nertz.learn.medals import Medal, Targets
from nertz.learn.played import Played
from nertz.learn.progress import Progress, progress
from nertz.learn.scale import RUNG_TODAY, RUNGS
from nertz.messages import Message, say
from nertz.referee.animals import MATCHES

DayState: TypeAlias = Literal["new", "unfinished", "given-up", "seen", "done"]
"""With "seen", the day's cards were played in some way that is not the daily deal."""


class Day(statistics.Streak):
    date: str
    state: DayState
    note: Message | None
    """Why playing now is practice, or why the result adds nothing to the streak."""
    challenge: str | None
    """The query of a link to the same deal and level, with the result's score to beat."""
    targets: dict[str, Targets]
    """By level."""
    level: str | None
    """That of the first attempt, once it has begun."""
    played: list[str]
    """Every date whose first attempt was finished, in order."""


class Earned(TypedDict):
    text: Message
    medal: Medal | None
    opens_ladder: bool


class Rated(Progress):
    earned: Earned | None


class NotRated(TypedDict):
    why: Message
    earned: Earned | None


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
def of_hand(state: State) -> Rated | NotRated | None:
    """Say what the hand in the box has changed, or why nothing."""
    table, results = state.table, state.statistics.results
    if not table or table.purpose == "lesson" or "statistics" in state.left_out:
        return None
    if not ((record := table.record()) and record.own_seats):
        return None
    if not (hand := finished_hand(state.device, table)):
        return {"why": say("unrated", why="part" if table.is_kept else "practice"), "earned": None}
    if (place := results.place_of(hand)) is None:
        return None
    hand = results.hands[place]
    if hand.unrated:
        return {"why": say("unrated", why=hand.unrated), "earned": _earned(hand)}
    changes = progress(results.hands[:place], hand)
    return {**changes, "earned": _earned(hand)} if changes else None


def _earned(hand: Played) -> Earned | None:
    if hand.daily and hand.level in RUNGS:
        return _against_par(hand, hand.daily)
    if beaten := animals_beaten([hand]):
        following = [say("animal", name=name) for name in MATCHES][beaten:]
        text = say("animals.next", name=following[0]) if following else say("animals.all")
        return {"text": text, "medal": None, "opens_ladder": True}
    return None


def _against_par(hand: Played, date: str) -> Earned:
    lead, needed = hand.score - hand.rival_score, medals.targets(date, hand.level)
    won = medals.medal_for(lead, needed)
    over = lead - needed["silver"]
    side = "over" if over > 0 else "under" if over < 0 else "level"
    text = say("daily.earned", medal=say("medal", medal=won or "none"), side=side, by=abs(over))
    return {"text": text, "medal": won, "opens_ladder": False}


@command
def medal(state: State, date: str) -> Medal | None:
    """A par takes a moment to work out, so the calendar asks for one day at a time."""
    hand = statistics.daily_hand(state.statistics.results.hands, date)
    return medals.medal_of(hand) if hand else None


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
    saved = state.saves.find(_saved_try(state, date)) if how == "unfinished" else None
    level, rungs = saved["summary"]["players"][1] if saved else None, dict(RUNG_TODAY)
    if first := statistics.daily_hand(hands, date):
        level = statistics.daily_level(first)
        if first.level in RUNGS:
            rungs[level] = first.level
        setup = daily_setup(date, level)
        challenge = link_to(setup, Challenge(state.settings.name, first.score))
        if first.date < date:
            note = say("daily.early", date=first.date)
        elif not is_on_time(date, first.date):
            note = say("daily.late")
    return {
        **statistics.streak(hands, date),
        "date": date,
        "state": how,
        "note": note,
        "challenge": challenge,
        "targets": {name: medals.targets(date, rung) for name, rung in rungs.items()},
        "level": level,
        "played": sorted(hand.daily for hand in hands if hand.daily and not hand.quit),
    }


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
