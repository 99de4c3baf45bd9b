#include "search/alpha_beta.h"

#include "chess/movegen.h"
#include "search/ending_nodes.h"
#include "search/parameters.h"
#include "search/pruning.h"
#include "search/quiescence.h"

static bool is_root(const Node *node) {
    return node->frame->ply == 0;
}

// The node's value if the rules alone decide it, otherwise VALUE_NONE. Narrows the window to the
// mates that are still possible at this ply.
static Value settle_by_rules(Node *node) {
    const Frame *frame = node->frame;
    if (node->worker->is_stopped || frame->ply >= MAX_PLY || worker_is_draw(node->worker, frame)) {
        return VALUE_DRAW;
    }
    // The principal variation plays its repetitions and mates out, so that its line shows them.
    if (node->kind == NODE_PV) {
        return VALUE_NONE;
    }
    if (node->beta <= VALUE_DRAW && repetition_is_one_move_away(frame)) {
        return VALUE_DRAW;
    }
    if (value_mated_in(frame->ply) >= node->beta) {
        return value_mated_in(frame->ply);
    }
    return value_mate_in(frame->ply + 1) <= node->alpha ? node->alpha : VALUE_NONE;
}

static bool table_settles(const Node *node) {
    const TableEntry *entry = &node->entry;
    const bool fails_high = entry->value >= node->beta;
    return node->kind != NODE_PV && node->frame->excluded == MOVE_NONE &&
           entry->depth >= node->depth + (fails_high && node->kind != NODE_CUT) &&
           table_entry_decides(entry, node->beta);
}

static void reward_table_cutoff(const Node *node) {
    const Move move = node->entry.move;
    if (node->entry.value >= node->beta && move != MOVE_NONE &&
        !move_is_noisy(&node->frame->position, move)) {
        history_reward_quiet(&node->worker->history, node->frame, move, node->depth, 1);
    }
}

// Evaluates the node, and learns from the change since the last ply.
static void assess(Node *node) {
    Frame *frame = node->frame;
    const Frame *parent = frame - 1;
    if (frame->position.checkers != 0) {
        frame->evaluation = VALUE_NONE;
        frame->doubt = 0;
        node->estimate = VALUE_NONE;
        return;
    }
    if (frame->excluded != MOVE_NONE) {
        node->estimate = frame->evaluation;
    } else {
        node->estimate = estimate_value(node->worker, frame, &node->entry);
        frame->doubt = int_min(abs(frame->evaluation - node->entry.evaluation), MOST_DOUBT);
        keep_evaluation(node->worker, frame, node->entry);
    }
    const Value earlier =
        frame[-2].evaluation != VALUE_NONE ? frame[-2].evaluation : frame[-4].evaluation;
    node->is_improving = earlier == VALUE_NONE || frame->evaluation > earlier;
    if (parent->evaluation == VALUE_NONE || frame->excluded != MOVE_NONE) {
        return;
    }

    const Value parent_gain = -frame->evaluation - parent->evaluation;
    if (parent->move_is_quiet && node->entry.depth < 0) {
        history_record_evaluation_gain(&node->worker->history, parent, parent->move, parent_gain);
    }
    // In hindsight, a reduced move deserves more depth if it gained, and less if it lost.
    if (parent->reduction >= HINDSIGHT_EXTENSION_REDUCTION && parent_gain > 0) {
        node->depth++;
    } else if (parent->reduction > 0 && node->depth >= 2 &&
               parent_gain < -HINDSIGHT_REDUCTION_MARGIN) {
        node->depth--;
    }
}

static bool may_be_singular(const Node *node, Move move) {
    const TableEntry *entry = &node->entry;
    return move == entry->move && node->depth >= SINGULAR_MIN_DEPTH && !is_root(node) &&
           node->frame->excluded == MOVE_NONE && node->frame->ply < 2 * node->worker->root_depth &&
           entry->depth >= node->depth - SINGULAR_TABLE_DEPTH_SLACK &&
           (entry->bound & BOUND_LOWER) != 0 && !value_is_decisive(entry->value) &&
           !node->worker->is_exhaustive;
}

// Searches the node without the table's move. If all else falls short, that move is singular and
// gets the returned extension. If another reaches beta as well, `*cutoff` is set to its value.
static int singular_extension(const Node *node, Value *cutoff) {
    Frame *frame = node->frame;
    const int doubling = frame->was_on_pv && node->kind != NODE_PV ? 2 : 1;
    const Value bar =
        node->entry.value - doubling * node->depth * SINGULAR_MARGIN_SIXTEENTHS_PER_PLY / 16;
    if (value_is_decisive(bar - 1)) {
        return 0;
    }
    frame->excluded = node->entry.move;
    const Value others = alpha_beta(node->worker, frame, bar - 1, bar, (node->depth - 1) / 2,
                                    node->kind == NODE_CUT ? NODE_CUT : NODE_ALL);
    frame->excluded = MOVE_NONE;

    if (others < bar) {
        const bool is_quiet = !move_is_noisy(&frame->position, node->entry.move);
        if (node->kind == NODE_PV || others >= bar - DOUBLE_EXTENSION_MARGIN) {
            return 1;
        }
        return is_quiet && others < bar - TRIPLE_EXTENSION_MARGIN ? 3 : 2;
    }
    if (others >= node->beta && node->kind != NODE_PV && !value_is_decisive(others)) {
        *cutoff = others;
        return 0;
    }
    return node->entry.value >= node->beta || node->kind == NODE_CUT ? -2 : 0;
}

// Near the horizon there is no depth for that test. A move that cut off before, where the position
// itself looks too poor to, is taken for singular.
static bool looks_singular(const Node *node, Move move) {
    const Frame *frame = node->frame;
    return move == node->entry.move && node->depth < SINGULAR_MIN_DEPTH && node->kind == NODE_CUT &&
           node->entry.bound == BOUND_LOWER && frame->position.checkers == 0 &&
           frame->evaluation + SHALLOW_SINGULAR_MARGIN <= node->alpha &&
           frame->ply < 2 * node->worker->root_depth && !node->worker->is_exhaustive;
}

// Tries a late move with a null window at reduced depth, and again in full if it surprises.
// `*depth` may change by a ply, according to how much it did.
static Value search_reduced(const Node *node, int *depth, int history) {
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    const Value alpha = node->alpha;
    const int reduced = int_clamp(*depth - late_move_reduction(node, history), 1, *depth + 1);

    frame->reduction = *depth - reduced;
    Value value = -alpha_beta(worker, frame + 1, -alpha - 1, -alpha, reduced, NODE_CUT);
    frame->reduction = 0;
    if (value <= alpha || reduced >= *depth) {
        return value;
    }
    *depth += value > node->best_value + DEEPER_RESEARCH_MARGIN + 2 * *depth;
    *depth -= value < node->best_value + SHALLOWER_RESEARCH_MARGIN;
    if (reduced < *depth) {
        value =
            -alpha_beta(worker, frame + 1, -alpha - 1, -alpha, *depth, node_kind_below(node->kind));
    }
    if (frame->move_is_quiet && (value <= alpha || value >= node->beta)) {
        history_record_reply(frame, frame->move, *depth, value > alpha);
    }
    return value;
}

// Only the first move of a PV node gets the full window at once; the rest must first beat alpha.
__attribute__((always_inline)) static inline Value search_move(const Node *node, Move move,
                                                               int depth, int history) {
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    const bool is_first = node->move_number == 1;
    Value value = VALUE_INFINITE;

    worker_play(worker, frame, move);
    if (node->depth >= 2 && node->move_number > 1 + is_root(node) && !worker->is_exhaustive) {
        value = search_reduced(node, &depth, history);
    } else if (node->kind != NODE_PV || !is_first) {
        value = -alpha_beta(worker, frame + 1, -node->alpha - 1, -node->alpha, depth,
                            node_kind_below(node->kind));
    }
    if (node->kind == NODE_PV && value > node->alpha) {
        // A mate that the table knows must not be lost over the horizon of its own line.
        const bool follows_mate = move == node->entry.move && node->entry.bound != BOUND_NONE &&
                                  value_is_decisive(node->entry.value);
        value = -alpha_beta(worker, frame + 1, -node->beta, -node->alpha,
                            follows_mate ? int_max(depth, 1) : depth, NODE_PV);
    }
    worker_take_back(worker, frame);
    return value;
}

// Searches a root move within the window that its value must reach before its bonus.
static Value search_hinted_move(const Node *node, const RootHint *hint, int depth, int history) {
    Node plain = *node;
    plain.alpha = root_hint_without_bonus(hint, node->alpha);
    plain.beta = root_hint_without_bonus(hint, node->beta);
    const Value value = search_move(&plain, hint->move, depth, history);
    const Frame *next = node->frame + 1;
    const Value bias = -style_line_bias(&node->worker->style, &next->position, &next->pv);
    const RootHint biased = style_bias_hint(hint, bias);
    return root_hint_apply(&biased, node->worker->root_depth, value);
}

static void record_root_move(const Node *node, RootMove *root, Value value) {
    if (node->move_number > 1 && value <= node->alpha) {
        root->value = -VALUE_INFINITE;
        return;
    }
    root->value = value;
    root->mean_value = root->mean_value == VALUE_NONE ? value : (root->mean_value + value) / 2;
    root->is_lower_bound = value >= node->beta;
    root->is_upper_bound = value <= node->alpha;
    root->selective_depth = node->worker->selective_depth;
    frame_extend_pv(node->frame, root->pv.moves[0]);
    root->pv = node->frame->pv;
}

// Once a move has raised alpha, it is unlikely that another will.
static bool rest_needs_less_depth(const Node *node) {
    return node->depth >= RAISED_ALPHA_MIN_DEPTH && node->depth <= RAISED_ALPHA_MAX_DEPTH &&
           !is_root(node) && !value_is_decisive(node->alpha) && !node->worker->is_exhaustive;
}

// Takes in a move's value, and returns whether it cuts the node off.
static bool accept_value(Node *node, Move move, Value value, TriedMoves *tried) {
    node->best_value = int_max(node->best_value, value);
    if (value <= node->alpha) {
        if (tried->count < MAX_TRIED_MOVES) {
            tried->moves[tried->count++] = move;
        }
        return false;
    }
    node->best_move = move;
    if (node->kind == NODE_PV) {
        frame_extend_pv(node->frame, move);
    }
    if (value < node->beta) {
        node->alpha = value;
        node->depth -= rest_needs_less_depth(node);
        return false;
    }
    Frame *frame = node->frame;
    frame->cutoff_count++;
    frame->killer = frame->move_is_quiet ? move : frame->killer;
    const int depth = node->depth + (value > node->beta + HISTORY_DEEPER_MARGIN);
    history_record_cutoff(&node->worker->history, frame, move, tried, depth);
    return true;
}

// Searches the node's moves into its best value and move. Returns a value if the node was cut off
// by a guess that should not be stored, otherwise VALUE_NONE.
static Value search_moves(Node *node) {
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    const Position *position = &frame->position;
    // The best line's first reply is what users see first, so every one is looked at.
    const bool may_prune = frame->ply > (node->kind == NODE_PV ? 1 : 0) && !worker->is_exhaustive &&
                           position_officers(position, position->side_to_move) != 0;
    TriedMoves tried;
    tried.count = 0;
    MovePicker picker;
    move_picker_init(&picker, &worker->history, frame, PICK_ALL, node->entry.move);

    for (Move move; (move = move_picker_next(&picker)) != MOVE_NONE;) {
        RootMove *root = is_root(node) ? root_moves_find_open(&worker->roots, move) : NULL;
        if (move == frame->excluded || (is_root(node) && root == NULL)) {
            continue;
        }
        table_prefetch_after(&worker->table, position, move);
        node->move_number++;
        const int history = move_is_noisy(position, move)
                                ? *history_noisy_slot(&worker->history, frame, move)
                                : history_quiet_score(&worker->history, frame, move);
        // Nothing is skipped until some move avoids mate, so a mate score is always a proof.
        if (may_prune && !value_is_loss(node->best_value) &&
            prune_move(node, &picker, move, history)) {
            continue;
        }
        Value cutoff = VALUE_NONE;
        const int extension = may_be_singular(node, move) ? singular_extension(node, &cutoff)
                                                          : looks_singular(node, move);
        if (cutoff != VALUE_NONE) {
            return cutoff;
        }

        const uint64_t nodes_before = worker->nodes;
        const int depth = node->depth - 1 + extension;
        const Value value = root != NULL && root->hint != NULL
                                ? search_hinted_move(node, root->hint, depth, history)
                                : search_move(node, move, depth, history);
        if (worker->is_stopped) {
            return VALUE_DRAW;
        }
        if (root != NULL) {
            root->nodes += worker->nodes - nodes_before;
            record_root_move(node, root, value);
        }
        if (accept_value(node, move, value, &tried)) {
            break;
        }
    }
    return VALUE_NONE;
}

// In how many ways the move that led to a node which failed low did better than expected.
static int count_surprises(const Node *node) {
    const Value own = node->frame->evaluation;
    const Value before = node->frame[-1].evaluation;
    const Value reached = node->best_value + SURPRISE_MARGIN;
    return (node->kind != NODE_ALL) + (own != VALUE_NONE && reached <= own) +
           (before != VALUE_NONE && reached <= -before);
}

// Passes the finished node's result on to the table and the histories.
static void remember(const Node *node) {
    Worker *worker = node->worker;
    const Frame *frame = node->frame;
    const Frame *parent = frame - 1;
    Bound bound = node->best_move == MOVE_NONE ? BOUND_UPPER : BOUND_EXACT;
    if (node->best_value >= node->beta) {
        bound = BOUND_LOWER;
    }
    const TableEntry entry = {
        node->best_move, node->best_value, node->entry.evaluation, node->depth,
        bound,           frame->was_on_pv};
    table_store(&worker->table, frame->position.key, frame->ply, entry);

    if (bound == BOUND_UPPER && parent->move_is_quiet) {
        history_reward_quiet(&worker->history, parent, parent->move, node->depth,
                             count_surprises(node));
    }
    // What a capture gains is no error of the evaluation.
    const bool is_calm =
        frame->position.checkers == 0 &&
        (node->best_move == MOVE_NONE || !move_is_noisy(&frame->position, node->best_move));
    if (is_calm && table_entry_decides(&entry, frame->evaluation)) {
        history_record_error(&worker->history, frame, node->depth,
                             node->best_value - frame->evaluation);
    }
}

Value alpha_beta(Worker *worker, Frame *frame, Value alpha, Value beta, int depth, NodeKind kind) {
    if (depth <= 0) {
        return quiescence(worker, frame, alpha, beta, kind == NODE_PV);
    }
    Node node = {.worker = worker,
                 .frame = frame,
                 .kind = kind,
                 .depth = int_min(depth, ENGINE_MAX_DEPTH),
                 .alpha = alpha,
                 .beta = beta,
                 .best_value = -VALUE_INFINITE};
    const bool in_check = frame->position.checkers != 0;
    const bool is_whole = frame->excluded == MOVE_NONE;
    if (kind == NODE_PV) {
        frame->pv.length = 0;
        worker->selective_depth = int_max(worker->selective_depth, frame->ply);
    }

    // Step 1. The rules or the table may already know the answer.
    Value value = is_root(&node) ? VALUE_NONE : settle_by_rules(&node);
    if (value != VALUE_NONE) {
        return value;
    }
    node.entry = probe_table(worker, frame);
    if (table_settles(&node)) {
        reward_table_cutoff(&node);
        return node.entry.value;
    }
    if (node_may_be_in_tables(&node)) {
        value = settle_by_tables(&node);
        if (value != VALUE_NONE) {
            return value;
        }
    }
    if (is_root(&node) && worker->root_depth > 1) {
        node.entry.move = worker->roots.moves[worker->roots.settled].pv.moves[0];
    }
    if (is_whole) {
        frame->was_on_pv = kind == NODE_PV || node.entry.was_on_pv;
    }
    frame[1].killer = MOVE_NONE;
    frame[2].cutoff_count = 0;

    // Step 2. The evaluation may make a full search needless.
    assess(&node);
    if (kind != NODE_PV && !in_check && is_whole && !worker->is_exhaustive) {
        value = prune_node(&node);
        if (value != VALUE_NONE) {
            return value;
        }
    }

    // Step 3. Without a move from the table the order is poor, so find one cheaply for next time.
    if (kind != NODE_ALL && node.entry.move == MOVE_NONE &&
        node.depth >= UNORDERED_REDUCTION_MIN_DEPTH && !worker->is_exhaustive) {
        node.depth--;
    }

    // Step 4. The moves.
    value = search_moves(&node);
    if (value != VALUE_NONE) {
        return value;
    }
    if (node.move_number == 0) {
        const Value ended = in_check ? value_mated_in(frame->ply) : VALUE_DRAW;
        return is_whole ? ended : alpha;
    }

    // Step 5. A node that was searched without some of its moves says nothing about the position.
    if (is_whole && !(is_root(&node) && worker->roots.settled > 0)) {
        remember(&node);
    }
    return node.best_value;
}
