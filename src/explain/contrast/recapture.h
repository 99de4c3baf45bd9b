// A side that has lost its queen may not bother to take the man that took it. A reader would.
#ifndef KIBITZ_EXPLAIN_CONTRAST_RECAPTURE_H
#define KIBITZ_EXPLAIN_CONTRAST_RECAPTURE_H

#include "explain/study.h"

// For a claim whose line wins its material for its side. If the line ends with a capture by a
// cheaper man that can soundly be taken back, this adds the recapture, counts it and returns true.
bool recapture_add(Study *study, Claim *claim);

#endif
