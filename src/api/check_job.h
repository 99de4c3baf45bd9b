// The job of fact-checking commentary, for the command line and kibitz.h.
#ifndef KIBITZ_API_CHECK_JOB_H
#define KIBITZ_API_CHECK_JOB_H

#include <jansson.h>

#include "api/explain_job.h"
#include "explain/check/fact_check.h"

typedef struct CheckJob {
    ExplainJob position; // its `move` is not read
    const char *text;    // in UTF-8
} CheckJob;

// Refuses a text beyond FACT_CHECK_MAX_LENGTH (text_too_long). Free the result with
// fact_check_free().
FactCheck *check_job_run(Analyst *analyst, const CheckJob *job, Buffer *notes, Error *error);

#endif
