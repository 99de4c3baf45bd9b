// Reads text a line at a time, in bounded memory, and never waits for more than the line needs.
// Lines may end in LF, CR LF or CR. A byte order mark is dropped, and UTF-16 that begins with one
// (as Windows PowerShell writes) is turned into UTF-8.
#ifndef KIBITZ_BASE_LINE_READER_H
#define KIBITZ_BASE_LINE_READER_H

#include <stdio.h>

#include "base/buffer.h"
#include "base/encoding.h"
#include "base/error.h"

typedef enum LineStatus {
    LINE_READ,
    LINE_REFUSED, // too long, or not text; the next call skips the rest of it
    LINE_FAILED,  // the file cannot be read; the next call gives LINE_END
    LINE_END,
} LineStatus;

// Begin with `LineReader reader = {.file = stdin, .limit = 4096}`.
typedef struct LineReader {
    FILE *file;
    size_t limit;   // the longest line, in bytes
    Buffer line;    // the line just read, without its end; after a refusal, its beginning
    int64_t number; // of that line, from 1

    Encoding encoding;
    bool after_return; // the last line ended in CR, so an LF that follows belongs to it
    bool inside_refused_line;
    bool ended;
} LineReader;

// `error` is filled, with the line number, for LINE_REFUSED and LINE_FAILED.
LineStatus line_reader_next(LineReader *reader, Error *error);

// Whether the line just read holds nothing but spaces and tabs.
bool line_reader_is_blank(const LineReader *reader);

// Does not close the file.
void line_reader_free(LineReader *reader);

#endif
