#include "base/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_lock.h"
#include "base/folder.h"

enum {
    LOCK_WAIT_MS = 5000, // enough for another program to save the same endgame table
};

static bool report_failure(const Draft *draft, Error *error) {
    return error_set(error, "io_error", "cannot write %s: %s", draft->path, strerror(errno));
}

bool draft_can_replace(const char *path) {
    const bool is_descriptor = strncmp(path, "/dev/std", strlen("/dev/std")) == 0 ||
                               strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
    return !is_descriptor && (path_kind(path) == PATH_FILE || path_kind(path) == PATH_MISSING);
}

// The lock lets the draft always have one name, so what a kill leaves is gone after the next run.
static bool open_locked(Draft *draft, Error *error) {
    const int descriptor = file_lock_open(draft->draft_path.data, O_NOFOLLOW, LOCK_WAIT_MS);
    if (descriptor < 0) {
        return errno == EWOULDBLOCK
                   ? error_set(error, "busy", "another run is writing %s", draft->path)
                   : report_failure(draft, error);
    }
    draft->file = fdopen(descriptor, "ab");
    if (!draft->file) {
        close(descriptor);
        return error_out_of_memory(error);
    }
    return ftruncate(descriptor, 0) == 0 || report_failure(draft, error);
}

static bool open_beside(Draft *draft, Error *error) {
    struct stat old;
    const bool exists = stat(draft->path, &old) == 0;
    if (exists && access(draft->path, W_OK) != 0) {
        return report_failure(draft, error);
    }
    draft->target = exists ? realpath(draft->path, NULL) : strdup(draft->path);
    if (!draft->target) {
        return report_failure(draft, error);
    }
    buffer_printf(&draft->draft_path, "%s" DRAFT_ENDING, draft->target);
    if (draft->draft_path.failed) {
        return error_out_of_memory(error);
    }
    const bool opened = open_locked(draft, error);
    if (opened && exists) {
        (void)fchmod(fileno(draft->file), (old.st_mode & ACCESSPERMS) | S_IWUSR);
    }
    return opened;
}

bool draft_open(Draft *draft, const char *path, Error *error) {
    *draft = (Draft){.path = path};
    if (draft_can_replace(path)) {
        return open_beside(draft, error);
    }
    draft->file = fopen(path, "abe"); // /dev/stdout may be a file that the shell appends to
    return draft->file || report_failure(draft, error);
}

bool draft_write_bytes(Draft *draft, const void *bytes, size_t size, Error *error) {
    return (fwrite(bytes, 1, size, draft->file) == size && fflush(draft->file) == 0) ||
           report_failure(draft, error);
}

bool draft_write(Draft *draft, const Buffer *piece, Error *error) {
    return piece->failed ? error_out_of_memory(error)
                         : draft_write_bytes(draft, buffer_text(piece), piece->length, error);
}

bool draft_commit(Draft *draft, Error *error) {
    if (draft->draft_path.length > 0 &&
        (fsync(fileno(draft->file)) != 0 || rename(draft->draft_path.data, draft->target) != 0)) {
        return report_failure(draft, error);
    }
    buffer_free(&draft->draft_path);
    return true;
}

void draft_close(Draft *draft) {
    if (draft->file) {
        if (draft->draft_path.length > 0) {
            (void)remove(draft->draft_path.data); // while the lock still makes it ours
        }
        (void)fclose(draft->file);
    }
    free(draft->target);
    buffer_free(&draft->draft_path);
    *draft = (Draft){0};
}
