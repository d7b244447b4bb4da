"""What Expert knows as it chooses, and the network's inputs about its rivals."""

from typing import NamedTuple

from nertz.game.cards import ALL, CardSet, only
from nertz.game.view import SeatView, View
from nertz.players.memory import Memory
from nertz.players.network.layers import Network, Row
from nertz.players.sets import WorkSets, cards_up, distances, laid_on, work_sets


class Known(NamedTuple):
    """Where one seat's cards are known to be."""

    seat: SeatView
    nertz: CardSet
    waste: CardSet
    work: WorkSets
    seen: CardSet
    """Seen on the waste and since covered, so in the stock or the waste."""
    unseen: CardSet
    """Never shown, so anywhere in the nertz pile, the stock or the waste."""


def _locate(seat: SeatView, up: CardSet, shown: CardSet) -> Known:
    nertz, waste, work = only(seat.nertz), only(seat.waste), work_sets(seat.work)
    hidden = ALL & ~(nertz | waste | work.cards | up)
    return Known(seat, nertz, waste, work, hidden & shown, hidden & ~shown)


def quarters(passes: float) -> int:
    """Count passes through the stock in quarters, up to two passes."""
    return min(int(4 * passes), 8)


def run_up(cards: CardSet, wanted: CardSet) -> CardSet:
    """Return those of the cards that could all go up, one after another."""
    run = step = cards & wanted
    while step := step << 1 & cards & ~run:
        run |= step
    return run


def _piles(rival: Known) -> tuple[int, ...]:
    seat, nertz, waste, (cards, _, bases, takes, spaces), seen, unseen = rival
    has_room, one_gap = bool(spaces or takes & (nertz | bases)), laid_on(takes)
    return (
        2 * min(13, seat.nertz_size),
        seat.stock_size + seat.waste_size,
        2 * cards.bit_count(),
        unseen.bit_count(),
        16 * has_room,
        16 * has_room * (seat.nertz_size <= 2),
        16 * (nertz & one_gap).bit_count(),
        8 * (bases & one_gap).bit_count(),
        16 * (waste & takes).bit_count(),
        8 * (seen & takes).bit_count(),
    )


class Outlook:
    def __init__(self, view: View, memory: Memory, idle_passes: float) -> None:
        up = cards_up(view)
        self._rivals = list(map(_locate, view.seats, up, memory.shown))
        self.own = self._rivals.pop(view.seat)
        self.memory, self.idle_passes, self._rules = memory, idle_passes, view.rules
        self.rivals_nertz = self.rivals_waste = self.rivals_ends = self.rivals_hold = 0
        # All the rivals' decks lie side by side in one set, 64 bits each, to be counted at once.
        self._decks = 0
        self._groups = [0] * 9
        for seat, nertz, waste, (cards, ends, bases, _, _), seen, unseen in self._rivals:
            self.rivals_nertz |= nertz
            self.rivals_waste |= waste
            self.rivals_ends |= ends
            self.rivals_hold |= nertz | waste | cards | seen | unseen
            late = nertz if seat.nertz_size <= 3 else 0
            groups = (nertz, late, ends & bases, ends, bases, cards, waste, seen, unseen)
            self._groups = [a << 64 | b for a, b in zip(self._groups, groups, strict=True)]
            self._decks = self._decks << 64 | 1
        self.rivals_show = self.rivals_nertz | self.rivals_waste | self.rivals_ends

    def table(self, network: Network) -> Row:
        """Return the sum of the rows of the inputs that no plan changes."""
        rivals, marks = self._rivals, network.marks
        means = [sum(each) // len(rivals) for each in zip(*map(_piles, rivals), strict=True)]
        least = min(13, *[rival.seat.nertz_size or 1 for rival in rivals])
        return (
            network.weigh("rivals_piles", means)
            + marks["rivals"][len(rivals) - 1]
            + marks["work_piles"][self._rules.work_piles - 4]
            + marks["turn_one"][self._rules.turn == 1]
            + marks["least_nertz"][least]
            + marks["rivals_idle"][quarters(self.memory.rivals_idle)]
        )

    def middle(self, network: Network, wanted: CardSet) -> Row:
        """The same for the rivals' chances, on average, when these cards can go to the middle."""
        kinds = [cards * self._decks for cards in distances(wanted)]
        scales = (16, 16, 16, 16, 16, 16, 16, 8, 4)
        sums = [
            scale * (group & kind).bit_count()
            for scale, group in zip(scales, self._groups, strict=True)
            for kind in kinds
        ]
        nertz, _, _, _, bases, cards, waste, seen, _ = self._groups
        now = run_up(nertz | waste | cards, kinds[0])
        later = run_up(nertz | waste | cards | seen, kinds[0])
        sums += (8 * now.bit_count(), 4 * later.bit_count())
        sums += [16 * (run & (nertz | bases)).bit_count() for run in (now, later)]
        count = len(self._rivals)
        return network.weigh("rivals_chances", [total // count for total in sums])
