"""The network's inputs about a plan: its moves, and the cards that it leaves.

A *gap* is a card that would have to be laid on a work pile before another fits. The *pack* is the
stock and the waste together.
"""

from nertz.game.cards import ACES, Card, CardSet, Pile, rank
from nertz.game.piles import Work
from nertz.players.network.layers import POINT, Network, Row
from nertz.players.network.outlook import Outlook, quarters, run_up
from nertz.players.plans import Plan
from nertz.players.sets import distances, laid_on, laid_under, work_sets


def _distance(card: Card, wanted: CardSet) -> int:
    """Return how many cards must go up before this one."""
    return card + 1 - (wanted & (2 << card) - 1).bit_length()


def _first_with(cards: CardSet, *kinds: CardSet) -> int:
    """Return the index of the first kind that has one of the cards, or one past the last."""
    for index, kind in enumerate(kinds):
        if cards & kind:
            return index
    return len(kinds)


class Prospects:
    """Weighs the plans of one choice. They have much in common, which is worked out once."""

    def __init__(self, network: Network, outlook: Outlook) -> None:
        self._network, self._marks, self._outlook = network, network.marks, outlook
        self._table = outlook.table(network)
        self._middles: dict[CardSet, Row] = {}
        self._piles: dict[tuple[Pile, CardSet], Row] = {}
        self._positions: dict[tuple[Work, CardSet, CardSet, CardSet, CardSet], Row] = {}

    def worth(self, plan: Plan) -> int:
        """Return what the plan should add to the seat's lead by the hand's end, in ``POINT``s."""
        points, total = self.describe(plan)
        return points * POINT + self._network.forecast(total)

    def describe(self, plan: Plan) -> tuple[int, Row]:
        """Return the points that the plan scores, and the sum of its inputs' rows."""
        outlook, wanted = self._outlook, plan.wanted
        if wanted not in self._middles:
            self._middles[wanted] = self._table + outlook.middle(self._network, wanted)
        waste = plan.waste if plan.moves or plan.looks_on else 0  # a turn covers it
        position = (tuple(sorted(plan.work)), plan.nertz, plan.waste, waste, wanted)
        if position not in self._positions:
            self._positions[position] = self._middles[wanted] + self._position(plan, waste)
        gone_up = 0
        for move, card in zip(plan.moves, plan.cards, strict=True):
            gone_up |= move.goes_up << card
        points = gone_up.bit_count() + 2 * (plan.nertz != outlook.own.nertz)
        return points, self._positions[position] + self._moves(plan, gone_up)

    def _moves(self, plan: Plan, gone_up: CardSet) -> Row:
        """The time that the moves take, and the races that they enter."""
        outlook, marks = self._outlook, self._marks
        if plan.looks_on:
            rival = _first_with(plan.waste >> 1, outlook.rivals_nertz, outlook.rivals_waste)
            age = _first_with(plan.waste >> 1, outlook.memory.fresh)
            return marks["looking_on"][6 * outlook.memory.looks + 2 * rival + age]
        if not plan.moves:
            return marks["turn_when_idle"][quarters(outlook.idle_passes)]
        first, card = plan.moves[0], 1 << plan.cards[0]
        source = 0 if first.source == "N" else 1 if first.source == "W" else 2
        total = marks["moves"][min(len(plan.moves), 5) - 1]
        total += marks["first_move"][2 * source + first.goes_up]
        if first.goes_up:
            rival = _first_with(
                card, outlook.rivals_nertz, outlook.rivals_waste, outlook.rivals_ends
            )
            age = _first_with(card, outlook.memory.opened, outlook.memory.fresh)
            total += marks["race"][6 * rival + 2 * age + (not card & plan.wanted)]
            gone_up ^= card
        contested = gone_up & outlook.rivals_show & ~plan.wanted
        later = (16 * gone_up.bit_count(), 16 * contested.bit_count())
        return total + self._network.weigh("later_up", later)

    def _way_up(self, card: Card, wanted: CardSet) -> int:
        """Return 0 to 11: how far a card is from the middle, and who has the cards before it."""
        outlook, own = self._outlook, self._outlook.own
        far, bit = _distance(card, wanted), 1 << card
        if far >= 3:
            return 9 if far == 3 else 10 if far <= 5 else 11
        if far == 0:
            feeds_rival = ((outlook.rivals_nertz | outlook.rivals_ends) & ~wanted) >> 1
            return _first_with(bit, outlook.rivals_show & ~ACES, feeds_rival)
        mine = own.work.cards | own.nertz | own.waste
        if far == 1:
            return 3 + _first_with(bit >> 1, mine, outlook.rivals_show, own.seen)
        return 8 if (bit >> 1 | bit >> 2) & ~(mine | outlook.rivals_show | own.seen) else 7

    def _pile(self, pile: Pile, wanted: CardSet) -> Row:
        marks, height = self._marks, min(len(pile), 4) - 1
        total = marks["end_up"][12 * height + self._way_up(pile[-1], wanted)]
        total += marks["base_rank"][13 * (height > 0) + rank(pile[0]) - 1]
        if height:
            to_clear = sum([_distance(card, wanted) for card in pile])
            total += marks["end_rank"][rank(pile[-1]) - 1]
            total += marks["to_clear"][8 * (height - 1) + min(to_clear // 2, 7)]
        return total

    def _position(self, plan: Plan, waste: CardSet) -> Row:
        """The cards on show: each one's way up to the middle, and down to a work pile."""
        own, marks, wanted = self._outlook.own, self._marks, plan.wanted
        nertz_size = own.seat.nertz_size - (own.nertz != plan.nertz)
        total = marks["nertz_size"][min(nertz_size, 13)]
        if not nertz_size:
            return total
        cards, _, _, takes, spaces = work_sets(plan.work)
        nertz, seen = plan.nertz, own.seen | plan.waste
        one_gap = laid_on(takes & (seen | own.unseen))
        two_gaps = laid_on(one_gap & (seen | own.unseen))
        ways = (takes, laid_on(takes & (seen | nertz)), one_gap, laid_on(cards), two_gaps)
        total += marks["spaces"][min(spaces, 3)]
        for pile in filter(None, plan.work):
            if (pile, wanted) not in self._piles:
                self._piles[pile, wanted] = self._pile(pile, wanted)
            way_down = 6 * (min(len(pile), 4) - 1) + _first_with(1 << pile[0], *ways)
            total += self._piles[pile, wanted] + marks["base_down"][way_down]
        if nertz:
            card = nertz.bit_length() - 1
            total += marks["nertz_up"][self._way_up(card, wanted)]
            total += marks["nertz_down"][_first_with(nertz, *ways)]
            total += marks["nertz_rank"][rank(card) - 1]
        if waste:
            total += marks["waste_up"][self._way_up(waste.bit_length() - 1, wanted)]
            total += marks["waste_down"][_first_with(waste, *ways)]
        return total + self._pack(own.waste != plan.waste) + self._counts(plan, waste)

    def _pack(self, played: bool) -> Row:
        """Where it is in its pass, and whether the next pass will show other cards."""
        seat, memory, marks = self._outlook.own.seat, self._outlook.memory, self._marks
        waste_size = seat.waste_size - played
        pack_size = seat.stock_size + waste_size
        has_changed = played or pack_size < memory.cards_at_flip
        return (
            marks["pack_size"][min(pack_size // 3, 11)]
            + marks["stock_size"][min((seat.stock_size + 2) // 3, 11)]
            + marks["waste_size"][4 * has_changed + (waste_size % 3 if waste_size else 3)]
            + marks["waste_idle"][0 if played else quarters(memory.waste_idle)]
        )

    def _counts(self, plan: Plan, waste: CardSet) -> Row:
        """What the hidden and the buried cards will be able to do."""
        outlook, weigh, nertz = self._outlook, self._network.weigh, plan.nertz
        seen, unseen = outlook.own.seen | plan.waste, outlook.own.unseen
        cards, ends, bases, takes, _ = work_sets(plan.work)
        ready, next_, soon = distances(plan.wanted)
        needs, buried, safe = nertz | bases, cards & ~ends, ready & ~outlook.rivals_hold
        bridges = takes & laid_under(bases), takes & laid_under(nertz)
        feeds = ready & needs >> 1, ready & (outlook.rivals_nertz | outlook.rivals_ends) >> 1
        kinds = (ready, next_, soon, takes, *bridges, *feeds, safe)
        hidden = unseen.bit_count() or 1
        odds = [48 * (unseen & of).bit_count() // hidden for of in (ready, next_, takes & ~ready)]
        now, later = run_up(cards | nertz | waste, ready), run_up(cards | nertz | seen, ready)
        piles = (
            16 * (buried & ready).bit_count(),
            16 * (buried & next_).bit_count(),
            16 * (buried & soon).bit_count(),
            16 * (buried & ~bases & takes).bit_count(),
            16 * (cards & safe).bit_count(),
            16 * (bases & laid_on(nertz)).bit_count(),
            8 * (bases & laid_on(bases)).bit_count(),
            4 * takes.bit_count(),
            4 * buried.bit_count(),
            hidden,
            8 * now.bit_count(),
            4 * later.bit_count(),
            16 * (now & needs).bit_count(),
            16 * (later & needs).bit_count(),
        )
        return (
            weigh("seen", [8 * (seen & kind).bit_count() for kind in kinds])
            + weigh("unseen", [4 * (unseen & kind).bit_count() for kind in kinds])
            + weigh("later_nertz" if nertz else "new_nertz", (16, *odds))
            + weigh("own_piles", piles)
        )
