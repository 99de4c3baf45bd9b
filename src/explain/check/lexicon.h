// The phrases of concepts.def and idioms.def, made ready for looking up. Threads may share one.
#ifndef KIBITZ_EXPLAIN_CHECK_LEXICON_H
#define KIBITZ_EXPLAIN_CHECK_LEXICON_H

#include "explain/check/concept.h"
#include "explain/check/tokens.h"

typedef struct Lexicon Lexicon;

typedef struct Meaning {
    int length; // in tokens; 0 if no phrase begins there
    Concept concept;
    const char *plain_words; // for an idiom, in place of a concept
} Meaning;

// NULL if memory ran out.
Lexicon *lexicon_create(void);
void lexicon_free(Lexicon *lexicon);

// The longest phrase at the start of the tokens, of which there is at least one.
Meaning lexicon_find(const Lexicon *lexicon, const Token *tokens, int count, bool with_idioms);

#endif
