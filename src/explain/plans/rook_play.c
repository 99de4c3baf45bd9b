// Where rooks belong: on files, on the seventh rank and behind passed pawns.
#include "explain/plans/rules.h"

enum {
    MEN_BEFORE_QUEEN = 2,
};

static bool changes_file(const MoveView *view) {
    return view->type == ROOK && !view->captures &&
           square_file(view->from) != square_file(view->to);
}

static bool find_file(const MoveView *view, Claim *claim) {
    const Position *after = view->after;
    const Bitboard file = board_file_of(view->to);
    if (!changes_file(view) || (file & position_pieces(after, view->side, PAWN))) {
        return false;
    }
    const Bitboard seen = view->reach & file;
    const Bitboard partner = seen & position_pieces(after, view->side, ROOK);
    const Bitboard rivals = file & position_pieces(after, view->opponent, ROOK);
    const Bitboard pawns = file & position_pieces(after, view->opponent, PAWN);
    const Bitboard ahead = seen & squares_ahead(view->side, bitboard_of(view->to));
    const Bitboard screen = ahead & after->by_color[view->side];
    const bool plenty =
        bitboard_count(open_files(after) & bitboard_rank(RANK_1)) > SCARCE_OPEN_FILES;
    *claim = purpose_make(view, CLAIM_TAKES_FILE, "open", MERIT_STRONG - MERIT_STEP);
    if (partner) {
        claim->details.variant = "doubles";
        claim->weight += MERIT_STEP;
        claim_add_man(claim, view->before, bitboard_first(partner));
    } else if (pawns) {
        claim->details.variant = "half_open";
        const bool obstructed = ahead & minor_pieces(after, view->opponent);
        claim->weight = obstructed ? MERIT_FAIR : MERIT_GOOD + MERIT_STEP;
        claim_add_men(claim, view->before, pawns & ahead);
    } else if (screen) {
        claim->details.variant = "behind_piece";
        claim->weight = MERIT_GOOD + MERIT_STEP;
        claim_add_men(claim, view->before, screen);
    } else if (rivals) {
        claim->details.variant = "contests";
        claim_add_men(claim, view->before, rivals);
    }
    if (!partner && (plenty || bitboard_has(open_files(after), view->from))) {
        claim->weight = MERIT_FAINT;
    }
    if (ahead) {
        claim_add_arrow(claim, ARROW_ATTACK, view->to,
                        view->side == WHITE ? bitboard_last(ahead) : bitboard_first(ahead));
    }
    return pawns == 0 || (pawns & squares_ahead(view->side, bitboard_of(view->to)));
}

static bool find_seventh_rank(const MoveView *view, Claim *claim) {
    const Bitboard rank = bitboard_relative_rank(view->side, RANK_7);
    if (view->type != ROOK || bitboard_has(rank, view->from) ||
        !trace_find(&view->trace_after, TERM_ROOK_ON_SEVENTH, view->to)) {
        return false;
    }
    *claim = purpose_make(view, CLAIM_TAKES_FILE, "seventh", MERIT_STRONG + MERIT_STEP);
    purpose_add_targets(view, claim,
                        view->reach & rank & position_pieces(view->after, view->opponent, PAWN),
                        ARROW_ATTACK);
    return true;
}

static bool find_behind_passer(const MoveView *view, Claim *claim) {
    const TraceInstance *now = trace_find(&view->trace_after, TERM_ROOK_BEHIND_PASSER, view->to);
    if (!changes_file(view) || !now) {
        return false;
    }
    // The rule is one of endings, and of pawns that have set out.
    const Square passer = bitboard_first(now->squares);
    const Color owner = piece_color(view->after->board[passer]);
    const bool applies =
        !board_is_middlegame(view->before) && square_relative_rank(owner, passer) > RANK_2;
    *claim =
        purpose_make(view, CLAIM_TAKES_FILE, "behind_passer", applies ? MERIT_STRONG : MERIT_FAIR);
    purpose_add_targets(view, claim, bitboard_of(passer),
                        owner == view->side ? ARROW_DEFENCE : ARROW_ATTACK);
    return true;
}

static bool find_facing(const MoveView *view, Claim *claim) {
    const Position *after = view->after;
    const Bitboard royals = board_file_of(view->to) & after->by_color[view->opponent] &
                            (after->by_type[QUEEN] | (after->by_type[KING] & CENTRE_FILES));
    if (!changes_file(view) || !royals || position_phase(after) <= ENDGAME_PHASE) {
        return false;
    }
    const Square target = board_dearest(after, royals);
    const Bitboard between = squares_between(view->to, target) & position_occupied(after);
    *claim = purpose_make(view, CLAIM_TAKES_FILE, "faces", MERIT_FAIR + 2 * MERIT_STEP);
    claim_add_man(claim, view->before, target);
    return between && bitboard_count(between) <= MEN_BEFORE_QUEEN &&
           !(between & pawns_rammed(after, view->side));
}

// A file that the line opens soon, or else a centre file.
static bool find_closed_file(const MoveView *view, Claim *claim) {
    const Variation *line = view->line;
    const Bitboard file = board_file_of(view->to);
    if (!changes_file(view) || !(file & position_pieces(view->after, view->side, PAWN)) ||
        square_relative_rank(view->side, view->to) != RANK_1) {
        return false;
    }
    const int last = int_min(view->ply + FOLLOW_UP_PLIES, line->line.length - 1);
    for (int ply = view->ply + 1; ply <= last; ply++) {
        const Position *then = &line->positions[ply + 1];
        if (!(file & position_pieces(then, view->side, PAWN)) &&
            then->board[view->to] == piece_make(view->side, ROOK) &&
            variation_is_settled(line, ply + 1)) {
            *claim = purpose_make(view, CLAIM_TAKES_FILE, "opening", MERIT_FAIR + MERIT_STEP);
            purpose_extend(view, claim, ply);
            return true;
        }
    }
    *claim = purpose_make(view, CLAIM_TAKES_FILE, "central", MERIT_FAIR - MERIT_STEP);
    claim_add_men(claim, view->before,
                  view->reach & file & position_pieces(view->after, view->side, PAWN));
    return (file & CENTRE_FILES) && !bitboard_has(CENTRE_FILES, view->from);
}

// The move makes room for the rook that moves at `ply` of its line.
static Claim room_for_rook(const MoveView *view, int ply, const char *variant, int merit) {
    const Move move = view->line->line.moves[ply];
    Claim claim = purpose_make(view, CLAIM_MAKES_ROOM, variant, merit);
    claim_add_man(&claim, view->before, move_from(move));
    claim_add_square(&claim, move_to(move));
    claim_add_move_arrow(&claim, ARROW_MOVE, move);
    purpose_extend(view, &claim, ply);
    return claim;
}

// A piece steps off a file with no own pawn, and a rook comes to it.
static bool find_cleared_file(const MoveView *view, Claim *claim) {
    const Variation *line = view->line;
    const Bitboard file = board_file_of(view->from);
    const int last = int_min(view->ply + FOLLOW_UP_PLIES, line->line.length - 1);
    if (view->type == ROOK || view->type == KING || view->type == PAWN || view->captures ||
        (file & view->after->by_color[view->side])) {
        return false;
    }
    for (int ply = view->ply + 2; ply <= last; ply += 2) {
        const Move move = line->line.moves[ply];
        if (bitboard_has(position_pieces(view->before, view->side, ROOK), move_from(move)) &&
            bitboard_has(file, move_to(move)) && !variation_captures(line, ply)) {
            *claim = room_for_rook(view, ply, "file", MERIT_FAIR + 2 * MERIT_STEP);
            return true;
        }
    }
    return false;
}

// A rook moves up its file, and the other one soon comes in behind it.
static bool find_doubling(const MoveView *view, Claim *claim) {
    const Variation *line = view->line;
    const int last = int_min(view->ply + FOLLOW_UP_PLIES, line->line.length - 1);
    const Bitboard file = board_file_of(view->to);
    const Bitboard partners = position_pieces(view->before, view->side, ROOK) & ~file;
    if (view->type != ROOK || view->captures || changes_file(view)) {
        return false;
    }
    for (int ply = view->ply + 2; ply <= last && !variation_captures(line, ply); ply += 2) {
        const Move move = line->line.moves[ply];
        const Position *then = &line->positions[ply + 1];
        if (bitboard_has(partners, move_from(move)) && bitboard_has(file, move_to(move)) &&
            bitboard_has(board_reach(then, move_to(move)) & position_pieces(then, view->side, ROOK),
                         view->to)) {
            *claim = room_for_rook(view, ply, "doubles", MERIT_STRONG);
            return true;
        }
    }
    return false;
}

static const PurposeRule RULES[] = {
    {.find = find_file},     {.find = find_seventh_rank}, {.find = find_behind_passer},
    {.find = find_facing},   {.find = find_closed_file},  {.find = find_cleared_file},
    {.find = find_doubling},
};

const PurposeRules ROOK_PLAY_RULES = {RULES, ARRAY_LENGTH(RULES)};
