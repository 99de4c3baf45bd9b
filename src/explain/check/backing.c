#include "explain/check/backing.h"

#include "explain/check/entailment.h"
#include "explain/check/referents.h"

// How one claim fares against each term of the sentence.
typedef struct Report {
    TermSet failed;
    TermSet substantial; // words that restate a point of the claim, not merely fit it
} Report;

// The colour that the claim's own words begin with.
static int speaker_color(const Evidence *evidence) {
    const Binding *wording = &evidence->wordings[0];
    for (int i = 0; i < wording->reading->term_count; i++) {
        if (wording->colors[i] != COLOR_UNKNOWN) {
            return wording->colors[i];
        }
    }
    return COLOR_UNKNOWN;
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

// Whether a side that no assertion has tested is one that the claim has in that place.
static bool side_fits(const Evidence *evidence, const Binding *sentence, int side) {
    const Reading *reading = sentence->reading;
    const int color = sentence->colors[side];
    // The reader has given the side after "than" the colour of the one that it is compared with.
    if (reading_is_word(reading, side - 1, C_AGAINST) && side > 1 && sentence->colors[0] == color) {
        return true;
    }
    // "White gets an isolated pawn"
    for (int i = 0; i < reading->assertion_count; i++) {
        const Assertion *assertion = &reading->assertions[i];
        const TermSet men = assertion->objects & reading_terms_of_kind(reading, TERM_MAN);
        if (assertion->concept == C_MAKE &&
            (assertion->owner == side || assertion->term + 1 == side) && men &&
            sentence->colors[bitboard_first(men)] == color) {
            return true;
        }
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
    return color == speaker_color(evidence);
}

static Report examine(const Evidence *evidence, const Reading *reading) {
    Binding sentence;
    evidence_bind(evidence, reading, &sentence);
    Report report = {0};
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
    for (TermSet sides = reading_terms_of_kind(reading, TERM_SIDE) & ~settled_sides; sides;) {
        const int side = bitboard_pop(&sides);
        if (!side_fits(evidence, &sentence, side)) {
            report.failed |= bitboard_of(side);
        }
    }
    if (!reading_words(&evidence->readings[0], C_WAS)) {
        report.failed |= reading_words(reading, C_WAS);
    }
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
        if (terms & report->failed) {
            return;
        }
        const int claim_count = covers[first].claim_count + 1;
        // That two claims are true does not make one the reason for the other.
        const bool is_whole = first == 0 && end == reading->clause_count;
        if ((terms & report->substantial) && (is_whole || !reading_words(reading, C_BECAUSE)) &&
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
            reports[i] = examine(&evidence[i], sentence);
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
