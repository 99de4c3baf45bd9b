#include "search/advice.h"

#include "search/alpha_beta.h"

enum {
    LEAST_GAIN = 12, // smaller promises are the noise between two searches
    MAX_FOLLOWED_PLIES = 40,
};

void advice_post(AdviceBoard *board, const Advice *advice) {
    mutex_lock(&board->mutex);
    if (advice->depth > board->advice.depth) {
        board->advice = *advice;
    }
    mutex_unlock(&board->mutex);
}

Advice advice_read(AdviceBoard *board) {
    mutex_lock(&board->mutex);
    const Advice advice = board->advice;
    mutex_unlock(&board->mutex);
    return advice;
}

static Value follow_line(Worker *worker, Frame *frame, const Line *line, Value beta, int depth);

// The value of the line's move from this frame, in a null window below `beta`.
static Value follow_move(Worker *worker, Frame *frame, const Line *line, Value beta, int depth) {
    worker_play_unsearched(worker, frame, line->moves[frame->ply]);
    const Value value = -follow_line(worker, frame + 1, line, 1 - beta, int_max(depth - 1, 1));
    worker_take_back(worker, frame);
    return value;
}

// Where the line's move reaches beta, the table learns it. Elsewhere all moves are searched.
static Value follow_line(Worker *worker, Frame *frame, const Line *line, Value beta, int depth) {
    const bool goes_on = frame->ply < int_min(line->length, MAX_FOLLOWED_PLIES);
    if (goes_on && !worker->is_stopped && !worker_is_draw(worker, frame)) {
        const Value value = follow_move(worker, frame, line, beta, depth);
        if (value >= beta && !worker->is_stopped) {
            const TableEntry entry = {
                line->moves[frame->ply], value, VALUE_NONE, depth, BOUND_LOWER, true};
            table_store(&worker->table, frame->position.key, frame->ply, entry);
            return value;
        }
    }
    return alpha_beta(worker, frame, beta - 1, beta, depth, NODE_PV);
}

void advice_weigh(Worker *worker, const Advice *advice, int line_count) {
    if (advice->line.length == 0 || worker->is_stopped) {
        return;
    }
    RootMoves *roots = &worker->roots;
    roots->settled = 0;
    RootMove *advised = root_moves_find_open(roots, advice->line.moves[0]);
    if (advised == NULL) {
        return;
    }
    RootMove *last_line = &roots->moves[line_count - 1];
    RootMove *rival = advised < last_line ? advised : last_line;
    const Value goal = value_is_win(advice->value) ? advice->value : rival->value + LEAST_GAIN;
    if (advice->value < goal || goal <= rival->value) {
        return;
    }
    const int depth = worker->root_depth + 1;
    const RootHint *hint = advised->hint;
    Value value = follow_move(worker, worker_root(worker), &advice->line,
                              root_hint_without_bonus(hint, goal), depth);
    if (hint != NULL) {
        const Position *root = &worker_root(worker)->position;
        const Value bias = style_line_bias(&worker->style, root, &advice->line);
        const RootHint biased = style_bias_hint(hint, bias);
        value = root_hint_apply(&biased, depth, value);
    }
    if (value < goal || worker->is_stopped) {
        return;
    }
    advised->pv = advice->line;
    advised->value = value;
    advised->mean_value = value;
    advised->is_lower_bound = true;
    advised->is_upper_bound = false;
    root_moves_sort(roots, 0, roots->count);
}
