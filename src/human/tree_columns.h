// What the columns of a tree's table mean, by the words of its header.
#ifndef KIBITZ_HUMAN_TREE_COLUMNS_H
#define KIBITZ_HUMAN_TREE_COLUMNS_H

#include "base/buffer.h"
#include "base/csv.h"
#include "base/error.h"

enum {
    NO_COLUMN = -1,
};

typedef enum ColumnKind {
    COLUMN_UNKNOWN,
    COLUMN_MOVE,
    COLUMN_REPLY,
    COLUMN_PROBABILITY,
    COLUMN_SCORE,
    COLUMN_RANK,
    COLUMN_VALUE,
    COLUMN_PATH,
    COLUMN_ID,
    COLUMN_PARENT,
    COLUMN_TURN,
    COLUMN_FEN,
    COLUMN_RATING,
    COLUMN_VERSION,
    COLUMN_KIND_COUNT,
} ColumnKind;

// The columns of one ply. Where probabilities or scores have a single column, it is not listed here
// and belongs to the last reply of each row.
typedef struct PlyColumns {
    int move;
    int probability;
    int score;
} PlyColumns;

typedef struct Columns {
    int width;                   // of the header
    int only[COLUMN_KIND_COUNT]; // the column of each kind that has just one; else NO_COLUMN
    PlyColumns plies[CSV_MAX_FIELDS];
    int ply_count;
} Columns;

// Whether the record names both the moves and some number.
bool columns_is_header(const CsvRecord *record);

// Columns that are passed over get a line in `notes`, which may be NULL.
bool columns_read(const CsvRecord *header, Columns *columns, Buffer *notes, Error *error);

#endif
