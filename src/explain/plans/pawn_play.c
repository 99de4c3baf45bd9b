// Pawn moves: breaks and their preparation, the centre, space, storms and passed pawns.
#include "explain/plans/rules.h"

Bitboard pawn_break_targets(const Variation *line, int ply) {
    const Position *position = &line->positions[ply];
    const Move move = line->line.moves[ply];
    const Color side = position->side_to_move;
    if (position->board[move_from(move)] != piece_make(side, PAWN) ||
        variation_captures(line, ply)) {
        return 0;
    }
    return attacks_pawn(side, move_to(move)) &
           position_pieces(position, color_opponent(side), PAWN);
}

// Whether the pawn advances on the enemy king's wing, with a queen to follow it up.
static bool is_on_enemy_wing(const MoveView *view) {
    return bitboard_has(board_king_wing(view->before, view->opponent), view->to) &&
           position_pieces(view->before, view->side, QUEEN);
}

static bool find_break(const MoveView *view, Claim *claim) {
    const Bitboard targets = pawn_break_targets(view->line, view->ply);
    if (!targets) {
        return false;
    }
    const Position *before = view->before;
    const Bitboard supported =
        attacks_pawns(view->opponent, targets) & pawns_rammed(before, view->opponent);
    *claim = purpose_make(view, CLAIM_PAWN_BREAK, NULL, MERIT_STRONG);
    purpose_add_targets(view, claim, targets, ARROW_ATTACK);
    const Bitboard cover = king_cover_pawns(before, view->opponent) & own_half(view->opponent);
    if (is_on_enemy_wing(view) && !(targets & ~cover) &&
        bitboard_has(own_half(view->opponent), view->to)) {
        claim->details.variant = "king_cover";
    } else if (!bitboard_has_several(targets) && supported) {
        claim->details.variant = "undermines";
        claim_add_men(claim, before, supported);
        claim->weight += MERIT_STEP;
    } else if (!(targets & ~CENTRE_SQUARES)) {
        claim->details.variant = "centre";
        claim->weight += MERIT_STEP;
    } else if (bitboard_has(CENTRE_SQUARES & own_half(view->opponent), view->to) &&
               position_phase(before) > ENDGAME_PHASE) {
        claim->details.variant = "advance";
        purpose_add_targets(view, claim, view->reach & position_officers(before, view->opponent),
                            ARROW_ATTACK);
    }
    return true;
}

// Whether the move stops blocking the pawn, newly guards its target square or gets behind it.
static bool helps_push(const MoveView *view, Move push) {
    const Square pawn = move_from(push);
    const Bitboard path = squares_between(pawn, move_to(push)) | bitboard_of(move_to(push));
    const bool backs = view->type == ROOK && square_file(view->to) == square_file(pawn) &&
                       bitboard_has(view->gained, pawn);
    return bitboard_has(path, view->from) || bitboard_has(view->gained, move_to(push)) || backs;
}

static bool find_prepared_push(const MoveView *view, Claim *claim) {
    const Variation *line = view->line;
    // A pawn stays where it is put, so it may prepare what comes much later.
    const int plies = view->type == PAWN ? 2 * FOLLOW_UP_PLIES : FOLLOW_UP_PLIES;
    const int last = int_min(view->ply + plies, line->line.length - 1);
    if (view->captures || view->type == KING) {
        return false;
    }
    for (int ply = view->ply + 2; ply <= last && !variation_captures(line, ply - 1); ply += 2) {
        const Move push = line->line.moves[ply];
        const Position *then = &line->positions[ply];
        const Piece pawn = piece_make(view->side, PAWN);
        if (view->before->board[move_from(push)] != pawn || then->board[move_from(push)] != pawn ||
            then->board[view->to] != view->after->board[view->to] ||
            variation_captures(line, ply) || !helps_push(view, push)) {
            continue;
        }
        const Bitboard targets =
            pawn_break_targets(line, ply) & position_pieces(view->before, view->opponent, PAWN);
        const bool is_late = ply > view->ply + FOLLOW_UP_PLIES;
        if ((!targets && !bitboard_has(CENTRE_SQUARES, move_to(push))) ||
            (is_late && !bitboard_has(view->gained, move_to(push)))) {
            continue;
        }
        *claim = purpose_make(view, CLAIM_PREPARES_PUSH, targets ? "break" : "centre",
                              MERIT_GOOD + (ply == view->ply + 2 ? 2 * MERIT_STEP : 0));
        claim_add_man(claim, view->before, move_from(push));
        claim_add_men(claim, view->before, targets);
        claim_add_square(claim, move_to(push));
        claim_add_move_arrow(claim, ARROW_MOVE, push);
        purpose_extend(view, claim, ply);
        return true;
    }
    return false;
}

// The man gets out of the way of a pawn that the line then pushes, or is a rook that gets behind
// it.
static bool find_helped_push(const MoveView *view, Claim *claim) {
    const Variation *line = view->line;
    const int last = int_min(view->ply + FOLLOW_UP_PLIES, line->line.length - 1);
    const Bitboard pawns = position_pieces(view->before, view->side, PAWN);
    const Bitboard backed =
        view->type == ROOK ? view->gained & squares_ahead(view->side, bitboard_of(view->to)) : 0;
    const Bitboard unblocked =
        view->type == PAWN ? 0 : bitboard_forward(view->opponent, bitboard_of(view->from));
    for (int ply = view->ply + 2; ply <= last && !view->captures; ply += 2) {
        const Move push = line->line.moves[ply];
        const Square pawn = move_from(push);
        if (bitboard_has(pawns & (backed | unblocked), pawn) && !variation_captures(line, ply) &&
            line->positions[ply].board[pawn] == view->before->board[pawn]) {
            const bool backs = bitboard_has(backed, pawn);
            if (square_relative_rank(view->side, move_to(push)) < RANK_4) {
                continue;
            }
            *claim = purpose_make(view, CLAIM_PREPARES_PUSH, backs ? "backs" : "unblocks",
                                  backs ? MERIT_GOOD : MERIT_FAIR + MERIT_STEP);
            claim_add_man(claim, view->before, pawn);
            claim_add_square(claim, move_to(push));
            claim_add_move_arrow(claim, ARROW_MOVE, push);
            purpose_extend(view, claim, ply);
            return true;
        }
    }
    return false;
}

static bool find_centre_pawn(const MoveView *view, Claim *claim) {
    if (!move_view_is_push(view) ||
        !bitboard_has(CENTRE_SQUARES & own_half(view->side), view->to) ||
        position_phase(view->before) <= ENDGAME_PHASE) {
        return false;
    }
    // The centre is held for the minor pieces.
    const bool has_minors = minor_pieces(view->before, WHITE) | minor_pieces(view->before, BLACK);
    *claim = purpose_make(view, CLAIM_PAWN_ADVANCE, "centre",
                          has_minors ? MERIT_STRONG - MERIT_STEP : MERIT_FAIR);
    claim_add_squares(claim, view->reach);
    return !pawn_break_targets(view->line, view->ply);
}

static bool find_centre_from_side(const MoveView *view, Claim *claim) {
    const Bitboard centre =
        view->reach & CENTRE_SQUARES & own_half(view->opponent) & ~position_occupied(view->after);
    if (!move_view_is_push(view) || !centre || bitboard_has(CENTRE_FILES, view->to) ||
        position_phase(view->before) < PHASE_EARLY) {
        return false;
    }
    *claim = purpose_make(view, CLAIM_PAWN_ADVANCE, "beside_centre", MERIT_GOOD + 1);
    claim_add_squares(claim, centre);
    claim_add_arrow(claim, ARROW_ATTACK, view->to, bitboard_first(centre));
    return true;
}

// A pawn that could trade goes past instead.
static bool find_bypass(const MoveView *view, Claim *claim) {
    const Bitboard tension =
        attacks_pawn(view->side, view->from) & position_pieces(view->before, view->opponent, PAWN);
    if (!move_view_is_push(view) || !tension) {
        return false;
    }
    const bool rammed = bitboard_has(pawns_rammed(view->after, view->side), view->to);
    const bool central = bitboard_has(CENTRE_FILES, view->to);
    const bool breaks = pawn_break_targets(view->line, view->ply);
    *claim = purpose_make(view, CLAIM_PAWN_ADVANCE, "bypasses",
                          rammed ? MERIT_STRONG : MERIT_GOOD + 2 * MERIT_STEP);
    claim_add_man(claim, view->before, bitboard_first(tension));
    if (central && rammed && position_openness(view->after) == POSITION_CLOSED) {
        claim->details.variant = "closes_centre";
    } else if (central && bitboard_has(own_half(view->opponent), view->to)) {
        claim->details.variant = "gains_centre";
    } else {
        return !breaks;
    }
    claim->weight = MERIT_STRONG + (rammed ? 2 * MERIT_STEP : -MERIT_STEP);
    return true;
}

static bool find_space(const MoveView *view, Claim *claim) {
    const Bitboard guarded =
        view->reach & own_half(view->opponent) & ~board_pawn_guard(view->before, view->side);
    if (!move_view_is_push(view) || !guarded || pawn_break_targets(view->line, view->ply) ||
        position_phase(view->before) == 0) {
        return false;
    }
    const char *variant = "space";
    if (!bitboard_has(CENTRE_FILES, view->to)) {
        variant = bitboard_has(KINGSIDE_FILES, view->to) ? "kingside_space" : "queenside_space";
    }
    const bool crosses = bitboard_has(own_half(view->opponent), view->to);
    *claim = purpose_make(view, CLAIM_PAWN_ADVANCE, variant,
                          crosses ? MERIT_GOOD - MERIT_STEP : MERIT_FAIR);
    claim_add_squares(claim, guarded);
    return true;
}

static bool find_storm(const MoveView *view, Claim *claim) {
    if (!move_view_is_push(view) || !is_on_enemy_wing(view) ||
        pawn_break_targets(view->line, view->ply) ||
        square_relative_rank(view->side, view->to) < RANK_4 || !board_is_middlegame(view->before)) {
        return false;
    }
    // In front of its own king a pawn storms only if the line pushes it on, and f4 is played
    // for the centre.
    const bool pushed_on =
        next_move_of_man(view->line, view->ply, view->ply + FOLLOW_UP_PLIES) >= 0;
    const Bitboard own_wing = board_king_wing(view->before, view->side);
    *claim = purpose_make(view, CLAIM_PAWN_ADVANCE, "storm", MERIT_GOOD + 2 * MERIT_STEP);
    claim_add_man(claim, view->before, position_king(view->before, view->opponent));
    const bool by_centre = square_relative(view->side, view->to) == F4;
    return (pushed_on && !by_centre) || (own_wing && !bitboard_has(own_wing, view->to));
}

static bool find_passer(const MoveView *view, Claim *claim) {
    if (view->type != PAWN || !bitboard_has(board_passers(view->after, view->side), view->to)) {
        return false;
    }
    const bool was_passed = bitboard_has(pawns_passed(view->before, view->side), view->from);
    *claim = purpose_make(view, CLAIM_PAWN_ADVANCE, was_passed ? "passer" : "new_passer",
                          MERIT_STRONG + MERIT_STEP);
    if (was_passed && bitboard_has(own_half(view->opponent), view->to)) {
        claim->details.variant = "far_passer";
        claim_add_amount(claim, "steps", RANK_8 - square_relative_rank(view->side, view->to));
    }
    claim_add_arrow(claim, ARROW_MOVE, view->to, promotion_square(view->side, view->to));
    return !was_passed || !view->captures;
}

// The pawn is taken at once, but it costs a piece to stop it.
static bool find_costly_passer(const MoveView *view, Claim *claim) {
    const Variation *line = view->line;
    const int retake = view->ply + 2;
    return view->is_taken && !view->captures && variation_captures(line, retake) &&
           move_to(line->line.moves[retake]) == view->to &&
           board_points(&line->positions[retake], view->to) > piece_type_points(PAWN) &&
           find_passer(view, claim);
}

static bool find_majority(const MoveView *view, Claim *claim) {
    const Bitboard kingside = ~QUEENS_HALF;
    const Bitboard wing = bitboard_has(kingside, view->to) ? kingside : ~kingside;
    const int own = bitboard_count(position_pieces(view->before, view->side, PAWN) & wing);
    const int theirs = bitboard_count(position_pieces(view->before, view->opponent, PAWN) & wing);
    if (!move_view_is_push(view) || own <= theirs || theirs == 0 ||
        board_is_middlegame(view->before) || (pawns_doubled(view->before, view->side) & wing)) {
        return false;
    }
    *claim = purpose_make(view, CLAIM_PAWN_ADVANCE,
                          wing == kingside ? "kingside_majority" : "queenside_majority",
                          MERIT_GOOD - MERIT_STEP);
    claim_add_amount(claim, "pawns", own);
    claim_add_amount(claim, "enemy_pawns", theirs);
    return square_relative_rank(view->side, view->to) >= RANK_4;
}

static const PurposeRule RULES[] = {
    {.find = find_break, .survives_capture = true},
    {.find = find_prepared_push},
    {.find = find_helped_push},
    {.find = find_centre_pawn},
    {.find = find_centre_from_side},
    {.find = find_bypass},
    {.find = find_space, .groups = GROUP_SPACE | GROUP_MOBILITY},
    {.find = find_storm},
    {.find = find_passer},
    {.find = find_costly_passer, .survives_capture = true},
    {.find = find_majority},
};

const PurposeRules PAWN_PLAY_RULES = {RULES, ARRAY_LENGTH(RULES)};
