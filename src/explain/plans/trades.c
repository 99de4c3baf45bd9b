// Captures that win nothing: taking back, and trades made, offered or declined, with their reasons.
#include "explain/plans/rules.h"

#include "chess/movegen.h"

enum {
    EXCHANGE_MAX_PLIES = 6,
    ALL_ROOKS = 4,
    ACTIVE_SCOPE_LEAD = 3,
    // A lead in material is a reason to trade only if the score agrees that it is a lead.
    CONVERTIBLE_CP = 100,
};

static Square victim_of(const MoveView *view) {
    return move_capture_square(view->move);
}

static Claim make_capture(const MoveView *view, ClaimKind kind, const char *variant) {
    Claim claim = purpose_make(view, kind, variant, MERIT_PLAIN + MERIT_STEP);
    claim_add_man(&claim, view->before, victim_of(view));
    return claim;
}

static bool is_ahead(const MoveView *view) {
    const int settled = variation_settles_at(view->line, view->ply + 1);
    return settled >= 0 && material_lead(view->before, view->side) > 0 &&
           material_lead(&view->line->positions[settled], view->side) > 0 &&
           variation_centipawns(view->line, view->side) >= CONVERTIBLE_CP;
}

// An enemy pawn is fixed in the mover's half, with no such pawn in return and many pieces left.
static bool is_cramped(const MoveView *view) {
    const Position *position = view->before;
    return (pawns_rammed(position, view->opponent) & own_half(view->side) & CENTRE_FILES) &&
           !(position_pieces(position, view->side, PAWN) & own_half(view->opponent)) &&
           board_is_middlegame(position);
}

static bool is_advanced(const MoveView *view, Square enemy) {
    return bitboard_has(own_half(view->side) | CENTRE_SQUARES, enemy);
}

// Taking back

static bool would_double_pawns(const MoveView *view) {
    Bitboard pawns =
        attacks_pawn(view->opponent, view->to) & position_pieces(view->before, view->side, PAWN);
    const bool legal = pawns && move_is_legal(view->before, move_make(bitboard_first(pawns),
                                                                      view->to, MOVE_NORMAL));
    return legal && (board_file_of(view->to) & position_pieces(view->before, view->side, PAWN));
}

static bool find_recapture(const MoveView *view, Claim *claim) {
    if (!view->retakes) {
        return false;
    }
    const Position *after = view->after;
    const Bitboard file = board_file_of(view->from);
    const Bitboard rooks = file & position_pieces(after, view->side, ROOK);
    const Bitboard takers =
        attacks_pawn(view->opponent, view->to) & position_pieces(view->before, view->side, PAWN);
    *claim = make_capture(view, CLAIM_RECAPTURE, NULL);
    claim->weight += MERIT_STEP;
    if (view->is_taken) {
        return true;
    }
    if (view->type != PAWN && would_double_pawns(view)) {
        claim->details.variant = "keeps_pawns";
    } else if (view->type == PAWN && rooks && !(file & position_pieces(after, view->side, PAWN))) {
        claim->details.variant = "opens_file";
        claim_add_man(claim, view->before, bitboard_first(rooks));
        claim_add_square(claim, view->from);
    } else if (view->type == PAWN && bitboard_has_several(takers) &&
               board_files_from_centre(view->to) < board_files_from_centre(view->from)) {
        claim->details.variant = "towards_centre";
    } else if (bitboard_has(minors_at_home(view->before, view->side), view->from)) {
        claim->details.variant = "develops";
    } else if (view->type == PAWN && bitboard_has(CENTRE_SQUARES, view->to)) {
        claim->details.variant = "centre_pawn";
    }
    return true;
}

// The reasons for a trade. `end` is the position after the recapture.

static bool wins_bishop_pair(const MoveView *view, const Position *end) {
    return view->type == KNIGHT && has_bishop_pair(view->before, view->opponent) &&
           !has_bishop_pair(end, view->opponent) && has_bishop_pair(end, view->side);
}

static bool isolates_pawn(const MoveView *view, const Position *end, const char *variant,
                          Claim *claim) {
    const Color enemy = view->opponent;
    const Bitboard isolated = pawns_isolated(end, enemy) & ~pawns_passed(end, enemy) &
                              ~files_of(pawns_isolated(view->before, enemy));
    // Nobody trades for the sake of a rook's pawn, or of one that its file shields.
    const Bitboard targets = isolated & ~ROOK_FILES & (pawns_unopposed(end, enemy) | CENTRE_FILES);
    if (!targets || bitboard_count(position_pieces(end, enemy, PAWN)) <= 2) {
        return false;
    }
    claim->details.variant = variant;
    claim_add_squares(claim, isolated);
    return true;
}

static bool damages_pawns(const MoveView *view, const Position *end, Claim *claim) {
    const Color enemy = view->opponent;
    const Bitboard file = board_file_of(view->to);
    const Square taker = move_from(view->line->line.moves[view->ply + 1]);
    const Bitboard doubled = pawns_doubled(end, enemy) & file;
    if (doubled && !(pawns_doubled(view->before, enemy) & file)) {
        const Bitboard knight_files = bitboard_file(FILE_B) | bitboard_file(FILE_G);
        const bool shelter =
            bitboard_has(king_cover_pawns(view->before, enemy) & knight_files, taker) &&
            board_king_wing(end, enemy) && position_pieces(end, view->side, QUEEN);
        // Doubled pawns that keep a neighbour matter less than the bishop pair or a strong piece.
        if (!shelter && !(doubled & pawns_isolated(end, enemy)) &&
            (wins_bishop_pair(view, end) || (view->type != PAWN && is_advanced(view, view->to)))) {
            return false;
        }
        claim->details.variant = shelter ? "breaks_cover" : "doubles_pawns";
        claim_add_squares(claim, doubled);
        return true;
    }
    return isolates_pawn(view, end, "isolates_pawn", claim);
}

static bool opens_file(const MoveView *view, const Position *end, Claim *claim) {
    const Bitboard file = board_file_of(view->from);
    const Bitboard rooks = file & position_pieces(view->before, view->side, ROOK) &
                           position_pieces(end, view->side, ROOK);
    if (view->type != PAWN || (file & position_pieces(end, view->side, PAWN)) ||
        (!rooks && (file & end->by_type[PAWN]))) {
        return false;
    }
    claim->details.variant = rooks ? "opens_file_for_rook" : "opens_file";
    claim_add_square(claim, view->from);
    claim_add_men(claim, view->before, rooks);
    return true;
}

// A bishop that its pawns leave free: two or more on the centre files, all on the other colour, and
// one of them rammed.
static bool is_good_bishop(const Position *position, Square bishop) {
    const Color color = piece_color(position->board[bishop]);
    const Bitboard pawns = position_pieces(position, color, PAWN) & CENTRE_FILES;
    return piece_type(position->board[bishop]) == BISHOP && bitboard_has_several(pawns) &&
           !(pawns & squares_of_same_color(bishop)) && (pawns & pawns_rammed(position, color));
}

static const char *piece_trade_reason(const MoveView *view, const Position *end) {
    const Position *before = view->before;
    const Square victim = victim_of(view);
    if (bitboard_has(before->checkers, victim) && view->type != QUEEN) {
        return "piece";
    }
    if (is_ahead(view) && !has_opposite_bishops(end)) {
        return "ahead";
    }
    if (wins_bishop_pair(view, end)) {
        return "wins_bishop_pair";
    }
    if (has_bishop_pair(before, view->opponent) && !has_bishop_pair(end, view->opponent) &&
        !has_bishop_pair(before, view->side)) {
        return "ends_bishop_pair";
    }
    if (view->type == BISHOP && bad_bishop_pawns(before, view->side, view->from)) {
        return "bad_bishop";
    }
    if (is_good_bishop(before, victim) && !is_good_bishop(before, view->from)) {
        return "good_bishop";
    }
    const Bitboard attackers = board_king_attackers(before, view->opponent);
    if (bitboard_has(attackers, victim) && bitboard_has_several(attackers) &&
        position_pieces(before, view->opponent, QUEEN)) {
        return "attacker";
    }
    if ((before->castling_rooks & before->by_color[view->opponent]) &&
        position_king(end, view->opponent) == view->to) {
        return "spoils_castling";
    }
    if (view->type == QUEEN) {
        return "queens";
    }
    if (bitboard_has(outpost_squares(before, view->opponent), victim)) {
        return "outpost";
    }
    if (board_winning_attacker(before, view->from) != NO_SQUARE) {
        return "attacked";
    }
    if (board_scope(before, victim) >= board_scope(before, view->from) + ACTIVE_SCOPE_LEAD) {
        return "active_piece";
    }
    if (is_advanced(view, victim)) {
        return "advanced_piece";
    }
    return is_cramped(view) ? "cramped" : "piece";
}

// For want of a better reason, the piece that goes was guarding an attacked centre pawn.
static void note_ward(const MoveView *view, Claim *claim) {
    const Position *before = view->before;
    const Bitboard wards = board_reach(before, victim_of(view)) & CENTRE_SQUARES &
                           position_pieces(before, view->opponent, PAWN) &
                           position_attacks_by(before, view->side, position_occupied(before));
    if (wards && claim_is_variant(claim, "piece") && !before->checkers) {
        claim->details.variant = "defender";
        claim_add_man(claim, before, bitboard_first(wards));
    }
}

// Whether a bishop soon looks through the centre square that the pawn leaves.
static bool opens_long_diagonal(const MoveView *view) {
    const Position *then = variation_position(view->line, view->ply + FOLLOW_UP_PLIES);
    return bitboard_has(CENTRE_SQUARES & ~position_occupied(then), view->from) &&
           (attacks_bishop(view->from, position_occupied(then)) & LONG_DIAGONALS &
            position_pieces(then, view->side, BISHOP));
}

static const char *pawn_trade_reason(const MoveView *view) {
    if (bitboard_has(CENTRE_FILES, victim_of(view)) && !bitboard_has(CENTRE_FILES, view->from)) {
        return "centre_pawn";
    }
    if (board_winning_attacker(view->before, view->from) != NO_SQUARE) {
        return "attacked_pawn";
    }
    return opens_long_diagonal(view) ? "opens_diagonal" : "pawns";
}

static bool is_taken_again(const MoveView *view) {
    return variation_captures(view->line, view->ply + 2) &&
           move_to(view->line->line.moves[view->ply + 2]) == view->to;
}

static bool find_trade(const MoveView *view, Claim *claim) {
    if (!view->captures || view->retakes || !view->is_taken ||
        board_points(view->before, view->from) != board_points(view->before, victim_of(view)) ||
        is_taken_again(view)) {
        return false;
    }
    const Position *end = &view->line->positions[view->ply + 2];
    *claim = make_capture(view, CLAIM_TRADE, NULL);
    purpose_extend(view, claim, view->ply + 1);
    if ((view->type == PAWN || !is_ahead(view)) && damages_pawns(view, end, claim)) {
        return true;
    }
    if (view->type != PAWN) {
        claim->details.variant = piece_trade_reason(view, end);
        note_ward(view, claim);
    } else if (!opens_file(view, end, claim)) {
        claim->details.variant = pawn_trade_reason(view);
    }
    return true;
}

static bool find_rook_trades(const MoveView *view, Claim *claim) {
    const int end = view->ply + ALL_ROOKS;
    if (view->retakes || end > view->line->line.length ||
        bitboard_count(view->before->by_type[ROOK]) != ALL_ROOKS ||
        view->line->positions[end].by_type[ROOK]) {
        return false;
    }
    *claim = make_capture(view, CLAIM_TRADE, "all_rooks");
    claim->weight += MERIT_STEP;
    purpose_extend(view, claim, end - 1);
    return true;
}

// Any other capture: the start of a longer exchange, or a man that is simply taken.
static bool find_capture(const MoveView *view, Claim *claim) {
    if (!view->captures || view->retakes) {
        return false;
    }
    const int settled = variation_settles_at(view->line, view->ply + 1);
    if (settled > view->ply + 1 && settled <= view->ply + EXCHANGE_MAX_PLIES &&
        material_edge_is_level(
            material_edge_between(view->before, &view->line->positions[settled], view->side))) {
        *claim = make_capture(view, CLAIM_TRADE, settled == view->ply + 2 ? "swap" : "series");
        purpose_extend(view, claim, settled - 1);
        isolates_pawn(view, &view->line->positions[settled], "series_isolates", claim);
    } else {
        *claim = make_capture(view, CLAIM_TRADE, "takes");
    }
    claim->weight = MERIT_PLAIN;
    return !view->is_taken || !claim_is_variant(claim, "takes");
}

// Offers

static bool find_offer(const MoveView *view, Claim *claim) {
    const Bitboard rivals = view->gained & position_pieces(view->after, view->opponent, view->type);
    if (view->type == PAWN || view->captures || !rivals ||
        board_winning_attacker(view->after, view->to) != NO_SQUARE ||
        !move_is_legal(view->after, move_make(bitboard_first(rivals), view->to, MOVE_NORMAL))) {
        return false;
    }
    const Square rival = bitboard_first(rivals);
    *claim = purpose_make(view, CLAIM_OFFERS_TRADE, NULL,
                          view->type == QUEEN || view->is_taken ? MERIT_STRONG
                                                                : MERIT_FAIR + MERIT_STEP);
    purpose_add_targets(view, claim, bitboard_of(rival), ARROW_ATTACK);
    if (is_ahead(view)) {
        claim->details.variant = "ahead";
        claim->weight = MERIT_STRONG + 2 * MERIT_STEP;
    } else if (view->type == BISHOP && bad_bishop_pawns(view->before, view->side, view->from)) {
        claim->details.variant = "bad_bishop";
        claim->weight = MERIT_STRONG + 2 * MERIT_STEP;
    } else if (board_scope(view->before, rival) >=
               board_scope(view->before, view->from) + ACTIVE_SCOPE_LEAD) {
        claim->details.variant = "active_piece";
    } else if (view->type != ROOK && view->type != QUEEN && is_advanced(view, rival)) {
        claim->details.variant = "advanced_piece";
    } else if (is_cramped(view)) {
        claim->details.variant = "cramped";
    }
    return true;
}

// The enemy pieces of the same worth that attack the piece on `square`.
static Bitboard equals_attacking(const Position *position, Square square, Color enemy) {
    const PieceType type = piece_type(position->board[square]);
    const Bitboard equals =
        type == KNIGHT || type == BISHOP ? minor_pieces(position, enemy) : position->by_type[type];
    return board_attackers(position, square, enemy) & equals;
}

static bool find_refusal(const MoveView *view, Claim *claim) {
    if (view->type == PAWN || view->type == KING || view->captures) {
        return false;
    }
    const Bitboard suitors = equals_attacking(view->before, view->from, view->opponent);
    if (!suitors || equals_attacking(view->after, view->to, view->opponent) ||
        board_winning_attacker(view->before, view->from) != NO_SQUARE) {
        return false;
    }
    *claim = purpose_make(view, CLAIM_AVOIDS_TRADE, NULL,
                          view->type == QUEEN ? MERIT_STRONG : MERIT_GOOD - MERIT_STEP);
    claim_add_man(claim, view->before, bitboard_first(suitors));
    const int soon = int_min(view->ply + FOLLOW_UP_PLIES, view->line->line.length);
    if (view->type == BISHOP && has_bishop_pair(&view->line->positions[soon], view->side) &&
        piece_type(claim->men[1].piece) == KNIGHT) {
        claim->details.variant = "bishop_pair";
        claim->weight = MERIT_STRONG + MERIT_STEP;
    } else if (material_lead(view->before, view->side) < 0 &&
               variation_is_settled(view->line, view->ply + 1)) {
        claim->details.variant = "behind";
        claim->weight += 2 * MERIT_STEP;
    }
    return true;
}

static const PurposeRule RULES[] = {
    {.find = find_recapture, .survives_capture = true},
    {.find = find_trade, .survives_capture = true},
    {.find = find_rook_trades, .survives_capture = true},
    {.find = find_capture, .survives_capture = true},
    {.find = find_offer, .survives_capture = true},
    {.find = find_refusal},
};

const PurposeRules TRADE_RULES = {RULES, ARRAY_LENGTH(RULES)};
