#include "explain/ask/answer.h"

#include "explain/contrast/judgement.h"

Explanation *answer_create(Analyst *analyst, const StudyRequest *request, const Question *question,
                           Error *error) {
    if (question->kind == QUESTION_MOVE) {
        const JudgementRequest judgement = {.study = *request, .move = question->moves.moves[0]};
        return judgement_create(analyst, &judgement, error);
    }
    return explanation_create(analyst, request, error);
}
