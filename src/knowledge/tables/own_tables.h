// Rules on positions by our own tables, with what those know nothing of: the fifty-move rule, and
// the game's repetitions.
#ifndef KIBITZ_KNOWLEDGE_TABLES_OWN_TABLES_H
#define KIBITZ_KNOWLEDGE_TABLES_OWN_TABLES_H

#include "knowledge/oracle.h"
#include "knowledge/tables/repetitions.h"

typedef struct OwnTables {
    TableSource source;
    Repetitions *repetitions; // NULL to rule as if there were no past
} OwnTables;

// For a position that play arrives at. The ruling is uncertain only if the clock may run out, and
// either the table that tells is not at hand or there are repetitions as well.
bool own_tables_rule(const OwnTables *tables, const Position *position, TableRuling *ruling);

// The quickest mate or the longest defence, where own_tables_rule() knows a mate; else MOVE_NONE.
Move own_tables_best_move(const OwnTables *tables, const Position *position);

#endif
