#include "tuner/fit.h"

#include <math.h>

#include "base/random.h"
#include "tuner/rules.h"

enum {
    BATCH_SIZE = 4096,
    BATCH_SEED = 1,
};

static const float FIRST_RATE = 2.0F; // in Value units a step; it falls to zero along a cosine
static const float MEAN_DECAY = 0.9F;
static const float SQUARE_DECAY = 0.999F;
static const float EPSILON = 1e-9F;

typedef struct Adam {
    Model mean;
    Model mean_square;
    int step;
} Adam;

static void adam_step(Adam *adam, const Model *gradient, float rate, Model *model) {
    adam->step++;
    const float mean_bias = 1.0F - powf(MEAN_DECAY, (float)adam->step);
    const float square_bias = 1.0F - powf(SQUARE_DECAY, (float)adam->step);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
            const float slope = gradient->slots[slot][stage];
            float *mean = &adam->mean.slots[slot][stage];
            float *square = &adam->mean_square.slots[slot][stage];
            *mean += (1.0F - MEAN_DECAY) * (slope - *mean);
            *square += (1.0F - SQUARE_DECAY) * (slope * slope - *square);
            model->slots[slot][stage] -=
                rate * (*mean / mean_bias) / (sqrtf(*square / square_bias) + EPSILON);
        }
    }
}

// The mean gradient over a random batch.
static void batch_gradient(const Model *model, const SampleSet *set, Random *random,
                           Model *gradient) {
    // Drawing the batch first lets its scattered samples be fetched from memory side by side.
    Sample batch[BATCH_SIZE];
    for (int i = 0; i < BATCH_SIZE; i++) {
        batch[i] = *sample_at(set, random_below(random, sample_set_size(set)));
    }
    *gradient = (Model){0};
    for (int i = 0; i < BATCH_SIZE; i++) {
        __builtin_prefetch(sample_features(set, &batch[(i + 1) % BATCH_SIZE]));
        model_add_gradient(model, &batch[i], sample_features(set, &batch[i]), gradient);
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        gradient->slots[slot][MIDDLEGAME] /= BATCH_SIZE;
        gradient->slots[slot][ENDGAME] /= BATCH_SIZE;
    }
}

void fit_model(const Dataset *dataset, int steps, Model *model) {
    Random random = {BATCH_SEED};
    Adam adam = {0};
    rules_init_model(model);
    for (int step = 0; step < steps; step++) {
        const float progress = (float)step / (float)steps;
        Model gradient;
        batch_gradient(model, &dataset->training, &random, &gradient);
        rules_add_pull(model, &gradient);
        adam_step(&adam, &gradient, FIRST_RATE * (1.0F + cosf((float)M_PI * progress)) / 2.0F,
                  model);
        rules_enforce(model, &dataset->usage);
    }
    model_round(model);
}

double fit_error(const Model *model, const SampleSet *set) {
    double sum = 0.0;
    for (size_t i = 0; i < sample_set_size(set); i++) {
        const Sample *sample = sample_at(set, i);
        const double miss =
            expected_score(model_value(model, sample, sample_features(set, sample))) -
            sample->target;
        sum += miss * miss;
    }
    return sum / (double)sample_set_size(set);
}
