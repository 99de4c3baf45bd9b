#include "knowledge/tables/own_tables.h"

#include "chess/movegen.h"

enum {
    // A side with nothing but its king and rooks on their squares gives up castling when it moves.
    LOOKAHEAD_PLIES = 2,
};

static Entry stored_entry(const OwnTables *tables, const Position *position, Metric metric) {
    Piece men[TABLE_MAX_MEN];
    Square squares[TABLE_MAX_MEN];
    int count = 0;
    for (Bitboard rest = position_occupied(position); rest != 0; count++) {
        squares[count] = bitboard_pop(&rest);
        men[count] = position->board[squares[count]];
    }
    const MaterialView view = material_view(men, count);
    const Entry *table =
        stock_get(tables->stock, view.material.id, metric, tables->fetch, tables->cancel);
    if (table == NULL) {
        return ENTRY_ILLEGAL;
    }
    return table[material_locate(&view, squares, position->side_to_move)];
}

// NOLINTNEXTLINE(misc-no-recursion): LOOKAHEAD_PLIES bounds the depth
static Entry find_entry(const OwnTables *tables, const Position *position, Metric metric) {
    if (material_is_insufficient(position)) {
        return ENTRY_DRAW;
    }
    if (position->castling_rooks == 0 && position->en_passant == NO_SQUARE) {
        return stored_entry(tables, position, metric);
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
        const Entry reached = find_entry(tables, &next, zeroes ? METRIC_MATE : metric);
        if (reached == ENTRY_ILLEGAL) {
            return ENTRY_ILLEGAL;
        }
        best = int_max(best, zeroes ? entry_before_zeroing(reached, metric) : entry_before(reached));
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

bool own_tables_cover(const Position *position) {
    return bitboard_count(position_occupied(position)) <= TABLE_MAX_MEN &&
           castling_ends_within(position, LOOKAHEAD_PLIES);
}

Entry own_tables_entry(const OwnTables *tables, const Position *position, Metric metric) {
    return (Entry)(own_tables_cover(position) ? find_entry(tables, position, metric)
                                              : ENTRY_ILLEGAL);
}

bool own_tables_rule(const OwnTables *tables, const Position *position, TableRuling *ruling) {
    const Entry mate = own_tables_entry(tables, position, METRIC_MATE);
    if (mate == ENTRY_ILLEGAL) {
        return false;
    }
    const TableOutcome outcome = (TableOutcome)((mate > 0) - (mate < 0));
    *ruling = (TableRuling){outcome, outcome, DISTANCE_UNKNOWN, DISTANCE_UNKNOWN, true};
    if (outcome == OUTCOME_DRAW) {
        return true;
    }
    const int plies_left = int_max(FIFTY_MOVE_PLIES - position->halfmove_clock, 0);
    if (entry_plies(mate) <= plies_left) {
        ruling->mate_plies = entry_plies(mate);
        return true;
    }
    if (plies_left == 0) {
        ruling->outcome = OUTCOME_DRAW;
        return true;
    }
    // With four men every mate fits into a fresh clock, so it is enough to reset this one.
    const Entry zeroing = own_tables_entry(tables, position, METRIC_ZEROING);
    ruling->is_certain = zeroing != ENTRY_ILLEGAL;
    if (ruling->is_certain) {
        ruling->zeroing_plies = entry_plies(zeroing);
        ruling->outcome = ruling->zeroing_plies <= plies_left ? outcome : OUTCOME_DRAW;
    }
    return true;
}

Move own_tables_best_move(const OwnTables *tables, const Position *position) {
    const Entry mate = own_tables_entry(tables, position, METRIC_MATE);
    if (mate == ENTRY_ILLEGAL || mate == ENTRY_DRAW ||
        position->halfmove_clock + entry_plies(mate) > FIFTY_MOVE_PLIES) {
        return MOVE_NONE;
    }
    // Among equals a capture or a new queen reads best, and spares the tables of lesser promotions.
    void (*const generators[])(const Position *, MoveList *) = {movegen_noisy, movegen_quiet};
    for (size_t kind = 0; kind < ARRAY_LENGTH(generators); kind++) {
        MoveList moves;
        generators[kind](position, &moves);
        for (int i = 0; i < moves.count; i++) {
            Position next;
            position_play(position, moves.moves[i], &next);
            const Entry reached = own_tables_entry(tables, &next, METRIC_MATE);
            if (reached != ENTRY_ILLEGAL && entry_before(reached) == mate) {
                return moves.moves[i];
            }
        }
    }
    return MOVE_NONE;
}
