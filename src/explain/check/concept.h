// The meanings that the reader knows. concepts.def lists each with the words for it.
#ifndef KIBITZ_EXPLAIN_CHECK_CONCEPT_H
#define KIBITZ_EXPLAIN_CHECK_CONCEPT_H

#include <stdbool.h>

typedef enum Concept {
    C_UNKNOWN, // a word outside the lexicon: only the same word can back it
#define CONCEPT(name, traits, words) name,
#include "explain/check/concepts.def"
#undef CONCEPT
    CONCEPT_COUNT,
} Concept;

typedef enum Trait {
    TRAIT_GRAMMAR = 1 << 0,     // asserts nothing by itself
    TRAIT_BOUNDARY = 1 << 1,    // begins a new clause
    TRAIT_PREPOSITION = 1 << 2, // sets the role of what follows
    TRAIT_LIGHT = 1 << 3,       // says no more than the men and moves beside it
    TRAIT_QUALITY = 1 << 4,     // describes a man, a square or a move
    TRAIT_DIRECTED = 1 << 5,    // one thing does it to another, and they may not change places
    TRAIT_HOSTILE = 1 << 6,     // it is done to the other side's men
    TRAIT_STANDING = 1 << 7,    // how a side stands, which means nothing without the side
    TRAIT_NEUTRAL = 1 << 8,     // it holds for both sides
    TRAIT_RESULT = 1 << 9,      // a move may be credited with what its line leads to
    TRAIT_MOTIF = 1 << 10,      // a kind of claim with this name asserts it
    TRAIT_DEGREE = 1 << 11,     // grades a standing
    TRAIT_FREQUENCY = 1 << 12,  // says how often a result comes
    TRAIT_VAGUE = 1 << 13,      // colours a fact, but cannot stand in for it
    TRAIT_SOURCE = 1 << 14,     // says where a fact comes from, wherever it stands
} Trait;

// Whether it has any of these traits.
bool concept_has(Concept concept, unsigned traits);

// Whether whatever is `stated` is thereby `implied`: a fork attacks. Each concept implies itself.
bool concept_implies(Concept stated, Concept implied);

// Its words and phrases, parted by '|'.
const char *concept_words(Concept concept);

#endif
