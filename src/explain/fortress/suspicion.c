#include "explain/fortress/fortress.h"

#include "explain/probe.h"

enum {
    HIGH_SCORE_CP = 120,
    // The best line must be this long, with no capture and no pawn move by the leader.
    IDLE_PLIES = 14,
    // The leader is then given this long to make one.
    DEADLINE_PLIES = 16,
    VANISHED_SCORE_CP = 30,
    // Wins with few pawns often take more idle moves than the deadline allows.
    FEWEST_LOCKED_PAWNS = 2,
};

static bool gets_nowhere(const Variation *best, Color leader) {
    for (int ply = 0; ply < IDLE_PLIES && ply < best->line.length; ply++) {
        const bool is_irreversible = best->positions[ply + 1].halfmove_clock == 0;
        if (variation_captures(best, ply) ||
            (is_irreversible && best->positions[ply].side_to_move == leader)) {
            return false;
        }
    }
    return best->line.length >= IDLE_PLIES;
}

static int locked_pawns(const Position *position, Color leader) {
    const Bitboard ahead = bitboard_forward(leader, position_pieces(position, leader, PAWN));
    return bitboard_count(ahead & position->by_color[color_opponent(leader)]);
}

bool fortress_is_suspected(Study *study, Color leader) {
    const Variation *best = study->best;
    if (best->score.kind == SCORE_MATE || variation_centipawns(best, leader) < HIGH_SCORE_CP ||
        locked_pawns(study->position, leader) < FEWEST_LOCKED_PAWNS ||
        !gets_nowhere(best, leader)) {
        return false;
    }
    Score hurried;
    return probe_with_deadline(study, DEADLINE_PLIES, &hurried) &&
           hurried.kind == SCORE_CENTIPAWNS && abs(hurried.amount) <= VANISHED_SCORE_CP;
}
