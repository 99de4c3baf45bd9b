// A training run's whole state, in one file: a header, the network's shape, and the model's values,
// momenta and variances. Records are not kept: the seed and the step make new ones.
#ifndef KIBITZ_TRAIN_CHECKPOINT_H
#define KIBITZ_TRAIN_CHECKPOINT_H

#include "train/model.h"

// Replaces the file in one step.
bool checkpoint_write(const char *path, const Model *model, uint64_t step, Error *error);

// Initialises `model`.
bool checkpoint_read(const char *path, Model *model, uint64_t *step, Error *error);

#endif
