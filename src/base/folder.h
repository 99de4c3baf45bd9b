// Paths and folders: what a path names, making folders, and finding the files in them.
#ifndef KIBITZ_BASE_FOLDER_H
#define KIBITZ_BASE_FOLDER_H

#include "base/error.h"

typedef enum PathKind {
    PATH_MISSING,
    PATH_FILE,
    PATH_FOLDER,
    PATH_SPECIAL, // a pipe or a device
} PathKind;

// Follows links.
PathKind path_kind(const char *path);

// The index of the first of `endings` with which the path ends, in either case; -1 if there is
// none, or `path` is NULL. The list ends with NULL.
int path_ending_index(const char *path, const char *const *endings);

// Makes the folder and those above it, as far as they are missing.
bool folder_make(const char *folder, Error *error);

// Visits the files in the folder and below, in an order that is the same on every machine. Hidden
// names and links to folders are passed over. Stops with false if `visit` returns that.
bool folder_walk(const char *folder, bool (*visit)(void *context, const char *path, Error *error),
                 void *context, Error *error);

#endif
