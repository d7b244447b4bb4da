// The network in floating point. Sums are taken in a fixed order, lane by lane,
// so the weights do not depend on the processor.

typedef float Lanes __attribute__((vector_size(64), aligned(4)));
typedef union {
  float unit[FIRST_UNITS];
  Lanes lanes[FIRST_UNITS / 16];
} First;
typedef union {
  float unit[SECOND_UNITS];
  Lanes lanes[SECOND_UNITS / 16];
} Second;
typedef struct {
  First first[ROWS];
  Second second[FIRST_UNITS], bias, output;
} Network;
typedef struct {
  First first;
  Second second;
} Activity;

enum { WEIGHTS = sizeof(Network) / sizeof(float) };

#define ADD(sum, by, row)                                                         \
  _Pragma("GCC unroll 8") EACH(lane, (int)(sizeof(sum) / 64))(sum).lanes[lane] += \
      (by) * (row).lanes[lane]
#define ALIGNED __attribute__((aligned(64)))

ALIGNED Network network;
static ALIGNED Network slopes;

static First with_inputs(First sum, const Inputs *inputs) {
  EACH(at, inputs->count)
    ADD(sum, inputs->amount[at] * (1.0f / WHOLE), network.first[inputs->row[at]]);
  return sum;
}

static float total_of(Lanes lanes) {
  union {
    Lanes all;
    float __attribute__((vector_size(16))) four[4];
  } parts = {lanes};
  __auto_type four = (parts.four[0] + parts.four[2]) + (parts.four[1] + parts.four[3]);
  return (four[0] + four[2]) + (four[1] + four[3]);
}

static float dot(const Second *a, const Second *b) {
  Lanes sum = {0};
  EACH(lane, SECOND_UNITS / 16) sum += a->lanes[lane] * b->lanes[lane];
  return total_of(sum);
}

static int list_active(const First *first, uint8_t *active) {
  int count = 0;
  EACH(unit, FIRST_UNITS) {
    active[count] = unit;
    count += first->unit[unit] > 0;
  }
  return count;
}

// Returns the points still to come, given the first layer's sums.
static float forward(Activity *activity) {
  uint8_t active[FIRST_UNITS];
  Second sum = network.bias;
  for (int at = 0, count = list_active(&activity->first, active); at < count; at++)
    ADD(sum, activity->first.unit[active[at]], network.second[active[at]]);
  EACH(unit, SECOND_UNITS) activity->second.unit[unit] = sum.unit[unit] > 0 ? sum.unit[unit] : 0;
  return dot(&activity->second, &network.output);
}

// Adds to the upper layers' slopes, and returns those of the first layer's sums.
static First backward(const Activity *activity, float error) {
  uint8_t active[FIRST_UNITS];
  First first = {0};
  Second second;
  EACH(unit, SECOND_UNITS)
    second.unit[unit] = (activity->second.unit[unit] > 0 ? error : 0) * network.output.unit[unit];
  ADD(slopes.output, error, activity->second);
  ADD(slopes.bias, 1, second);
  for (int at = 0, count = list_active(&activity->first, active); at < count; at++) {
    int unit = active[at];
    ADD(slopes.second[unit], activity->first.unit[unit], second);
    first.unit[unit] = dot(&second, &network.second[unit]);
  }
  return first;
}

static void credit_inputs(const Inputs *inputs, First slope) {
  EACH(at, inputs->count)
    ADD(slopes.first[inputs->row[at]], inputs->amount[at] * (1.0f / WHOLE), slope);
}
