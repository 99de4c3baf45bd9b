#include "human/weights_file.h"

#include <string.h>

#include "base/digest.h"
#include "base/file.h"
#include "human/weights_embedded.h"

#define HUMAN_MAGIC "KIBITZHM"

enum {
    BLOCK_WEIGHTS = 32,
    BLOCK_COUNT = SCORER_WEIGHT_COUNT / BLOCK_WEIGHTS,
    FILE_SIZE_LIMIT = 16 << 20,
};

typedef struct Header {
    char magic[8];
    uint32_t version;
    uint32_t weight_count;
    uint64_t checksum; // of the blocks
} Header;

typedef struct Block {
    float scale;
    int8_t steps[BLOCK_WEIGHTS];
} Block;

static_assert(SCORER_WEIGHT_COUNT % BLOCK_WEIGHTS == 0, "the weights must fill whole blocks");

// False if a weight is no finite number.
static bool decode_blocks(const char *bytes, ScorerWeights *weights) {
    float *weight = (float *)weights;
    for (size_t i = 0; i < BLOCK_COUNT; i++) {
        Block block;
        memcpy(&block, bytes + i * sizeof block, sizeof block);
        if (!isfinite(block.scale * INT8_MIN)) {
            return false;
        }
        for (int j = 0; j < BLOCK_WEIGHTS; j++) {
            *weight++ = block.scale * (float)block.steps[j];
        }
    }
    return true;
}

static bool check_file(const char *name, const char *bytes, size_t size, bool verify_checksum,
                       Error *error) {
    Header header = {0};
    if (size >= sizeof header) {
        memcpy(&header, bytes, sizeof header);
    }
    if (memcmp(header.magic, HUMAN_MAGIC, sizeof header.magic) != 0) {
        return error_set(error, "bad_model", "%s is not a kibitz model of human moves", name);
    }
    if (header.version != HUMAN_FORMAT_VERSION) {
        return error_set(error, "bad_model", "%s has format version %u, but this kibitz reads %d",
                         name, header.version, HUMAN_FORMAT_VERSION);
    }
    const size_t body_size = BLOCK_COUNT * sizeof(Block);
    if (header.weight_count != SCORER_WEIGHT_COUNT || size != sizeof header + body_size ||
        (verify_checksum &&
         header.checksum != digest_bytes(DIGEST_START, bytes + sizeof header, body_size))) {
        return error_set(error, "bad_model", "%s is damaged or cut short", name);
    }
    return true;
}

bool scorer_weights_read(const char *path, ScorerWeights *weights, Error *error) {
    Buffer file = {0};
    const bool is_file = path != NULL;
    bool is_read = !is_file || file_read(path, FILE_SIZE_LIMIT, &file, error);
    const char *bytes = is_file ? buffer_text(&file) : embedded_human_model;
    const size_t size = is_file ? file.length : embedded_human_model_size;
    const char *name = is_file ? path : "the embedded model";
    is_read = is_read && check_file(name, bytes, size, is_file, error);
    if (is_read && !decode_blocks(bytes + sizeof(Header), weights)) {
        is_read = error_set(error, "bad_model", "%s holds weights that are not numbers", name);
    }
    buffer_free(&file);
    return is_read;
}

static Block encode_block(const float *weights) {
    float largest = 0;
    for (int i = 0; i < BLOCK_WEIGHTS; i++) {
        largest = fmaxf(largest, fabsf(weights[i]));
    }
    Block block = {.scale = largest / INT8_MAX};
    for (int i = 0; isnormal(block.scale) && i < BLOCK_WEIGHTS; i++) {
        block.steps[i] = (int8_t)lroundf(weights[i] / block.scale);
    }
    return block;
}

void scorer_weights_encode(const ScorerWeights *weights, Buffer *file) {
    Header header = {.version = HUMAN_FORMAT_VERSION,
                     .weight_count = SCORER_WEIGHT_COUNT,
                     .checksum = DIGEST_START};
    memcpy(header.magic, HUMAN_MAGIC, sizeof header.magic);
    const size_t start = file->length;
    buffer_append(file, &header, sizeof header);
    for (size_t i = 0; i < BLOCK_COUNT; i++) {
        const Block block = encode_block((const float *)weights + i * BLOCK_WEIGHTS);
        header.checksum = digest_bytes(header.checksum, (const char *)&block, sizeof block);
        buffer_append(file, &block, sizeof block);
    }
    if (!file->failed) {
        memcpy(file->data + start, &header, sizeof header);
    }
}
