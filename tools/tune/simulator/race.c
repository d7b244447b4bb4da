// Hands under a clock, as nertz/referee/race.py plays them. Time is counted in Greedy's cards.

#include "cards.h"
#include "table.h"
#include "plans.h"
#include "outlook.h"
#include "prospects.h"
#include "network.h"
#include "climb.h"
#include "expert.h"

// Experts take the first seats, and Greedy the rest. `pace` is the first seat's time for a card.
typedef struct {
  int seats, work_piles, turn, experts;
  float pace;
} Table;

typedef struct {
  Table table;
  Hand hand;
  Memory memory[MOST_SEATS];
  Move move[MOST_SEATS];
  float now, due[MOST_SEATS];  // a seat that has yet to choose is due at 0
  uint64_t dice[MOST_SEATS];
} Race;

static void start(Race *race, const Table *table, uint64_t seed) {
  *race = (Race){.table = *table};
  deal(&race->hand, seed, table->seats, table->work_piles, table->turn);
  seed = ~seed;
  EACH(at, table->seats) race->dice[at] = draw(&seed);
  step_in(&race->hand);
}

static void commit(Race *race, int seat, Move move) {
  float time = (0.75f + 0.5f * chance(&race->dice[seat])) * (seat ? 1 : race->table.pace);
  race->move[seat] = move;
  race->due[seat] = race->now + (move.card ? time : time / 2);
}

static Move choose(Race *race, int seat, uint64_t *dice) {
  if (seat >= race->table.experts) return greedy(&race->hand, &race->hand.seat[seat]);
  Memory *memory = &race->memory[seat];
  return follow(memory, expert(&race->hand, seat, memory, dice));
}

// Returns the first seat that has yet to choose, or else the one whose move lands next.
static int next_seat(const Race *race) {
  int seat = 0;
  EACH(at, race->hand.seats)
    if (race->due[at] < race->due[seat]) seat = at;
  return seat;
}

static void step(Race *race, int seat, uint64_t *dice) {
  if (!race->due[seat]) return commit(race, seat, choose(race, seat, dice));
  race->now = race->due[seat];
  race->due[seat] = 0;
  Seat *mover = &race->hand.seat[seat];
  if (play(&race->hand, mover, race->move[seat]) && is_stuck(&race->hand, mover) &&
      step_in(&race->hand))
    memset(race->due, 0, sizeof race->due);
}

static float finish(Race *race, uint64_t *dice) {
  while (!race->hand.over) step(race, next_seat(race), dice);
  return margin(&race->hand, 0);
}

// Plays a hand at each table, on consecutive seeds, and learns from them.
void practise(const Table *tables, int count, uint64_t seed, Method how, float *margins) {
  method = how;
  EACH(at, count) {
    Race race;
    uint64_t dice = (seed + at) * 0x2545F4914F6CDD1D;
    start(&race, &tables[at], seed + at);
    margins[at] = finish(&race, &dice);
    learn_from(&race.hand);
    if ((at + 1) % method.batch == 0) climb(method.step, method.decay, method.damping);
  }
}

// Chooses for a first seat that sees every card, but not the timings to come. It plays each opening
// out to the hand's end, `tries` times, and takes the best.
static Move see_all(Race *race, int tries, uint64_t timings) {
  Memory *memory = &race->memory[0];
  Moves planned = *expert(&race->hand, 0, memory, NULL);
  int count = opening_count, best = 0;
  Moves choices[MOST_OPENINGS];
  float worths[MOST_OPENINGS];
  EACH(at, count) choices[at] = openings[at].plan->moves, worths[at] = openings[at].worth;
  EACH(at, count > 1 ? count : 0) {
    uint64_t dice = timings;
    EACH(attempt, tries) {
      Race trial = *race;
      EACH(seat, race->table.seats) trial.dice[seat] = draw(&dice);
      commit(&trial, 0, follow(&trial.memory[0], &choices[at]));
      worths[at] += finish(&trial, NULL) / tries;  // the network's own opinion tempers the noise
    }
    if (worths[at] > worths[best]) best = at;
  }
  return follow(memory, count > 1 ? &choices[best] : &planned);
}

float play_hand(Table table, uint64_t seed, int tries) {
  Race race;
  for (start(&race, &table, seed); !race.hand.over;) {
    int seat = next_seat(&race);
    if (tries && !seat && !race.due[0])
      commit(&race, 0, see_all(&race, tries, draw(&seed)));
    else
      step(&race, seat, NULL);
  }
  return margin(&race.hand, 0);
}

typedef struct {
  int seat, has_landed, source, target, count;
  float worth;
} Event;

// Lists a hand's choices and landings, so that the real engine can check them. Returns their count.
int record_hand(Table table, uint64_t seed, Event *events, int room) {
  Race race;
  int count = 0;
  for (start(&race, &table, seed); !race.hand.over && count < room; count++) {
    int seat = next_seat(&race);
    bool has_chosen = race.due[seat];
    Work work = race.hand.seat[seat].work;
    opening_count = 0;
    step(&race, seat, NULL);
    Move move = race.move[seat];
    int cards = is_shift(move) ? size(work.pile[move.source] & (2 * move.card - 1)) : 1;
    float worth = opening_count ? best_opening()->worth : 0;
    events[count] = (Event){seat, has_chosen, move.source, move.target, cards, worth};
  }
  return count;
}
