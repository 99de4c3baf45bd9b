// Starting values, which `kibitz-human outcomes` replaces with fitted ones.
#ifndef KIBITZ_HUMAN_OUTCOME_WEIGHTS_H
#define KIBITZ_HUMAN_OUTCOME_WEIGHTS_H

#include "human/outcome.h"

static const OutcomeTerms OUTCOME_WEIGHTS = {
    .lead = {0.7, 0.2, 0.3, 0.05, 4, -1},
    .margin = {-2.6, 0.5, 0.8, 1.5, 0},
};

#endif
