"""From the state to all that the page shows. Nothing here changes anything."""

from dataclasses import replace

from nertz.app import editor
from nertz.app.in_room import InRoom
from nertz.app.playing import Playing
from nertz.app.state import Menu, State
from nertz.app.table import Table
from nertz.learn import counting
from nertz.messages import Message, say
from nertz.present.frames import Viewer, frame_for
from nertz.present.names import length_name, setup_names
from nertz.present.screen import BoxButton, Frame, Heard, PauseButton, Screen, Tip
from nertz.present.speech import narrate
from nertz.referee.sight import Phase


def present(state: State) -> Screen:
    options = state.settings.options
    frame, heard = _frame(state, state.table) if state.table else (None, None)
    offers, room, locked = None, None, []
    match state.screen:
        case Menu() as menu:
            offers, fields = menu.offers, editor.fields_of(state.setup)
        case Playing() as playing:
            fields = editor.fields_of(state.setup) | {"pace": playing.session.setup.pace}
            locked = ["pace"] if playing.has_fixed_pace else []
        case InRoom() as in_room:
            from nertz.present.lobby import room_screen

            room, fields = room_screen(in_room.peer), editor.fields_of(in_room.setup)
            locked = _locked_in(in_room)
    return Screen(frame, {"values": options | fields, "locked": locked}, offers, room, heard)


def _locked_in(room: InRoom) -> list[str]:
    """The host sets the game in the lobby, where each player has a pile's size of their own."""
    roster = room.peer.roster
    if room.table or not (room.peer.guest.has_controls and roster):
        return [*editor.STANDARD]
    return ["handicap", *(editor.LENGTH_FIELDS if roster.is_mid_match else ())]


def _frame(state: State, table: Table) -> tuple[Frame, Heard]:
    sight, inputs, options = table.sight, table.inputs, state.settings.options
    is_in_room, heard = isinstance(state.screen, InRoom), state.shown.heard
    seats = inputs.seats if sight.takes_moves else ()
    hints = {seat: move for seat in seats if (move := inputs.hint(sight, seat))}
    challenge, title = table.open_challenge(), _title(table)
    heading = challenge.aim() if challenge else title
    viewer = Viewer(inputs.seats, hints, inputs.picks, part=inputs.part, heading=heading)
    cards = frame_for(viewer, sight, table.events)
    deal = f"{table.name}/{sight.hand_index}"
    heard = heard if heard and heard.deal == deal else Heard(deal)
    said, heard = narrate(cards, viewer, sight, options, heard)
    tips = [Tip(seat=event["seat"], text=event["why"]) for event in table.events if "why" in event]
    warnings = [table.warning] if table.warning else []
    box, is_lesson, is_paused = cards["box"], table.purpose == "lesson", sight.phase == Phase.PAUSED
    may_hide_rivals = table.has_table_screen and bool(inputs.seats)
    return {
        **cards,
        "match": table.name,
        "deal": deal,
        "purpose": table.purpose,
        "date": table.date,
        "rules": cards["rules"] + ([say("room.watching")] if table.is_watching else []),
        "about": [
            *([say("room.about")] if is_in_room else []),
            title or length_name(sight.setup.length),
            *setup_names(replace(sight.setup, rules=sight.view.rules)),
        ],
        "silent": [*table.silent_seats],
        "said": said + warnings,
        "tips": tips + [Tip(seat=inputs.seats[0], text=warning) for warning in warnings],
        "stake": _stake(table),
        "pauseButtons": _pause_buttons(table) if is_paused and not is_in_room else [],
        "box": box | {"detail": say("lesson.scoring")} if box and is_lesson else box,
        "boxButtons": _box_buttons(table, is_in_room) if box else [],
        "challenge": challenge.against(sight.scores[0][inputs.seats[0]])
        if box and challenge
        else None,
        "lesson": table.coaching(hints),
        "longestFan": table.longest_fan,
        "mayHideRivals": may_hide_rivals,
        "handOnly": may_hide_rivals and not options["showRivals"],
    }, heard


def _title(table: Table) -> Message | None:
    if table.purpose == "match":
        return None
    name = say(f"purpose.{table.purpose}")
    return say("purpose.dated", name=name, date=table.date) if table.date else name


def _stake(table: Table) -> Message | None:
    is_paused_match = table.purpose == "match" and table.sight.phase == Phase.PAUSED
    if is_paused_match and isinstance(table, Playing) and table.counts_if_quit():
        score, rival = counting.scores_at(table.sight)
        return say("stake.rated", score=score, rival=rival)
    return None if table.purpose == "practice" else say(f"stake.{table.purpose}")


def _pause_buttons(table: Table) -> list[PauseButton]:
    offered: dict[PauseButton, object] = {
        "back": table.interrupted,
        "leave": table.purpose in ("match", "daily"),
        "restart": True,
        "quit": True,
    }
    return [button for button, shows in offered.items() if shows]


def _box_buttons(table: Table, is_in_room: bool) -> list[BoxButton]:
    if table.purpose == "lesson":
        return [] if is_in_room else ["lesson-done", "leave"]
    offered: dict[BoxButton, object] = {
        "again" if table.sight.winners else "next": True,
        "review": True,
        "reply" if table.open_challenge() else "share": True,
        "daily": table.date,
        "back": table.interrupted,
        "leave": not is_in_room,
    }
    return [button for button, shows in offered.items() if shows]
