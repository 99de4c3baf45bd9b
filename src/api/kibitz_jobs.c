// The functions of include/kibitz.h that do a job and give its result.
#include <string.h>

#include "api/ask_job.h"
#include "api/chances_job.h"
#include "api/check_job.h"
#include "api/handle.h"
#include "api/human_jobs.h"
#include "api/review_job.h"
#include "chess/pgn_reader.h"
#include "chess/position_input.h"
#include "human/rating.h"
#include "render/chances.h"
#include "render/fact_check.h"
#include "render/json.h"
#include "render/prediction.h"

static const TerminalStyle PLAIN_STYLE = {0};

static const char *or_empty(const char *text) {
    return text ? text : "";
}

static void begin_job(Kibitz *kibitz) {
    handle_begin_call(kibitz);
    buffer_free(&kibitz->result);
}

static const char *end_job(Kibitz *kibitz, bool done) {
    if (done && kibitz->result.failed) {
        done = error_out_of_memory(&kibitz->error);
    }
    return done ? buffer_text(&kibitz->result) : NULL;
}

static bool need_analyst(Kibitz *kibitz) {
    if (!kibitz->analyst) {
        kibitz->analyst = analyst_open(&kibitz->settings, &kibitz->error);
    }
    return kibitz->analyst != NULL;
}

static bool need_model(Kibitz *kibitz) {
    if (!kibitz->model) {
        kibitz->model = move_model_open(NULL, &kibitz->error);
    }
    return kibitz->model != NULL;
}

static bool read_game(Kibitz *kibitz, const char *position, Game *game) {
    return position_input_from_text(or_empty(position), &(GamePlace){0}, game, &kibitz->notes,
                                    &kibitz->error);
}

static int rating_or_default(const Kibitz *kibitz) {
    return kibitz->rating != 0 ? kibitz->rating : HUMAN_RATING_DEFAULT;
}

// Takes the reference.
static void write_json(Kibitz *kibitz, json_t *object) {
    render_json_line(&kibitz->result, object);
    json_decref(object);
}

static ExplainJob explain_job_for(const Kibitz *kibitz, const char *position) {
    return (ExplainJob){
        .text = or_empty(position),
        .study = {.level = kibitz->level, .rating = kibitz->rating, .effort = kibitz->effort},
    };
}

// `move` may be NULL.
static const char *explain(Kibitz *kibitz, const char *position, const char *move,
                           KibitzFormat format) {
    begin_job(kibitz);
    ExplainJob job = explain_job_for(kibitz, position);
    job.move = move;
    const ExplainFormat output = {.json = format == KIBITZ_JSON};
    const bool done =
        need_analyst(kibitz) && explain_job_write(kibitz->analyst, &job, &output, &kibitz->result,
                                                  &kibitz->notes, &kibitz->error);
    return end_job(kibitz, done);
}

const char *kibitz_explain(Kibitz *kibitz, const char *position, KibitzFormat format) {
    return explain(kibitz, position, NULL, format);
}

const char *kibitz_explain_move(Kibitz *kibitz, const char *position, const char *move,
                                KibitzFormat format) {
    return explain(kibitz, position, or_empty(move), format);
}

const char *kibitz_ask(Kibitz *kibitz, const char *position, const char *question,
                       KibitzFormat format) {
    begin_job(kibitz);
    const AskJob job = {.position = explain_job_for(kibitz, position),
                        .question = or_empty(question)};
    const ExplainFormat output = {.json = format == KIBITZ_JSON};
    const bool done =
        need_analyst(kibitz) && ask_job_write(kibitz->analyst, &job, &output, &kibitz->result,
                                              &kibitz->notes, &kibitz->error);
    return end_job(kibitz, done);
}

const char *kibitz_check(Kibitz *kibitz, const char *position, const char *commentary,
                         KibitzFormat format) {
    begin_job(kibitz);
    const CheckJob job = {.position = explain_job_for(kibitz, position),
                          .text = or_empty(commentary)};
    FactCheck *check = need_analyst(kibitz)
                           ? check_job_run(kibitz->analyst, &job, &kibitz->notes, &kibitz->error)
                           : NULL;
    if (!check) {
        return NULL;
    }
    if (format == KIBITZ_JSON) {
        write_json(kibitz, render_fact_check_json(check));
    } else {
        render_fact_check_text(&kibitz->result, check, &PLAIN_STYLE);
    }
    fact_check_free(check);
    return end_job(kibitz, true);
}

const char *kibitz_predict(Kibitz *kibitz, const char *position, KibitzFormat format) {
    begin_job(kibitz);
    Game game;
    if (!read_game(kibitz, position, &game) || !need_model(kibitz)) {
        return NULL;
    }
    Prediction prediction;
    move_model_predict(kibitz->model, &game, rating_or_default(kibitz), &prediction);
    if (format == KIBITZ_JSON) {
        write_json(kibitz, render_prediction_json(&game, &prediction));
    } else {
        render_prediction_text(&kibitz->result, &game, &prediction, false);
    }
    return end_job(kibitz, true);
}

const char *kibitz_chances(Kibitz *kibitz, const char *position, KibitzFormat format) {
    begin_job(kibitz);
    Game game;
    if (!read_game(kibitz, position, &game) || !need_model(kibitz) || !need_analyst(kibitz)) {
        return NULL;
    }
    ChancesJob job = {
        .game = &game,
        .settings = chances_default_settings(rating_or_default(kibitz)),
        .level = kibitz->level,
    };
    job.settings.effort = effort_or(kibitz->effort, job.settings.effort);
    ChancesResult *result =
        chances_job_run(kibitz->analyst, kibitz->model, &job, &kibitz->notes, &kibitz->error);
    if (!result) {
        return NULL;
    }
    if (format == KIBITZ_JSON) {
        write_json(kibitz, chances_result_json(result));
    } else {
        render_chances_text(&kibitz->result, &result->chances, &result->solution.tree,
                            &result->advice, &PLAIN_STYLE);
    }
    chances_result_free(result);
    return end_job(kibitz, true);
}

static bool review_game(Kibitz *kibitz, const PgnGame *game, KibitzFormat format) {
    const ReviewRequest request = {
        .game = game,
        .settings = {.effort = kibitz->effort, .level = kibitz->level, .rating = kibitz->rating},
    };
    const ReviewFormat output = {.form = format == KIBITZ_JSON ? REVIEW_AS_JSON : REVIEW_AS_TEXT};
    ReviewTeam team;
    const bool done = review_team_open(&team, &kibitz->settings, &kibitz->error) &&
                      review_job_write(&team, &request, &output, (GameSource){.number = 1},
                                       &kibitz->result, &kibitz->error);
    review_team_close(&team);
    return done;
}

const char *kibitz_review(Kibitz *kibitz, const char *pgn, KibitzFormat format) {
    begin_job(kibitz);
    pgn = or_empty(pgn);
    PgnGame game = {0};
    PgnReader *reader = pgn_reader_open_text(pgn, strlen(pgn), NULL, &kibitz->error);
    const bool done =
        reader && pgn_reader_next(reader, &game, &kibitz->notes, &kibitz->error) == PGN_GAME_READ &&
        review_game(kibitz, &game, format);
    pgn_reader_close(reader);
    pgn_game_free(&game);
    return end_job(kibitz, done);
}
