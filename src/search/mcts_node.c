#include "search/mcts_node.h"

#include <math.h>
#include <stddef.h>

#include "base/numbers.h"

static const double PRIOR_TEMPERATURE = 70;    // a guess lower by this has 1/e of the prior
static const double UNIFORM_PRIOR_SHARE = 0.3; // keeps sacrifices alive
static const double REWARD_SCALE = 100;        // in Values
static const double EXPLORATION = 0.25;
static const double WORK_OF_A_GUESS = 8;
static const double VIRTUAL_LOSS = 0.1; // for each thread that is already there
// A move that has had half the work of another must be this much better to be preferred.
static const double DOUBT_PER_HALVING = 12;

bool mcts_edge_is_available(const MctsEdge *edge) {
    const MctsNode *child = edge->child;
    return child == NULL || !(child->is_settled || (child->edges == NULL && child->visitors > 0));
}

void mcts_node_set_priors(MctsNode *node) {
    Value best = -VALUE_INFINITE;
    for (int i = 0; i < node->edge_count; i++) {
        best = int_max(best, node->edges[i].guess);
    }
    double weights[MAX_MOVES];
    double sum = 0;
    for (int i = 0; i < node->edge_count; i++) {
        weights[i] = exp((node->edges[i].guess - best) / PRIOR_TEMPERATURE);
        sum += weights[i];
    }
    for (int i = 0; i < node->edge_count; i++) {
        node->edges[i].prior = (float)((1 - UNIFORM_PRIOR_SHARE) * weights[i] / sum +
                                       UNIFORM_PRIOR_SHARE / node->edge_count);
    }
}

static bool is_excluded(const EdgeSet *excluded, int index) {
    return excluded != NULL && excluded->has[index];
}

static double edge_work(const MctsEdge *edge) {
    return WORK_OF_A_GUESS + (edge->child != NULL ? (double)edge->child->work : 0);
}

// A move's value, less the doubt that its small share of the work leaves. A move that is not open
// ranks below all that are, except those that lose by force.
static double trusted_value(const MctsNode *node, const MctsEdge *edge) {
    const Value value = mcts_edge_value(edge);
    if (!mcts_edge_is_open(edge)) {
        return value - 3.0 * VALUE_EVALUATION_LIMIT;
    }
    if (value_is_decisive(value)) {
        return value_is_win(value) ? value : value - 4.0 * VALUE_EVALUATION_LIMIT;
    }
    const double halvings = log2(((double)node->work + WORK_OF_A_GUESS) / edge_work(edge));
    return edge->child->is_settled ? value : value - DOUBT_PER_HALVING * halvings;
}

MctsEdge *mcts_node_best(const MctsNode *node, const EdgeSet *excluded) {
    int best = 0;
    double best_value = -HUGE_VAL;
    for (int i = 0; i < node->edge_count; i++) {
        const double value = trusted_value(node, &node->edges[i]);
        if (!is_excluded(excluded, i) && value > best_value) {
            best = i;
            best_value = value;
        }
    }
    return &node->edges[best];
}

// Rewards are measured from the best move, so that they still differ in a won or lost position.
static double upper_bound(const MctsNode *node, const MctsEdge *edge, Value best, int min_visits) {
    const bool is_open = mcts_edge_is_open(edge);
    const Value value = is_open ? mcts_edge_value(edge) : int_min(edge->guess, best);
    const bool is_on_trial = is_open && edge->child->visits < min_visits;
    const double reward = is_on_trial ? 1 : 1 / (1 + exp((best - value) / REWARD_SCALE));
    // Work stands in for the visit count, since one visit may cost a thousand times another.
    const double bonus = EXPLORATION * sqrt(edge->prior * (double)node->work / edge_work(edge));
    return reward + bonus - (edge->child != NULL ? VIRTUAL_LOSS * edge->child->visitors : 0);
}

MctsEdge *mcts_node_select(const MctsNode *node, const EdgeSet *excluded, int min_visits) {
    const Value best = mcts_edge_value(mcts_node_best(node, excluded));
    MctsEdge *chosen = NULL;
    double highest = -HUGE_VAL;
    for (int i = 0; i < node->edge_count; i++) {
        MctsEdge *edge = &node->edges[i];
        if (is_excluded(excluded, i) || !mcts_edge_is_available(edge)) {
            continue;
        }
        const double bound =
            upper_bound(node, edge, int_min(best, VALUE_EVALUATION_LIMIT), min_visits);
        if (bound > highest) {
            chosen = edge;
            highest = bound;
        }
    }
    return chosen;
}

void mcts_node_back_up(MctsNode *node) {
    bool all_settled = true;
    for (int i = 0; i < node->edge_count; i++) {
        const MctsNode *child = node->edges[i].child;
        all_settled &= child != NULL && child->is_settled;
        node->depth = child != NULL ? int_max(node->depth, child->depth + 1) : node->depth;
    }
    const MctsEdge *best = mcts_node_best(node, NULL);
    node->value = mcts_edge_value(best);
    node->bias = mcts_edge_is_open(best) ? -best->child->bias : node->bias;
    // The root goes on after a win, for a shorter one and for its other lines.
    node->is_settled = all_settled || (value_is_win(node->value) && node->parent != NULL);
}

Line mcts_edge_line(const MctsEdge *edge) {
    Line line = {.length = 1, .moves = {edge->move}};
    while (mcts_edge_is_open(edge) && edge->child->edges != NULL) {
        edge = mcts_node_best(edge->child, NULL);
        line.moves[line.length++] = edge->move;
    }
    if (mcts_edge_is_open(edge)) {
        const Line *rest = &edge->child->line;
        for (int i = 0; i < rest->length && line.length < MAX_LINE_LENGTH; i++) {
            line.moves[line.length++] = rest->moves[i];
        }
    }
    return line;
}
