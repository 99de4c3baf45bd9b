// Tells whether a Syzygy file is whole. Fathom trusts its files, and would crash on a short one.
#ifndef KIBITZ_KNOWLEDGE_TABLES_SYZYGY_FILE_H
#define KIBITZ_KNOWLEDGE_TABLES_SYZYGY_FILE_H

#include <stdbool.h>

enum {
    SYZYGY_MAX_MEN = 7,
    SYZYGY_NAME_SIZE = SYZYGY_MAX_MEN + sizeof "v.rtbw",
};

// The number of men if `name` has the form of "KRPvKR.rtbw" or "KRPvKR.rtbz"; otherwise 0.
int syzygy_name_men(const char *name);

// NULL if the file at `path` is the table of that name, and as long as its header says. Otherwise
// what is wrong, in words that follow the name: "is cut off".
const char *syzygy_file_fault(const char *path, const char *name);

#endif
