// Men that are there for the taking, the moment to take them, and promotions.
#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/tactics/motifs.h"

enum {
    TRAPPED_FALLS_WITHIN_PLIES = 4,
    // With no history, a side that is this far behind is taken to owe a recapture.
    OWES_RECAPTURE_POINTS = -2,
};

void find_hanging_piece(Combination *combination, int ply) {
    const Position *position = &combination->positions[ply];
    const Square square = move_to(combination_move(combination, ply));
    const int taken = combination_taken(combination, ply);
    // Later in a line, a loose man is the fruit of some other motif.
    if (ply != combination->first ||
        (ply > 0 && move_to(combination_move(combination, ply - 1)) == square &&
         combination_taken(combination, ply - 1) > 0) ||
        taken < piece_type_points(KNIGHT) || !board_is_loose(position, square) ||
        combination_just_lost(combination, ply, square) >= taken) {
        return;
    }
    const int later = int_min(ply + 3, combination->length);
    if (combination_lead(combination, later) < combination_lead(combination, ply + 1)) {
        return;
    }
    Claim claim = combination_claim_before(combination, CLAIM_HANGING_PIECE, ply);
    claim.side = combination->enemy;
    claim_add_man(&claim, position, square);
    claim_add_square(&claim, square);
    if (combination->payoff != PAYOFF_MATERIAL || combination->gain.plies > ply + 1) {
        claim.details.variant = "taken";
    }
    if (combination->request->states_gain && combination->payoff == PAYOFF_MATERIAL &&
        combination->gain.plies == combination->length && claim.line.length > 1 &&
        !combination_promotes(combination)) {
        combination_set_gain(combination, &claim);
        claim.sequel = (Sequel){CLAIM_WINS_MATERIAL, "sequel_taken"};
    }
    combination_add_complete(combination, &claim);
}

// The capture that would win the man on `square` if its side passed, or MOVE_NONE.
static Move winning_capture(const Position *position, Square square) {
    Position passed;
    position_play(position, MOVE_NULL, &passed);
    const Move capture = board_best_capture(&passed, square);
    return capture != MOVE_NONE && exchange_at_least(&passed, capture, EXCHANGE_PAWN) ? capture
                                                                                      : MOVE_NONE;
}

// Whether the man on `square`, whose side is to move, is attacked and cannot get away.
static bool is_trapped(const Position *position, Square square) {
    // In check or pinned, a man is held by something other than a lack of squares.
    return !position->checkers && !bitboard_has(position->pinned, square) &&
           winning_capture(position, square) != MOVE_NONE && !board_moves_of(position, square).safe;
}

static bool was_trapped(const Combination *combination, int ply, Square square) {
    Position passed;
    if (combination->positions[ply].checkers) {
        return false;
    }
    position_play(&combination->positions[ply], MOVE_NULL, &passed);
    return is_trapped(&passed, square);
}

// The man falls soon, or it is saved only by giving up another.
static bool trap_bites(const Combination *combination, int ply, Square square, Square attacker) {
    const int fall = combination_fall_of(combination, ply + 1, square);
    if (combination_takes(combination, ply + 1, attacker) &&
        move_from(combination_move(combination, ply + 1)) != square) {
        return false;
    }
    return (fall != NO_PLY && fall <= ply + TRAPPED_FALLS_WITHIN_PLIES) ||
           (combination_wins_by_threat(combination, ply) && !was_trapped(combination, ply, square));
}

void find_trapped_piece(Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    for (Bitboard men = position_officers(position, combination->enemy); men;) {
        const Square square = bitboard_pop(&men);
        if (!is_trapped(position, square) ||
            combination_has(combination, CLAIM_TRAPPED_PIECE,
                            (Man){position->board[square], square})) {
            continue;
        }
        const Move capture = winning_capture(position, square);
        if (!trap_bites(combination, ply, square, move_from(capture))) {
            continue;
        }
        const Bitboard squares = board_moves_of(position, square).all;
        Claim claim = combination_claim_after(combination, CLAIM_TRAPPED_PIECE, ply);
        claim.details.variant = squares ? NULL : "no_move";
        if (was_trapped(combination, ply, square)) {
            claim.details.variant = "still";
        }
        claim_add_man(&claim, position, square);
        claim_add_man(&claim, position, move_from(capture));
        claim_add_square(&claim, square);
        if (bitboard_count(squares) < CLAIM_MAX_SQUARES) {
            claim_add_squares(&claim, squares);
        }
        claim_add_move_arrow(&claim, ARROW_ATTACK, capture);
        combination_add(combination, &claim);
    }
}

// Whether the move at `ply` checks, captures or makes a threat.
static bool asks_for_answer(const Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    const Square moved = move_destination(combination_move(combination, ply));
    return position->checkers || combination_taken(combination, ply) > 0 ||
           board_menaced_piece(position, moved) != NO_SQUARE ||
           board_mate_threat(position) != MOVE_NONE;
}

// A piece that is about to be lost takes what it can, before its side takes a piece in return.
static bool is_desperado(const Combination *combination, int ply) {
    const Position *before = &combination->positions[ply];
    const Square from = move_from(combination_move(combination, ply));
    return combination_taken(combination, ply) > 0 && combination_is_taken(combination, ply) &&
           board_worth(before, from) > combination_taken(combination, ply) &&
           board_winning_attacker(before, from) != NO_SQUARE &&
           exchange_at_least(before, combination_move(combination, ply + 2), 2 * EXCHANGE_PAWN);
}

void find_in_between_move(Combination *combination, int ply) {
    const Position *before = &combination->positions[ply];
    const Position *position = &combination->positions[ply + 1];
    const Move move = combination_move(combination, ply);
    const Move capture = combination_move(combination, ply + 2);
    const Square square = move_to(capture);
    if (combination_taken(combination, ply + 2) == 0 || move_kind(capture) == MOVE_EN_PASSANT ||
        !move_is_legal(before, capture) || !combination_stays(combination, square, ply, ply + 2) ||
        move_from(capture) == move_to(move)) {
        return;
    }
    const int lost = combination_just_lost(combination, ply, square);
    const bool forcing = position->checkers || combination_taken(combination, ply) > 0;
    const bool owed = lost < 0 && forcing &&
                      combination_lead(combination, ply) <= OWES_RECAPTURE_POINTS &&
                      exchange_at_least(before, capture, -OWES_RECAPTURE_POINTS * EXCHANGE_PAWN);
    // If the reply has to leave the square unguarded, the move was a deflection.
    const Square replier = move_from(combination_move(combination, ply + 1));
    const bool desperado = lost <= 0 && !owed && is_desperado(combination, ply);
    if ((lost <= 0 && !owed && !desperado) || !asks_for_answer(combination, ply) ||
        bitboard_has(board_reach(position, replier), square)) {
        return;
    }
    Claim claim = combination_claim_after(combination, CLAIM_IN_BETWEEN_MOVE, ply);
    claim.details.variant = owed ? "before_capture" : "before_recapture";
    if (desperado) {
        claim.details.variant = "desperado";
    }
    claim_add_man(&claim, position, move_destination(move));
    claim_add_man(&claim, position, square);
    claim_add_square(&claim, square);
    claim_add_move_arrow(&claim, ARROW_THREAT, capture);
    combination_add(combination, &claim);
}

static const char *promotion_variant(const Combination *combination, int ply) {
    const Move move = combination_move(combination, ply);
    if (move_promotion(move) == QUEEN) {
        return combination_is_taken(combination, ply) ? "taken" : "queen";
    }
    Position queened;
    position_play(&combination->positions[ply],
                  move_make_promotion(move_from(move), move_to(move), QUEEN), &queened);
    if (board_is_stalemate(&queened)) {
        return "avoids_stalemate";
    }
    if (move_promotion(move) == KNIGHT &&
        bitboard_has(combination->positions[ply + 1].checkers, move_to(move))) {
        return "knight_check";
    }
    return combination_is_taken(combination, ply) ? "taken" : "under";
}

void find_promotion(Combination *combination, int ply) {
    const Move move = combination_move(combination, ply);
    if (move_kind(move) != MOVE_PROMOTION) {
        return;
    }
    Claim claim = combination_claim_after(combination, CLAIM_PROMOTION, ply);
    claim.details.variant = promotion_variant(combination, ply);
    claim_add_man(&claim, &combination->positions[ply + 1], move_to(move));
    claim_add_square(&claim, move_to(move));
    combination_add(combination, &claim);
}
