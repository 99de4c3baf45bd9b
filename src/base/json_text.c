#include "base/json_text.h"

#include <stdbool.h>
#include <string.h>

// Every value but the first follows one of these signs.
size_t json_text_count_values(const char *text) {
    size_t count = 0;
    bool in_string = false;
    for (; *text != '\0'; text++) {
        if (in_string && text[0] == '\\' && text[1] != '\0') {
            text++;
        } else if (*text == '"') {
            in_string = !in_string;
        } else if (!in_string && strchr(",[{", *text) != NULL) {
            count++;
        }
    }
    return count;
}
