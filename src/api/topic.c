#include "api/topic.h"

#include "explain/ask/answer.h"
#include "explain/ask/suggestions.h"
#include "explain/contrast/judgement.h"
#include "explain/known_moves.h"

static Explanation *create(Analyst *analyst, const Topic *topic, Error *error) {
    if (topic->question) {
        return answer_create(analyst, &topic->study, topic->question, error);
    }
    if (topic->move != MOVE_NONE) {
        const JudgementRequest request = {.study = topic->study, .move = topic->move};
        return judgement_create(analyst, &request, error);
    }
    return explanation_create(analyst, &topic->study, error);
}

Explanation *topic_explain(Analyst *analyst, const Topic *topic, Error *error) {
    Explanation *explanation = create(analyst, topic, error);
    if (explanation && !topic->question &&
        !explanation_add_known_moves(explanation, topic->study.known, topic->study.game, error)) {
        explanation_free(explanation);
        return NULL;
    }
    if (explanation) {
        suggestions_fill(explanation);
    }
    return explanation;
}
