// Syzygy tables, through Fathom. That library has one state for the whole process and no locks, so
// all handles share one set of folders, and probes take turns. Any thread may call.
#ifndef KIBITZ_KNOWLEDGE_TABLES_SYZYGY_H
#define KIBITZ_KNOWLEDGE_TABLES_SYZYGY_H

#include "base/buffer.h"
#include "knowledge/oracle.h"

typedef struct Syzygy Syzygy;

// NULL if the path yields no table. What is wrong with it goes to `notes`, which may be NULL.
Syzygy *syzygy_open(const char *path, Buffer *notes);

// Accepts NULL.
void syzygy_close(Syzygy *syzygy);

int syzygy_most_men(const Syzygy *syzygy);

// Appends how many files were found.
void syzygy_describe(const Syzygy *syzygy, Buffer *text);

// From the WDL files alone, so a win or loss is uncertain unless the halfmove clock is 0.
bool syzygy_rule(Syzygy *syzygy, const Position *position, TableRuling *ruling);

// Lists every legal move with its ruling, from the DTZ files. They are not yet ranked.
bool syzygy_rule_moves(Syzygy *syzygy, const Position *position, Rulings *rulings);

#endif
