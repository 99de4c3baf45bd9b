#include "api/tablebase_job.h"

static bool refuse(const Consultation *tables, const Position *position, Error *error) {
    const int men = position_men_count(position);
    if (tablebases_can_make(tables->tablebases, position)) {
        return tables->fetch == FETCH_WAIT
                   ? error_out_of_memory(error)
                   : error_set(error, "table_pending",
                               "the table for this ending is being made; ask again in a moment");
    }
    if (tables->oracle.root_men == 0) {
        return error_set(error, "not_in_tables", "no endgame tables are in use");
    }
    if (men > tables->oracle.root_men) {
        return error_set(error, "not_in_tables",
                         "the position has %d men, and the tables at hand hold at most %d", men,
                         tables->oracle.root_men);
    }
    if (position->castling_rooks != 0) {
        return error_set(error, "not_in_tables",
                         "the tables hold no positions with castling rights");
    }
    return error_set(error, "not_in_tables",
                     "a Syzygy file for this ending, or for one that it leads to, is missing");
}

static TableRuling final_ruling(GameStatus status) {
    const bool is_mate = status == GAME_CHECKMATE;
    const TableOutcome outcome = is_mate ? OUTCOME_LOSS : OUTCOME_DRAW;
    return (TableRuling){outcome, outcome, is_mate ? 0 : DISTANCE_UNKNOWN, DISTANCE_UNKNOWN, true};
}

bool tablebase_job_run(const Consultation *tables, const Game *game, TableAnswer *answer,
                       Error *error) {
    *answer = (TableAnswer){.position = game->position, .status = game_status(game)};
    Rulings *rulings = &answer->rulings;
    if (!consultation_rule_moves(tables, game, rulings)) {
        return refuse(tables, &game->position, error);
    }
    if (answer->status != GAME_ONGOING) {
        rulings->position = final_ruling(answer->status);
        rulings->count = 0;
    } else if (ruling_has_mate(&rulings->position) && rulings->position.is_certain) {
        answer->line = (Line){.length = 1, .moves = {rulings->moves[0].move}};
        if (!consultation_mend_line(tables, game, &answer->line)) {
            answer->line.length = 0;
        }
    }
    return true;
}
