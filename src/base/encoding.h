// The encodings in which people save text, turned into UTF-8.
#ifndef KIBITZ_BASE_ENCODING_H
#define KIBITZ_BASE_ENCODING_H

#include "base/buffer.h"

typedef enum Encoding {
    ENCODING_BYTES, // UTF-8 or Windows-1252
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
    ENCODING_BINARY, // not text at all
} Encoding;

// Judges by the first bytes of a file. UTF-16 is found with or without its byte order mark.
Encoding encoding_detect(const char *bytes, size_t size);

// Appends all the whole characters, and returns the number of bytes that they took.
size_t encoding_append_utf16(Buffer *text, const char *bytes, size_t size, Encoding encoding);

bool encoding_is_utf8(const char *bytes, size_t size);

// Appends text that is not valid UTF-8 as Windows-1252. If it is mostly UTF-8 after all, only the
// invalid bytes are read so.
void encoding_append_legacy(Buffer *text, const char *bytes, size_t size);

// Appends a whole file in any of these encodings. False if it is not text.
bool encoding_append_any(Buffer *text, const char *bytes, size_t size);

#endif
