#include "eval/network.h"

#include <string.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "eval/network_embedded.h"

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
              "weights are used as they lie in the file");

static const char *const BAD_NETWORK = "bad_network";
static const size_t FILE_SIZE_LIMIT = (size_t)128 << 20;

static size_t network_file_size(const NetworkHeader *header) {
    const size_t rows = (size_t)header->king_bucket_count * NETWORK_BUCKET_FEATURES + 1 +
                        (size_t)NETWORK_OUTPUT_BUCKETS * COLOR_COUNT;
    return sizeof *header + rows * header->width * sizeof(int16_t) +
           NETWORK_OUTPUT_BUCKETS * sizeof(int32_t);
}

uint64_t network_checksum(const void *file, size_t size) {
    const size_t start = offsetof(NetworkHeader, king_buckets);
    return digest_bytes(DIGEST_START, (const char *)file + start, size - start);
}

static bool shape_is_possible(const NetworkHeader *header) {
    for (int i = 0; i < NETWORK_KING_SQUARES; i++) {
        if (header->king_buckets[i] >= header->king_bucket_count) {
            return false;
        }
    }
    return header->width > 0 && header->width <= NETWORK_MAX_WIDTH &&
           header->width % NETWORK_WIDTH_STEP == 0 &&
           header->king_bucket_count <= NETWORK_KING_SQUARES &&
           header->output_bucket_count == NETWORK_OUTPUT_BUCKETS;
}

static bool check_header(const void *bytes, size_t size, const char *name, Error *error) {
    const NetworkHeader *header = bytes;
    if (size < sizeof *header || memcmp(header->magic, NETWORK_MAGIC, sizeof header->magic) != 0) {
        return error_set(error, BAD_NETWORK,
                         "%s is not a kibitz network; those of other engines have another design",
                         name);
    }
    if (header->version != NETWORK_FORMAT_VERSION) {
        return error_set(error, BAD_NETWORK,
                         "%s has format version %u; this kibitz reads version %d", name,
                         header->version, NETWORK_FORMAT_VERSION);
    }
    if (!shape_is_possible(header)) {
        return error_set(error, BAD_NETWORK, "%s is damaged: its header is impossible", name);
    }
    if (size != network_file_size(header)) {
        return error_set(error, BAD_NETWORK, "%s is damaged: it has %zu bytes and should have %zu",
                         name, size, network_file_size(header));
    }
    return true;
}

static void point_into(Network *network, const void *bytes, size_t size) {
    const NetworkHeader *header = bytes;
    const size_t width = header->width;
    *network = (Network){.header = header, .width = (int)width, .size = size};
    network->feature_weights = (const int16_t *)(header + 1);
    network->feature_biases =
        network->feature_weights + width * header->king_bucket_count * NETWORK_BUCKET_FEATURES;
    network->output_weights = network->feature_biases + width;
    network->output_biases =
        (const int32_t *)(network->output_weights + width * NETWORK_OUTPUT_BUCKETS * COLOR_COUNT);
}

bool network_open_embedded(Network *network, Error *error) {
    // The checksum is left to the tests: it would read every page at each start.
    if (!check_header(embedded_network, embedded_network_size, "the embedded network", error)) {
        return false;
    }
    point_into(network, embedded_network, embedded_network_size);
    return true;
}

bool network_open_empty(Network *network, const NetworkHeader *shape, Error *error) {
    if (!shape_is_possible(shape)) {
        return error_set(
            error, BAD_NETWORK,
            "a network's width must be a multiple of %d up to %d, with at most %d king buckets",
            NETWORK_WIDTH_STEP, NETWORK_MAX_WIDTH, NETWORK_KING_SQUARES);
    }
    NetworkHeader *header = memory_map(network_file_size(shape));
    if (header == NULL) {
        return error_out_of_memory(error);
    }
    *header = *shape;
    memcpy(header->magic, NETWORK_MAGIC, sizeof header->magic);
    header->version = NETWORK_FORMAT_VERSION;
    point_into(network, header, network_file_size(shape));
    network->owned_bytes = header;
    return true;
}

static bool open_copy(Network *network, const Buffer *file, const char *path, Error *error) {
    if (!check_header(file->data, file->length, path, error)) {
        return false;
    }
    const NetworkHeader *header = (const NetworkHeader *)file->data;
    if (header->checksum != network_checksum(file->data, file->length)) {
        return error_set(error, BAD_NETWORK, "%s is damaged: its checksum is wrong", path);
    }
    if (!network_open_empty(network, header, error)) {
        return false;
    }
    memcpy(network->owned_bytes, file->data, file->length);
    return true;
}

bool network_open_file(Network *network, const char *path, Error *error) {
    Buffer file = {0};
    const bool opened =
        file_read(path, FILE_SIZE_LIMIT, &file, error) && open_copy(network, &file, path, error);
    buffer_free(&file);
    return opened;
}

void network_close(Network *network) {
    memory_unmap(network->owned_bytes, network->size);
    *network = (Network){0};
}
