#include "base/line_reader.h"

#include <errno.h>
#include <string.h>

#include "base/utf8.h"

enum {
    FIRST_SURROGATE = 0xD800,
    LAST_SURROGATE = 0xDFFF,
};

// The next byte, or the next 16-bit unit of UTF-16.
static int read_unit(const LineReader *reader) {
    const int first = getc_unlocked(reader->file);
    if (reader->encoding == ENCODING_BYTES || first == EOF) {
        return first;
    }
    const int second = getc_unlocked(reader->file);
    if (second == EOF) {
        return EOF;
    }
    return reader->encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static void append_unit(LineReader *reader, int unit) {
    if (reader->encoding == ENCODING_BYTES) {
        buffer_append_char(&reader->line, (char)unit);
        return;
    }
    // No chess notation lies beyond the basic plane.
    if (unit >= FIRST_SURROGATE && unit <= LAST_SURROGATE) {
        unit = UNICODE_REPLACEMENT;
    }
    char bytes[UTF8_MAX_LENGTH];
    buffer_append(&reader->line, bytes, utf8_encode((uint32_t)unit, bytes));
}

// A UTF-8 mark may begin any line, since files get joined together.
static void drop_byte_order_mark(LineReader *reader) {
    const char *text = buffer_text(&reader->line);
    const bool may_be_utf16 = reader->number == 1 && reader->encoding == ENCODING_BYTES;
    if (may_be_utf16 && strcmp(text, "\xFF\xFE") == 0) {
        reader->encoding = ENCODING_UTF16_LITTLE;
    } else if (may_be_utf16 && strcmp(text, "\xFE\xFF") == 0) {
        reader->encoding = ENCODING_UTF16_BIG;
    } else if (strcmp(text, "\xEF\xBB\xBF") != 0) {
        return;
    }
    buffer_truncate(&reader->line, 0);
}

// The next unit of the line; '\n' at its end, however that is spelled; or EOF.
static int next_in_line(LineReader *reader) {
    int unit = reader->ended ? EOF : read_unit(reader);
    if (unit == '\n' && reader->after_return) {
        unit = read_unit(reader);
    }
    reader->after_return = unit == '\r';
    reader->ended = unit == EOF;
    return unit == '\r' ? '\n' : unit;
}

static LineStatus read_line(LineReader *reader, Error *error) {
    for (int unit = next_in_line(reader); unit != '\n'; unit = next_in_line(reader)) {
        if (unit == EOF && ferror(reader->file)) {
            error_set(error, "read_failed", "cannot read the input: %s", strerror(errno));
            return LINE_FAILED;
        }
        if (unit == EOF) {
            return reader->line.length > 0 ? LINE_READ : LINE_END;
        }
        if (unit == '\0') {
            error_set(error, "not_text", "the line holds a NUL byte, so it is not text");
            return LINE_REFUSED;
        }
        if (reader->line.length >= reader->limit) {
            error_set(error, "line_too_long", "the line is longer than %zu bytes", reader->limit);
            return LINE_REFUSED;
        }
        append_unit(reader, unit);
        if (reader->line.failed) {
            reader->ended = true;
            error_out_of_memory(error);
            return LINE_FAILED;
        }
        if (reader->line.length <= 3) {
            drop_byte_order_mark(reader);
        }
    }
    return LINE_READ;
}

LineStatus line_reader_next(LineReader *reader, Error *error) {
    while (reader->inside_refused_line) {
        const int unit = next_in_line(reader);
        reader->inside_refused_line = unit != '\n' && unit != EOF;
    }
    if (reader->ended) {
        return LINE_END;
    }
    buffer_truncate(&reader->line, 0);
    reader->number++;
    const LineStatus status = read_line(reader, error);
    reader->inside_refused_line = status == LINE_REFUSED;
    if (error != NULL && (status == LINE_REFUSED || status == LINE_FAILED)) {
        error->line = reader->number;
    }
    return status;
}

bool line_reader_is_blank(const LineReader *reader) {
    return strspn(buffer_text(&reader->line), " \t") == reader->line.length;
}

void line_reader_free(LineReader *reader) {
    buffer_free(&reader->line);
}
