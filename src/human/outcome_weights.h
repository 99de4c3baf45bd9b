// Written by `kibitz-human outcomes`, from 43320 positions. Do not edit.
#ifndef KIBITZ_HUMAN_OUTCOME_WEIGHTS_H
#define KIBITZ_HUMAN_OUTCOME_WEIGHTS_H

#include "human/outcome.h"

static const OutcomeTerms OUTCOME_WEIGHTS = {
    .lead = {0.4066, 0.3518, 0.8517, 0.0557, 4.2175, -2.1893},
    .margin = {-2.2529, 0.4836, 1.4908, 1.5366, -0.9583},
};

#endif
