#include "server/explainer.h"

#include <inttypes.h>

#include "chess/fen.h"
#include "knowledge/known_play.h"

// All that the result depends on. The past is part of it, for repetitions and recaptures.
static void append_key(Buffer *key, const Exchange *exchange, const Topic *topic) {
    const StudyRequest *request = &topic->study;
    const Game *game = request->game;
    const Effort *effort = &request->effort;
    const int line_count = request->line_count > 0 ? request->line_count : STUDY_DEFAULT_LINES;
    buffer_printf(key, "%x %d %d ", (unsigned)topic->move, request->level, line_count);
    buffer_printf(key, "%" PRIu64 " %d %" PRId64 " ", effort->nodes, effort->depth,
                  effort->time_ms);
    buffer_printf(key, "%d ", request->rating);
    buffer_printf(key, "%" PRId64 " ", known_play_edition(exchange->services->settings.known));
    buffer_append_text(key, fen_format(&game->anchor).text);
    for (int i = 0; i < game->move_count; i++) {
        buffer_printf(key, " %x", (unsigned)game->moves[i]);
    }
}

Explanation *explainer_recall(Exchange *exchange, const Topic *topic) {
    Buffer key = {0};
    append_key(&key, exchange, topic);
    Explanation *explanation = key.failed ? NULL : malloc(sizeof *explanation);
    if (explanation != NULL && !cache_get(exchange->services->cache, buffer_text(&key), explanation,
                                          sizeof *explanation)) {
        free(explanation);
        explanation = NULL;
    }
    buffer_free(&key);
    return explanation;
}

static void remember(Exchange *exchange, const Topic *topic, const Explanation *explanation) {
    Buffer key = {0};
    append_key(&key, exchange, topic);
    if (!key.failed) {
        cache_put(exchange->services->cache, buffer_text(&key), explanation, sizeof *explanation);
    }
    buffer_free(&key);
}

// An explanation that had to do without a table must not outlive the wait for it.
static bool lacks_table(const Analyst *analyst, const Game *game) {
    const Consultation tables = tablebases_consult(analyst_tablebases(analyst), FETCH_SOON, NULL);
    Rulings rulings;
    return tablebases_can_make(tables.tablebases, &game->position) &&
           !consultation_rule_moves(&tables, game, &rulings);
}

Explanation *explainer_search(Exchange *exchange, Analyst *analyst, const Topic *topic,
                              Error *error) {
    Topic cancellable = *topic;
    cancellable.study.cancel = &exchange->cancel;
    cancellable.study.known = exchange->services->settings.known;
    const bool is_provisional = lacks_table(analyst, topic->study.game);
    Explanation *explanation = topic_explain(analyst, &cancellable, error);
    const bool is_wanted = exchange_still_wanted(exchange, error);
    exchange_return_engine(exchange);
    if (explanation == NULL || !is_wanted) {
        explanation_free(explanation);
        return NULL;
    }
    if (topic->question == NULL && !is_provisional) {
        remember(exchange, topic, explanation);
    }
    return explanation;
}

Explanation *explainer_queue_and_search(Exchange *exchange, const Topic *topic, Error *error) {
    Analyst *analyst = exchange_take_engine(exchange, error);
    return analyst != NULL ? explainer_search(exchange, analyst, topic, error) : NULL;
}
