"""The rules once more, slowly and word for word, on card names. It shares no code with nertz."""

from typing import NamedTuple

RANKS = "A23456789TJQK"


class Seat(NamedTuple):
    nertz: tuple
    work: tuple
    stock: tuple
    waste: tuple
    tops: tuple
    turn: int


def read(hand, seat):
    position = hand.to_dict()
    piles = position["seats"][seat]
    return Seat(
        nertz=tuple(piles["nertz"].split()),
        work=tuple(tuple(pile.split()) for pile in piles["work"]),
        stock=tuple(piles["stock"].split()),
        waste=tuple(piles["waste"].split()),
        tops=tuple(pile.split()[-1] for pile in position["foundations"]),
        turn=position.get("rules", {}).get("turn", 3),
    )


def goes_up(card, tops):
    return card[0] == "A" or any(top[1] == card[1] and top[0] + card[0] in RANKS for top in tops)


def goes_on(card, pile):
    if not pile:
        return True
    return card[0] + pile[-1][0] in RANKS and (card[1] in "HD") != (pile[-1][1] in "HD")


def progress_moves(seat):
    for name, pile in (("N", seat.nertz), ("W", seat.waste), *enumerate(seat.work, 1)):
        if pile and goes_up(pile[-1], seat.tops):
            yield f"{name}>F"
        if pile and name in ("N", "W"):
            yield from (f"{name}>{n}" for n, to in enumerate(seat.work, 1) if goes_on(pile[-1], to))


def shifts(seat):
    """Yields each move between work piles, with the position that it leaves."""
    for source, pile in enumerate(seat.work):
        for count in range(1, len(pile) + 1):
            for target, other in enumerate(seat.work):
                if target != source and goes_on(pile[-count], other):
                    work = list(seat.work)
                    work[source], work[target] = pile[:-count], other + pile[-count:]
                    run = f"x{count}" if count > 1 else ""
                    yield f"{source + 1}{run}>{target + 1}", seat._replace(work=tuple(work))


def turns(seat):
    stock, waste = list(seat.stock), list(seat.waste)
    if stock:
        waste += [stock.pop() for _ in range(min(seat.turn, len(stock)))]
    else:
        stock, waste = waste[::-1], []
    if stock or waste:
        yield "S", seat._replace(stock=tuple(stock), waste=tuple(waste))


def legal_moves(seat):
    others = [move for move, _ in (*shifts(seat), *turns(seat))]
    return sorted([*progress_moves(seat), *others, *([] if seat.nertz else ["C"])])


def steps_to_progress(seat, ways=(shifts, turns)):
    """The fewest moves of these kinds after which progress is open; None if none lead there."""
    seen, layer, steps = {seat}, {seat}, 0
    while layer:
        if any(any(progress_moves(position)) for position in layer):
            return steps
        layer = {after for position in layer for way in ways for _, after in way(position)} - seen
        seen |= layer
        steps += 1
    return None


def is_stuck(seat):
    return steps_to_progress(seat) is None


def rotation_could_help(seat):
    on_top = (seat._replace(waste=(card,)) for card in seat.stock + seat.waste)
    return any(steps_to_progress(position, [shifts]) is not None for position in on_top)
