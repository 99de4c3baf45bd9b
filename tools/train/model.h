// The network under training: float weights, their optimiser, and the quantised network that they
// round to. The forward pass uses the quantised one, so nothing is lost when it is shipped.
#ifndef KIBITZ_TRAIN_MODEL_H
#define KIBITZ_TRAIN_MODEL_H

#include "eval/network.h"

// Four arrays of the same layout.
typedef struct Parameters {
    float *values;
    float *gradients;
    float *momenta;
    float *variances;
} Parameters;

typedef struct Model {
    Network network; // always the rounding of the values
    size_t size;     // floats in each array of `parameters`
    Parameters parameters;
    // Offsets into the arrays; the feature weights come first. A feature's weight is its own plus
    // one that all king buckets share, so that rare buckets learn from common ones.
    size_t shared_weights;
    size_t feature_biases;
    size_t output_weights;
    size_t output_biases;
} Model;

// A model with random weights. There are layouts of 1, 4 and 8 king buckets.
bool model_init_random(Model *model, int width, int king_bucket_count, uint64_t seed, Error *error);

// A model that rounds to exactly this network, if `king_bucket_count` is 0. With more buckets than
// the network has it evaluates alike, as each layout only splits the buckets of the one before.
bool model_init_from_network(Model *model, const Network *network, int king_bucket_count,
                             Error *error);

// A model of this shape with all weights zero.
bool model_init_empty(Model *model, const NetworkHeader *shape, Error *error);

void model_free(Model *model);

// One step of AdamW, the `step`th from 1. Clears the gradients and refreshes the network.
void model_step(Model *model, float learning_rate, uint64_t step);

// Refreshes the network after the values were written from outside.
void model_quantise(Model *model);

bool model_write_network(Model *model, const char *path, Error *error);

#endif
