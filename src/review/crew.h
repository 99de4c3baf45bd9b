// Shares numbered tasks among analysts. Each task gets an analyst that has forgotten everything, so
// its result does not depend on who runs it, or when.
#ifndef KIBITZ_REVIEW_CREW_H
#define KIBITZ_REVIEW_CREW_H

#include "analyst/analyst.h"

typedef struct Crew {
    Analyst *const *analysts;
    int size;
    const atomic_bool *cancel; // may be NULL
} Crew;

typedef struct CrewWork {
    int task_count;
    bool (*run)(void *context, Analyst *analyst, int task, Error *error);
    // Called on the calling thread, for each task in order, some time after it is done.
    void (*on_done)(void *context, int task);
    void *context;
} CrewWork;

// Stops at the first failure, or with the error "cancelled".
bool crew_run(const Crew *crew, const CrewWork *work, Error *error);

#endif
