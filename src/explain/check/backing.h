// Whether claims back a sentence. It fails closed: every word that is not filler must be vouched
// for, with the same side, roles, sense and conditions. Neighbouring clauses may lean on different
// claims, but no clause on two.
#ifndef KIBITZ_EXPLAIN_CHECK_BACKING_H
#define KIBITZ_EXPLAIN_CHECK_BACKING_H

#include "explain/check/evidence.h"

typedef struct Backing {
    bool backed;
    bool used[CLAIM_LIST_CAPACITY]; // the claims that back it
    // Otherwise the claim that came closest, or -1, and the first term that it lacks, or NO_TERM.
    int closest;
    int unbacked_term;
    int faults;       // roughly how many terms stand in the way
    bool is_hopeless; // it names a move that no claim has
} Backing;

// `allowed` tells which of the `count` claims may be used; NULL for all.
Backing backing_find(const Reading *sentence, const Evidence *evidence, int count,
                     const bool *allowed);

#endif
