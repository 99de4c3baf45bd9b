// Detectors work apart, so claims that are each true may repeat or belie one another, or lean on a
// line that is never shown. These rules keep such claims out of one text.
#ifndef KIBITZ_EXPLAIN_COHERENCE_H
#define KIBITZ_EXPLAIN_COHERENCE_H

#include "explain/claim.h"

// Whether `claim` can be spoken beside those chosen so far.
bool coherence_allows(const Claim *chosen, int count, const Claim *claim);

// Whether `before`, the sentence that is read before the objection, speaks for the other side. If
// not, the objection must not begin with "But".
bool coherence_opposes(const Claim *before, const Claim *objection);

// Whether `advice` names the best move with a sample of a line that `other` shows as well.
bool coherence_repeats_line(const Claim *advice, const Claim *other);

#endif
