// Whether one assertion of a sentence follows from one claim.
#ifndef KIBITZ_EXPLAIN_CHECK_ENTAILMENT_H
#define KIBITZ_EXPLAIN_CHECK_ENTAILMENT_H

#include "explain/check/evidence.h"

typedef struct Support {
    bool backed;
    bool substantial;   // it restates a point of the claim
    bool settles_owner; // its owner was compared, and is right
} Support;

Support entailment_find(const Evidence *evidence, const Binding *sentence,
                        const Assertion *assertion);

#endif
