#include "api/check_job.h"

#include "render/fact_check.h"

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

json_t *check_job_json(Analyst *analyst, const CheckJob *job, Buffer *notes, Error *error) {
    FactCheck *check = check_job_run(analyst, job, notes, error);
    if (!check) {
        return NULL;
    }
    json_t *object = render_fact_check_json(check);
    fact_check_free(check);
    if (!object) {
        error_out_of_memory(error);
    }
    return object;
}
