// /api/v1/explain, whole or as a stream that deepens.
#include "api/glance.h"
#include "base/clock.h"
#include "render/explanation_json.h"
#include "server/explainer.h"
#include "server/routes.h"
#include "server/speech.h"

enum {
    MAX_DEEPER_ROUNDS = 3,
    ROUND_EFFORT_FACTOR = 4,
    ROUND_EXTRA_DEPTH = 3, // about what that much more effort reaches
    LINES_INTERVAL_MS = 30,
};

typedef struct ExplainCall {
    Exchange *exchange;
    Game game;
    Topic topic;
    Voice voice;
    bool all_claims;
    bool stream;
    int deeper_rounds;
    int shown_depth; // lines that are no deeper would be a step back
    int64_t shown_at_ms;
} ExplainCall;

static bool read_call(ExplainCall *call, Error *error) {
    Fields fields = fields_begin(call->exchange, error);
    fields_game(&fields, &call->game);
    call->topic.move = fields_move(&fields, "move", &call->game);
    call->topic.study.game = &call->game;
    call->topic.study.effort = fields_effort(&fields);
    call->topic.study.level = fields_level(&fields);
    call->topic.study.rating = fields_rating(&fields, 0);
    call->topic.study.line_count =
        (int)fields_integer(&fields, "lines", 1, ANALYSIS_MAX_LINES, STUDY_DEFAULT_LINES);
    call->all_claims = fields_flag(&fields, "all_claims");
    call->stream = fields_flag(&fields, "stream");
    call->deeper_rounds = (int)fields_integer(&fields, "deepen", 0, MAX_DEEPER_ROUNDS, 0);
    call->voice = speech_voice(call->exchange, speech_read_wish(&fields));
    return fields_end(&fields);
}

static bool answer_whole(ExplainCall *call, Error *error) {
    Explanation *explanation = explainer_recall(call->exchange, &call->topic);
    if (explanation == NULL) {
        explanation = explainer_queue_and_search(call->exchange, &call->topic, error);
    }
    if (explanation == NULL) {
        return false;
    }
    json_t *result = render_explanation_json(explanation, call->all_claims);
    const bool said =
        call->voice.model == NULL ||
        speech_say_json(call->exchange, &call->voice, explanation, NULL, result, error);
    explanation_free(explanation);
    if (!said) {
        json_decref(result);
        return false;
    }
    return exchange_send_json(call->exchange, result, error);
}

static bool send_view(ExplainCall *call, const char *event, const Explanation *explanation,
                      json_t *view, Error *error) {
    call->shown_depth = explanation->analysis.depth;
    call->shown_at_ms = clock_now_ms();
    exchange_mark_words(call->exchange);
    return exchange_send_event(call->exchange, event, view, error);
}

static void send_lines(void *context, const Analysis *analysis) {
    static const char *const WORDS[] = {"claims", "text", "sections", "level",
                                        "suggested_questions"};
    ExplainCall *call = context;
    if (analysis->depth <= call->shown_depth ||
        clock_now_ms() < call->shown_at_ms + LINES_INTERVAL_MS) {
        return;
    }
    Explanation *glance = glance_at_lines(&call->topic.study, analysis, NULL);
    if (glance == NULL) {
        return;
    }
    json_t *view = render_explanation_json(glance, false);
    for (size_t i = 0; i < ARRAY_LENGTH(WORDS); i++) {
        json_object_del(view, WORDS[i]);
    }
    send_view(call, "lines", glance, view, NULL);
    explanation_free(glance);
}

static Explanation *take_glance(ExplainCall *call, Error *error) {
    const Services *services = call->exchange->services;
    PoolTicket ticket = {0};
    Analyst *analyst = pool_join(services->glancer, &ticket, error)
                           ? pool_wait(&ticket, services->settings.queue_timeout_ms, error)
                           : NULL;
    Explanation *glance =
        analyst != NULL ? glance_search(analyst, &call->topic.study, error) : NULL;
    pool_leave(&ticket);
    return glance;
}

// `known` is the whole explanation, if the cache had it.
static bool send_verdict(ExplainCall *call, const Explanation *known, Error *error) {
    Explanation *glance = known != NULL
                              ? glance_at_lines(&call->topic.study, &known->analysis, error)
                              : take_glance(call, error);
    const bool sent = glance != NULL && send_view(call, "verdict", glance,
                                                  render_explanation_json(glance, false), error);
    explanation_free(glance);
    return sent;
}

static bool send_explanation(ExplainCall *call, const Explanation *explanation, Error *error) {
    return send_view(call, "explanation", explanation,
                     render_explanation_json(explanation, call->all_claims), error);
}

// False if the limits leave no room for more.
static bool raise_effort(const ServerSettings *settings, Effort *effort) {
    const Effort before = *effort;
    effort->nodes *= ROUND_EFFORT_FACTOR;
    effort->time_ms *= ROUND_EFFORT_FACTOR;
    effort->depth += effort->depth > 0 ? ROUND_EXTRA_DEPTH : 0;
    *effort = settings_bound_effort(settings, *effort);
    return effort->nodes > before.nodes || effort->time_ms > before.time_ms ||
           effort->depth > before.depth;
}

// The client has its answer already, so whatever goes wrong here only ends the deepening.
static Explanation *explain_deeper(ExplainCall *call) {
    Exchange *exchange = call->exchange;
    if (!raise_effort(&exchange->services->settings, &call->topic.study.effort)) {
        return NULL;
    }
    Explanation *explanation = explainer_recall(exchange, &call->topic);
    Analyst *analyst = explanation == NULL ? exchange_borrow_spare_engine(exchange) : NULL;
    Error ignored;
    return analyst != NULL ? explainer_search(exchange, analyst, &call->topic, &ignored)
                           : explanation;
}

// Replaces `*explanation` with each deeper one.
static bool send_deeper_rounds(ExplainCall *call, Explanation **explanation, Error *error) {
    for (int round = 0; round < call->deeper_rounds && (*explanation)->status == GAME_ONGOING;
         round++) {
        Explanation *deeper = explain_deeper(call);
        if (deeper == NULL) {
            break;
        }
        explanation_free(*explanation);
        *explanation = deeper;
        if (!send_explanation(call, deeper, error)) {
            return false;
        }
    }
    return true;
}

static bool answer_stream(ExplainCall *call, Error *error) {
    Exchange *exchange = call->exchange;
    call->topic.study.on_progress = send_lines;
    call->topic.study.context = call;
    Explanation *explanation = explainer_recall(exchange, &call->topic);
    if (explanation == NULL && !exchange_join_queue(exchange, error)) {
        return false;
    }
    exchange_begin_events(exchange);
    bool going = send_verdict(call, explanation, error);
    if (going && explanation == NULL) {
        explanation = explainer_queue_and_search(exchange, &call->topic, error);
        going = explanation != NULL;
    }
    going = going && send_explanation(call, explanation, error) &&
            send_deeper_rounds(call, &explanation, error);
    if (going && call->voice.model != NULL) {
        going = speech_say_json(exchange, &call->voice, explanation, NULL, NULL, error);
    }
    explanation_free(explanation);
    return going;
}

bool route_explain(Exchange *exchange, Error *error) {
    ExplainCall call = {.exchange = exchange};
    if (!read_call(&call, error)) {
        return false;
    }
    return call.stream ? answer_stream(&call, error) : answer_whole(&call, error);
}
