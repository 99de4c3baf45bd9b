// The one step that `explain` and `ask` share, wherever they are called from.
#ifndef KIBITZ_API_TOPIC_H
#define KIBITZ_API_TOPIC_H

#include "explain/ask/question.h"
#include "explain/explanation.h"

// What to explain: the whole position, unless one of the other two is set.
typedef struct Topic {
    StudyRequest study;
    Move move;                // to judge
    const Question *question; // to answer
} Topic;

// The finished explanation, with its suggested questions. Free it with explanation_free().
Explanation *topic_explain(Analyst *analyst, const Topic *topic, Error *error);

#endif
