// Words that a claim has too, or that look harmless, but whose sense a sentence has shifted: "opens
// the file" for "the open file", "gets the bishop" for "attacks" it.
#ifndef KIBITZ_EXPLAIN_CHECK_SHIFTS_H
#define KIBITZ_EXPLAIN_CHECK_SHIFTS_H

#include "explain/check/roles.h"

// Whether the sentence uses the word in the sense that the claim does.
bool pair_keeps_sense(const Pair *pair);

// Whether light words or filler, which as a rule need no backing, here say more than the claim.
bool light_words_overreach(const Evidence *evidence, const Binding *sentence);

#endif
