#include "base/draft.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/folder.h"

static bool report_failure(const Draft *draft, Error *error) {
    return error_set(error, "io_error", "cannot write %s: %s", draft->path, strerror(errno));
}

bool draft_can_replace(const char *path) {
    const bool is_descriptor = strncmp(path, "/dev/std", strlen("/dev/std")) == 0 ||
                               strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
    return !is_descriptor && (path_kind(path) == PATH_FILE || path_kind(path) == PATH_MISSING);
}

bool draft_open(Draft *draft, const char *path, Error *error) {
    *draft = (Draft){.path = path};
    if (draft_can_replace(path)) {
        buffer_printf(&draft->draft_path, "%s" DRAFT_ENDING, path);
    }
    if (draft->draft_path.failed) {
        return error_out_of_memory(error);
    }
    draft->file = fopen(draft->draft_path.length > 0 ? draft->draft_path.data : path, "wbe");
    if (!draft->file) {
        report_failure(draft, error);
        buffer_free(&draft->draft_path);
    }
    return draft->file != NULL;
}

bool draft_write(Draft *draft, const Buffer *piece, Error *error) {
    if (piece->failed) {
        return error_out_of_memory(error);
    }
    return (fwrite(buffer_text(piece), 1, piece->length, draft->file) == piece->length &&
            fflush(draft->file) == 0) ||
           report_failure(draft, error);
}

bool draft_commit(Draft *draft, Error *error) {
    if (draft->draft_path.length > 0 &&
        (fsync(fileno(draft->file)) != 0 || rename(draft->draft_path.data, draft->path) != 0)) {
        return report_failure(draft, error);
    }
    buffer_free(&draft->draft_path);
    return true;
}

void draft_close(Draft *draft) {
    if (draft->file) {
        (void)fclose(draft->file);
    }
    if (draft->draft_path.length > 0) {
        (void)remove(draft->draft_path.data);
    }
    buffer_free(&draft->draft_path);
    *draft = (Draft){0};
}
