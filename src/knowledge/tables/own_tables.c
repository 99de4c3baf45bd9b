#include "knowledge/tables/own_tables.h"

#include "chess/movegen.h"

static Entry mate_entry(const OwnTables *tables, const Position *position) {
    return (Entry)(tables->repetitions != NULL
                       ? repetitions_entry(tables->repetitions, position)
                       : lookup_entry(&tables->source, position, METRIC_MATE));
}

bool own_tables_rule(const OwnTables *tables, const Position *position, TableRuling *ruling) {
    const Entry mate = mate_entry(tables, position);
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
    const Entry zeroing = lookup_entry(&tables->source, position, METRIC_ZEROING);
    ruling->is_certain = zeroing != ENTRY_ILLEGAL;
    if (ruling->is_certain) {
        ruling->zeroing_plies = entry_plies(zeroing);
        ruling->outcome = ruling->zeroing_plies <= plies_left ? outcome : OUTCOME_DRAW;
        ruling->is_certain = ruling->outcome == OUTCOME_DRAW || tables->repetitions == NULL;
    }
    return true;
}

Move own_tables_best_move(const OwnTables *tables, const Position *position) {
    const Entry mate = mate_entry(tables, position);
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
            const Entry reached = mate_entry(tables, &next);
            if (reached != ENTRY_ILLEGAL && entry_before(reached) == mate) {
                return moves.moves[i];
            }
        }
    }
    return MOVE_NONE;
}
