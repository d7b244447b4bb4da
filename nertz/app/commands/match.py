"""Beginning, resuming and ending a match on this device."""

from dataclasses import replace
from typing import Literal

from nertz.app import editor, matches
from nertz.app.state import Menu, State
from nertz.commands import command
from nertz.learn.counting import has_known_cards
from nertz.messages import Refusal
from nertz.players import LEVELS
from nertz.referee.seat import Seat, read_name
from nertz.referee.setup import Setup


@command
def play(state: State, mode: Literal["computer", "two"]) -> None:
    """Play the set-up that the start screen shows."""
    menu = state.screen if isinstance(state.screen, Menu) else Menu()
    if menu.link_is_bad:
        return  # pressed while loading, for a link's match that has turned out not to exist
    setup, link = state.setup, menu.link
    if mode == "two":
        setup = editor.for_two(setup, keeps_rivals=bool(link and link.lists_rivals))
    playing = matches.deal(state, state.settings.with_names(setup))
    playing.challenge = link.challenge if link else None
    matches.begin(state, playing, keeps_address=bool(link))


@command
def play_or_learn(state: State) -> None:
    """Someone who has never played here, and has chosen nothing, gets the lesson first."""
    has_bad_link = isinstance(state.screen, Menu) and state.screen.link_is_bad
    has_chosen = state.address or has_bad_link or state.setup != Setup()
    if has_chosen or state.settings.has_played or "lesson" in state.left_out:
        play(state, "computer")
    else:
        lesson(state)


@command
def play_own(state: State, name: str) -> None:
    """The served player takes the first computer's seat. Nothing is saved or counted."""
    setup = state.settings.with_names(state.setup)
    person, _, *others = setup.seats
    own = Seat(matches.OWN_PLAYER, read_name(name.rpartition(":")[2]))
    playing = matches.deal(state, replace(setup, seats=(person, own, *others)), "practice")
    matches.begin(state, playing, keeps_address=True)


@command
def lesson(state: State) -> None:
    from nertz.app.lesson import Lesson

    matches.begin(state, Lesson(state.device))


@command
def after_lesson(state: State) -> None:
    state.settings.change({}, {editor.LEVEL_FIELDS[0]: LEVELS[0]})
    play(state, "computer")


@command
def resume(state: State, name: str) -> None:
    if not (saved := state.saves.find(name)):
        raise Refusal("there is no such saved match").saying("problem.gone")
    if playing := matches.bring_back(state, saved):
        if playing.address != state.address:
            matches.drop_link(state)
        playing.session.resume()


@command
def discard(state: State, name: str) -> None:
    if (saved := state.saves.find(name)) and (playing := state.saves.restore(saved)):
        matches.give_up(state, playing)


@command
def leave(state: State) -> None:
    """Go to the start screen. The match stays saved."""
    matches.go_to(state, Menu())


@command
def give_up(state: State) -> None:
    if state.playing:
        matches.give_up(state, state.playing)


@command
def restart(state: State) -> None:
    if not (old := state.playing):
        return
    if old.purpose == "lesson":
        lesson(state)
        return
    new = matches.deal(state, old.session.setup, "practice" if old.date else old.purpose, old.date)
    new.interrupted, new.challenge, new.address = old.interrupted, old.challenge, old.address
    matches.give_up(state, old)
    matches.go_to(state, new)


@command
def again(state: State) -> None:
    """The box's "Play again": practice repeats its position, and a match deals afresh."""
    if state.peer:
        state.peer.guest.next_hand()  # a room deals its own rematch
    if not (old := state.playing) or not old.session.box_is_ready:
        return
    if old.purpose == "practice" and not old.date:
        restart(state)
    else:
        # A link to certain cards must go on meaning those, so the new match leaves it.
        keeps_address = not (has_known_cards(old.session.setup) or old.challenge)
        new = matches.deal(state, old.session.setup.without_cards())
        matches.begin(state, new, keeps_address=keeps_address)


@command
def go_back(state: State) -> None:
    """Return from practice to the match that it interrupted."""
    if state.playing and state.playing.interrupted:
        resume(state, state.playing.interrupted)
