// A search may not bother to take back, where that only loses more. A reader would.
#ifndef KIBITZ_EXPLAIN_CONTRAST_RECAPTURE_H
#define KIBITZ_EXPLAIN_CONTRAST_RECAPTURE_H

#include "explain/study.h"

// Whether the gain of `side` in `line` is only a trade, once its last capture is soundly taken
// back.
bool recapture_undoes(Study *study, const Variation *line, Color side, const Gain *gain);

// For a claim whose line wins its material for its side. If the line ends with a capture by a
// cheaper man that can soundly be taken back, this adds the recapture, counts it and returns true.
bool recapture_add(Study *study, Claim *claim);

// For the same kind of claim. If its line ends with a capture that taking back seems to undo, finds
// the moves that win the material again or mate, as a claim of CLAIM_TEMPTING_REPLY.
bool recapture_find_failure(Study *study, const Claim *gain, Claim *claim);

#endif
