"""What the page tells of itself: its address, storage and calendar, and whether it can be seen."""

from contextlib import suppress
from urllib.parse import urlencode

from nertz.app import matches
from nertz.app.commands import match
from nertz.app.device import Tab
from nertz.app.links import address, link
from nertz.app.playing import Save
from nertz.app.state import Menu, State
from nertz.app.storage import settings
from nertz.commands import command
from nertz.messages import reason, say


@command
def calendar(state: State, epoch: int, utc_offset: int) -> None:
    state.device.set_calendar(epoch, utc_offset)


@command
def load(
    state: State, query: str, stored: dict[str, str], tab: Tab | None, secret: str, framed: bool
) -> None:
    """The page's first command. ``secret`` is the source of all the engine's randomness."""
    device = state.device
    device.set_secret(secret)
    device.stored = stored
    state.settings.load()
    state.screen = menu = Menu(is_loading=True, tab=tab)
    state.left_out = set(link.OPTIONAL_PARTS if framed else ())
    try:
        menu.link = link.Link.read(query)
    except ValueError as error:
        menu.link_is_bad = True
        device.tell(say("link.refused", reason=reason(error)))
    try:
        state.left_out -= link.kept_parts(query)
        state.settings.linked = link.options(query)
        link.check_rooms(query)
    except ValueError as error:
        device.tell(say("link.refused", reason=reason(error)))
    if menu.link:
        state.address = urlencode(menu.link.parameters)
        if menu.link.challenge and (both_scores := menu.link.challenge.as_reply()):
            device.effects["challengeReply"] = both_scores


@command
def ready(state: State, is_reading: bool) -> None:
    """Bring back the tab's match, or begin the link's, unless the player has chosen another.

    While the player is reading a dialog the link's match waits, and the page asks again.
    """
    if not isinstance(menu := state.screen, Menu):
        return
    mode = menu.link and menu.link.mode
    may_begin = (menu.is_loading or mode) and not (is_reading or menu.link_is_bad)
    menu.is_loading = menu.link_is_bad = False
    if may_begin and (saved := _expected_save(state, menu)) and matches.bring_back(state, saved):
        if state.playing and state.playing.awaits_reply and state.playing.session.race.is_over:
            state.playing.session.resume()  # straight to the box, with the comparison
    elif may_begin and mode:
        match.play(state, "two" if mode == "two" else "computer")


@command
def stored(state: State, changes: dict[str, str | None]) -> None:
    """Another tab has changed these values."""
    state.device.note_stored(changes)
    if not changes.keys().isdisjoint(settings.KEYS):
        state.settings.load()
    if state.playing:
        matches.follow_other_tabs(state, state.playing)


@command
def hide(state: State, hidden: bool) -> None:
    """The page is out of sight, or in sight again. In a room, the host decides who waits."""
    state.is_hidden = hidden
    if state.peer:
        state.peer.guest.set_hidden(hidden)


def _expected_save(state: State, menu: Menu) -> Save | None:
    """Return the tab's own match, or else the latest that was left running at this address."""
    link_plays = menu.link and menu.link.mode
    if menu.tab and (own := state.saves.find(menu.tab["match"])):
        return own
    if menu.tab and not link_plays:
        return None  # the tab was left at the start screen, which offers its matches
    here = menu.link.parameters if menu.link else {}
    for saved in state.saves.latest_first():
        with suppress(ValueError):
            if (link_plays or not saved["left"]) and address.parameters(saved["address"]) == here:
                return saved
    return None
