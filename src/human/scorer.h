// The move model's network. It is all inline, so that the trainer runs the very same code with the
// widest vectors of its machine.
//
//     board ─► BOARD_WIDTH ─┬───────────────────────────────────────────┐
//     turn ─────────────────┴─► FIRST_WIDTH ─► SECOND_WIDTH ─► THIRD_WIDTH ─► appeal, risk
//     move ─────────────────────┘
#ifndef KIBITZ_HUMAN_SCORER_H
#define KIBITZ_HUMAN_SCORER_H

#include <math.h>
#include <stdalign.h>
#include <stddef.h>

#include "human/inputs.h"

#ifdef __AVX512F__
#define SCORER_VECTOR_BYTES 64
#elif defined(__AVX2__)
#define SCORER_VECTOR_BYTES 32
#else
#define SCORER_VECTOR_BYTES 16
#endif

#define SCORER_INLINE static inline __attribute__((always_inline))

typedef float Lanes __attribute__((vector_size(SCORER_VECTOR_BYTES), may_alias));

enum {
    BOARD_WIDTH = 96,
    FIRST_WIDTH = 96,
    SECOND_WIDTH = 64,
    THIRD_WIDTH = 32,
    LANE_COUNT = SCORER_VECTOR_BYTES / sizeof(float),
    SCORER_ALIGNMENT = 64,
};

// Nothing but floats. A layer has a row for each unit of the layer before, and a last for its bias.
typedef struct ScorerWeights {
    alignas(SCORER_ALIGNMENT) float board[BOARD_INPUT_ROWS][BOARD_WIDTH];
    float move[MOVE_INPUT_ROWS][FIRST_WIDTH];
    // The board also speaks for a man and a square directly, which is how openings are remembered.
    float board_for_from[PLACEMENTS][BOARD_WIDTH];
    float board_for_to[PLACEMENTS][BOARD_WIDTH];
    float first[BOARD_WIDTH + 1][FIRST_WIDTH];
    float second[FIRST_WIDTH + 1][SECOND_WIDTH];
    float third[SECOND_WIDTH + 1][THIRD_WIDTH];
    float appeal[THIRD_WIDTH];
    float risk[THIRD_WIDTH];
} ScorerWeights;

enum {
    SCORER_WEIGHT_COUNT = sizeof(ScorerWeights) / sizeof(float),
};

// Each layer's units that are above zero, as the inputs of the next.
typedef struct MoveActivity {
    alignas(SCORER_ALIGNMENT) float third[THIRD_WIDTH];
    Inputs first;
    Inputs second;
    double probability;
    double risk; // the chance that the move, when played, is a mistake or a blunder
} MoveActivity;

typedef struct Activity {
    alignas(SCORER_ALIGNMENT) float board[BOARD_WIDTH];
    Inputs board_units;
    MoveActivity moves[MAX_MOVES];
} Activity;

// sum = start + the weighted rows of `table`. `start` may be NULL for zeros, or `sum` itself.
SCORER_INLINE void scorer_sum_rows(float *sum, const float *start, const void *table, int width,
                                   const Inputs *inputs) {
    const int vectors = width / LANE_COUNT;
    Lanes total[FIRST_WIDTH / LANE_COUNT];
    for (int v = 0; v < vectors; v++) {
        total[v] = start == NULL ? (Lanes){0} : ((const Lanes *)start)[v];
    }
    for (int i = 0; i < inputs->count; i++) {
        const Lanes *row = (const Lanes *)table + (ptrdiff_t)inputs->rows[i] * vectors;
#pragma GCC unroll 16
        for (int v = 0; v < vectors; v++) {
            total[v] += row[v] * inputs->weights[i];
        }
    }
    for (int v = 0; v < vectors; v++) {
        ((Lanes *)sum)[v] = total[v];
    }
}

SCORER_INLINE float scorer_dot(const float *a, const float *b, int width) {
    Lanes total = {0};
    for (int v = 0; v < width / LANE_COUNT; v++) {
        total += ((const Lanes *)a)[v] * ((const Lanes *)b)[v];
    }
    float sum = 0;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        sum += total[lane];
    }
    return sum;
}

SCORER_INLINE void scorer_rectify(float *units, int width) {
    for (int i = 0; i < width; i++) {
        units[i] = units[i] > 0 ? units[i] : 0;
    }
}

// Lists the units that are above zero, and then the bias.
SCORER_INLINE void scorer_list_active(const float *units, int width, Inputs *active) {
    int count = 0;
    for (int i = 0; i < width; i++) {
        active->rows[count] = (uint16_t)i;
        active->weights[count] = units[i];
        count += units[i] > 0;
    }
    active->count = count;
    inputs_add(active, width);
}

// Returns the move's appeal: the logarithm of its probability, up to a constant.
SCORER_INLINE float scorer_run_move(const ScorerWeights *weights, const float *board,
                                    const float *shared, const MoveInputs *move,
                                    MoveActivity *activity) {
    alignas(SCORER_ALIGNMENT) float units[FIRST_WIDTH];
    scorer_sum_rows(units, shared, weights->move, FIRST_WIDTH, &move->inputs);
    scorer_list_active(units, FIRST_WIDTH, &activity->first);
    scorer_sum_rows(units, NULL, weights->second, SECOND_WIDTH, &activity->first);
    scorer_list_active(units, SECOND_WIDTH, &activity->second);
    scorer_sum_rows(activity->third, NULL, weights->third, THIRD_WIDTH, &activity->second);
    scorer_rectify(activity->third, THIRD_WIDTH);
    activity->risk = 1 / (1 + expf(-scorer_dot(activity->third, weights->risk, THIRD_WIDTH)));
    return scorer_dot(activity->third, weights->appeal, THIRD_WIDTH) +
           scorer_dot(board, weights->board_for_from[move->from], BOARD_WIDTH) +
           scorer_dot(board, weights->board_for_to[move->to], BOARD_WIDTH);
}

// Gives each move its probability and its risk.
static inline void scorer_run(const ScorerWeights *weights, const TurnInputs *inputs,
                              Activity *activity) {
    scorer_sum_rows(activity->board, NULL, weights->board, BOARD_WIDTH, &inputs->board);
    scorer_rectify(activity->board, BOARD_WIDTH);
    scorer_list_active(activity->board, BOARD_WIDTH, &activity->board_units);
    alignas(SCORER_ALIGNMENT) float shared[FIRST_WIDTH];
    scorer_sum_rows(shared, NULL, weights->first, FIRST_WIDTH, &activity->board_units);
    scorer_sum_rows(shared, shared, weights->move, FIRST_WIDTH, &inputs->turn);

    float appeals[MAX_MOVES];
    float highest = -1e30F;
    for (int i = 0; i < inputs->count; i++) {
        appeals[i] = scorer_run_move(weights, activity->board, shared, &inputs->moves[i],
                                     &activity->moves[i]);
        highest = appeals[i] > highest ? appeals[i] : highest;
    }
    double total = 0;
    for (int i = 0; i < inputs->count; i++) {
        activity->moves[i].probability = expf(appeals[i] - highest);
        total += activity->moves[i].probability;
    }
    for (int i = 0; i < inputs->count; i++) {
        activity->moves[i].probability /= total;
    }
}

#endif
