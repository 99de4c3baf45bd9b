#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/draft.h"

enum {
    READ_CHUNK_SIZE = 1 << 16,
};

static bool report_system_error(Error *error, const char *action, const char *path) {
    return error_set(error, "io_error", "cannot %s %s: %s", action, path, strerror(errno));
}

static bool refuse_size(const char *path, size_t size_limit, Error *error) {
    return error_set(error, "limit_exceeded", "%s is larger than the limit of %zu bytes", path,
                     size_limit);
}

static bool read_all(FILE *file, const char *path, size_t size_limit, Buffer *contents,
                     Error *error) {
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) &&
        (uint64_t)status.st_size > size_limit) {
        return refuse_size(path, size_limit, error);
    }
    char chunk[READ_CHUNK_SIZE];
    size_t total = 0;
    size_t count = 0;
    while (!contents->failed && (count = fread(chunk, 1, sizeof chunk, file)) > 0) {
        total += count;
        if (total > size_limit) {
            return refuse_size(path, size_limit, error);
        }
        buffer_append(contents, chunk, count);
    }
    if (ferror(file)) {
        return report_system_error(error, "read", path);
    }
    return !contents->failed || error_out_of_memory(error);
}

bool file_read(const char *path, size_t size_limit, Buffer *contents, Error *error) {
    FILE *file = fopen(path, "rbe");
    if (file == NULL) {
        return report_system_error(error, "open", path);
    }
    const bool complete = read_all(file, path, size_limit, contents, error);
    (void)fclose(file);
    return complete;
}

bool file_write_atomically(const char *path, const void *bytes, size_t size, Error *error) {
    Draft draft;
    const bool written = draft_open(&draft, path, error) &&
                         (size == 0 || draft_write_bytes(&draft, bytes, size, error)) &&
                         draft_commit(&draft, error);
    draft_close(&draft);
    return written;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

void file_discard(const char *path) {
    char *target = realpath(path, NULL);
    if (target != NULL) {
        (void)unlink(target);
    }
    free(target);
}

bool file_is_empty(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_size == 0;
}

bool file_is_same(const char *input, const char *path) {
    struct stat first;
    struct stat second;
    const int found = strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &first) : stat(input, &first);
    return found == 0 && stat(path, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
