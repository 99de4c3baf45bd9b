#include "explain/check/causes.h"

// Each may be given as the reason for a later one, and never for an earlier one.
typedef enum Rung {
    RUNG_NOTHING, // men and moves alone
    RUNG_FACT,
    RUNG_OUTCOME,
    RUNG_VERDICT,
    RUNG_ADVICE,
} Rung;

typedef struct Link {
    TermSet reason;
    TermSet result;
} Link;

TermSet causes_links(const Reading *reading) {
    return reading_words(reading, C_BECAUSE) | reading_words(reading, C_SO) |
           reading_words(reading, C_SO_THAT);
}

// The terms before `at`, back to the last of the stops.
static TermSet terms_before(int at, TermSet stops) {
    const TermSet earlier = bitboard_of(at) - 1;
    return stops & earlier ? earlier & ~((bitboard_of(bitboard_last(stops & earlier)) << 1) - 1)
                           : earlier;
}

// The terms after `at`, up to the first of the stops.
static TermSet terms_after(const Reading *reading, int at, TermSet stops) {
    TermSet terms = 0;
    for (int i = at + 1; i < reading->term_count && !bitboard_has(stops, i); i++) {
        terms |= bitboard_of(i);
    }
    return terms;
}

// Those that end a clause, and not an item of a list.
static TermSet clause_commas(const Reading *reading) {
    TermSet commas = 0;
    for (int i = 1; i < reading->term_count; i++) {
        const bool parts = reading->terms[i].clause != reading->terms[i - 1].clause;
        commas |= parts && reading_is_word(reading, i, C_COMMA) ? bitboard_of(i) : 0;
    }
    return commas;
}

// A colon is read as "because".
static Link link_at(const Reading *reading, int at) {
    const TermSet stops = reading_words(reading, C_PAUSE);
    const TermSet colons = reading_words(reading, C_COLON);
    const TermSet joints = reading_words(reading, C_AND) | reading_words(reading, C_BUT) |
                           reading_words(reading, C_COMMA);
    const bool result_follows =
        reading_is_word(reading, at, C_SO) || reading_is_word(reading, at, C_SO_THAT);
    TermSet main = terms_before(at, stops | colons | causes_links(reading)) & ~joints;
    // In "X: Y, so Z" and "X: Y, and Z" it is Y alone that explains X.
    const TermSet sequels = reading_words(reading, C_SO) |
                            (reading_words(reading, C_AND) & (clause_commas(reading) << 1));
    const TermSet conclusions = bitboard_has(colons, at) ? sequels : 0;
    TermSet joined = terms_after(reading, at, stops | conclusions);
    if (!main && reading_is_word(reading, at, C_SO)) {
        main = bitboard_of(at) - 1; // "...; therefore"
    } else if (!main) {
        // "Because Y, X"
        const TermSet fronted = terms_after(reading, at, stops | clause_commas(reading));
        main = joined & ~fronted;
        joined = fronted;
    }
    return result_follows ? (Link){main, joined} : (Link){joined, main};
}

static bool says_something(const Assertion *assertion) {
    return !concept_has(assertion->concept, TRAIT_LIGHT) && assertion->concept != C_NUMBER &&
           assertion->concept != C_HEDGE;
}

static Rung rung_of_assertion(const Reading *reading, const Assertion *assertion) {
    switch (assertion->concept) {
    case C_BEST:
        return RUNG_ADVICE;
    case C_ONLY_MOVE:
        return reading_is_word(reading, assertion->term, C_OTHERS) ? RUNG_VERDICT : RUNG_ADVICE;
    case C_GOOD:
    case C_BAD:
        return reading->terms[assertion->term].describes == NO_TERM ? RUNG_VERDICT : RUNG_FACT;
    case C_THREAT: // "must watch out" is read as "allows a threat"
        return reading_is_word(reading, assertion->term - 1, C_ALLOW) ? RUNG_ADVICE : RUNG_OUTCOME;
    case C_PLAN:
    case C_WIN:
    case C_ADVANTAGE:
    case C_LEVEL:
    case C_DRAW:
    case C_INACCURACY:
    case C_MISTAKE:
    case C_BLUNDER:
    case C_EXPOSED:
    case C_ENOUGH:
    case C_PRICE:
        return RUNG_VERDICT;
    case C_GAIN:
    case C_REGAIN:
    case C_IMBALANCE:
    case C_CAPTURE:
    case C_MATE:
    case C_SPACE:
    case C_OUTPOST:
    case C_RESTRICT:
    case C_TRAP:
    case C_OVERLOAD:
        return RUNG_OUTCOME;
    case C_DEFEND:
    case C_BLOCK:
    case C_CHASE:
        return assertion->negated ? RUNG_OUTCOME : RUNG_FACT;
    case C_DEVELOP:
    case C_ACTIVE:
        return assertion->grade ? RUNG_OUTCOME : RUNG_FACT;
    default:
        return says_something(assertion) ? RUNG_FACT : RUNG_NOTHING;
    }
}

static Rung rung_of(const Reading *reading, TermSet terms) {
    Rung highest = RUNG_NOTHING;
    for (int i = 0; i < reading->assertion_count; i++) {
        const Assertion *assertion = &reading->assertions[i];
        const Rung rung = rung_of_assertion(reading, assertion);
        highest = bitboard_has(terms, assertion->term) && rung > highest ? rung : highest;
    }
    return highest;
}

static bool is_said_among(const Reading *sentence, const Assertion *said, const Reading *wording,
                          TermSet terms) {
    for (int i = 0; i < wording->assertion_count; i++) {
        const Assertion *known = &wording->assertions[i];
        if (bitboard_has(terms, known->term) &&
            (concept_has(said->concept, TRAIT_VAGUE) &&
                     sentence->terms[said->term].describes == NO_TERM
                 ? known->concept == said->concept
                 : concept_implies(known->concept, said->concept)) &&
            (said->concept != C_UNKNOWN ||
             sentence->terms[said->term].token.stem == wording->terms[known->term].token.stem)) {
            return true;
        }
    }
    return false;
}

// Whether all that this part of the sentence says is in that part of the wording.
static bool lies_in(const Reading *sentence, TermSet part, const Reading *wording, TermSet known) {
    for (int i = 0; i < sentence->assertion_count; i++) {
        const Assertion *said = &sentence->assertions[i];
        if (bitboard_has(part, said->term) && says_something(said) &&
            !is_said_among(sentence, said, wording, known)) {
            return false;
        }
    }
    return true;
}

// Whether something of this part of the sentence is in one part of the wording, and nothing only in
// the other.
static bool keeps_to(const Reading *sentence, TermSet part, const Reading *wording, TermSet known,
                     TermSet other) {
    bool found = false;
    for (int i = 0; i < sentence->assertion_count; i++) {
        const Assertion *said = &sentence->assertions[i];
        if (bitboard_has(part, said->term) && says_something(said)) {
            const bool is_there = is_said_among(sentence, said, wording, known);
            if (!is_there && is_said_among(sentence, said, wording, other)) {
                return false;
            }
            found |= is_there;
        }
    }
    return found;
}

static bool is_same_link(const Reading *sentence, Link said, const Reading *wording, Link known) {
    return (lies_in(sentence, said.reason, wording, known.reason) ||
            keeps_to(sentence, said.reason, wording, known.reason, known.result)) &&
           (lies_in(sentence, said.result, wording, known.result) ||
            keeps_to(sentence, said.result, wording, known.result, known.reason));
}

// Whether some wording has the link at one of the words that `find` finds.
static bool is_in_wordings(const Evidence *evidence, const Reading *sentence, Link said,
                           TermSet (*find)(const Reading *wording)) {
    for (int w = 0; w < evidence->wording_count; w++) {
        const Reading *wording = &evidence->readings[w];
        for (TermSet links = find(wording); links;) {
            if (is_same_link(sentence, said, wording, link_at(wording, bitboard_pop(&links)))) {
                return true;
            }
        }
    }
    return false;
}

static TermSet links_and_colons(const Reading *wording) {
    return causes_links(wording) | reading_words(wording, C_COLON);
}

// The two halves of "X, but Y" are no reason for each other.
static TermSet contrasts(const Reading *wording) {
    return reading_words(wording, C_BUT);
}

// Whether its last sentence begins with "So".
static bool concludes(const Reading *wording) {
    return (reading_words(wording, C_SO) & (reading_words(wording, C_PAUSE) << 1)) != 0;
}

static bool says_only_tempting(const Reading *sentence, TermSet part) {
    const TermSet tempting =
        reading_words(sentence, C_TEMPTING) & (reading_words(sentence, C_BE) << 1);
    return (part & tempting) && rung_of(sentence, part & ~tempting) == RUNG_NOTHING;
}

// Whether the claim's own words tell the result first, and the reason only after it.
static bool runs_backwards(const Reading *sentence, Link said, const Reading *wording) {
    for (int at = 1; at < wording->term_count; at++) {
        const TermSet earlier = bitboard_of(at) - 1;
        if (lies_in(sentence, said.result, wording, earlier) &&
            !lies_in(sentence, said.reason, wording, earlier)) {
            return lies_in(sentence, said.reason, wording, ~earlier);
        }
    }
    return false;
}

// What is so "thanks to the pawn on d4" explains nothing about that pawn.
static bool explains_its_own_cause(const Reading *sentence, Link said, const Reading *wording) {
    for (TermSet links = causes_links(wording); links;) {
        const Link known = link_at(wording, bitboard_pop(&links));
        if (rung_of(wording, known.reason) == RUNG_NOTHING &&
            (reading_squares(wording, known.reason) & reading_squares(sentence, said.result) &
             ~reading_squares(sentence, said.reason)) &&
            lies_in(sentence, said.reason, wording, known.result)) {
            return true;
        }
    }
    return false;
}

static bool link_holds(const Evidence *evidence, const Reading *sentence, int at) {
    const Link said = link_at(sentence, at);
    const Link reversed = {said.result, said.reason};
    const Rung reason = rung_of(sentence, said.reason);
    const Rung result = rung_of(sentence, said.result);
    const TermSet moves = reading_terms_of_kind(sentence, TERM_MOVE);
    const bool follows_move = (said.reason & moves) ||
                              (reading_is_word(sentence, 0, C_IT) && bitboard_has(said.reason, 0));
    if (says_only_tempting(sentence, said.result)) {
        return false; // a claim tells why a move fails, and never why it tempts
    }
    if (reading_is_word(sentence, at, C_SO_THAT) && follows_move && result != RUNG_ADVICE) {
        // A move is played for what it does, which "the queens come off" does not name.
        const TermSet places = moves | reading_terms_of_kind(sentence, TERM_SQUARE) |
                               reading_terms_of_kind(sentence, TERM_FILE);
        return result != RUNG_NOTHING || (said.result & (places | reading_words(sentence, C_CAN)));
    }
    if (reason == RUNG_NOTHING && concludes(&evidence->readings[0]) &&
        reading_is_word(sentence, at, C_SO)) {
        return is_in_wordings(evidence, sentence, said, causes_links);
    }
    if (reason == RUNG_NOTHING) {
        return result != RUNG_NOTHING &&
               !(said.reason & reading_words(sentence, C_BE) & (moves << 1)) &&
               ((said.reason & moves) ||
                reading_squares(sentence, said.reason & reading_terms_of_kind(sentence, TERM_MAN)));
    }
    if (is_in_wordings(evidence, sentence, said, links_and_colons)) {
        return true;
    }
    // "12.Nf3 works because..."
    const bool explains_move =
        result == RUNG_NOTHING && (said.result & moves) && reason < RUNG_VERDICT;
    // "12.Rh5 puts the rook behind the pawn, so it guards it"
    const bool is_effect = reading_is_word(sentence, at, C_SO) && follows_move &&
                           reason <= result && result == RUNG_FACT && !(said.result & moves) &&
                           !runs_backwards(sentence, said, &evidence->readings[0]);
    return (result > reason || explains_move || is_effect) &&
           !explains_its_own_cause(sentence, said, &evidence->readings[0]) &&
           !is_in_wordings(evidence, sentence, reversed, links_and_colons) &&
           !is_in_wordings(evidence, sentence, said, contrasts) &&
           !is_in_wordings(evidence, sentence, reversed, contrasts);
}

TermSet causes_unbacked(const Evidence *evidence, const Reading *sentence) {
    TermSet unbacked = 0;
    for (TermSet links = causes_links(sentence); links;) {
        const int at = bitboard_pop(&links);
        unbacked |= link_holds(evidence, sentence, at) ? 0 : bitboard_of(at);
    }
    return unbacked;
}

static int color_of_owner(const Reading *reading, const Assertion *assertion) {
    const int color =
        assertion->owner == NO_TERM ? COLOR_UNKNOWN : reading->terms[assertion->owner].color;
    return color == COLOR_UNKNOWN ? color : color ^ (assertion->flipped ? 1 : 0);
}

bool causes_may_span_claims(const Reading *sentence) {
    unsigned colors = 0;
    for (int i = 0; i < sentence->assertion_count; i++) {
        const Assertion *said = &sentence->assertions[i];
        if (!says_something(said)) {
            continue;
        }
        if (said->negated || (said->concept != C_SURPLUS && said->concept != C_WIN &&
                              said->concept != C_ADVANTAGE)) {
            return false;
        }
        colors |= 1U << color_of_owner(sentence, said);
    }
    return colors == 1U << WHITE || colors == 1U << BLACK;
}
