// Whether the men, squares, moves and numbers of a sentence are those of a claim.
#ifndef KIBITZ_EXPLAIN_CHECK_REFERENTS_H
#define KIBITZ_EXPLAIN_CHECK_REFERENTS_H

#include "explain/check/evidence.h"

// Whether each of the sentence's `terms` means something among the wording's `others`.
bool referents_among(const Evidence *evidence, const Binding *sentence, TermSet terms,
                     const Binding *wording, TermSet others);

// Whether the claim has this man, square, file, rank, move or number, in any role. A move must come
// with those that lead up to it, and under the same conditions as in the claim's words.
bool referent_is_known(const Evidence *evidence, const Binding *sentence, int term);

#endif
