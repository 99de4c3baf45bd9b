// Which of a move's purposes are reasons for it. A purpose is true by geometry; it is a reason only
// if the searched lines make use of it.
#ifndef KIBITZ_EXPLAIN_PLANS_EVIDENCE_H
#define KIBITZ_EXPLAIN_PLANS_EVIDENCE_H

#include "explain/plans/purposes.h"

// The purposes of the first move of `line`, one of the study's own. Those that the lines bear out
// gain merit, and those that they leave idle, or that a weaker move shares, lose it.
void evidence_find_reasons(Study *study, const Variation *line, Purposes *reasons);

#endif
