// The inputs about a plan, as nertz/players/network/prospects.py has them.

// Returns how many cards must go up before this one.
static int distance(Cards card, Cards wanted) {
  return rank(card) - rank(base_of(wanted & SPADES << number(card) % 4 & (2 * card - 1)));
}

static int way_up(const Outlook *outlook, Cards card, Cards wanted) {
  const Known *own = &outlook->own;
  Cards mine = own->work.cards | own->nertz | own->waste, before = below(card);
  int far = distance(card, wanted);
  if (far == 0) {
    if (card & outlook->rivals_show & ~ACES) return 0;
    return above(card) & (outlook->rivals_nertz | outlook->rivals_ends) & ~wanted ? 1 : 2;
  }
  if (far == 1)
    return before & mine ? 3 : before & outlook->rivals_show ? 4 : before & own->seen ? 5 : 6;
  if (far == 2)
    return (before | below(before)) & ~(mine | outlook->rivals_show | own->seen) ? 8 : 7;
  return far == 3 ? 9 : far <= 5 ? 10 : 11;
}

static int way_down(Cards card, const Cards ways[5]) {
  EACH(at, 5)
    if (card & ways[at]) return at;
  return 5;
}

static void describe_moves(Inputs *inputs, const Outlook *outlook, const Plan *plan) {
  if (!plan->moves.length) return mark(inputs, TURN_WHEN_IDLE + least(outlook->idle, 8));
  Move first = plan->moves.move[0];
  if (first.source == LOOK_ON.source) {
    Cards awaited = below(plan->waste);
    int rival = awaited & outlook->rivals_nertz ? 0 : awaited & outlook->rivals_waste ? 1 : 2;
    bool is_old = !(awaited & outlook->memory->fresh);
    return mark(inputs, LOOKING_ON + 6 * outlook->memory->looks + 2 * rival + is_old);
  }
  int source = first.source == NERTZ ? 0 : first.source == WASTE ? 1 : 2;
  mark(inputs, MOVES + least(plan->moves.length, 5) - 1);
  mark(inputs, FIRST_MOVE + 2 * source + (first.target == MIDDLE));
  Cards later = plan->gone_up, card = first.card;
  if (first.target == MIDDLE) {
    const Memory *memory = outlook->memory;
    int rival = card & outlook->rivals_nertz   ? 0
                : card & outlook->rivals_waste ? 1
                : card & outlook->rivals_ends  ? 2
                                               : 3;
    int age = card & memory->opened ? 0 : card & memory->fresh ? 1 : 2;
    bool is_last_place = !(card & plan->middle.wanted);
    mark(inputs, RACE + 6 * rival + 2 * age + is_last_place);
    later ^= card;
  }
  put(inputs, LATER_UP, 16 * size(later));
  put(inputs, LATER_UP + 1, 16 * size(later & outlook->rivals_show & ~plan->middle.wanted));
}

static void describe_plan(Inputs *inputs, const Outlook *outlook, const Plan *plan) {
  const Known *own = &outlook->own;
  const Seat *seat = own->seat;
  inputs->count = 0;
  describe_moves(inputs, outlook, plan);
  int nertz_size = seat->nertz_size - (own->nertz != plan->nertz);
  mark(inputs, NERTZ_SIZE + least(nertz_size, 13));
  if (!nertz_size) return;

  Layout work = layout(&plan->work);
  Cards nertz = plan->nertz, waste = plan->moves.length ? plan->waste : 0;
  Cards seen = own->seen | plan->waste, unseen = own->unseen;
  Cards ready = plan->middle.wanted, next = above(ready) & ~ready, soon = above(next) & ~ready;
  Cards takes = laid_on(work.ends), one_gap = laid_on(takes & (seen | unseen));
  Cards ways[] = {
      takes,
      laid_on(takes & (seen | nertz)),
      one_gap,
      laid_on(work.cards),
      laid_on(one_gap & (seen | unseen)),
  };
  mark(inputs, SPACES + least(work.spaces, 3));
  EACH(at, plan->work.piles) {
    Cards pile = plan->work.pile[at];
    if (!pile) continue;
    int height = least(size(pile), 4) - 1, to_clear = 0;
    for (Cards left = pile; left; left &= left - 1) to_clear += distance(end_of(left), ready);
    mark(inputs, END_UP + 12 * height + way_up(outlook, end_of(pile), ready));
    mark(inputs, BASE_DOWN + 6 * height + way_down(base_of(pile), ways));
    mark(inputs, BASE_RANK + 13 * (height > 0) + rank(base_of(pile)) - 1);
    if (!height) continue;
    mark(inputs, END_RANK + rank(pile) - 1);
    mark(inputs, TO_CLEAR + 8 * (height - 1) + least(to_clear / 2, 7));
  }
  if (nertz) {
    mark(inputs, NERTZ_UP + way_up(outlook, nertz, ready));
    mark(inputs, NERTZ_DOWN + way_down(nertz, ways));
    mark(inputs, NERTZ_RANK + rank(nertz) - 1);
  }
  if (waste) {
    mark(inputs, WASTE_UP + way_up(outlook, waste, ready));
    mark(inputs, WASTE_DOWN + way_down(waste, ways));
  }

  bool played = own->waste != plan->waste;
  int pack_size = seat->pack_size - played, waste_size = seat->waste_size - played;
  bool has_changed = played || pack_size < outlook->memory->cards_at_flip;
  mark(inputs, PACK_SIZE + least(pack_size / 3, 11));
  mark(inputs, STOCK_SIZE + least((pack_size - waste_size + 2) / 3, 11));
  mark(inputs, WASTE_SIZE + 4 * has_changed + (waste_size ? waste_size % 3 : 3));
  mark(inputs, WASTE_IDLE + (played ? 0 : least(outlook->waste_idle, 8)));

  Cards needs = nertz | work.bases, buried = work.cards & ~work.ends;
  Cards kinds[] = {
      ready,
      next,
      soon,
      takes,
      takes & laid_under(work.bases),
      takes & laid_under(nertz),
      ready & below(needs),
      ready & below(outlook->rivals_nertz | outlook->rivals_ends),
      ready & ~outlook->rivals_hold,
  };
  EACH(kind, 9) {
    put(inputs, SEEN + kind, 8 * size(seen & kinds[kind]));
    put(inputs, UNSEEN + kind, 4 * size(unseen & kinds[kind]));
  }
  int hidden = size(unseen) + !unseen, odds = nertz ? LATER_NERTZ : NEW_NERTZ;
  put(inputs, odds, 16);
  put(inputs, odds + 1, 48 * size(unseen & ready) / hidden);
  put(inputs, odds + 2, 48 * size(unseen & next) / hidden);
  put(inputs, odds + 3, 48 * size(unseen & takes & ~ready) / hidden);
  Cards now = run_up(work.cards | nertz | waste, ready),
        later = run_up(work.cards | nertz | seen, ready);
  int amounts[] = {
      16 * size(buried & ready),
      16 * size(buried & next),
      16 * size(buried & soon),
      16 * size(buried & ~work.bases & takes),
      16 * size(work.cards & ready & ~outlook->rivals_hold),
      16 * size(work.bases & laid_on(nertz)),
      8 * size(work.bases & laid_on(work.bases)),
      4 * size(takes),
      4 * size(buried),
      hidden,
      8 * size(now),
      4 * size(later),
      16 * size(now & needs),
      16 * size(later & needs),
  };
  EACH(kind, 14) put(inputs, OWN_PILES + kind, amounts[kind]);
}
