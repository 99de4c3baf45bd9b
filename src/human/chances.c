#include "human/chances.h"

#include "human/chances_growth.h"
#include "human/tree_chess.h"

ChancesSettings chances_default_settings(int rating) {
    return (ChancesSettings){
        .rating = rating,
        .own_rating = rating,
        .scale = TREE_DEFAULT_SCALE,
        .candidate_count = CHANCES_DEFAULT_CANDIDATES,
        .risk = CHANCES_DEFAULT_RISK,
        .reply_count = CHANCES_DEFAULT_REPLIES,
        .effort = {.nodes = CHANCES_DEFAULT_NODES},
    };
}

const char *odds_source_name(OddsSource source) {
    static const char *const NAMES[] = {"human", "softmax", "games", "edited"};
    return NAMES[source];
}

const Candidate *chances_find(const Chances *chances, Move move) {
    for (int i = 0; i < chances->candidate_count; i++) {
        if (chances->candidates[i].line.line.moves[0] == move) {
            return &chances->candidates[i];
        }
    }
    return NULL;
}

typedef struct Chooser {
    ChancesSearcher searcher;
    Tree *tree;
    Chances *chances;
    Analysis analysis; // of the root
} Chooser;

// By the root's material, so that the scores alone order the moves.
static double objective_of(const ChancesRequest *request, Score score) {
    return chances_points(request, &request->game->position, score);
}

// Rounded up, since 0 would set no limit.
static uint64_t root_share_of(uint64_t whole) {
    return (uint64_t)ceil((double)whole * CHANCES_ROOT_SHARE / CHANCES_WHOLE_EFFORT);
}

static bool search_root(Chooser *chooser, Error *error) {
    const ChancesRequest *request = chooser->searcher.request;
    const Effort whole = request->settings.effort;
    const Effort share = {
        .nodes = root_share_of(whole.nodes),
        .depth = whole.depth,
        .time_ms = (int64_t)root_share_of((uint64_t)whole.time_ms),
    };
    analyst_reset(request->analyst);
    if (!chances_search(&chooser->searcher, request->game, share, request->settings.candidate_count,
                        NULL, &chooser->analysis, error)) {
        return false;
    }
    Chances *chances = chooser->chances;
    chances->engine_best = chooser->analysis.lines[0];
    chances->engine_objective = objective_of(request, chances->engine_best.score);
    // Under a limit of depth or time, the later searches are sized by the nodes that this one took.
    const uint64_t implied =
        chooser->analysis.nodes * CHANCES_WHOLE_EFFORT / CHANCES_ROOT_SHARE + 1;
    const bool is_implied =
        whole.nodes == 0 || ((whole.depth != 0 || whole.time_ms != 0) && implied < whole.nodes);
    chances->settings.effort = (Effort){.nodes = is_implied ? implied : whole.nodes};
    return true;
}

static bool find_line(Chooser *chooser, Move move, AnalysisLine *line, Error *error) {
    for (int i = 0; i < chooser->analysis.line_count; i++) {
        if (chooser->analysis.lines[i].line.moves[0] == move) {
            *line = chooser->analysis.lines[i];
            return true;
        }
    }
    const MoveList only = {.moves = {move}, .count = 1};
    const Effort effort = {.nodes = chooser->analysis.nodes / CHANCES_DEFAULT_CANDIDATES + 1};
    Analysis analysis;
    if (!chances_search(&chooser->searcher, chooser->searcher.request->game, effort, 1, &only,
                        &analysis, error)) {
        return false;
    }
    *line = analysis.lines[0];
    return true;
}

// `node` is NO_NODE for a move that the tree does not have yet.
static bool add_candidate(Chooser *chooser, Move move, int node, Error *error) {
    const ChancesRequest *request = chooser->searcher.request;
    Chances *chances = chooser->chances;
    if (chances_find(chances, move)) {
        return true;
    }
    if (chances->candidate_count == CHANCES_MAX_CANDIDATES) {
        return error_set(error, "limit_exceeded",
                         "at most %d first moves can be weighed here; kibitz tree takes any number",
                         CHANCES_MAX_CANDIDATES);
    }
    Candidate *candidate = &chances->candidates[chances->candidate_count];
    candidate->node = node != NO_NODE ? node
                                      : chances_add_move(chooser->tree, chooser->tree->root,
                                                         request->game, move, error);
    if (candidate->node == NO_NODE || !find_line(chooser, move, &candidate->line, error)) {
        return false;
    }
    candidate->objective = objective_of(request, candidate->line.score);
    candidate->error_chance = NAN;
    chances->candidate_count++;
    return true;
}

// Against best play, in points of 100.
static double cost_of(const Chooser *chooser, Score score) {
    const double objective = objective_of(chooser->searcher.request, score);
    return 100 * (chooser->chances->engine_objective - objective);
}

// A forced mate is never traded for a hope. Nor is a piece in a won game, where it is worth few
// points: the risk that is allowed shrinks with what is left to gain.
static bool is_sound(const Chooser *chooser, Score score) {
    const Chances *chances = chooser->chances;
    const Score best = chances->engine_best.score;
    if (best.kind == SCORE_MATE && best.amount > 0) {
        return false;
    }
    const double left_to_gain = fmin(2 * (1 - chances->engine_objective), 1);
    return cost_of(chooser, score) <= chances->settings.risk * left_to_gain;
}

static bool add_sound_moves(Chooser *chooser, Error *error) {
    const Analysis *analysis = &chooser->analysis;
    Tree *tree = chooser->tree;
    tree->start = chooser->searcher.request->game->position;
    tree->goal = TREE_MAXIMIZE;
    bool added = tree_add(tree, NO_NODE, "", error) != NO_NODE;
    for (int i = 0; added && i < analysis->line_count; i++) {
        if (i == 0 || is_sound(chooser, analysis->lines[i].score)) {
            added = add_candidate(chooser, analysis->lines[i].line.moves[0], NO_NODE, error);
        }
    }
    chooser->chances->has_no_sound_rival =
        analysis->line_count > 1 &&
        cost_of(chooser, analysis->lines[1].score) > CHANCES_DEFAULT_RISK;
    return added;
}

static bool add_given_moves(Chooser *chooser, Error *error) {
    Tree *tree = chooser->tree;
    if (tree->depth > CHANCES_MAX_PLIES) {
        return error_set(error, "limit_exceeded",
                         "this tree is more than %d plies deep; kibitz tree takes any depth",
                         CHANCES_MAX_PLIES);
    }
    bool has_values = false;
    for (int node = 0; node < tree->count; node++) {
        has_values |= !isnan(tree->nodes[node].value);
    }
    tree->goal = has_values ? tree->goal : TREE_MAXIMIZE;
    chooser->chances->settings.source = ODDS_EDITED;
    FOR_EACH_CHILD(node, tree, tree->root) {
        if (!add_candidate(chooser, tree->nodes[node].move, node, error)) {
            return false;
        }
    }
    return true;
}

static bool choose_candidates(Chooser *chooser, Error *error) {
    const ChancesSettings *settings = &chooser->chances->settings;
    bool chosen = chooser->tree->count == 0 ? add_sound_moves(chooser, error)
                                            : add_given_moves(chooser, error);
    for (int i = 0; chosen && i < settings->try_count; i++) {
        chosen = add_candidate(chooser, settings->tries[i], NO_NODE, error);
    }
    return chosen && tree_arrange(chooser->tree, error);
}

bool chances_grow(const ChancesRequest *request, Tree *tree, Chances *chances, Error *error) {
    const GameStatus status = game_status(request->game);
    if (status != GAME_ONGOING) {
        return error_set(error, "game_over", "the game is over (%s), so there is no move to choose",
                         game_status_name(status));
    }
    *chances = (Chances){.settings = request->settings};
    Chooser chooser = {.searcher.request = request, .tree = tree, .chances = chances};
    if (!search_root(&chooser, error) || !choose_candidates(&chooser, error)) {
        return false;
    }
    // The engine cannot place a new leaf among ranks that are given.
    const bool has_points = tree->goal == TREE_MAXIMIZE;
    tree->rating = request->settings.rating;
    const bool grown =
        (!has_points || chances_grow_leaves(&chooser.searcher, chances, tree, error)) &&
        tree_arrange(tree, error) && tree_bind_moves(tree, error) &&
        tree_check_leaves(tree, error) &&
        (!has_points || !request->settings.has_ranks || chances_rank_leaves(tree, error));
    chances->nodes = chooser.searcher.nodes;
    return grown;
}
