"""Results on their way to the statistics.

A result is first written to localStorage, with the same reply that ends its match's save. It stays
there until the page confirms that the statistics, in IndexedDB, have it.
"""

from typing import Final

from nertz.app.device import Device
from nertz.app.playing import Playing
from nertz.app.table import Table
from nertz.learn import counting
from nertz.learn.played import Played
from nertz.learn.results import Results
from nertz.record import MAX_ENTRIES, Record

PREFIX: Final = "result:"


def finished_hand(device: Device, table: Table) -> Played | None:
    """Return the row for the hand in the box, if a person here played a whole deal."""
    record = table.record()
    if not (record and table.is_kept and record.own_seats):
        return None
    if not counting.is_whole_deal(record.start):
        return None
    hand = _row(device, table, record)
    # A longer one could not be read back.
    return hand._replace(replay=record.to_link()) if len(record.entries) <= MAX_ENTRIES else hand


def keep_finished(device: Device, table: Table) -> None:
    if hand := finished_hand(device, table):
        _hold(device, hand, Results([hand]))


def keep_given_up(device: Device, table: Playing) -> None:
    """A hand that would have been rated counts as it stands. Of any other, its cards were seen."""
    session = table.session
    if not table.is_kept or session.race.is_over:
        return
    hand = _row(device, table, Record.of(session.setup.seats, session.race))
    if table.counts_if_quit():
        _hold(device, hand, Results([hand._replace(quit=True)]))
    elif counting.has_known_cards(session.setup) and (session.race.log or table.date):
        _hold(device, hand, Results(opened={hand.seed or hand.deal: hand.id}))


def _row(device: Device, table: Table, record: Record) -> Played:
    sight = table.referee.sight()
    hand = counting.played(
        record,
        table.hand_setup(),
        sight,
        match=table.name,
        at=device.time,
        date=device.today,
        daily=table.date,
        repaced=table.repaced_hand == sight.hand_index,
        helped=table.was_helped,
    )
    return counting.as_repeat(hand) if table.purpose == "practice" else hand


def _hold(device: Device, hand: Played, results: Results) -> None:
    name = f"{PREFIX}{hand.id}-{hand.ms}"
    if name not in device.stored:  # after a reload at the box, the first has the true time
        device.write(name, results.to_file())
    device.effects["hasResults"] = True
