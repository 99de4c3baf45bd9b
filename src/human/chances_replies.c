#include "human/chances_replies.h"

#include <stdlib.h>

#include "knowledge/db/explorer.h"

enum {
    LEAST_LISTED = 2,
    SOFTMAX_REPLIES = 5, // the paper weighs a handful of plausible replies, not every legal one
    RATING_WINDOW = 200,
    ENOUGH_PEER_GAMES = 20, // with fewer near the rating, every game counts
    ENOUGH_GAMES = 5,
    MODEL_WEIGHT_IN_GAMES = 3, // so that a move nobody has played yet keeps a chance
};

static double pawns_of(Score score) {
    const int limit = 100 * TREE_MATE_PAWNS;
    return int_clamp(score_rank(score), -limit, limit) / 100.0;
}

// The probabilities are left for tree_apply_softmax().
static bool list_engine_replies(ChancesSearcher *searcher, const AnswersRequest *request,
                                Answers *answers, Error *error) {
    const Effort effort = {.nodes = (uint64_t)fmax(request->nodes, CHANCES_LEAST_NODES)};
    Analysis analysis;
    if (!chances_search(searcher, request->game, effort, SOFTMAX_REPLIES, NULL, &analysis, error)) {
        return false;
    }
    for (int i = 0; i < analysis.line_count; i++) {
        const AnalysisLine *line = &analysis.lines[i];
        answers->listed[answers->count++] = (Answer){
            .move = line->line.moves[0],
            .pawns = pawns_of(line->score),
            .appraisal = chances_appraise_line(searcher->request, request->game, line),
        };
    }
    return true;
}

static bool look_up_games(const ChancesRequest *request, const Position *position,
                          Explorer *explorer, Error *error) {
    const int rating = request->settings.rating;
    const ExplorerQuery peers = {.min_rating = rating - RATING_WINDOW,
                                 .max_rating = rating + RATING_WINDOW};
    return explorer_look_up(request->database, position, &peers, explorer, error) &&
           (explorer->played >= ENOUGH_PEER_GAMES ||
            explorer_look_up(request->database, position, &(ExplorerQuery){0}, explorer, error));
}

static int likeliest_first(const void *first, const void *second) {
    const Answer *a = first;
    const Answer *b = second;
    if (a->probability != b->probability) {
        return a->probability > b->probability ? -1 : 1;
    }
    return (int)a->move - (int)b->move;
}

static bool weigh_by_games(const ChancesRequest *request, const Position *position,
                           Answers *answers, Error *error) {
    Explorer *explorer = malloc(sizeof *explorer);
    if (!explorer) {
        return error_out_of_memory(error);
    }
    const bool found = look_up_games(request, position, explorer, error);
    if (found && explorer->played >= ENOUGH_GAMES) {
        answers->games = explorer->played;
        for (int i = 0; i < answers->count; i++) {
            Answer *answer = &answers->listed[i];
            const ExplorerMove *played = explorer_find(explorer, answer->move);
            answer->games = played ? played->all.games : 0;
            answer->probability = (answer->games + MODEL_WEIGHT_IN_GAMES * answer->probability) /
                                  (explorer->played + MODEL_WEIGHT_IN_GAMES);
        }
        qsort(answers->listed, (size_t)answers->count, sizeof(Answer), likeliest_first);
    }
    free(explorer);
    return found;
}

static bool weigh_every_move(const ChancesRequest *request, const Game *game, Answers *answers,
                             Error *error) {
    Prediction prediction;
    move_model_predict(request->model, game, request->settings.rating, &prediction);
    for (int i = 0; i < prediction.count; i++) {
        answers->listed[answers->count++] = (Answer){
            .move = prediction.moves[i].move,
            .probability = prediction.moves[i].probability,
            .pawns = NAN,
        };
    }
    return request->settings.source != ODDS_GAMES ||
           weigh_by_games(request, &game->position, answers, error);
}

typedef struct Mean {
    double sum;
    double weight;
} Mean;

// Each move is searched in proportion to its probability. Those too unlikely for any search are
// taken to be as good as the other unlisted ones.
static bool appraise_and_prune(ChancesSearcher *searcher, const AnswersRequest *request,
                               Answers *answers, Error *error) {
    Mean listed = {0};
    Mean others = {0};
    const int move_count = answers->count;
    answers->count = 0;
    for (int i = 0; i < move_count; i++) {
        Answer answer = answers->listed[i];
        const double nodes = request->nodes * answer.probability;
        const bool is_listed = i < LEAST_LISTED || answer.move == request->best ||
                               request->reach * answer.probability >= CHANCES_LISTED_REACH;
        answers->others_probability += is_listed ? 0 : answer.probability;
        if (!is_listed && nodes < CHANCES_LEAST_NODES) {
            continue;
        }
        Game game = *request->game;
        game_play(&game, answer.move);
        if (!chances_appraise(searcher, &game, (uint64_t)fmax(nodes, CHANCES_LEAST_NODES),
                              &answer.appraisal, error)) {
            return false;
        }
        Mean *mean = is_listed ? &listed : &others;
        mean->sum += answer.probability * answer.appraisal.points;
        mean->weight += answer.probability;
        if (is_listed) {
            answers->listed[answers->count++] = answer;
        }
    }
    const Mean known = others.weight > 0 ? others : listed;
    answers->others_points = known.sum / known.weight;
    return true;
}

bool chances_find_answers(ChancesSearcher *searcher, const AnswersRequest *request,
                          Answers *answers, Error *error) {
    *answers = (Answers){0};
    if (searcher->request->settings.source == ODDS_SOFTMAX) {
        return list_engine_replies(searcher, request, answers, error);
    }
    return weigh_every_move(searcher->request, request->game, answers, error) &&
           appraise_and_prune(searcher, request, answers, error);
}
