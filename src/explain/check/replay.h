// A second opinion from the board. The reader can misread a claim as well as a sentence, so what is
// said of attacks, checks, captures and pins must also be seen when the claim's line is replayed.
#ifndef KIBITZ_EXPLAIN_CHECK_REPLAY_H
#define KIBITZ_EXPLAIN_CHECK_REPLAY_H

#include "explain/check/evidence.h"

// True also of an assertion that the board cannot test.
bool replay_allows(const Evidence *evidence, const Binding *sentence, const Assertion *said);

// Whether each of the claim's bishops that "the light-squared bishop" can mean is one.
bool replay_shows_shade(const Evidence *evidence, const Binding *sentence, const Assertion *said);

#endif
