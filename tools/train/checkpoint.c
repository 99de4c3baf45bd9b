#include "train/checkpoint.h"

#include <string.h>

#include "base/file.h"

#define CHECKPOINT_MAGIC "KIBITZCP"

enum {
    CHECKPOINT_FORMAT_VERSION = 1,
    SAVED_ARRAYS = 3,
};

static const size_t FILE_SIZE_LIMIT = (size_t)1 << 30;

typedef struct CheckpointHeader {
    char magic[8];
    uint64_t version;
    uint64_t step;
    NetworkHeader shape;
} CheckpointHeader;

bool checkpoint_write(const char *path, const Model *model, uint64_t step, Error *error) {
    const CheckpointHeader header = {CHECKPOINT_MAGIC, CHECKPOINT_FORMAT_VERSION, step,
                                     *model->network.header};
    const size_t array_size = model->size * sizeof(float);
    Buffer file = {0};
    buffer_append(&file, &header, sizeof header);
    buffer_append(&file, model->parameters.values, array_size);
    buffer_append(&file, model->parameters.momenta, array_size);
    buffer_append(&file, model->parameters.variances, array_size);
    const bool written = file.failed ? error_out_of_memory(error)
                                     : file_write_atomically(path, file.data, file.length, error);
    buffer_free(&file);
    return written;
}

static bool parse_checkpoint(const Buffer *file, const char *path, Model *model, uint64_t *step,
                             Error *error) {
    CheckpointHeader header = {0};
    if (file->length >= sizeof header) {
        memcpy(&header, file->data, sizeof header);
    }
    if (memcmp(header.magic, CHECKPOINT_MAGIC, sizeof header.magic) != 0 ||
        header.version != CHECKPOINT_FORMAT_VERSION) {
        return error_set(error, "bad_checkpoint", "%s is not a checkpoint of format version %d",
                         path, CHECKPOINT_FORMAT_VERSION);
    }
    if (!model_init_empty(model, &header.shape, error)) {
        return false;
    }
    const size_t array_size = model->size * sizeof(float);
    if (file->length != sizeof header + SAVED_ARRAYS * array_size) {
        model_free(model);
        return error_set(error, "bad_checkpoint", "%s is damaged: its size is wrong", path);
    }
    const char *arrays = file->data + sizeof header;
    memcpy(model->parameters.values, arrays, array_size);
    memcpy(model->parameters.momenta, arrays + array_size, array_size);
    memcpy(model->parameters.variances, arrays + 2 * array_size, array_size);
    model_quantise(model);
    *step = header.step;
    return true;
}

bool checkpoint_read(const char *path, Model *model, uint64_t *step, Error *error) {
    Buffer file = {0};
    const bool read = file_read(path, FILE_SIZE_LIMIT, &file, error) &&
                      parse_checkpoint(&file, path, model, step, error);
    buffer_free(&file);
    return read;
}
