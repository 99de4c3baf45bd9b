// The header and the rows of a tree's table, whatever its delimiter and the titles above it.
#ifndef KIBITZ_HUMAN_TREE_TABLE_H
#define KIBITZ_HUMAN_TREE_TABLE_H

#include "base/text_stream.h"
#include "human/tree_columns.h"

typedef struct TreeTable {
    TextStream *stream;
    char delimiter;
    Columns columns;
    Buffer text; // of the record
    CsvRecord record;
    int64_t line; // on which the record begins
} TreeTable;

// Reads as far as the header. `text` must outlast the table, and `notes` may be NULL. Close it even
// if this fails.
bool tree_table_open(TreeTable *table, const char *text, size_t size, Buffer *notes, Error *error);

// Puts the next row into `record`.
LineStatus tree_table_next(TreeTable *table, Error *error);

void tree_table_close(TreeTable *table);

#endif
