// Pawns that are strong or weak, and the space that they hold.
#include "explain/features/finders.h"

enum {
    FEWEST_PAWNS_TO_ISOLATE = 3,
    SPACE_LEAD = 3,
};

Value feature_passed_pawns(const FeatureView *view, Claim *claim) {
    const Bitboard passers = board_telling_passers(view->position, view->side);
    *claim = feature_claim(view, CLAIM_PASSED_PAWN, view->side, passers);
    claim_add_squares(claim, passers);
    for (Bitboard rest = passers; rest;) {
        const Square pawn = bitboard_pop(&rest);
        claim_add_arrow(claim, ARROW_MOVE, pawn, promotion_square(view->side, pawn));
    }
    if (claim->man_count == 1 && (passers & pawns_chained(view->position, view->side))) {
        claim->details.variant = "protected";
    } else if (claim->man_count == 2 &&
               feature_men(view->trace, TERM_CONNECTED_PASSER, view->side) == passers) {
        claim->details.variant = "connected";
    } else if (claim->man_count == 1 &&
               square_relative_rank(view->side, bitboard_first(passers)) >= RANK_6) {
        claim->details.variant = "far";
        claim_add_amount(claim, "steps",
                         RANK_8 - square_relative_rank(view->side, bitboard_first(passers)));
    }
    return passers ? feature_group_balance(view, GROUP_PASSED_PAWNS) : 0;
}

// A single weak pawn is told with the pieces that attack it.
static void note_attackers(const FeatureView *view, Claim *claim) {
    if (claim->man_count != 1) {
        return;
    }
    const Square pawn = claim->men[0].square;
    Bitboard attackers = board_attackers(view->position, pawn, view->side) &
                         position_officers(view->position, view->side);
    if (attackers) {
        claim->details.variant = "target";
        claim_add_men(claim, view->position, attackers);
    }
    while (attackers) {
        claim_add_arrow(claim, ARROW_ATTACK, bitboard_pop(&attackers), pawn);
    }
}

Value feature_isolated_pawns(const FeatureView *view, Claim *claim) {
    const Value value =
        feature_of_term(view, TERM_ISOLATED_PAWN, view->opponent, CLAIM_ISOLATED_PAWN, claim);
    // An isolated passer is an asset, and with few pawns left most are isolated.
    const Bitboard isolated = pawns_isolated(view->position, view->opponent);
    const bool idle = (isolated & pawns_passed(view->position, view->opponent)) ||
                      bitboard_count(position_pieces(view->position, view->opponent, PAWN)) <
                          FEWEST_PAWNS_TO_ISOLATE;
    // On a closed rook's file one is hard to get at.
    const Bitboard targets =
        isolated & (~ROOK_FILES | pawns_unopposed(view->position, view->opponent));
    note_attackers(view, claim);
    return idle || !targets ? 0 : value;
}

Value feature_doubled_pawns(const FeatureView *view, Claim *claim) {
    const Bitboard doubled = pawns_doubled(view->position, view->opponent);
    const Value value =
        feature_of_term(view, TERM_DOUBLED_PAWNS, view->opponent, CLAIM_DOUBLED_PAWNS, claim);
    if (value > 0 && (doubled & pawns_isolated(view->position, view->opponent)) == doubled) {
        claim->details.variant = "isolated";
        return value + int_max(trace_balance(view->trace, TERM_ISOLATED_PAWN, view->side), 0);
    }
    return value;
}

Value feature_backward_pawns(const FeatureView *view, Claim *claim) {
    const Bitboard exposed = pawns_backward(view->position, view->opponent) &
                             pawns_unopposed(view->position, view->opponent);
    *claim = feature_claim(view, CLAIM_BACKWARD_PAWN, view->opponent, exposed);
    claim_add_squares(claim, exposed);
    claim->lowest_level = LEVEL_CLUB;
    note_attackers(view, claim);
    // A half-open file matters only to a rook or a queen.
    const bool usable =
        position_straight_sliders(view->position) & view->position->by_color[view->side];
    return exposed && usable ? trace_balance(view->trace, TERM_BACKWARD_PAWN, view->side) : 0;
}

static int count_of_term(const Trace *trace, Term term, Color color) {
    int count = 0;
    for (int i = 0; i < trace->instance_count; i++) {
        const TraceInstance *instance = &trace->instances[i];
        count += instance->term == term && instance->color == color ? instance->count : 0;
    }
    return count;
}

Value feature_space(const FeatureView *view, Claim *claim) {
    const Bitboard advanced = view->position->by_type[PAWN] & MIDDLE_FILES &
                              ((view->position->by_color[WHITE] & own_half(BLACK)) |
                               (view->position->by_color[BLACK] & own_half(WHITE)));
    const Bitboard own = advanced & view->position->by_color[view->side];
    const int lead = count_of_term(view->trace, TERM_SPACE, view->side) -
                     count_of_term(view->trace, TERM_SPACE, view->opponent);
    *claim = feature_claim(view, CLAIM_SPACE, view->side, own);
    claim_add_squares(claim, own);
    const bool cramps =
        own && own == advanced && lead >= SPACE_LEAD &&
        ((own & CENTRE_FILES) || position_openness(view->position) != POSITION_OPEN) &&
        board_is_middlegame(view->position);
    return cramps ? feature_group_balance(view, GROUP_SPACE) : 0;
}

// The two centre squares of one's own half, against no centre pawn at all.
Value feature_pawn_centre(const FeatureView *view, Claim *claim) {
    const Bitboard pawns = view->position->by_type[PAWN] & CENTRE_SQUARES;
    *claim = feature_claim(view, CLAIM_SPACE, view->side, pawns);
    claim->details.variant = "pawn_centre";
    claim_add_squares(claim, pawns);
    const bool holds = pawns == (CENTRE_SQUARES & own_half(view->side)) &&
                       !(pawns & view->position->by_color[view->opponent]);
    return holds ? feature_group_balance(view, GROUP_SPACE) : 0;
}
