// Saving a game: perpetual check and stalemate.
#include "chess/movegen.h"
#include "explain/probe.h"
#include "explain/tactics/motifs.h"

enum {
    DRAWN_CP = 15,
    // A side needs the draw if it is this far behind on the board, or after its next best move.
    BEHIND_POINTS = -2,
    PAWN_BEHIND_POINTS = -1, // enough for a perpetual check, which costs nothing
    BEHIND_CP = -100,
    // Longer lines are more than a reader will follow.
    PERPETUAL_MAX_PLIES = 13,
    STALEMATE_MAX_PLIES = 10,
    MAX_EXTENSIONS = 2,
    PERPETUAL_STARTS_WITHIN_PLIES = 6,
};

static bool is_drawn(const Variation *variation) {
    return abs(variation_centipawns(variation, WHITE)) <= DRAWN_CP;
}

static bool needs_draw(const Combination *combination, const Position *end, int behind) {
    const Study *study = combination->study;
    const bool others_lose = combination->variation == study->best &&
                             combination->side == study->side && study->line_count > 1 &&
                             variation_centipawns(&study->lines[1], study->side) <= BEHIND_CP;
    // To the side that is being checked, the draw is news whoever needs it.
    const bool suffered = combination->variation == study->best && combination->side != study->side;
    return others_lose || suffered || combination->request->is_decisive ||
           material_lead(end, combination->side) <= behind;
}

// How many plies the side's checks, with the answers to them, go on for.
static int checking_plies(const Variation *variation, int first) {
    int ply = first;
    while (variation_checks(variation, ply)) {
        ply += 2;
    }
    return int_min(ply, variation->line.length);
}

// The length at which the line first repeats a position of its own, or 0.
static int repeats_at(const Variation *variation, int first, int end) {
    for (int later = first; later <= end; later++) {
        for (int earlier = first; earlier < later; earlier++) {
            if (variation->positions[earlier].key == variation->positions[later].key) {
                return later;
            }
        }
    }
    return 0;
}

// Lines are often cut short before the repetition, so probes carry on while the checks do.
static int follow_checks(const Combination *combination, int first, Variation *variation) {
    for (int extensions = 0;; extensions++) {
        const int checks = checking_plies(variation, first);
        const int repetition = repeats_at(variation, first, checks);
        if (repetition > 0 || checks < variation->line.length || checks > PERPETUAL_MAX_PLIES ||
            extensions == MAX_EXTENSIONS) {
            return repetition;
        }
        const Line path = variation_path(variation, checks);
        const Variation *rest = probe_after(combination->study, &path, PROBE_QUICK);
        if (!rest || !is_drawn(rest)) {
            return 0;
        }
        const AnalysisLine longer = {line_join(&variation->line, &rest->line), variation->score,
                                     variation->wdl};
        variation_init(variation, &combination->variation->after, combination->positions, &longer);
    }
}

// The ply from which the side only checks: its first, unless it soon stops once to capture.
static int checks_start(const Combination *combination) {
    const Variation *variation = combination->variation;
    const int pause = checking_plies(variation, combination->first);
    const bool resumes = pause + 2 <= combination->first + PERPETUAL_STARTS_WITHIN_PLIES &&
                         variation_captures(variation, pause) &&
                         variation_checks(variation, pause + 2);
    return resumes ? pause + 2 : combination->first;
}

void find_perpetual_check(Combination *combination) {
    const int first = checks_start(combination);
    if (!is_drawn(combination->variation) || !variation_checks(combination->variation, first)) {
        return;
    }
    Variation variation = *combination->variation;
    const int plies = follow_checks(combination, first, &variation);
    if (plies == 0 || plies - first > PERPETUAL_MAX_PLIES ||
        !needs_draw(combination, &variation.positions[plies], PAWN_BEHIND_POINTS)) {
        return;
    }
    const Position *position = &variation.positions[first];
    Claim claim = combination_claim_before(combination, CLAIM_PERPETUAL_CHECK, first);
    claim.line = line_slice(&variation.line, first, plies);
    claim.key_plies = claim.line.length;
    claim_add_man(&claim, position, move_from(claim.line.moves[0]));
    claim_add_man(&claim, position, position_king(position, combination->enemy));
    claim_add_square(&claim, claim.men[1].square);
    combination_add_complete(combination, &claim);
}

// The capture of the man that moves at `ply`, if every such capture is stalemate; or MOVE_NONE.
static Move stalemating_capture(const Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    const Square square = move_destination(combination->variation->line.moves[ply]);
    MoveList captures;
    movegen_noisy(position, &captures);
    Move found = MOVE_NONE;
    for (int i = 0; i < captures.count; i++) {
        if (move_to(captures.moves[i]) == square) {
            Position next;
            position_play(position, captures.moves[i], &next);
            if (!board_is_stalemate(&next)) {
                return MOVE_NONE;
            }
            found = captures.moves[i];
        }
    }
    return found;
}

static void add_stalemate_offer(Combination *combination, int ply, Move capture) {
    const Position *position = &combination->positions[ply + 1];
    Claim claim = combination_claim_after(combination, CLAIM_STALEMATE_TRICK, ply);
    claim.details.variant = "offer";
    claim.line = line_of_move(capture);
    claim_add_man(&claim, position, move_to(capture));
    claim_add_man(&claim, position, position_king(position, combination->side));
    claim_add_square(&claim, claim.men[1].square);
    claim_add_move_arrow(&claim, ARROW_THREAT, capture);
    combination_add_complete(combination, &claim);
}

void find_stalemate_trick(Combination *combination) {
    const Variation *variation = combination->variation;
    const int length = variation->line.length;
    if (!is_drawn(variation)) {
        return;
    }
    for (int ply = combination->first; ply < int_min(length, STALEMATE_MAX_PLIES); ply += 2) {
        const Move capture = stalemating_capture(combination, ply);
        if (capture != MOVE_NONE &&
            needs_draw(combination, &variation->positions[ply], BEHIND_POINTS)) {
            add_stalemate_offer(combination, ply, capture);
            return;
        }
        if (!variation_checks(variation, ply) && !variation_captures(variation, ply + 1)) {
            break;
        }
    }
    const Position *end = &variation->positions[length];
    if (length > combination->first && length <= STALEMATE_MAX_PLIES &&
        end->side_to_move == combination->side && board_is_stalemate(end)) {
        Claim claim = combination_claim_after(combination, CLAIM_STALEMATE_TRICK, length - 1);
        claim.details.variant = "line";
        claim_add_man(&claim, end, position_king(end, combination->side));
        claim_add_square(&claim, claim.men[0].square);
        combination_add_complete(combination, &claim);
    }
}
