#include "base/notes.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/error.h"

void notes_add(Buffer *notes, const char *format, ...) {
    if (notes == NULL) {
        return;
    }
    char line[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    buffer_append_text(notes, line);
    buffer_append_char(notes, '\n');
}
