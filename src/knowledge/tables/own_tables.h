// Looks positions up in our own tables, and adds what those leave out: en passant, castling and the
// fifty-move rule.
#ifndef KIBITZ_KNOWLEDGE_TABLES_OWN_TABLES_H
#define KIBITZ_KNOWLEDGE_TABLES_OWN_TABLES_H

#include "knowledge/oracle.h"
#include "knowledge/tables/stock.h"

typedef struct OwnTables {
    Stock *stock;
    Fetch fetch;
    const atomic_bool *cancel; // may be NULL
} OwnTables;

// Whether own_tables_entry() answers, given the tables: there are at most four men, and no castling
// right can outlast the next two plies.
bool own_tables_cover(const Position *position);

// The position's entry, whatever its clock; ENTRY_ILLEGAL if it is not covered or not at hand.
Entry own_tables_entry(const OwnTables *tables, const Position *position, Metric metric);

// The ruling is uncertain only if the clock may run out and the table that tells is not at hand.
bool own_tables_rule(const OwnTables *tables, const Position *position, TableRuling *ruling);

// The quickest mate or the longest defence, where own_tables_rule() knows a mate; else MOVE_NONE.
Move own_tables_best_move(const OwnTables *tables, const Position *position);

#endif
