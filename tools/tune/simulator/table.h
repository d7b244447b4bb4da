// A hand and Greedy, as nertz/game and nertz/players/greedy.py have them.

typedef struct {
  uint8_t nertz[13];
  uint8_t pack[52];  // the waste from its bottom, then the stock from its top
  int nertz_size, pack_size, waste_size;
  Work work;
  Offer reach;
  Cards up;
} Seat;

typedef struct {
  Cards wanted;
  uint8_t places[64];
} Middle;
typedef struct {
  Seat seat[MOST_SEATS];
  Middle middle;
  int seats, turn;
  bool over;
} Hand;

static Cards nertz_card(const Seat *seat) {
  return seat->nertz_size ? 1ull << seat->nertz[seat->nertz_size - 1] : 0;
}
static Cards waste_card(const Seat *seat) {
  return seat->waste_size ? 1ull << seat->pack[seat->waste_size - 1] : 0;
}
static int unplayed(const Seat *seat) {
  return seat->nertz_size + seat->pack_size - size(seat->up);
}

static void build(Middle *middle, Cards card) {
  if (!(card & ACES) && !--middle->places[number(card)]) middle->wanted ^= card;
  middle->places[number(card) + 4]++;
  middle->wanted |= above(card);
}

static void deal(Hand *hand, uint64_t seed, int seats, int piles, int turn) {
  *hand = (Hand){.middle.wanted = ACES, .seats = seats, .turn = turn};
  EACH(index, seats) {
    uint8_t deck[52];
    EACH(at, 52) deck[at] = 4 * (at % 13 + 1) + at / 13;
    for (int last = 51; last; last--) {
      int other = draw(&seed) % (last + 1), card = deck[other];
      deck[other] = deck[last];
      deck[last] = card;
    }
    Seat *seat = &hand->seat[index];
    *seat = (Seat){.nertz_size = 13, .pack_size = 39 - piles, .work.piles = piles};
    memcpy(seat->nertz, deck, 13);
    EACH(at, piles) seat->work.pile[at] = 1ull << deck[13 + at];
    EACH(at, seat->pack_size) seat->pack[at] = deck[51 - at];
    seat->reach = within_reach(&seat->work);
  }
}

// Returns the seat's score, less the mean of its rivals'.
static float margin(const Hand *hand, int index) {
  int lead = 0;
  EACH(at, hand->seats) {
    int score = size(hand->seat[at].up) - 2 * hand->seat[at].nertz_size;
    lead += at == index ? score * (hand->seats - 1) : -score;
  }
  return (float)lead / (hand->seats - 1);
}

// Returns false if the card has lost its place in the middle.
static bool play(Hand *hand, Seat *seat, Move move) {
  if (move.source == LOOK_ON.source) return true;
  if (move.source == STOCK) {
    int turned = least(seat->waste_size + hand->turn, seat->pack_size);
    seat->waste_size = seat->waste_size == seat->pack_size ? 0 : turned;
    return true;
  }
  if (move.target == MIDDLE) {
    if (!(move.card & hand->middle.wanted)) return false;
    build(&hand->middle, move.card);
    seat->up |= move.card;
  }
  if (move.source == NERTZ) hand->over = !--seat->nertz_size;
  if (move.source == WASTE) {
    uint8_t *top = seat->pack + --seat->waste_size;
    memmove(top, top + 1, --seat->pack_size - seat->waste_size);
  }
  if (move.source < NERTZ || move.target < NERTZ) {
    move_work(&seat->work, move);
    seat->reach = within_reach(&seat->work);
  }
  return true;
}

// Returns the cards at every `step`th place of the pack, counted from 1, and its last card.
static Cards pack_cards(const Seat *seat, int first, int step) {
  Cards cards = seat->pack_size ? 1ull << seat->pack[seat->pack_size - 1] : 0;
  for (int at = first; at && at < seat->pack_size; at += step) cards |= 1ull << seat->pack[at - 1];
  return cards;
}

static bool is_stuck(const Hand *hand, const Seat *seat) {
  int turn = hand->turn;
  Cards wanted = hand->middle.wanted;
  return !opens(seat->reach, nertz_card(seat) | pack_cards(seat, turn, turn), wanted) &&
         !opens(seat->reach, pack_cards(seat, seat->waste_size, turn), wanted);
}

// While every seat is stuck, rotates or ends the hand. Returns whether it did either.
static bool step_in(Hand *hand) {
  for (bool stepped = false;; stepped = true) {
    if (hand->over) return stepped;
    EACH(at, hand->seats)
      if (!is_stuck(hand, &hand->seat[at])) return stepped;
    hand->over = true;
    EACH(at, hand->seats) {
      Seat *seat = &hand->seat[at];
      if (opens(seat->reach, pack_cards(seat, 1, 1), hand->middle.wanted)) hand->over = false;
      if (!seat->pack_size) continue;
      seat->pack[seat->pack_size] = seat->pack[0];
      memmove(seat->pack, seat->pack + 1, seat->pack_size);
      seat->waste_size = 0;
    }
  }
}

static int first_end(const Work *work, Cards card) {
  EACH(at, work->piles)
    if (laid_on(end_of(work->pile[at])) & card) return at;
  return -1;
}

static int first_space(const Work *work) {
  EACH(at, work->piles)
    if (!work->pile[at]) return at;
  return -1;
}

static Move greedy(const Hand *hand, const Seat *seat) {
  Cards nertz = nertz_card(seat), waste = waste_card(seat), wanted = hand->middle.wanted;
  const Work *work = &seat->work;
  if (!opens(seat->reach, nertz | waste, wanted)) return TURN;
  if (nertz & wanted) return (Move){nertz, NERTZ, MIDDLE};
  if (waste & wanted) return (Move){waste, WASTE, MIDDLE};
  EACH(at, work->piles)
    if (end_of(work->pile[at]) & wanted) return (Move){end_of(work->pile[at]), at, MIDDLE};
  int target;
  if ((target = first_end(work, nertz)) >= 0 || (target = first_space(work)) >= 0)
    return (Move){nertz, NERTZ, target};
  Moves chain;
  if (find_chain(work, seat->reach, nertz, wanted, &chain)) return chain.move[0];
  if ((target = first_end(work, waste)) >= 0) return (Move){waste, WASTE, target};
  return find_chain(work, seat->reach, waste, wanted, &chain) ? chain.move[0] : TURN;
}
