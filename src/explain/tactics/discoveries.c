// A man steps aside: discovered attacks and checks, double checks and clearances.
#include "explain/tactics/motifs.h"

enum {
    FALL_WITHIN_PLIES = 4,
};

static void add_double_check(Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    const Square moved = move_destination(combination_move(combination, ply));
    const Square king = position_king(position, combination->enemy);
    // Taking en passant can uncover both checkers.
    const Square first =
        bitboard_has(position->checkers, moved) ? moved : bitboard_first(position->checkers);
    const Square second = bitboard_first(position->checkers ^ bitboard_of(first));
    Claim claim = combination_claim_after(combination, CLAIM_DOUBLE_CHECK, ply);
    claim.details.variant = combination_mates(combination, ply) ? "mate" : NULL;
    claim_add_man(&claim, position, first);
    claim_add_man(&claim, position, second);
    claim_add_man(&claim, position, king);
    claim_add_square(&claim, king);
    claim_add_arrow(&claim, ARROW_ATTACK, first, king);
    claim_add_arrow(&claim, ARROW_ATTACK, second, king);
    combination_add(combination, &claim);
}

// The man that the mover attacks from its new square and takes next, or NO_SQUARE.
static Square movers_prey(const Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    const Square moved = move_destination(combination_move(combination, ply));
    const Move next = combination_move(combination, ply + 2);
    const bool wins =
        combination_taken(combination, ply + 2) > 0 && move_from(next) == moved &&
        combination_exchange(combination, ply + 2) > 0 &&
        bitboard_has(board_reach(position, moved) & position->by_color[combination->enemy],
                     move_to(next)) &&
        combination_stays(combination, move_to(next), ply + 1, ply + 2);
    return wins ? move_to(next) : NO_SQUARE;
}

static bool slider_wins(const Combination *combination, int ply, Square slider, Square target) {
    const int fall = combination_fall_of(combination, ply + 1, target);
    return fall != NO_PLY && fall <= ply + FALL_WITHIN_PLIES &&
           combination_move(combination, fall) == move_make(slider, target, MOVE_NORMAL) &&
           combination_stays(combination, slider, ply + 1, fall) &&
           (combination_exchange(combination, fall) > 0 || fall == ply + 2);
}

// NULL if the uncovered attack plays no part.
static const char *discovery_variant(const Combination *combination, int ply, Square slider,
                                     Square target) {
    const Position *position = &combination->positions[ply + 1];
    const bool has_prey = movers_prey(combination, ply) != NO_SQUARE;
    if (board_type(position, target) == KING) {
        return has_prey ? "check_and_attack" : "check";
    }
    const bool is_trifle =
        board_type(position, target) == PAWN && !combination_takes(combination, ply + 2, target);
    if (!is_trifle && slider_wins(combination, ply, slider, target)) {
        const Square moved = move_destination(combination_move(combination, ply));
        const char *quiet =
            board_menaced_piece(position, moved) != NO_SQUARE ? "with_attack" : "attack";
        return bitboard_has(position->checkers, moved) ? "with_check" : quiet;
    }
    const bool flees = move_from(combination_move(combination, ply + 1)) == target;
    return has_prey && flees && board_type(position, target) != PAWN &&
                   board_is_menaced(position, slider, target)
               ? "two_attacks"
               : NULL;
}

static void judge_discovery(Combination *combination, int ply, Square slider, Square target) {
    const Position *position = &combination->positions[ply + 1];
    const Square moved = move_destination(combination_move(combination, ply));
    const char *variant = discovery_variant(combination, ply, slider, target);
    if (!variant) {
        return;
    }
    Claim claim = combination_claim_after(combination, CLAIM_DISCOVERED_ATTACK, ply);
    claim.details.variant = variant;
    claim_add_man(&claim, position, slider);
    claim_add_man(&claim, position, target);
    claim_add_man(&claim, position, moved);
    claim_add_square(&claim, target);
    claim_add_arrow(&claim, ARROW_ATTACK, slider, target);
    const Square prey = claim_is_variant(&claim, "with_attack")
                            ? board_menaced_piece(position, moved)
                            : movers_prey(combination, ply);
    if (prey != NO_SQUARE) {
        claim_add_man(&claim, position, prey);
        claim_add_arrow(&claim, ARROW_ATTACK, moved, prey);
    }
    combination_add(combination, &claim);
}

void find_discovery(Combination *combination, int ply) {
    const Position *before = &combination->positions[ply];
    const Position *position = &combination->positions[ply + 1];
    if (bitboard_has_several(position->checkers)) {
        add_double_check(combination, ply);
        return;
    }
    Bitboard unmoved = board_sliders(position, combination->side) & //
                       board_sliders(before, combination->side);
    while (unmoved) {
        const Square slider = bitboard_pop(&unmoved);
        const Bitboard uncovered = board_reach(position, slider) & ~board_reach(before, slider) &
                                   position->by_color[combination->enemy];
        if (uncovered) {
            judge_discovery(combination, ply, slider, bitboard_first(uncovered));
        }
    }
}

// A man gets out of the way with gain of time, so that another can give check.
void find_clearance(Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    const Move move = combination_move(combination, ply);
    const Move next = combination_move(combination, ply + 2);
    const Square cleared = move_from(move);
    if (next == MOVE_NONE || move_kind(move) != MOVE_NORMAL || move_kind(next) != MOVE_NORMAL ||
        move_from(next) == move_to(move) || move_to(next) == move_to(move) ||
        combination_taken(combination, ply + 2) > 0 || combination->positions[ply].checkers ||
        !variation_checks(combination->variation, ply + 2)) {
        return;
    }
    const bool onto = move_to(next) == cleared;
    const bool given_up = sacrifices_mover(combination, ply);
    const bool only_steps_aside = combination_taken(combination, ply) == 0 && !position->checkers;
    if ((!onto && !bitboard_has(squares_between(move_from(next), move_to(next)), cleared)) ||
        (!given_up && !only_steps_aside)) {
        return;
    }
    Claim claim = combination_claim_after(combination, CLAIM_CLEARANCE, ply);
    claim.details.variant = onto ? "square" : "line";
    claim_add_man(&claim, position, move_to(move));
    claim_add_man(&claim, position, move_from(next));
    claim_add_square(&claim, cleared);
    claim_add_square(&claim, move_to(next));
    claim_add_move_arrow(&claim, ARROW_THREAT, next);
    combination_add(combination, &claim);
}
