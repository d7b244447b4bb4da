// Expert, as nertz/players/expert.py has it, and what it learns from its choices.

enum { MOST_OPENINGS = 256, MOST_PICKS = 4096, MOST_LESSONS = 4 * MOST_PICKS };

typedef struct {
  float step, decay, damping, credit, contrast, temperature;
  int batch;
} Method;
typedef struct {
  const Plan *plan;
  float worth, odds;
} Opening;
typedef struct {
  Inputs middle, plan;
  Activity activity;
  float surprise;
  bool is_picked;
} Lesson;
typedef struct {
  Inputs table;
  int seat, first_lesson, lessons;
  float picked, best;
} Pick;

static Method method;
static Opening openings[MOST_OPENINGS];
static Lesson lessons[MOST_LESSONS];
static Pick picks[MOST_PICKS];
static int opening_count, lesson_count, pick_count;

static int quarters(Patience *patience, int mark, int pass_length) {
  if (mark != patience->mark) *patience = (Patience){mark, 0};
  return 4 * patience->turns / pass_length;
}

static void look(Outlook *outlook, const Hand *hand, int index, Memory *memory) {
  const Seat *seat = &hand->seat[index];
  int all = 0, pass_length = (seat->pack_size + hand->turn - 1) / hand->turn + 1;
  EACH(at, hand->seats) {
    memory->shown[at] |= waste_card(&hand->seat[at]);
    all += unplayed(&hand->seat[at]);
  }
  if (!seat->waste_size && seat->pack_size) memory->cards_at_flip = seat->pack_size;
  memory->fresh = hand->middle.wanted & ~memory->wanted;
  memory->wanted = hand->middle.wanted;
  memory->opened = above(seat->up & ~memory->up);
  memory->up = seat->up;
  outlook->hand = hand;
  outlook->memory = memory;
  outlook->idle = quarters(&memory->anyone, all, pass_length);
  outlook->rivals_idle = quarters(&memory->rivals, all - unplayed(seat), pass_length);
  outlook->waste_idle = quarters(&memory->waste, seat->pack_size, pass_length);
}

static bool opens_alike(const Moves *a, const Moves *b) {
  int length = opening_length(a);
  return length == opening_length(b) && !memcmp(a->move, b->move, length * sizeof(Move));
}

// Finds the best plan for each opening.
static void weigh_plans(const Outlook *outlook, const Inputs *table) {
  struct {
    Cards wanted;
    First sum;
  } middles[32];
  int known = 0;
  First start = with_inputs((First){0}, table);
  opening_count = 0;
  EACH(at, plan_count) {
    const Plan *plan = &plans[at];
    Inputs inputs;
    int middle = 0;
    while (middle < known && middles[middle].wanted != plan->middle.wanted) middle++;
    if (middle == known) {
      describe_middle(&inputs, outlook, plan->middle.wanted);
      middles[middle].wanted = plan->middle.wanted;
      middles[middle].sum = with_inputs(start, &inputs);
      known = least(known + 1, 31);
    }
    describe_plan(&inputs, outlook, plan);
    Activity activity;
    activity.first = with_inputs(middles[middle].sum, &inputs);
    float worth =
        size(plan->gone_up) + 2 * (plan->nertz != outlook->own.nertz) + forward(&activity);
    Opening *last = openings + opening_count - 1;
    if (!opening_count || !opens_alike(&last->plan->moves, &plan->moves)) {
      if (opening_count < MOST_OPENINGS) openings[opening_count++] = (Opening){plan, worth, 0};
    } else if (worth > last->worth)
      *last = (Opening){plan, worth, 0};
  }
}

static const Opening *best_opening(void) {
  const Opening *best = openings;
  EACH(at, opening_count)
    if (openings[at].worth > best->worth) best = &openings[at];
  return best;
}

// Close to exp(-x), and the same in every C library.
static float falling(float x) {
  float power = x < 8 ? 1 - x / 16 : 0;
  EACH(squaring, 4) power *= power;
  return power;
}

// Picks at random, favouring the better openings, and keeps what is needed to learn from the pick.
static const Opening *explore(const Outlook *outlook, const Inputs *table, int index,
                              uint64_t *dice) {
  const Opening *best = best_opening(), *picked = best;
  if (pick_count == MOST_PICKS || lesson_count + opening_count > MOST_LESSONS) return best;
  float total = 0;
  EACH(at, opening_count) {
    total += openings[at].odds = falling((best->worth - openings[at].worth) / method.temperature);
    if (chance(dice) * total < openings[at].odds) picked = &openings[at];
  }
  float lead = margin(outlook->hand, index);
  Pick *pick = &picks[pick_count++];
  *pick = (Pick){*table, index, lesson_count, 0, lead + picked->worth, lead + best->worth};
  First start = with_inputs((First){0}, table);
  EACH(at, opening_count) {
    const Opening *opening = &openings[at];
    if (!opening->odds) continue;
    Lesson *lesson = &lessons[lesson_count++];
    pick->lessons++;
    lesson->is_picked = opening == picked;
    lesson->surprise = lesson->is_picked - opening->odds / total;
    describe_middle(&lesson->middle, outlook, opening->plan->middle.wanted);
    describe_plan(&lesson->plan, outlook, opening->plan);
    lesson->activity.first = with_inputs(with_inputs(start, &lesson->middle), &lesson->plan);
    forward(&lesson->activity);
  }
  return picked;
}

// TD(lambda). `contrast` adds weight to the differences between one choice's openings, which decide
// the play but are small beside the differences between positions.
static void learn_from(const Hand *hand) {
  float outcome[MOST_SEATS];
  EACH(at, hand->seats) outcome[at] = margin(hand, at);
  while (pick_count) {
    const Pick *pick = &picks[--pick_count];
    float error = outcome[pick->seat] - pick->picked;
    outcome[pick->seat] = pick->best + method.credit * error;
    First shared = {0};
    EACH(at, pick->lessons) {
      const Lesson *lesson = &lessons[pick->first_lesson + at];
      First slope = backward(&lesson->activity,
                             error * (lesson->is_picked + method.contrast * lesson->surprise));
      credit_inputs(&lesson->middle, slope);
      credit_inputs(&lesson->plan, slope);
      ADD(shared, 1, slope);
    }
    credit_inputs(&pick->table, shared);
  }
  lesson_count = 0;
}

static Move follow(Memory *memory, const Moves *moves) {
  Move first = moves->move[0];
  memory->looks = first.source == LOOK_ON.source ? memory->looks + 1 : 0;
  int length = opening_length(moves);
  if (!length) {
    memory->anyone.turns++, memory->rivals.turns++, memory->waste.turns++;
    return TURN;
  }
  memmove(memory->dig.move, moves->move + 1, (length - 1) * sizeof(Move));
  memory->dig.length = length - 1;
  return first;
}

static bool may_look_on(const Hand *hand, int index, const Memory *memory) {
  Cards wanted = hand->middle.wanted;
  Cards awaited = below(waste_card(&hand->seat[index]) & ~wanted) & wanted, shown = 0;
  EACH(at, awaited && memory->looks < MOST_LOOKS ? hand->seats : 0) {
    const Seat *seat = &hand->seat[at];
    if (at != index) shown |= nertz_card(seat) | waste_card(seat) | on_offer(&seat->work).ends;
  }
  return awaited & shown;
}

// Returns the moves that it means to make. With dice it explores. `opening_count` says how many
// choices it had.
static const Moves *expert(const Hand *hand, int index, Memory *memory, uint64_t *dice) {
  static const Moves none;
  const Seat *seat = &hand->seat[index];
  Outlook outlook;
  look(&outlook, hand, index, memory);
  opening_count = 0;
  if (memory->dig.length) {
    Move last = memory->dig.move[memory->dig.length - 1];
    bool is_open = last.target != MIDDLE || last.card & hand->middle.wanted;
    if (is_open && (last.source != WASTE || seat->waste_size)) return &memory->dig;
    memory->dig.length = 0;
  }
  bool may_play = opens(seat->reach, nertz_card(seat) | waste_card(seat), hand->middle.wanted);
  bool may_look = may_look_on(hand, index, memory);
  if (!may_play && !may_look) return &none;
  Plan start = empty_plan(hand, seat);
  plan_count = 0;
  if (may_play) list_plans(&start, seat, DEPTH);
  bool only_out = seat->nertz_size == 1;
  EACH(at, plan_count) only_out &= !plans[at].nertz;
  if (!plan_count || outlook.idle < (only_out ? LAST_CARD_PATIENCE : PATIENCE)) {
    plans[plan_count++] = start;
    start.moves = (Moves){{LOOK_ON}, 1};
    if (may_look) plans[plan_count++] = start;
  }
  Inputs table;
  look_out(&outlook, index);
  describe_table(&table, &outlook);
  weigh_plans(&outlook, &table);
  return &(dice ? explore(&outlook, &table, index, dice) : best_opening())->plan->moves;
}
