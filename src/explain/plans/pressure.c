// Moves that ask a question of the opponent without winning anything by force.
#include "explain/plans/rules.h"

#include "explain/board.h"

// The men that the move newly attacks, other than the king.
static Bitboard new_targets(const MoveView *view) {
    return view->gained & view->after->by_color[view->opponent] & ~view->after->by_type[KING];
}

static bool reply_moves(const MoveView *view, Square square) {
    const Line *moves = &view->line->line;
    return view->ply + 1 < moves->length && move_from(moves->moves[view->ply + 1]) == square;
}

static bool find_attack(const MoveView *view, Claim *claim) {
    Bitboard loose = 0;
    for (Bitboard rest = new_targets(view); rest;) {
        const Square target = bitboard_pop(&rest);
        const bool mutual = piece_type(view->after->board[target]) == view->type;
        if (!mutual && board_winning_attacker(view->after, target) != NO_SQUARE) {
            loose |= bitboard_of(target);
        }
    }
    if (!loose) {
        return false;
    }
    const Square target = board_dearest(view->after, loose);
    const bool pawn = piece_type(view->after->board[target]) == PAWN;
    *claim = purpose_make(view, CLAIM_PRESSURE, "attacks",
                          pawn ? MERIT_GOOD + 2 * MERIT_STEP : MERIT_STRONG + 2 * MERIT_STEP);
    if (bitboard_has_several(loose & ~view->after->by_type[PAWN]) &&
        board_winning_attacker(view->after, view->to) == NO_SQUARE) {
        claim->details.variant = "both";
        claim->weight = MERIT_PLAIN + 1;
        loose &= ~view->after->by_type[PAWN];
    } else if (!pawn && reply_moves(view, target) &&
               !variation_captures(view->line, view->ply + 1) &&
               !variation_checks(view->line, view->ply + 1)) {
        claim->details.variant = view->type == PAWN ? "drives_away" : "tempo";
        purpose_extend(view, claim, view->ply + 1);
        loose = bitboard_of(target);
    } else if (!bitboard_has_several(loose) &&
               !board_attackers(view->after, target, view->opponent)) {
        claim->details.variant = "undefended";
    }
    purpose_add_targets(view, claim, loose, ARROW_ATTACK);
    return true;
}

// A pawn that no pawn defends, and that stays where it is.
static bool find_pawn_pressure(const MoveView *view, Claim *claim) {
    const Position *after = view->after;
    const Bitboard pawns = new_targets(view) & after->by_type[PAWN];
    bool found = false;
    for (Bitboard rest = view->type == PAWN || after->checkers ? 0 : pawns; rest;) {
        const Square pawn = bitboard_pop(&rest);
        const int attackers = bitboard_count(board_attackers(after, pawn, view->side));
        const bool solid = bitboard_has(board_pawn_guard(after, view->opponent), pawn);
        if (!move_view_adds_attacker(view, pawn) ||
            (solid && (attackers < 2 || !bitboard_has(CENTRE_SQUARES, pawn)))) {
            continue;
        }
        const char *variant = attackers > 1 ? "adds_attacker" : "eyes_pawn";
        int merit = attackers > 1 && !solid ? MERIT_GOOD : MERIT_FAIR;
        if (attackers == 1 && square_relative_rank(view->opponent, pawn) == RANK_2) {
            merit = MERIT_FAINT;
        }
        if (bitboard_has(pawns_isolated(after, view->opponent), pawn)) {
            variant = "isolated_pawn";
            merit += 2 * MERIT_STEP;
        } else if (bitboard_has(pawns_backward(after, view->opponent), pawn)) {
            variant = "backward_pawn";
            merit += 2 * MERIT_STEP;
        }
        if (!found || merit > claim->weight) {
            *claim = purpose_make(view, CLAIM_PRESSURE, variant, merit);
            purpose_add_targets(view, claim, bitboard_of(pawn), ARROW_ATTACK);
            found = true;
        }
    }
    return found;
}

static bool find_pin(const MoveView *view, Claim *claim) {
    LinePin pin;
    LinePin old;
    if (!board_pin_by(view->after, view->to, &pin) ||
        (board_pin_by(view->before, view->from, &old) && old.pinned == pin.pinned)) {
        return false;
    }
    *claim = purpose_make(view, CLAIM_PRESSURE, "pins", MERIT_STRONG);
    claim_add_man(claim, view->before, pin.pinned);
    claim_add_man(claim, view->before, pin.behind);
    claim_add_arrow(claim, ARROW_ATTACK, view->to, pin.behind);
    return true;
}

static bool find_challenge(const MoveView *view, Claim *claim) {
    const Bitboard intruders = new_targets(view) & minor_pieces(view->after, view->opponent) &
                               (own_half(view->side) | CENTRE_SQUARES);
    if (!intruders || (view->type != KNIGHT && view->type != BISHOP)) {
        return false;
    }
    *claim = purpose_make(view, CLAIM_PRESSURE, "challenges", MERIT_GOOD);
    purpose_add_targets(view, claim, bitboard_of(bitboard_first(intruders)), ARROW_ATTACK);
    return true;
}

// A bishop attacks a knight that guards an attacked centre pawn.
static bool find_attack_on_defender(const MoveView *view, Claim *claim) {
    const Position *after = view->after;
    const Bitboard pawns = position_pieces(after, view->opponent, PAWN) & CENTRE_SQUARES &
                           position_attacks_by(after, view->side, position_occupied(after));
    Bitboard knights = view->type == BISHOP ? new_targets(view) & after->by_type[KNIGHT] : 0;
    while (knights) {
        const Square knight = bitboard_pop(&knights);
        if (attacks_knight(knight) & pawns) {
            const Square pawn = bitboard_first(attacks_knight(knight) & pawns);
            *claim = purpose_make(view, CLAIM_PRESSURE, "defender", MERIT_GOOD + MERIT_STEP);
            purpose_add_targets(view, claim, bitboard_of(knight), ARROW_ATTACK);
            claim_add_man(claim, view->before, pawn);
            claim_add_arrow(claim, ARROW_DEFENCE, knight, pawn);
            return true;
        }
    }
    return false;
}

static bool find_bishop_hunt(const MoveView *view, Claim *claim) {
    const Bitboard bishops = new_targets(view) & view->after->by_type[BISHOP];
    const int next = next_move_of_man(view->line, view->ply, view->ply + FOLLOW_UP_PLIES);
    if (view->type != KNIGHT || !bishops || next < 0 ||
        !has_bishop_pair(view->after, view->opponent) ||
        position_captured_type(&view->line->positions[next], view->line->line.moves[next]) !=
            BISHOP) {
        return false;
    }
    *claim = purpose_make(view, CLAIM_PRESSURE, "hunts_bishop", MERIT_STRONG);
    purpose_add_targets(view, claim, bitboard_of(bitboard_first(bishops)), ARROW_ATTACK);
    purpose_extend(view, claim, next);
    return true;
}

static bool find_king_attack(const MoveView *view, Claim *claim) {
    const Square king = position_king(view->after, view->opponent);
    const Bitboard squares = view->gained & attacks_king(king);
    const Bitboard attackers = board_king_attackers(view->after, view->side);
    if (!squares || !bitboard_has(attackers, view->to) || view->after->checkers ||
        !position_pieces(view->after, view->side, QUEEN) ||
        bitboard_has(board_king_attackers(view->before, view->side), view->from)) {
        return false;
    }
    const bool joins = bitboard_has_several(attackers);
    *claim = purpose_make(view, CLAIM_KING_ATTACK, joins ? "joins" : "aims",
                          joins ? MERIT_GOOD + MERIT_STEP : MERIT_FAIR - MERIT_STEP);
    claim_add_man(claim, view->before, king);
    claim_add_men(claim, view->before, attackers & ~bitboard_of(view->to));
    claim_add_squares(claim, squares);
    for (Bitboard rest = squares; rest;) {
        claim_add_arrow(claim, ARROW_ATTACK, view->to, bitboard_pop(&rest));
    }
    return move_kind(view->move) != MOVE_CASTLING;
}

// The man that the king stops guarding with its reply to the check, and that the line soon takes.
static Square deserted_man(const MoveView *view, Square king) {
    const Variation *line = view->line;
    if (!reply_moves(view, king) || view->captures) {
        return NO_SQUARE;
    }
    const Bitboard deserted = attacks_king(king) & view->after->by_color[view->opponent] &
                              ~attacks_king(move_to(line->line.moves[view->ply + 1]));
    for (int ply = view->ply + 2; ply <= view->ply + FOLLOW_UP_PLIES; ply += 2) {
        if (variation_captures(line, ply) &&
            bitboard_has(deserted, move_to(line->line.moves[ply]))) {
            return move_to(line->line.moves[ply]);
        }
    }
    return NO_SQUARE;
}

static bool find_check(const MoveView *view, Claim *claim) {
    const Square king = position_king(view->after, view->opponent);
    if (!view->after->checkers || view->ply + 1 >= view->line->line.length) {
        return false;
    }
    // A check is no reason by itself, so it has too little merit to be spoken.
    *claim = purpose_make(view, CLAIM_KING_ATTACK, "check", MERIT_FAINT - 1);
    claim_add_man(claim, view->before, king);
    purpose_extend(view, claim, view->ply + 1);
    const Square deserted = deserted_man(view, king);
    if (deserted != NO_SQUARE) {
        claim->details.variant = "drives_king";
        claim->weight = MERIT_STRONG;
        claim_add_man(claim, view->before, deserted);
    } else if (reply_moves(view, king) &&
               (view->after->castling_rooks & view->after->by_color[view->opponent])) {
        claim->details.variant = "spoils_castling";
        claim->weight = MERIT_STRONG + MERIT_STEP;
    }
    const Square target = board_menaced_piece(view->after, view->to);
    if (target != NO_SQUARE && bitboard_has(view->gained, target)) {
        *claim = purpose_make(view, CLAIM_KING_ATTACK, "check_and_attack", MERIT_PLAIN + 1);
        claim_add_man(claim, view->before, king);
        purpose_add_targets(view, claim, bitboard_of(target), ARROW_ATTACK);
    }
    return true;
}

static const PurposeRule RULES[] = {
    {.find = find_attack},
    {.find = find_pawn_pressure},
    {.find = find_pin},
    {.find = find_challenge},
    {.find = find_attack_on_defender},
    {.find = find_bishop_hunt},
    {.find = find_king_attack, .groups = GROUP_KING_SAFETY},
    {.find = find_check},
};

const PurposeRules PRESSURE_RULES = {RULES, ARRAY_LENGTH(RULES)};
