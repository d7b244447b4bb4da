"""A change to an option, or to a field of the set-up that is on the screen."""

from nertz.app import editor
from nertz.app.in_room import InRoom
from nertz.app.playing import Playing
from nertz.app.state import Menu, State
from nertz.app.storage.settings import split
from nertz.commands import command


@command
def change(state: State, changes: dict[str, str | int | bool]) -> None:
    """A room's set-up is the room's. Any other change is remembered for the next visit too."""
    options, fields = split(changes)
    match state.screen:
        case InRoom() as room:
            if fields:
                game = editor.edit(room.setup, fields)
                rules = game.rules.to_dict()
                room.peer.request(
                    "set_game",
                    length=str(game.length),
                    rules=rules,
                    pace=game.pace,
                    close=game.close,
                )
            state.settings.change(options, {})
        case Menu() as menu:
            link = menu.link and menu.link._replace(setup=editor.edit(menu.link.setup, fields))
            state.settings.change(options, fields)
            menu.link, menu.chosen_pace = link, fields.get("pace", menu.chosen_pace)
        case Playing() as playing:
            state.settings.change(options, fields)
            if "pace" in fields:
                playing.set_pace(fields["pace"])
