#include "explain/reading_order.h"

#include "explain/emphasis.h"

enum {
    // A cause of the advantage that is read before the win of a pawn or two.
    OUTWEIGHS_A_PAWN = WEIGHT_FEATURE + 10,
    // A lead that is read before any tactic short of mate.
    ROUT_POINTS = 8,
    STAGE_COUNT = STAGE_OUTLOOK - STAGE_SETTING + 1,
};

// The parts of a text, in the order in which they are read.
typedef enum Part {
    PART_LEADING_VERDICT,
    PART_LEADING_REASONS,
    PART_LEADING_STRUCTURE,
    PART_LEADING_PLANS,
    PART_MOVE, // with the threat before it, and what follows it
    PART_VERDICT,
    PART_REASONS,
    PART_TEMPTING_MOVE,
    PART_STRUCTURE,
    PART_PLANS,
    PART_OUTCOME,
    PART_ASIDES,
} Part;

// What comes before the move.
typedef struct Opener {
    bool verdict;
    bool reasons;
    bool features;   // of the reasons, the lasting features too
    bool late_count; // but a count of material that is made after the move waits for it
    bool structure;
    bool cause_first; // the features behind a clear lead come before the structure
    bool plans;
    bool contrast; // the tempting move is read with the best one, as its reason
} Opener;

// A plan that can be read before the move is known: the mover's, or a weighty one that the
// opponent has whatever is played.
static bool is_idea(const Claim *claim) {
    const bool movers = claim->after.length % 2 == 0;
    const bool certain = claim->weight >= WEIGHT_FEATURE;
    return claim->stage == STAGE_OUTLOOK && claim->section == SECTION_PLAN && (movers || certain) &&
           !claim_is_variant(claim, "long_diagonal") && !claim_is_variant(claim, "development") &&
           !claim_is_variant(claim, "castle_long") && !claim_is_variant(claim, "castle_short");
}

// Whether the position will not wait: one move alone holds, a man has to be taken back, or a piece
// saved.
static bool is_urgent(const Claim *claim) {
    return claim->kind == CLAIM_ONLY_MOVE ||
           (claim->kind == CLAIM_RECAPTURE && claim->role == ROLE_ADVISED &&
            claim->weight < WEIGHT_POINT) ||
           (claim->kind == CLAIM_PROTECTS && claim->role == ROLE_ADVISED &&
            claim_is_variant(claim, "escapes") && piece_type(claim->men[0].piece) != PAWN);
}

// A feature that is told for want of a better reason, and alone would not account for a lead.
static bool is_slight(const Claim *feature) {
    return feature->weight <= WEIGHT_FEATURE && feature->kind != CLAIM_BISHOP_PAIR;
}

// What the chosen claims have to offer.
typedef struct Contents {
    bool final; // the verdict announces a mate or a result of theory
    bool level;
    bool clear;
    bool winning;
    bool described; // something is said about the position as it stands
    bool featured;  // by a lasting feature of the side that leads
    bool assets;    // or, in a level one, about what either side has to play with
    bool explained; // and that accounts for the verdict
    bool reasoned;  // the move has a reason that is worth reading first
    bool bare;      // the move is named with no reason at all
    bool choice;    // as one of several
    bool hopeless;  // the move is only the best try
    bool planned;
    bool urgent;
    bool takes;     // the move is a capture, with no other reason
    bool cornered;  // the move answers a check, or is the only legal one
    bool checked;   // a sentence of its own tells of the check
    bool rival;     // the tempting move is the other way to take
    bool recounted; // the material is counted only after the best line
    int lead;       // the points that the winning side is up
    int stake;      // the points that the best line wins
} Contents;

static void note_advantage(const Claim *claim, const Claim *point, bool sharp, Contents *has) {
    const int telling =
        has->winning && !claim_is_feature(claim) ? WEIGHT_FEATURE : OUTWEIGHS_A_PAWN;
    // The assets of a level position explain no verdict, so they wait for the move.
    const bool idle = has->level && claim_is_feature(claim) && claim->kind != CLAIM_STRUCTURE;
    const bool is_first = !has->featured;
    has->assets |= idle;
    has->featured |=
        claim_is_feature(claim) && claim->kind != CLAIM_STRUCTURE && !claim->is_objection;
    has->described |= !claim->is_objection && !idle;
    const bool slight = claim_is_feature(claim) && (sharp || (is_slight(claim) && is_first));
    has->explained |= claim->kind != CLAIM_STRUCTURE && !claim->is_objection && !slight &&
                      (!point || claim->weight >= telling);
    has->lead += has->winning && claim->after.length == 0 ? claim_points(claim) : 0;
}

static void note_play(const Claim *claim, Contents *has) {
    has->reasoned |= claim->weight >= WEIGHT_REASON && !claim_is_variant(claim, "free_choice");
    has->takes |= claim_is_variant(claim, "takes") && claim->stage == STAGE_LEAD;
    has->urgent |= is_urgent(claim);
    has->cornered |= claim->kind == CLAIM_BEST_MOVE && (claim_is_variant(claim, "answers_check") ||
                                                        claim_is_variant(claim, "forced"));
    has->checked |= claim->kind == CLAIM_PREDICAMENT && claim_is_variant(claim, "checked");
    has->rival |= claim->kind == CLAIM_TEMPTING_MOVE && claim->role == ROLE_INSTEAD;
    has->recounted |= claim->kind == CLAIM_MATERIAL && !claim->is_aside;
    has->planned |= is_idea(claim);
    has->choice |= claim_is_variant(claim, "free_choice");
    has->hopeless |= claim->role == ROLE_BEST_TRY;
    has->bare |= claim->kind == CLAIM_BEST_MOVE;
    if (claim->weight >= WEIGHT_POINT && claim->kind != CLAIM_GAMBIT &&
        claim->kind != CLAIM_THREAT) {
        has->stake = int_max(has->stake, claim_points(claim));
    }
}

static Contents contents_of(const Claim *chosen, int count, const Claim *point) {
    const bool sharp = emphasis_is_sharp(chosen, count);
    Contents has = {0};
    for (int i = 0; i < count; i++) {
        const Claim *claim = &chosen[i];
        if (claim_is_verdict(claim)) {
            has.final = claim_covers(claim, (Fact){FACT_OUTCOME, 0});
            has.level = claim_is_variant(claim, "level");
            has.winning = claim_is_variant(claim, "winning");
            has.clear = has.winning || claim_is_variant(claim, "clearly_better");
        } else if (claim->section == SECTION_ADVANTAGE && !claim->is_aside) {
            note_advantage(claim, point, sharp, &has);
        } else {
            note_play(claim, &has);
        }
    }
    return has;
}

// A verdict that announces a mate or a result of theory is news. So is a clear advantage with its
// cause, unless more is at stake at once, and any lasting feature or plan beside a move that has
// only a faint reason. Otherwise the move is the news.
static Opener choose_opener(const Claim *chosen, int count) {
    const Claim *point = emphasis_point(chosen, count);
    const bool plan_has_point = point && point->section == SECTION_PLAN;
    const Contents has = contents_of(chosen, count, point);
    if (has.final || (point && !plan_has_point)) {
        return (Opener){.verdict = true, .reasons = !plan_has_point, .features = !point};
    }
    if (has.checked || (has.urgent && !(has.bare && has.described && !point))) {
        return (Opener){.contrast = !point || has.rival};
    }
    if (has.reasoned) {
        const bool wins_little =
            (has.winning || !has.recounted) &&
            (has.stake > 0 || (has.lead >= ROUT_POINTS && point && point->kind != CLAIM_THREAT)) &&
            has.stake < int_max(piece_type_points(KNIGHT), has.lead);
        const bool leads = has.explained && has.clear && (!point || wins_little);
        return (Opener){.verdict = leads || (has.hopeless && !point),
                        .reasons = leads,
                        .features = leads && has.featured && !has.takes &&
                                    !emphasis_is_sharp(chosen, count),
                        .late_count = has.hopeless,
                        .contrast = has.rival};
    }
    const bool plans_lead = has.bare && !has.cornered && !has.takes;
    const bool leads = has.described || (plans_lead && (has.planned || has.assets)) ||
                       (has.bare && has.clear) || has.choice || has.hopeless;
    return (Opener){.verdict = leads,
                    .reasons = leads,
                    .features = leads && has.featured && (!has.level || plans_lead) && !has.takes &&
                                !has.cornered,
                    .late_count = has.hopeless || (has.bare && !has.choice),
                    .structure = leads,
                    .cause_first = has.clear,
                    .plans = leads && plans_lead,
                    .contrast = true};
}

static bool compares_moves(const Claim *claim) {
    return claim->kind == CLAIM_ONLY_MOVE || claim->kind == CLAIM_EQUAL_MOVES ||
           (claim->role == ROLE_INSTEAD && claim->kind == CLAIM_CONCESSION) ||
           claim->role == ROLE_ALLOWED || claim->role == ROLE_EQUAL;
}

static Part part_of_reason(const Claim *claim, Opener opener) {
    if (claim->kind == CLAIM_STRUCTURE) {
        const Part leading = opener.cause_first ? PART_LEADING_STRUCTURE : PART_LEADING_REASONS;
        return opener.structure ? leading : PART_STRUCTURE;
    }
    if (claim->kind == CLAIM_MATERIAL && claim->after.length > 0 && opener.late_count) {
        return PART_REASONS;
    }
    return opener.reasons && (opener.features || !claim_is_feature(claim)) ? PART_LEADING_REASONS
                                                                           : PART_REASONS;
}

static Part part_of(const Claim *claim, Opener opener) {
    if (claim->is_aside) {
        return PART_ASIDES;
    }
    if (claim_is_verdict(claim)) {
        return opener.verdict ? PART_LEADING_VERDICT : PART_VERDICT;
    }
    switch (claim->section) {
    case SECTION_ADVANTAGE:
        return part_of_reason(claim, opener);
    case SECTION_PLAN:
        if (claim->stage == STAGE_OUTLOOK) {
            return opener.plans && is_idea(claim) ? PART_LEADING_PLANS : PART_PLANS;
        }
        if (claim->kind == CLAIM_STANDARD_PLAN) {
            return PART_PLANS; // it is the best move, but refers to the structure
        }
        return claim->stage < STAGE_CLOSING || opener.contrast || compares_moves(claim)
                   ? PART_MOVE
                   : PART_TEMPTING_MOVE;
    default:
        return PART_OUTCOME;
    }
}

void reading_order_sort(Claim *chosen, int count) {
    const Opener opener = choose_opener(chosen, count);
    int keys[CLAIM_LIST_CAPACITY];
    for (int i = 0; i < count; i++) {
        keys[i] = (int)part_of(&chosen[i], opener) * STAGE_COUNT + chosen[i].stage;
    }
    claims_sort(chosen, keys, count);
}
