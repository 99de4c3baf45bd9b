// The evaluation network and its file format (docs/network.md). Each side sums one row of weights
// per man into an accumulator; the output is a weighted sum of both accumulators, clipped and
// squared. A Network only points into its file's bytes, and any number of threads may share it.
#ifndef KIBITZ_EVAL_NETWORK_H
#define KIBITZ_EVAL_NETWORK_H

#include <assert.h>
#include <stddef.h>

#include "base/error.h"
#include "chess/position.h"
#include "eval/kernel.h"

#define NETWORK_MAGIC "KIBITZNN"

enum {
    NETWORK_FORMAT_VERSION = 1,
    NETWORK_WIDTH_STEP = 128, // the width is a multiple of this
    NETWORK_MAX_WIDTH = 2048,
    NETWORK_KING_SQUARES = 32, // files a-d; a king on e-h sees the board mirrored
    NETWORK_BUCKET_FEATURES = PIECE_COUNT * SQUARE_COUNT,
    NETWORK_OUTPUT_BUCKETS = 8,
    NETWORK_ACTIVATION_ONE = 255,      // the fixed-point 1.0 of accumulators and their weights
    NETWORK_OUTPUT_ONE = 128,          // and of output weights
    NETWORK_OUTPUT_WEIGHT_LIMIT = 127, // so that weight times activation fits 16 bits
    NETWORK_LOGIT_ONE = NETWORK_ACTIVATION_ONE * NETWORK_ACTIVATION_ONE * NETWORK_OUTPUT_ONE,
};

// The start of the file, little-endian like the rest. The arrays of Network follow, in order.
typedef struct NetworkHeader {
    char magic[8];
    uint32_t version;
    uint32_t width;
    uint32_t king_bucket_count;
    uint32_t output_bucket_count;
    uint64_t checksum;                          // network_checksum() of all that follows this field
    uint8_t king_buckets[NETWORK_KING_SQUARES]; // by 4 * rank + file, from the king's own side
} NetworkHeader;

static_assert(sizeof(NetworkHeader) == 64, "the weights must start on a cache line");

typedef struct Network {
    const NetworkHeader *header;
    int width;
    const int16_t *feature_weights; // [king bucket * NETWORK_BUCKET_FEATURES + feature][width]
    const int16_t *feature_biases;  // [width]
    const int16_t *output_weights;  // [output bucket][side to move, opponent][width]
    const int32_t *output_biases;   // [output bucket], in ACTIVATION_ONE * OUTPUT_ONE
    void *owned_bytes;              // NULL for the embedded network
    size_t size;
} Network;

// How one side sees the board, which depends on where its king stands.
typedef struct NetworkView {
    int bucket;
    int square_flip; // to XOR into squares
    Color color;
} NetworkView;

// The network that is built into the program.
bool network_open_embedded(Network *network, Error *error);

// Reads a file. Another engine's network, or a damaged one, is refused with the reason.
bool network_open_file(Network *network, const char *path, Error *error);

// A network with the width and buckets of `shape` and all weights zero, for a trainer to fill.
bool network_open_empty(Network *network, const NetworkHeader *shape, Error *error);

void network_close(Network *network);

// What the header's checksum must be, given the whole file.
uint64_t network_checksum(const void *file, size_t size);

static inline NetworkView network_view(const uint8_t *king_buckets, Color color, Square king) {
    const int flip = (color == BLACK ? A8 : 0) | (square_file(king) >= FILE_E ? H1 : 0);
    const Square seen = king ^ flip;
    return (NetworkView){king_buckets[square_rank(seen) * 4 + square_file(seen)], flip, color};
}

// The row of feature_weights for a man. Each side sees its own men as White's.
static inline int network_feature(NetworkView view, Piece piece, Square square) {
    return view.bucket * NETWORK_BUCKET_FEATURES + (int)(piece ^ view.color) * SQUARE_COUNT +
           (square ^ view.square_flip);
}

// Which output layer serves a board with so many men, kings included.
static inline int network_output_bucket(int men) {
    return int_min((men - 2) / 4, NETWORK_OUTPUT_BUCKETS - 1);
}

// The output for the side to move, given both accumulators, in NETWORK_LOGIT_ONEs.
static inline int64_t network_output(const Network *network, const Kernel *kernel,
                                     const int16_t *ours, const int16_t *theirs, int bucket) {
    const int16_t *weights =
        network->output_weights + (ptrdiff_t)bucket * COLOR_COUNT * network->width;
    return kernel->output(ours, theirs, weights, network->width) +
           (int64_t)network->output_biases[bucket] * NETWORK_ACTIVATION_ONE;
}

#endif
