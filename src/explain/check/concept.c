#include "explain/check/concept.h"

#include <stddef.h>

#include "base/numbers.h"

enum {
    MAX_IMPLIED = 8,
};

// Shorthands for concepts.def.
enum {
    GRAMMAR = TRAIT_GRAMMAR,
    BOUNDARY = TRAIT_GRAMMAR | TRAIT_BOUNDARY,
    PREPOSITION = TRAIT_GRAMMAR | TRAIT_PREPOSITION,
    LIGHT = TRAIT_LIGHT,
    QUALITY = TRAIT_QUALITY,
    DIRECTED = TRAIT_DIRECTED,
    HOSTILE = TRAIT_DIRECTED | TRAIT_HOSTILE,
    STANDING = TRAIT_STANDING | TRAIT_RESULT,
    NEUTRAL = TRAIT_NEUTRAL,
    RESULT = TRAIT_RESULT,
    MOTIF = TRAIT_MOTIF,
    DEGREE = TRAIT_DEGREE,
    FREQUENCY = TRAIT_FREQUENCY,
    VAGUE = TRAIT_VAGUE,
    SOURCE = TRAIT_SOURCE,
    PLAIN = 0,
};

static const struct {
    unsigned traits;
    const char *words;
} CONCEPTS[CONCEPT_COUNT] = {
    [C_UNKNOWN] = {0, ""},
#define CONCEPT(name, traits, words) [name] = {(traits), (words)},
#include "explain/check/concepts.def"
#undef CONCEPT
};

// Not transitive: each row lists all that follows.
static const Concept IMPLICATIONS[][1 + MAX_IMPLIED] = {
    {C_WIN, C_ADVANTAGE, C_GOOD},
    {C_ADVANTAGE, C_GOOD},
    {C_SURPLUS, C_GOOD},
    {C_MATE, C_WIN, C_FORCE, C_FINISH, C_GOOD, C_CHECK, C_AT_MOST},
    {C_DRAW, C_FINISH},
    {C_STALEMATE, C_DRAW, C_FINISH},
    {C_REPETITION, C_DRAW, C_FINISH},
    {C_GAIN, C_CAPTURE, C_GOOD, C_FREE, C_FORCE},
    {C_REGAIN, C_CAPTURE, C_RECAPTURE},
    {C_RECAPTURE, C_CAPTURE},
    {C_TRADE, C_CAPTURE},
    {C_BEST, C_GOOD, C_PLAN},
    {C_ONLY_MOVE, C_BEST, C_FORCE, C_GOOD, C_ONLY},
    {C_LEGAL, C_FORCE},
    {C_AS_GOOD, C_GOOD, C_ALTERNATIVE, C_LEVEL, C_HEDGE, C_ALMOST},
    {C_BLUNDER, C_MISTAKE, C_BAD},
    {C_MISTAKE, C_BAD},
    {C_INACCURACY, C_SLIGHT},
    {C_THREAT, C_PLAN, C_GOOD, C_HEDGE, C_ATTACK, C_AIM},
    {C_PLAN, C_HEDGE, C_BEST, C_PREPARE, C_GOOD},
    {C_PREPARE, C_PLAN},
    {C_ATTACK, C_AIM, C_THREAT, C_CHALLENGE},
    {C_AIM, C_ATTACK, C_MORE, C_CONTROL},
    {C_CHALLENGE, C_ATTACK, C_AIM},
    {C_CHASE, C_ATTACK, C_AIM, C_CHALLENGE},
    {C_FORK, C_ATTACK, C_AIM, C_THREAT, C_GOOD},
    {C_PIN, C_ATTACK, C_AIM, C_GOOD},
    {C_SKEWER, C_ATTACK, C_AIM, C_GOOD},
    {C_TRAP, C_GOOD, C_RESTRICT, C_STUCK},
    {C_DEFEND, C_CONTROL, C_COVER},
    {C_BLOCK, C_STOP},
    {C_RESTRICT, C_BAD, C_BLOCK, C_STUCK},
    {C_UNDEFENDED, C_BAD, C_FREE},
    {C_PASSED, C_GOOD, C_STRUCTURE},
    {C_ISOLATED, C_BAD, C_STRUCTURE},
    {C_DOUBLED, C_BAD, C_STRUCTURE},
    {C_BACKWARD, C_BAD, C_STRUCTURE},
    {C_PAIRED, C_GOOD},
    {C_OUTPOST, C_GOOD, C_CONTROL},
    {C_CONTROL, C_GOOD},
    {C_INVADE, C_GOOD, C_CONTROL},
    {C_SPACE, C_GOOD, C_CONTROL},
    {C_DEVELOP, C_ACTIVE},
    {C_CENTRALISE, C_ACTIVE, C_CENTRE},
    {C_EXPOSED, C_BAD},
    {C_LEVEL, C_ALMOST},
    {C_BREAK, C_ATTACK, C_AIM, C_CHALLENGE},
    {C_TEMPTING, C_HEDGE},
    {C_CASTLE, C_COVER, C_SAVE},
    {C_LOCKED, C_BLOCK, C_STUCK},
    {C_HOLE, C_BAD},
    {C_TEMPO, C_ATTACK},
};

bool concept_has(Concept concept, unsigned traits) {
    return (CONCEPTS[concept].traits & traits) != 0;
}

bool concept_implies(Concept stated, Concept implied) {
    // What is good is also fine.
    implied = implied == C_PLAYABLE && stated != C_PLAYABLE ? C_GOOD : implied;
    for (size_t row = 0; implied != C_UNKNOWN && row < ARRAY_LENGTH(IMPLICATIONS); row++) {
        for (int i = 1; IMPLICATIONS[row][0] == stated && i <= MAX_IMPLIED; i++) {
            if (IMPLICATIONS[row][i] == implied) {
                return true;
            }
        }
    }
    return stated == implied;
}

const char *concept_words(Concept concept) {
    return CONCEPTS[concept].words;
}
