#include "play/notes.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    LINE_SIZE = 1024,
};

void notes_say(const Notes *notes, const char *format, ...) {
    char line[LINE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    notes->take(notes->context, line);
}
