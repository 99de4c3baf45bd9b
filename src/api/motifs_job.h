// The job of tagging a file of puzzles with their motifs, one puzzle at a time.
#ifndef KIBITZ_API_MOTIFS_JOB_H
#define KIBITZ_API_MOTIFS_JOB_H

#include "explain/tactics/puzzle_motifs.h"

typedef struct MotifsJob MotifsJob;

typedef struct MotifsSettings {
    const char *text; // the rows themselves; must outlast the job
    const char *path; // or else a file, "-" for standard input; only the command line may set this
    StudyRequest study; // see puzzle_motifs_find()
    bool json;
} MotifsSettings;

// `analyst` must outlast the job.
MotifsJob *motifs_job_open(Analyst *analyst, const MotifsSettings *settings, Error *error);

// Appends the next puzzle's result to `output`. A refusal fills `error`, and in JSON is appended
// too; the next call goes on with the next row. `notes` may be NULL.
PuzzleStatus motifs_job_next(MotifsJob *job, Buffer *output, Buffer *notes, Error *error);

// Accepts NULL.
void motifs_job_close(MotifsJob *job);

#endif
