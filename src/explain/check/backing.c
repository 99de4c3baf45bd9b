#include "explain/check/backing.h"

#include "explain/check/causes.h"
#include "explain/check/echo.h"
#include "explain/check/entailment.h"
#include "explain/check/referents.h"

// How one claim fares against each term of the sentence.
typedef struct Report {
    TermSet failed;
    TermSet substantial; // words that restate a point of the claim, not merely fit it
    bool barred;         // it backs no part of the sentence
} Report;

// The colour that the claim's own words begin with, or else its side.
static int speaker_color(const Evidence *evidence) {
    const Binding *wording = &evidence->wordings[0];
    const bool is_of_move = reading_is_word(wording->reading, 0, C_IT);
    for (int i = 0; !is_of_move && i < wording->reading->term_count; i++) {
        if (wording->colors[i] != COLOR_UNKNOWN) {
            return wording->colors[i];
        }
    }
    return (int)evidence->claim->side;
}

// As in "White's camp", where the thing that is owned asserts nothing.
static bool owns_nothing(const Reading *reading, int side) {
    for (int i = 0; i < reading->assertion_count; i++) {
        if (reading->assertions[i].owner == side) {
            return false;
        }
    }
    return reading->terms[side].possessive;
}

// As in "takes room from White".
static bool follows_same_word(const Evidence *evidence, const Binding *sentence, int side) {
    const Reading *reading = sentence->reading;
    const Binding *wording = &evidence->wordings[0];
    for (TermSet sides = reading_terms_of_kind(wording->reading, TERM_SIDE); sides;) {
        const int other = bitboard_pop(&sides);
        if (reading_is_word(reading, side - 1, C_FROM) &&
            reading_is_word(wording->reading, other - 1, C_FROM) &&
            wording->colors[other] == sentence->colors[side]) {
            return true;
        }
    }
    return false;
}

// Whether that side has those men on those squares at the end of the claim's line.
static bool comes_to_have(const Evidence *evidence, const TextTerm *men, int color) {
    if (evidence->path_length == 0 || !men->squares || men->vague_place || color == COLOR_UNKNOWN ||
        term_piece_type(men) == NO_PIECE_TYPE) {
        return false;
    }
    const Step *last = &evidence->steps[evidence->path_length - 1];
    Position end;
    position_play(&last->position, last->move, &end);
    return !(men->squares & ~position_pieces(&end, (Color)color, term_piece_type(men)));
}

// As in "White is the only side that has...", for "only White has...".
static bool is_only_side_named(const Evidence *evidence, const Reading *reading, int side,
                               int color) {
    const Binding *wording = &evidence->wordings[0];
    const TermSet sides = reading_terms_of_kind(wording->reading, TERM_SIDE);
    return bitboard_count(sides) == 1 && wording->colors[bitboard_first(sides)] == color &&
           !wording->reading->terms[bitboard_first(sides)].possessive &&
           !reading->terms[side].possessive &&
           reading_is_word(wording->reading, bitboard_first(sides) + 1, C_HAVE) &&
           reading_words(reading, C_HAVE);
}

// As in "leaves Black no pawn"; or NO_TERM.
static int side_left_without(const Reading *reading) {
    const TermSet sides = reading_terms_of_kind(reading, TERM_SIDE) &
                          (reading_words(reading, C_MAKE) << 1) &
                          (reading_words(reading, C_NOT) >> 1);
    return sides ? bitboard_first(sides) : NO_TERM;
}

// Whether a side that no assertion has tested is one that the claim has in that place.
static bool side_fits(const Evidence *evidence, const Binding *sentence, int side) {
    const Reading *reading = sentence->reading;
    const int color = sentence->colors[side];
    // The reader has given the side after "than" the colour of the one that it is compared with.
    if (reading_is_word(reading, side - 1, C_AGAINST) && side > 1 && sentence->colors[0] == color) {
        return true;
    }
    // "stops Black from playing g5"
    const bool is_stopped = reading_is_word(reading, side - 1, C_STOP) &&
                            color == (int)color_opponent(evidence->claim->side);
    if (is_stopped || follows_same_word(evidence, sentence, side)) {
        return true;
    }
    // "White gets an isolated pawn"
    for (int i = 0; i < reading->assertion_count; i++) {
        const Assertion *assertion = &reading->assertions[i];
        const TermSet men = assertion->objects & reading_terms_of_kind(reading, TERM_MAN);
        if (assertion->concept == C_MAKE &&
            (assertion->owner == side || assertion->term + 1 == side) && men &&
            (sentence->colors[bitboard_first(men)] == color ||
             comes_to_have(evidence, &reading->terms[bitboard_first(men)], color))) {
            return true;
        }
    }
    if (reading_is_word(reading, side - 1, C_FROM) && reading_is_word(reading, side - 2, C_SPACE)) {
        return color != (int)evidence->claim->side;
    }
    const int left = side_left_without(&evidence->readings[0]);
    if (left != NO_TERM && side == side_left_without(reading)) {
        return color == evidence->wordings[0].colors[left];
    }
    unsigned possessors = 0;
    for (int w = 0; owns_nothing(reading, side) && w < evidence->wording_count; w++) {
        const Binding *wording = &evidence->wordings[w];
        for (TermSet sides = reading_terms_of_kind(wording->reading, TERM_SIDE); sides;) {
            const int other = bitboard_pop(&sides);
            if (wording->colors[other] != COLOR_UNKNOWN && owns_nothing(wording->reading, other)) {
                possessors |= 1U << wording->colors[other];
            }
        }
    }
    if (possessors && color != COLOR_UNKNOWN) {
        return (possessors & (1U << color)) != 0;
    }
    return color == speaker_color(evidence) || is_only_side_named(evidence, reading, side, color);
}

// "12.Nf3 was better" is as true as "12.Nf3 is better", but "White was better" is not.
static bool looks_back_at_move(const Reading *reading) {
    bool judges = false;
    for (int i = 0; i < reading->assertion_count; i++) {
        const Assertion *assertion = &reading->assertions[i];
        if (assertion->concept == C_ADVANTAGE || assertion->concept == C_SURPLUS) {
            return false;
        }
        judges |= assertion->move != NO_TERM &&
                  (assertion->concept == C_BEST || concept_implies(assertion->concept, C_BAD) ||
                   assertion->concept == C_INACCURACY);
    }
    return judges && !bitboard_has_several(reading_words(reading, C_WAS));
}

// "Wants a rook on the open e-file" backs "open", but not that the rook is there.
static bool drops_plan(const Evidence *evidence, const Binding *sentence) {
    return evidence->claim->kind == CLAIM_PLAN && (evidence->readings[0].scopes & SCOPE_PLAN) &&
           !(binding_scopes(sentence) & (SCOPE_PLAN | SCOPE_AFTER));
}

static Report examine(const Evidence *evidence, const Reading *reading) {
    Binding sentence;
    evidence_bind(evidence, reading, &sentence);
    Report report = {.failed = causes_unbacked(evidence, reading)};
    TermSet settled_sides = 0;
    for (int i = 0; i < reading->assertion_count; i++) {
        const Assertion *assertion = &reading->assertions[i];
        const Support support = entailment_find(evidence, &sentence, assertion);
        report.failed |= support.backed ? 0 : bitboard_of(assertion->term);
        report.substantial |= support.substantial ? bitboard_of(assertion->term) : 0;
        settled_sides |= support.settles_owner ? bitboard_of(assertion->owner) : 0;
    }
    for (int i = 0; i < reading->term_count; i++) {
        const TextTerm *term = &reading->terms[i];
        settled_sides |= term->color_from != NO_TERM && !term->enemy && term->squares
                             ? bitboard_of(term->color_from)
                             : 0;
        report.failed |= referent_is_known(evidence, &sentence, i) ? 0 : bitboard_of(i);
    }
    for (TermSet sides = reading_terms_of_kind(reading, TERM_SIDE); sides;) {
        const int side = bitboard_pop(&sides);
        // "Whatever White does" is read as "for Black, by force".
        const bool forces = reading_is_word(reading, side - 1, C_FOR) &&
                            reading_is_word(reading, side + 2, C_FORCE);
        const bool fits =
            forces ? sentence.colors[side] == (int)evidence->claim->side
                   : bitboard_has(settled_sides, side) || side_fits(evidence, &sentence, side);
        report.failed |= fits ? 0 : bitboard_of(side);
    }
    if (!evidence_looks_back(evidence) && !looks_back_at_move(reading)) {
        report.failed |= reading_words(reading, C_WAS);
    }
    if (drops_plan(evidence, &sentence)) {
        report.substantial = 0;
    }
    return report;
}

// What holds for players of a rating, or in a database, is not true of engines or of everyone.
static bool keeps_source(const Evidence *evidence, const Reading *reading) {
    const Reading *wording = &evidence->readings[0];
    bool is_rated = false;
    for (int i = 0; i < reading->term_count; i++) {
        is_rated |= evidence_has_rating(evidence, &reading->terms[i]);
    }
    const bool has_rating = claim_find_amount(evidence->claim, "rating") != NULL;
    const bool is_of_people = has_rating || evidence->claim->kind == CLAIM_KNOWN_MOVE;
    return (!is_of_people || !reading->names_engine || wording->names_engine) &&
           (is_rated || !has_rating || !evidence->is_understood);
}

static Report report_on(const Evidence *evidence, const Reading *reading) {
    Report report = examine(evidence, reading);
    if (!keeps_source(evidence, reading)) {
        report.barred = true;
        return report;
    }
    const bool follows = evidence->is_understood && !report.failed && report.substantial;
    if (!follows && sentence_echoes_claim(reading, evidence)) {
        return (Report){.substantial = ~(TermSet)0};
    }
    report.barred = !evidence->is_understood;
    return report;
}

// The fewest claims that back the first so many clauses, and how the last of them is reached.
typedef struct Cover {
    bool reached;
    int claim_count;
    int claim;
    int first_clause;
} Cover;

static void extend_covers(const Reading *reading, const Report *report, int claim, int first,
                          Cover *covers) {
    TermSet terms = 0;
    for (int end = first + 1; end <= reading->clause_count; end++) {
        terms |= reading_clause_terms(reading, end - 1);
        if (report->barred || (terms & report->failed)) {
            return;
        }
        const int claim_count = covers[first].claim_count + 1;
        // That two claims are true does not make one the reason for the other.
        const bool is_whole = first == 0 && end == reading->clause_count;
        if ((terms & report->substantial) &&
            (is_whole || !causes_links(reading) || causes_may_span_claims(reading)) &&
            (!covers[end].reached || claim_count < covers[end].claim_count)) {
            covers[end] = (Cover){true, claim_count, claim, first};
        }
    }
}

static void find_closest(const Reading *reading, const Report *reports, int count,
                         const bool *allowed, Backing *backing) {
    int best = -READING_MAX_TERMS - 1;
    for (int i = 0; i < count; i++) {
        const int merit =
            2 * bitboard_count(reports[i].substantial) - bitboard_count(reports[i].failed);
        if ((!allowed || allowed[i]) && merit > best) {
            best = merit;
            backing->closest = reports[i].substantial ? i : -1;
            backing->unbacked_term =
                reports[i].failed ? bitboard_first(reports[i].failed) : NO_TERM;
        }
    }
    backing->unbacked_term = reading->overflowed ? NO_TERM : backing->unbacked_term;
}

Backing backing_find(const Reading *sentence, const Evidence *evidence, int count,
                     const bool *allowed) {
    Report reports[CLAIM_LIST_CAPACITY] = {0};
    for (int i = 0; i < count; i++) {
        if (!allowed || allowed[i]) {
            reports[i] = report_on(&evidence[i], sentence);
        }
    }
    Cover covers[READING_MAX_TERMS + 2] = {{.reached = true}};
    for (int first = 0; first < sentence->clause_count; first++) {
        for (int i = 0; covers[first].reached && i < count; i++) {
            extend_covers(sentence, &reports[i], i, first, covers);
        }
    }
    Backing backing = {.closest = -1, .unbacked_term = NO_TERM};
    backing.backed = covers[sentence->clause_count].reached && !sentence->overflowed;
    if (!backing.backed) {
        find_closest(sentence, reports, count, allowed, &backing);
    }
    for (int end = sentence->clause_count; backing.backed && end > 0;
         end = covers[end].first_clause) {
        backing.used[covers[end].claim] = true;
    }
    return backing;
}
