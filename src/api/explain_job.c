#include "api/explain_job.h"

#include "api/topic.h"
#include "chess/typed_move.h"
#include "render/board_svg.h"
#include "render/explanation_json.h"
#include "render/explanation_text.h"
#include "render/json.h"

bool explain_job_read(const ExplainJob *job, Game *game, Move *move, Buffer *notes, Error *error) {
    *move = MOVE_NONE;
    const bool read = job->text
                          ? position_input_from_text(job->text, &job->place, game, notes, error)
                          : position_input_from_file(job->path, &job->place, game, notes, error);
    if (!read || !job->move) {
        return read;
    }
    *move = typed_move_parse(&game->position, job->move, error);
    return *move != MOVE_NONE;
}

Explanation *explain_job_run(Analyst *analyst, const ExplainJob *job, Buffer *notes, Error *error) {
    Game game;
    Topic topic = {.study = job->study};
    topic.study.game = &game;
    return explain_job_read(job, &game, &topic.move, notes, error)
               ? topic_explain(analyst, &topic, error)
               : NULL;
}

bool explain_format_finish(const ExplainFormat *format, const Explanation *explanation,
                           const Buffer *output, Error *error) {
    if (format->svg) {
        render_explanation_svg(format->svg, explanation, format->style.flip);
    }
    const bool failed = output->failed || (format->svg && format->svg->failed);
    return !failed || error_out_of_memory(error);
}

bool explain_job_write(Analyst *analyst, const ExplainJob *job, const ExplainFormat *format,
                       Buffer *output, Buffer *notes, Error *error) {
    Explanation *explanation = explain_job_run(analyst, job, notes, error);
    if (!explanation) {
        return false;
    }
    if (format->json) {
        json_t *object = render_explanation_json(explanation, format->all_claims);
        render_json_line(output, object);
        json_decref(object);
    } else {
        render_explanation_text(output, explanation, format->all_claims, &format->style);
    }
    const bool written = explain_format_finish(format, explanation, output, error);
    explanation_free(explanation);
    return written;
}
