"""How a match comes to the table and leaves it, and how its save follows it."""

from typing import Final

from nertz.app.in_room import InRoom
from nertz.app.playing import Playing, Save
from nertz.app.state import Menu, State
from nertz.app.storage import results
from nertz.learn import counting
from nertz.messages import say
from nertz.players import SPEEDS, Player, Speed
from nertz.present.screen import Purpose
from nertz.referee.match import Match
from nertz.referee.seating import seat_level
from nertz.referee.session import Session
from nertz.referee.setup import Setup
from nertz.referee.sight import Phase

OWN_PLAYER: Final = "own"
"""In place of a level, the player of ``nertz serve --player``."""


def deal(
    state: State, setup: Setup, purpose: Purpose = "match", date: str | None = None
) -> Playing:
    """Return a new match, for ``begin``."""
    device = state.device

    def report(fault: str) -> None:
        device.effects["fault"] = fault
        session.pause()

    def seating(level: str, seed: int) -> tuple[Player, Speed]:
        if level != OWN_PLAYER:
            return seat_level(level, seed)
        from nertz.app.own_player import OwnPlayer

        return OwnPlayer(device.fresh_secret(), report), SPEEDS["greedy"]

    if purpose == "match" and (date := counting.daily_date(setup, device.today)):
        purpose = "daily"
    session = Session(Match(setup, device.fresh_secret()), device.now, seating)
    return Playing(session, device.fresh_secret()[:16], purpose, date)


def begin(state: State, playing: Playing, *, keeps_address: bool = False) -> None:
    """Show a new match. Unless it keeps the address, a reload no longer opens the page's link."""
    if not keeps_address:
        drop_link(state)
    playing.address = state.address
    go_to(state, playing)


def drop_link(state: State) -> None:
    state.address, state.device.effects["dropsLink"] = "", True


def go_to(state: State, screen: Menu | Playing | InRoom) -> None:
    """Change the screen. An unfinished match that was on it stays saved."""
    if old := state.playing:
        save(state, old)
        if old.save_point.is_over:
            state.saves.discard(old.name)
        else:
            state.saves.mark_left(old.name)
    _show(state, screen)


def bring_back(state: State, saved: Save) -> Playing | None:
    """Show a saved match, paused, unless it is damaged."""
    if not (playing := state.saves.restore(saved)):
        return None
    if isinstance(state.screen, Menu) and state.screen.chosen_pace:
        playing.set_pace(state.screen.chosen_pace)
    is_same = state.playing and state.playing.name == playing.name
    (_show if is_same else go_to)(state, playing)
    return playing


def give_up(state: State, playing: Playing) -> None:
    """Delete a match for good, whether it is on the table or only saved."""
    results.keep_given_up(state.device, playing)
    state.saves.discard(playing.name)
    if playing is state.screen:
        _show(state, Menu())


def save(state: State, playing: Playing) -> None:
    """Save a match if it has changed. Only a challenge stays saved once it is over."""
    takes_over = not playing.is_played_here and playing.session.phase != Phase.PAUSED
    if not playing.is_kept or not (takes_over or playing.save_point != playing.saved):
        return
    playing.saved, playing.is_played_here = playing.save_point, True
    if playing.save_point.is_over and not playing.awaits_reply:
        playing.stored = None
        state.saves.discard(playing.name)
    else:
        playing.stored = state.saves.keep(playing)


def follow_other_tabs(state: State, playing: Playing) -> None:
    """Take note of what another tab did to this match's save."""
    if not (ours := playing.stored):
        return
    theirs = state.saves.find(playing.name)
    if theirs is None and playing.is_played_here:
        state.saves.put(ours)
        state.device.tell(say("tabs.kept"))
    elif theirs is None:
        _show(state, Menu())
        state.device.tell(say("tabs.ended"))
    elif _last_move(theirs) != _last_move(ours) and bring_back(state, theirs):
        state.device.tell(say("tabs.gone-on"))


def _last_move(saved: Save) -> tuple[int, str]:
    return saved["time"], saved["text"]


def _show(state: State, screen: Menu | Playing | InRoom) -> None:
    state.screen = screen
    playing, effects = state.playing, state.device.effects
    effects["tab"] = {"match": playing.name if playing else None}
    if playing and playing.is_kept and counting.has_known_cards(playing.session.setup):
        effects["hasResults"] = True  # the statistics know whether these cards were seen before
