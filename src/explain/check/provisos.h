// Words that hold a statement back from being a plain fact: "would", "allows", "before", "instead
// of", or one that the reader does not know.
#ifndef KIBITZ_EXPLAIN_CHECK_PROVISOS_H
#define KIBITZ_EXPLAIN_CHECK_PROVISOS_H

#include "explain/check/reading.h"

// Whether `said`, of the sentence, stands under each such word that `known` stands under.
bool provisos_are_kept(const Reading *sentence, const Assertion *said, const Reading *wording,
                       const Assertion *known);

#endif
