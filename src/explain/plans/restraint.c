// Moves that take something away from the opponent: a square, or the advance of a pawn.
#include "explain/plans/rules.h"

#include "chess/exchange.h"
#include "chess/movegen.h"

static bool is_wished(const MoveView *view, Square from, Square to) {
    for (int i = 0; i < view->wishes.length; i++) {
        if (move_from(view->wishes.moves[i]) == from && move_to(view->wishes.moves[i]) == to) {
            return true;
        }
    }
    return false;
}

// Whether the side to move could put the man there without losing material on that square.
static bool can_visit(const Position *position, Square from, Square to) {
    const Move move = move_make(from, to, MOVE_NORMAL);
    return position->board[to] == NO_PIECE && move_is_legal(position, move) &&
           exchange_at_least(position, move, 0);
}

static bool find_restraint(const MoveView *view, Claim *claim) {
    if (!move_view_is_push(view) || view->before->checkers || view->after->checkers) {
        return false;
    }
    Position passed;
    position_play(view->before, MOVE_NULL, &passed);
    const Bitboard squares = view->reach & ~board_pawn_guard(view->before, view->side) &
                             (own_half(view->side) | WIDE_CENTRE);
    for (Bitboard rest = squares; rest;) {
        const Square square = bitboard_pop(&rest);
        Bitboard visitors = 0;
        for (Bitboard minors = minor_pieces(&passed, view->opponent); minors;) {
            const Square minor = bitboard_pop(&minors);
            const bool advances = square_relative_rank(view->opponent, square) >
                                  square_relative_rank(view->opponent, minor);
            if (advances && can_visit(&passed, minor, square) &&
                !can_visit(view->after, minor, square)) {
                visitors |= bitboard_of(minor);
            }
        }
        if (visitors) {
            const bool invades = bitboard_has(own_half(view->side) & ~ROOK_FILES, square);
            *claim = purpose_make(view, CLAIM_RESTRAINS, NULL,
                                  invades ? MERIT_GOOD : MERIT_FAIR + MERIT_STEP);
            claim->weight += is_wished(view, bitboard_first(visitors), square) ? 2 * MERIT_STEP : 0;
            claim_add_men(claim, view->before, visitors);
            claim_add_square(claim, square);
            claim_add_arrow(claim, ARROW_DEFENCE, view->to, square);
            return true;
        }
    }
    return false;
}

// A pawn that steps in front of one that has come far, or that could have come on to attack.
static bool find_pawn_stop(const MoveView *view, Claim *claim) {
    if (!move_view_is_push(view) ||
        !bitboard_has(pawns_rammed(view->after, view->side), view->to)) {
        return false;
    }
    const Square stopped = view->to + pawn_step(view->side);
    *claim = purpose_make(view, CLAIM_RESTRAINS, "pawn", MERIT_FAIR + MERIT_STEP);
    claim_add_man(claim, view->before, stopped);
    const Bitboard bishops =
        position_pieces(view->after, view->side, BISHOP) & squares_of_same_color(stopped);
    if (bishops && position_phase(view->after) <= ENDGAME_PHASE) {
        claim->details.variant = "for_bishop";
        claim->weight = MERIT_GOOD + 2 * MERIT_STEP;
        claim_add_man(claim, view->before, bitboard_first(bishops));
    }
    return !pawn_break_targets(view->line, view->ply) &&
           !(attacks_pawn(view->opponent, stopped) & view->after->by_color[view->side]);
}

// The enemy pawn that could step to the empty `square`, or NO_SQUARE.
static Square pawn_that_reaches(const MoveView *view, Square square) {
    for (Bitboard rest = position_pieces(view->after, view->opponent, PAWN) & board_file_of(square);
         rest;) {
        const Square pawn = bitboard_pop(&rest);
        if (move_is_legal(view->after, move_make(pawn, square, MOVE_NORMAL))) {
            return pawn;
        }
    }
    return NO_SQUARE;
}

// The pawn comes to guard a square to which an enemy pawn goes in other lines, or from which it
// would drive away an advanced knight or bishop.
static bool find_discouraged_push(const MoveView *view, Claim *claim) {
    if (!move_view_is_push(view)) {
        return false;
    }
    for (Bitboard rest = view->reach & ~board_pawn_guard(view->before, view->side) &
                         ~position_occupied(view->after);
         rest;) {
        const Square square = bitboard_pop(&rest);
        const Square pawn = pawn_that_reaches(view, square);
        if (pawn == NO_SQUARE || square_relative_rank(view->opponent, square) < RANK_4) {
            continue;
        }
        const Bitboard posted =
            attacks_pawn(view->opponent, square) & minor_pieces(view->after, view->side);
        const bool secures = posted && square_relative_rank(view->side, square) > RANK_4;
        if (secures || (is_wished(view, pawn, square) && !bitboard_has(ROOK_FILES, square))) {
            *claim = purpose_make(view, CLAIM_RESTRAINS, secures ? "secures" : "push",
                                  MERIT_GOOD + (secures ? 2 : 1) * MERIT_STEP);
            claim_add_man(claim, view->before, pawn);
            if (secures) {
                claim_add_man(claim, view->before, bitboard_first(posted));
            }
            claim_add_square(claim, square);
            claim_add_arrow(claim, ARROW_DEFENCE, view->to, square);
            return true;
        }
    }
    return false;
}

// A piece comes to guard a square to which an enemy piece advances in other lines.
static bool find_guarded_entry(const MoveView *view, Claim *claim) {
    if (view->type == PAWN || view->captures || view->before->checkers || view->after->checkers) {
        return false;
    }
    Position passed;
    position_play(view->before, MOVE_NULL, &passed);
    for (int i = 0; i < view->wishes.length; i++) {
        const Square piece = move_from(view->wishes.moves[i]);
        const Square square = move_to(view->wishes.moves[i]);
        if (bitboard_has(position_officers(view->before, view->opponent), piece) &&
            bitboard_has(view->gained & own_half(view->side), square) &&
            can_visit(&passed, piece, square) && !can_visit(view->after, piece, square)) {
            *claim = purpose_make(view, CLAIM_RESTRAINS, NULL, MERIT_GOOD + MERIT_STEP);
            claim_add_man(claim, view->before, piece);
            claim_add_square(claim, square);
            claim_add_arrow(claim, ARROW_DEFENCE, view->to, square);
            return true;
        }
    }
    return false;
}

// How many of the other lines answer with that move.
static int count_wish(const MoveView *view, Move move) {
    int count = 0;
    for (int i = 0; i < view->wishes.length; i++) {
        count += view->wishes.moves[i] == move;
    }
    return count;
}

// A minor piece comes to guard the square for which an enemy one makes in every other line. That
// can still go there, but only to be traded off.
static bool find_met_entry(const MoveView *view, Claim *claim) {
    if ((view->type != KNIGHT && view->type != BISHOP) || view->captures ||
        view->before->checkers) {
        return false;
    }
    for (int i = 0; i < view->wishes.length; i++) {
        const Move wish = view->wishes.moves[i];
        const Square piece = move_from(wish);
        if (count_wish(view, wish) > 1 &&
            bitboard_has(minor_pieces(view->before, view->opponent), piece) &&
            !bitboard_has(minors_at_home(view->before, view->opponent), piece) &&
            bitboard_has(view->gained, move_to(wish)) &&
            can_visit(view->after, piece, move_to(wish))) {
            *claim = purpose_make(view, CLAIM_RESTRAINS, "meets", MERIT_GOOD + MERIT_STEP);
            claim_add_man(claim, view->before, piece);
            claim_add_square(claim, move_to(wish));
            claim_add_arrow(claim, ARROW_DEFENCE, view->to, move_to(wish));
            return true;
        }
    }
    return false;
}

// A piece takes the centre square to which an enemy pawn advances in other lines.
static bool find_occupation(const MoveView *view, Claim *claim) {
    if (view->type == PAWN || view->captures || !bitboard_has(CENTRE_SQUARES, view->to)) {
        return false;
    }
    for (Bitboard rest =
             position_pieces(view->before, view->opponent, PAWN) & board_file_of(view->to);
         rest;) {
        const Square pawn = bitboard_pop(&rest);
        if (is_wished(view, pawn, view->to)) {
            *claim = purpose_make(view, CLAIM_RESTRAINS, "occupies", MERIT_GOOD + 2 * MERIT_STEP);
            claim_add_man(claim, view->before, pawn);
            return true;
        }
    }
    return false;
}

static const PurposeRule RULES[] = {
    {.find = find_restraint},     {.find = find_discouraged_push}, {.find = find_pawn_stop},
    {.find = find_guarded_entry}, {.find = find_met_entry},        {.find = find_occupation},
};

const PurposeRules RESTRAINT_RULES = {RULES, ARRAY_LENGTH(RULES)};
