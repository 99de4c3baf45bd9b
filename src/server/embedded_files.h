// The files inside the program: the page and the OpenAPI file. cmake/EmbedFiles.cmake lists them.
#ifndef KIBITZ_SERVER_EMBEDDED_FILES_H
#define KIBITZ_SERVER_EMBEDDED_FILES_H

#include "base/embed.h"

typedef struct EmbeddedFile {
    const char *path; // as in a URL; NULL ends a list
    const char *bytes;
    const char *end;
} EmbeddedFile;

extern const EmbeddedFile EMBEDDED_FILES[];

// Defines and declares `name` and `name_end`.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared
#define EMBED_FILE(name, file)                                                                     \
    EMBED_BYTES(name, file);                                                                       \
    extern const char name[], name##_end[]
// NOLINTEND(bugprone-macro-parentheses)

#endif
