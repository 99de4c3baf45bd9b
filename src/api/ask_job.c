#include "api/ask_job.h"

#include <string.h>

#include "api/topic.h"
#include "render/explanation_json.h"
#include "render/explanation_text.h"
#include "render/json.h"

bool ask_job_check_length(const char *question, Error *error) {
    return strlen(question) <= QUESTION_MAX_LENGTH ||
           error_set(error, "question_too_long", "a question may have at most %d bytes",
                     QUESTION_MAX_LENGTH);
}

Explanation *ask_job_run(Analyst *analyst, const AskJob *job, Question *question, Buffer *notes,
                         Error *error) {
    if (!ask_job_check_length(job->question, error)) {
        return NULL;
    }
    Game game;
    Asker asker = {.waits = job->waits};
    if (!explain_job_read(&job->position, &game, &asker.last_move, notes, error)) {
        return NULL;
    }
    voice_read_question(job->voice ? job->voice : &(Voice){0}, job->question, &game, &asker,
                        question);
    Topic topic = {.study = job->position.study, .question = question};
    topic.study.game = &game;
    return topic_explain(analyst, &topic, error);
}

bool ask_job_write(Analyst *analyst, const AskJob *job, const ExplainFormat *format, Buffer *output,
                   Buffer *notes, Error *error) {
    Question question;
    Explanation *answer = ask_job_run(analyst, job, &question, notes, error);
    if (!answer) {
        return false;
    }
    if (format->json) {
        json_t *object = render_answer_json(answer, &question);
        render_json_line(output, object);
        json_decref(object);
    } else {
        render_answer_text(output, answer, &format->style);
    }
    const bool written = explain_format_finish(format, answer, output, error);
    explanation_free(answer);
    return written;
}
