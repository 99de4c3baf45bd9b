// The cautious way for a claim to back a sentence: the sentence says all that one of the claim's
// sentences says, in the same order and with nothing added, and differs only in its words. That
// needs no grasp of what the claim means, so it serves for every kind.
#ifndef KIBITZ_EXPLAIN_CHECK_ECHO_H
#define KIBITZ_EXPLAIN_CHECK_ECHO_H

#include "explain/check/evidence.h"

bool sentence_echoes_claim(const Reading *sentence, const Evidence *evidence);

#endif
