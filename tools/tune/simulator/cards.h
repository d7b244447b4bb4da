// Sets of cards, and work piles. A card is bit 4 * rank + suit, so a set can stand for a work pile:
// its end is its lowest bit, and its base the highest.

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t Cards;

enum { MOST_SEATS = 8, MOST_PILES = 6, MOST_MOVES = 12, MOST_LAYOUTS = 2048 };
enum { NERTZ = MOST_PILES, WASTE, STOCK, MIDDLE };  // sources and targets beside the work piles

#define ALL 0x00FFFFFFFFFFFFF0ull
#define ACES 0xF0ull
#define SPADES 0x1111111111111111ull
#define EACH(index, count) for (int index = 0; index < (count); index++)

static int least(int a, int b) { return a < b ? a : b; }
static int size(Cards cards) { return __builtin_popcountll(cards); }
static int number(Cards card) { return __builtin_ctzll(card); }
static int rank(Cards card) { return number(card) / 4; }
static Cards end_of(Cards pile) { return pile & -pile; }
static Cards base_of(Cards pile) { return pile ? 1ull << (63 - __builtin_clzll(pile)) : 0; }
static Cards above(Cards cards) { return cards << 4 & ALL; }
static Cards below(Cards cards) { return cards >> 4 & ALL; }

static Cards other_colour(Cards cards) {
  return ((cards | cards >> 3) & SPADES) * 6 | ((cards >> 1 | cards >> 2) & SPADES) * 9;
}
static Cards laid_on(Cards cards) { return below(other_colour(cards)); }
static Cards laid_under(Cards cards) { return above(other_colour(cards)); }
static Cards taken_by(Cards pile) { return pile ? laid_on(end_of(pile)) : ALL; }

// SplitMix64, as in nertz/game/deal.py.
static uint64_t draw(uint64_t *dice) {
  uint64_t value = *dice += 0x9E3779B97F4A7C15;
  value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
  value = (value ^ value >> 27) * 0x94D049BB133111EB;
  return value ^ value >> 31;
}
static float chance(uint64_t *dice) { return (draw(dice) >> 40) / 16777216.0f; }

typedef struct {
  Cards pile[MOST_PILES];
  int piles;
} Work;
typedef struct {
  Cards card;
  int source, target;
} Move;  // of a run, the deepest card
typedef struct {
  Move move[MOST_MOVES];
  int length;
} Moves;
typedef struct {
  Cards ends, takes;
} Offer;

static const Move TURN = {0, STOCK, STOCK}, LOOK_ON = {0, MIDDLE, MIDDLE};

static bool is_shift(Move move) { return move.source < NERTZ && move.target < NERTZ; }

static void move_work(Work *work, Move move) {
  Cards run = move.card;
  if (move.source < NERTZ) {
    run = work->pile[move.source] & (2 * move.card - 1);
    work->pile[move.source] ^= run;
  }
  if (move.target < NERTZ) work->pile[move.target] |= run;
}

static Offer on_offer(const Work *work) {
  Offer offer = {0, 0};
  EACH(at, work->piles) {
    offer.ends |= end_of(work->pile[at]);
    offer.takes |= taken_by(work->pile[at]);
  }
  return offer;
}

static bool opens(Offer offer, Cards loose, Cards wanted) {
  return (offer.ends | loose) & wanted || offer.takes & loose;
}

// Lists the moves between work piles: lowest source, fewest cards, lowest target.
static int list_shifts(const Work *work, Move *found) {
  int count = 0;
  Cards takes = on_offer(work).takes;
  EACH(source, work->piles)
    for (Cards left = work->pile[source] & takes; left; left &= left - 1)
      EACH(target, work->piles)
        if (taken_by(work->pile[target]) & end_of(left))
          found[count++] = (Move){end_of(left), source, target};
  return count;
}

// The layouts that shifts reach, nearest first. Only one search is under way at a time.
static struct {
  Work work;
  Move last;
  int before, shifts;
} layouts[MOST_LAYOUTS];

static int widen(int from, int count) {
  Move shifts[256];
  int found = layouts[from].shifts < MOST_MOVES - 1 ? list_shifts(&layouts[from].work, shifts) : 0;
  for (int at = 0; at < found && count < MOST_LAYOUTS; at++) {
    Work *work = &layouts[count].work;
    *work = layouts[from].work;
    move_work(work, shifts[at]);
    int same = 0;
    while (memcmp(layouts[same].work.pile, work->pile, sizeof work->pile)) same++;
    if (same < count) continue;
    layouts[count].last = shifts[at];
    layouts[count].before = from;
    layouts[count++].shifts = layouts[from].shifts + 1;
  }
  return count;
}

static Offer within_reach(const Work *work) {
  Offer all = {0, 0};
  layouts[0].work = *work;
  for (int at = 0, count = 1; at < count; count = widen(at++, count)) {
    Offer offer = on_offer(&layouts[at].work);
    all = (Offer){all.ends | offer.ends, all.takes | offer.takes};
    if (offer.takes == ALL) {
      EACH(pile, work->piles) all.ends |= work->pile[pile];
      break;
    }
  }
  return all;
}

// Finds a shortest chain of shifts to progress, which is empty if progress is open now.
static bool find_chain(const Work *work, Offer reach, Cards loose, Cards wanted, Moves *chain) {
  chain->length = 0;
  if (!opens(reach, loose, wanted)) return false;
  layouts[0].work = *work;
  for (int at = 0, widened = 0, count = 1; at < count; at++) {
    if (opens(on_offer(&layouts[at].work), loose, wanted)) {
      chain->length = layouts[at].shifts;
      for (; at; at = layouts[at].before) chain->move[layouts[at].shifts - 1] = layouts[at].last;
      return true;
    }
    while (at + 1 == count && widened < count) count = widen(widened++, count);
  }
  return false;
}
