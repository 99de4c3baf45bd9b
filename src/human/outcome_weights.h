// Written by `kibitz-human outcomes`, from 43347 positions. Do not edit.
#ifndef KIBITZ_HUMAN_OUTCOME_WEIGHTS_H
#define KIBITZ_HUMAN_OUTCOME_WEIGHTS_H

#include "human/outcome.h"

static const OutcomeTerms OUTCOME_WEIGHTS = {
    .lead = {0.0026, 0.2610, 1.0121, 0.1007, 4.1936, -2.1373},
    .margin = {-2.2505, 0.4874, 1.4877, 1.5469, -0.9865},
};

#endif
