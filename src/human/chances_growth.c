#include "human/chances_growth.h"

#include <stdlib.h>

#include "chess/san.h"
#include "human/chances_replies.h"
#include "human/tree_chess.h"
#include "human/tree_odds.h"

enum {
    MAX_BUDS = 16384,      // the listed reach keeps a tree of our own far below this
    FOLLOWED_NODES = 1000, // a reply is followed further if its share of a round is this large
    DECIMALS = 10000,      // numbers are rounded, so that an exported tree gives the same result
};

// A leaf that has been appraised here, and that the next round may follow.
typedef struct Bud {
    int node;
    double reach;
    Move best; // for the side to move; MOVE_NONE if there is none to follow
    bool is_over;
} Bud;

typedef struct Grower {
    ChancesSearcher *searcher;
    Chances *chances;
    Tree *tree;
    double round_nodes; // for one candidate and one reply of the opponent
    Bud buds[MAX_BUDS];
    int bud_count;
    Answers answers;
    // Over the leaves that this round has followed, weighted by their reach:
    double gain;
    double room;
} Grower;

static double rounded(double number) {
    return round(number * DECIMALS) / DECIMALS;
}

// How much a slip can change an expected score: most when the game is level.
static double room_for_slips(double points) {
    return points * (1 - points);
}

static int add_node(Tree *tree, int parent, const char *label, Error *error) {
    const int node = tree_add(tree, parent, label, error);
    if (node != NO_NODE) {
        tree->nodes[node].depth = tree->nodes[parent].depth + 1;
    }
    return node;
}

int chances_add_move(Tree *tree, int parent, const Game *game, Move move, Error *error) {
    const int node = add_node(tree, parent, san_format(&game->position, move).text, error);
    if (node != NO_NODE) {
        tree->nodes[node].move = move;
    }
    return node;
}

static bool add_bud(Grower *grower, Bud bud, Error *error) {
    if (grower->bud_count == MAX_BUDS) {
        return error_set(error, "limit_exceeded", "at most %d leaves can be searched", MAX_BUDS);
    }
    grower->buds[grower->bud_count++] = bud;
    return true;
}

static void set_appraisal(TreeNode *node, const Appraisal *appraisal) {
    node->value = appraisal->points;
    node->has_evaluation = true;
    node->evaluation = appraisal->score;
}

static bool add_answer(Grower *grower, int parent, const Game *game, const Answer *answer,
                       Error *error) {
    const int index = chances_add_move(grower->tree, parent, game, answer->move, error);
    if (index == NO_NODE) {
        return false;
    }
    TreeNode *node = &grower->tree->nodes[index];
    set_appraisal(node, &answer->appraisal);
    node->probability = answer->probability;
    node->score = answer->pawns;
    node->games = answer->games;
    return true;
}

static bool add_others(Grower *grower, int parent, Error *error) {
    if (rounded(grower->answers.others_probability) == 0) {
        return true;
    }
    const int node = add_node(grower->tree, parent, TREE_OTHERS, error);
    if (node != NO_NODE) {
        grower->tree->nodes[node].probability = grower->answers.others_probability;
        grower->tree->nodes[node].value = grower->answers.others_points;
    }
    return node != NO_NODE;
}

// The likeliest reply, which comes first, takes what rounding leaves over.
static void round_probabilities(Tree *tree, int parent) {
    double sum = 0;
    FOR_EACH_CHILD(reply, tree, parent) {
        tree->nodes[reply].probability = rounded(tree->nodes[reply].probability);
        sum += tree->nodes[reply].probability;
    }
    double *first = &tree->nodes[tree->nodes[parent].first_child].probability;
    *first = rounded(*first + 1 - sum);
}

static bool add_buds_of_answers(Grower *grower, int parent, const AnswersRequest *request,
                                Error *error) {
    int index = 0;
    FOR_EACH_CHILD(reply, grower->tree, parent) {
        Bud bud = {reply, request->reach * grower->tree->nodes[reply].probability, MOVE_NONE,
                   false};
        if (index < grower->answers.count) {
            const Answer *answer = &grower->answers.listed[index++];
            Game game = *request->game;
            game_play(&game, answer->move);
            bud.best = answer->appraisal.best;
            bud.is_over = game_status(&game) != GAME_ONGOING;
        }
        if (!add_bud(grower, bud, error)) {
            return false;
        }
    }
    return true;
}

// Gives a move of ours the opponent's replies.
static bool add_replies(Grower *grower, int node, const AnswersRequest *request, Error *error) {
    Tree *tree = grower->tree;
    const ChancesSettings *settings = &grower->searcher->request->settings;
    const Answers *answers = &grower->answers;
    bool added = chances_find_answers(grower->searcher, request, &grower->answers, error);
    for (int i = 0; added && i < answers->count; i++) {
        added = add_answer(grower, node, request->game, &answers->listed[i], error);
    }
    if (!added || !add_others(grower, node, error)) {
        return false;
    }
    if (settings->source == ODDS_SOFTMAX) {
        tree_apply_softmax(tree, node, settings->scale);
    }
    round_probabilities(tree, node);
    tree->nodes[node].games = answers->games;
    for (int i = 0; i < grower->chances->candidate_count; i++) {
        if (grower->chances->candidates[i].node == node) {
            grower->chances->candidates[i].error_chance = rounded(answers->error_chance);
        }
    }
    const double before = tree->nodes[node].value;
    FOR_EACH_CHILD(reply, tree, node) {
        const TreeNode *leaf = &tree->nodes[reply];
        grower->gain += request->reach * leaf->probability * (leaf->value - before);
    }
    grower->room += request->reach * room_for_slips(before);
    return add_buds_of_answers(grower, node, request, error);
}

// A bud after a reply first gets our best answer.
static bool follow(Grower *grower, Bud bud, Error *error) {
    Tree *tree = grower->tree;
    Game game;
    chances_game_at(grower->searcher->request->game, tree, bud.node, &game);
    AnswersRequest request = {
        .game = &game,
        .reach = bud.reach,
        .nodes = grower->round_nodes * bud.reach,
        .best = bud.best,
        .points = tree->nodes[bud.node].value,
    };
    if (tree->nodes[bud.node].depth % 2 == 1) {
        return add_replies(grower, bud.node, &request, error);
    }
    const int answer = chances_add_move(tree, bud.node, &game, bud.best, error);
    if (answer == NO_NODE) {
        return false;
    }
    game_play(&game, bud.best);
    // The search that chose the move is still in the table, so the least one recalls its line.
    Appraisal appraisal;
    if (!chances_appraise(grower->searcher, &game, CHANCES_LEAST_NODES, &appraisal, error)) {
        return false;
    }
    set_appraisal(&tree->nodes[answer], &appraisal);
    request.best = appraisal.best;
    request.points = appraisal.points;
    return appraisal.best == MOVE_NONE || add_replies(grower, answer, &request, error);
}

static bool is_worth_following(const Grower *grower, const Bud *bud) {
    if (grower->tree->nodes[bud->node].depth % 2 == 1) {
        return true;
    }
    return bud->best != MOVE_NONE && bud->reach >= CHANCES_LISTED_REACH &&
           bud->reach * grower->round_nodes >= FOLLOWED_NODES;
}

// Whether the bud's line is still short of the opponent's move of this round.
static bool is_behind(const Grower *grower, const Bud *bud, int round) {
    const TreeNode *node = &grower->tree->nodes[bud->node];
    return !bud->is_over && node->child_count == 0 && node->depth < 2 * round;
}

// Every move that the opponent makes is a chance to slip, so a line would gain merely by being
// followed. Leaves that stop short are credited with what the followed ones gained on average.
static bool grow_round(Grower *grower, int round, Error *error) {
    const int bud_count = grower->bud_count;
    grower->gain = 0;
    grower->room = 0;
    for (int i = 0; i < bud_count; i++) {
        const Bud *bud = &grower->buds[i];
        if (is_behind(grower, bud, round) && is_worth_following(grower, bud) &&
            !follow(grower, *bud, error)) {
            return false;
        }
    }
    const double rate = grower->room > 0 ? fmin(fmax(grower->gain / grower->room, 0), 1) : 0;
    for (int i = 0; i < bud_count; i++) {
        TreeNode *leaf = &grower->tree->nodes[grower->buds[i].node];
        if (is_behind(grower, &grower->buds[i], round)) {
            leaf->value += rate * room_for_slips(leaf->value);
        }
    }
    return true;
}

static double reach_of(const Tree *tree, int node) {
    double reach = 1;
    for (; node != tree->root; node = tree->nodes[node].parent) {
        reach *= tree_is_reply(tree, node) ? tree->nodes[node].probability : 1;
    }
    return reach;
}

static bool plant(Grower *grower, int index, Error *error) {
    const ChancesRequest *request = grower->searcher->request;
    TreeNode *node = &grower->tree->nodes[index];
    const double reach = reach_of(grower->tree, index);
    Game game;
    chances_game_at(request->game, grower->tree, index, &game);
    Appraisal appraisal;
    if (node->depth == 1) {
        appraisal = chances_appraise_line(request, request->game,
                                          &chances_find(grower->chances, node->move)->line);
    } else if (!chances_appraise(grower->searcher, &game,
                                 (uint64_t)fmax(grower->round_nodes * reach, FOLLOWED_NODES),
                                 &appraisal, error)) {
        return false;
    }
    set_appraisal(node, &appraisal);
    const Bud bud = {index, reach, appraisal.best, game_status(&game) != GAME_ONGOING};
    return add_bud(grower, bud, error);
}

static bool is_open(const TreeNode *node) {
    return node->child_count == 0 && isnan(node->value) && node->move != MOVE_NONE;
}

static bool grow(Grower *grower, Error *error) {
    const Chances *chances = grower->chances;
    Tree *tree = grower->tree;
    const int first_new = tree->count;
    const double nodes =
        (double)chances->settings.effort.nodes * CHANCES_TREE_SHARE / CHANCES_WHOLE_EFFORT;
    int open_count = 0;
    for (int node = 0; node < first_new; node++) {
        open_count += is_open(&tree->nodes[node]);
    }
    if (open_count > CHANCES_MAX_OPEN_LEAVES) {
        return error_set(error, "limit_exceeded",
                         "%d leaves have no value, and at most %d can be searched", open_count,
                         CHANCES_MAX_OPEN_LEAVES);
    }
    grower->round_nodes =
        nodes / int_max(open_count, chances->candidate_count) / chances->settings.reply_count;
    bool grown = true;
    for (int node = 0; grown && node < first_new; node++) {
        grown = !is_open(&tree->nodes[node]) || plant(grower, node, error);
    }
    for (int round = 1; grown && round <= chances->settings.reply_count; round++) {
        grown = grow_round(grower, round, error);
    }
    for (int i = 0; i < grower->bud_count; i++) {
        TreeNode *leaf = &tree->nodes[grower->buds[i].node];
        leaf->value = rounded(leaf->value);
    }
    return grown;
}

bool chances_grow_leaves(ChancesSearcher *searcher, Chances *chances, Tree *tree, Error *error) {
    Grower *grower = calloc(1, sizeof *grower);
    if (!grower) {
        return error_out_of_memory(error);
    }
    grower->searcher = searcher;
    grower->chances = chances;
    grower->tree = tree;
    const bool grown = grow(grower, error);
    free(grower);
    return grown;
}

static int highest_first(const void *first, const void *second) {
    const double a = (*(TreeNode *const *)first)->value;
    const double b = (*(TreeNode *const *)second)->value;
    return (a < b) - (a > b);
}

bool chances_rank_leaves(Tree *tree, Error *error) {
    TreeNode **leaves = calloc((size_t)tree->count, sizeof(TreeNode *));
    if (!leaves) {
        return error_out_of_memory(error);
    }
    size_t count = 0;
    for (int node = 0; node < tree->count; node++) {
        if (tree->nodes[node].child_count == 0) {
            leaves[count++] = &tree->nodes[node];
        }
    }
    qsort(leaves, count, sizeof(TreeNode *), highest_first);
    double previous = NAN;
    int rank = 0;
    for (size_t i = 0; i < count; i++) {
        rank += leaves[i]->value != previous;
        previous = leaves[i]->value;
        leaves[i]->value = rank;
    }
    free(leaves);
    tree->goal = TREE_MINIMIZE;
    return true;
}
