// The jobs of showing and of merging experience files.
#ifndef KIBITZ_API_EXPERIENCE_JOB_H
#define KIBITZ_API_EXPERIENCE_JOB_H

#include <jansson.h>

#include "base/buffer.h"
#include "knowledge/experience_file.h"

typedef struct ExperienceView {
    const char *path;
    Position position;
    ExperienceFormat format;
    ExperienceTally tally;
    size_t position_count;
    uint64_t key;
    int move_count;
    ExperienceMove moves[MAX_MOVES];
} ExperienceView;

// Reads one file, and looks one position up in it.
bool experience_job_show(const char *path, const Position *position, ExperienceView *view,
                         Error *error);
json_t *experience_view_json(const ExperienceView *view);
void experience_view_text(const ExperienceView *view, Buffer *text);

// Gathers files for one target, which keeps its own records.
typedef struct ExperienceMerge {
    const char *target;
    Experience gathered;
} ExperienceMerge;

void experience_merge_begin(ExperienceMerge *merge, const char *target);
bool experience_merge_add(ExperienceMerge *merge, const char *path, ExperienceTally *tally,
                          Error *error);
// Sets `*count` to the records that the target then holds.
bool experience_merge_write(const ExperienceMerge *merge, size_t *count, Error *error);
void experience_merge_end(ExperienceMerge *merge);

// {"schema", "file", "records", "damaged_records", "cut_bytes"}
json_t *experience_tally_json(const char *path, const ExperienceTally *tally);
// "FILE: 12 records", and the damage if there is any.
void experience_tally_text(const char *path, const ExperienceTally *tally, Buffer *text);

#endif
