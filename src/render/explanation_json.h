// Explanations and claims as JSON: see docs/explain.md. Each function returns a new reference, or
// NULL if memory ran out.
#ifndef KIBITZ_RENDER_EXPLANATION_JSON_H
#define KIBITZ_RENDER_EXPLANATION_JSON_H

#include <jansson.h>

#include "explain/ask/question.h"
#include "explain/explanation.h"

// With `all_claims`, those that were found but not spoken are added as "other_claims".
json_t *render_explanation_json(const Explanation *explanation, bool all_claims);

// The answer to a question: see docs/ask.md.
json_t *render_answer_json(const Explanation *answer, const Question *question);

json_t *render_claim_json(const Claim *claim, const Position *root);

// An array of claims.
json_t *render_claims_json(const Claim *claims, int count, const Position *root);

// {"moves", "san", "score", "wdl"}. The line is scored for the side to move in `root`.
json_t *render_line_json(const AnalysisLine *line, const Position *root);

// {"eco", "name"}, or null.
json_t *render_opening_json(Opening opening);

// An array of moves in UCI. `root` decides how castling is written.
json_t *render_moves_json(const Line *line, const Position *root);

#endif
