// Finds the files in a folder.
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

// Visits the files in the folder and below, in an order that is the same on every machine. Hidden
// names and links to folders are passed over. Stops with false if `visit` returns that.
bool folder_walk(const char *folder, bool (*visit)(void *context, const char *path, Error *error),
                 void *context, Error *error);

#endif
