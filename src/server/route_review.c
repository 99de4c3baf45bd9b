// /api/v1/review: one game, whole or move by move.
#include <math.h>
#include <string.h>

#include "api/review_job.h"
#include "chess/pgn_reader.h"
#include "render/json.h"
#include "render/review_json.h"
#include "server/fields.h"
#include "server/repertoire_field.h"
#include "server/routes.h"

enum {
    MAX_REVIEW_PLIES = 1000,
};

typedef struct ReviewCall {
    Exchange *exchange;
    PgnGame game;
    Repertoire repertoire;
    ReviewSettings settings;
    ReviewFormat format;
    bool stream;
} ReviewCall;

static GameSource source_of(const ReviewCall *call) {
    return (GameSource){.number = call->game.number};
}

static void read_game(ReviewCall *call, Fields *fields) {
    const char *text = fields_required_text(fields, "pgn");
    const PieceLetters *letters = fields_letters(fields);
    const int64_t number = fields_integer(fields, "game", 1, INT32_MAX, 1);
    if (fields->failed) {
        return;
    }
    Error fault;
    PgnReader *reader = pgn_reader_open_text(text, strlen(text), letters, &fault);
    if (!reader || !pgn_reader_find(reader, number, &call->game, &call->exchange->notes, &fault)) {
        fields_refuse(fields, &fault);
    } else if (call->game.plies > MAX_REVIEW_PLIES) {
        error_set(&fault, "limit_exceeded",
                  "the server reviews at most %d plies; kibitz review has no limit",
                  MAX_REVIEW_PLIES);
        fields_refuse(fields, &fault);
    }
    pgn_reader_close(reader);
}

static bool read_call(ReviewCall *call, Error *error) {
    Fields fields = fields_begin(call->exchange, error);
    read_game(call, &fields);
    call->settings.effort = fields_shared_effort(&fields, (Effort){.nodes = REVIEW_DEFAULT_NODES},
                                                 int_max(call->game.plies, 1));
    call->settings.repertoire = fields_repertoire(&fields, "repertoire", &call->repertoire);
    call->settings.known = call->exchange->services->settings.known;
    call->settings.level = fields_level(&fields);
    call->settings.rating = fields_rating(&fields, 0);
    call->settings.thresholds =
        (Thresholds)fields_choice(&fields, "thresholds", THRESHOLDS_NAMES, THRESHOLDS_CHANCES);
    call->format.form =
        (ReviewForm)fields_choice(&fields, "format", REVIEW_FORM_NAMES, REVIEW_AS_JSON);
    call->format.style.flip = fields_flag(&fields, "flip");
    call->stream = fields_flag(&fields, "stream");
    return fields_end(&fields);
}

// An event that cannot be made is left out, since the last one holds everything again.
static void send_progress(void *context, double fraction) {
    const ReviewCall *call = context;
    exchange_send_event(call->exchange, "progress",
                        json_pack("{si}", "percent", (int)lround(fraction * 100)), NULL);
}

static void send_survey(void *context, const Review *review) {
    const ReviewCall *call = context;
    exchange_send_event(call->exchange, "survey",
                        render_review_survey_json(review, source_of(call)), NULL);
}

static void send_move(void *context, const Review *review, int ply) {
    const ReviewCall *call = context;
    exchange_send_event(call->exchange, "move", render_reviewed_move_json(review, ply), NULL);
}

// The review, with the form that was asked for as a field of that name.
static json_t *result_json(const ReviewCall *call, const Review *review) {
    json_t *result = render_review_json(review, source_of(call));
    if (call->format.form == REVIEW_AS_JSON) {
        return result;
    }
    Buffer document = {0};
    review_output_begin(&document, &call->format);
    review_output_game(&document, &call->format, review, source_of(call));
    review_output_end(&document, &call->format);
    json_t *text = document.failed ? NULL : render_json_text(buffer_text(&document));
    buffer_free(&document);
    if (json_object_set_new(result, REVIEW_FORM_NAMES[call->format.form], text) != 0) {
        json_decref(result);
        return NULL;
    }
    return result;
}

static bool answer(ReviewCall *call, Error *error) {
    Exchange *exchange = call->exchange;
    ReviewRequest request = {.game = &call->game, .settings = call->settings};
    if (!exchange_queue_for(exchange, call->stream, error)) {
        return false;
    }
    if (call->stream) {
        request.watcher = (ReviewWatcher){NULL, send_progress, send_survey, send_move, call};
    }
    request.watcher.cancel = &exchange->cancel;
    Analyst *analyst = exchange_take_engine(exchange, error);
    Review *review = analyst ? review_create(&analyst, 1, &request, error) : NULL;
    const bool done = exchange_still_wanted(exchange, error) && review;
    exchange_return_engine(exchange);
    json_t *result = done ? result_json(call, review) : NULL;
    review_free(review);
    if (!done) {
        return false;
    }
    return exchange_send_result(exchange, "review", result, error);
}

bool route_review(Exchange *exchange, Error *error) {
    ReviewCall call = {.exchange = exchange};
    const bool answered = read_call(&call, error) && answer(&call, error);
    pgn_game_free(&call.game);
    repertoire_free(&call.repertoire);
    return answered;
}
