// Where sentences end, in text in which "12. Nf3", "...f5" and "e.g." end none.
#ifndef KIBITZ_EXPLAIN_CHECK_SENTENCES_H
#define KIBITZ_EXPLAIN_CHECK_SENTENCES_H

#include <stdbool.h>
#include <stddef.h>

// The length of the first sentence, with the spaces and any citations such as "[2]" that follow it.
// While more text may come (`complete` is false), 0 means that the end is not yet certain.
size_t sentence_length(const char *text, bool complete);

// The length of the spaces and the mark of a list or a heading, such as "- 1. ", at the start.
size_t sentence_mark_length(const char *text);

#endif
