// Moves the weights along their slopes by Adam. Many of a layer's inputs nearly repeat others, so
// the steps are taken in coordinates in which the slopes of its rows are unrelated.

typedef struct {
  int rows, lanes;
  Lanes *slopes;
  float *moments, *factor;
} Layer;

ALIGNED Network average;  // of the last steps' weights, which has less noise than any one of them
static ALIGNED Network momentum, squares;
static float moments[2][ROWS * ROWS], factors[2][ROWS * ROWS], fading;
static int steps;

static const Layer FIRST = {ROWS, FIRST_UNITS / 16, slopes.first->lanes, moments[0], factors[0]};
static const Layer SECOND = {FIRST_UNITS, SECOND_UNITS / 16, slopes.second->lanes, moments[1],
                             factors[1]};

#define INLINE static inline __attribute__((always_inline))
#define CELL(matrix, row, column) layer.matrix[(row) * layer.rows + (column)]
#define SLOPE(row, lane) layer.slopes[(row) * layer.lanes + (lane)]

INLINE void watch(Layer layer) {
  float share = 1.0f / least(steps / 4 + 1, 100);
  EACH(row, layer.rows)
    EACH(other, row + 1) {
      Lanes sum = {0};
      EACH(lane, layer.lanes) sum += SLOPE(row, lane) * SLOPE(other, lane);
      CELL(moments, row, other) += share * (total_of(sum) + 1e-12f - CELL(moments, row, other));
    }
}

// Cholesky's factor of the moments, damped.
static void factorise(Layer layer, float damping) {
  float mean = 0;
  EACH(row, layer.rows) mean += CELL(moments, row, row) / layer.rows;
  EACH(row, layer.rows)
    EACH(column, row + 1) {
      double rest = CELL(moments, row, column);
      if (row == column) rest += damping * (rest + mean);
      EACH(at, column) rest -= CELL(factor, row, at) * CELL(factor, column, at);
      CELL(factor, row, column) =
          row == column ? __builtin_sqrt(rest) : rest / CELL(factor, column, column);
    }
  EACH(at, layer.rows * layer.rows) layer.factor[at] /= __builtin_sqrtf(mean);
}

// Divides the slopes by the factor, or by its transpose.
INLINE void divide(Layer layer, bool transposed) {
  EACH(done, layer.rows) {
    int row = transposed ? layer.rows - 1 - done : done;
    Lanes rest[FIRST_UNITS / 16];
    EACH(lane, layer.lanes) rest[lane] = SLOPE(row, lane);
    EACH(at, done) {
      int other = transposed ? row + 1 + at : at;
      float by = transposed ? CELL(factor, other, row) : CELL(factor, row, other);
      EACH(lane, layer.lanes) rest[lane] -= by * SLOPE(other, lane);
    }
    EACH(lane, layer.lanes) SLOPE(row, lane) = rest[lane] / CELL(factor, row, row);
  }
}

void start_network(uint64_t seed) {
  float *weights = (float *)&network;
  EACH(at, WEIGHTS) weights[at] = (chance(&seed) - 0.5f) * (at < ROWS * FIRST_UNITS ? 0.2f : 0.5f);
  average = network;
  slopes = momentum = squares = (Network){0};
  memset(moments, 0, sizeof moments);
  fading = 1;
  steps = 0;
}

static void climb(float step, float decay, float damping) {
  if (steps % 4 == 0) watch(FIRST), watch(SECOND);
  if (steps % 128 == 0 || size(steps) == 1) factorise(FIRST, damping), factorise(SECOND, damping);
  steps++;
  float *weights = (float *)&network, *slope = (float *)&slopes, *late = (float *)&average;
  float *mean = (float *)&momentum, *square = (float *)&squares;
  fading *= 0.995f;
  step *= least(steps, 100) / 100.0f;
  float pace = step * __builtin_sqrtf(1 - fading);
  divide(FIRST, false), divide(SECOND, false);
  EACH(at, WEIGHTS) {
    float pull = slope[at] + 1e-9f;  // or the means for an unused weight fade into slow subnormals
    mean[at] += 0.2f * (pull - mean[at]);
    square[at] += 0.005f * (pull * pull - square[at]);
    slope[at] = pace * mean[at] / (__builtin_sqrtf(square[at]) + 0.01f);
  }
  divide(FIRST, true), divide(SECOND, true);
  EACH(at, WEIGHTS) {
    weights[at] += slope[at] - step * decay * weights[at];
    late[at] += 0.004f * (weights[at] - late[at]);
    slope[at] = 0;
  }
}
