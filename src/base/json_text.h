// What can be told of JSON before it is parsed.
#ifndef KIBITZ_BASE_JSON_TEXT_H
#define KIBITZ_BASE_JSON_TEXT_H

#include <stddef.h>

// About how many values the text holds. A limit on bytes does not bound the parser's memory: a
// megabyte of "{}," would take seventy.
size_t json_text_count_values(const char *text);

#endif
