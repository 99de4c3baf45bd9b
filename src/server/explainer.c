#include "server/explainer.h"

#include <inttypes.h>

#include "chess/fen.h"

// All that the result depends on. The past is part of it, for repetitions and recaptures.
static void append_key(Buffer *key, const StudyRequest *request) {
    const Game *game = request->game;
    const Effort *effort = &request->effort;
    buffer_printf(key, "%d %d %" PRIu64 " %d %" PRId64 " %s", request->level, request->line_count,
                  effort->nodes, effort->depth, effort->time_ms, fen_format(&game->anchor).text);
    for (int i = 0; i < game->move_count; i++) {
        buffer_printf(key, " %x", (unsigned)game->moves[i]);
    }
}

Explanation *explainer_recall(Exchange *exchange, const StudyRequest *request) {
    Buffer key = {0};
    append_key(&key, request);
    Explanation *explanation = key.failed ? NULL : malloc(sizeof *explanation);
    if (explanation != NULL && !cache_get(exchange->services->cache, buffer_text(&key), explanation,
                                          sizeof *explanation)) {
        free(explanation);
        explanation = NULL;
    }
    buffer_free(&key);
    return explanation;
}

static void remember(Exchange *exchange, const StudyRequest *request,
                     const Explanation *explanation) {
    Buffer key = {0};
    append_key(&key, request);
    if (!key.failed) {
        cache_put(exchange->services->cache, buffer_text(&key), explanation, sizeof *explanation);
    }
    buffer_free(&key);
}

Explanation *explainer_search(Exchange *exchange, Analyst *analyst, const StudyRequest *request,
                              Error *error) {
    StudyRequest cancellable = *request;
    cancellable.cancel = &exchange->cancel;
    Explanation *explanation = explanation_create(analyst, &cancellable, error);
    const bool is_wanted = exchange_still_wanted(exchange, error);
    exchange_return_engine(exchange);
    if (explanation == NULL || !is_wanted) {
        explanation_free(explanation);
        return NULL;
    }
    remember(exchange, request, explanation);
    return explanation;
}

Explanation *explainer_queue_and_search(Exchange *exchange, const StudyRequest *request,
                                        Error *error) {
    Analyst *analyst = exchange_take_engine(exchange, error);
    return analyst != NULL ? explainer_search(exchange, analyst, request, error) : NULL;
}
