#include "explain/check/provisos.h"

static bool stands_under(const Reading *reading, const Assertion *assertion, Concept concept) {
    const TermSet clause = reading_clause_of(reading, assertion);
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

// What takes a line of moves, or is only planned, does not happen "at once".
static bool adds_haste(const Reading *sentence, const Assertion *said, const Reading *wording,
                       const Assertion *known) {
    if (!(sentence->hastened & reading_clause_of(sentence, said)) ||
        (known->negated && known->concept != C_WIN) ||
        (wording->hastened & reading_clause_of(wording, known))) {
        return false;
    }
    switch (said->concept) {
    case C_GAIN:
    case C_REGAIN:
    case C_PROMOTE:
    case C_MATE:
    case C_FINISH:
        return reading_terms_of_kind(wording, TERM_NUMBER) || reading_words(wording, C_FORCE) ||
               bitboard_count(reading_terms_of_kind(wording, TERM_MOVE)) != 1;
    case C_PLAN:
    case C_WIN:
    case C_DRAW:
        return true;
    default:
        return (known->scope & SCOPE_PLAN) != 0;
    }
}

static bool names_place(const Reading *reading, Bitboard place) {
    for (int i = 0; i < reading->term_count; i++) {
        const TextTerm *term = &reading->terms[i];
        if (term->squares == place) {
            return true;
        }
    }
    return false;
}

// "No pawn cover on the a-file" and "more room on the kingside" hold only there.
static bool drops_limit(const Reading *sentence, const Reading *wording, const Assertion *known) {
    static const Concept LIMITS[] = {C_KINGSIDE, C_QUEENSIDE, C_USUALLY, C_FORCE, C_MATE};
    const TermSet clause = reading_clause_of(wording, known);
    if (!known->negated && known->grade != C_MORE && known->concept != C_SURPLUS &&
        known->concept != C_IMBALANCE && known->concept != C_MORE) {
        return false;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(LIMITS); i++) {
        if ((reading_words(wording, LIMITS[i]) & clause) && !reading_words(sentence, LIMITS[i])) {
            return true;
        }
    }
    for (TermSet terms = known->negated ? clause : 0; terms;) {
        const TextTerm *term = &wording->terms[bitboard_pop(&terms)];
        const bool is_line =
            term->kind == TERM_FILE || term->kind == TERM_RANK || term->vague_place;
        if (is_line && !names_place(sentence, term->squares)) {
            return true;
        }
    }
    return known->negated && (wording->hastened & clause) && !sentence->hastened;
}

// Neither "no pawn can cover it" nor "White does not cover it" says that nothing does.
static bool widens_denial(const Reading *sentence, const Assertion *said, const Reading *wording,
                          const Assertion *known) {
    if (!said->negated || !known->negated ||
        (known->concept != C_DEFEND && known->concept != C_CONTROL)) {
        return false;
    }
    const TermSet men = reading_terms_of_kind(wording, TERM_MAN);
    if (known->actors & men) {
        return !(said->actors & reading_terms_of_kind(sentence, TERM_MAN));
    }
    return (known->actors & reading_terms_of_kind(wording, TERM_SIDE)) &&
           !reading_terms_of_kind(sentence, TERM_SIDE);
}

bool provisos_are_kept(const Reading *sentence, const Assertion *said, const Reading *wording,
                       const Assertion *known) {
    const bool is_doubtful =
        known->concept != C_HEDGE &&
        (stands_under(wording, known, C_WOULD) ||
         (known->concept == C_ADVANTAGE && stands_under(wording, known, C_CAN)) ||
         stands_under(wording, known, C_HEDGE));
    const bool is_probable =
        known->concept == C_FORTRESS && stands_under(wording, known, C_USUALLY);
    const bool is_allowed = known->concept == C_MATE && stands_under(wording, known, C_ALLOW);
    const bool tells_when = reading_words(sentence, C_ALLOW) || (sentence->scopes & SCOPE_IF) ||
                            reading_terms_of_kind(sentence, TERM_MOVE);
    // That no pawn can stop it from queening does not make it queen.
    const bool is_unhindered = known->concept == C_PROMOTE && stands_under(wording, known, C_STOP);
    const int governor = unknown_governor(wording, known);
    return (!is_unhindered || reading_words(sentence, C_NOT)) &&
           !widens_denial(sentence, said, wording, known) &&
           !adds_haste(sentence, said, wording, known) && !drops_limit(sentence, wording, known) &&
           (!is_probable || reading_words(sentence, C_USUALLY) || is_hypothetical(sentence)) &&
           (!is_doubtful || is_hypothetical(sentence)) && (!is_allowed || tells_when) &&
           stands_under(sentence, said, C_INSTEAD) == stands_under(wording, known, C_INSTEAD) &&
           stands_under(sentence, said, C_BEFORE) == stands_under(wording, known, C_BEFORE) &&
           (governor == NO_TERM || has_stem(sentence, wording->terms[governor].token.stem));
}
