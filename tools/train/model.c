#include "train/model.h"

#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/random.h"
#include "train/vectors.h"

enum {
    PARAMETER_ARRAYS = 4,
};

static const float MOMENTUM_DECAY = 0.9F;
static const float VARIANCE_DECAY = 0.999F;
static const float VARIANCE_FLOOR = 1e-16F;
static const float WEIGHT_DECAY = 0.025F;
// One whole step of an output weight is large, so they learn slowly, and do not decay.
static const float OUTPUT_RATE_SHARE = 0.1F;
static const float FEATURE_WEIGHT_LIMIT = 1.98F; // 33 rows of two such weights fit 16 bits
static const float OUTPUT_WEIGHT_LIMIT = (float)NETWORK_OUTPUT_WEIGHT_LIMIT / NETWORK_OUTPUT_ONE;
static const float OUTPUT_BIAS_LIMIT = 100.0F;
static const float OUTPUT_BIAS_ONE = NETWORK_ACTIVATION_ONE * NETWORK_OUTPUT_ONE;
static const float INITIAL_FEATURE_SPREAD = 0.08F;
static const float INITIAL_FEATURE_BIAS = 0.1F;
static const float INITIAL_OUTPUT_SPREAD = 0.08F;

typedef struct KingLayout {
    int bucket_count;
    uint8_t buckets[NETWORK_KING_SQUARES];
} KingLayout;

// clang-format off
static const KingLayout KING_LAYOUTS[] = {
    {1, {0}},
    {4, {0, 0, 1, 1,  2, 2, 2, 2,  3, 3, 3, 3,  3, 3, 3, 3,
         3, 3, 3, 3,  3, 3, 3, 3,  3, 3, 3, 3,  3, 3, 3, 3}},
    {8, {0, 0, 1, 2,  3, 3, 4, 4,  5, 5, 6, 6,  5, 5, 6, 6,
         7, 7, 7, 7,  7, 7, 7, 7,  7, 7, 7, 7,  7, 7, 7, 7}},
};
// clang-format on

static size_t bucket_size(const Model *model) {
    return (size_t)NETWORK_BUCKET_FEATURES * (size_t)model->network.width;
}

// The model owns the network's bytes, which only it may write.
static void *writable(Model *model, const void *part) {
    const ptrdiff_t offset = (const char *)part - (const char *)model->network.header;
    return (char *)model->network.owned_bytes + offset;
}

bool model_init_empty(Model *model, const NetworkHeader *shape, Error *error) {
    *model = (Model){0};
    if (!network_open_empty(&model->network, shape, error)) {
        return false;
    }
    model->shared_weights = shape->king_bucket_count * bucket_size(model);
    model->feature_biases = model->shared_weights + bucket_size(model);
    model->output_weights = model->feature_biases + shape->width;
    model->output_biases =
        model->output_weights + (size_t)NETWORK_OUTPUT_BUCKETS * COLOR_COUNT * shape->width;
    model->size = model->output_biases + BLOCK_COLUMNS;

    float *floats = memory_map(PARAMETER_ARRAYS * model->size * sizeof(float));
    if (floats == NULL) {
        network_close(&model->network);
        return error_out_of_memory(error);
    }
    model->parameters = (Parameters){.values = floats,
                                     .momenta = floats + model->size,
                                     .variances = floats + 2 * model->size,
                                     .gradients = floats + 3 * model->size};
    return true;
}

void model_free(Model *model) {
    memory_unmap(model->parameters.values, PARAMETER_ARRAYS * model->size * sizeof(float));
    network_close(&model->network);
    *model = (Model){0};
}

static void fill_randomly(float *values, size_t count, float spread, Random *random) {
    for (size_t i = 0; i < count; i++) {
        values[i] = spread * (float)(2 * random_unit(random) - 1);
    }
}

static bool set_king_layout(NetworkHeader *shape, int bucket_count, Error *error) {
    for (size_t i = 0; i < ARRAY_LENGTH(KING_LAYOUTS); i++) {
        if (KING_LAYOUTS[i].bucket_count == bucket_count) {
            shape->king_bucket_count = (uint32_t)bucket_count;
            memcpy(shape->king_buckets, KING_LAYOUTS[i].buckets, sizeof shape->king_buckets);
            return true;
        }
    }
    return error_set(error, "bad_option", "there is no layout of %d king buckets; use 1, 4 or 8",
                     bucket_count);
}

bool model_init_random(Model *model, int width, int king_bucket_count, uint64_t seed,
                       Error *error) {
    NetworkHeader shape = {.width = (uint32_t)width, .output_bucket_count = NETWORK_OUTPUT_BUCKETS};
    if (!set_king_layout(&shape, king_bucket_count, error) ||
        !model_init_empty(model, &shape, error)) {
        return false;
    }
    Random random = {seed};
    float *values = model->parameters.values;
    fill_randomly(values + model->shared_weights, bucket_size(model), INITIAL_FEATURE_SPREAD,
                  &random);
    for (int i = 0; i < width; i++) {
        values[model->feature_biases + i] = INITIAL_FEATURE_BIAS;
    }
    // Every output bucket starts alike, so that they agree at first on what each column means.
    const size_t layer_size = (size_t)COLOR_COUNT * shape.width;
    for (size_t bucket = 0; bucket < NETWORK_OUTPUT_BUCKETS; bucket++) {
        Random same = random;
        fill_randomly(values + model->output_weights + bucket * layer_size, layer_size,
                      INITIAL_OUTPUT_SPREAD, &same);
    }
    model_quantise(model);
    return true;
}

static void widen(float *values, const int16_t *numbers, size_t count, float one) {
    for (size_t i = 0; i < count; i++) {
        values[i] = (float)numbers[column_of(i)] / one;
    }
}

bool model_init_from_network(Model *model, const Network *network, int king_bucket_count,
                             Error *error) {
    NetworkHeader shape = *network->header;
    if (king_bucket_count > 0 && king_bucket_count < (int)shape.king_bucket_count) {
        return error_set(error, "bad_option", "%d king buckets cannot be merged into %d",
                         (int)shape.king_bucket_count, king_bucket_count);
    }
    if ((king_bucket_count > 0 && !set_king_layout(&shape, king_bucket_count, error)) ||
        !model_init_empty(model, &shape, error)) {
        return false;
    }
    float *values = model->parameters.values;
    const size_t stride = bucket_size(model);
    for (int king = 0; king < NETWORK_KING_SQUARES; king++) {
        widen(values + shape.king_buckets[king] * stride,
              network->feature_weights + network->header->king_buckets[king] * stride, stride,
              NETWORK_ACTIVATION_ONE);
    }
    widen(values + model->feature_biases, network->feature_biases, (size_t)network->width,
          NETWORK_ACTIVATION_ONE);
    widen(values + model->output_weights, network->output_weights,
          model->output_biases - model->output_weights, NETWORK_OUTPUT_ONE);
    for (size_t i = 0; i < NETWORK_OUTPUT_BUCKETS; i++) {
        values[model->output_biases + i] = (float)network->output_biases[i] / OUTPUT_BIAS_ONE;
    }
    // The middle of the buckets' range becomes the shared weight, which keeps both within limits.
    for (size_t i = 0; i < stride; i++) {
        float lowest = values[i];
        float highest = values[i];
        for (size_t at = i; at < model->shared_weights; at += stride) {
            lowest = fminf(lowest, values[at]);
            highest = fmaxf(highest, values[at]);
        }
        const float shared =
            fminf(fmaxf((lowest + highest) / 2, -FEATURE_WEIGHT_LIMIT), FEATURE_WEIGHT_LIMIT);
        values[model->shared_weights + i] = shared;
        for (size_t at = i; at < model->shared_weights; at += stride) {
            values[at] -= shared;
        }
    }
    model_quantise(model);
    return true;
}

// Adding this leaves a float's nearest integer in its low bits.
static inline Pairs round_to_low_bits(Floats values) {
    return (Pairs)(values + 0x1.8p23F);
}

// Rounds `values`, plus `shared` unless that is NULL.
static inline void narrow(int16_t *numbers, const float *values, const float *shared, size_t count,
                          float one) {
    for (size_t block = 0; block < count / BLOCK_COLUMNS; block++) {
        Floats even = ((const Floats *)values)[2 * block];
        Floats odd = ((const Floats *)values)[2 * block + 1];
        if (shared != NULL) {
            even += ((const Floats *)shared)[2 * block];
            odd += ((const Floats *)shared)[2 * block + 1];
        }
        ((Pairs *)numbers)[block] =
            pairs_of_halves(round_to_low_bits(even * one), round_to_low_bits(odd * one));
    }
}

// Rounds the row that starts at `row` in every king bucket.
static void quantise_feature(Model *model, size_t row) {
    const float *values = model->parameters.values;
    int16_t *weights = writable(model, model->network.feature_weights);
    for (size_t at = row; at < model->shared_weights; at += bucket_size(model)) {
        narrow(weights + at, values + at, values + model->shared_weights + row,
               (size_t)model->network.width, NETWORK_ACTIVATION_ONE);
    }
}

static void quantise_rest(Model *model) {
    const Network *network = &model->network;
    const float *values = model->parameters.values;
    narrow(writable(model, network->feature_biases), values + model->feature_biases, NULL,
           (size_t)network->width, NETWORK_ACTIVATION_ONE);
    narrow(writable(model, network->output_weights), values + model->output_weights, NULL,
           model->output_biases - model->output_weights, NETWORK_OUTPUT_ONE);
    int32_t *biases = writable(model, network->output_biases);
    for (size_t i = 0; i < NETWORK_OUTPUT_BUCKETS; i++) {
        biases[i] = (int32_t)lrintf(values[model->output_biases + i] * OUTPUT_BIAS_ONE);
    }
}

void model_quantise(Model *model) {
    for (size_t row = 0; row < bucket_size(model); row += (size_t)model->network.width) {
        quantise_feature(model, row);
    }
    quantise_rest(model);
}

typedef struct StepSize {
    float rate;      // with Adam's correction for its first steps
    float shrinkage; // what weight decay leaves of a value
} StepSize;

static void descend(const Model *model, size_t start, size_t count, StepSize size, float limit) {
    float *restrict values = model->parameters.values + start;
    float *restrict gradients = model->parameters.gradients + start;
    float *restrict momenta = model->parameters.momenta + start;
    float *restrict variances = model->parameters.variances + start;
    for (size_t i = 0; i < count; i++) {
        const float gradient = gradients[i];
        gradients[i] = 0;
        momenta[i] = MOMENTUM_DECAY * momenta[i] + (1 - MOMENTUM_DECAY) * gradient;
        variances[i] = VARIANCE_DECAY * variances[i] + (1 - VARIANCE_DECAY) * gradient * gradient +
                       VARIANCE_FLOOR;
        const float moved =
            size.shrinkage * values[i] - size.rate * momenta[i] / sqrtf(variances[i]);
        const float capped = moved < limit ? moved : limit;
        values[i] = capped > -limit ? capped : -limit;
    }
}

// The output weights are coarse. Left alone, hundreds of them come to rest on the edge between two
// whole numbers and flip together at every step, however low the rate. So one that crosses an edge
// moves to the middle of its new number.
static void settle_output_weights(Model *model) {
    float *values = model->parameters.values + model->output_weights;
    for (size_t i = 0; i < model->output_biases - model->output_weights; i++) {
        const float rounded = rintf(values[i] * NETWORK_OUTPUT_ONE);
        if ((int16_t)rounded != model->network.output_weights[column_of(i)]) {
            values[i] = rounded / NETWORK_OUTPUT_ONE;
        }
    }
}

void model_step(Model *model, float learning_rate, uint64_t step) {
    const float warmth =
        sqrtf(1 - powf(VARIANCE_DECAY, (float)step)) / (1 - powf(MOMENTUM_DECAY, (float)step));
    const StepSize size = {learning_rate * warmth, 1 - learning_rate * WEIGHT_DECAY};
    const size_t width = (size_t)model->network.width;
    float *gradients = model->parameters.gradients;

    // A feature at a time, while its rows are in the cache.
    for (size_t row = 0; row < bucket_size(model); row += width) {
        float *restrict shared = gradients + model->shared_weights + row;
        for (size_t at = row; at < model->shared_weights; at += bucket_size(model)) {
            for (size_t i = 0; i < width; i++) {
                shared[i] += gradients[at + i];
            }
            descend(model, at, width, size, FEATURE_WEIGHT_LIMIT);
        }
        descend(model, model->shared_weights + row, width, size, FEATURE_WEIGHT_LIMIT);
        quantise_feature(model, row);
    }
    descend(model, model->feature_biases, width, size, FEATURE_WEIGHT_LIMIT);
    const StepSize output_size = {size.rate * OUTPUT_RATE_SHARE, 1};
    descend(model, model->output_weights, model->output_biases - model->output_weights, output_size,
            OUTPUT_WEIGHT_LIMIT);
    descend(model, model->output_biases, NETWORK_OUTPUT_BUCKETS, size, OUTPUT_BIAS_LIMIT);
    settle_output_weights(model);
    quantise_rest(model);
}

bool model_write_network(Model *model, const char *path, Error *error) {
    NetworkHeader *header = model->network.owned_bytes;
    header->checksum = network_checksum(header, model->network.size);
    return file_write_atomically(path, header, model->network.size, error);
}
