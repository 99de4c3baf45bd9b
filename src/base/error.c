#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Drops the last character of `text` if it is not ASCII, since a cut may have split it.
static void drop_split_character(char *text) {
    size_t length = strlen(text);
    while (length > 0 && ((unsigned char)text[length - 1] & 0xC0) == 0x80) {
        length--;
    }
    if (length > 0 && (unsigned char)text[length - 1] >= 0xC0) {
        length--;
    }
    text[length] = '\0';
}

bool error_set(Error *error, const char *code, const char *format, ...) {
    if (error == NULL) {
        return false;
    }
    // Built aside, because an argument may be the message that is being replaced.
    Error fresh = {.code = code};
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    if (length >= ERROR_MESSAGE_SIZE) {
        drop_split_character(fresh.message);
    }
    *error = fresh;
    return false;
}

bool error_out_of_memory(Error *error) {
    return error_set(error, "out_of_memory", "there is not enough memory");
}
