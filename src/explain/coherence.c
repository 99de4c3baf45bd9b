#include "explain/coherence.h"

#include "explain/lines.h"

// The same fork may end both the threat and the refutation of a tempting move.
static bool is_same_fork(const Claim *one, const Claim *other) {
    bool same =
        one->kind == CLAIM_FORK && other->kind == CLAIM_FORK && one->man_count == other->man_count;
    for (int i = 0; same && i < one->man_count; i++) {
        same =
            one->men[i].piece == other->men[i].piece && one->men[i].square == other->men[i].square;
    }
    return same;
}

// A gambit has told what the opponent gains, and a motif that wins shows where its man goes.
static bool repeats(const Claim *said, const Claim *claim) {
    if (claim->kind == CLAIM_PROSPECT) {
        return said->kind == CLAIM_GAMBIT && claim->details.has_material &&
               claim->side != said->side;
    }
    if (claim->kind == CLAIM_STOPS_THREAT) {
        return claim->role == ROLE_AGAIN && claim_is_variant(claim, "escapes") &&
               said->sequel.variant && claim_covers(said, (Fact){FACT_BEST_MOVE, 0});
    }
    return is_same_fork(said, claim);
}

static Line path_of(const Claim *claim) {
    return line_join(&claim->after, &claim->line);
}

// Whether `plan` aims for the very move that `warning` shows to fail.
static bool aims_for_error(const Claim *plan, const Claim *warning) {
    const bool warns = warning->kind == CLAIM_TEMPTING_MOVE || warning->role == ROLE_INSTEAD ||
                       warning->role == ROLE_ALLOWED;
    const Line error = path_of(warning);
    return (plan->kind == CLAIM_PLAN || plan->kind == CLAIM_STANDARD_PLAN) && warns &&
           plan->after.length > 0 && plan->line.length > 0 && error.length > 0 &&
           plan->line.moves[0] == error.moves[0];
}

static int shared_plies(const Line *one, const Line *other) {
    int plies = 0;
    while (plies < int_min(one->length, other->length) &&
           one->moves[plies] == other->moves[plies]) {
        plies++;
    }
    return plies;
}

// A motif leaves out the moves that lead to it, if another sentence is to show them.
static bool is_introduced(const Claim *chosen, int count, const Claim *claim) {
    const int before_key = claim->after.length + claim->key_plies - int_max(claim->key_plies, 1);
    const int left_out = int_min(claim->told_plies, before_key);
    const Line path = path_of(claim);
    for (int i = 0; i < count && left_out > 0; i++) {
        const Line shown = path_of(&chosen[i]);
        if (shared_plies(&path, &shown) >= left_out) {
            return true;
        }
    }
    return left_out <= 0;
}

bool coherence_allows(const Claim *chosen, int count, const Claim *claim) {
    for (int i = 0; i < count; i++) {
        const Claim *said = &chosen[i];
        if (repeats(said, claim) || aims_for_error(claim, said) || aims_for_error(said, claim)) {
            return false;
        }
    }
    return is_introduced(chosen, count, claim);
}

typedef enum Bearing {
    BEARING_NONE, // it favours neither side, or has weighed the one against the other already
    BEARING_FOR_SIDE,
    BEARING_AGAINST_SIDE,
} Bearing;

static Bearing bearing_of(const Claim *claim) {
    switch (claim->kind) {
    case CLAIM_VERDICT:
        return claim_is_variant(claim, "slightly_better") ||
                       claim_is_variant(claim, "clearly_better") ||
                       claim_is_variant(claim, "winning")
                   ? BEARING_FOR_SIDE
                   : BEARING_NONE;
    case CLAIM_MATERIAL:
        return claim_points(claim) > 0 && !claim_is_variant(claim, "ahead_but_level") &&
                       !claim_is_variant(claim, "ahead_but_worse")
                   ? BEARING_FOR_SIDE
                   : BEARING_NONE;
    case CLAIM_PASSED_PAWN:
    case CLAIM_SPACE:
    case CLAIM_BISHOP_PAIR:
    case CLAIM_OPEN_FILE:
    case CLAIM_SEVENTH_RANK:
    case CLAIM_OUTPOST:
    case CLAIM_ACTIVE_KING:
    case CLAIM_OUTSIDE_PASSER:
    case CLAIM_PROTECTED_PASSER:
    case CLAIM_CUT_OFF_KING:
    case CLAIM_ROOK_BEHIND_PASSER:
        return BEARING_FOR_SIDE;
    case CLAIM_ISOLATED_PAWN:
    case CLAIM_DOUBLED_PAWNS:
    case CLAIM_BACKWARD_PAWN:
    case CLAIM_DEVELOPMENT:
    case CLAIM_MOBILITY:
    case CLAIM_BAD_BISHOP:
    case CLAIM_WEAK_SQUARES:
    case CLAIM_KING_SAFETY:
    case CLAIM_PREDICAMENT:
        return BEARING_AGAINST_SIDE;
    default:
        return BEARING_NONE;
    }
}

static bool favours(const Claim *claim, Color side) {
    return bearing_of(claim) == (claim->side == side ? BEARING_FOR_SIDE : BEARING_AGAINST_SIDE);
}

bool coherence_opposes(const Claim *before, const Claim *objection) {
    return before->section == SECTION_ADVANTAGE &&
           ((favours(before, WHITE) && favours(objection, BLACK)) ||
            (favours(before, BLACK) && favours(objection, WHITE)));
}

bool coherence_repeats_line(const Claim *advice, const Claim *other) {
    return advice->kind == CLAIM_BEST_MOVE && !claim_is_variant(advice, "trade") &&
           (other->kind == CLAIM_MATERIAL || other->kind == CLAIM_PROSPECT) && !other->is_aside &&
           shared_plies(&advice->line, &other->after) > 1;
}
