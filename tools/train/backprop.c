// Scattering each sample's gradient into some 45 rows would spend its time on stores. Instead the
// gradients of the accumulators wait in a small queue for each king bucket. When one fills, every
// feature sums, in registers, the waiting rows that it took part in, and is stored once.
#include "train/backprop.h"

#include <math.h>
#include <stdalign.h>
#include <string.h>

#include "base/memory.h"
#include "eval/kernel.h"
#include "eval/score.h"
#include "train/teacher.h"
#include "train/vectors.h"

enum {
    MAX_MEN = 32,
    QUEUE_ROWS = 512, // half a megabyte at a width of 512, to stay in the second-level cache
    LIST_STRIDE = QUEUE_ROWS + 32, // not a power of two, so that the lists use all cache sets
    NARROW_TILE = NETWORK_WIDTH_STEP / BLOCK_COLUMNS,
    WIDE_TILE = 2 * NARROW_TILE,
};

// A sample whose slope is below this many times the mean counts as small.
static const double SMALL_SLOPE_MEANS = 1.2;

// One side's part in one sample.
typedef struct Perspective {
    alignas(VECTOR_BYTES) int16_t sums[NETWORK_MAX_WIDTH];
    uint16_t features[MAX_MEN]; // within the bucket
    int king_bucket;
} Perspective;

typedef struct Sample {
    Perspective sides[COLOR_COUNT];
    int men;
    int output_bucket;
    float error; // the predicted sigmoid less the teacher's
    float slope; // of the loss by the network's output
} Sample;

typedef struct Queue {
    int count;
    uint8_t men[QUEUE_ROWS];
    uint16_t features[QUEUE_ROWS][MAX_MEN];
    Pairs *gradients; // [QUEUE_ROWS][blocks]
} Queue;

struct Backprop {
    Model *model;
    size_t blocks;     // in a row
    size_t size;       // of this struct with its gradients
    float small_slope; // from the last batch; 0 in the first
    float slope_owed;  // the sizes of the small slopes passed over since one was taken
    Queue queues[NETWORK_KING_SQUARES];
    uint16_t list_lengths[NETWORK_BUCKET_FEATURES];
    uint16_t lists[NETWORK_BUCKET_FEATURES][LIST_STRIDE]; // where each feature's rows begin
    Pairs gradients[];
};

Backprop *backprop_create(Model *model) {
    const size_t blocks = (size_t)model->network.width / BLOCK_COLUMNS;
    const size_t buckets = model->network.header->king_bucket_count;
    const size_t size = sizeof(Backprop) + buckets * QUEUE_ROWS * blocks * sizeof(Pairs);
    Backprop *backprop = memory_map(size);
    if (backprop == NULL) {
        return NULL;
    }
    backprop->model = model;
    backprop->blocks = blocks;
    backprop->size = size;
    for (size_t i = 0; i < buckets; i++) {
        backprop->queues[i].gradients = backprop->gradients + i * QUEUE_ROWS * blocks;
    }
    return backprop;
}

void backprop_destroy(Backprop *backprop) {
    if (backprop != NULL) {
        memory_unmap(backprop, backprop->size);
    }
}

static inline float sigmoid(float logit) {
    return 1 / (1 + expf(-logit));
}

static void forward(const Network *network, const Kernel *kernel, const Record *record,
                    Sample *sample) {
    sample->men = bitboard_count(record->occupied);
    for (Color color = WHITE; color <= BLACK; color++) {
        Perspective *side = &sample->sides[color];
        const NetworkView view =
            network_view(network->header->king_buckets, color, record->kings[color]);
        RowChanges rows;
        rows.added_count = sample->men;
        rows.removed_count = 0;
        Bitboard squares = record->occupied;
        for (int i = 0; i < sample->men; i++) {
            const int feature =
                network_feature(view, record_piece(record, i), bitboard_pop(&squares));
            rows.added[i] = network->feature_weights + (ptrdiff_t)feature * network->width;
            side->features[i] = (uint16_t)(feature - view.bucket * NETWORK_BUCKET_FEATURES);
        }
        side->king_bucket = view.bucket;
        kernel->update(side->sums, network->feature_biases, &rows, network->width);
    }
    sample->output_bucket = network_output_bucket(sample->men);
    const int64_t output = network_output(network, kernel, sample->sides[WHITE].sums,
                                          sample->sides[BLACK].sums, sample->output_bucket);
    const float predicted = sigmoid((float)output / NETWORK_LOGIT_ONE);
    sample->error =
        predicted - sigmoid((float)record->label / (TEACHER_UNITS_PER_VALUE * VALUE_SIGMOID_SCALE));
    sample->slope = 2 * sample->error * predicted * (1 - predicted);
}

// Adds the listed rows to `tile` blocks of `target`. Inlined, so that the tile lies in registers.
static inline __attribute__((always_inline)) void
gather_tile(Floats *target, const Pairs *rows, const uint16_t *list, int length, size_t tile) {
    Floats sums[2 * WIDE_TILE] = {{0}};
    for (size_t i = 0; i < 2 * tile; i++) {
        __builtin_prefetch(&target[i], 1);
    }
    for (int i = 0; i < length; i++) {
        const Pairs *row = rows + list[i];
        for (size_t block = 0; block < tile; block++) {
            sums[2 * block] += even_gradients(row[block]);
            sums[2 * block + 1] += odd_gradients(row[block]);
        }
    }
    for (size_t i = 0; i < 2 * tile; i++) {
        target[i] += sums[i];
    }
}

static void flush_queue(Backprop *backprop, size_t king_bucket) {
    Queue *queue = &backprop->queues[king_bucket];
    memset(backprop->list_lengths, 0, sizeof backprop->list_lengths);
    const size_t blocks = backprop->blocks;
    for (int row = 0; row < queue->count; row++) {
        const int men = queue->men[row];
        for (int i = 0; i < men; i++) {
            const int feature = queue->features[row][i];
            backprop->lists[feature][backprop->list_lengths[feature]++] =
                (uint16_t)((size_t)row * blocks);
        }
    }
    Floats *gradients = (Floats *)backprop->model->parameters.gradients;
    for (size_t feature = 0; feature < NETWORK_BUCKET_FEATURES; feature++) {
        const uint16_t *list = backprop->lists[feature];
        const int length = backprop->list_lengths[feature];
        Floats *target = gradients + (king_bucket * NETWORK_BUCKET_FEATURES + feature) * 2 * blocks;
        size_t at = 0;
        for (; length > 0 && at + WIDE_TILE <= blocks; at += WIDE_TILE) {
            gather_tile(target + 2 * at, queue->gradients + at, list, length, WIDE_TILE);
        }
        if (length > 0 && at < blocks) {
            gather_tile(target + 2 * at, queue->gradients + at, list, length, NARROW_TILE);
        }
    }
    queue->count = 0;
}

// Back through the output layer and the squared, clipped activation, for sixteen columns. Adds to
// the output weights' gradient, and returns the accumulator's.
static inline Floats pass_back(Integers sums, float slope, Floats weights,
                               Floats *weight_gradients) {
    const Integers is_saturated = sums >= NETWORK_ACTIVATION_ONE;
    const Integers sloped = sums & (sums > 0) & ~is_saturated;
    const float unit = 1.0F / NETWORK_ACTIVATION_ONE;
    const Floats clipped =
        __builtin_convertvector(sloped | (is_saturated & NETWORK_ACTIVATION_ONE), Floats);
    *weight_gradients += slope * unit * unit * clipped * clipped;
    return 2 * slope * unit * __builtin_convertvector(sloped, Floats) * weights;
}

static void backward(Backprop *backprop, const Sample *sample, Color color) {
    const Model *model = backprop->model;
    const Perspective *side = &sample->sides[color];
    const size_t layer =
        model->output_weights +
        (size_t)(sample->output_bucket * COLOR_COUNT + (int)color) * (size_t)model->network.width;
    const Floats *weights = (const Floats *)(model->parameters.values + layer);
    Floats *weight_gradients = (Floats *)(model->parameters.gradients + layer);
    Queue *queue = &backprop->queues[side->king_bucket];
    const size_t blocks = backprop->blocks;
    const float slope = sample->slope;
    Pairs *row = queue->gradients + (size_t)queue->count * blocks;

    for (size_t block = 0; block < blocks; block++) {
        const Pairs sums = ((const Pairs *)side->sums)[block];
        const size_t even = 2 * block;
        const size_t odd = even + 1;
        row[block] = pairs_of_gradients(
            pass_back(even_integers(sums), slope, weights[even], &weight_gradients[even]),
            pass_back(odd_integers(sums), slope, weights[odd], &weight_gradients[odd]));
    }
    memcpy(queue->features[queue->count], side->features, sizeof side->features);
    queue->men[queue->count] = (uint8_t)sample->men;
    if (++queue->count == QUEUE_ROWS) {
        flush_queue(backprop, (size_t)side->king_bucket);
    }
}

// Every perspective holds exactly one own king, so the biases' gradient is the sum of its rows'.
static void derive_bias_gradients(Model *model) {
    const size_t width = (size_t)model->network.width;
    float *gradients = model->parameters.gradients;
    float *restrict biases = gradients + model->feature_biases;
    memset(biases, 0, width * sizeof *biases);
    for (Square king = A1; king <= H8; king++) {
        if (square_file(king) < FILE_E) {
            const NetworkView view = network_view(model->network.header->king_buckets, WHITE, king);
            const float *row =
                gradients + (size_t)network_feature(view, piece_make(WHITE, KING), king) * width;
            for (size_t i = 0; i < width; i++) {
                biases[i] += row[i];
            }
        }
    }
}

// Half of the samples are nearly right, and would cost as much as the others to pass back. One of
// them now and then stands for the rest, with a slope that leaves the expected gradient as it was.
// Returns the slope to pass back, or 0 for none.
static float thin_out(Backprop *backprop, float slope) {
    if (fabsf(slope) >= backprop->small_slope) {
        return slope;
    }
    backprop->slope_owed += fabsf(slope);
    if (backprop->slope_owed < backprop->small_slope) {
        return 0;
    }
    backprop->slope_owed -= backprop->small_slope;
    return copysignf(backprop->small_slope, slope);
}

double backprop_run(Backprop *backprop, const Record *records, size_t count) {
    Model *model = backprop->model;
    const Kernel *kernel = kernel_at(0);
    double loss = 0;
    double slopes = 0;
    Sample sample;
    for (size_t i = 0; i < count; i++) {
        forward(&model->network, kernel, &records[i], &sample);
        loss += sample.error * sample.error;
        model->parameters.gradients[model->output_biases + (size_t)sample.output_bucket] +=
            sample.slope;
        slopes += fabsf(sample.slope);
        sample.slope = thin_out(backprop, sample.slope);
        if (sample.slope != 0) {
            backward(backprop, &sample, WHITE);
            backward(backprop, &sample, BLACK);
        }
    }
    backprop->small_slope = (float)(SMALL_SLOPE_MEANS * slopes / (double)count);
    for (size_t bucket = 0; bucket < model->network.header->king_bucket_count; bucket++) {
        flush_queue(backprop, bucket);
    }
    derive_bias_gradients(model);
    return loss / (double)count;
}

double network_loss(const Network *network, const Record *records, size_t count) {
    const Kernel *kernel = kernel_at(0);
    double loss = 0;
    Sample sample;
    for (size_t i = 0; i < count; i++) {
        forward(network, kernel, &records[i], &sample);
        loss += sample.error * sample.error;
    }
    return loss / (double)count;
}
