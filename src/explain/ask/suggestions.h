// Questions that fit a position, for a reader who does not know what can be asked.
#ifndef KIBITZ_EXPLAIN_ASK_SUGGESTIONS_H
#define KIBITZ_EXPLAIN_ASK_SUGGESTIONS_H

#include "explain/explanation.h"

// Sets the explanation's questions from its lines and spoken claims, most telling first.
void suggestions_fill(Explanation *explanation);

#endif
