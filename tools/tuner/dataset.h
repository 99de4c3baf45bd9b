// Labelled positions, each traced once and kept as the counts of its terms.
#ifndef KIBITZ_TUNER_DATASET_H
#define KIBITZ_TUNER_DATASET_H

#include "base/buffer.h"
#include "base/error.h"
#include "tuner/model.h"

typedef struct SampleSet {
    Buffer samples;  // of Sample
    Buffer features; // of Feature
} SampleSet;

// Begin with `Dataset dataset = {0}`, and set `assume_castling` if need be.
typedef struct Dataset {
    // Gives the right to castle to every king and rook at home, for labels that have lost it. The
    // fit would otherwise take every king that is about to castle for one that is stuck.
    bool assume_castling;
    SampleSet training;
    SampleSet held_out; // a tenth, chosen by key so that a repeated position is never in both
    Model usage;        // the training instances of each slot, shared between the stages by phase
} Dataset;

// Reads lines of `FEN;value`, the value being for the side to move. Stops at the first bad line.
// Call dataset_free() either way.
bool dataset_load(Dataset *dataset, const char *path, Error *error);

void dataset_free(Dataset *dataset);

static inline size_t sample_set_size(const SampleSet *set) {
    return set->samples.length / sizeof(Sample);
}

static inline const Sample *sample_at(const SampleSet *set, size_t index) {
    return (const Sample *)set->samples.data + index;
}

static inline const Feature *sample_features(const SampleSet *set, const Sample *sample) {
    return (const Feature *)set->features.data + sample->first_feature;
}

#endif
