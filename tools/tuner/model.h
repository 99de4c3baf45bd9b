// The classical evaluation as a function of its weights, in floating point.
#ifndef KIBITZ_TUNER_MODEL_H
#define KIBITZ_TUNER_MODEL_H

#include <stdint.h>

#include "eval/weights.h"

typedef enum Stage {
    MIDDLEGAME,
    ENDGAME,
    STAGE_COUNT,
} Stage;

// A slot is one grade of one term: see slot_of().
enum {
    SLOT_COUNT = TERM_COUNT * TERM_GRADE_LIMIT,
    NO_SLOT = SLOT_COUNT,
};

// A number for every weight: its value, its gradient, or how often it is used.
typedef struct Model {
    float slots[SLOT_COUNT][STAGE_COUNT];
} Model;

typedef struct Feature {
    uint16_t slot;
    int16_t count; // White's less Black's
} Feature;

// A traced position, apart from its features.
typedef struct Sample {
    uint64_t first_feature; // its place in the dataset's features
    uint16_t feature_count;
    uint16_t discounts[2]; // the slot for each colour, or NO_SLOT
    float middlegame_share;
    float target; // the label as White's expected score
} Sample;

static inline int slot_of(Term term, int grade) {
    return (int)term * TERM_GRADE_LIMIT + grade;
}

// The weights that this program was built with.
void model_init_shipped(Model *model);

void model_round(Model *model);

// A value as an expected score, from 0 to 1.
float expected_score(float value);

// White's value. `features` are the sample's own.
float model_value(const Model *model, const Sample *sample, const Feature *features);

// Adds the gradient of the sample's squared error in expected score.
void model_add_gradient(const Model *model, const Sample *sample, const Feature *features,
                        Model *gradient);

#endif
