// What keeps each weight true to its term's meaning. Many terms overlap, so a free fit would gladly
// make a weakness a bonus and pay for it elsewhere, and explanations would then say false things.
#ifndef KIBITZ_TUNER_RULES_H
#define KIBITZ_TUNER_RULES_H

#include "tuner/model.h"

// Where a fit starts: players' piece values, and every other weight as small as the rules allow.
void rules_init_model(Model *model);

// Adds the gradient of the pull towards zero that the term's weights are under.
void rules_add_pull(const Model *model, Model *gradient);

// Moves the weights to the nearest that obey the rules. `usage` is the dataset's.
void rules_enforce(Model *model, const Model *usage);

#endif
