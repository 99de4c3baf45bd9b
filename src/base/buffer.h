// A growable run of bytes, kept NUL-terminated. `Buffer buffer = {0}` is empty and ready for use.
// If memory runs out, `failed` is set and later appends do nothing: check it once, at the end.
#ifndef KIBITZ_BASE_BUFFER_H
#define KIBITZ_BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Buffer {
    char *data;
    size_t length;
    size_t capacity;
    bool failed;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_append_text(Buffer *buffer, const char *text);
void buffer_append_char(Buffer *buffer, char character);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The contents, never NULL. Valid until the buffer next changes.
const char *buffer_text(const Buffer *buffer);

// Keeps the first `length` bytes, and the memory.
void buffer_truncate(Buffer *buffer, size_t length);

// Frees the memory and leaves the buffer empty and usable.
void buffer_free(Buffer *buffer);

#endif
