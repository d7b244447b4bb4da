"""Results on their way to the statistics.

A result is first written to localStorage, with the same reply that ends its match's save. It stays
there until the page confirms that the statistics, in IndexedDB, have it.
"""

from typing import Final

from nertz.learn import counting
from nertz.learn.played import Played
from nertz.learn.results import Results
from nertz.page.device import Device
from nertz.page.sitting import OwnSitting, Sitting
from nertz.record import MAX_ENTRIES, Record

PREFIX: Final = "result:"


def finished_hand(device: Device, sitting: Sitting) -> Played | None:
    """Return the row for the hand in the box, if a person here played a whole deal."""
    record = sitting.record()
    if not (record and sitting.is_kept and record.own_seats):
        return None
    if not counting.is_whole_deal(record.start):
        return None
    hand = _row(device, sitting, record)
    # A longer one could not be read back.
    return hand._replace(replay=record.to_link()) if len(record.entries) <= MAX_ENTRIES else hand


def keep_finished(device: Device, sitting: Sitting) -> None:
    if hand := finished_hand(device, sitting):
        _hold(device, hand, Results([hand]))


def keep_given_up(device: Device, sitting: OwnSitting) -> None:
    """A hand that would have been rated counts as it stands. Of any other, its cards were seen."""
    session = sitting.session
    if not sitting.is_kept or session.race.is_over:
        return
    hand = _row(device, sitting, Record.of(session.setup.seats, session.race))
    if sitting.counts_if_quit():
        _hold(device, hand, Results([hand._replace(quit=True)]))
    elif counting.has_known_cards(session.setup) and (session.race.log or sitting.date):
        _hold(device, hand, Results(opened={hand.seed or hand.deal: hand.id}))


def _row(device: Device, sitting: Sitting, record: Record) -> Played:
    sight = sitting.referee.sight()
    hand = counting.played(
        record,
        sitting.hand_setup(),
        sight,
        match=sitting.name,
        at=device.time,
        date=device.today,
        daily=sitting.date,
        repaced=sitting.repaced_hand == sight.hand_index,
        helped=not sitting.counts,
    )
    return counting.as_repeat(hand) if sitting.purpose == "practice" else hand


def _hold(device: Device, hand: Played, results: Results) -> None:
    name = f"{PREFIX}{hand.id}-{hand.ms}"
    if name not in device.stored:  # after a reload at the box, the first has the true time
        device.write(name, results.to_file())
    device.news["hasResults"] = True
