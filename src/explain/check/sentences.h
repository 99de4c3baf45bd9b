// Where sentences end, in text in which "12. Nf3", "...f5" and "e.g." end none.
#ifndef KIBITZ_EXPLAIN_CHECK_SENTENCES_H
#define KIBITZ_EXPLAIN_CHECK_SENTENCES_H

#include "base/buffer.h"

// The length of the first sentence, with the spaces and any citations such as "[2]" that follow it.
// While more text may come (`complete` is false), 0 means that the end is not yet certain.
size_t sentence_length(const char *text, bool complete);

// The length of the spaces and the mark of a list or a heading, such as "- 1. ", at the start.
size_t sentence_mark_length(const char *text);

// Makes one line of each paragraph of a text that was wrapped by hand, and drops carriage returns.
void sentences_join_wrapped_lines(Buffer *text);

#endif
