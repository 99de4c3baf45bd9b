#include "explain/selection.h"

#include <string.h>

#include "explain/coherence.h"
#include "explain/emphasis.h"
#include "explain/reading_order.h"

enum {
    // Beside the point of a position, claims lighter by more than this are a distraction.
    SILENCED_BELOW_POINT = 38,
    // More reasons for a verdict than this make a list.
    MOST_REASONS = 2,
};

// The sections stay short however much is true.
static const int MAX_CLAIMS[SECTION_COUNT] = {
    [SECTION_ADVANTAGE] = 5, [SECTION_PLAN] = 7, [SECTION_OUTCOME] = 2};

static bool suits(const Claim *claim, Level level) {
    return level >= claim->lowest_level && level <= claim->highest_level &&
           claim->weight >= level_profile(level)->lightest_weight;
}

static bool is_said(const Claim *chosen, int count, Fact fact) {
    for (int i = 0; i < count; i++) {
        if (claim_covers(&chosen[i], fact)) {
            return true;
        }
    }
    return false;
}

static bool adds_something(const Claim *chosen, int count, const Claim *claim) {
    for (int i = 0; i < claim->cover_count; i++) {
        if (is_said(chosen, count, claim->covers[i])) {
            return false;
        }
    }
    return claim->needs.topic == FACT_NONE || is_said(chosen, count, claim->needs);
}

// A reader who gives a rating has asked for these, so they come on top of the rest.
static bool is_asked_for(const Claim *claim) {
    return claim->kind == CLAIM_HUMAN_CHOICE || claim->kind == CLAIM_HUMAN_OUTCOME;
}

static bool fits(const Claim *chosen, int count, const Claim *claim, Level level) {
    size_t length = strlen(claim->text);
    int in_section = 0;
    for (int i = 0; i < count; i++) {
        if (!chosen[i].is_aside && !is_asked_for(&chosen[i])) {
            length += strlen(chosen[i].text) + 1;
            in_section += chosen[i].section == claim->section;
        }
    }
    const int most = MAX_CLAIMS[claim->section] + (level == LEVEL_EXPERT);
    return claim->is_aside || is_asked_for(claim) ||
           (length <= (size_t)level_profile(level)->text_length && in_section < most);
}

// Every explanation names a move and an outcome, whatever else is going on.
static bool is_silenced(const Claim *chosen, int count, const Claim *claim) {
    const Claim *point = emphasis_point(chosen, count);
    return point && !emphasis_is_routine(point) &&
           claim->weight < point->weight - SILENCED_BELOW_POINT && !is_asked_for(claim) &&
           claim->section != SECTION_OUTCOME && !claim_covers(claim, (Fact){FACT_BEST_MOVE, 0});
}

// A sharp position, or one with a capture to make, has room for one feature that bears on the
// verdict. A quiet one has its structure and two reasons, of which a lead in material is one.
static bool makes_a_list(const Claim *chosen, int count, const Claim *claim, Level level) {
    if (!claim_is_feature(claim)) {
        return false;
    }
    int features = 0;
    int reasons = 0;
    for (int i = 0; i < count; i++) {
        const Claim *said = &chosen[i];
        features += claim_is_feature(said);
        reasons += claim_is_feature(said) ? said->kind != CLAIM_STRUCTURE
                                          : said->kind == CLAIM_MATERIAL && !said->is_aside;
    }
    const Claim *point = emphasis_point(chosen, count);
    if (point || emphasis_is_sharp(chosen, count)) {
        const bool scenery = claim->kind == CLAIM_STRUCTURE && point && !emphasis_is_routine(point);
        return features > 0 || scenery || claim->is_objection || claim->weight < WEIGHT_FEATURE;
    }
    return claim->kind != CLAIM_STRUCTURE && reasons >= MOST_REASONS + (level == LEVEL_EXPERT);
}

static void move_up(Claim *claims, int from, int to) {
    const Claim claim = claims[from];
    memmove(&claims[to + 1], &claims[to], (size_t)(from - to) * sizeof claim);
    claims[to] = claim;
}

int selection_choose(ClaimList *list, Level level) {
    Claim *claims = list->claims;
    claims_sort_by_weight(claims, list->count);

    int count = 0;
    for (int i = 0; i < list->count; i++) {
        const Claim *claim = &claims[i];
        if (suits(claim, level) && adds_something(claims, count, claim) &&
            coherence_allows(claims, count, claim) && !is_silenced(claims, count, claim) &&
            !makes_a_list(claims, count, claim, level) && fits(claims, count, claim, level)) {
            move_up(claims, i, count++);
        }
    }
    reading_order_sort(claims, count);
    for (int i = 0; i < list->count; i++) {
        claims[i].id = i + 1;
    }
    return count;
}
