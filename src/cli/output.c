#include "cli/output.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "render/json.h"
#include "render/safe_text.h"

enum {
    NOTE_SIZE = 2048,
};

__attribute__((format(printf, 1, 0))) static void print_note(const char *format, va_list values) {
    char note[NOTE_SIZE];
    const int length = vsnprintf(note, sizeof note, format, values);
    Buffer safe = {0};
    safe_text_append_line(&safe, note);
    // Keeps notes and results in order when both go to one place.
    fflush(stdout);
    fprintf(stderr, "kibitz: %s%s\n", buffer_text(&safe), length >= NOTE_SIZE ? "..." : "");
    buffer_free(&safe);
}

void output_note(const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_note(format, values);
    va_end(values);
}

ExitStatus output_usage_error(const Command *command, const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_note(format, values);
    va_end(values);
    if (command != NULL) {
        fprintf(stderr, "Try 'kibitz %s --help'.\n", command->name);
    } else {
        fputs("Try 'kibitz --help'.\n", stderr);
    }
    return STATUS_USAGE;
}

bool output_buffer(const Buffer *text) {
    if (text->failed) {
        output_note("out of memory");
        return false;
    }
    fwrite(buffer_text(text), 1, text->length, stdout);
    return !ferror(stdout);
}

bool output_and_free(Buffer *text) {
    const bool printed = output_buffer(text);
    buffer_free(text);
    return printed;
}

bool output_json(json_t *object) {
    Buffer line = {0};
    render_json_line(&line, object);
    json_decref(object);
    return output_and_free(&line);
}

bool output_flush(void) {
    return fflush(stdout) == 0 && !ferror(stdout);
}

void output_refusal_in_words(const char *source, const Error *error) {
    Buffer place = {0};
    buffer_append_text(&place, source != NULL ? source : "");
    if (error->line > 0) {
        buffer_printf(&place, "%sline %" PRId64, place.length > 0 ? ", " : "", error->line);
    }
    if (error->move > 0) {
        buffer_printf(&place, "%smove %d", place.length > 0 ? ", " : "", error->move);
    }
    output_note("%s%s%s", buffer_text(&place), place.length > 0 ? ": " : "", error->message);
    buffer_free(&place);
}

ExitStatus output_refusal(const Arguments *arguments, const char *source, const Error *error) {
    if (error->code == NULL) {
        return STATUS_FAILED;
    }
    if (arguments->json) {
        output_json(render_json_refusal(error));
    } else {
        output_refusal_in_words(source, error);
    }
    return STATUS_FAILED;
}

bool output_wants_color(void) {
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && (no_color == NULL || no_color[0] == '\0') && terminal != NULL &&
           strcmp(terminal, "dumb") != 0;
}

ExitStatus output_finish(ExitStatus status) {
    if (output_flush()) {
        return status;
    }
    // stdio remembers that a write failed but not why, so provoke the same failure again.
    errno = 0;
    fputc('\n', stdout);
    fflush(stdout);
    // A reader that has seen enough, such as `head`, is no cause for a message.
    if (errno != EPIPE) {
        output_note("cannot write the output: %s", strerror(errno != 0 ? errno : EIO));
    }
    return STATUS_FAILED;
}

void output_notes(const char *source, const Buffer *notes) {
    for (const char *note = buffer_text(notes); *note; note += strspn(note, "\n")) {
        const size_t length = strcspn(note, "\n");
        if (source != NULL) {
            output_note("%s, %.*s", source, (int)length, note);
        } else {
            output_note("note: %.*s", (int)length, note);
        }
        note += length;
    }
}
