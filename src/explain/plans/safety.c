// Looking after one's own: attacked men, pins, and the king's comfort.
#include "explain/plans/rules.h"

#include "explain/board.h"

static bool find_escape(const MoveView *view, Claim *claim) {
    if (view->type == KING || view->captures) {
        return false;
    }
    const Square attacker = board_winning_attacker(view->before, view->from);
    if (attacker == NO_SQUARE || board_winning_attacker(view->after, view->to) != NO_SQUARE ||
        bitboard_has(board_reach(view->after, attacker), view->to)) {
        return false;
    }
    *claim = purpose_make(view, CLAIM_PROTECTS, "escapes",
                          view->type == PAWN ? MERIT_GOOD + MERIT_STEP : MERIT_PLAIN);
    claim_add_man(claim, view->before, attacker);
    claim_add_arrow(claim, ARROW_THREAT, attacker, view->from);
    return true;
}

static Claim make_guard(const MoveView *view, const char *variant, int merit, Square ward) {
    Claim claim = purpose_make(view, CLAIM_PROTECTS, variant, merit);
    purpose_add_targets(view, &claim, bitboard_of(ward), ARROW_DEFENCE);
    return claim;
}

static Bitboard new_wards(const MoveView *view) {
    const bool castles = move_kind(view->move) == MOVE_CASTLING;
    return castles ? 0
                   : view->gained & view->after->by_color[view->side] & ~view->after->by_type[KING];
}

// A guard that is itself needed elsewhere, or dare not take back, defends nothing.
static bool falls_anyway(const MoveView *view, Square ward) {
    const Variation *line = view->line;
    const int reply = view->ply + 1;
    return variation_captures(line, reply) && move_to(line->line.moves[reply]) == ward &&
           reply + 1 < line->line.length && move_to(line->line.moves[reply + 1]) != ward;
}

static bool find_defence(const MoveView *view, Claim *claim) {
    for (Bitboard wards = new_wards(view); wards;) {
        const Square ward = bitboard_pop(&wards);
        const Square attacker = board_winning_attacker(view->before, ward);
        if (attacker != NO_SQUARE && attacker != view->to && !view->after->checkers &&
            board_winning_attacker(view->after, ward) == NO_SQUARE && !falls_anyway(view, ward)) {
            *claim = make_guard(view, "defends", MERIT_STRONG + 2 * MERIT_STEP, ward);
            claim_add_man(claim, view->before, attacker);
            claim_add_arrow(claim, ARROW_THREAT, attacker, ward);
            return true;
        }
    }
    return false;
}

// One more guard for a man that is not yet in danger.
static bool find_support(const MoveView *view, Claim *claim) {
    bool found = false;
    for (Bitboard wards = view->captures || view->before->checkers ? 0 : new_wards(view); wards;) {
        const Square ward = bitboard_pop(&wards);
        const bool attacked = board_attackers(view->after, ward, view->opponent);
        const bool central = bitboard_has(CENTRE_SQUARES, ward);
        const bool loose = !board_attackers(view->before, ward, view->side);
        if (loose && !attacked) {
            continue; // "gives it a defender" would suggest an attacker
        }
        int merit = attacked ? MERIT_FAIR : 0;
        merit += central && (attacked || view->type == PAWN) ? MERIT_FAINT : 0;
        merit += loose && bitboard_has(WIDE_CENTRE, ward) ? MERIT_FAINT : 0;
        if (view->type != PAWN && bitboard_has(board_pawn_guard(view->before, view->side), ward)) {
            merit /= 2;
        }
        if (merit >= MERIT_FAINT && move_view_adds_attacker(view, ward) &&
            (!found || merit > claim->weight) &&
            board_winning_attacker(view->after, ward) == NO_SQUARE) {
            *claim = make_guard(view, loose ? "guards_loose" : "supports", merit, ward);
            found = true;
        }
    }
    return found;
}

// A queen that steps behind the piece may be worth no more than the pinner, but is no release.
static bool shields_royalty(const Position *position, Square slider, Square piece) {
    const Square behind = board_man_behind(position, slider, piece);
    return bitboard_has(board_reach(position, slider), piece) && behind != NO_SQUARE &&
           piece_color(position->board[behind]) == piece_color(position->board[piece]) &&
           board_type(position, behind) >= QUEEN;
}

static bool find_unpinning(const MoveView *view, Claim *claim) {
    const Position *before = view->before;
    Bitboard sliders = board_sliders(before, view->opponent);
    while (sliders && !view->captures) {
        const Square slider = bitboard_pop(&sliders);
        LinePin pin;

        if (board_pin_by(before, slider, &pin) && pin.pinned != view->from &&
            !shields_royalty(view->after, slider, pin.pinned)) {
            *claim = purpose_make(view, CLAIM_PROTECTS, "unpins", MERIT_STRONG);
            claim_add_man(claim, before, pin.pinned);
            claim_add_man(claim, before, slider);
            claim_add_arrow(claim, ARROW_THREAT, slider, pin.behind);
            return true;
        }
    }
    return false;
}

static bool find_luft(const MoveView *view, Claim *claim) {
    const Position *before = view->before;
    const Square king = position_king(before, view->side);
    if (view->type != PAWN || view->captures || !board_king_wing(before, view->side) ||
        square_relative_rank(view->side, king) != RANK_1 ||
        board_back_rank_flights(before, view->side) ||
        !bitboard_has(board_back_rank_flights(view->after, view->side), view->from) ||
        !(position_straight_sliders(before) & before->by_color[view->opponent])) {
        return false;
    }
    // The back rank is a worry once there is a file to reach it by, and few pieces guard it.
    const bool pressing = open_files(before) && position_phase(before) < PHASE_EARLY;
    *claim = purpose_make(view, CLAIM_KING_CARE, "luft",
                          pressing ? MERIT_GOOD + MERIT_STEP : MERIT_FAINT + MERIT_STEP);
    claim_add_man(claim, before, king);
    claim_add_square(claim, view->from);
    claim_add_arrow(claim, ARROW_MOVE, king, view->from);
    return true;
}

// The enemy sliders that would attack `square` but for at most one man.
static Bitboard sliders_aimed_at(const Position *position, Color enemy, Square square) {
    Bitboard aimed = 0;
    Bitboard sliders =
        position->by_color[enemy] & ((bishop_rays(square) & position_diagonal_sliders(position)) |
                                     (rook_rays(square) & position_straight_sliders(position)));
    while (sliders) {
        const Square slider = bitboard_pop(&sliders);
        if (!bitboard_has_several(squares_between(slider, square) & position_occupied(position))) {
            aimed |= bitboard_of(slider);
        }
    }
    return aimed;
}

static bool find_sidestep(const MoveView *view, Claim *claim) {
    if ((view->type != KING && view->type != QUEEN) || view->captures || view->before->checkers ||
        move_kind(view->move) == MOVE_CASTLING) {
        return false;
    }
    Bitboard left = sliders_aimed_at(view->before, view->opponent, view->from) &
                    ~sliders_aimed_at(view->after, view->opponent, view->to);
    left &= view->type == QUEEN ? ~view->before->by_type[QUEEN] : ALL_SQUARES;
    if (!left) {
        return false;
    }
    const Square slider = bitboard_first(left);
    *claim = purpose_make(view, CLAIM_PROTECTS, "sidesteps", MERIT_GOOD - MERIT_STEP);
    claim_add_man(claim, view->before, slider);
    claim_add_arrow(claim, ARROW_THREAT, slider, view->from);
    // A pawn that advances on a file never opens it.
    const Bitboard own_pawn_ahead = squares_between(slider, view->from) & board_file_of(slider) &
                                    position_pieces(view->before, view->opponent, PAWN);
    return !own_pawn_ahead && !bitboard_has(line_through(slider, view->from), view->to);
}

static bool find_king_tuck(const MoveView *view, Claim *claim) {
    if (view->type != KING || view->captures || move_kind(view->move) == MOVE_CASTLING ||
        !position_pieces(view->before, view->opponent, QUEEN) ||
        !board_king_wing(view->after, view->side)) {
        return false;
    }
    const int outwards = board_files_from_centre(view->to) - board_files_from_centre(view->from);
    const Bitboard cover = king_cover_pawns(view->after, view->side) & attacks_king(view->to) &
                           squares_ahead(view->side, bitboard_rank(square_rank(view->to)));
    *claim = purpose_make(view, CLAIM_KING_CARE, "tucks", MERIT_FAIR);
    claim_add_men(claim, view->before, cover);
    return outwards > 0 && cover;
}

// A piece comes to guard squares next to its king that two or more enemy pieces are aiming at.
static bool find_king_guard(const MoveView *view, Claim *claim) {
    const Position *after = view->after;
    const Bitboard attackers = board_king_attackers(view->before, view->opponent) &
                               board_king_attackers(after, view->opponent);
    const Bitboard squares = view->gained & attacks_king(position_king(after, view->side)) &
                             position_attacks_by(after, view->opponent, position_occupied(after));
    if (view->type == KING || view->type == PAWN || !squares || !bitboard_has_several(attackers) ||
        !position_pieces(after, view->opponent, QUEEN)) {
        return false;
    }
    *claim = purpose_make(view, CLAIM_PROTECTS, "guards_king", MERIT_GOOD + MERIT_STEP);
    claim_add_squares(claim, squares);
    for (Bitboard rest = squares; rest;) {
        claim_add_arrow(claim, ARROW_DEFENCE, view->to, bitboard_pop(&rest));
    }
    return true;
}

static bool find_block(const MoveView *view, Claim *claim) {
    const Bitboard checkers = view->before->checkers;
    if (!checkers || view->type == KING || view->captures) {
        return false;
    }
    *claim = purpose_make(view, CLAIM_KING_CARE, "blocks", MERIT_FAIR);
    claim_add_man(claim, view->before, bitboard_first(checkers));
    return true;
}

static const PurposeRule RULES[] = {
    {.find = find_escape},
    {.find = find_defence},
    {.find = find_support},
    {.find = find_unpinning, .survives_capture = true},
    {.find = find_luft},
    {.find = find_king_guard},
    {.find = find_sidestep},
    {.find = find_king_tuck},
    {.find = find_block, .survives_capture = true},
};

const PurposeRules SAFETY_RULES = {RULES, ARRAY_LENGTH(RULES)};
