// /api/v1/chances: the best practical chance against a human.
#include "api/chances_job.h"
#include "knowledge/known_play.h"
#include "server/routes.h"
#include "server/tree_fields.h"

static void read_tries(Fields *fields, ChancesJob *job) {
    const json_t *list = fields_array(fields, "tries");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *text = json_string_value(json_array_get(list, i));
        if (!text || i == CHANCES_MAX_TRIES) {
            fields_must(fields, "tries", "hold at most %d moves", CHANCES_MAX_TRIES);
            return;
        }
        job->tries[job->try_count++] = text;
    }
}

static int read_count(Fields *fields, const char *name, int lowest, int highest, int fallback) {
    return (int)fields_integer(fields, name, lowest, highest, fallback);
}

static void read_settings(Fields *fields, ChancesSettings *settings) {
    *settings = chances_default_settings(HUMAN_RATING_DEFAULT);
    settings->rating = read_count(fields, "rating", 0, INT32_MAX, CHANCES_NO_RATING);
    settings->own_rating = read_count(fields, "own_rating", 0, INT32_MAX, CHANCES_NO_RATING);
    settings->source =
        (OddsSource)fields_choice(fields, "source", CHANCES_SOURCE_NAMES, ODDS_HUMAN);
    settings->has_ranks = fields_choice(fields, "leaves", CHANCES_LEAF_NAMES, 0) != 0;
    settings->candidate_count =
        read_count(fields, "candidates", 1, ANALYSIS_MAX_LINES, settings->candidate_count);
    settings->risk = read_count(fields, "risk", 0, CHANCES_MAX_RISK, settings->risk);
    settings->reply_count =
        read_count(fields, "replies", 1, CHANCES_MAX_REPLIES, settings->reply_count);
    settings->effort = fields_effort(fields);
}

static ChancesResult *find_chances(Exchange *exchange, const ChancesJob *job, Error *error) {
    Analyst *analyst = exchange_take_engine(exchange, error);
    MoveModel *model = analyst ? move_model_open(NULL, error) : NULL;
    if (!model) {
        return NULL;
    }
    ChancesResult *result = chances_job_run(analyst, model, job, &exchange->notes, error);
    move_model_close(model);
    const bool is_wanted = exchange_still_wanted(exchange, error);
    exchange_return_engine(exchange);
    if (!is_wanted) {
        chances_result_free(result);
    }
    return is_wanted ? result : NULL;
}

bool route_chances(Exchange *exchange, Error *error) {
    Fields fields = fields_begin(exchange, error);
    Game game;
    ChancesJob job = {.game = &game, .cancel = &exchange->cancel};
    fields_game(&fields, &game);
    const TreeForm form = tree_fields_read(&fields, &job.tree);
    read_settings(&fields, &job.settings);
    read_tries(&fields, &job);
    job.level = fields_level(&fields);
    const KnownPlay *known = exchange->services->settings.known;
    job.database = known ? known->database : NULL;
    ChancesResult *result = fields_end(&fields) ? find_chances(exchange, &job, error) : NULL;
    if (!result) {
        return false;
    }
    const bool sent = form == TREE_FORM_JSON
                          ? exchange_send_json(exchange, chances_result_json(result), error)
                          : tree_fields_send(exchange, &result->solution.tree, form, error);
    chances_result_free(result);
    return sent;
}
