// Finds a position's entry in our own tables. They leave out en passant and castling, so with one
// of those the entry is worked out from the moves.
#ifndef KIBITZ_KNOWLEDGE_TABLES_LOOKUP_H
#define KIBITZ_KNOWLEDGE_TABLES_LOOKUP_H

#include "chess/position.h"
#include "knowledge/tables/stock.h"

typedef struct TableSource {
    Stock *stock;
    Fetch fetch;
    const atomic_bool *cancel; // may be NULL
} TableSource;

// Whether lookup_entry() answers, given the tables: there are at most four men, and no castling
// right can outlast the next two plies.
bool lookup_covers(const Position *position);

// The position's entry, whatever its clock; ENTRY_ILLEGAL if it is not covered or not at hand.
Entry lookup_entry(const TableSource *source, const Position *position, Metric metric);

#endif
