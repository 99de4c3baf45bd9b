#include "uci/reply.h"

#include <stdarg.h>
#include <string.h>

#include "render/safe_text.h"

enum {
    NOTE_SIZE = 1024,
};

void reply_line(FILE *output, const char *format, ...) {
    va_list values;
    va_start(values, format);
    flockfile(output);
    vfprintf(output, format, values);
    fputc('\n', output);
    fflush(output);
    funlockfile(output);
    va_end(values);
}

void reply_note(FILE *output, const char *format, ...) {
    if (output == NULL) {
        return;
    }
    char note[NOTE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(note, sizeof note, format, values);
    va_end(values);

    Buffer safe = {0};
    safe_text_append_line(&safe, note);
    reply_line(output, "info string %s", buffer_text(&safe));
    buffer_free(&safe);
}

void reply_notes(FILE *output, const char *prefix, const Buffer *notes) {
    for (const char *line = buffer_text(notes); *line != '\0'; line += strspn(line, "\n")) {
        const size_t length = strcspn(line, "\n");
        reply_note(output, "%s%.*s", prefix, (int)length, line);
        line += length;
    }
}
