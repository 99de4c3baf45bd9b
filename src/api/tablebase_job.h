// The job of looking a position up in the endgame tables.
#ifndef KIBITZ_API_TABLEBASE_JOB_H
#define KIBITZ_API_TABLEBASE_JOB_H

#include "render/table_answer.h"

// The error is "not_in_tables", or "table_pending" if the table is being made and the consultation
// does not wait.
bool tablebase_job_run(const Consultation *tables, const Game *game, TableAnswer *answer,
                       Error *error);

#endif
