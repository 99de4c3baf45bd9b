// `explain` and `ask` when a language model speaks: each sentence is printed as it is released.
#ifndef KIBITZ_CLI_SPOKEN_H
#define KIBITZ_CLI_SPOKEN_H

#include "api/ask_job.h"
#include "llm/model.h"

// Runs the job, which explains the position if it has no question, and prints the result. Only the
// picture, if the format asks for one, is left to the caller.
bool spoken_print(const Model *model, Analyst *analyst, const AskJob *job,
                  const ExplainFormat *format, Buffer *notes, Error *error);

#endif
