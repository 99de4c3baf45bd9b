// A man that the best defence leaves alone. Every reader will ask why it is not taken, so a probe
// takes it, and the motif is looked for in that line.
#include "chess/exchange.h"
#include "explain/probe.h"
#include "explain/tactics/motifs.h"

enum {
    OFFER_MAX_PLIES = 9,
};

// The reasons why a capture can fail, the most telling first. In each, the first man is the one
// that is offered.
static void (*const REASONS[])(Combination *combination, int ply) = {
    find_attraction, find_deflection, find_removed_defender, find_sacrifice, find_clearance,
};

// The capture that seems to win material, or at least to get it back; MOVE_NONE if there is none.
static Move tempting_capture(const Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    const Move move = combination_move(combination, ply);
    const Move capture = board_best_capture(position, move_destination(move));
    const bool declined = ply + 1 < combination->variation->line.length &&
                          move_to(combination->variation->line.moves[ply + 1]) != move_to(capture);
    return capture != MOVE_NONE && declined &&
                   exchange_at_least(position, capture, 2 * EXCHANGE_PAWN)
               ? capture
               : MOVE_NONE;
}

// The combination's own line up to the offer, and from there the line in which it is taken.
static bool accept_offer(const Combination *combination, int ply, Move capture,
                         Variation *accepted) {
    const Variation *declined = combination->variation;
    const Line path = variation_path(declined, ply + 1);
    const Variation *probe = probe_move(combination->study, &path, capture, PROBE_NORMAL);
    if (!probe) {
        return false;
    }
    const Line start = variation_start(declined, ply + 1);
    AnalysisLine whole = {.line = line_join(&start, &probe->line),
                          .score = probe->score,
                          .wdl = variation_wdl(probe, declined->side)};
    if (probe->side != declined->side) {
        whole.score = score_flip(probe->score);
    }
    variation_init(accepted, &declined->after, combination->positions, &whole);
    return true;
}

void find_offer(Combination *combination, int ply) {
    const Move capture = ply == combination->first ? tempting_capture(combination, ply) : MOVE_NONE;
    Variation accepted;
    if (capture == MOVE_NONE || !accept_offer(combination, ply, capture, &accepted)) {
        return;
    }
    const TacticsRequest request = {.variation = &accepted,
                                    .side = combination->side,
                                    .told_plies = combination->request->told_plies};
    Tactics reasons = {.count = 0};
    Combination taken;
    combination_init(&taken, combination->study, &request, &reasons);
    if (taken.payoff < PAYOFF_MATERIAL || taken.length <= ply + 2 ||
        taken.length > OFFER_MAX_PLIES) {
        return;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(REASONS) && reasons.count == 0; i++) {
        REASONS[i](&taken, ply);
    }
    if (reasons.count > 0) {
        Claim *claim = &reasons.claims[0];
        claim->sequel = (Sequel){CLAIM_SACRIFICE,
                                 taken.payoff == PAYOFF_MATE ? "sequel_mate" : "sequel_material"};
        claim_add_amount(claim, "declined", 1);
        combination_add_complete(combination, claim);
    }
}
