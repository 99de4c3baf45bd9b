// Fitting the weights to a dataset with Adam. The same data always gives the same weights.
#ifndef KIBITZ_TUNER_FIT_H
#define KIBITZ_TUNER_FIT_H

#include "tuner/dataset.h"

// Fits from scratch, on the training part alone, and leaves whole-number weights in `model`.
void fit_model(const Dataset *dataset, int steps, Model *model);

// The mean squared difference between the expected scores of the model and of the labels.
double fit_error(const Model *model, const SampleSet *set);

#endif
