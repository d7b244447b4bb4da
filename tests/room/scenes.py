"""Short ways to seat a few devices at a position."""

from dataclasses import replace

from nertz.present.frames import Viewer, frame_for
from nertz.present.lobby import notice_message, room_screen
from nertz.referee.inputs import Touch
from nertz.referee.seat import PERSON, seated
from nertz.referee.setup import Length, Setup
from tests.words import words
from tools.simulated_room.network import Network

NAMES = ("Ann", "Bo", "Cy", "Di")


def seat(nertz="KD QD", work="KS|KH|KC|", stock="", waste=""):
    """Left as it is, the seat has an empty work pile, so it is never stuck."""
    return {"nertz": nertz, "work": work.split("|"), "stock": stock, "waste": waste}


def lobby(guests=1, trip=200, game=None):
    network = Network()
    network.add(NAMES[0], game=game or Setup(length=Length(25)))
    for name in NAMES[1 : guests + 1]:
        network.add(name, trip)
        network.run(10)
    network.run(2000)
    return network, *network.phones


def deal(network, *seats, middle=()):
    """Starts the next hand from a position, and waits out the countdown."""
    position = {"seats": list(seats), "foundations": list(middle)}
    host = next(phone for phone in network.phones if phone.is_on and phone.peer.host)
    roster = host.peer.roster
    roster.setup = replace(roster.setup, seats=seated(*[PERSON] * len(seats)), position=position)
    host.ask("start")
    network.run(3000)


def playing(*seats, middle=(), trip=200, game=None):
    network, host, *guests = lobby(len(seats) - 1, trip, game)
    deal(network, *seats, middle=middle)
    return network, host, *guests


def frame(phone):
    return frame_for(Viewer(phone.guest.seats), phone.guest.sight())


def shown(phone, pile):
    return " ".join(card[:2] for card in frame(phone)["piles"][pile]["cards"])


def key(phone, *piles):
    """Presses each pile's key as a page would, naming the card that it shows."""
    for pile in piles:
        seen = frame(phone)
        card = next(reversed(seen["piles"][pile]["cards"]), None)
        phone.peer.advance(phone.now)
        phone.peer.inputs.key(Touch(int(pile[0]), pile[1:], card, card in seen["ready"]))
        phone.network.attend(phone)


def moves(network):
    return [str(entry).partition(" ")[2] for entry in network.room.hand.race.log]


def phases(network):
    return {phone.guest.sight().phase for phone in network.phones if phone.is_on}


def places(phone):
    seats = phone.guest.roster.players
    return [" & ".join(each.name or each.player for each in seat) for seat in seats]


def totals(phone):
    roster = phone.guest.roster
    return {each.name: roster.scores.total(each.id) for seat in roster.players for each in seat}


def lines(phone):
    return " ".join(words(room_screen(phone.peer)["lines"]))


def buttons(phone):
    return words([button["label"] for button in room_screen(phone.peer)["buttons"]])


def notices(phone):
    return " ".join(words([*map(notice_message, phone.notices)]))


def press(phone, control):
    """Presses one of the table's own buttons, such as "pause" or "next_hand"."""
    phone.peer.advance(phone.now)
    getattr(phone.guest, control)()
    phone.network.attend(phone)
    phone.network.run(500)
