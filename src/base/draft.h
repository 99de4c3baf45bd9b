// A file that is written piece by piece as PATH.unfinished, and takes PATH's place when it is
// whole. As with a shell's `>`, a link is followed, the file keeps its permissions, and one that is
// write-protected is refused. A pipe or a device is written directly.
#ifndef KIBITZ_BASE_DRAFT_H
#define KIBITZ_BASE_DRAFT_H

#include <stdio.h>

#include "base/buffer.h"
#include "base/error.h"

#define DRAFT_ENDING ".unfinished"

typedef struct Draft {
    const char *path;
    char *target;      // `path` with its links followed
    Buffer draft_path; // empty if the path is written directly
    FILE *file;
} Draft;

// `path` must outlast the draft. The error is `busy` if another draft of it stays open for some
// seconds. Close it even if this fails.
bool draft_open(Draft *draft, const char *path, Error *error);
bool draft_write(Draft *draft, const Buffer *piece, Error *error);
bool draft_write_bytes(Draft *draft, const void *bytes, size_t size, Error *error);
bool draft_commit(Draft *draft, Error *error);

// Discards what was not committed. Accepts a zeroed draft.
void draft_close(Draft *draft);

// Whether the path names a file, or nothing yet: not a pipe, a device or an open descriptor.
bool draft_can_replace(const char *path);

#endif
