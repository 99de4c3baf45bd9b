// Getting the men out: developing, opening a bishop's way, castling and connecting the rooks.
#include "explain/plans/rules.h"

enum {
    LAST_DEVELOPING_MOVE = 25,
    FREED_BISHOP_SQUARES = 2,
};

static bool is_opening(const Position *position) {
    return position->fullmove_number <= LAST_DEVELOPING_MOVE && board_is_middlegame(position);
}

// The rooks that may castle and have nothing between them and their king.
static Bitboard cleared_rooks(const Position *position, Color side) {
    return position->castling_rooks & position->by_color[side] &
           attacks_rook(position_king(position, side), position_occupied(position));
}

static bool find_development(const MoveView *view, Claim *claim) {
    const Bitboard at_home = minors_at_home(view->before, view->side);
    if (!bitboard_has(at_home, view->from) || !is_opening(view->before) || view->captures ||
        (view->is_doomed && board_winning_attacker(view->after, view->to) != NO_SQUARE)) {
        return false;
    }
    *claim = purpose_make(view, CLAIM_DEVELOPS, NULL, MERIT_STRONG + 3 * MERIT_STEP);
    const Bitboard cleared =
        cleared_rooks(view->after, view->side) & ~cleared_rooks(view->before, view->side);
    const Bitboard centre = view->gained & CENTRE_SQUARES &
                            ~position_officers(view->after, view->opponent) &
                            ~view->after->by_color[view->side];
    const Square target = square_relative(view->side, view->to);
    if (view->type == BISHOP && (target == B2 || target == G2)) {
        claim->details.variant = "fianchetto";
    } else if (cleared & KINGSIDE_FILES) {
        claim->details.variant = "clears_castling";
    } else if (!bitboard_has_several(at_home) &&
               !(minor_pieces(view->after, view->side) &
                 bitboard_relative_rank(view->side, RANK_1)) &&
               bitboard_has_several(minor_pieces(view->after, view->side))) {
        claim->details.variant = "last";
    } else if (centre) {
        claim->details.variant = "centre";
        claim_add_squares(claim, centre);
    }
    return true;
}

// Whether the line takes the bishop along the new diagonal, or a pawn opens it from the centre or
// for a bishop that is still at home.
static bool uses_diagonal(const MoveView *view, Square bishop) {
    const Line *moves = &view->line->line;
    for (int ply = view->ply + 2; ply < moves->length; ply += 2) {
        if (move_from(moves->moves[ply]) == bishop &&
            bitboard_has(line_through(bishop, view->from), move_to(moves->moves[ply]))) {
            return true;
        }
    }
    const bool at_home = bitboard_has(minors_at_home(view->before, view->side), bishop);
    return view->type == PAWN && (at_home || bitboard_has(CENTRE_FILES, view->from));
}

// The freed bishop may come to defend a man that could have been taken for nothing.
static void note_new_ward(const MoveView *view, Square bishop, Claim *claim) {
    const Bitboard seen = board_reach(view->after, bishop) & ~board_reach(view->before, bishop);
    for (Bitboard wards = seen & view->before->by_color[view->side] & ~view->before->by_type[KING];
         wards;) {
        const Square ward = bitboard_pop(&wards);
        if (board_winning_attacker(view->before, ward) != NO_SQUARE &&
            board_winning_attacker(view->after, ward) == NO_SQUARE) {
            claim->details.variant = "defends";
            claim->weight = MERIT_STRONG;
            claim_add_man(claim, view->before, ward);
            claim_add_arrow(claim, ARROW_DEFENCE, bishop, ward);
            return;
        }
    }
}

// Or to attack one that it can then win.
static void note_new_target(const MoveView *view, Square bishop, Claim *claim) {
    const Bitboard seen = board_reach(view->after, bishop) & ~board_reach(view->before, bishop) &
                          view->after->by_color[view->opponent] & ~view->after->by_type[KING];
    if (seen && !claim->details.variant && !view->captures &&
        board_winning_attacker(view->before, bitboard_first(seen)) == NO_SQUARE &&
        board_winning_attacker(view->after, bitboard_first(seen)) == bishop) {
        claim->details.variant = "attacks";
        claim->weight = MERIT_STRONG - MERIT_STEP;
        claim_add_man(claim, view->before, bitboard_first(seen));
        claim_add_arrow(claim, ARROW_ATTACK, bishop, bitboard_first(seen));
    }
}

static bool find_freed_bishop(const MoveView *view, Claim *claim) {
    if (view->type == BISHOP || view->type == KING || (view->captures && view->type != PAWN)) {
        return false;
    }
    for (Bitboard bishops = position_pieces(view->before, view->side, BISHOP); bishops;) {
        const Square bishop = bitboard_pop(&bishops);
        const int gain = board_scope(view->after, bishop) - board_scope(view->before, bishop);
        if (!bitboard_has(board_reach(view->before, bishop), view->from) ||
            gain < FREED_BISHOP_SQUARES) {
            continue;
        }
        const bool shut_in = board_scope(view->before, bishop) <= FREED_BISHOP_SQUARES;
        const int merit = shut_in ? MERIT_GOOD : MERIT_FAIR;
        *claim = purpose_make(view, CLAIM_OPENS_DIAGONAL, NULL,
                              uses_diagonal(view, bishop) ? merit : MERIT_FAINT);
        claim_add_man(claim, view->before, bishop);
        claim_add_arrow(claim, ARROW_MOVE, bishop, view->from);
        note_new_ward(view, bishop, claim);
        note_new_target(view, bishop, claim);
        return true;
    }
    return false;
}

static bool find_fianchetto_pawn(const MoveView *view, Claim *claim) {
    const Square from = square_relative(view->side, view->from);
    if (view->type != PAWN || view->captures || (from != B2 && from != G2)) {
        return false;
    }
    const Square bishop = square_relative(view->side, from == B2 ? C1 : F1);
    if (view->before->board[bishop] != piece_make(view->side, BISHOP)) {
        return false;
    }
    const Line *moves = &view->line->line;
    for (int ply = view->ply + 2; ply < moves->length; ply += 2) {
        if (move_from(moves->moves[ply]) == bishop) {
            *claim =
                purpose_make(view, CLAIM_OPENS_DIAGONAL, "fianchetto",
                             ply - view->ply <= FOLLOW_UP_PLIES ? MERIT_STRONG : MERIT_GOOD + 1);
            claim_add_man(claim, view->before, bishop);
            claim_add_arrow(claim, ARROW_MOVE, bishop, view->from);
            purpose_extend(view, claim, ply);
            return move_to(moves->moves[ply]) == view->from;
        }
    }
    return false;
}

static bool has_connected_rooks(const Position *position, Color side) {
    const Bitboard rooks =
        position_pieces(position, side, ROOK) & bitboard_relative_rank(side, RANK_1);
    return rooks && (board_reach(position, bitboard_first(rooks)) & rooks);
}

static bool find_connected_rooks(const MoveView *view, Claim *claim) {
    if (view->type == ROOK || move_kind(view->move) == MOVE_CASTLING || !is_opening(view->before) ||
        has_connected_rooks(view->before, view->side) ||
        !has_connected_rooks(view->after, view->side)) {
        return false;
    }
    *claim = purpose_make(view, CLAIM_DEVELOPS, "connects_rooks",
                          view->type == QUEEN ? MERIT_GOOD - MERIT_STEP : MERIT_FAINT);
    claim_add_men(claim, view->before,
                  position_pieces(view->before, view->side, ROOK) &
                      bitboard_relative_rank(view->side, RANK_1));
    return true;
}

static bool find_queen_development(const MoveView *view, Claim *claim) {
    if (view->type != QUEEN || square_relative(view->side, view->from) != D1 ||
        square_relative_rank(view->side, view->to) == RANK_1) {
        return false;
    }
    const Line *moves = &view->line->line;
    for (int ply = view->ply + 2; ply < moves->length; ply += 2) {
        if (move_kind(moves->moves[ply]) == MOVE_CASTLING &&
            !castling_is_kingside(moves->moves[ply])) {
            *claim = purpose_make(view, CLAIM_DEVELOPS, "clears_long_castling", MERIT_STRONG);
            purpose_extend(view, claim, ply);
            return true;
        }
    }
    *claim = purpose_make(view, CLAIM_DEVELOPS, NULL, MERIT_FAIR + 1);
    return is_opening(view->before) && !view->captures;
}

static bool find_castling(const MoveView *view, Claim *claim) {
    if (move_kind(view->move) != MOVE_CASTLING) {
        return false;
    }
    const Square rook = castling_rook_target(view->move);
    const Bitboard own_files = files_of(position_pieces(view->after, view->side, PAWN));
    const Bitboard cover =
        king_cover_pawns(view->after, view->side) &
        (bitboard_relative_rank(view->side, RANK_2) | bitboard_relative_rank(view->side, RANK_3));
    *claim = purpose_make(view, CLAIM_CASTLES, NULL, MERIT_PLAIN);
    claim_add_arrow(claim, ARROW_MOVE, move_to(view->move), rook);
    if (!bitboard_has(own_files, rook)) {
        claim->details.variant = "rook_file";
        claim_add_square(claim, rook);
    } else if (bitboard_has(open_files(view->before) & CENTRE_FILES, view->from)) {
        claim->details.variant = "leaves_open_file";
        claim_add_square(claim, view->from);
    } else if (bitboard_has_several(cover) && position_pieces(view->after, view->opponent, QUEEN)) {
        claim->details.variant = "shelter";
        claim_add_men(claim, view->before, cover);
    }
    return claim->details.variant || bitboard_has(CENTRE_FILES, view->from);
}

static const PurposeRule RULES[] = {
    {.find = find_development, .survives_capture = true},
    {.find = find_freed_bishop},
    {.find = find_fianchetto_pawn},
    {.find = find_connected_rooks},
    {.find = find_queen_development},
    {.find = find_castling},
};

const PurposeRules DEVELOPMENT_RULES = {RULES, ARRAY_LENGTH(RULES)};
