// Whether a number such as 1,250 has decimals or thousands, judged by the rest of its table.
#ifndef KIBITZ_HUMAN_TREE_MARKS_H
#define KIBITZ_HUMAN_TREE_MARKS_H

#include "base/error.h"
#include "human/tree_number.h"

// What the numbers so far say about one mark, the point or the comma.
typedef struct MarkUse {
    bool is_decimal;
    int64_t doubtful_line; // of the first number such as 1,250; 0 if there is none
    char doubtful_text[ERROR_TOKEN_SIZE];
} MarkUse;

// All zeros before the first number.
typedef struct TreeMarks {
    MarkUse point;
    MarkUse comma;
} TreeMarks;

// `number` was read from `text`. A probability never has thousands.
void tree_marks_note(TreeMarks *marks, const TreeNumber *number, bool is_probability,
                     const char *text, int64_t line);

// After the last number: fails with ambiguous_number if one remains in doubt.
bool tree_marks_check(const TreeMarks *marks, char delimiter, Error *error);

#endif
