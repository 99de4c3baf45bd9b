// Written by `kibitz-human outcomes`, from 43320 positions. Do not edit.
#ifndef KIBITZ_HUMAN_OUTCOME_WEIGHTS_H
#define KIBITZ_HUMAN_OUTCOME_WEIGHTS_H

#include "human/outcome.h"

static const OutcomeTerms OUTCOME_WEIGHTS = {
    .lead = {0.0962, 0.2460, 0.8698, 0.0924, 4.2153, -2.1317},
    .margin = {-2.2541, 0.4827, 1.4999, 1.5266, -0.9793},
};

#endif
