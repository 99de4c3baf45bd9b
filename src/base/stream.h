// Bytes from a file, standard input or memory. A file is unpacked as it is read if its first bytes,
// whatever its name, say gzip or Zstandard.
#ifndef KIBITZ_BASE_STREAM_H
#define KIBITZ_BASE_STREAM_H

#include <stddef.h>

#include "base/error.h"

typedef struct Stream Stream;

// "-" is standard input. NULL on failure.
Stream *stream_open(const char *path, Error *error);

// `bytes` must outlast the stream, and are never unpacked. NULL if memory runs out.
Stream *stream_open_memory(const void *bytes, size_t size, Error *error);

// Reads from 1 to `size` bytes, or 0 at the end. A damaged or truncated archive gives all that can
// be unpacked, and then the error bad_archive.
bool stream_read(Stream *stream, void *bytes, size_t size, size_t *count, Error *error);

// Accepts NULL. Leaves standard input open.
void stream_close(Stream *stream);

#endif
