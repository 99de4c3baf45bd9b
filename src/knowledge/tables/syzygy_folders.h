// Looks through the folders of a SyzygyPath, and keeps faulty files out of Fathom's sight.
#ifndef KIBITZ_KNOWLEDGE_TABLES_SYZYGY_FOLDERS_H
#define KIBITZ_KNOWLEDGE_TABLES_SYZYGY_FOLDERS_H

#include "base/buffer.h"
#include "knowledge/tables/syzygy_file.h"

typedef struct SyzygyFile {
    char name[SYZYGY_NAME_SIZE];
    size_t folder; // where its folder's name starts in the survey's `folders`
} SyzygyFile;

typedef struct SyzygySurvey {
    Buffer folders; // those that can be read, each NUL-terminated
    Buffer files;   // of SyzygyFile: the sound ones, by name, and the first of each name only
    int fault_count;
    int wdl_count;
    int dtz_count;
    int most_men;
    Buffer links; // the name of a temporary folder, if one was needed
} SyzygySurvey;

// `path` lists folders between colons or semicolons. Whatever is missing or faulty gets a line in
// `notes`, which may be NULL.
void syzygy_survey(SyzygySurvey *survey, const char *path, Buffer *notes);

// Appends a path on which Fathom finds the sound files alone. Where some are faulty it is a
// temporary folder of links to the others, and false means that this could not be made.
bool syzygy_survey_safe_path(SyzygySurvey *survey, Buffer *path);

// Also removes the links.
void syzygy_survey_free(SyzygySurvey *survey);

#endif
