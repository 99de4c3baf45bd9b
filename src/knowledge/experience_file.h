// Experience files, in ShashChess's format: see docs/learning.md. Writers lock the file, and only
// append to it or replace it in one step, so any number of programs may share one.
#ifndef KIBITZ_KNOWLEDGE_EXPERIENCE_FILE_H
#define KIBITZ_KNOWLEDGE_EXPERIENCE_FILE_H

#include "base/error.h"
#include "knowledge/experience.h"

// A damaged file is kept under this ending before it is mended.
#define EXPERIENCE_DAMAGED_ENDING ".damaged"

// What reading one file met.
typedef struct ExperienceTally {
    size_t sound;     // records, repeats included
    size_t added;     // of those, for a position and move that were new
    size_t replaced;  // ... that took the place of a known record
    size_t damaged;   // records that were passed over
    size_t cut_bytes; // of an unfinished last record
} ExperienceTally;

static inline bool experience_tally_shows_damage(const ExperienceTally *tally) {
    return tally->damaged > 0 || tally->cut_bytes > 0;
}

// By the ending of the name: all but .bin is taken for .exp.
ExperienceFormat experience_format_of(const char *path);

// Adds the file's sound records, converted to the format of `experience`. A file that is mostly
// something else adds nothing, and gives the error not_experience.
bool experience_file_read(const char *path, Experience *experience, ExperienceTally *tally,
                          Error *error);

// Appends records, which are in the file's format, and makes the file if need be. The error is
// `busy` if another program holds it for more than `wait_ms`.
bool experience_file_append(const char *path, const Experience *records, int wait_ms, Error *error);

// Leaves the file with its own sound records and those of `more`, one for each position and move.
// `more` is in the file's format, or NULL. `*count`, unless NULL, is set to the records it holds.
bool experience_file_merge(const char *path, const Experience *more, size_t *count, Error *error);

#endif
