// A claim read back from its JSON, so that a set of sentences outlives the network that found it.
#ifndef KIBITZ_LLM_EVAL_STORED_CLAIM_H
#define KIBITZ_LLM_EVAL_STORED_CLAIM_H

#include <jansson.h>

#include "explain/claim.h"

// The claim points into `object`. False if it does not replay from `root`.
bool stored_claim_read(json_t *object, const Position *root, Claim *claim);

#endif
