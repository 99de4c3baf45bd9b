#include "explain/check/provisos.h"

static bool stands_under(const Reading *reading, const Assertion *assertion, Concept concept) {
    const TermSet clause = reading_clause_terms(reading, reading->terms[assertion->term].clause);
    return (reading_words(reading, concept) & clause & (bitboard_of(assertion->term) - 1)) != 0;
}

static bool is_hypothetical(const Reading *reading) {
    return (reading->scopes & SCOPE_IF) ||
           (reading_words(reading, C_WOULD) | reading_words(reading, C_HEDGE) |
            reading_words(reading, C_CAN));
}

// The unknown word in "rarely wins" or "pretends to win", but not in "a double check"; or NO_TERM.
static int unknown_governor(const Reading *reading, const Assertion *assertion) {
    const int at = assertion->term - (reading_is_word(reading, assertion->term - 1, C_TO) ? 2 : 1);
    if (!concept_has(assertion->concept, TRAIT_STANDING | TRAIT_DIRECTED | TRAIT_RESULT) ||
        reading->terms[assertion->term].determined || !reading_is_word(reading, at, C_UNKNOWN)) {
        return NO_TERM;
    }
    const TextTerm *word = &reading->terms[at];
    return word->determined || word->possessive || word->describes != NO_TERM ? NO_TERM : at;
}

static bool has_stem(const Reading *reading, uint64_t stem) {
    for (int i = 0; i < reading->term_count; i++) {
        if (reading->terms[i].token.stem == stem) {
            return true;
        }
    }
    return false;
}

bool provisos_are_kept(const Reading *sentence, const Assertion *said, const Reading *wording,
                       const Assertion *known) {
    const bool is_doubtful = known->concept != C_HEDGE && (stands_under(wording, known, C_WOULD) ||
                                                           stands_under(wording, known, C_HEDGE));
    const bool is_probable =
        known->concept == C_FORTRESS && stands_under(wording, known, C_USUALLY);
    const bool is_allowed = known->concept == C_MATE && stands_under(wording, known, C_ALLOW);
    const bool tells_when = reading_words(sentence, C_ALLOW) || (sentence->scopes & SCOPE_IF) ||
                            reading_terms_of_kind(sentence, TERM_MOVE);
    const int governor = unknown_governor(wording, known);
    return (!is_probable || reading_words(sentence, C_USUALLY) || is_hypothetical(sentence)) &&
           (!is_doubtful || is_hypothetical(sentence)) && (!is_allowed || tells_when) &&
           stands_under(sentence, said, C_INSTEAD) == stands_under(wording, known, C_INSTEAD) &&
           stands_under(sentence, said, C_BEFORE) == stands_under(wording, known, C_BEFORE) &&
           (governor == NO_TERM || has_stem(sentence, wording->terms[governor].token.stem));
}
