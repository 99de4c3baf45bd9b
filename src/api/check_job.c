#include "api/check_job.h"

FactCheck *check_job_run(Analyst *analyst, const CheckJob *job, Buffer *notes, Error *error) {
    Game game;
    Move move;
    if (!explain_job_read(&job->position, &game, &move, notes, error)) {
        return NULL;
    }
    StudyRequest request = job->position.study;
    request.game = &game;
    return fact_check_create(analyst, &request, job->text, error);
}
