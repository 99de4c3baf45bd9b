// Whole files. Errors name the path and the system's reason.
#ifndef KIBITZ_BASE_FILE_H
#define KIBITZ_BASE_FILE_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

// Appends the file to `contents`, refusing one of more than `size_limit` bytes.
bool file_read(const char *path, size_t size_limit, Buffer *contents, Error *error);

// Replaces the file in one step, as base/draft.h does: a crash or a full disk leaves the old
// contents whole.
bool file_write_atomically(const char *path, const void *bytes, size_t size, Error *error);

bool file_exists(const char *path);

// Removes the file that `path` leads to, and leaves a link to it alone. A failure is passed over.
void file_discard(const char *path);

// Whether it exists, and holds no bytes.
bool file_is_empty(const char *path);

// Whether both exist and are one file, by whatever names or links. `input` may be "-", for what
// standard input reads.
bool file_is_same(const char *input, const char *path);

#endif
