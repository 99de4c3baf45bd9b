// The C source that holds fitted weights: src/eval/weights.c.
#ifndef KIBITZ_TUNER_WEIGHTS_FILE_H
#define KIBITZ_TUNER_WEIGHTS_FILE_H

#include "base/error.h"
#include "tuner/model.h"

// Replaces the file in one step. The weights must be whole numbers.
bool weights_file_write(const char *path, const Model *model, Error *error);

#endif
