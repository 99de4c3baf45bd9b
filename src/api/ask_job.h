// The job of answering one question, from the user's text to the output. The server, which queues
// between the steps, takes them itself: see topic.h.
#ifndef KIBITZ_API_ASK_JOB_H
#define KIBITZ_API_ASK_JOB_H

#include "api/explain_job.h"
#include "api/voice.h"
#include "explain/ask/answer.h"

typedef struct AskJob {
    ExplainJob position; // its `move`, if set, is the move last asked about: see Asker
    const char *question;
    bool waits;         // the user plays the side that is not to move
    const Voice *voice; // whose history and model help to read the question; may be NULL
} AskJob;

// Reads the question into `question` and answers it: see answer_create(). One that is unreadable,
// ambiguous or about an illegal move is answered too; only one beyond QUESTION_MAX_LENGTH is
// refused (question_too_long). render_answer_json() takes both results.
Explanation *ask_job_run(Analyst *analyst, const AskJob *job, Question *question, Buffer *notes,
                         Error *error);

// The refusal alone, for a caller that takes the steps itself.
bool ask_job_check_length(const char *question, Error *error);

// Runs the job and appends its result to `output`.
bool ask_job_write(Analyst *analyst, const AskJob *job, const ExplainFormat *format, Buffer *output,
                   Buffer *notes, Error *error);

#endif
