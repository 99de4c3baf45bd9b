#include "human/tree_marks.h"

#include <string.h>

#include "base/utf8.h"

void tree_marks_note(TreeMarks *marks, const TreeNumber *number, bool is_probability,
                     const char *text, int64_t line) {
    MarkUse *use = number->mark == ',' ? &marks->comma : &marks->point;
    if (number->mark && (!number->may_be_grouped || is_probability)) {
        use->is_decimal = true;
    } else if (number->mark && use->doubtful_line == 0) {
        use->doubtful_line = line;
        utf8_copy_printable(use->doubtful_text, sizeof use->doubtful_text, text, strlen(text));
    }
}

bool tree_marks_check(const TreeMarks *marks, char delimiter, Error *error) {
    const MarkUse *point = &marks->point;
    const MarkUse *comma = &marks->comma;
    const bool has_decimal_commas = comma->is_decimal || (delimiter == ';' && !point->is_decimal);
    const MarkUse *doubtful = NULL;
    if (comma->doubtful_line > 0 && !has_decimal_commas) {
        doubtful = comma;
    } else if (point->doubtful_line > 0 && comma->is_decimal && !point->is_decimal) {
        doubtful = point;
    }
    if (doubtful) {
        error_set(error, "ambiguous_number",
                  "'%s' could have decimals or thousands; write it without a thousands separator, "
                  "or with one more decimal",
                  doubtful->doubtful_text);
        error->line = doubtful->doubtful_line;
    }
    return !doubtful;
}
