// Whether claims back a sentence as it stands, or once it has been put into plainer words by the
// rules of rewordings.def.
#ifndef KIBITZ_EXPLAIN_CHECK_REWORDING_H
#define KIBITZ_EXPLAIN_CHECK_REWORDING_H

#include "explain/check/backing.h"

// Threads may share one.
typedef struct Rewordings Rewordings;

// NULL if memory ran out, here or for the lexicon. The lexicon must outlive them.
Rewordings *rewordings_create(const Lexicon *lexicon);
void rewordings_free(Rewordings *rewordings);

// As backing_find(), for a text and its reading. If nothing backs it, the result tells of that
// reading.
Backing rewordings_find_backing(const Rewordings *rewordings, const char *text,
                                const Reading *reading, const Evidence *evidence, int count,
                                const bool *allowed);

#endif
