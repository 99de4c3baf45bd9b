// Positions that are lost only because the loser has to move.
#include "chess/movegen.h"
#include "explain/probe.h"
#include "explain/tactics/motifs.h"

enum {
    ZUGZWANG_MAX_PLIES = 5,
    SHOWN_PLIES = 4,
    // With more to move than this, there is nearly always a harmless move.
    MAX_LEGAL_MOVES = 15,
    MAX_OFFICERS = 2,
    LOST_CP = 200,
    HOLDS_CP = 60,
};

static bool may_be_zugzwang(const Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    MoveList moves;
    movegen_legal(position, &moves);
    return !position->checkers && moves.count > 0 && moves.count <= MAX_LEGAL_MOVES &&
           !variation_captures(combination->variation, ply + 1) &&
           bitboard_count(position_officers(position, combination->enemy)) <= MAX_OFFICERS;
}

static bool pass_holds(const Combination *combination, const Line *path, ProbeSize size) {
    const Variation *passed = probe_pass(combination->study, path, size);
    return passed && variation_centipawns(passed, combination->side) <= HOLDS_CP;
}

// The line that shows the loss, if a pass would hold where every move loses. Both searches are of
// one size, so that the difference is not one of depth.
static const Variation *prove_zugzwang(const Combination *combination, int ply) {
    const Line path = variation_path(combination->variation, ply + 1);
    if (!pass_holds(combination, &path, PROBE_DEEP)) {
        return NULL;
    }
    const Variation *moved = probe_after(combination->study, &path, PROBE_DEEP);
    return moved && variation_centipawns(moved, combination->side) >= LOST_CP ? moved : NULL;
}

static void add_if_proved(Combination *combination, int ply) {
    const Variation *proof = prove_zugzwang(combination, ply);
    if (!proof) {
        return;
    }
    const Position *position = &combination->positions[ply + 1];
    Claim claim = combination_claim_after(combination, CLAIM_ZUGZWANG, ply);
    claim.line = variation_start(proof, SHOWN_PLIES);
    claim_add_man(&claim, position, move_destination(combination->variation->line.moves[ply]));
    claim_add_man(&claim, position, position_king(position, combination->enemy));
    claim_add_square(&claim, claim.men[1].square);
    combination_add_complete(combination, &claim);
}

void find_zugzwang(Combination *combination) {
    const Variation *variation = combination->variation;
    const int limit = combination->request->plies > 0 ? combination->request->plies
                                                      : combination->first + ZUGZWANG_MAX_PLIES;
    if (variation_centipawns(variation, combination->side) < LOST_CP) {
        return;
    }
    for (int ply = combination->first; ply < int_min(limit, variation->line.length); ply += 2) {
        const Line path = variation_path(variation, ply + 1);
        if (may_be_zugzwang(combination, ply) && pass_holds(combination, &path, PROBE_QUICK)) {
            add_if_proved(combination, ply);
            return; // a proof is dear, so there is one try
        }
    }
}
