#include "explain/check/shifts.h"

static bool ends_clause(const Reading *reading, int at) {
    return at + 1 >= reading->term_count ||
           (reading_is_kind(reading, at + 1, TERM_WORD) &&
            concept_has(reading->terms[at + 1].concept, TRAIT_BOUNDARY));
}

// To stand on "the open file" is not to open it.
static bool opens_what_is_open(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const TextTerm *word = &reading->terms[pair->said->term];
    const int next = pair->said->term + 1;
    const bool is_verb = word->token.form == FORM_S || word->token.form == FORM_ING ||
                         (!word->determined && !ends_clause(reading, pair->said->term) &&
                          reading->terms[next].determined);
    const TextTerm *known = &pair->wording->reading->terms[pair->known->term];
    return pair->said->concept == C_OPEN && is_verb && known->determined &&
           known->token.form == FORM_BASE;
}

// "An even exchange" makes no even game, and "avoids a trade with the knight" stops no knight.
static bool parts_word_from_trade(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const Assertion *said = pair->said;
    return (said->concept == C_LEVEL || said->concept == C_STOP) &&
           reading_is_word(pair->wording->reading, pair->known->term + 1, C_TRADE) &&
           !(reading_words(reading, C_TRADE) &
             (said->concept == C_LEVEL ? reading_clause_of(reading, said) : ~(TermSet)0));
}

// A move that is "as good as the best" is not the best.
static bool becomes_its_yardstick(const Pair *pair) {
    const Reading *wording = pair->wording->reading;
    const int before = pair->known->term - 1;
    return pair->said->concept == C_BEST &&
           reading_is_word(pair->sentence->reading, pair->said->term - 1, C_BE) &&
           (reading_is_word(wording, before, C_WHERE) ||
            reading_is_word(wording, before, C_AGAINST)) &&
           !reading_is_kind(wording, pair->known->term + 1, TERM_MOVE);
}

// A side that "does not cover d5" may yet do so.
static bool denies_ability(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const Assertion *said = pair->said;
    const Reading *own_words = &pair->evidence->readings[0];
    const Concept deed = pair->known->concept;
    return said->negated && (deed == C_DEFEND || deed == C_CONTROL || deed == C_ATTACK) &&
           reading_is_word(reading, said->term - 2, C_CAN) && !reading_words(own_words, C_CAN) &&
           !reading_words(own_words, C_STOP) && reading_words(own_words, C_NOT);
}

// A move that takes or attacks an undefended man does not "leave" him so.
static bool blames_move_for_loose_man(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const int verb = pair->said->term - 2;
    return pair->said->concept == C_UNDEFENDED && reading_is_word(reading, verb, C_MAKE) &&
           (reading_is_kind(reading, verb - 1, TERM_MOVE) ||
            reading_is_word(reading, verb - 1, C_WHICH) ||
            reading_is_word(reading, verb - 1, C_COMMA) ||
            reading_is_word(reading, verb - 1, C_IT)) &&
           !reading_words(&pair->evidence->readings[0], C_MAKE) &&
           (reading_words(&pair->evidence->readings[0], C_CAPTURE) |
            reading_words(&pair->evidence->readings[0], C_ATTACK));
}

// "Gains space" gains no man.
static bool gains_man_for_space(const Pair *pair) {
    return pair->said->concept == C_GAIN &&
           reading_is_word(pair->wording->reading, pair->known->term + 1, C_SPACE) &&
           (pair->said->objects & reading_terms_of_kind(pair->sentence->reading, TERM_MAN));
}

// "More active than" is not "as active as".
static bool levels_comparison(const Pair *pair) {
    const Reading *reading = pair->sentence->reading;
    const int at = pair->said->term;
    return pair->known->grade == C_MORE && reading_is_word(reading, at - 1, C_WHERE) &&
           (reading_is_word(reading, at + 1, C_WHERE) || reading_is_word(reading, at + 1, C_WITH));
}

// The best try may still fail.
static bool promises_success(const Pair *pair) {
    return pair->known->concept == C_BEST && pair->said->concept == C_GOOD &&
           token_has_stem(&pair->sentence->reading->terms[pair->said->term].token, "work");
}

// "It is attacked" would be heard of the knight, when the claim is that the knight attacks a pawn.
static bool leaves_victim_open(const Pair *pair) {
    const TermSet men = reading_terms_of_kind(pair->wording->reading, TERM_MAN);
    return pair->said->passive && !pair->known->passive &&
           concept_has(pair->said->concept, TRAIT_DIRECTED | TRAIT_HOSTILE) &&
           !reading_terms_of_kind(pair->sentence->reading, TERM_MAN) &&
           (pair->known->actors & men) && (pair->known->objects & men);
}

bool pair_keeps_sense(const Pair *pair) {
    return !opens_what_is_open(pair) && !parts_word_from_trade(pair) &&
           !becomes_its_yardstick(pair) && !denies_ability(pair) &&
           !blames_move_for_loose_man(pair) && !gains_man_for_space(pair) &&
           !levels_comparison(pair) && !promises_success(pair) && !leaves_victim_open(pair);
}

// Whether the claim's words tell of men that are won or traded, and not of a threat or an offer.
static bool tells_of_spoils(const Reading *wording) {
    static const Concept SPOILS[] = {C_GAIN,      C_REGAIN,  C_CAPTURE, C_RECAPTURE,
                                     C_IMBALANCE, C_SURPLUS, C_PROMOTE, C_TRADE};
    for (int i = 0; i < wording->assertion_count; i++) {
        const Assertion *known = &wording->assertions[i];
        for (size_t j = 0; j < ARRAY_LENGTH(SPOILS); j++) {
            if (known->concept == SPOILS[j] && !known->negated &&
                !reading_is_word(wording, known->term - 1, C_OFFER)) {
                return true;
            }
        }
    }
    return false;
}

// "Gets the bishop", with no more said of it, is to win it.
static bool gets_man(const Binding *sentence, const Assertion *said) {
    static const char *const VERBS[] = {"get", "secure", "obtain", "acquire", "earn", "receive"};
    const Reading *reading = sentence->reading;
    bool is_getting = false;
    for (size_t i = 0; i < ARRAY_LENGTH(VERBS); i++) {
        is_getting |= token_has_stem(&reading->terms[said->term].token, VERBS[i]);
    }
    const int next = said->term + 1;
    if (!is_getting || next >= reading->term_count) {
        return false;
    }
    const int man =
        reading->terms[next].describes == NO_TERM ? next : reading->terms[next].describes;
    const bool is_own = sentence->colors[man] != COLOR_UNKNOWN &&
                        sentence->colors[man] == binding_owner(sentence, said);
    // "Gets a passed pawn" and "gets the bishop pair" are about the adjective.
    const bool is_feature = man != next && reading->terms[man].color == COLOR_UNKNOWN;
    return (reading_is_kind(reading, man, TERM_MAN) || reading_is_word(reading, man, C_IT)) &&
           !is_own && !is_feature && ends_clause(reading, man);
}

// "Takes the pawn and then the queen" does to the second what it does to the first.
static bool borrows_verb(const Reading *reading, const Assertion *said) {
    const int man = said->term + 1;
    return reading_is_word(reading, said->term - 1, C_AND) &&
           reading_is_kind(reading, man, TERM_MAN) && !reading->terms[man].indefinite &&
           ends_clause(reading, man);
}

static bool is_ever_moved(const Evidence *evidence, const TextTerm *man) {
    for (int i = 0; i < evidence->step_count; i++) {
        const Step *step = &evidence->steps[i];
        if (step->move != MOVE_NULL &&
            term_means_mover(man, COLOR_UNKNOWN, &step->position, step->move)) {
            return true;
        }
    }
    return false;
}

// "The knight on b6 moves" or "brings the pawn on f4 closer", of a man that the claim never moves.
static bool moves_idle_man(const Evidence *evidence, const Reading *reading,
                           const Assertion *said) {
    const bool is_carried = reading_is_word(reading, said->term + 2, C_NEAR) ||
                            reading_is_word(reading, said->term + 2, C_SAVE);
    const bool goes = said->concept == C_MOVE && ends_clause(reading, said->term) &&
                      !reading_words(&evidence->readings[0], C_MOVE);
    const int man = said->term + (is_carried ? 1 : -1);
    return (goes || (is_carried && evidence->step_count > 0)) && !said->negated &&
           reading_is_kind(reading, man, TERM_MAN) && reading->terms[man].squares &&
           !is_ever_moved(evidence, &reading->terms[man]);
}

static bool is_goal_in(const Reading *wording, const TextTerm *place) {
    for (int at = 1; at < wording->term_count; at++) {
        const TextTerm *goal = &wording->terms[at];
        if (reading_is_word(wording, at - 1, C_TO) && goal->kind == place->kind &&
            goal->concept == place->concept && goal->squares == place->squares) {
            return true;
        }
    }
    return false;
}

static bool is_only_left(const Evidence *evidence, Bitboard square) {
    Bitboard left = 0;
    Bitboard reached = 0;
    for (int i = 0; i < evidence->step_count; i++) {
        const Move move = evidence->steps[i].move;
        left |= move == MOVE_NULL ? 0 : bitboard_of(move_from(move));
        reached |= move == MOVE_NULL ? 0 : bitboard_of(move_destination(move));
    }
    return (square & left & ~reached) != 0;
}

// "Brings the king out of the centre" for "towards" it, or the bishop "to" the square that he
// leaves.
static bool sends_man_backwards(const Evidence *evidence, const Reading *reading,
                                const Assertion *said) {
    const int man = said->term + 1;
    if (said->negated ||
        !(reading_is_kind(reading, man, TERM_MAN) || reading_is_word(reading, man, C_IT))) {
        return false;
    }
    const Reading *wording = &evidence->readings[0];
    if (reading_is_word(reading, man + 1, C_CENTRE)) {
        // The "off" of "off the centre" is filler.
        return reading->terms[man + 1].determined && is_goal_in(wording, &reading->terms[man + 1]);
    }
    if (!reading_is_kind(reading, man + 2, TERM_SQUARE) &&
        !reading_is_word(reading, man + 2, C_CENTRE)) {
        return false;
    }
    const TextTerm *place = &reading->terms[man + 2];
    return is_goal_in(wording, place)
               ? reading_is_word(reading, man + 1, C_FROM)
               : reading_is_word(reading, man + 1, C_TO) && is_only_left(evidence, place->squares);
}

static bool light_word_overreaches(const Evidence *evidence, const Binding *sentence,
                                   const Assertion *said) {
    const Reading *reading = sentence->reading;
    switch (said->concept) {
    case C_MAKE:
        return (gets_man(sentence, said) && !tells_of_spoils(&evidence->readings[0])) ||
               moves_idle_man(evidence, reading, said) ||
               sends_man_backwards(evidence, reading, said);
    case C_MOVE:
        return moves_idle_man(evidence, reading, said) ||
               sends_man_backwards(evidence, reading, said);
    case C_HAVE:
    case C_STOP:
        return sends_man_backwards(evidence, reading, said) &&
               !reading_words(&evidence->readings[0], C_STOP);
    case C_AFTER:
        return borrows_verb(reading, said);
    default:
        return false;
    }
}

// "Is in the game" and "keeps White in the game" are verdicts, though "the game" is filler.
static bool hides_verdict_in_filler(const Reading *reading) {
    const TermSet verbs = reading_words(reading, C_BE) | reading_words(reading, C_HAVE);
    const TermSet sides = reading_terms_of_kind(reading, TERM_SIDE);
    const TermSet leads = (verbs & (sides << 1)) | (sides & (verbs << 1));
    for (TermSet places = reading_words(reading, C_ON) & (leads << 1); places;) {
        if (ends_clause(reading, bitboard_pop(&places))) {
            return true;
        }
    }
    return false;
}

bool light_words_overreach(const Evidence *evidence, const Binding *sentence) {
    const Reading *reading = sentence->reading;
    for (int i = 0; i < reading->assertion_count; i++) {
        if (light_word_overreaches(evidence, sentence, &reading->assertions[i])) {
            return true;
        }
    }
    return hides_verdict_in_filler(reading);
}
