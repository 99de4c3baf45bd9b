#include "search/pruning.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "search/alpha_beta.h"
#include "search/parameters.h"
#include "search/quiescence.h"

// Reverse futility: so far above beta that the few plies left will not bring it back.
static Value try_reverse_futility(const Node *node) {
    const bool is_safely_improving = node->is_improving && !frame_has_piece_in_danger(node->frame);
    const int margin = int_max(REVERSE_FUTILITY_PER_PLY * node->depth -
                                   REVERSE_FUTILITY_IMPROVING * is_safely_improving +
                                   node->frame->doubt / REVERSE_FUTILITY_DOUBT_DIVISOR,
                               REVERSE_FUTILITY_FLOOR);
    if (node->frame->was_on_pv || node->depth > REVERSE_FUTILITY_MAX_DEPTH ||
        node->estimate - margin - node->worker->style.futility_margin < node->beta) {
        return VALUE_NONE;
    }
    return (node->estimate + node->beta) / 2;
}

static bool may_pass(const Node *node) {
    const Frame *frame = node->frame;
    const Value margin = NULL_MOVE_MARGIN - NULL_MOVE_MARGIN_PER_PLY * node->depth;
    return node->depth >= NULL_MOVE_MIN_DEPTH && node->kind == NODE_CUT &&
           node->estimate >= node->beta && frame->evaluation >= node->beta + margin &&
           frame[-1].move != MOVE_NULL && frame->ply >= node->worker->null_move_min_ply &&
           position_officers(&frame->position, frame->position.side_to_move) != 0;
}

// Null move: if passing still reaches beta, a real move will. Zugzwang breaks that, so a side with
// only pawns never passes, and deep results are verified by a search without passes.
static Value try_null_move(const Node *node) {
    if (!may_pass(node)) {
        return VALUE_NONE;
    }
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    const int lead_plies =
        int_min((node->estimate - node->beta) / NULL_MOVE_LEAD_PER_PLY, NULL_MOVE_MAX_LEAD_PLIES);
    const int depth =
        node->depth - NULL_MOVE_REDUCTION - node->depth / NULL_MOVE_DEPTH_DIVISOR - lead_plies;

    worker_play(worker, frame, MOVE_NULL);
    const Value value = -alpha_beta(worker, frame + 1, -node->beta, -node->alpha, depth, NODE_ALL);
    worker_take_back(worker, frame);
    if (value < node->beta) {
        return VALUE_NONE;
    }
    const Bitboard officers = position_officers(&frame->position, frame->position.side_to_move);
    const int verify_depth =
        bitboard_has_several(officers) ? NULL_MOVE_VERIFY_DEPTH : NULL_MOVE_LONE_PIECE_VERIFY_DEPTH;
    if (node->depth >= verify_depth && worker->null_move_min_ply == 0) {
        worker->null_move_min_ply = frame->ply + int_max(depth, 1) * 3 / 4 + 1;
        const Value verified = alpha_beta(worker, frame, node->alpha, node->beta, depth, NODE_ALL);
        worker->null_move_min_ply = 0;
        if (verified < node->beta) {
            return VALUE_NONE;
        }
    }
    return value_is_win(value) ? node->beta : value; // a mate that needs a pass is not proved
}

// ProbCut: a capture that beats beta by a margin in a shallow search will beat it in a deep one.
static Value try_probcut(const Node *node) {
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    const Value goal = node->beta + PROBCUT_MARGIN - PROBCUT_IMPROVING * node->is_improving;
    if (node->depth < PROBCUT_MIN_DEPTH || value_is_decisive(goal) ||
        (node->entry.bound != BOUND_NONE && node->entry.value < goal)) {
        return VALUE_NONE;
    }
    const int depth = node->depth - PROBCUT_REDUCTION;
    MovePicker picker;
    move_picker_init(&picker, &worker->history, frame, PICK_NOISY_ONLY, node->entry.move);
    for (Move move; (move = move_picker_next(&picker)) != MOVE_NONE;) {
        if (!exchange_at_least(&frame->position, move, goal - frame->evaluation)) {
            continue;
        }
        worker_play(worker, frame, move);
        Value value = -quiescence(worker, frame + 1, -goal, -goal + 1, false);
        if (value >= goal) {
            value = -alpha_beta(worker, frame + 1, -goal, -goal + 1, depth,
                                node_kind_below(node->kind));
        }
        worker_take_back(worker, frame);
        if (value >= goal && !worker->is_stopped) {
            const TableEntry entry = {move,      value,       node->entry.evaluation,
                                      depth + 1, BOUND_LOWER, frame->was_on_pv};
            table_store(&worker->table, frame->position.key, frame->ply, entry);
            return value_is_decisive(value) ? value : value - (goal - node->beta);
        }
    }
    return VALUE_NONE;
}

// The same, where the table holds such a search already.
static Value try_table_probcut(const Node *node) {
    const TableEntry *entry = &node->entry;
    const Value goal = node->beta + TABLE_PROBCUT_MARGIN;
    const bool beats_goal = (entry->bound & BOUND_LOWER) != 0 && entry->value >= goal &&
                            !value_is_decisive(entry->value);
    return beats_goal && entry->depth >= node->depth - PROBCUT_REDUCTION ? goal : VALUE_NONE;
}

Value prune_node(const Node *node) {
    // An evaluation says nothing about which of two mates is quicker.
    if (value_is_decisive(node->beta) || value_is_decisive(node->alpha)) {
        return VALUE_NONE;
    }
    Value value = try_reverse_futility(node);
    if (value == VALUE_NONE) {
        value = try_null_move(node);
    }
    if (value == VALUE_NONE) {
        value = try_probcut(node);
    }
    if (value == VALUE_NONE) {
        value = try_table_probcut(node);
    }
    return value;
}

static int base_reduction(const Node *node) {
    const int last = REDUCTION_TABLE_SIZE - 1;
    return node->worker->reductions[int_min(node->depth, last)][int_min(node->move_number, last)];
}

static int sacrifice_allowance(const Node *node) {
    return node->worker->style.sacrifice_allowance[node->frame->position.side_to_move];
}

static bool prune_quiet_move(const Node *node, MovePicker *picker, Move move, int history) {
    const Frame *frame = node->frame;
    const int depth = int_max(
        node->depth - base_reduction(node) / PLY_UNIT + history / HISTORY_PER_PRUNING_PLY, 0);

    const bool has_failed_often =
        node->depth <= HISTORY_PRUNING_MAX_DEPTH && history < HISTORY_PRUNING_PER_PLY * node->depth;
    const Value margin =
        FUTILITY_BASE + FUTILITY_PER_PLY * depth + node->worker->style.futility_margin;
    const bool is_futile = frame->position.checkers == 0 && depth <= FUTILITY_MAX_DEPTH &&
                           frame->evaluation + margin <= node->alpha;
    if ((has_failed_often || is_futile) && !frame_move_checks_directly(frame, move)) {
        // Quiet moves come in order of history, so what fails here fails for the rest too. Escapes
        // come before their turn.
        picker->skip_quiet |= picker->stage == STAGE_QUIET && !frame_move_flees(frame, move);
        return true;
    }
    return bitboard_has(frame->threats, move_to(move)) &&
           !exchange_at_least(&frame->position, move,
                              QUIET_EXCHANGE_PER_PLY_SQUARED * depth * depth -
                                  sacrifice_allowance(node));
}

static bool prune_bad_capture(const Node *node, Move move, int history) {
    const Frame *frame = node->frame;
    const Value margin = BAD_CAPTURE_FUTILITY_PER_PLY * node->depth + sacrifice_allowance(node);
    const bool is_futile = frame->position.checkers == 0 &&
                           node->depth <= BAD_CAPTURE_FUTILITY_MAX_DEPTH &&
                           frame->evaluation + margin <= node->alpha;
    if (is_futile && !frame_move_checks_directly(frame, move)) {
        return true;
    }
    const int floor = NOISY_EXCHANGE_PER_PLY * node->depth -
                      history / NOISY_HISTORY_PER_EXCHANGE_POINT - sacrifice_allowance(node);
    return !exchange_at_least(&frame->position, move, floor);
}

bool prune_move(const Node *node, MovePicker *picker, Move move, int history) {
    const Frame *frame = node->frame;
    const int late = (LATE_MOVE_BASE + node->depth * node->depth) / (node->is_improving ? 1 : 2);
    picker->skip_quiet |= node->move_number >= late;

    const bool is_noisy = move_is_noisy(&frame->position, move);
    // No exchange or margin knows what a discovered check may do.
    if ((is_noisy && picker->stage != STAGE_BAD_NOISY) ||
        frame_move_discovers_check(frame, picker->discoverers, move)) {
        return false;
    }
    return is_noisy ? prune_bad_capture(node, move, history)
                    : prune_quiet_move(node, picker, move, history);
}

int late_move_reduction(const Node *node, int history) {
    const Frame *frame = node->frame;
    const Move table_move = node->entry.move;
    int reduction = base_reduction(node);
    if (frame->move_is_quiet) {
        reduction -= history / QUIET_HISTORY_PER_REDUCTION_UNIT;
        reduction += REDUCTION_NOISY_TABLE_MOVE *
                     (table_move != MOVE_NONE && move_is_noisy(&frame->position, table_move));
    } else {
        reduction += REDUCTION_NOISY - history / NOISY_HISTORY_PER_REDUCTION_UNIT;
    }
    reduction += REDUCTION_NOT_IMPROVING * !node->is_improving;
    reduction += REDUCTION_PER_DOUBT * frame->doubt;
    reduction += REDUCTION_CUT_NODE * (node->kind == NODE_CUT);
    reduction += REDUCTION_PV_NODE * (node->kind == NODE_PV);
    reduction += REDUCTION_WAS_ON_PV * frame->was_on_pv;
    reduction += REDUCTION_GIVES_CHECK * (frame[1].position.checkers != 0);
    reduction += REDUCTION_MANY_CUTOFFS * (frame[1].cutoff_count >= MANY_CUTOFFS);
    reduction += REDUCTION_CUT_NODE_UNORDERED * (node->kind == NODE_CUT && table_move == MOVE_NONE);
    const bool is_forcing = !frame->move_is_quiet || frame[1].position.checkers != 0;
    reduction += node->worker->style.reduction[frame->position.side_to_move][is_forcing];
    return reduction / PLY_UNIT;
}
