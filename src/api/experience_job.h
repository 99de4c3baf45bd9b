// The jobs of showing and of merging experience files.
#ifndef KIBITZ_API_EXPERIENCE_JOB_H
#define KIBITZ_API_EXPERIENCE_JOB_H

#include "render/experience.h"

// Reads one file, and looks one position up in it.
bool experience_job_show(const char *path, const Position *position, ExperienceView *view,
                         Error *error);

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

#endif
