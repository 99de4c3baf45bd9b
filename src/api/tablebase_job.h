// The job of looking a position up in the endgame tables.
#ifndef KIBITZ_API_TABLEBASE_JOB_H
#define KIBITZ_API_TABLEBASE_JOB_H

#include <jansson.h>

#include "knowledge/tablebases.h"

typedef struct TableAnswer {
    Position position;
    GameStatus status;
    Rulings rulings; // with no moves if the game is over
    Line line;       // best play to mate, where that is known
} TableAnswer;

// The error is "not_in_tables", or "table_pending" if the table is being made and the consultation
// does not wait.
bool tablebase_job_run(const Consultation *tables, const Game *game, TableAnswer *answer,
                       Error *error);

// NULL if memory ran out.
json_t *tablebase_job_json(const TableAnswer *answer);

void tablebase_job_write_text(const TableAnswer *answer, Buffer *text);

#endif
