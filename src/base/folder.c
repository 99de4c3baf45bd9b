#include "base/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/buffer.h"

PathKind path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return PATH_MISSING;
    }
    if (S_ISDIR(status.st_mode)) {
        return PATH_FOLDER;
    }
    return S_ISREG(status.st_mode) ? PATH_FILE : PATH_SPECIAL;
}

int path_ending_index(const char *path, const char *const *endings) {
    const size_t length = path != NULL ? strlen(path) : 0;
    for (int i = 0; length > 0 && endings[i] != NULL; i++) {
        const size_t tail = strlen(endings[i]);
        if (length >= tail && strcasecmp(path + length - tail, endings[i]) == 0) {
            return i;
        }
    }
    return -1;
}

bool folder_make(const char *folder, Error *error) {
    Buffer path = {0};
    bool is_made = true;
    for (const char *next = folder; *next != '\0' && is_made; next++) {
        buffer_append_char(&path, *next);
        if (path.failed) {
            is_made = error_out_of_memory(error);
        } else if ((next[1] == '/' || next[1] == '\0') && mkdir(path.data, S_IRWXU) != 0) {
            const int cause = errno;
            is_made = path_kind(path.data) == PATH_FOLDER ||
                      error_set(error, "io_error", "cannot make the folder %s: %s", path.data,
                                strerror(cause));
        }
    }
    buffer_free(&path);
    return is_made;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

// NOLINTNEXTLINE(misc-no-recursion): the longest path bounds the depth
bool folder_walk(const char *folder, bool (*visit)(void *context, const char *path, Error *error),
                 void *context, Error *error) {
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, versionsort);
    if (count < 0) {
        return error_set(error, "io_error", "cannot read %s: %s", folder, strerror(errno));
    }
    const char *separator = folder[strlen(folder) - 1] == '/' ? "" : "/";
    bool going = true;
    for (int i = 0; i < count; i++) {
        Buffer path = {0};
        buffer_printf(&path, "%s%s%s", folder, separator, entries[i]->d_name);
        going = going && (!path.failed || error_out_of_memory(error));
        struct stat status;
        if (going && lstat(path.data, &status) == 0 && S_ISDIR(status.st_mode)) {
            going = folder_walk(path.data, visit, context, error);
        } else if (going && path_kind(path.data) == PATH_FILE) {
            going = visit(context, path.data, error);
        }
        buffer_free(&path);
        free(entries[i]);
    }
    free(entries);
    return going;
}
