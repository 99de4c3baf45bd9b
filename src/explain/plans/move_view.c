#include "explain/plans/move_view.h"

#include "eval/wdl.h"
#include "explain/board.h"
#include "explain/lines.h"

static bool captures_on(const Variation *line, int ply, Square square) {
    return variation_captures(line, ply) && move_capture_square(line->line.moves[ply]) == square;
}

void move_view_init(MoveView *view, const Variation *line, int ply, Square last_capture) {
    const Position *before = &line->positions[ply];
    const Position *after = &line->positions[ply + 1];
    const Move move = line->line.moves[ply];
    const Square from = move_from(move);
    const Square to = move_destination(move);
    if (ply > 0) {
        last_capture =
            variation_captures(line, ply - 1) ? move_to(line->line.moves[ply - 1]) : NO_SQUARE;
    }
    view->line = line;
    view->wishes.length = 0;
    view->ply = ply;
    view->before = before;
    view->after = after;
    view->move = move;
    view->side = before->side_to_move;
    view->opponent = after->side_to_move;
    view->type = piece_type(before->board[from]);
    view->from = from;
    view->to = to;
    view->reach = board_reach(after, to);
    view->gained = view->reach & ~board_reach(before, from);
    view->captures = variation_captures(line, ply);
    view->retakes = view->captures && to == last_capture;
    view->is_taken = captures_on(line, ply + 1, to);
    view->is_doomed = view->is_taken || (view->captures && variation_captures(line, ply + 1) &&
                                         captures_on(line, ply + 3, to));
    classical_trace(before, &view->trace_before);
    classical_trace(after, &view->trace_after);
}

bool move_view_is_push(const MoveView *view) {
    return view->type == PAWN && !view->captures;
}

static Value balance(const MoveView *view, const Trace *trace, TermGroups groups) {
    return trace_group_value(trace, groups, view->side) -
           trace_group_value(trace, groups, view->opponent);
}

int move_view_gain(const MoveView *view, TermGroups groups) {
    return wdl_centipawns(view->before, balance(view, &view->trace_after, groups) -
                                            balance(view, &view->trace_before, groups));
}

bool move_view_adds_attacker(const MoveView *view, Square square) {
    return bitboard_count(board_attackers(view->after, square, view->side)) >
           bitboard_count(board_attackers(view->before, square, view->side));
}

Claim purpose_make(const MoveView *view, ClaimKind kind, const char *variant, int merit) {
    Claim claim = claim_make(kind, view->side, SECTION_PLAN, merit);
    claim.details.variant = variant;
    claim.after = variation_path(view->line, view->ply);
    claim.line = line_of_move(view->move);
    claim_add_man(&claim, view->before, view->from);
    claim_add_square(&claim, view->to);
    claim_add_move_arrow(&claim, ARROW_MOVE, view->move);
    return claim;
}

void purpose_add_targets(const MoveView *view, Claim *claim, Bitboard men, ArrowKind arrow) {
    claim_add_men(claim, view->before, men);
    while (men) {
        claim_add_arrow(claim, arrow, view->to, bitboard_pop(&men));
    }
}

void purpose_extend(const MoveView *view, Claim *claim, int ply) {
    claim->line = line_slice(&view->line->line, view->ply, ply + 1);
}

int next_move_of_man(const Variation *line, int ply, int last) {
    const Square square = move_destination(line->line.moves[ply]);
    for (int later = ply + 1; later <= last && later < line->line.length; later++) {
        if (captures_on(line, later, square)) {
            return -1;
        }
        if (move_from(line->line.moves[later]) == square) {
            return later;
        }
    }
    return -1;
}
