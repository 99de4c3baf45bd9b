// Tests verdicts, counts of material, chances and mates. The margins are wide, so that another
// engine's opinion is not called false.
#include <ctype.h>
#include <string.h>

#include "explain/check/checker.h"
#include "explain/endings/certainty.h"
#include "explain/phrases/words.h"
#include "explain/probe.h"
#include "explain/slots.h"

// In centipawns, for the side that is said to lead.
typedef struct Margins {
    int false_below;
    int true_from;
    int true_to;
    int false_above;
} Margins;

enum {
    LIMIT = VARIATION_CENTIPAWN_LIMIT,
    CLOSE_PERCENT = 5,
    FAR_PERCENT = 60,
    EXACT_MATE_MOVES = 2,
    NO_MATE_CENTIPAWNS = 300,
};

static const Margins LEVEL = {-150, -40, 40, 150};
static const Margins BETTER = {-120, 30, LIMIT, LIMIT};
static const Margins SLIGHTLY_BETTER = {-120, 20, 120, 280};
static const Margins CLEARLY_BETTER = {20, 90, LIMIT, LIMIT};
static const Margins LIKELY_TO_WIN = {-120, 200, LIMIT, LIMIT};
static const Margins WINNING = {50, 200, LIMIT, LIMIT};

// "Better" is a verdict in "better here", but not in "better placed" or "better pawns".
static bool stands_alone(const Checker *checker, int at) {
    static const char *const FOLLOWERS[] = {
        "position", "due",     "for",   "here",    "because",  "than", "with",
        "and",      "thanks",  "as",    "after",   "despite",  "but",  "since",
        "now",      "overall", "owing", "in this", "the game", "from", "on material"};
    const char *next = checker->text + checker->reading.terms[at].token.end;
    next += strspn(next, " *");
    for (size_t i = 0; i < ARRAY_LENGTH(FOLLOWERS); i++) {
        const size_t length = strlen(FOLLOWERS[i]);
        if (strncmp(next, FOLLOWERS[i], length) == 0 && !isalpha((unsigned char)next[length])) {
            return true;
        }
    }
    return !isalpha((unsigned char)*next);
}

// Its clause holds nothing before it but a side, "is" or "has", and a degree.
static bool is_plain_verdict(const Checker *checker, const Assertion *assertion) {
    const Reading *reading = &checker->reading;
    const int clause = reading->terms[assertion->term].clause;
    bool has_verb =
        reading->terms[assertion->term].concept == C_FAVOUR || assertion->concept == C_WIN;
    for (int i = assertion->term - 1; i >= 0 && reading->terms[i].clause == clause; i--) {
        const TextTerm *term = &reading->terms[i];
        const Concept concept = term->concept;
        const bool verb = concept == C_BE || concept == C_HAVE;
        has_verb |= verb;
        if (term->kind != TERM_SIDE && !verb && concept != C_SHOULD && concept != C_NOT &&
            concept != C_EITHER && !concept_has(concept, TRAIT_DEGREE | TRAIT_BOUNDARY) &&
            !(concept == C_AFTER || bitboard_has(checker->moves, i))) {
            return false;
        }
    }
    const bool other_subject = (assertion->actors & reading_terms_of_kind(reading, TERM_MAN)) != 0;
    return has_verb && !other_subject &&
           (reading->terms[assertion->term].concept == C_FAVOUR ||
            stands_alone(checker, assertion->term));
}

static Truth judge_score(const Margins *margins, int centipawns) {
    if (centipawns < margins->false_below || centipawns > margins->false_above) {
        return TRUTH_FALSE;
    }
    return centipawns >= margins->true_from && centipawns <= margins->true_to ? TRUTH_TRUE
                                                                              : TRUTH_UNKNOWN;
}

static const Margins *margins_of(const Assertion *assertion) {
    if (assertion->grade == C_USUALLY) {
        return &LIKELY_TO_WIN;
    }
    if (assertion->concept != C_ADVANTAGE) {
        return assertion->concept == C_WIN ? &WINNING : &LEVEL;
    }
    if (assertion->grade == C_SLIGHT) {
        return &SLIGHTLY_BETTER;
    }
    return assertion->grade == C_CLEAR ? &CLEARLY_BETTER : &BETTER;
}

static void report_score(Checker *checker, const Assertion *assertion, Truth truth,
                         const Variation *line) {
    static const char *const STANDINGS[] = {"", "slightly better", "clearly better", "winning"};
    const Color leader = variation_centipawns(line, WHITE) >= 0 ? WHITE : BLACK;
    const Standing standing = variation_standing(line, leader);
    Buffer score = {0};
    slot_append_score(&score, line->side == WHITE ? line->score : score_flip(line->score));
    checker_report(checker, assertion->term, truth, "%s is %s (%s)",
                   standing == STANDING_LEVEL ? "The position" : color_name(leader),
                   standing == STANDING_LEVEL ? "balanced" : STANDINGS[standing],
                   buffer_text(&score));
    buffer_free(&score);
}

static Truth judge_verdict(const Checker *checker, const Assertion *assertion, Color side,
                           const Variation *line) {
    const bool vague = assertion->grade != C_UNKNOWN && assertion->grade != C_USUALLY &&
                       !concept_has(assertion->grade, TRAIT_DEGREE);
    return vague || !is_plain_verdict(checker, assertion)
               ? TRUTH_UNKNOWN
               : judge_score(margins_of(assertion), variation_centipawns(line, side));
}

static Truth judge_percent(const Assertion *assertion, Color side, const Variation *line) {
    const Wdl wdl = variation_wdl(line, side);
    const int gap = abs(assertion->percent / NUMBER_UNIT -
                        (assertion->concept == C_WIN ? wdl.win : wdl.draw) / 10);
    if (gap <= CLOSE_PERCENT) {
        return TRUTH_TRUE;
    }
    return gap > FAR_PERCENT && variation_centipawns(line, side) < 0 &&
                   assertion->concept == C_WIN && assertion->percent > 0
               ? TRUTH_FALSE
               : TRUTH_UNKNOWN;
}

// False unless endgame tables hold the position, and the fifty-move rule does not come into it.
static bool rule_by_tables(const Checker *checker, const Variation *line, TableRuling *ruling) {
    const Line path = variation_path(line, 0);
    Rulings rulings;
    if (!certainty_rule(checker->study, path.length > 0 ? &path : NULL, &rulings)) {
        return false;
    }
    *ruling = rulings.position;
    return ruling->outcome == ruling->unhurried_outcome;
}

static bool tables_deny_mate(const Checker *checker, const Variation *line, Color side, int moves) {
    TableRuling ruling;
    return rule_by_tables(checker, line, &ruling) &&
           (ruling.outcome != (side == line->side ? OUTCOME_WIN : OUTCOME_LOSS) ||
            (ruling_has_mate(&ruling) && moves < ruling_mate_moves(&ruling)));
}

static Truth judge_draw(const Checker *checker, const Assertion *assertion, const Variation *line) {
    TableRuling ruling;
    if (assertion->grade != C_UNKNOWN || !is_plain_verdict(checker, assertion) ||
        !rule_by_tables(checker, line, &ruling)) {
        return TRUTH_UNKNOWN;
    }
    return ruling.outcome == OUTCOME_DRAW ? TRUTH_TRUE : TRUTH_FALSE;
}

static Truth judge_mate(Checker *checker, const Assertion *assertion, Color side,
                        const Variation *line) {
    const Reading *reading = &checker->reading;
    const TermSet numbers =
        reading_terms_of_kind(reading, TERM_NUMBER) & reading_clause_of(reading, assertion);
    if (!numbers) {
        return TRUTH_UNKNOWN;
    }
    const int said = reading->terms[bitboard_last(numbers)].token.value / NUMBER_UNIT;
    const int found = variation_mate_in(line, side);
    if (found == said) {
        checker->confirmed |= numbers | reading_words(reading, C_FORCE);
        return TRUTH_TRUE;
    }
    if (tables_deny_mate(checker, line, side, said)) {
        return TRUTH_FALSE;
    }
    const bool none = found == 0 && said <= EXACT_MATE_MOVES + 1 &&
                      variation_centipawns(line, side) < NO_MATE_CENTIPAWNS;
    return none || (said <= EXACT_MATE_MOVES && (found == 0 || found > said)) ? TRUTH_FALSE
                                                                              : TRUTH_UNKNOWN;
}

static Truth judge_edge(const Checker *checker, const Assertion *assertion, MaterialEdge edge) {
    const int points = material_edge_points(edge);
    if (assertion->concept == C_LEVEL_MATERIAL) {
        return points != 0                    ? TRUTH_FALSE
               : material_edge_is_level(edge) ? TRUTH_TRUE
                                              : TRUTH_UNKNOWN;
    }
    const TextTerm *term = &checker->reading.terms[bitboard_first(assertion->objects)];
    const PieceType type = term_piece_type(term);
    if (term->concept == C_MATERIAL) {
        return points <= 0 ? TRUTH_FALSE : assertion->grade ? TRUTH_UNKNOWN : TRUTH_TRUE;
    }
    const int count = int_max(term->count, 1);
    const int surplus = type < KING ? edge.men[type] : edge.men[KNIGHT] + edge.men[BISHOP];
    const int worth = count * piece_type_points(type < KING ? type : KNIGHT);
    if (term->concept == C_EXCHANGE || assertion->seconds ||
        bitboard_has_several(assertion->objects)) {
        return TRUTH_UNKNOWN;
    }
    if (surplus == count && points == worth) {
        return TRUTH_TRUE;
    }
    return surplus < count && points < worth ? TRUTH_FALSE : TRUTH_UNKNOWN;
}

// People also count material as it will stand once the captures in hand have been made.
static Truth judge_material(const Checker *checker, const Assertion *assertion, Color side,
                            const Variation *line) {
    const Truth now = judge_edge(checker, assertion, material_edge_of(&line->positions[0], side));
    const int settled = variation_settles_at(line, 0);
    if (now == TRUTH_FALSE && settled > 0 &&
        judge_edge(checker, assertion, material_edge_of(&line->positions[settled], side)) !=
            TRUTH_FALSE) {
        return TRUTH_UNKNOWN;
    }
    // "An extra pawn on the queenside" counts one wing.
    const Reading *reading = &checker->reading;
    const bool local = reading_words(reading, C_KINGSIDE) || reading_words(reading, C_QUEENSIDE) ||
                       reading_words(reading, C_CENTRE);
    return local ? TRUTH_UNKNOWN : now;
}

static void report_material(Checker *checker, const Assertion *assertion, Truth truth,
                            const Position *position) {
    const MaterialEdge white = material_edge_of(position, WHITE);
    const Color leader = material_edge_points(white) >= 0 ? WHITE : BLACK;
    Buffer edge = {0};
    words_material(&edge, material_edge_of(position, leader), LEVEL_CLUB);
    if (edge.length == 0) {
        checker_report(checker, assertion->term, truth, "%s", "Material is level");
    } else {
        const char *verb = material_edge_points(white) == 0 ? "has" : "is ahead by";
        checker_report(checker, assertion->term, truth, "%s %s %s", color_name(leader), verb,
                       buffer_text(&edge));
    }
    checker->confirmed |= truth == TRUTH_TRUE ? assertion->objects | assertion->actors : 0;
    buffer_free(&edge);
}

static bool counts_material(const Assertion *assertion) {
    return assertion->concept == C_SURPLUS || assertion->concept == C_LEVEL_MATERIAL;
}

static Truth judge(Checker *checker, const Assertion *assertion, Color side,
                   const Variation *line) {
    if (counts_material(assertion)) {
        return judge_material(checker, assertion, side, line);
    }
    if (assertion->percent != NO_PERCENT) {
        return judge_percent(assertion, side, line);
    }
    if (assertion->concept == C_MATE) {
        return judge_mate(checker, assertion, side, line);
    }
    return assertion->concept == C_DRAW ? judge_draw(checker, assertion, line)
                                        : judge_verdict(checker, assertion, side, line);
}

// The position that the assertion is about, searched; NULL if that is in doubt.
static const Variation *line_of(Checker *checker, const Assertion *assertion) {
    const Reading *reading = &checker->reading;
    const bool should_win = reading_is_word(reading, assertion->term - 1, C_SHOULD);
    if (checker_is_about_now(checker, should_win ? assertion->term - 1 : assertion->term)) {
        return checker->study->best;
    }
    const PlacedMove *placed =
        assertion->move == NO_TERM ? NULL : &checker->placed[assertion->move];
    const bool after =
        placed && placed->placed && placed->certain && assertion->scope == SCOPE_AFTER &&
        assertion->move == bitboard_last(checker->moves) && assertion->move < assertion->term &&
        reading_is_word(reading, 0, C_AFTER) && checker_is_factual(checker);
    return after ? probe_after(checker->study, &placed->path, PROBE_DEEP) : NULL;
}

// In "tie White down and convert the extra pawn", the pawn is not White's.
static bool owner_is_subject(const Reading *reading, const Assertion *assertion) {
    const int at = assertion->owner;
    return reading_is_kind(reading, at, TERM_SIDE) &&
           (!reading_is_kind(reading, at - 1, TERM_WORD) ||
            reading_is_word(reading, at - 1, C_FAVOUR) ||
            concept_has(reading->terms[at - 1].concept, TRAIT_GRAMMAR));
}

static void check_assertion(Checker *checker, const Assertion *assertion) {
    const Concept concept = assertion->concept;
    const bool neutral = concept_has(concept, TRAIT_NEUTRAL);
    const int owner = checker_owner(checker, assertion);
    const bool tested = counts_material(assertion) || concept == C_ADVANTAGE || concept == C_WIN ||
                        concept == C_LEVEL || concept == C_DRAW || concept == C_MATE;
    if (!tested || assertion->negated ||
        (!neutral && (owner == COLOR_UNKNOWN || !owner_is_subject(&checker->reading, assertion)))) {
        return;
    }
    const Color side = neutral ? WHITE : (Color)owner;
    const Variation *line = line_of(checker, assertion);
    if (!line) {
        return;
    }
    const Truth truth = judge(checker, assertion, side, line);
    // After the paragraph's moves, "White is winning" may be about either position.
    if (truth == TRUTH_FALSE && checker->follows_moves && line == checker->study->best) {
        const Variation *later =
            checker->story_lost ? NULL : probe_after(checker->study, &checker->story, PROBE_NORMAL);
        if (!later || judge(checker, assertion, side, later) != TRUTH_FALSE) {
            return;
        }
    }
    if (counts_material(assertion)) {
        report_material(checker, assertion, truth, &line->positions[0]);
    } else {
        report_score(checker, assertion, truth, line);
    }
}

static void check_being_in_check(Checker *checker, const Assertion *assertion) {
    const int checker_side = checker_owner(checker, assertion);
    if (assertion->concept != C_CHECK || !assertion->passive || checker_side == COLOR_UNKNOWN ||
        !checker_is_about_now(checker, assertion->term) || checker->follows_moves ||
        !reading_is_word(&checker->reading, assertion->term - (assertion->negated ? 2 : 1), C_BE)) {
        return;
    }
    const Color side = color_opponent((Color)checker_side);
    const bool checked = checker->study->side == side && checker->study->position->checkers;
    checker_report(checker, assertion->term,
                   checked != assertion->negated ? TRUTH_TRUE : TRUTH_FALSE, "%s is %sin check",
                   color_name(side), checked ? "" : "not ");
}

void check_standing(Checker *checker) {
    for (int i = 0; i < checker->reading.assertion_count; i++) {
        check_assertion(checker, &checker->reading.assertions[i]);
        check_being_in_check(checker, &checker->reading.assertions[i]);
    }
}
