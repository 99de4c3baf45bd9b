// The second step of reading: each word that asserts something gets its subject, its objects and
// its sense. The grammar is shallow, but it errs the same way on a claim and on its paraphrase.
#include "explain/check/reading.h"

typedef enum Slot {
    SLOT_OBJECT,
    SLOT_SECOND,
    SLOT_AGENT,
} Slot;

typedef struct Parser {
    Reading *reading;
    TermSet head;    // the subject that a clause has if it names none
    TermSet subject; // of the next word
    int anchor;      // the first subject of all, whose enemy "the enemy" is
    int last_side;
    int last_man;
    unsigned scope;
    bool of_other_moves; // "any move but X loses" is read as "only X does not lose"

    // These start afresh with each clause.
    int first_assertion;
    Assertion *open; // the one that takes objects, or NULL
    Slot slot;
    bool has_predicate;
    bool has_subject;
    bool after_be;
    bool negated;
    int unused_negation; // the term, or NO_TERM
    bool turned;         // "allows mate": what follows is the other side's
    int possessor;
    TermSet fronted; // the object of "which the bishop pins"
} Parser;

static bool has_trait(const Reading *reading, int at, unsigned traits) {
    return reading_is_kind(reading, at, TERM_WORD) &&
           concept_has(reading->terms[at].concept, traits);
}

static bool is_thing(const Reading *reading, int at) {
    return at >= 0 && at < reading->term_count && reading->terms[at].kind >= TERM_MAN;
}

// The thing that is named from `at` on, past its adjectives; NO_TERM if there is none.
static int thing_at(const Reading *reading, int at) {
    if (reading_is_kind(reading, at, TERM_WORD)) {
        return reading->terms[at].describes;
    }
    return is_thing(reading, at) ? at : NO_TERM;
}

static int end_of(const Reading *reading, int thing) {
    return bitboard_last(reading_run(reading, thing));
}

// Whether a finite verb comes next, so that the thing before it is a subject.
static bool is_verb(const Reading *reading, int at) {
    if (!reading_is_kind(reading, at, TERM_WORD) || reading->terms[at].describes != NO_TERM) {
        return false;
    }
    const TextTerm *term = &reading->terms[at];
    if (term->concept == C_BE || term->concept == C_CAN || term->concept == C_WILL ||
        term->concept == C_WOULD || term->concept == C_SHOULD || term->concept == C_HAVE ||
        term->concept == C_WAS) {
        return true;
    }
    return !concept_has(term->concept, TRAIT_GRAMMAR) && !term->determined &&
           term->token.form == FORM_S;
}

static bool is_participle(const Reading *reading, int at) {
    return reading_is_kind(reading, at, TERM_WORD) && reading->terms[at].describes == NO_TERM &&
           !has_trait(reading, at, TRAIT_GRAMMAR | TRAIT_LIGHT) &&
           reading->terms[at].token.form >= FORM_ING;
}

static bool continues_list(const Parser *parser, int at) {
    const Reading *reading = parser->reading;
    const bool joins = reading_is_word(reading, at, C_AND) || reading_is_word(reading, at, C_COMMA);
    const bool second_joint = reading_is_word(reading, at - 1, C_COMMA);
    const int before = second_joint ? at - 2 : at - 1;
    const int next = thing_at(reading, reading_is_word(reading, at + 1, C_AND) ? at + 2 : at + 1);
    if (!joins || !is_thing(reading, before) || next == NO_TERM ||
        (reading->terms[before].kind == TERM_MAN && reading->terms[next].kind == TERM_MOVE) ||
        (reading->terms[before].kind == TERM_MOVE && reading->terms[next].kind == TERM_MAN)) {
        return false;
    }
    // No list of subjects ends without an "and": "thanks to the pawn, the knight has a post".
    const bool is_last =
        reading_is_word(reading, at, C_AND) || reading_is_word(reading, at + 1, C_AND);
    return (!parser->has_predicate && is_last) || !is_verb(reading, end_of(reading, next) + 1);
}

static Assertion *add_assertion(Parser *parser, int at, Concept concept) {
    Reading *reading = parser->reading;
    reading->overflowed |= reading->assertion_count == READING_MAX_TERMS;
    reading->assertion_count = int_min(reading->assertion_count + 1, READING_MAX_TERMS);
    Assertion *assertion = &reading->assertions[reading->assertion_count - 1];
    *assertion = (Assertion){.concept = concept,
                             .term = at,
                             .owner = NO_TERM,
                             .move = NO_TERM,
                             .percent = NO_PERCENT,
                             .scope = parser->scope};
    return assertion;
}

// A negation that found no word to negate denies its whole clause.
static void close_clause(Parser *parser) {
    Reading *reading = parser->reading;
    if (parser->unused_negation != NO_TERM) {
        for (int i = parser->first_assertion; i < reading->assertion_count; i++) {
            reading->assertions[i].negated = true;
        }
        // Nothing backs "does not attack nothing".
        const Concept denial =
            parser->negated || parser->of_other_moves || reading_words(reading, C_STOP) ? C_DENIAL
                                                                                        : C_UNKNOWN;
        add_assertion(parser, parser->unused_negation, denial)->actors = parser->subject;
    }
    reading->clause_count++;
    *parser = (Parser){
        .reading = reading,
        .head = parser->head,
        .subject = parser->head,
        .anchor = parser->anchor,
        .last_side = parser->last_side,
        .last_man = parser->last_man,
        .scope = parser->scope,
        .of_other_moves = parser->of_other_moves,
        .first_assertion = reading->assertion_count,
        .negated = parser->of_other_moves,
        .unused_negation = NO_TERM,
        .possessor = NO_TERM,
    };
}

static TermSet list_ending_at(const Reading *reading, int last) {
    for (int i = reading->assertion_count - 1; i >= 0; i--) {
        if (bitboard_has(reading->assertions[i].objects, last)) {
            return reading->assertions[i].objects;
        }
    }
    return bitboard_of(last);
}

static void read_boundary(Parser *parser, int at) {
    Reading *reading = parser->reading;
    if (reading_is_word(reading, at, C_WHICH) && parser->unused_negation == at - 2 &&
        reading_is_kind(reading, at - 1, TERM_MAN)) {
        // "has no pawn that can stop it" is "no pawn can stop it".
        parser->subject = bitboard_of(at - 1);
        return;
    }
    if (reading->terms[at].sentence !=
            reading->terms[at + 1 < reading->term_count ? at + 1 : at].sentence &&
        reading_is_word(reading, at + 1, C_AFTER)) {
        parser->scope = 0;
    }
    close_clause(parser);
    const int before = reading_is_word(reading, at - 1, C_COMMA) ? at - 2 : at - 1;
    if (before < 0) {
        return;
    }
    if (reading_is_word(reading, at, C_COMMA) && reading_is_kind(reading, before, TERM_MAN) &&
        reading_is_word(reading, at + 1, C_DEFEND) && reading->terms[at + 1].determined) {
        parser->subject = bitboard_of(before); // "the knight, a defender of the pawn"
    }
    if (reading_is_word(reading, at, C_WHICH) && reading_is_kind(reading, before, TERM_SIDE) &&
        reading_is_word(reading, before - 1, C_BE)) {
        parser->subject = bitboard_of(before); // "it is Black who wins"
    }
    if (!reading_is_word(reading, at, C_WHICH) || !is_thing(reading, before)) {
        return;
    }
    const int next = reading_is_word(reading, at + 1, C_NOT) ? at + 2 : at + 1;
    if (thing_at(reading, next) != NO_TERM || reading_is_kind(reading, next, TERM_SIDE)) {
        parser->fronted = bitboard_of(before);
    } else if (reading->terms[before].kind == TERM_MOVE ||
               !has_trait(reading, next, TRAIT_RESULT)) {
        const bool is_plural = reading_is_word(reading, next, C_BE) &&
                               token_has_stem(&reading->terms[next].token, "are");
        parser->subject = is_plural ? list_ending_at(reading, before) : bitboard_of(before);
        if (!parser->head && reading->terms[before].kind == TERM_MOVE) {
            parser->head = parser->subject; // "Best is 12.Nf3, which... and..."
        }
    }
}

static void become_subject(Parser *parser, int at) {
    const bool leads = !parser->has_predicate;
    const bool in_list = leads && parser->has_subject && parser->reading->terms[at].run == at;
    parser->subject = (in_list ? parser->subject : 0) | bitboard_of(at);
    parser->has_subject = true;
    parser->turned = false;
    parser->after_be = false;
    parser->head = leads && !parser->fronted ? parser->subject : parser->head;
    parser->anchor = parser->anchor == NO_TERM ? at : parser->anchor;
}

static void become_object(Parser *parser, TermSet terms) {
    Assertion *open = parser->open;
    if (!open) {
        return;
    }
    if (parser->slot == SLOT_AGENT) {
        // "saves the knight that is attacked with 12.Nf3"
        const bool is_means = open->passive && open->concept == C_ATTACK &&
                              reading_is_word(parser->reading, open->term - 2, C_WHICH);
        open->actors |=
            is_means ? terms & ~reading_terms_of_kind(parser->reading, TERM_MOVE) : terms;
    } else if (parser->slot == SLOT_SECOND || open->passive) {
        open->seconds |= terms;
    } else {
        open->objects |= terms;
    }
}

static void read_thing(Parser *parser, int at) {
    Reading *reading = parser->reading;
    TextTerm *term = &reading->terms[at];
    const Assertion *open = parser->open;
    if (term->kind == TERM_MAN && term->enemy) {
        term->color_from = parser->anchor;
    } else if (term->kind == TERM_MAN && open && open->concept == C_HAVE && !open->negated &&
               parser->slot == SLOT_OBJECT && term->concept < C_EXCHANGE) {
        term->color_from = open->owner;
    } else if (term->kind == TERM_MAN && reading_is_word(reading, at - 1, C_NOT) &&
               reading_is_kind(reading, at - 2, TERM_SIDE) &&
               reading_is_word(reading, at - 3, C_MAKE)) {
        term->color_from = at - 2; // "leaves White no pawn"
    }
    const int next = end_of(reading, at) + 1;
    const bool stopped = open && (open->concept == C_ALLOW || open->concept == C_STOP) &&
                         reading_is_word(reading, next, C_FROM);
    const int verb = reading_is_word(reading, next, C_TO) ? next + 1 : next;
    const bool allowed =
        open && open->concept == C_ALLOW && reading_is_kind(reading, verb, TERM_WORD) &&
        (!has_trait(reading, verb, TRAIT_GRAMMAR) || reading_is_word(reading, verb, C_BE));
    const bool forks =
        term->indefinite && reading_is_word(reading, next, C_FORK); // "a knight fork"
    // "has no pawn to protect it"
    const bool is_lacking = (term->indefinite || reading_is_word(reading, at - 1, C_NOT)) &&
                            parser->unused_negation != NO_TERM &&
                            (reading_words(reading, C_TO) >> at) &&
                            (open ? open->concept == C_HAVE : parser->after_be);
    const bool made_to = term->kind == TERM_MAN && (stopped || allowed || forks || is_lacking);
    if (!parser->has_predicate) {
        become_subject(parser, at);
    } else {
        become_object(parser, bitboard_of(at));
        if (made_to || is_verb(reading, next) ||
            (is_participle(reading, next) && term->kind == TERM_MAN && !term->indefinite)) {
            become_subject(parser, at);
        }
    }
    parser->last_man = term->kind == TERM_MAN ? at : parser->last_man;
}

// "winning for White", "favours White", "costs White a pawn"
static bool claim_for_side(Parser *parser, int at) {
    Reading *reading = parser->reading;
    for (int i = reading->assertion_count - 1; i >= parser->first_assertion; i--) {
        Assertion *assertion = &reading->assertions[i];
        const Concept concept = assertion->concept;
        if (concept_has(concept, TRAIT_STANDING) || concept == C_BEST || concept == C_THREAT ||
            concept == C_PLAN || reading->terms[assertion->term].percent) {
            assertion->owner = at;
            assertion->flipped = concept == C_LOSE && reading_is_word(reading, at - 1, C_TO);
            return true;
        }
    }
    return false;
}

static void read_side(Parser *parser, int at) {
    Reading *reading = parser->reading;
    TextTerm *term = &reading->terms[at];
    term->color_from = term->enemy ? parser->anchor : NO_TERM;
    const bool rival = reading_is_word(reading, at - 1, C_AGAINST);
    if (rival) {
        term->enemy = !term->enemy;
        term->color = term->color == COLOR_UNKNOWN ? COLOR_UNKNOWN : term->color ^ 1;
    }
    const bool is_given =
        (reading_is_word(reading, at - 1, C_GAIN) || reading_is_word(reading, at - 1, C_WIN)) &&
        !term->possessive && reading_is_kind(reading, at + 1, TERM_MAN);
    const bool is_played =
        reading_is_word(reading, at - 1, C_WITH) && !term->possessive && !parser->subject;
    const bool receives =
        rival || is_given || is_played || reading_is_word(reading, at - 1, C_FOR) ||
        reading_is_word(reading, at - 1, C_TO) || reading_is_word(reading, at - 1, C_FAVOUR) ||
        reading_is_word(reading, at - 1, C_COST);
    if (term->possessive && parser->has_predicate) {
        parser->possessor = at;
    } else if (reading_is_word(reading, at - 1, C_BY) && parser->open) {
        parser->open->actors |= bitboard_of(at);
    } else if (!receives || (!claim_for_side(parser, at) && !parser->subject)) {
        parser->has_subject = false;
        become_subject(parser, at);
    }
    if (receives && !parser->head) {
        parser->head = bitboard_of(at);
    }
    parser->last_side = at;
}

static void read_pronoun(Parser *parser, int at) {
    Reading *reading = parser->reading;
    TextTerm *term = &reading->terms[at];
    if (term->concept == C_HE && parser->last_side != NO_TERM) {
        become_subject(parser, parser->last_side);
    } else if (term->concept == C_HE && parser->last_man == NO_TERM && !parser->head) {
        add_assertion(parser, at, C_UNKNOWN);
    } else if (term->concept == C_IT && parser->has_predicate && parser->last_man != NO_TERM) {
        // In "no pawn can attack it" the last man is the subject itself.
        const TermSet others =
            reading_terms_of_kind(reading, TERM_MAN) & (bitboard_of(at) - 1) & ~parser->subject;
        const TermSet placed = others & ~(parser->open ? parser->open->objects : 0);
        const bool is_nameless = !placed && !parser->negated &&
                                 bitboard_has(parser->subject, parser->last_man) && parser->open &&
                                 concept_has(parser->open->concept, TRAIT_DIRECTED);
        const int man = placed ? bitboard_last(placed) : parser->last_man;
        if (!is_nameless) {
            become_object(parser, bitboard_of(man));
        }
        if (placed && parser->open && parser->open->concept == C_STOP &&
            reading_is_word(reading, at + 1, C_FROM)) {
            become_subject(parser, man); // "keeps it from queening"
        }
    } else if (term->concept == C_IT && parser->last_man == NO_TERM &&
               reading_is_word(reading, at - 1, C_WHICH) && parser->anchor != NO_TERM &&
               reading->terms[parser->anchor].kind == TERM_MOVE) {
        parser->subject =
            bitboard_of(parser->anchor); // "12.Nf3 looks good, but 12...e4 shows that it loses"
        parser->fronted = 0;
    } else if (term->concept == C_IT && !parser->has_predicate && parser->last_man != NO_TERM &&
               !(parser->head & ~reading_terms_of_kind(reading, TERM_SIDE))) {
        parser->subject = bitboard_of(parser->last_man);
        parser->head = parser->head ? parser->head : parser->subject;
    }
}

static unsigned scope_of(Concept concept) {
    switch (concept) {
    case C_THREAT:
        return SCOPE_THREAT;
    case C_PLAN:
    case C_PREPARE:
        return SCOPE_PLAN;
    case C_AFTER:
        return SCOPE_AFTER;
    case C_IF:
        return SCOPE_IF;
    case C_ONLY_MOVE:
        return SCOPE_ONLY_MOVE;
    case C_AT_MOST:
        return SCOPE_AT_MOST;
    default:
        return 0;
    }
}

static void read_adjective(Parser *parser, int at) {
    const TextTerm *term = &parser->reading->terms[at];
    Assertion *assertion = add_assertion(parser, at, term->concept);
    assertion->objects = bitboard_of(term->describes);
    assertion->owner = term->describes;
    assertion->passive = term->token.form == FORM_PARTICIPLE;
    assertion->flipped = assertion->passive && concept_has(term->concept, TRAIT_HOSTILE);
    if (parser->reading->terms[term->describes].indefinite && parser->negated) {
        assertion->negated = true;
        parser->unused_negation = NO_TERM;
    }
    if (!parser->reading->terms[term->describes].indefinite) {
        // In "plans to attack the weak pawn" it is weak already.
        assertion->scope &= ~(unsigned)SCOPE_PLAN;
    }
    if (concept_has(term->concept, TRAIT_STANDING) || term->concept == C_UP) {
        const bool is_owned =
            parser->reading->terms[term->describes].color != COLOR_UNKNOWN && term->concept == C_UP;
        assertion->owner =
            parser->subject && !is_owned ? bitboard_first(parser->subject) : term->describes;
    }
}

static bool is_passive(const Parser *parser, int at) {
    const TextTerm *term = &parser->reading->terms[at];
    if (term->token.form != FORM_PARTICIPLE ||
        !(term->concept == C_UNKNOWN || concept_has(term->concept, TRAIT_DIRECTED) ||
          term->concept == C_WIN || term->concept == C_DEVELOP)) {
        return false;
    }
    if (reading_is_word(parser->reading, at - 1, C_TO) ||
        reading_is_word(parser->reading, at - 1, C_PLAN) ||
        reading_is_word(parser->reading, at - 1, C_SHOULD)) {
        return false; // "to hit", "should cut"
    }
    const TermSet men = reading_terms_of_kind(parser->reading, TERM_MAN);
    if (term->concept == C_WIN && !(parser->subject & men)) {
        return reading_is_word(parser->reading, at + 1, C_BY) &&
               reading_is_kind(parser->reading, at + 2, TERM_SIDE);
    }
    return parser->after_be || thing_at(parser->reading, at + 1) == NO_TERM;
}

static void give_roles(Parser *parser, Assertion *assertion) {
    assertion->passive = is_passive(parser, assertion->term);
    assertion->owner = parser->subject ? bitboard_last(parser->subject) : NO_TERM;
    // A move that "allows castling" allows it to its own side.
    const bool castles = assertion->concept == C_CASTLE ||
                         reading_is_word(parser->reading, assertion->term + 1, C_CASTLE);
    assertion->flipped = parser->turned && (!castles || parser->negated);
    if (assertion->passive) {
        assertion->objects = parser->subject;
        assertion->flipped ^=
            concept_has(assertion->concept, TRAIT_HOSTILE) || assertion->concept == C_WIN;
    } else {
        assertion->actors = parser->subject;
        assertion->objects = parser->fronted;
    }
    if (assertion->concept == C_ATTACK &&
        reading_is_word(parser->reading, assertion->term + 1, C_BY) && !assertion->passive) {
        // "an attack by the knight" is his alone.
        assertion->passive = true;
        assertion->actors = 0;
    }
    if (parser->possessor != NO_TERM) {
        assertion->owner = parser->possessor;
        assertion->actors = bitboard_of(parser->possessor);
        assertion->flipped = false;
    }
}

static bool is_only_move(const Reading *reading, int at) {
    const TermSet moves = reading_terms_of_kind(reading, TERM_MOVE);
    int next = at + 1;
    next += has_trait(reading, next, TRAIT_VAGUE) || reading_is_word(reading, next, C_LEGAL) ||
            reading_is_word(reading, next, C_WIN);
    return reading_is_word(reading, at, C_ONLY) && moves &&
           (reading_is_kind(reading, next, TERM_MOVE) || reading_is_word(reading, next, C_MOVE) ||
            reading_is_word(reading, next, C_TO) || reading_is_word(reading, next, C_CONTINUE) ||
            ((reading_is_word(reading, next, C_BY) || reading_is_word(reading, next, C_WITH)) &&
             (moves >> next)));
}

static void read_predicate(Parser *parser, int at) {
    Reading *reading = parser->reading;
    const TextTerm *term = &reading->terms[at];
    const Concept concept = is_only_move(reading, at) ? C_ONLY_MOVE : term->concept;
    Assertion *assertion =
        add_assertion(parser, at, term->kind == TERM_NUMBER ? C_NUMBER : concept);
    give_roles(parser, assertion);
    parser->scope |= scope_of(concept);
    reading->scopes |= parser->scope;
    assertion->negated = parser->negated;
    const bool modifies = concept_has(concept, TRAIT_DEGREE | TRAIT_FREQUENCY) ||
                          term->kind == TERM_NUMBER || concept == C_HEDGE;
    if (!modifies && !concept_has(concept, TRAIT_LIGHT)) {
        parser->unused_negation = NO_TERM;
        parser->possessor =
            reading_is_word(reading, at + 1, C_UNKNOWN) ? parser->possessor : NO_TERM;
    }
    // "Only 12.Nf3 wins" and "The tempting 12.Nf3 loses" have their subjects yet to come.
    const bool introduces =
        !parser->has_predicate && is_thing(reading, at + 1) &&
        (concept == C_ONLY_MOVE || concept == C_ONLY || concept == C_TEMPTING || concept == C_MOVE);
    // In "is guarded from the corner by the king" it is still the guarding that the king does.
    const bool is_place = concept == C_UNKNOWN && has_trait(reading, at - 1, TRAIT_PREPOSITION) &&
                          reading_is_word(reading, at + 1, C_BY);
    const bool adverb = is_place || (concept == C_AFTER && !is_thing(reading, at + 1));
    if (modifies || introduces || adverb) {
        return;
    }
    parser->open = assertion;
    parser->slot = SLOT_OBJECT;
    parser->has_predicate |= concept != C_IF && concept != C_ONLY;
    if (concept == C_ALLOW || concept == C_STOP) {
        parser->turned =
            !reading_is_word(reading, at + 1, C_LOSE) && !reading_is_word(reading, at + 1, C_WORSE);
        parser->negated ^= concept == C_STOP;
    }
}

static void read_negation(Parser *parser, int at) {
    parser->negated = !parser->negated;
    parser->unused_negation = at;
    if (parser->open && parser->open->concept == C_SHOULD) {
        parser->open->negated = true;
    }
}

static void read_other_moves(Parser *parser, int at) {
    // "White loses after any move but 12.Nf3"
    for (int i = parser->first_assertion; i < parser->reading->assertion_count; i++) {
        Assertion *earlier = &parser->reading->assertions[i];
        if (concept_has(earlier->concept, TRAIT_STANDING)) {
            earlier->negated = !earlier->negated;
            earlier->scope |= SCOPE_ONLY_MOVE;
        }
    }
    Assertion *assertion = add_assertion(parser, at, C_ONLY_MOVE);
    assertion->negated = parser->unused_negation != NO_TERM;
    parser->scope |= SCOPE_ONLY_MOVE;
    parser->reading->scopes |= SCOPE_ONLY_MOVE;
    parser->of_other_moves = true;
    parser->negated = true;
}

// "a check from the knight"
static bool comes_from_agent(const Assertion *open) {
    return open && (open->concept == C_CHECK || open->concept == C_ATTACK ||
                    open->concept == C_AIM || open->concept == C_THREAT);
}

static void read_preposition(Parser *parser, int at) {
    const Reading *reading = parser->reading;
    const Concept concept = reading->terms[at].concept;
    const int thing = thing_at(reading, at + 1);
    if (concept == C_WITH && parser->has_predicate && !reading_is_word(reading, at + 1, C_OTHERS) &&
        (thing == NO_TERM ? !reading_is_kind(reading, at + 1, TERM_SIDE)
                          : reading->terms[thing].indefinite || thing > at + 1)) {
        const TermSet subject = parser->subject;
        close_clause(parser);
        parser->subject = subject;
    } else if (concept == C_BY || concept == C_WITH ||
               (concept == C_FROM && comes_from_agent(parser->open))) {
        parser->slot = SLOT_AGENT;
    } else if (concept != C_ON || (parser->slot == SLOT_AGENT && comes_from_agent(parser->open) &&
                                   thing != NO_TERM && reading->terms[thing].kind == TERM_MAN)) {
        parser->slot = SLOT_SECOND;
    }
    parser->has_predicate |= thing != NO_TERM;
}

// In "stopping the mate is not best" the stopping reaches no further than "is".
static void end_stopping(Parser *parser, int at) {
    bool stops = false;
    for (int i = parser->first_assertion; i < parser->reading->assertion_count; i++) {
        const Assertion *earlier = &parser->reading->assertions[i];
        stops |= earlier->concept == C_STOP && !earlier->negated;
    }
    if (stops && parser->unused_negation == NO_TERM && !parser->of_other_moves &&
        token_has_stem(&parser->reading->terms[at].token, "is")) {
        parser->turned = false;
        parser->negated = false;
    }
}

static void read_word(Parser *parser, int at) {
    const TextTerm *term = &parser->reading->terms[at];
    const Concept concept = term->concept;
    if (term->describes != NO_TERM) {
        read_adjective(parser, at);
    } else if (concept_has(concept, TRAIT_BOUNDARY)) {
        if (!continues_list(parser, at)) {
            read_boundary(parser, at);
        }
    } else if (concept_has(concept, TRAIT_PREPOSITION)) {
        read_preposition(parser, at);
    } else if (concept == C_NOT || concept == C_SPOIL) {
        read_negation(parser, at);
    } else if (concept == C_OTHERS) {
        read_other_moves(parser, at);
    } else if (concept == C_IT || concept == C_HE) {
        read_pronoun(parser, at);
    } else if (concept == C_BE || concept == C_WAS) {
        end_stopping(parser, at);
        parser->after_be = true;
        parser->has_predicate = true;
    } else if (!concept_has(concept, TRAIT_GRAMMAR) || concept == C_UP || concept == C_DOWN) {
        read_predicate(parser, at);
    }
}

void reading_find_assertions(Reading *reading) {
    Parser parser = {.reading = reading,
                     .anchor = NO_TERM,
                     .last_side = NO_TERM,
                     .last_man = NO_TERM,
                     .unused_negation = NO_TERM,
                     .possessor = NO_TERM};
    for (int i = 0; i < reading->term_count; i++) {
        TextTerm *term = &reading->terms[i];
        term->scope = parser.scope;
        if (term->kind == TERM_SIDE) {
            read_side(&parser, i);
        } else if (is_thing(reading, i)) {
            read_thing(&parser, i);
        } else {
            read_word(&parser, i);
        }
        term->clause = reading->clause_count;
    }
    close_clause(&parser);
}
