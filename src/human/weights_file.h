// The move model's file format: docs/human-model.md.
#ifndef KIBITZ_HUMAN_WEIGHTS_FILE_H
#define KIBITZ_HUMAN_WEIGHTS_FILE_H

#include "base/buffer.h"
#include "base/error.h"
#include "human/scorer.h"

enum {
    HUMAN_FORMAT_VERSION = 1,
};

// Reads a file, or for NULL the embedded model. Another kind of file, or a damaged one, is refused.
bool scorer_weights_read(const char *path, ScorerWeights *weights, Error *error);

// Appends a whole file to `file`.
void scorer_weights_encode(const ScorerWeights *weights, Buffer *file);

#endif
