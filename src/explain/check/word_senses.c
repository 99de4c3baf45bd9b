// Words whose sense depends on those beside them.
#include <string.h>

#include "explain/check/term_draft.h"

enum {
    LOWEST_RATING = 400,
};

// In "the pawn on a7, a pawn with no neighbour" there is one pawn, not a second that is anywhere.
static bool is_apposition(const TermDraft *draft, int at) {
    if (!draft_is_kind(draft, at, TERM_MAN) || !draft_is_word(draft, at - 1, C_COMMA) ||
        !draft_is_kind(draft, at - 2, TERM_MAN)) {
        return false;
    }
    const TextTerm *man = &draft->terms[at];
    const TextTerm *named = &draft->terms[at - 2];
    return man->indefinite && man->count == 1 && !man->squares && !named->vague_place &&
           bitboard_count(named->squares) == 1 && term_can_name(man, term_piece_type(named));
}

// "Takes the queen to safety" and "takes f5 from the knight" capture nothing.
static Concept sense_of_take(const TermDraft *draft, int at) {
    int thing = draft_is_word(draft, at + 1, C_THE) ? at + 2 : at + 1;
    thing = draft_is_kind(draft, thing, TERM_WORD) && draft->terms[thing].describes != NO_TERM
                ? draft->terms[thing].describes
                : thing;
    if (draft_is_kind(draft, thing, TERM_MAN) &&
        (draft->terms[thing].concept == C_KING || draft_is_word(draft, thing + 1, C_SAVE) ||
         draft_is_word(draft, thing + 1, C_INVADE) ||
         (draft_is_word(draft, thing + 1, C_FROM) && draft_is_word(draft, thing + 2, C_THE)) ||
         (draft_is_word(draft, thing + 1, C_TO) && (draft_is_kind(draft, thing + 2, TERM_SQUARE) ||
                                                    draft_is_word(draft, thing + 2, C_THE))))) {
        return C_MOVE;
    }
    return draft_is_kind(draft, thing, TERM_SQUARE) && draft_is_word(draft, thing + 1, C_FROM)
               ? C_STOP
               : C_CAPTURE;
}

// "Draws the king to h8" and "draws the rook away" end no game.
static Concept sense_of_draw(const TermDraft *draft, int at) {
    if (!draft_is_kind(draft, at + 1, TERM_MAN) || draft->terms[at + 1].indefinite) {
        return C_DRAW;
    }
    return draft_is_word(draft, at + 2, C_TO) ? C_ATTRACT : C_DEFLECT;
}

// "a bishop for ONLY two pawns", "gives MORE protection", "does not attack ANYTHING"
static bool is_emphasis(const TermDraft *draft, int at) {
    if (draft_is_word(draft, at, C_MORE)) {
        return draft_is_word(draft, at + 1, C_DEFEND);
    }
    if (draft_is_word(draft, at, C_UNKNOWN)) {
        return token_has_stem(&draft->terms[at].token, "anything") &&
               draft_is_word(draft, at - 1, C_ATTACK);
    }
    const int next = draft_is_word(draft, at + 1, C_A) ? at + 2 : at + 1;
    const bool is_distance =
        draft_is_word(draft, next + 1, C_FROM) || draft_is_word(draft, next + 2, C_FROM);
    const bool belittles =
        (draft_is_kind(draft, next, TERM_NUMBER) && (draft->terms[next].percent || is_distance)) ||
        draft_is_word(draft, next, C_LEVEL) || draft_is_word(draft, next, C_SLIGHT) ||
        draft_is_word(draft, next, C_CLEAR);
    const bool prices =
        draft_is_kind(draft, at + 1, TERM_MAN) &&
        (draft_is_word(draft, at - 1, C_FOR) || draft_is_word(draft, at + 2, C_FOR) ||
         draft_is_word(draft, draft->count - 2, C_COMPENSATION));
    return draft_is_word(draft, at, C_ONLY) && (belittles || prices);
}

// "one of White's trumps", "the only one who", "one way to go on"
static bool is_pronoun_one(const TermDraft *draft, int at) {
    static const Concept COUNTED[] = {C_TO,   C_FROM, C_SAVE,      C_UP,    C_DOWN,
                                      C_MORE, C_LESS, C_ADVANTAGE, C_WORSE, C_MOVE};
    static const Concept COUNTING[] = {C_ON,  C_TO,   C_BY,   C_FOR,  C_AGAINST, C_AT_MOST,
                                       C_WIN, C_LOSE, C_GAIN, C_HAVE, C_MATE};
    const TextTerm *term = &draft->terms[at];
    bool counts = term->kind != TERM_NUMBER || term->token.value != NUMBER_UNIT || term->percent ||
                  term->token.has_sign || term->token.end - term->token.start != (int)strlen("one");
    for (size_t i = 0; i < ARRAY_LENGTH(COUNTED); i++) {
        counts |= draft_is_word(draft, at + 1, COUNTED[i]);
    }
    for (size_t i = 0; i < ARRAY_LENGTH(COUNTING); i++) {
        counts |= draft_is_word(draft, at - 1, COUNTING[i]);
    }
    return !counts;
}

// "must watch out for", "has to be aware of"
static bool is_warning(const TermDraft *draft, int at) {
    int next = draft_is_word(draft, at + 1, C_TO) ? at + 2 : at + 1;
    next += draft_is_word(draft, next, C_BE) ? 1 : 0;
    return draft_is_word(draft, at, C_SHOULD) && draft_is_word(draft, next, C_WARNING);
}

// Only before a clause does "as" give a reason: not in "as Black" or "as a draw".
static Concept sense_of_as(const TermDraft *draft, int at) {
    int length = 0;
    for (int i = at + 1; i < draft->count; i++) {
        if (draft_is_kind(draft, i, TERM_WORD) &&
            concept_has(draft->terms[i].concept, TRAIT_BOUNDARY)) {
            break;
        }
        length += draft_is_word(draft, i, C_A) || draft_is_word(draft, i, C_THE) ? 0 : 1;
    }
    if (length > 1) {
        return C_BECAUSE;
    }
    return draft_is_kind(draft, at + 1, TERM_SIDE) ? C_WITH : C_WHERE;
}

static bool is_rating(const TermDraft *draft, int at) {
    return draft_is_kind(draft, at, TERM_NUMBER) &&
           draft->terms[at].token.value >= LOWEST_RATING * NUMBER_UNIT;
}

// "a 1500 opponent", "an opponent rated 1500", "the 1500 level", "two 1500s"
static bool belongs_to_rating(const TermDraft *draft, int at) {
    const bool is_pair = draft_is_kind(draft, at, TERM_NUMBER) &&
                         draft->terms[at].token.value == 2 * NUMBER_UNIT &&
                         !draft->terms[at].percent && is_rating(draft, at + 1);
    return (draft_is_word(draft, at, C_ENEMY) || draft_is_word(draft, at, C_LEVEL) || is_pair) &&
           (is_rating(draft, at - 1) || is_rating(draft, at + 1));
}

// "no pawn of Black's can attack it"
static bool is_late_owner(const TermDraft *draft, int at) {
    return draft_is_kind(draft, at, TERM_SIDE) && draft->terms[at].possessive &&
           draft_is_kind(draft, at - 1, TERM_MAN) && draft->terms[at - 1].color == COLOR_UNKNOWN &&
           draft_is_word(draft, at + 1, C_CAN);
}

// "should the rook take"
static bool is_inverted_if(const TermDraft *draft, int at) {
    return (draft_is_word(draft, at + 1, C_THE) || draft_is_kind(draft, at + 1, TERM_MAN)) &&
           token_has_stem(&draft->terms[at].token, "should") &&
           (at == 0 || draft_is_word(draft, at - 1, C_COLON));
}

// "keeps the pawn from advancing"
static bool keeps_from(const TermDraft *draft, int at) {
    return (draft_is_kind(draft, at + 1, TERM_MAN) || draft_is_word(draft, at + 1, C_IT)) &&
           draft_is_word(draft, at + 2, C_FROM);
}

// "The point is 12.Nf3"
static bool names_point(const TermDraft *draft, int at) {
    return at == 0 && draft_is_kind(draft, at + 1, TERM_MOVE) &&
           token_has_stem(&draft->terms[at].token, "the");
}

static Concept sense_of_word(const TermDraft *draft, int at, Concept word) {
    const bool man_follows = draft_is_kind(draft, at + 1, TERM_MAN);
    switch (word) {
    case C_POSSESSIVE:
    case C_PERCENT:
        return C_UNKNOWN;
    case C_SPOIL:
        return man_follows ? C_SACRIFICE : word;
    case C_HAVE:
        return keeps_from(draft, at) ? C_STOP : word;
    case C_CAPTURE:
        return sense_of_take(draft, at);
    case C_AS:
        return sense_of_as(draft, at);
    case C_WITHOUT:
        return draft_is_kind(draft, at + 1, TERM_MOVE) ? C_OTHERS : C_NOT;
    case C_DRAW:
        return sense_of_draw(draft, at);
    case C_SHOULD:
        if (is_inverted_if(draft, at)) {
            return C_IF;
        }
        return is_warning(draft, at) ? C_ALLOW : word;
    case C_SAVE: // "two steps away"
        return draft_is_kind(draft, at - 1, TERM_NUMBER) ? C_MOVE : word;
    case C_BECAUSE:
        return names_point(draft, at) ? C_PLAN : word;
    case C_OCCUPY: // apart only so that no rewording takes it for covering a square
        return C_CONTROL;
    case C_CONTINUE: // "meets Black's threat"
        return draft_is_kind(draft, at + 1, TERM_SIDE) && draft_is_word(draft, at + 2, C_THREAT)
                   ? C_STOP
                   : word;
    case C_WARNING:
        return C_THREAT;
    default:
        return word;
    }
}

static void settle_word(TermDraft *draft, int at) {
    TextTerm *term = &draft->terms[at];
    if (draft_is_word(draft, at, C_THE) || draft_is_word(draft, at, C_A) ||
        draft_is_word(draft, at, C_BOTH) || draft_is_word(draft, at, C_OWN)) {
        draft_erase(draft, at);
        if (at + 1 < draft->count) {
            draft->terms[at + 1].determined = true;
        }
    } else if (draft_is_word(draft, at, C_FILE) || draft_is_word(draft, at, C_RANK)) {
        const bool is_open =
            draft_is_word(draft, at - 1, C_OPEN) || draft_is_word(draft, at - 1, C_HALF_OPEN);
        term_make_word(term, is_open && term->concept == C_FILE ? C_FILLER : C_UNKNOWN);
    } else if (belongs_to_rating(draft, at) || is_emphasis(draft, at) ||
               is_pronoun_one(draft, at)) {
        draft_erase(draft, at);
    } else if (is_late_owner(draft, at)) {
        draft->terms[at - 1].color = term->color;
        draft_erase(draft, at);
    } else if (draft_is_word(draft, at, C_ENEMY)) {
        term->kind = TERM_SIDE;
        term->enemy = true;
    } else if (term->kind == TERM_WORD) {
        term->concept = sense_of_word(draft, at, term->concept);
    } else if (at == 0 && term->concept == C_EXCHANGE && draft_is_kind(draft, at + 1, TERM_MOVE)) {
        term_make_word(term, C_TRADE);
    } else if (term->kind == TERM_SIDE && term->determined) {
        term->possessive = true; // "the white centre"
    } else if (is_apposition(draft, at)) {
        term->squares = draft->terms[at - 2].squares;
        term->indefinite = false;
    } else if (term->kind == TERM_SQUARE) {
        term->may_be_move =
            !draft_is_word(draft, at - 1, C_ON) && !draft_is_word(draft, at - 1, C_FROM);
    }
}

void draft_settle_words(TermDraft *draft) {
    for (int at = 0; at < draft->count; at++) {
        settle_word(draft, at);
    }
}
