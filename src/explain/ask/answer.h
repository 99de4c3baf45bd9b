// Answers a question by searching afresh.
#ifndef KIBITZ_EXPLAIN_ASK_ANSWER_H
#define KIBITZ_EXPLAIN_ASK_ANSWER_H

#include "explain/ask/question.h"
#include "explain/explanation.h"

// The answer is the spoken claims of the result, of which there is at least one; even a definition
// or the reason why a move is illegal is a claim. The result's score and lines are those of the
// root, and it has no lines if the answer needed no search there. Fails if the analyst does, or
// (bad_question) if the question does not fit the position. Free it with explanation_free().
Explanation *answer_create(Analyst *analyst, const StudyRequest *request, const Question *question,
                           Error *error);

#endif
