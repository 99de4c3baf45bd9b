#include "knowledge/tables/lookup.h"

#include "chess/game.h"
#include "chess/movegen.h"

enum {
    // A side with nothing but its king and rooks on their squares gives up castling when it moves.
    LOOKAHEAD_PLIES = 2,
};

static Entry stored_entry(const TableSource *source, const Position *position, Metric metric) {
    Piece men[TABLE_MAX_MEN];
    Square squares[TABLE_MAX_MEN];
    int count = 0;
    for (Bitboard rest = position_occupied(position); rest != 0; count++) {
        squares[count] = bitboard_pop(&rest);
        men[count] = position->board[squares[count]];
    }
    const MaterialView view = material_view(men, count);
    const Entry *table =
        stock_get(source->stock, view.material.id, metric, source->fetch, source->cancel);
    if (table == NULL) {
        return ENTRY_ILLEGAL;
    }
    return table[material_locate(&view, squares, position->side_to_move)];
}

// NOLINTNEXTLINE(misc-no-recursion): LOOKAHEAD_PLIES bounds the depth
static Entry find_entry(const TableSource *source, const Position *position, Metric metric) {
    if (material_is_insufficient(position)) {
        return ENTRY_DRAW;
    }
    if (position->castling_rooks == 0 && position->en_passant == NO_SQUARE) {
        return stored_entry(source, position, metric);
    }
    MoveList legal;
    movegen_legal(position, &legal);
    if (legal.count == 0) {
        return (Entry)(position->checkers != 0 ? entry_loss(0) : ENTRY_DRAW);
    }
    int best = ENTRY_ILLEGAL;
    for (int i = 0; i < legal.count; i++) {
        Position next;
        position_play(position, legal.moves[i], &next);
        const bool zeroes = next.halfmove_clock == 0;
        const Entry reached = find_entry(source, &next, zeroes ? METRIC_MATE : metric);
        if (reached == ENTRY_ILLEGAL) {
            return ENTRY_ILLEGAL;
        }
        best =
            int_max(best, zeroes ? entry_before_zeroing(reached, metric) : entry_before(reached));
    }
    return (Entry)best;
}

// NOLINTNEXTLINE(misc-no-recursion): `plies` bounds the depth
static bool castling_ends_within(const Position *position, int plies) {
    if (position->castling_rooks == 0 || plies == 0) {
        return position->castling_rooks == 0;
    }
    MoveList legal;
    movegen_legal(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        Position next;
        position_play(position, legal.moves[i], &next);
        if (!castling_ends_within(&next, plies - 1)) {
            return false;
        }
    }
    return true;
}

bool lookup_covers(const Position *position) {
    return position_men_count(position) <= TABLE_MAX_MEN &&
           castling_ends_within(position, LOOKAHEAD_PLIES);
}

Entry lookup_entry(const TableSource *source, const Position *position, Metric metric) {
    return (Entry)(lookup_covers(position) ? find_entry(source, position, metric) : ENTRY_ILLEGAL);
}
