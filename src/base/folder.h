// Makes folders, and finds the files in them.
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

// Makes the folder and those above it, as far as they are missing.
bool folder_make(const char *folder, Error *error);

// Visits the files in the folder and below, in an order that is the same on every machine. Hidden
// names and links to folders are passed over. Stops with false if `visit` returns that.
bool folder_walk(const char *folder, bool (*visit)(void *context, const char *path, Error *error),
                 void *context, Error *error);

#endif
