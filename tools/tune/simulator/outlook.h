// What Expert knows, as nertz/players/network/outlook.py has it. The build defines each
// group's name as the number of its first row.

enum { MOST_INPUTS = 96, WHOLE = 16 };

typedef struct {
  int count;
  uint16_t row[MOST_INPUTS], amount[MOST_INPUTS];
} Inputs;

static void put(Inputs *inputs, int row, int amount) {
  inputs->row[inputs->count] = row;
  inputs->amount[inputs->count] = amount;
  inputs->count += amount != 0;
}
static void mark(Inputs *inputs, int row) { put(inputs, row, WHOLE); }

typedef struct {
  int mark, turns;
} Patience;

typedef struct {
  Cards shown[MOST_SEATS], wanted, fresh, up, opened;
  int cards_at_flip, looks;
  Patience anyone, rivals, waste;
  Moves dig;
} Memory;

typedef struct {
  Cards cards, ends, bases;
  int spaces;
} Layout;
typedef struct {
  Cards nertz, waste, seen, unseen;
  Layout work;
  const Seat *seat;
} Known;

typedef struct {
  const Hand *hand;
  const Memory *memory;
  Known own, rival[MOST_SEATS];
  int rivals, least_nertz, idle, rivals_idle, waste_idle;
  Cards rivals_nertz, rivals_waste, rivals_ends, rivals_show, rivals_hold;
} Outlook;

static Layout layout(const Work *work) {
  Layout found = {0};
  EACH(at, work->piles) {
    found.cards |= work->pile[at];
    found.ends |= end_of(work->pile[at]);
    found.bases |= base_of(work->pile[at]);
    found.spaces += !work->pile[at];
  }
  return found;
}

static void look_out(Outlook *outlook, int index) {
  const Hand *hand = outlook->hand;
  outlook->least_nertz = 13;
  outlook->rivals = outlook->rivals_nertz = outlook->rivals_waste = 0;
  outlook->rivals_ends = outlook->rivals_hold = 0;
  EACH(at, hand->seats) {
    const Seat *seat = &hand->seat[at];
    Known known = {nertz_card(seat), waste_card(seat), .work = layout(&seat->work), .seat = seat};
    Cards hidden = ALL & ~(known.nertz | known.waste | known.work.cards | seat->up);
    known.seen = hidden & outlook->memory->shown[at];
    known.unseen = hidden & ~known.seen;
    if (at == index) {
      outlook->own = known;
      continue;
    }
    outlook->rival[outlook->rivals++] = known;
    outlook->least_nertz = least(outlook->least_nertz, seat->nertz_size);
    outlook->rivals_nertz |= known.nertz;
    outlook->rivals_waste |= known.waste;
    outlook->rivals_ends |= known.work.ends;
    outlook->rivals_hold |= ALL & ~seat->up;
  }
  outlook->rivals_show = outlook->rivals_nertz | outlook->rivals_waste | outlook->rivals_ends;
}

static void describe_table(Inputs *inputs, const Outlook *outlook) {
  int sums[10] = {0};
  EACH(at, outlook->rivals) {
    const Known *rival = &outlook->rival[at];
    Cards takes = laid_on(rival->work.ends);
    bool has_room = rival->work.spaces || takes & (rival->nertz | rival->work.bases);
    int amounts[] = {
        2 * least(13, rival->seat->nertz_size),
        rival->seat->pack_size,
        2 * size(rival->work.cards),
        size(rival->unseen),
        16 * has_room,
        16 * has_room * (rival->seat->nertz_size <= 2),
        16 * size(rival->nertz & laid_on(takes)),
        8 * size(rival->work.bases & laid_on(takes)),
        16 * size(rival->waste & takes),
        8 * size(rival->seen & takes),
    };
    EACH(kind, 10) sums[kind] += amounts[kind];
  }
  inputs->count = 0;
  EACH(kind, 10) put(inputs, RIVALS_PILES + kind, sums[kind] / outlook->rivals);
  mark(inputs, RIVALS + outlook->rivals - 1);
  mark(inputs, WORK_PILES + outlook->own.seat->work.piles - 4);
  mark(inputs, TURN_ONE + (outlook->hand->turn == 1));
  mark(inputs, LEAST_NERTZ + outlook->least_nertz);
  mark(inputs, RIVALS_IDLE + least(outlook->rivals_idle, 8));
}

// Returns those of the cards that could all go up, one after another.
static Cards run_up(Cards cards, Cards wanted) {
  Cards run = 0;
  for (Cards step = cards & wanted; step; step = above(step) & cards & ~run) run |= step;
  return run;
}

static void describe_middle(Inputs *inputs, const Outlook *outlook, Cards ready) {
  Cards next = above(ready) & ~ready, soon = above(next) & ~ready;
  Cards distances[] = {ready, next, soon};
  int sums[31] = {0};
  EACH(at, outlook->rivals) {
    const Known *rival = &outlook->rival[at];
    Layout work = rival->work;
    Cards groups[] = {
        rival->nertz,
        rival->seat->nertz_size <= 3 ? rival->nertz : 0,
        work.ends & work.bases,
        work.ends,
        work.bases,
        work.cards,
        rival->waste,
        rival->seen,
        rival->unseen,
    };
    EACH(group, 9)
      EACH(far, 3)
        sums[3 * group + far] += (group < 7    ? 16
                                  : group == 7 ? 8
                                               : 4) *
                                 size(groups[group] & distances[far]);
    Cards showing = rival->nertz | rival->waste | work.cards;
    Cards now = run_up(showing, ready), later = run_up(showing | rival->seen, ready);
    sums[27] += 8 * size(now);
    sums[28] += 4 * size(later);
    sums[29] += 16 * size(now & (rival->nertz | work.bases));
    sums[30] += 16 * size(later & (rival->nertz | work.bases));
  }
  inputs->count = 0;
  EACH(kind, 31) put(inputs, RIVALS_CHANCES + kind, sums[kind] / outlook->rivals);
}
