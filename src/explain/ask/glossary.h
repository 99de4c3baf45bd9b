// The chess terms that kibitz can define. Each definition is a phrase of CLAIM_DEFINITION.
#ifndef KIBITZ_EXPLAIN_ASK_GLOSSARY_H
#define KIBITZ_EXPLAIN_ASK_GLOSSARY_H

#include "explain/ask/words.h"

typedef struct GlossaryEntry {
    // The variant of its definition. A claim whose kind has this name is an example of it.
    const char *name;
    const char *spellings; // as in the vocabulary; the first is the usual one
} GlossaryEntry;

// Every entry in turn, from 0; NULL after the last.
const GlossaryEntry *glossary_entry(size_t index);

// NULL if there is none of that name.
const GlossaryEntry *glossary_find(const char *name);

typedef struct GlossaryMatch {
    const GlossaryEntry *entry; // NULL if nothing matches
    const GlossaryEntry *other; // the second of two, as in "pin or skewer?"; else NULL
    bool seeks_example;         // as in "is there a fork?"
} GlossaryMatch;

// The one or two terms that the words ask about, and about nothing else. With
// `must_ask_meaning`, "what is a threat?" matches and "what is the threat?" does not.
GlossaryMatch glossary_match(const QuestionWords *words, bool must_ask_meaning);

#endif
