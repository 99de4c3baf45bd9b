// The lines of a text file, however it was saved, as valid UTF-8 and in bounded memory. The file
// may be compressed; be UTF-8, UTF-16 or Windows-1252; and end its lines in LF, CR LF or CR. It
// reads in large blocks: for a dialogue, use base/line_reader.h.
#ifndef KIBITZ_BASE_TEXT_STREAM_H
#define KIBITZ_BASE_TEXT_STREAM_H

#include "base/error.h"
#include "base/line_reader.h"

enum {
    TEXT_LINE_LIMIT = 8 << 20, // bytes
    TEXT_LINE_PADDING = 8,     // bytes that may be read past a line's terminator
};

typedef struct TextStream TextStream;

// Valid until the next call on its stream. The caller may change the bytes.
typedef struct TextLine {
    char *text; // NUL-terminated, and without any other NUL
    size_t length;
    int64_t number; // from 1
} TextLine;

// "-" is standard input. NULL on failure.
TextStream *text_stream_open(const char *path, Error *error);

// `bytes` must outlast the stream.
TextStream *text_stream_open_memory(const char *bytes, size_t size, Error *error);

// LINE_REFUSED is a line past the limit; after LINE_FAILED comes LINE_END. Both fill `error`.
LineStatus text_stream_next(TextStream *stream, TextLine *line, Error *error);

// Makes the next call give the line just read once more.
void text_stream_repeat_line(TextStream *stream);

// Which of `characters` comes first after the current line, looking up to `reach` bytes ahead; 0 if
// none does. Refreshes `line`, which may have moved.
char text_stream_look_ahead(TextStream *stream, const char *characters, size_t reach,
                            TextLine *line);

// Accepts NULL.
void text_stream_close(TextStream *stream);

#endif
