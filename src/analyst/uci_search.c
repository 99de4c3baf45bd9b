// The watchdog never sends "isready" during a search: some engines (Ethereal 12) then read nothing
// more, not even "stop", until the search is over. It judges by the depths reported instead.
#include "analyst/uci_search.h"

#include <inttypes.h>

#include "analyst/uci_lines.h"
#include "base/clock.h"
#include "chess/uci_move.h"

enum {
    POLL_MS = 20,
    FIRST_LINES_WAIT_MS = 500, // a cancelled search may take this long to have something to show
    MOVETIME_SLACK_MS = 100,
    // Beyond the timeout, a depth may take this many times as long as all those before it.
    DEPTH_GROWTH_ALLOWANCE = 10,
    // Engines count in batches and on several threads, so an obedient one overshoots a little.
    NODE_OVERSHOOT_SLACK = 20000,
    ASSUMED_NODES_PER_MS = 1000, // for an engine that never reports its count
    SLOWEST_NODES_PER_MS = 1,
};

typedef struct Watch {
    UciClient *client;
    const AnalysisRequest *request;
    int timeout_ms;
    int depth_limit;
    int64_t start_ms;
    int64_t deepened_after_ms;
    int deepest;
    uint64_t nodes;
    bool stop_sent;
    int64_t stop_deadline;
    UciSearchOutcome outcome;
    UciLines lines;
} Watch;

static bool send_go(const Watch *watch, Error *error) {
    const AnalysisRequest *request = watch->request;
    const Effort *effort = &request->effort;
    Buffer go = {0};
    buffer_append_text(&go, "go");
    // An engine that does not know "nodes" would see no limit in it, and might move at once.
    if (effort->depth > 0 || effort->time_ms == 0) {
        buffer_printf(&go, " depth %d", watch->depth_limit);
    }
    if (effort->nodes > 0) {
        buffer_printf(&go, " nodes %" PRIu64, effort->nodes);
    }
    if (effort->time_ms > 0) {
        buffer_printf(&go, " movetime %" PRId64, effort->time_ms);
    }
    for (int i = 0; request->root_moves != NULL && i < request->root_moves->count; i++) {
        const UciMoveText move = uci_move_format(request->root_moves->moves[i],
                                                 uci_client_plays_chess960(watch->client));
        buffer_printf(&go, "%s %s", i == 0 ? " searchmoves" : "", move.text);
    }
    const bool sent =
        go.failed ? error_out_of_memory(error) : uci_client_send(watch->client, go.data, error);
    buffer_free(&go);
    return sent;
}

static bool is_overdue(const Watch *watch, int64_t elapsed_ms) {
    const Effort *effort = &watch->request->effort;
    if (watch->deepest > watch->depth_limit) {
        return true;
    }
    if (effort->time_ms > 0 && elapsed_ms - MOVETIME_SLACK_MS > effort->time_ms) {
        return true;
    }
    if (effort->nodes > 0 && elapsed_ms > watch->timeout_ms) {
        const uint64_t rate = watch->nodes > 0 ? SLOWEST_NODES_PER_MS : ASSUMED_NODES_PER_MS;
        if ((uint64_t)(elapsed_ms - watch->timeout_ms) > effort->nodes / rate) {
            return true;
        }
    }
    // A time limit bounds the wait by itself, and a quiet engine is entitled to all of it.
    return effort->time_ms == 0 &&
           elapsed_ms > watch->timeout_ms + watch->deepened_after_ms * DEPTH_GROWTH_ALLOWANCE;
}

static bool should_stop(const Watch *watch, int64_t elapsed_ms) {
    const atomic_bool *cancel = watch->request->cancel;
    const bool can_show = watch->lines.result.line_count > 0 || elapsed_ms > FIRST_LINES_WAIT_MS;
    return watch->outcome != UCI_SEARCH_DONE || is_overdue(watch, elapsed_ms) ||
           (cancel != NULL && atomic_load(cancel) && can_show);
}

static bool enforce_limits(Watch *watch, Error *error) {
    const int64_t now = clock_now_ms();
    if (watch->stop_sent) {
        return now < watch->stop_deadline ||
               error_set(error, "engine_hung",
                         "engine '%s' did not finish its search, and ignored 'stop'",
                         uci_client_name(watch->client));
    }
    if (!should_stop(watch, now - watch->start_ms)) {
        return true;
    }
    if (watch->outcome == UCI_SEARCH_DONE) {
        watch->outcome = UCI_SEARCH_CUT_SHORT;
    }
    watch->stop_sent = true;
    watch->stop_deadline = now + watch->timeout_ms / 2;
    return uci_client_send(watch->client, "stop", error);
}

static bool report_illegal_move(const Watch *watch, const UciMessage *message, Error *error) {
    const char *cursor = message->moves;
    const UciWord move = uci_next_word(&cursor);
    return error_set(error, "engine_illegal_move", "engine '%s' sent the illegal move '%s'",
                     uci_client_name(watch->client), move.text);
}

static bool is_void(const Watch *watch) {
    return watch->outcome != UCI_SEARCH_DONE && watch->outcome != UCI_SEARCH_CUT_SHORT;
}

static void check_root_moves(Watch *watch) {
    const MoveList *allowed = watch->request->root_moves;
    const Analysis *result = &watch->lines.result;
    for (int i = 0; allowed != NULL && i < result->line_count; i++) {
        if (!move_list_contains(allowed, result->lines[i].line.moves[0])) {
            watch->outcome = UCI_SEARCH_IGNORED_SEARCHMOVES;
        }
    }
}

// A slow reply can overshoot once. Only a further depth past the limit shows that it is ignored.
static void track_progress(Watch *watch, const UciMessage *info) {
    const uint64_t limit = watch->request->effort.nodes;
    if (info->depth > watch->deepest) {
        watch->deepest = info->depth;
        watch->deepened_after_ms = clock_now_ms() - watch->start_ms;
        if (limit > 0 && watch->nodes > limit && info->nodes > limit + NODE_OVERSHOOT_SLACK) {
            watch->outcome = UCI_SEARCH_IGNORED_NODES;
        }
    }
    if (info->nodes > watch->nodes) {
        watch->nodes = info->nodes;
    }
}

static bool take_info(Watch *watch, const UciMessage *info, Error *error) {
    track_progress(watch, info);
    const UciLinesEvent event = uci_lines_add(&watch->lines, info);
    if (event == UCI_LINES_ILLEGAL) {
        return report_illegal_move(watch, info, error);
    }
    if (event == UCI_LINES_IMPROVED) {
        check_root_moves(watch);
        const AnalysisRequest *request = watch->request;
        Analysis *result = &watch->lines.result;
        if (request->on_progress != NULL && !is_void(watch) &&
            result->line_count == request->line_count) {
            result->nodes = watch->nodes;
            request->on_progress(request->context, result);
        }
    }
    return true;
}

static bool take_best_move(Watch *watch, const UciMessage *message, Error *error) {
    const char *cursor = message->moves;
    const UciWord word = uci_next_word(&cursor);
    const Move move = uci_move_parse(watch->lines.position, word.text);
    if (move == MOVE_NONE || move == MOVE_NULL) {
        return report_illegal_move(watch, message, error);
    }
    uci_lines_finish(&watch->lines, move);
    check_root_moves(watch);
    if (!is_void(watch) && watch->lines.result.line_count == 0) {
        return error_set(error, "engine_no_score", "engine '%s' gave a move but no exact score",
                         uci_client_name(watch->client));
    }
    return true;
}

static bool follow_search(Watch *watch, Error *error) {
    while (enforce_limits(watch, error)) {
        UciMessage message;
        if (uci_client_read(watch->client, clock_now_ms() + POLL_MS, &message, error) ==
            PROCESS_CLOSED) {
            return false;
        }
        if (message.kind == UCI_BEST_MOVE) {
            return take_best_move(watch, &message, error);
        }
        if (message.kind == UCI_INFO && !is_void(watch) && !take_info(watch, &message, error)) {
            return false;
        }
    }
    return false;
}

UciSearchOutcome uci_search(UciClient *client, const AnalysisRequest *request, int timeout_ms,
                            Analysis *analysis, Error *error) {
    const Game *game = request->game;
    // Synchronising drops any stray line of the last search, which would pass for one of this.
    if (!uci_client_set_position(client, &game->anchor, game->moves, game->move_count, error) ||
        !uci_client_synchronise(client, error)) {
        return UCI_SEARCH_FAILED;
    }
    const int depth = request->effort.depth;
    Watch watch = {
        .client = client,
        .request = request,
        .timeout_ms = timeout_ms,
        .depth_limit = depth > 0 ? int_min(depth, UCI_SEARCH_MAX_DEPTH) : UCI_SEARCH_MAX_DEPTH,
        .start_ms = clock_now_ms(),
        .outcome = UCI_SEARCH_DONE,
        .lines = {.position = &game->position, .wanted = request->line_count},
    };
    if (!send_go(&watch, error) || !follow_search(&watch, error)) {
        return UCI_SEARCH_FAILED;
    }
    *analysis = watch.lines.result;
    analysis->nodes = watch.nodes;
    return watch.outcome;
}
