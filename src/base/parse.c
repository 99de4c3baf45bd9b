#include "base/parse.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

bool parse_integer(const char *text, int64_t lowest, int64_t highest, int64_t *value) {
    const char *digits = text[0] == '-' || text[0] == '+' ? text + 1 : text;
    if (!isdigit((unsigned char)digits[0])) {
        return false;
    }
    char *end = NULL;
    errno = 0;
    const long long number = strtoll(text, &end, 10);
    if (errno != 0 || *end != '\0' || number < lowest || number > highest) {
        return false;
    }
    *value = number;
    return true;
}
