"""What a screen reader hears as the table changes."""

from collections.abc import Iterator

from nertz.game.moves import Move
from nertz.messages import Message, say
from nertz.present.frames import TableFrame, Viewer
from nertz.present.names import pile_name
from nertz.present.screen import Heard, Options
from nertz.referee import ids
from nertz.referee.events import MOVES, TableEvent
from nertz.referee.ids import card_message
from nertz.referee.session import BEATS
from nertz.referee.sight import Phase, Sight


def narrate(
    frame: TableFrame, viewer: Viewer, sight: Sight, options: Options, heard: Heard
) -> tuple[list[Message], Heard]:
    """Events are told as they come. A state is told when it begins, and again after a pause."""
    said = []
    for event in frame["events"]:
        if event["kind"] == "stuck":
            continue  # the notice says it
        if _is_partners(event, viewer, sight):
            if event["kind"] in ("up", "work"):
                said.append(say("speech.partner", what=_moved(event)))
        elif event["seat"] in viewer.seats:
            said += [_whose(frame, event["seat"], line) for line in _own(event)]
        elif event["kind"] == "up" and options["tellRivals"] and frame["skip"] != "running":
            name = frame["seats"][event["seat"]]["name"]
            said.append(say("speech.of", name=name, what=_moved(event)))
    states = dict(_states(frame, viewer, sight, options))
    said += [line for state, line in states.items() if state not in heard.states]
    heard = heard._replace(states=frozenset(states))
    if frame["open"]:
        waiting = frozenset(seat for seat in viewer.seats if _is_waiting(sight, seat))
        said += [_about(frame, seat, "speech.freed") for seat in sorted(heard.waiting - waiting)]
        heard = heard._replace(waiting=waiting if options["stuck"] else frozenset())
    return said, heard


def _is_waiting(sight: Sight, seat: int) -> bool:
    return sight.stuck[seat] or (seat, "partner") in sight.advice


def _is_partners(event: TableEvent, viewer: Viewer, sight: Sight) -> bool:
    """Whether it is a move by the viewer's partner."""
    partner = sight.setup.seats[event["seat"]].partner
    if not (partner and viewer.part and event["seat"] in viewer.seats and event["kind"] in MOVES):
        return False
    return event.get("byPartner", False) != (viewer.part == partner.part)


def _whose(frame: TableFrame, seat: int, line: Message) -> Message:
    """With two people at one device, each line says whose it is."""
    shown = frame["seats"][seat]
    return line if shown["you"] else say("speech.of", name=shown["name"], what=line)


def _about(frame: TableFrame, seat: int, message_id: str, **args: object) -> Message:
    shown = frame["seats"][seat]
    return say(message_id, you=shown["you"], name=shown["name"], **args)


def _run(cards: list[str]) -> Message:
    return say("speech.run", card=card_message(cards[0]), more=len(cards) - 1)


def _moved(event: TableEvent) -> Message:
    if event["kind"] == "up":
        return say("speech.up", card=card_message(event["cards"][0]))
    return say("speech.work", cards=_run(event["cards"]), pile=pile_name(event["to"]))


def _own(event: TableEvent) -> Iterator[Message]:
    match event["kind"]:
        case "up" | "work":
            yield _moved(event)
            source = pile_name(event["source"])
            if "uncovered" in event:
                yield say("speech.uncovered", pile=source, card=card_message(event["uncovered"]))
            else:
                yield say("speech.emptied", pile=source)
        case "turn":
            yield say("speech.turn", card=card_message(event["uncovered"]))
        case "flip":
            yield say("speech.flip")
        case "rotate":
            yield say("tip.rotated")
        case "lost":
            yield say("speech.lost", card=card_message(event["cards"][0]))
        case "picked":
            yield say("speech.picked", cards=_run(event["cards"]))
        case "unpicked":
            yield say("speech.unpicked")
        case "refused":
            yield event["why"]
        case "empty":
            yield say("speech.empty", pile=pile_name(event["source"]))


def _hint(sight: Sight, seat: int, move: Move) -> Message:
    if not move.target:
        return say("speech.hint-turn")
    cards = _run(ids.moved_cards(sight.view, seat, move))
    if move.goes_up:
        return say("speech.hint-up", cards=cards, source=pile_name(f"{seat}{move.source}"))
    source, target = (pile_name(f"{seat}{pile}") for pile in (move.source, move.target))
    return say("speech.hint-work", cards=cards, source=source, target=target)


def _states(
    frame: TableFrame, viewer: Viewer, sight: Sight, options: Options
) -> Iterator[tuple[object, Message]]:
    """Yield all that shows on the table for a while: a name for each, and its words."""
    if frame["beat"] is not None:
        yield "progress", say("speech.sentence", text=frame["rules"][0])
    # A busy device may draw no frame during the last beat.
    beat = BEATS - 1 if sight.phase == Phase.PLAYING else frame["beat"]
    if beat is not None:
        yield ("beat", beat), say("beat", beat=beat)
    if frame["notice"]:
        yield "notice", frame["notice"]
    for card in frame["ready"] if options["yellow"] else ():
        line = say("speech.ready", card=card_message(card))
        yield ("ready", card), _whose(frame, int(card[2:]), line)
    for (seat, move), mark in zip(viewer.hints.items(), frame["hints"], strict=True):
        yield ("hint", mark, move), _whose(frame, seat, _hint(sight, seat, move))
    for seat in frame["callers"]:
        yield ("call", seat), _about(frame, seat, "speech.can-call")
    for seat, shown in enumerate(frame["seats"] if frame["open"] else ()):
        if seat in viewer.seats:
            why = dict(sight.advice).get(seat)
            if shown["advice"] and options["stuck"] and _is_waiting(sight, seat):
                line = _whose(frame, seat, shown["advice"])
                yield ("waits", seat, why), line if why else _about(frame, seat, "speech.stuck")
        elif shown["closing"]:
            left = sight.view.seats[seat].nertz_size
            yield ("closing", seat, left), say("speech.closing", name=shown["name"], left=left)
    if frame["skip"]:
        yield ("skip", frame["skip"]), say(f"speech.skip-{frame['skip']}")
    if box := frame["box"]:
        yield (
            "result",
            say(
                "speech.result", title=box["title"], detail=box["detail"], over=bool(box["winners"])
            ),
        )
        for seat, row in sorted(enumerate(box["rows"]), key=lambda pair: pair[1]["place"]):
            line = _about(frame, seat, "speech.score", score=row["score"], total=row["total"])
            yield ("score", seat), line
            if pile := row["nextPile"]:
                way, by = "up" if pile["change"] > 0 else "down", abs(pile["change"])
                yield ("pile", seat), say("speech.next-pile", size=pile["size"], way=way, by=by)
            if box["finale"]:
                yield ("award", seat), say("speech.award", **box["finale"]["awards"][seat])
        if box["finale"] and box["finale"]["note"]:
            yield "note", say("speech.sentence", text=box["finale"]["note"])
