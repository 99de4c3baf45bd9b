#include "base/text_stream.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/stream.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    BLOCK_SIZE = 1 << 16,
    DETECTION_SIZE = 4,
    DOS_END_OF_FILE = 0x1A,
};

struct TextStream {
    Stream *source;
    Encoding encoding;
    bool started;
    bool source_ended;
    bool after_return; // the last block ended in CR
    bool inside_refused_line;
    bool repeat_line;
    Error failure; // reported once the lines before it have been read

    Buffer window;     // text whose lines end in LF
    size_t line_start; // of the current line, in the window
    size_t unread;     // where the next line begins
    bool window_is_ascii;
    Buffer mended; // the current line, if it was not UTF-8
    TextLine line;

    size_t block_size; // bytes in `block` that are not yet decoded
    char block[BLOCK_SIZE];
};

static TextStream *wrap(Stream *source, Error *error) {
    TextStream *stream = source != NULL ? calloc(1, sizeof *stream) : NULL;
    if (stream != NULL) {
        stream->source = source;
    } else if (source != NULL) {
        stream_close(source);
        error_out_of_memory(error);
    }
    return stream;
}

TextStream *text_stream_open(const char *path, Error *error) {
    return wrap(stream_open(path, error), error);
}

TextStream *text_stream_open_memory(const char *bytes, size_t size, Error *error) {
    return wrap(stream_open_memory(bytes, size, error), error);
}

void text_stream_close(TextStream *stream) {
    if (stream != NULL) {
        stream_close(stream->source);
        buffer_free(&stream->window);
        buffer_free(&stream->mended);
        free(stream);
    }
}

// Leaves readable bytes past the terminator, for callers that compare several at a time.
static void pad(Buffer *buffer) {
    static const char PADDING[TEXT_LINE_PADDING + 1] = {0};
    const size_t length = buffer->length;
    buffer_append(buffer, PADDING, sizeof PADDING);
    buffer_truncate(buffer, length);
}

static bool is_ascii(const char *text, size_t length) {
    unsigned char all = 0;
    for (size_t i = 0; i < length; i++) {
        all |= (unsigned char)text[i];
    }
    return all < 0x80;
}

static void blank_out(char *text, size_t length, char unwanted) {
    const char *end = text + length;
    for (char *found = memchr(text, unwanted, length); found != NULL;
         found = memchr(found, unwanted, (size_t)(end - found))) {
        *found = ' ';
    }
}

// Turns CR LF and CR into LF, and returns the new length.
static size_t unify_line_ends(TextStream *stream, char *text, size_t length) {
    const char *end = text + length;
    const char *read = text + (stream->after_return && text[0] == '\n');
    char *write = text;
    stream->after_return = end[-1] == '\r';
    for (;;) {
        const char *found = memchr(read, '\r', (size_t)(end - read));
        const size_t run = (size_t)((found != NULL ? found : end) - read);
        if (write != read) {
            memmove(write, read, run);
        }
        write += run;
        if (found == NULL) {
            return (size_t)(write - text);
        }
        read = found + 1 + (found + 1 < end && found[1] == '\n');
        *write++ = '\n';
    }
}

static void read_block(TextStream *stream) {
    do {
        size_t count = 0;
        stream_read(stream->source, stream->block + stream->block_size,
                    BLOCK_SIZE - stream->block_size, &count, &stream->failure);
        stream->block_size += count;
        stream->source_ended = count == 0;
    } while (!stream->started && !stream->source_ended && stream->block_size < DETECTION_SIZE);
    if (!stream->started) {
        stream->started = true;
        stream->encoding = encoding_detect(stream->block, stream->block_size);
    }
}

static void decode_block(TextStream *stream) {
    size_t used = stream->block_size;
    if (stream->encoding == ENCODING_BINARY) {
        error_set(&stream->failure, "not_text", "this is not a text file");
        stream->source_ended = true;
    } else if (stream->encoding == ENCODING_BYTES) {
        buffer_append(&stream->window, stream->block, used);
    } else {
        used = encoding_append_utf16(&stream->window, stream->block, used, stream->encoding);
    }
    stream->block_size -= used;
    memmove(stream->block, stream->block + used, stream->block_size);
}

// Drops what comes before the current line, and adds a block to the window.
static void fill_window(TextStream *stream) {
    Buffer *window = &stream->window;
    if (stream->line_start > 0) {
        const size_t kept = window->length - stream->line_start;
        memmove(window->data, window->data + stream->line_start, kept);
        buffer_truncate(window, kept);
        stream->unread -= stream->line_start;
        stream->line_start = 0;
        stream->window_is_ascii = is_ascii(window->data, kept);
    }
    const size_t old_length = window->length;
    read_block(stream);
    decode_block(stream);
    if (window->length > old_length) {
        char *fresh = window->data + old_length;
        const size_t length = unify_line_ends(stream, fresh, window->length - old_length);
        buffer_truncate(window, old_length + length);
        blank_out(fresh, length, '\0');
        blank_out(fresh, length, DOS_END_OF_FILE);
        stream->window_is_ascii =
            (old_length == 0 || stream->window_is_ascii) && is_ascii(fresh, length);
    }
    pad(window);
    if (window->failed) {
        error_out_of_memory(&stream->failure);
        stream->source_ended = true;
    }
}

// Reads on until the next line is whole, too long or the last. Returns its length so far.
static size_t measure_line(TextStream *stream, bool *whole) {
    size_t searched = 0;
    for (;;) {
        const char *start = buffer_text(&stream->window) + stream->unread;
        const size_t available = stream->window.length - stream->unread;
        const char *end = memchr(start + searched, '\n', available - searched);
        *whole = end != NULL;
        if (end != NULL || stream->source_ended || available > TEXT_LINE_LIMIT) {
            return end != NULL ? (size_t)(end - start) : available;
        }
        searched = available;
        stream->line_start = stream->unread;
        fill_window(stream);
    }
}

static bool mend_line(TextStream *stream) {
    TextLine *line = &stream->line;
    const size_t mark = strlen(BYTE_ORDER_MARK);
    if (strncmp(line->text, BYTE_ORDER_MARK, mark) == 0) {
        line->text += mark;
        line->length -= mark;
        stream->line_start += mark;
    }
    if (!is_ascii(line->text, line->length) && !encoding_is_utf8(line->text, line->length)) {
        encoding_append_legacy(&stream->mended, line->text, line->length);
        pad(&stream->mended);
        line->text = stream->mended.data;
        line->length = stream->mended.length;
    }
    return !stream->mended.failed;
}

static LineStatus report_end(TextStream *stream, Error *error) {
    stream->unread = stream->window.length;
    if (stream->failure.code == NULL) {
        return LINE_END;
    }
    if (error != NULL) {
        *error = stream->failure;
        error->line = stream->line.number > 0 ? stream->line.number + 1 : 0;
    }
    stream->failure.code = NULL;
    return LINE_FAILED;
}

LineStatus text_stream_next(TextStream *stream, TextLine *line, Error *error) {
    if (stream->repeat_line) {
        stream->repeat_line = false;
        *line = stream->line;
        return LINE_READ;
    }
    bool whole = false;
    while (stream->inside_refused_line) {
        const size_t skipped = measure_line(stream, &whole);
        stream->unread += skipped + whole;
        stream->inside_refused_line = !whole && !stream->source_ended;
    }
    const size_t length = measure_line(stream, &whole);
    if (!whole && stream->source_ended && (length == 0 || stream->failure.code != NULL)) {
        return report_end(stream, error);
    }
    stream->line.number++;
    if (length > TEXT_LINE_LIMIT) {
        stream->inside_refused_line = true;
        error_set(error, "limit_exceeded", "the line is longer than the limit of %d MB",
                  TEXT_LINE_LIMIT >> 20);
        if (error != NULL) {
            error->line = stream->line.number;
        }
        return LINE_REFUSED;
    }
    stream->line_start = stream->unread;
    stream->unread += length + whole;
    stream->line.text = stream->window.data + stream->line_start;
    stream->line.length = length;
    stream->line.text[length] = '\0';
    stream->mended.length = 0;
    if (!stream->window_is_ascii && !mend_line(stream)) {
        error_out_of_memory(&stream->failure);
        stream->source_ended = true;
        return report_end(stream, error);
    }
    *line = stream->line;
    return LINE_READ;
}

void text_stream_repeat_line(TextStream *stream) {
    stream->repeat_line = true;
}

char text_stream_look_ahead(TextStream *stream, const char *characters, size_t reach,
                            TextLine *line) {
    size_t searched = 0;
    char found = '\0';
    for (;;) {
        const char *ahead = buffer_text(&stream->window) + stream->unread;
        searched += strcspn(ahead + searched, characters);
        found = ahead[searched];
        if (found != '\0' || searched >= reach || stream->source_ended) {
            break;
        }
        fill_window(stream);
    }
    if (stream->mended.length == 0) {
        stream->line.text = stream->window.data + stream->line_start;
    }
    *line = stream->line;
    return found;
}
