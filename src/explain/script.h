// A script is a text whose sentences are said in the order of their making, where selection would
// pick them by weight: the judgement of a move, or the answer to a question.
#ifndef KIBITZ_EXPLAIN_SCRIPT_H
#define KIBITZ_EXPLAIN_SCRIPT_H

#include "explain/explanation.h"

typedef struct Script {
    Study *study;
    ClaimList claims;
    uint64_t other_nodes; // of the searches behind claims that were quoted from other studies
} Script;

// Opens a study, which the script owns: see study_open().
Script *script_open(Analyst *analyst, const StudyRequest *request, Error *error);

// Frees the script and returns what it said; NULL if the analyst failed during a probe.
Explanation *script_finish(Script *script, Error *error);

// Frees a script that will not be finished. Accepts NULL.
void script_close(Script *script);

// Checks the claim, words it and appends it. False if it was rejected, or its sentence has been
// said.
bool script_say(Script *script, const Claim *claim);

// Appends a claim that has its words, from a study of the position that `path` leads to. `path` is
// NULL for the script's own position.
bool script_quote(Script *script, const Claim *claim, const Line *path);

#endif
