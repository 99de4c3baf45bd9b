// Pieces that stand well or badly.
#include "explain/features/finders.h"

enum {
    FIRST_MOVES = 6,
    ACTIVITY_LEAD = 8,
    PASSIVE_SCOPE = 2,
    PASSIVE_MOVES = 4,
    MOST_PASSIVE_PIECES = 3,
};

Value feature_bishop_pair(const FeatureView *view, Claim *claim) {
    const Value value =
        feature_of_term(view, TERM_BISHOP_PAIR, view->side, CLAIM_BISHOP_PAIR, claim);
    if (position_openness(view->position) == POSITION_OPEN) {
        claim->details.variant = "open";
    }
    return has_bishop_pair(view->position, view->opponent) ? 0 : value;
}

Value feature_open_file(const FeatureView *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard contested =
        files_of(position_straight_sliders(position) & position->by_color[view->opponent]);
    const Bitboard own_rooks = position_pieces(position, view->side, ROOK);
    const Bitboard screened =
        squares_ahead(view->opponent, position->by_color[view->side] & ~own_rooks);
    const Bitboard rooks = own_rooks & open_files(position) & ~contested & ~screened;
    if (!rooks ||
        bitboard_count(open_files(position) & bitboard_rank(RANK_1)) > SCARCE_OPEN_FILES) {
        return 0;
    }
    const int file = square_file(bitboard_first(rooks));
    *claim = feature_claim(view, CLAIM_OPEN_FILE, view->side, rooks & bitboard_file(file));
    claim_add_squares(claim, bitboard_file(file));
    claim_cover(claim, FACT_FILE, file);
    return trace_balance(view->trace, TERM_ROOK_OPEN_FILE, view->side);
}

Value feature_seventh_rank(const FeatureView *view, Claim *claim) {
    const Value value =
        feature_of_term(view, TERM_ROOK_ON_SEVENTH, view->side, CLAIM_SEVENTH_RANK, claim);
    const Value doubled = trace_balance(view->trace, TERM_TWO_ROOKS_ON_SEVENTH, view->side);
    // The placement table pays for part of what the rank is worth.
    const Value placement = trace_balance(view->trace, TERM_ROOK_PLACEMENT, view->side);
    return claim->man_count > 0 ? value + doubled + int_max(placement, 0) : 0;
}

Value feature_outpost(const FeatureView *view, Claim *claim) {
    return feature_of_term(view, TERM_KNIGHT_OUTPOST, view->side, CLAIM_OUTPOST, claim);
}

// A hole in the enemy half that a knight can step into.
Value feature_hole(const FeatureView *view, Claim *claim) {
    const Position *position = view->position;
    for (Bitboard knights = feature_men(view->trace, TERM_REACHABLE_OUTPOST, view->side);
         knights;) {
        const Square knight = bitboard_pop(&knights);
        const Bitboard holes = trace_find(view->trace, TERM_REACHABLE_OUTPOST, knight)->squares &
                               own_half(view->opponent) & MIDDLE_FILES;
        if (holes) {
            *claim = claim_make(CLAIM_WEAK_SQUARES, view->opponent, SECTION_ADVANTAGE, 0);
            claim->details.variant = "hole";
            claim_add_man(claim, position, knight);
            claim_add_square(claim, bitboard_first(holes));
            claim_add_arrow(claim, ARROW_MOVE, knight, bitboard_first(holes));
            claim_cover(claim, FACT_MAN, knight);
            claim_cover(claim, FACT_MAN, bitboard_first(holes));
            return trace_balance(view->trace, TERM_REACHABLE_OUTPOST, view->side);
        }
    }
    return 0;
}

Value feature_development(const FeatureView *view, Claim *claim) {
    const Value value =
        feature_of_term(view, TERM_UNDEVELOPED_MINOR, view->opponent, CLAIM_DEVELOPMENT, claim);
    const int lead = claim->man_count - bitboard_count(minors_at_home(view->position, view->side));
    return lead >= DEVELOPMENT_LEAD &&
                   (view->leads_clearly || view->position->fullmove_number > FIRST_MOVES)
               ? value
               : 0;
}

Value feature_shut_in_bishop(const FeatureView *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard own_men = position->by_color[view->opponent];
    Bitboard bishops = position_pieces(position, view->opponent, BISHOP) &
                       ~feature_men(view->trace, TERM_UNDEVELOPED_MINOR, view->opponent);
    if (position->fullmove_number <= LAST_OPENING_MOVE) {
        bishops &= ~minors_at_home(position, view->opponent);
    }
    while (bishops) {
        const Square square = bitboard_pop(&bishops);
        const Bitboard reach = attacks_bishop(square, position_occupied(position));
        const Bitboard pawns = reach & own_men & position->by_type[PAWN];
        const TraceInstance *mobility = trace_find(view->trace, TERM_BISHOP_MOBILITY, square);
        if (mobility && pawns == reach) {
            *claim = feature_claim(view, CLAIM_MOBILITY, view->opponent, bitboard_of(square));
            claim_add_men(claim, position, pawns);
            claim_add_square(claim, square);
            return -mobility->value;
        }
    }
    return 0;
}

Value feature_bad_bishop(const FeatureView *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard bishops = feature_men(view->trace, TERM_BAD_BISHOP, view->opponent);
    if (!bishops) {
        return 0;
    }
    const Square bishop = bitboard_first(bishops);
    const Bitboard pawns = bad_bishop_pawns(position, view->opponent, bishop);
    *claim = feature_claim(view, CLAIM_BAD_BISHOP, view->opponent, bitboard_of(bishop));
    // With one minor piece each, the contrast is the story.
    const Bitboard rival = minor_pieces(position, view->side);
    if (bitboard_count(rival) == 1 && minor_pieces(position, view->opponent) == bishops &&
        !bad_bishop_pawns(position, view->side, bitboard_first(rival))) {
        const bool knight = rival & position->by_type[KNIGHT];
        claim->details.variant = knight ? "against_knight" : "against_bishop";
        claim_add_men(claim, position, rival);
    }
    claim_add_men(claim, position, pawns);
    claim_add_squares(claim, pawns);
    return trace_balance(view->trace, TERM_BAD_BISHOP, view->side) +
           trace_balance(view->trace, TERM_BISHOP_PAWNS, view->side);
}

Value feature_boxed_rook(const FeatureView *view, Claim *claim) {
    const Value value =
        feature_of_term(view, TERM_BOXED_ROOK, view->opponent, CLAIM_MOBILITY, claim);
    claim->details.variant = "boxed_rook";
    claim_add_man(claim, view->position, position_king(view->position, view->opponent));
    return claim->man_count == 2 ? value : 0;
}

static int total_scope(const Position *position, Color color) {
    int scope = 0;
    for (Bitboard rest = position_officers(position, color); rest;) {
        scope += board_scope(position, bitboard_pop(&rest));
    }
    return scope;
}

// With as many pieces, half as many squares again. The claim names the pieces with least room.
Value feature_activity(const FeatureView *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard pieces = position_officers(position, view->opponent);
    const int own = total_scope(position, view->side);
    const int theirs = total_scope(position, view->opponent);
    if (!bitboard_has_several(pieces) || 2 * own < 3 * theirs || own - theirs < ACTIVITY_LEAD ||
        bitboard_count(pieces) != bitboard_count(position_officers(position, view->side))) {
        return 0;
    }
    // In the opening everybody is cramped for a while, and the queen and the rooks are meant to
    // wait.
    if (position->fullmove_number <= LAST_OPENING_MOVE && !view->leads_clearly) {
        return 0;
    }
    const Bitboard waiting =
        position->fullmove_number <= LAST_OPENING_MOVE
            ? position_straight_sliders(position) & bitboard_relative_rank(view->opponent, RANK_1)
            : 0;
    Bitboard passive = 0;
    for (Bitboard rest = pieces; rest;) {
        const Square piece = bitboard_pop(&rest);
        const int moves =
            bitboard_count(board_reach(position, piece) & ~position->by_color[view->opponent]);
        if (board_scope(position, piece) <= PASSIVE_SCOPE && moves <= PASSIVE_MOVES &&
            !bitboard_has(waiting, piece) && !bitboard_has(position->castling_rooks, piece)) {
            passive |= bitboard_of(piece);
        }
    }
    if (!passive || bitboard_count(passive) > MOST_PASSIVE_PIECES) {
        return 0;
    }
    *claim = feature_claim(view, CLAIM_MOBILITY, view->opponent, passive);
    claim->details.variant = "passive";
    claim_add_squares(claim, passive);
    return feature_group_balance(view, GROUP_MOBILITY) / 2;
}

Value feature_knight_on_rim(const FeatureView *view, Claim *claim) {
    for (Bitboard rest = position_pieces(view->position, view->opponent, KNIGHT) & ROOK_FILES;
         rest && view->leads_clearly;) {
        const Square knight = bitboard_pop(&rest);
        if (board_scope(view->position, knight) <= PASSIVE_SCOPE) {
            *claim = feature_claim(view, CLAIM_MOBILITY, view->opponent, bitboard_of(knight));
            claim->details.variant = "rim";
            claim_add_square(claim, knight);
            return trace_balance(view->trace, TERM_KNIGHT_MOBILITY, view->side) +
                   int_max(trace_balance(view->trace, TERM_KNIGHT_PLACEMENT, view->side), 0);
        }
    }
    return 0;
}
