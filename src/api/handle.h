// What a handle of include/kibitz.h holds. kibitz.c keeps it, and kibitz_jobs.c works with it.
#ifndef KIBITZ_API_HANDLE_H
#define KIBITZ_API_HANDLE_H

#include "api/explain_job.h"
#include "human/move_model.h"
#include "kibitz.h"

struct Kibitz {
    Analyst *analyst; // NULL until it is needed, and again when its settings change
    MoveModel *model; // NULL until it is needed
    AnalystSettings settings;
    char *engine_path;
    Level level;
    int rating; // 0 if none is set
    Effort effort;
    Buffer result;
    Buffer notes;
    Error error;
};

// Forgets the last call's error and notes.
void handle_begin_call(Kibitz *kibitz);

#endif
