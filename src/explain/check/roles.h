// Whether a sentence gives its men and squares the parts that they have in a claim: who does what
// to whom.
#ifndef KIBITZ_EXPLAIN_CHECK_ROLES_H
#define KIBITZ_EXPLAIN_CHECK_ROLES_H

#include "explain/check/evidence.h"

// An assertion of the sentence beside one of the claim's.
typedef struct Pair {
    const Evidence *evidence;
    const Binding *sentence;
    const Assertion *said;
    const Binding *wording;
    const Assertion *known;
} Pair;

// The men and places among these terms: sides and moves have tests of their own.
TermSet binding_things(const Binding *binding, TermSet terms);

bool pair_keeps_roles(const Pair *pair);

#endif
