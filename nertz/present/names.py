"""What piles, seats, rules and a match's length are called."""

from collections.abc import Sequence

from nertz.game.rules import Rules
from nertz.messages import Message, say
from nertz.players import LEVELS
from nertz.referee.animals import is_animal
from nertz.referee.seat import Seat
from nertz.referee.setup import Length, Setup


def pile_name(pile: str) -> Message:
    return say("pile", kind="F" if pile[0] == "F" else pile[1], number=pile[1:])


def seat_name(seats: Sequence[Seat], seat: int) -> Message:
    name, partner = seats[seat].name, seats[seat].partner
    if name and partner and partner.name:
        return say("pair", first=name, second=partner.name)
    return player_name(seats, seat)


def player_name(seats: Sequence[Seat], seat: int, is_partner: bool = False) -> Message:
    """Name a seat's only player, or one of its pair."""
    player, name, partner = seats[seat]
    first = say("text", text=name) if name else say("seat.colour", seat=seat)
    if is_animal(seats[seat]):
        first = say("animal", name=name)
    elif player in LEVELS and not name:
        first = say("seat.computer", level=say("level", level=player), colour=first)
    if not (is_partner and partner):
        return first
    return say("text", text=partner.name) if partner.name else say("pair.partner", name=first)


def length_name(length: Length) -> Message:
    if length.target:
        return say("length.points", count=length.target)
    return say("length.hands", count=length.hands)


def progress_name(length: Length, hand_index: int) -> Message:
    """Say which hand of what match it is."""
    if length.target:
        return say("progress.points", hand=hand_index + 1, target=length.target)
    return say("progress.hands", hand=hand_index + 1, hands=length.hands)


def rule_names(rules: Rules) -> list[Message]:
    """Name each rule that is not standard."""
    return [
        say("rule.handicap", sizes=" / ".join(map(str, value)))
        if isinstance(value, list)
        else say(f"rule.{name}", value=value)
        for name, value in rules.to_dict().items()
    ]


def setup_names(setup: Setup) -> list[Message]:
    """Name each of a match's house rules."""
    return rule_names(setup.rules) + [say("rule.close")] * setup.close
