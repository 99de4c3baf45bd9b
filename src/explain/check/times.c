#include "explain/check/times.h"

// "White has won" and "Black is checkmated" say that the game is over.
static bool is_accomplished(const Reading *reading, const Assertion *assertion) {
    const int at = assertion->term;
    if (reading->terms[at].token.form != FORM_PARTICIPLE || assertion->scope ||
        reading_words(reading, C_WILL) || reading_words(reading, C_WOULD)) {
        return false;
    }
    if (assertion->concept == C_WIN) {
        return reading_is_word(reading, at - 1, C_HAVE) && !reading->terms[at].determined;
    }
    return assertion->concept == C_MATE && reading_is_word(reading, at - 1, C_BE) &&
           reading->terms[at - 1].token.form != FORM_ING &&
           !reading_terms_of_kind(reading, TERM_NUMBER);
}

// What is only needed, offered or made room for has not happened.
static bool keeps_prospect(const Pair *pair) {
    const Reading *wording = pair->wording->reading;
    const Reading *reading = pair->sentence->reading;
    const Assertion *known = pair->known;
    const TermSet just_before = (bitboard_of(known->term) >> 1) | (bitboard_of(known->term) >> 2);
    const bool is_prospect =
        (known->move == NO_TERM && known->concept == C_DEVELOP &&
         (reading_words(wording, C_SHOULD) & just_before)) ||
        (known->concept == C_SAVE && pair->evidence->claim->kind == CLAIM_MAKES_ROOM &&
         !reading_is_word(reading, pair->said->term - 1, C_TO) &&
         reading->terms[pair->said->term].token.form != FORM_BASE) ||
        (known->concept == C_TRADE &&
         (reading_words(wording, C_OFFER) & (bitboard_of(known->term) - 1))) ||
        (known->concept == C_CASTLE && pair->evidence->claim->kind == CLAIM_DEVELOPS) ||
        (known->concept == C_CASTLE && (reading_words(wording, C_CLEARANCE) & just_before));
    // In "White should play 12.Qd4, which trades queens" the "should" is spent on the move.
    const TermSet leads_to_move =
        reading_words(reading, C_MOVE) | reading_words(reading, C_CONTINUE);
    const TermSet spent = (leads_to_move & (reading_terms_of_kind(reading, TERM_MOVE) >> 1)) >> 1;
    const TermSet modals =
        (reading_words(reading, C_SHOULD) | reading_words(reading, C_CAN)) & ~spent;
    return !is_prospect || (reading->scopes & SCOPE_PLAN) || modals ||
           (reading_words(reading, C_OFFER) | reading_words(reading, C_ALLOW) |
            reading_words(reading, C_CLEARANCE));
}

static bool is_perfect(const Reading *reading, const Assertion *assertion) {
    const TextTerm *word = &reading->terms[assertion->term];
    // "has completed development"
    const int verb =
        assertion->term - (reading_is_word(reading, assertion->term - 1, C_MAKE) ? 1 : 0);
    return reading->terms[verb].token.form == FORM_PARTICIPLE && word->describes == NO_TERM &&
           !word->determined && reading_is_word(reading, verb - 1, C_HAVE);
}

// "Has won a knight" and "has developed" are true only once the move that does it has been named.
static bool runs_ahead_of_line(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const Assertion *said = pair->said;
    const Assertion *known = pair->known;
    const TermSet futures = reading_words(reading, C_WILL) | reading_words(reading, C_WOULD);
    if (known->move == NO_TERM || !pair->wording->steps[known->move] ||
        !is_perfect(reading, said) || evidence_looks_back(pair->evidence) ||
        (futures & (bitboard_of(said->term) - 1))) {
        return false;
    }
    if (said->move == NO_TERM || said->move > said->term) {
        return !said->scope && !reading_words(reading, C_AFTER);
    }
    return is_perfect(pair->wording->reading, known) &&
           !(binding_row(pair->sentence, said->move) & pair->wording->steps[known->move]);
}

// What a move will do is not yet so: "Black holds the open file" needs the move that takes it.
static bool states_as_present(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const Reading *wording = &pair->evidence->readings[0];
    const bool is_of_move = reading_is_word(wording, 0, C_IT)
                                ? pair->evidence->claim->line.length > 0
                                : reading_terms_of_kind(wording, TERM_MOVE) != 0;
    if (!is_of_move || pair->known->negated) {
        return false;
    }
    const Token *word = &reading->terms[pair->said->term].token;
    if (pair->evidence->claim->kind == CLAIM_TAKES_FILE && token_has_stem(word, "holds")) {
        return true;
    }
    const TermSet prospects = reading_words(reading, C_IT) | reading_words(reading, C_THIS) |
                              reading_words(reading, C_MOVE) | reading_words(reading, C_SHOULD) |
                              reading_words(reading, C_CAN) | reading_words(reading, C_BEST) |
                              reading_words(reading, C_HEDGE);
    const Concept state = pair->said->concept;
    return (state == C_CONTROL || state == C_OUTPOST ||
            (state == C_COVER && pair->evidence->claim->kind == CLAIM_CASTLES)) &&
           !prospects && !binding_scopes(pair->sentence);
}

// "White is better, and plays 12.Nf3" gives as so now what is so only after that move.
static bool states_before_its_moves(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const Assertion *said = pair->said;
    const TermSet moves = reading_terms_of_kind(reading, TERM_MOVE);
    const bool is_threatened =
        (pair->known->scope & SCOPE_THREAT) &&
        (said->concept == C_GAIN || said->concept == C_PROMOTE || said->concept == C_MATE);
    const bool is_later_state = (pair->known->scope & SCOPE_AFTER) &&
                                !concept_has(said->concept, TRAIT_HOSTILE) &&
                                said->concept != C_BEST;
    if (!(is_threatened || is_later_state) || said->scope || !moves) {
        return false;
    }
    const TermSet joints = (reading_words(reading, C_AND) | reading_words(reading, C_BUT)) &
                           (reading_words(reading, C_COMMA) << 1);
    const TermSet between =
        (bitboard_of(bitboard_first(moves)) - 1) & ~(bitboard_of(said->term) - 1);
    return ((joints | reading_words(reading, C_SO)) & between) != 0;
}

// "It throws the win away: the game is now a draw" does not say how the game stands without "it".
static bool forgets_the_move(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const Reading *wording = &pair->evidence->readings[0];
    const Concept result = pair->said->concept;
    if (!reading_is_word(wording, 0, C_IT) || reading_is_word(wording, 1, C_BE) ||
        !(result == C_DRAW || result == C_WIN || result == C_MATE || result == C_ADVANTAGE ||
          result == C_LEVEL)) {
        return false;
    }
    const TermSet pronouns = reading_words(reading, C_IT) | reading_words(reading, C_THIS) |
                             reading_words(reading, C_WHICH);
    return !((pronouns & ~(reading_words(reading, C_BE) >> 1)) |
             reading_terms_of_kind(reading, TERM_MOVE) | reading_words(reading, C_MOVE) |
             reading_words(reading, C_AFTER) | reading_words(reading, C_SPOIL) |
             reading_words(reading, C_MISS));
}

// A man that a move gets out of an attack is attacked until then.
static bool denies_too_soon(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const Reading *wording = pair->wording->reading;
    const Assertion *said = pair->said;
    const TermSet clause = reading_clause_of(reading, said);
    return said->negated && reading_is_word(wording, pair->known->term - 1, C_STOP) &&
           !(reading_words(reading, C_STOP) & clause) &&
           (said->move == NO_TERM || said->move > said->term) &&
           (said->concept == C_ATTACK || said->concept == C_THREAT);
}

// What a move takes a man away from, he defends only until then.
static bool outlasts_duty(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const Reading *wording = pair->wording->reading;
    const Assertion *said = pair->said;
    const int known = pair->known->term;
    if (pair->known->concept != C_DEFEND || said->negated ||
        !(reading_is_word(wording, known - 1, C_FROM) ||
          reading_is_word(wording, known - 1, C_WAS)) ||
        reading_is_word(reading, said->term - 1, C_FROM) || reading_words(reading, C_WAS)) {
        return false;
    }
    return reading_is_word(reading, said->term - 1, C_TO) ||
           reading_is_word(reading, said->term - 1, C_IT) ||
           (reading_words(reading, C_AFTER) & reading_clause_of(reading, said));
}

bool pair_keeps_time(const Pair *pair) {
    // A side that should "escape the check" is still in it.
    const bool is_escaped = pair->known->concept == C_CHECK &&
                            reading_is_word(pair->wording->reading, pair->known->term - 1, C_STOP);
    const Reading *reading = pair->sentence->reading;
    const bool says_stop = reading_words(reading, C_STOP) & reading_clause_of(reading, pair->said);
    // A side that is a pawn up "has won" it, and does not "win" one.
    const bool wins_again =
        pair->evidence->claim->kind == CLAIM_MATERIAL && pair->said->concept == C_GAIN &&
        !reading_is_word(pair->sentence->reading, pair->said->term, C_MAKE) &&
        pair->sentence->reading->terms[pair->said->term].token.form != FORM_PARTICIPLE;
    if (wins_again || outlasts_duty(pair) || denies_too_soon(pair) || states_as_present(pair) ||
        states_before_its_moves(pair) || forgets_the_move(pair) || !keeps_prospect(pair) ||
        runs_ahead_of_line(pair) || (is_escaped && !says_stop)) {
        return false;
    }
    return !is_accomplished(pair->sentence->reading, pair->said) ||
           is_accomplished(pair->wording->reading, pair->known);
}
