// The last step of reading: the many ways to say one thing become one. "Black is a pawn down" and
// "White has an extra pawn" end as the same assertion.
#include "explain/check/reading.h"

// An assertion whose sense has gone into another becomes filler, and is dropped at the end.
static void drop(Assertion *assertion) {
    assertion->concept = C_FILLER;
}

static int clause_of(const Reading *reading, const Assertion *assertion) {
    return reading->terms[assertion->term].clause;
}

static TermSet in_clause(const Reading *reading, const Assertion *assertion, TermSet terms) {
    return terms & reading_clause_of(reading, assertion);
}

static TermSet men_of(const Reading *reading) {
    return reading_terms_of_kind(reading, TERM_MAN);
}

static Assertion *assertion_at(Reading *reading, int term) {
    for (int i = 0; i < reading->assertion_count; i++) {
        if (reading->assertions[i].term == term && reading->assertions[i].concept != C_FILLER) {
            return &reading->assertions[i];
        }
    }
    return NULL;
}

// The closest in the same clause for which `fits` holds; of two as close, the later.
static Assertion *nearest(Reading *reading, const Assertion *from, bool (*fits)(Concept concept)) {
    Assertion *best = NULL;
    for (int i = 0; i < reading->assertion_count; i++) {
        Assertion *other = &reading->assertions[i];
        if (other != from && clause_of(reading, other) == clause_of(reading, from) &&
            fits(other->concept) &&
            (!best || abs(other->term - from->term) <= abs(best->term - from->term))) {
            best = other;
        }
    }
    return best;
}

static bool is_result_of_game(Concept concept) {
    return concept == C_WIN || concept == C_DRAW;
}

static bool is_gradable(Concept concept) {
    return concept == C_ADVANTAGE || concept == C_SURPLUS || concept == C_WIN ||
           concept == C_SPACE || concept == C_DEVELOP;
}

static bool is_continuation(Concept concept) {
    return concept == C_CONTINUE;
}

static void settle_roles(Reading *reading, Assertion *assertion) {
    const TermSet sides = reading_terms_of_kind(reading, TERM_SIDE);
    const TermSet moves = reading_terms_of_kind(reading, TERM_MOVE);
    if (assertion->passive && assertion->concept == C_AIM && !assertion->actors &&
        assertion->objects && (assertion->seconds & men_of(reading))) {
        // "The rook is aimed at the king"
        assertion->actors = assertion->objects;
        assertion->objects = 0;
    }
    if (assertion->passive && assertion->concept == C_AIM && !assertion->actors &&
        !(assertion->objects & men_of(reading)) && assertion->seconds) {
        // "the break, aimed at e5"
        assertion->objects = 0;
        assertion->flipped = false;
    }
    if (assertion->passive && assertion->actors) {
        assertion->owner = bitboard_first(assertion->actors);
        assertion->flipped = false;
    }
    if (assertion->concept == C_LOSE && !assertion->objects &&
        (assertion->actors & men_of(reading))) {
        // "The knight is lost"
        assertion->objects = assertion->actors & men_of(reading);
        assertion->actors &= ~men_of(reading);
    }
    const int before = assertion->term - 1;
    if (assertion->concept == C_SACRIFICE && !assertion->objects &&
        reading_is_kind(reading, before, TERM_MAN) && reading->terms[before].indefinite) {
        assertion->objects = bitboard_of(before); // "a rook sacrifice"
        assertion->actors &= ~assertion->objects;
    }
    if (!(assertion->objects & ~moves) && !concept_has(assertion->concept, TRAIT_LIGHT)) {
        assertion->objects |= assertion->seconds;
        assertion->seconds = 0;
    }
    assertion->objects &= ~sides;
}

// Whether it may mean shelter, and not the guarding of another man.
static bool may_shelter(const Reading *reading, const Assertion *assertion) {
    const int object = bitboard_first(assertion->objects);
    return reading->terms[object].kind != TERM_MAN || reading->terms[object].concept == C_KING ||
           reading->terms[assertion->term].describes != NO_TERM ||
           reading->terms[assertion->term].determined || object != assertion->term + 1;
}

// To cover a square is to guard it, and to guard the king is to cover him.
static void settle_cover(Reading *reading, Assertion *assertion) {
    const TermSet squares = reading_terms_of_kind(reading, TERM_SQUARE);
    const TermSet agents = assertion->actors & ~squares;
    if ((assertion->concept == C_COVER || assertion->concept == C_CONTROL) &&
        (assertion->actors & squares) && agents &&
        reading->terms[assertion->term].token.form == FORM_PARTICIPLE) {
        assertion->objects = assertion->actors & squares;
        assertion->actors = agents;
        assertion->owner = bitboard_first(agents);
    }
    if (!assertion->objects) {
        return;
    }
    if (assertion->concept == C_COVER &&
        (!(assertion->objects & ~squares) || !may_shelter(reading, assertion))) {
        assertion->concept = C_DEFEND;
    } else if (assertion->concept == C_DEFEND && assertion->negated &&
               !bitboard_has_several(assertion->objects) &&
               reading->terms[bitboard_first(assertion->objects)].concept == C_KING) {
        assertion->concept = C_COVER;
    }
}

// "12.Nf3 is better", "it is better to play 12.Nf3", "12.Nf3 has an edge over 12.Nc3"
static bool praises_move(const Reading *reading, const Assertion *assertion) {
    const TermSet moves = reading_terms_of_kind(reading, TERM_MOVE);
    const int next = assertion->term + 1;
    if (assertion->concept == C_ADVANTAGE) {
        return (assertion->actors & moves) && reading_is_kind(reading, next, TERM_MOVE);
    }
    const bool advises = reading_is_word(reading, next, C_MOVE) ||
                         (reading_is_word(reading, next, C_TO) && assertion->owner == NO_TERM);
    return assertion->concept == C_BETTER &&
           !reading_is_kind(reading, assertion->owner, TERM_SIDE) &&
           (((assertion->actors | assertion->objects) & moves) || (moves && advises));
}

static void settle_converse(Reading *reading, Assertion *assertion) {
    const Concept word = assertion->concept;
    const int next = assertion->term + 1;
    const int thing =
        reading_is_kind(reading, next, TERM_WORD) ? reading->terms[next].describes : next;
    if (word == C_WORSE &&
        (reading_is_word(reading, assertion->term - 1, C_FROM) ||
         reading_is_word(reading, next, C_IT) ||
         (reading_is_kind(reading, thing, TERM_MAN) && !reading->terms[thing].indefinite))) {
        assertion->concept = C_UNKNOWN; // behind the pawn
    } else if (praises_move(reading, assertion)) {
        assertion->concept = C_BEST;
    } else if (word == C_BETTER || word == C_FAVOUR || word == C_WORSE) {
        assertion->concept = C_ADVANTAGE;
    } else if (word == C_LOSE || word == C_COST) {
        assertion->concept = C_WIN;
    } else if (word == C_LESS) {
        assertion->concept = C_MORE;
    } else if (word == C_DOWN) {
        assertion->concept = C_UP;
    }
    if (assertion->concept != word && assertion->concept != C_UNKNOWN) {
        assertion->flipped ^=
            word == C_WORSE || word == C_LOSE || word == C_COST || word == C_LESS || word == C_DOWN;
    }
}

// The men of "a rook and a pawn for a knight", on either side of the word.
static void take_quantities(Reading *reading, Assertion *assertion, TermSet men) {
    assertion->objects = 0;
    assertion->seconds = 0;
    assertion->actors &= ~men;
    bool given = false;
    while (men) {
        const int man = bitboard_pop(&men);
        given |= assertion->objects && (reading_is_word(reading, man - 1, C_FOR) ||
                                        reading_is_word(reading, man - 1, C_AGAINST));
        *(given ? &assertion->seconds : &assertion->objects) |= bitboard_of(man);
    }
}

static TermSet quantities_near(const Reading *reading, const Assertion *assertion) {
    TermSet quantities = 0;
    for (TermSet men = in_clause(reading, assertion, men_of(reading)); men;) {
        const int man = bitboard_pop(&men);
        const TextTerm *term = &reading->terms[man];
        // "Superior piece activity" counts no piece.
        const bool counted = term->determined || term->concept == C_MATERIAL ||
                             term->token.form == FORM_S || reading_is_word(reading, man - 1, C_AND);
        if ((term->indefinite && !term->squares && counted) || term->concept == C_EXCHANGE ||
            (assertion->concept == C_UP && reading->terms[assertion->term].describes == man)) {
            quantities |= bitboard_of(man);
        }
    }
    return quantities;
}

static void settle_material(Reading *reading, Assertion *assertion) {
    const Concept concept = assertion->concept;
    const TermSet quantities = quantities_near(reading, assertion);
    const int at = assertion->term;
    const int after =
        reading_is_word(reading, at + 1, C_ON) || reading_is_word(reading, at + 1, C_BY) ? at + 2
                                                                                         : at + 1;
    const bool beside = (quantities & (bitboard_of(at) >> 1)) ||
                        (after < reading->term_count && bitboard_has(quantities, after));
    if (concept == C_WIN && (assertion->objects & men_of(reading))) {
        assertion->concept = C_GAIN;
    } else if ((concept == C_UP && quantities) ||
               ((concept == C_ADVANTAGE || concept == C_MORE) && beside)) {
        assertion->concept = C_SURPLUS;
        take_quantities(reading, assertion, quantities);
    } else if (concept == C_UP) {
        drop(assertion);
    } else if (concept == C_LEVEL && quantities) {
        const bool material = reading->terms[bitboard_first(quantities)].concept == C_MATERIAL;
        assertion->concept = material ? C_LEVEL_MATERIAL : C_UNKNOWN;
    } else if (concept == C_MAKE && reading_is_kind(reading, at + 1, TERM_SIDE) &&
               (assertion->objects & quantities) && (assertion->seconds & quantities)) {
        assertion->concept = C_GAIN; // "gives White a rook for a pawn"
        assertion->owner = at + 1;
    } else if (concept == C_OFFER && (assertion->objects & quantities) &&
               (assertion->seconds & quantities)) {
        assertion->concept = C_SACRIFICE;
    } else if (concept == C_HAVE && assertion->objects &&
               (assertion->seconds & (quantities | (quantities ? men_of(reading) : 0)))) {
        assertion->concept = C_IMBALANCE;
    }
    if (assertion->concept == C_SURPLUS && reading_is_kind(reading, assertion->owner, TERM_MAN)) {
        const TermSet sides =
            in_clause(reading, assertion, reading_terms_of_kind(reading, TERM_SIDE));
        assertion->owner = sides ? bitboard_first(sides) : assertion->owner;
    }
}

// "a lead in development", "more space" and "a space advantage" compare one thing, not the game.
static void settle_comparison(Reading *reading, Assertion *assertion) {
    if (assertion->concept != C_ADVANTAGE && assertion->concept != C_MORE) {
        return;
    }
    const int at = assertion->term;
    const int places[] = {at + 1, reading_is_word(reading, at + 1, C_ON) ? at + 2 : NO_TERM,
                          at - 1};
    for (size_t i = 0; i < ARRAY_LENGTH(places); i++) {
        Assertion *topic = assertion_at(reading, places[i]);
        if (topic && (topic->concept == C_SPACE || topic->concept == C_DEVELOP ||
                      topic->concept == C_ACTIVE || topic->concept == C_CONTROL)) {
            topic->grade = C_MORE;
            topic->owner = assertion->owner;
            topic->flipped = assertion->flipped;
            drop(assertion);
            return;
        }
    }
}

static void settle_negative(Reading *reading, Assertion *assertion) {
    const TermSet men = men_of(reading);
    const bool either = reading_words(reading, C_EITHER) != 0;
    if (assertion->negated && either && assertion->concept == C_ADVANTAGE) {
        assertion->concept = C_LEVEL;
    } else if (assertion->negated && either && assertion->concept == C_SURPLUS) {
        assertion->concept = C_LEVEL_MATERIAL;
        assertion->objects = 0;
    } else if (assertion->negated && assertion->concept == C_DEFEND &&
               !(assertion->objects &&
                 (assertion->actors & ~reading_terms_of_kind(reading, TERM_SIDE))) &&
               ((assertion->objects | assertion->actors) & men)) {
        assertion->concept = C_UNDEFENDED;
        assertion->objects |= assertion->actors & men;
        assertion->actors = 0;
        assertion->owner = bitboard_first(assertion->objects);
    } else if (assertion->negated && assertion->concept == C_DEVELOP && !assertion->grade) {
        assertion->concept = C_AT_HOME;
    } else {
        return;
    }
    assertion->negated = false;
}

// "Stops the mate" and "cannot stop mate" have said all in the polarity of the mate.
static void settle_stop(Reading *reading, Assertion *assertion) {
    if (assertion->concept != C_STOP) {
        return;
    }
    const Assertion *stopped = assertion_at(reading, assertion->term + 1);
    const TermSet fates = reading_words(reading, C_MATE) | reading_words(reading, C_LOSE);
    if (assertion->negated && in_clause(reading, assertion, fates)) {
        *assertion = (Assertion){.concept = C_FORCE,
                                 .term = assertion->term,
                                 .owner = NO_TERM,
                                 .move = NO_TERM,
                                 .percent = NO_PERCENT};
    } else if (!assertion->negated && stopped && concept_has(stopped->concept, TRAIT_STANDING)) {
        drop(assertion);
    }
}

// In "White wins 60% and Black 5%" the second number borrows the verb of the first.
static void settle_percent(Reading *reading, Assertion *number) {
    const int value = reading->terms[number->term].token.value;
    Assertion *result = nearest(reading, number, is_result_of_game);
    if (result && result->percent == NO_PERCENT) {
        result->percent = value;
        if (reading_is_kind(reading, number->owner, TERM_SIDE) && number->owner > result->term) {
            result->owner = number->owner;
        }
        drop(number);
        return;
    }
    for (Assertion *earlier = number; !result && earlier-- != reading->assertions;) {
        if (earlier->concept == C_WIN && earlier->percent != NO_PERCENT) {
            number->concept = C_WIN;
            number->percent = value;
            const TermSet sides =
                in_clause(reading, number, reading_terms_of_kind(reading, TERM_SIDE));
            number->owner = bitboard_count(sides) == 1 ? bitboard_first(sides) : number->owner;
            number->flipped = earlier->flipped;
            return;
        }
    }
}

static void settle_frequency(Reading *reading, Assertion *word) {
    Assertion *result = nearest(reading, word, is_result_of_game);
    const Concept grade = word->concept == C_SHOULD ? C_USUALLY : word->concept;
    if (result && (word->concept != C_SHOULD || result->term > word->term)) {
        if (result->percent == NO_PERCENT && (!result->grade || result->grade > grade)) {
            result->grade = grade;
        }
        drop(word);
    } else if (word->concept == C_SHOULD) {
        word->concept = C_BEST;
    } else if (word->concept == C_CHANCE || nearest(reading, word, is_continuation) ||
               reading_is_kind(reading, word->term + 1, TERM_MOVE)) {
        drop(word);
    }
}

static void settle_degree(Reading *reading, Assertion *word) {
    Assertion *graded = nearest(reading, word, is_gradable);
    Assertion *next = assertion_at(reading, word->term + 1);
    const TermSet moves = in_clause(reading, word, reading_terms_of_kind(reading, TERM_MOVE));
    if (next && next->concept == C_BEST && bitboard_has_several(moves) &&
        bitboard_first(moves) < word->term && bitboard_last(moves) > word->term) {
        graded = next; // "12.Nf3 is much better than 12.Nc3"
    }
    if (graded && graded->concept == C_ADVANTAGE && word->concept == C_DECISIVE) {
        graded->concept = C_WIN;
    } else if (graded && !graded->grade &&
               (graded->concept != C_WIN || word->concept == C_SLIGHT)) {
        graded->grade = word->concept;
    } else if (word->concept == C_SLIGHT || (next && next->concept == C_UNKNOWN)) {
        return;
    }
    drop(word);
}

static bool is_verdict(Concept concept) {
    return concept == C_ADVANTAGE || concept == C_WIN || concept == C_LEVEL || concept == C_BEST ||
           concept == C_MATE;
}

static bool is_weighty(Concept concept) {
    return concept != C_FILLER && !concept_has(concept, TRAIT_LIGHT);
}

// "White could take the pawn with 12.Nxe5" doubts nothing.
static bool offers_move(Reading *reading, const Assertion *hedge) {
    const TermSet moves = in_clause(reading, hedge, reading_terms_of_kind(reading, TERM_MOVE));
    const bool says_more =
        nearest(reading, hedge, is_weighty) ||
        (moves && bitboard_has_several(reading_run(reading, bitboard_last(moves))));
    return (moves >> hedge->term) && says_more && !nearest(reading, hedge, is_verdict);
}

static void settle_modifier(Reading *reading, Assertion *assertion) {
    const Concept concept = assertion->concept;
    if (concept_has(concept, TRAIT_FREQUENCY) || concept == C_SHOULD) {
        settle_frequency(reading, assertion);
    } else if (concept_has(concept, TRAIT_DEGREE)) {
        settle_degree(reading, assertion);
    } else if (concept == C_HEDGE &&
               (nearest(reading, assertion, is_continuation) || offers_move(reading, assertion))) {
        drop(assertion);
    }
}

static void settle_number(Reading *reading, Assertion *assertion) {
    if (assertion->concept == C_NUMBER && reading->terms[assertion->term].percent) {
        settle_percent(reading, assertion);
    }
}

// The move that acts is the last of its row; one that is merely named is the first.
static void settle_move(Reading *reading, Assertion *assertion) {
    TermSet moves = reading_terms_of_kind(reading, TERM_MOVE);
    for (TermSet squares = reading_terms_of_kind(reading, TERM_SQUARE); !moves && squares;) {
        const int square = bitboard_pop(&squares);
        moves |= reading->terms[square].may_be_move ? bitboard_of(square) : 0;
    }
    const TermSet earlier = moves & (bitboard_of(assertion->term) - 1);
    const TermSet later = moves & ~earlier;
    const TermSet acting = assertion->actors & earlier;
    const bool conditional = (assertion->scope & (SCOPE_AFTER | SCOPE_IF)) && earlier &&
                             concept_has(assertion->concept, TRAIT_STANDING | TRAIT_NEUTRAL);
    // "White is better after 12.Nf3, but worse after 12.Nc3"
    const TermSet awaited =
        in_clause(reading, assertion, later & (reading_words(reading, C_AFTER) << 1));
    // "After 12.Nf3 the only move that wins is 12...e4"
    const bool picks_later =
        (assertion->concept == C_ONLY_MOVE || (assertion->scope & SCOPE_ONLY_MOVE)) && earlier &&
        later && reading_is_word(reading, reading->terms[bitboard_last(earlier)].run - 1, C_AFTER);
    if (picks_later) {
        assertion->move = bitboard_first(later);
        assertion->owner = NO_TERM;
    } else if (acting) {
        assertion->move = bitboard_last(reading_run(reading, bitboard_last(acting)));
    } else if (earlier && ((conditional && (!awaited || in_clause(reading, assertion, earlier))) ||
                           !in_clause(reading, assertion, later))) {
        assertion->move = bitboard_last(earlier);
    } else if (later) {
        assertion->move = bitboard_first(later);
    }
    // "Despite being a pawn up, Black ..."
    const TermSet sides = reading_terms_of_kind(reading, TERM_SIDE);
    const bool is_unowned =
        assertion->owner == NO_TERM || (reading_is_kind(reading, assertion->owner, TERM_MAN) &&
                                        reading->terms[assertion->owner].indefinite &&
                                        reading->terms[assertion->owner].color == COLOR_UNKNOWN);
    if (is_unowned && sides && assertion->concept == C_SURPLUS) {
        assertion->owner = bitboard_first(sides);
    }
    // "Nf3 is the only move; anything else loses"
    if (assertion->owner == NO_TERM && (assertion->scope & SCOPE_ONLY_MOVE)) {
        assertion->owner = assertion->move;
    }
}

// Advice is for neither the man of "the bishop should be taken", nor the side that "the best reply"
// answers.
static void settle_advice(Reading *reading, Assertion *assertion) {
    if (assertion->concept != C_BEST || assertion->owner == NO_TERM || assertion->move == NO_TERM) {
        return;
    }
    const bool passive = reading_is_kind(reading, assertion->owner, TERM_MAN) &&
                         reading_is_word(reading, assertion->term + 1, C_BE);
    const bool reply = reading_is_word(reading, assertion->term + 1, C_CONTINUE) &&
                       assertion->move > assertion->term &&
                       !in_clause(reading, assertion, bitboard_of(assertion->owner));
    if (passive || reply) {
        assertion->owner = assertion->move;
        assertion->actors = 0;
    }
}

void reading_settle_senses(Reading *reading) {
    static void (*const STEPS[])(Reading *, Assertion *) = {
        settle_roles,      settle_cover,    settle_converse, settle_material,
        settle_comparison, settle_negative, settle_stop,     settle_number,
        settle_modifier,   settle_move,     settle_advice,
    };
    for (size_t step = 0; step < ARRAY_LENGTH(STEPS); step++) {
        for (int i = 0; i < reading->assertion_count; i++) {
            STEPS[step](reading, &reading->assertions[i]);
        }
    }
    int kept = 0;
    for (int i = 0; i < reading->assertion_count; i++) {
        if (reading->assertions[i].concept != C_FILLER) {
            reading->assertions[kept++] = reading->assertions[i];
        }
    }
    reading->assertion_count = kept;
}
