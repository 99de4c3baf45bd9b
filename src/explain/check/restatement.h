// Says a claim's words again in other ways that are just as true, so that a paraphrase which
// changes the shape of the sentence has something of its own shape to be compared with.
#ifndef KIBITZ_EXPLAIN_CHECK_RESTATEMENT_H
#define KIBITZ_EXPLAIN_CHECK_RESTATEMENT_H

#include "base/buffer.h"
#include "explain/claim.h"

int restatement_rule_count(void);

// Appends `text`, a wording of a claim of that kind, as one rule of restatements.def rewrites it.
// False, with nothing appended, if the rule does not apply.
bool restatement_apply(int rule, ClaimKind kind, const char *text, Buffer *restated);

#endif
