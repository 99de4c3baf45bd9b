#include "explain/tactics/tactics.h"

#include "explain/tactics/motifs.h"

enum {
    // A motif explains less, the further down the line it comes.
    RANK_LOST_PER_PLY = 3,
    RANK_LOST_FOR_PAWN = 8,
    NAMED_MATE_RANK = 100,
    DECLINED_RANK = 55,
};

static void (*const FINDERS[])(Combination *combination, int ply) = {
    find_fork,
    find_double_attack,
    find_pins,
    find_skewer,
    find_x_ray,
    find_discovery,
    find_clearance,
    find_hanging_piece,
    find_trapped_piece,
    find_in_between_move,
    find_promotion,
    find_deflection,
    find_removed_defender,
    find_interference,
    find_sacrifice,
    find_offer,
    find_attraction,
    find_named_mate,
    find_mating_net,
};

// How much each motif explains. Those that name the mechanism come before those that name only
// the price or the prize.
static const int RANKS[CLAIM_KIND_COUNT] = {
    [CLAIM_PERPETUAL_CHECK] = 90, [CLAIM_STALEMATE_TRICK] = 92,
    [CLAIM_DOUBLE_CHECK] = 72,    [CLAIM_FORK] = 70,
    [CLAIM_SKEWER] = 69,          [CLAIM_DISCOVERED_ATTACK] = 68,
    [CLAIM_DOUBLE_ATTACK] = 67,   [CLAIM_PIN] = 66,
    [CLAIM_TRAPPED_PIECE] = 65,   [CLAIM_ATTRACTION] = 64,
    [CLAIM_DEFLECTION] = 63,      [CLAIM_OVERLOADING] = 62,
    [CLAIM_IN_BETWEEN_MOVE] = 61, [CLAIM_REMOVING_DEFENDER] = 60,
    [CLAIM_INTERFERENCE] = 59,    [CLAIM_ZUGZWANG] = 58,
    [CLAIM_HANGING_PIECE] = 57,   [CLAIM_X_RAY] = 56,
    [CLAIM_SACRIFICE] = 55,       [CLAIM_MATING_NET] = 54,
    [CLAIM_CLEARANCE] = 53,       [CLAIM_PROMOTION] = 45,
};

bool tactic_is_motif(const Claim *claim) {
    return RANKS[claim->kind] > 0;
}

bool tactic_is_named_mate(const Claim *claim) {
    return claim->kind >= CLAIM_BACK_RANK_MATE && claim->kind <= CLAIM_OPERA_MATE;
}

bool tactic_is_plain(const Claim *claim) {
    return claim->kind == CLAIM_PROMOTION && !claim_is_variant(claim, "knight_check") &&
           !claim_is_variant(claim, "avoids_stalemate");
}

static bool is_pawn(const Claim *claim, int index) {
    return index < claim->man_count && piece_type(claim->men[index].piece) == PAWN;
}

bool tactic_aims_at_pawn(const Claim *claim) {
    switch (claim->kind) {
    case CLAIM_DISCOVERED_ATTACK:
        return is_pawn(claim, 1);
    case CLAIM_FORK:
    case CLAIM_SKEWER:
    case CLAIM_DEFLECTION:
    case CLAIM_REMOVING_DEFENDER:
    case CLAIM_INTERFERENCE:
        return is_pawn(claim, 2);
    case CLAIM_OVERLOADING:
        return is_pawn(claim, 3);
    default:
        return false;
    }
}

bool tactic_is_declined(const Claim *claim) {
    return claim_find_amount(claim, "declined") != NULL;
}

int tactic_key_plies(const Claim *claim) {
    return claim->after.length + claim->key_plies;
}

static int rank_of(const Claim *claim) {
    if (tactic_is_named_mate(claim)) {
        return NAMED_MATE_RANK;
    }
    const int rank = tactic_is_declined(claim) ? DECLINED_RANK : RANKS[claim->kind];
    return rank - RANK_LOST_PER_PLY * tactic_key_plies(claim) -
           (tactic_aims_at_pawn(claim) ? RANK_LOST_FOR_PAWN : 0);
}

static void sort_by_rank(Tactics *tactics) {
    int keys[TACTICS_CAPACITY];
    for (int i = 0; i < tactics->count; i++) {
        keys[i] = -rank_of(&tactics->claims[i]);
    }
    claims_sort(tactics->claims, keys, tactics->count);
}

void tactics_find(Study *study, const TacticsRequest *request, Tactics *tactics) {
    tactics->count = 0;
    Combination combination;
    combination_init(&combination, study, request, tactics);
    for (int ply = combination.first; ply < combination.length; ply += 2) {
        for (size_t i = 0; i < ARRAY_LENGTH(FINDERS); i++) {
            FINDERS[i](&combination, ply);
        }
    }
    find_stalemate_trick(&combination);
    find_perpetual_check(&combination);
    find_zugzwang(&combination);
    sort_by_rank(tactics);
}

bool tactics_find_main(Study *study, const TacticsRequest *request, Claim *claim) {
    Tactics tactics;
    tactics_find(study, request, &tactics);
    for (int i = 0; i < tactics.count; i++) {
        if (!tactic_is_plain(&tactics.claims[i])) {
            *claim = tactics.claims[i];
            return true;
        }
    }
    return false;
}
