// How a move meets a threat: by taking, fleeing, blocking, pinning, guarding or hitting back.
#ifndef KIBITZ_EXPLAIN_CONTRAST_DEFENCE_H
#define KIBITZ_EXPLAIN_CONTRAST_DEFENCE_H

#include "explain/contrast/threats.h"

// How the first move of `line`, which starts at the root, meets the threat there. False if it does
// not.
bool threat_defence(const Threat *threat, const Variation *line, Claim *claim);

// The same where the first move only checks, and the move after it meets the threat.
bool threat_defence_after_check(Study *study, const Threat *threat, const Variation *line,
                                Claim *claim);

#endif
