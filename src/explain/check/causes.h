// Whether a sentence's reasons run the right way: "X because Y" is not "Y because X".
#ifndef KIBITZ_EXPLAIN_CHECK_CAUSES_H
#define KIBITZ_EXPLAIN_CHECK_CAUSES_H

#include "explain/check/evidence.h"

// The words such as "because", "so" and "in order to".
TermSet causes_links(const Reading *reading);

// Those of the sentence's links that the claim does not bear out. A link holds if the claim's own
// words have it, or if it leads from a fact towards its outcome, a verdict or advice.
TermSet causes_unbacked(const Evidence *evidence, const Reading *sentence);

// Whether all that the sentence says is that one side is better because it is ahead in material.
bool causes_may_span_claims(const Reading *sentence);

#endif
