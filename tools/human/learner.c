#include "learner.h"

#include "base/memory.h"
#include "base/random.h"

#define MOMENTUM_DECAY 0.9F
#define VARIANCE_DECAY 0.995F
// Far above the usual, so that a row which few positions use takes small steps.
#define DAMPING 3e-3F
// Keeps the averages of unused rows from sinking into denormal numbers, which are slow.
#define TRICKLE 1e-25F
#define WEIGHT_DECAY 0.1F
// The board's weights could learn whole games by heart.
#define BOARD_WEIGHT_DECAY 0.25F
#define INPUT_SPREAD 0.03F
// Moves with a smaller gradient are followed back only now and then, and count for this much.
#define SMALLEST_GRADIENT 0.07F
// The chance that a quiet move outside the lookahead's shortlist is shown as a rival.
#define PLAIN_MOVE_SHARE 0.4
#define LOSING_MOVE_SHARE 0.12

enum {
    LOSING_MARGIN = 250, // of value
};

struct Learner {
    ScorerWeights weights;
    ScorerWeights gradient;
    ScorerWeights momentum;
    ScorerWeights variance;
    // The layers transposed, so that the way back is a sum of rows too.
    alignas(SCORER_ALIGNMENT) float first_back[FIRST_WIDTH][BOARD_WIDTH];
    float second_back[SECOND_WIDTH][FIRST_WIDTH];
    float third_back[THIRD_WIDTH][SECOND_WIDTH];
    Activity activity;
    TurnInputs inputs;
    Random random;
    int64_t steps;
};

static void randomise(Random *random, void *table, size_t size, float deviation) {
    float *weights = table;
    for (size_t i = 0; i < size / sizeof(float); i++) {
        weights[i] = (float)((2 * random_unit(random) - 1) * sqrt(3)) * deviation;
    }
}

static void transpose(void *back, const void *layer, int rows, int width) {
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < width; column++) {
            ((float *)back)[column * rows + row] = ((const float *)layer)[row * width + column];
        }
    }
}

static void transpose_layers(Learner *learner) {
    transpose(learner->first_back, learner->weights.first, BOARD_WIDTH, FIRST_WIDTH);
    transpose(learner->second_back, learner->weights.second, FIRST_WIDTH, SECOND_WIDTH);
    transpose(learner->third_back, learner->weights.third, SECOND_WIDTH, THIRD_WIDTH);
}

Learner *learner_create(uint64_t seed) {
    Learner *learner = memory_map(sizeof *learner);
    if (learner == NULL) {
        return NULL;
    }
    learner->random = (Random){seed};
    Random *random = &learner->random;
    ScorerWeights *weights = &learner->weights;
    randomise(random, weights->board, sizeof weights->board, INPUT_SPREAD);
    randomise(random, weights->move, sizeof weights->move, INPUT_SPREAD);
    randomise(random, weights->first, sizeof weights->first, INPUT_SPREAD);
    randomise(random, weights->second, sizeof weights->second, sqrtf(2.0F / FIRST_WIDTH));
    randomise(random, weights->third, sizeof weights->third, sqrtf(2.0F / SECOND_WIDTH));
    randomise(random, weights->appeal, sizeof weights->appeal, sqrtf(2.0F / THIRD_WIDTH));
    transpose_layers(learner);
    return learner;
}

void learner_destroy(Learner *learner) {
    memory_unmap(learner, sizeof *learner);
}

const ScorerWeights *learner_weights(const Learner *learner) {
    return &learner->weights;
}

SCORER_INLINE void add_scaled(float *sum, const float *vector, float scale, int width) {
    for (int v = 0; v < width / LANE_COUNT; v++) {
        ((Lanes *)sum)[v] += ((const Lanes *)vector)[v] * scale;
    }
}

// The gradient of scorer_sum_rows() for its table.
SCORER_INLINE void spread_over_rows(void *table, const float *slopes, int width,
                                    const Inputs *inputs) {
    const int vectors = width / LANE_COUNT;
    Lanes held[FIRST_WIDTH / LANE_COUNT];
    for (int v = 0; v < vectors; v++) {
        held[v] = ((const Lanes *)slopes)[v];
    }
    for (int i = 0; i < inputs->count; i++) {
        Lanes *row = (Lanes *)table + (ptrdiff_t)inputs->rows[i] * vectors;
        const float weight = inputs->weights[i];
#pragma GCC unroll 16
        for (int v = 0; v < vectors; v++) {
            row[v] += held[v] * weight;
        }
    }
}

// Keeps the slopes of the units that `active` lists before its bias, and lists them in `kept`.
SCORER_INLINE void keep_active(float *slopes, int width, const Inputs *active, Inputs *kept) {
    kept->count = active->count - 1;
    for (int i = 0; i < kept->count; i++) {
        kept->rows[i] = active->rows[i];
        kept->weights[i] = slopes[active->rows[i]];
    }
    for (int i = 0; i < width; i++) {
        slopes[i] = 0;
    }
    for (int i = 0; i < kept->count; i++) {
        slopes[kept->rows[i]] = kept->weights[i];
    }
}

// The loss's slopes at what all moves share.
typedef struct SharedSlopes {
    alignas(SCORER_ALIGNMENT) float first[FIRST_WIDTH];
    float board[BOARD_WIDTH];
} SharedSlopes;

static void follow_move_back(Learner *learner, int index, float appeal_slope, float risk_slope,
                             SharedSlopes *shared) {
    const ScorerWeights *weights = &learner->weights;
    ScorerWeights *gradient = &learner->gradient;
    const MoveInputs *move = &learner->inputs.moves[index];
    const MoveActivity *activity = &learner->activity.moves[index];
    const float *board = learner->activity.board;
    add_scaled(gradient->board_for_from[move->from], board, appeal_slope, BOARD_WIDTH);
    add_scaled(gradient->board_for_to[move->to], board, appeal_slope, BOARD_WIDTH);
    add_scaled(shared->board, weights->board_for_from[move->from], appeal_slope, BOARD_WIDTH);
    add_scaled(shared->board, weights->board_for_to[move->to], appeal_slope, BOARD_WIDTH);
    add_scaled(gradient->appeal, activity->third, appeal_slope, THIRD_WIDTH);
    add_scaled(gradient->risk, activity->third, risk_slope, THIRD_WIDTH);

    alignas(SCORER_ALIGNMENT) float slopes[FIRST_WIDTH];
    Inputs units;
    scorer_list_active(activity->third, THIRD_WIDTH, &units);
    for (int i = 0; i < THIRD_WIDTH; i++) {
        slopes[i] = appeal_slope * weights->appeal[i] + risk_slope * weights->risk[i];
    }
    Inputs kept;
    keep_active(slopes, THIRD_WIDTH, &units, &kept);
    spread_over_rows(gradient->third, slopes, THIRD_WIDTH, &activity->second);

    scorer_sum_rows(slopes, NULL, learner->third_back, SECOND_WIDTH, &kept);
    keep_active(slopes, SECOND_WIDTH, &activity->second, &kept);
    spread_over_rows(gradient->second, slopes, SECOND_WIDTH, &activity->first);

    scorer_sum_rows(slopes, NULL, learner->second_back, FIRST_WIDTH, &kept);
    keep_active(slopes, FIRST_WIDTH, &activity->first, &kept);
    spread_over_rows(gradient->move, slopes, FIRST_WIDTH, &move->inputs);
    add_scaled(shared->first, slopes, 1, FIRST_WIDTH);
}

static void follow_board_back(Learner *learner, SharedSlopes *shared) {
    ScorerWeights *gradient = &learner->gradient;
    const Inputs *board_units = &learner->activity.board_units;
    spread_over_rows(gradient->move, shared->first, FIRST_WIDTH, &learner->inputs.turn);
    spread_over_rows(gradient->first, shared->first, FIRST_WIDTH, board_units);
    Inputs slopes;
    slopes.count = 0;
    for (int i = 0; i < FIRST_WIDTH; i++) {
        inputs_add_weighted(&slopes, i, shared->first[i]);
    }
    scorer_sum_rows(shared->board, shared->board, learner->first_back, BOARD_WIDTH, &slopes);
    keep_active(shared->board, BOARD_WIDTH, board_units, &slopes);
    spread_over_rows(gradient->board, shared->board, BOARD_WIDTH, &learner->inputs.board);
}

static double share_shown(const Situation *situation, const MoveLook *look, Value best) {
    if (look->values[SIGHT_REPLY] != VALUE_NONE ||
        position_is_capture(&situation->position, look->move)) {
        return 1;
    }
    const Value loss = int_min(best, situation->lookahead.standing) - look->values[SIGHT_CAPTURES];
    return loss > LOSING_MARGIN ? LOSING_MOVE_SHARE : PLAIN_MOVE_SHARE;
}

// Scores the move played against a random part of its rivals, which halves the work. Dividing each
// probability by its move's chance of being shown keeps the fit the same. Returns the played move's
// index among those shown.
static int score_against_rivals(Learner *learner, const Sample *sample) {
    const Lookahead *lookahead = &sample->situation.lookahead;
    Value best = -VALUE_INFINITE;
    for (int i = 0; i < lookahead->count; i++) {
        best = int_max(best, lookahead->moves[i].values[SIGHT_CAPTURES]);
    }
    bool shown[MAX_MOVES];
    double shares[MAX_MOVES];
    int count = 0;
    int played = 0;
    for (int i = 0; i < lookahead->count; i++) {
        shares[count] = share_shown(&sample->situation, &lookahead->moves[i], best);
        shown[i] = i == sample->played || random_unit(&learner->random) < shares[count];
        played = i == sample->played ? count : played;
        count += shown[i];
    }
    turn_inputs_fill(&sample->situation, shown, &learner->inputs);
    scorer_run(&learner->weights, &learner->inputs, &learner->activity);
    MoveActivity *moves = learner->activity.moves;
    double total = 0;
    for (int i = 0; i < count; i++) {
        moves[i].probability /= shares[i];
        total += moves[i].probability;
    }
    for (int i = 0; i < count; i++) {
        moves[i].probability /= total;
    }
    return played;
}

double learner_study(Learner *learner, const Sample *sample) {
    const int played = score_against_rivals(learner, sample);
    SharedSlopes shared = {0};
    // Unlikely moves pool their slopes, and the one that fills the pool is followed for them all.
    float pool = (float)random_unit(&learner->random) * SMALLEST_GRADIENT;
    for (int i = 0; i < learner->inputs.count; i++) {
        const MoveActivity *move = &learner->activity.moves[i];
        const float probability = (float)move->probability;
        if (i == played) {
            const double risk_slope = sample->soundness == SOUNDNESS_UNKNOWN
                                          ? 0
                                          : move->risk - (sample->soundness == SOUNDNESS_ERROR);
            follow_move_back(learner, i, probability - 1, (float)risk_slope, &shared);
        } else if (probability >= SMALLEST_GRADIENT) {
            follow_move_back(learner, i, probability, 0, &shared);
        } else {
            pool += probability;
            if (pool >= SMALLEST_GRADIENT) {
                pool -= SMALLEST_GRADIENT;
                follow_move_back(learner, i, SMALLEST_GRADIENT, 0, &shared);
            }
        }
    }
    follow_board_back(learner, &shared);
    return learner->activity.moves[played].probability;
}

// Moves the weights that lie from `begin` to `end`, counted in bytes.
static void step_range(Learner *learner, size_t begin, size_t end, float rate, float decay) {
    float *restrict weights = (float *)&learner->weights;
    float *restrict gradient = (float *)&learner->gradient;
    float *restrict momentum = (float *)&learner->momentum;
    float *restrict variance = (float *)&learner->variance;
    const float variance_scale = 1 / (1 - powf(VARIANCE_DECAY, (float)learner->steps));
    for (size_t i = begin / sizeof(float); i < end / sizeof(float); i++) {
        const float slope = gradient[i];
        gradient[i] = 0;
        momentum[i] = MOMENTUM_DECAY * momentum[i] + (1 - MOMENTUM_DECAY) * slope + TRICKLE;
        variance[i] = VARIANCE_DECAY * variance[i] + (1 - VARIANCE_DECAY) * slope * slope + TRICKLE;
        weights[i] -= rate * (momentum[i] / (sqrtf(variance[i] * variance_scale) + DAMPING) +
                              decay * weights[i]);
    }
}

void learner_step(Learner *learner, float learning_rate) {
    learner->steps++;
    const size_t moves = offsetof(ScorerWeights, move);
    const size_t board_for_moves = offsetof(ScorerWeights, board_for_from);
    const size_t layers = offsetof(ScorerWeights, second);
    step_range(learner, 0, moves, learning_rate, BOARD_WEIGHT_DECAY);
    step_range(learner, moves, board_for_moves, learning_rate, WEIGHT_DECAY);
    step_range(learner, board_for_moves, layers, learning_rate, BOARD_WEIGHT_DECAY);
    step_range(learner, layers, sizeof(ScorerWeights), learning_rate, WEIGHT_DECAY);
    transpose_layers(learner);
}
