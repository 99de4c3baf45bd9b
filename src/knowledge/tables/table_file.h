// A table on disk: the line "kibitz table VERSION NAME CRC", then the entries as one zstd frame.
// The CRC-32, in eight hexadecimal digits, is of that frame.
#ifndef KIBITZ_KNOWLEDGE_TABLES_TABLE_FILE_H
#define KIBITZ_KNOWLEDGE_TABLES_TABLE_FILE_H

#include "base/error.h"
#include "knowledge/tables/material.h"

enum {
    TABLE_FOLDER_SIZE = 4096,
};

typedef struct TableFolder {
    char path[TABLE_FOLDER_SIZE];
} TableFolder;

typedef enum TableFileState {
    TABLE_FILE_MISSING,
    TABLE_FILE_DAMAGED,
    TABLE_FILE_SOUND,
} TableFileState;

// The user's cache of tables, as XDG_CACHE_HOME or HOME places it; "" if neither does.
TableFolder table_file_user_folder(void);

// A sound file sets `*table`, for the caller to free, and `*size`, its bytes on disk.
TableFileState table_file_read(const char *folder, const Material *material, Metric metric,
                               Entry **table, size_t *size);

// Makes the folder if need be. Other processes see the old file or the new one, never a part.
bool table_file_write(const char *folder, const Material *material, Metric metric,
                      const Entry *table, size_t *size, Error *error);

#endif
