// The search, as nertz/players/plans.py has it, in the same order.

enum { MOST_PLANS = 4096 };

typedef struct {
  Work work;
  Cards nertz, waste, gone_up;
  Middle middle;
  Moves moves;
} Plan;

static Plan plans[MOST_PLANS];
static int plan_count;

static void then(Plan *plan, Move move) {
  plan->moves.move[plan->moves.length++] = move;
  move_work(&plan->work, move);
  plan->nertz &= ~move.card;
  plan->waste &= ~move.card;
  if (move.target == MIDDLE) {
    build(&plan->middle, move.card);
    plan->gone_up |= move.card;
  }
}

static int opening_length(const Moves *moves) {
  EACH(at, moves->length)
    if (!is_shift(moves->move[at])) return at + 1;
  return 0;
}

static bool is_spare_space(const Work *work, int at) {
  return !work->pile[at] && first_space(work) != at;
}

static int list_plays(const Plan *plan, const Move *after, Move *found) {
  const Work *work = &plan->work;
  int count = 0, first = after ? after->source : 0, last = after ? first : work->piles - 1;
  for (int source = NERTZ; source <= WASTE; source++) {
    Cards card = source == NERTZ ? plan->nertz : plan->waste;
    if (card & plan->middle.wanted && !after) found[count++] = (Move){card, source, MIDDLE};
    for (int at = first; at <= last; at++)
      if (card & taken_by(work->pile[at]) && (after || !is_spare_space(work, at)))
        found[count++] = (Move){card, source, at};
  }
  for (int at = first; at <= last; at++)
    if (end_of(work->pile[at]) & plan->middle.wanted)
      found[count++] = (Move){end_of(work->pile[at]), at, MIDDLE};
  return count;
}

static bool is_worth_trying(Move shift, const Work *work, const Move *after) {
  bool is_whole = shift.card == base_of(work->pile[shift.source]);
  if (!work->pile[shift.target] && (is_whole || is_spare_space(work, shift.target))) return false;
  if (!after) return true;
  if (shift.source == after->target && shift.target == after->source) return false;
  return after->source == shift.source || after->source == shift.target;
}

static void lengthen(const Plan *plan, int moves_left, bool last_card, const Move *after) {
  Move moves[256];
  for (int at = 0, count = list_plays(plan, after, moves); at < count; at++) {
    if (plan_count == MOST_PLANS - 2) return;  // room for a turn and a look
    Plan *played = &plans[plan_count++];
    *played = *plan;
    then(played, moves[at]);
    if (moves_left > 1 && (!last_card || played->nertz))
      lengthen(played, moves_left - 1, last_card, NULL);
  }
  if (moves_left == 1) return;
  for (int at = 0, count = list_shifts(&plan->work, moves); at < count; at++) {
    if (!is_worth_trying(moves[at], &plan->work, after)) continue;
    Plan shifted = *plan;
    then(&shifted, moves[at]);
    lengthen(&shifted, moves_left - 1, last_card, &moves[at]);
  }
}

static Plan empty_plan(const Hand *hand, const Seat *seat) {
  return (Plan){seat->work, nertz_card(seat), waste_card(seat), .middle = hand->middle};
}

static void list_plans(const Plan *start, const Seat *seat, int depth) {
  plan_count = 0;
  lengthen(start, depth, seat->nertz_size == 1, NULL);
  Moves chains[2];
  EACH(at, 2) {
    Moves *chain = &chains[at];
    find_chain(&start->work, seat->reach, at ? start->waste : start->nertz, start->middle.wanted,
               chain);
    if (!chain->length || (chain->length < depth && plan_count)) continue;
    if (at && chain->length == chains->length &&
        !memcmp(chain->move, chains->move, chain->length * sizeof(Move)))
      continue;
    Plan dug = *start;
    EACH(step, chain->length) then(&dug, chain->move[step]);
    lengthen(&dug, 1, false, &chain->move[chain->length - 1]);
  }
}
