// /api/v1/motifs: the themes of a batch of puzzles, which share one request's limit on effort.
#include <string.h>

#include "api/motifs_job.h"
#include "render/json.h"
#include "server/fields.h"
#include "server/routes.h"

enum {
    MAX_ROWS = 100,
};

static int count_rows(const char *text) {
    int count = 0;
    for (text += strspn(text, "\r\n"); *text != '\0'; text += strspn(text, "\r\n")) {
        text += strcspn(text, "\r\n");
        count++;
    }
    return count;
}

static bool tag_puzzles(Exchange *exchange, MotifsJob *job, json_t *results, Error *error) {
    Buffer line = {0};
    bool going = true;
    while (going && motifs_job_next(job, &line, &exchange->notes, error) != PUZZLE_END) {
        json_t *result = json_loads(buffer_text(&line), 0, NULL);
        going = (json_array_append_new(results, result) == 0 || error_out_of_memory(error)) &&
                exchange_still_wanted(exchange, error);
        buffer_truncate(&line, 0);
    }
    buffer_free(&line);
    return going;
}

bool route_motifs(Exchange *exchange, Error *error) {
    Fields fields = fields_begin(exchange, error);
    MotifsSettings settings = {.text = fields_required_text(&fields, "csv"), .json = true};
    const int row_count = settings.text != NULL ? count_rows(settings.text) : 0;
    if (row_count > MAX_ROWS) {
        return error_set(error, "limit_exceeded", "a request may hold at most %d rows", MAX_ROWS);
    }
    settings.study.effort = fields_shared_effort(&fields, (Effort){.nodes = PUZZLE_DEFAULT_NODES},
                                                 int_max(row_count, 1));
    settings.study.level = fields_level(&fields);
    settings.study.cancel = &exchange->cancel;
    Analyst *analyst = fields_end(&fields) ? exchange_take_engine(exchange, error) : NULL;
    MotifsJob *job = analyst != NULL ? motifs_job_open(analyst, &settings, error) : NULL;
    if (job == NULL) {
        return false;
    }
    json_t *results = json_array();
    const bool sent =
        tag_puzzles(exchange, job, results, error) &&
        exchange_send_json(exchange,
                           json_pack("{si sO}", "schema", RENDER_JSON_SCHEMA, "results", results),
                           error);
    json_decref(results);
    motifs_job_close(job);
    return sent;
}
