// The job of explaining one position, from the user's text to the output. The server, which caches
// and queues between the steps, takes them itself: see topic.h.
#ifndef KIBITZ_API_EXPLAIN_JOB_H
#define KIBITZ_API_EXPLAIN_JOB_H

#include "chess/position_input.h"
#include "explain/explanation.h"
#include "render/terminal.h"

typedef struct ExplainJob {
    // The position as the user gave it: see position_input_from_text(). It never names a file.
    const char *text;
    const char *path; // or else a file; only the command line may set this
    GamePlace place;
    const char *move;   // one to judge and explain, in SAN or UCI; NULL for the whole position
    StudyRequest study; // its game is set by the job
} ExplainJob;

typedef struct ExplainFormat {
    bool json; // one line
    bool all_claims;
    TerminalStyle style;
    Buffer *svg; // unless NULL, the annotated board is appended to it
} ExplainFormat;

// Reads the job's position, and its move, which is MOVE_NONE if it has none.
bool explain_job_read(const ExplainJob *job, Game *game, Move *move, Buffer *notes, Error *error);

// Each slip that was mended adds a line to `notes`, which may be NULL. Free the result with
// explanation_free().
Explanation *explain_job_run(Analyst *analyst, const ExplainJob *job, Buffer *notes, Error *error);

// Appends the explanation's board, if the format wants it, and checks that all was written.
bool explain_format_finish(const ExplainFormat *format, const Explanation *explanation,
                           const Buffer *output, Error *error);

// Runs the job and appends its result to `output`.
bool explain_job_write(Analyst *analyst, const ExplainJob *job, const ExplainFormat *format,
                       Buffer *output, Buffer *notes, Error *error);

#endif
