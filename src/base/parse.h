// Numbers as users type them. Nothing is guessed: "12x", "1,000", "1e3" and "" are not integers.
#ifndef KIBITZ_BASE_PARSE_H
#define KIBITZ_BASE_PARSE_H

#include <stdbool.h>
#include <stdint.h>

// Reads the whole of `text` as a decimal integer from `lowest` to `highest`. Otherwise returns
// false and leaves `value` alone.
bool parse_integer(const char *text, int64_t lowest, int64_t highest, int64_t *value);

#endif
