// One man, two threats.
#include "explain/tactics/motifs.h"

enum {
    // A target may put off its fall with a check or a capture, but not for long.
    FALL_WITHIN_PLIES = 4,
};

// Whether the man that moves at `ply` goes on to win `target` with its next move.
static bool wins_next(const Combination *combination, int ply, Square target) {
    const Square square = move_destination(combination_move(combination, ply));
    const int fall = combination_fall_of(combination, ply + 1, target);
    return fall != NO_PLY && fall <= ply + FALL_WITHIN_PLIES &&
           move_from(combination_move(combination, fall)) == square &&
           combination_stays(combination, square, ply + 1, fall) &&
           combination_stays(combination, target, ply + 1, fall) &&
           combination_exchange(combination, fall) > 0;
}

static Bitboard fork_targets(const Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    const Square forker = move_destination(combination_move(combination, ply));
    Bitboard targets = 0;
    for (Bitboard men = board_reach(position, forker) & position->by_color[combination->enemy];
         men;) {
        const Square target = bitboard_pop(&men);
        const bool dearer = board_worth(position, target) > board_worth(position, forker);
        const bool loose = board_type(position, target) != PAWN &&
                           board_is_loose(position, target) &&
                           !bitboard_has(board_reach(position, target), forker);
        if (dearer || loose || wins_next(combination, ply, target)) {
            targets |= bitboard_of(target);
        }
    }
    return targets;
}

// A target falls soon, or the forker can be got rid of only at a loss.
static bool fork_bites(const Combination *combination, int ply, Bitboard targets) {
    const Square forker = move_destination(combination_move(combination, ply));
    if (combination_is_taken(combination, ply)) {
        return combination_takes(combination, ply + 2, forker) &&
               combination_exchange(combination, ply + 1) < 0;
    }
    while (targets) {
        const int fall = combination_fall_of(combination, ply + 1, bitboard_pop(&targets));
        if (fall != NO_PLY && fall <= ply + FALL_WITHIN_PLIES) {
            return true;
        }
    }
    return combination_wins_by_threat(combination, ply);
}

void find_fork(Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    const Square forker = move_destination(combination_move(combination, ply));
    const Bitboard targets = fork_targets(combination, ply);
    if (!bitboard_has_several(targets) || !fork_bites(combination, ply, targets)) {
        return;
    }
    Claim claim = combination_claim_after(combination, CLAIM_FORK, ply);
    claim_add_man(&claim, position, forker);
    claim_add_men(&claim, position, targets);
    claim_add_squares(&claim, targets);
    for (Bitboard rest = targets; rest;) {
        claim_add_arrow(&claim, ARROW_ATTACK, forker, bitboard_pop(&rest));
    }
    combination_add(combination, &claim);
}

// A threat of mate that leaves no time to save a man.
void find_double_attack(Combination *combination, int ply) {
    const Position *before = &combination->positions[ply];
    const Position *position = &combination->positions[ply + 1];
    const Move move = combination_move(combination, ply);
    const Square attacker = move_destination(move);
    const Square target = move_to(combination_move(combination, ply + 2));
    if (combination->payoff == PAYOFF_MATE || combination_taken(combination, ply + 2) == 0 ||
        !bitboard_has(board_reach(position, attacker) & position->by_color[combination->enemy],
                      target) ||
        bitboard_has(board_reach(before, move_from(move)), target) ||
        !wins_next(combination, ply, target)) {
        return;
    }
    const Move mate = board_mate_threat(position);
    if (mate == MOVE_NONE || move_to(mate) == target) {
        return;
    }
    Claim claim = combination_claim_after(combination, CLAIM_DOUBLE_ATTACK, ply);
    claim_add_man(&claim, position, attacker);
    claim_add_man(&claim, position, target);
    claim_add_square(&claim, move_destination(mate));
    claim_add_arrow(&claim, ARROW_ATTACK, attacker, target);
    claim_add_move_arrow(&claim, ARROW_THREAT, mate);
    combination_add(combination, &claim);
}
