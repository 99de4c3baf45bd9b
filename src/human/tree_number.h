// Numbers as people and spreadsheets write them in a tree: 0.5, "0,5", 50%, 1/2, +0.3 and #-2.
#ifndef KIBITZ_HUMAN_TREE_NUMBER_H
#define KIBITZ_HUMAN_TREE_NUMBER_H

#include <stdbool.h>

// So that no sum of them overflows.
#define TREE_MAX_MAGNITUDE 1e100

typedef struct TreeNumber {
    double value; // of a percentage: as a fraction
    bool is_percentage;
    char mark;           // '.', ',' or 0
    bool may_be_grouped; // as in 1,250, where the mark could also set off thousands
} TreeNumber;

// Reads the whole of `text`. False if it is no number, or one beyond TREE_MAX_MAGNITUDE.
bool tree_number_parse(const char *text, TreeNumber *number);

// The same for a score in pawns, which may also be a mate: #3, #-3, M3 or -M3.
bool tree_score_parse(const char *text, TreeNumber *number);

#endif
