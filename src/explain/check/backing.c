#include "explain/check/backing.h"

#include "explain/check/causes.h"
#include "explain/check/echo.h"
#include "explain/check/entailment.h"
#include "explain/check/referents.h"
#include "explain/check/shifts.h"
#include "explain/check/sides.h"

// How one claim fares against each term of the sentence.
typedef struct Report {
    TermSet failed;
    TermSet substantial; // words that restate a point of the claim, not merely fit it
    TermSet strangers;   // moves that are not the claim's
    int faults;          // how far it is from backing the whole
    bool barred;         // it backs no part of the sentence
} Report;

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

// What follows "If instead 12.Nf3" holds only for a sentence that names that move.
static bool drops_supposed_move(const Evidence *evidence, const Binding *sentence) {
    const Binding *wording = &evidence->wordings[0];
    if (!reading_is_word(wording->reading, 0, C_IF) ||
        !reading_is_word(wording->reading, 1, C_ALTERNATIVE)) {
        return false;
    }
    return wording->steps[2] && !(binding_steps(sentence) & wording->steps[2]);
}

static Report examine(const Evidence *evidence, const Reading *reading) {
    Binding sentence;
    evidence_bind(evidence, reading, &sentence);
    Report report = {.failed = causes_unbacked(evidence, reading),
                     .barred = !sides_keep_their_own(&sentence) ||
                               drops_supposed_move(evidence, &sentence) ||
                               light_words_overreach(evidence, &sentence)};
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
        if (!referent_is_known(evidence, &sentence, i)) {
            report.failed |= bitboard_of(i);
            report.strangers |= term->kind == TERM_MOVE && !sentence.steps[i] ? bitboard_of(i) : 0;
        }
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
    report.faults = bitboard_count(report.failed) + (report.substantial ? 0 : 1);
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
    bool tells_rating = false;
    for (int i = 0; i < wording->term_count; i++) {
        tells_rating |= evidence_has_rating(evidence, &wording->terms[i]);
    }
    const bool is_of_people = has_rating || evidence->claim->kind == CLAIM_KNOWN_MOVE;
    return (!is_of_people || !reading->names_engine || wording->names_engine) &&
           (is_rated || !tells_rating || !evidence->is_understood);
}

static Report report_on(const Evidence *evidence, const Reading *reading) {
    Report report = examine(evidence, reading);
    if (report.barred || !keeps_source(evidence, reading)) {
        report.barred = true;
        return report;
    }
    const bool follows = evidence->is_understood && !report.failed && report.substantial;
    const TermSet testable =
        evidence->is_understood ? ~(TermSet)0 : reading_terms_of_kind(reading, TERM_SIDE);
    if (follows) {
        return report;
    }
    const int distance = echo_distance(reading, evidence, testable & ~report.failed);
    if (distance == 0) {
        return (Report){.substantial = ~(TermSet)0};
    }
    report.faults = evidence->is_understood ? int_min(report.faults, distance) : distance;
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
    TermSet strangers = ~(TermSet)0;
    for (int i = 0; i < count; i++) {
        if (allowed && !allowed[i]) {
            continue;
        }
        strangers &= reports[i].strangers;
        backing->faults = int_min(backing->faults, reports[i].faults);
        const int merit =
            2 * bitboard_count(reports[i].substantial) - bitboard_count(reports[i].failed);
        if (merit > best) {
            best = merit;
            backing->closest = reports[i].substantial ? i : -1;
            backing->unbacked_term =
                reports[i].failed ? bitboard_first(reports[i].failed) : NO_TERM;
        }
    }
    backing->is_hopeless = strangers != 0;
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
    Backing backing = {.closest = -1, .unbacked_term = NO_TERM, .faults = READING_MAX_TERMS};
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
