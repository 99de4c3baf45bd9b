#include "explain/fortress/fortress.h"

#include "explain/probe.h"

enum {
    HIGH_SCORE_CP = 120,
    // The best line is followed for this long and then searched afresh, so many times.
    LEG_PLIES = 14,
    FRESH_SEARCHES = 3,
    SCORE_NOISE_DIVISOR = 10,
    // Wins with few pawns, such as bishop and knight's, take many idle moves.
    FEWEST_BLOCKED_PAWNS = 2,
};

Bitboard fortress_blockers(const Position *position, Color leader) {
    return bitboard_forward(leader, position_pieces(position, leader, PAWN)) &
           position->by_color[color_opponent(leader)];
}

// A pawn that runs up against an enemy pawn has only spent a tempo.
static bool gains_ground(const Position *before, Move move) {
    const Color mover = before->side_to_move;
    const Bitboard ahead = bitboard_forward(mover, bitboard_of(move_to(move)));
    return piece_type(before->board[move_from(move)]) == PAWN &&
           !(ahead & position_pieces(before, color_opponent(mover), PAWN));
}

static bool is_idle(const Variation *variation, Color leader) {
    for (int ply = 0; ply < LEG_PLIES && ply < variation->line.length; ply++) {
        const Position *before = &variation->positions[ply];
        if (variation_captures(variation, ply) ||
            (before->side_to_move == leader && gains_ground(before, variation->line.moves[ply]))) {
            return false;
        }
    }
    return true;
}

bool fortress_is_suspected(Study *study, Color leader) {
    const Variation *leg = study->best;
    const int score = variation_centipawns(leg, leader);
    if (leg->score.kind == SCORE_MATE || score < HIGH_SCORE_CP || leg->line.length < LEG_PLIES ||
        bitboard_count(fortress_blockers(study->position, leader)) < FEWEST_BLOCKED_PAWNS ||
        !is_idle(leg, leader)) {
        return false;
    }
    // A score that the next search takes back was noise, so only a rise that lasts is progress.
    const int ceiling = score + score / SCORE_NOISE_DIVISOR;
    bool has_risen = false;
    for (int search = 0; search < FRESH_SEARCHES; search++) {
        const Line path = variation_path(leg, int_min(leg->line.length, LEG_PLIES));
        leg = probe_after(study, &path, PROBE_DEEP);
        if (leg == NULL || leg->score.kind == SCORE_MATE || !is_idle(leg, leader)) {
            return false;
        }
        const bool had_risen = has_risen;
        has_risen = variation_centipawns(leg, leader) > ceiling;
        if (has_risen && had_risen) {
            return false;
        }
    }
    return !has_risen;
}
