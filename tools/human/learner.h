// Fits the scorer's weights by gradient descent (AdamW).
#ifndef KIBITZ_TOOLS_HUMAN_LEARNER_H
#define KIBITZ_TOOLS_HUMAN_LEARNER_H

#include "cache.h"
#include "human/scorer.h"

typedef struct Learner Learner;

// With random weights. NULL if memory runs out.
Learner *learner_create(uint64_t seed);
void learner_destroy(Learner *learner);

// Adds the sample's gradient to the batch, and returns the probability given to the move played.
double learner_study(Learner *learner, const Sample *sample);

// Ends the batch, and moves the weights.
void learner_step(Learner *learner, float learning_rate);

const ScorerWeights *learner_weights(const Learner *learner);

#endif
