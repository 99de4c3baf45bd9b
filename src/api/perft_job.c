#include "api/perft_job.h"

#include <inttypes.h>

#include "base/clock.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "chess/uci_move.h"
#include "render/json.h"

enum {
    UNWATCHED_DEPTH = 3, // a count this short ends within milliseconds
};

static bool may_go_on(const PerftJob *job, int64_t started_us, Error *error) {
    if (job->cancel != NULL && atomic_load(job->cancel)) {
        return error_set(error, "cancelled", "the count was cancelled");
    }
    return job->time_limit_ms == 0 || clock_now_us() - started_us < job->time_limit_ms * 1000 ||
           error_set(error, "limit_exceeded", "the count takes more than %" PRId64 " ms",
                     job->time_limit_ms);
}

// `count` gets the moves, and the lines after each.
static bool count_by_move(const PerftJob *job, const Position *position, int depth,
                          int64_t started_us, PerftCount *count, Error *error) {
    count->nodes = 0;
    movegen_legal(position, &count->moves);
    for (int i = 0; i < count->moves.count; i++) {
        Position next;
        position_play(position, count->moves.moves[i], &next);
        PerftCount below;
        if (depth - 1 <= UNWATCHED_DEPTH) {
            below.nodes = perft(&next, depth - 1);
        } else if (!count_by_move(job, &next, depth - 1, started_us, &below, error)) {
            return false;
        }
        count->by_move[i] = below.nodes;
        count->nodes += below.nodes;
    }
    return may_go_on(job, started_us, error);
}

bool perft_job_run(const PerftJob *job, PerftCount *count, Error *error) {
    const int64_t started_us = clock_now_us();
    *count = (PerftCount){.nodes = 1};
    if (job->depth > 0 &&
        !count_by_move(job, job->position, job->depth, started_us, count, error)) {
        return false;
    }
    const int64_t elapsed = clock_now_us() - started_us;
    count->nodes_per_second =
        (uint64_t)((double)count->nodes * 1e6 / (double)(elapsed > 0 ? elapsed : 1));
    return true;
}

json_t *perft_job_json(const PerftJob *job, const PerftCount *count, bool divide) {
    const bool chess960 = position_needs_chess960(job->position);
    json_t *by_move = divide ? json_object() : NULL;
    for (int i = 0; divide && i < count->moves.count; i++) {
        json_object_set_new(by_move, uci_move_format(count->moves.moves[i], chess960).text,
                            json_integer((json_int_t)count->by_move[i]));
    }
    return json_pack("{s:i, s:s, s:i, s:I, s:I, s:o*}", "schema", RENDER_JSON_SCHEMA, "fen",
                     fen_format(job->position).text, "depth", job->depth, "nodes",
                     (json_int_t)count->nodes, "nps", (json_int_t)count->nodes_per_second, "divide",
                     by_move);
}
