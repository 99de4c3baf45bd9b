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

// In expected points: in a level game, from half a pawn in an ending to about two in the opening.
static const double ERROR_COST = 0.08;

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

// Sums over some replies, weighted by their probabilities.
typedef struct Sums {
    double probability;
    double points;
    double errors;
} Sums;

static bool is_listed(const AnswersRequest *request, const Answers *answers, int index) {
    const Answer *answer = &answers->listed[index];
    return index < LEAST_LISTED || answer->move == request->best ||
           request->reach * answer->probability >= CHANCES_LISTED_REACH;
}

static bool is_searched(const AnswersRequest *request, const Answers *answers, int index) {
    return is_listed(request, answers, index) ||
           request->nodes * answers->listed[index].probability >= CHANCES_LEAST_NODES;
}

// Each move is searched in proportion to its probability.
static bool appraise(ChancesSearcher *searcher, const AnswersRequest *request, Answers *answers,
                     Error *error) {
    for (int i = 0; i < answers->count; i++) {
        Answer *answer = &answers->listed[i];
        if (!is_searched(request, answers, i)) {
            continue;
        }
        Game game = *request->game;
        game_play(&game, answer->move);
        const double nodes = fmax(request->nodes * answer->probability, CHANCES_LEAST_NODES);
        if (!chances_appraise(searcher, &game, (uint64_t)nodes, &answer->appraisal, error)) {
            return false;
        }
    }
    return true;
}

// Of two estimates for the engine's reply, the one that makes fewer of the others errors.
static double points_after_best(const AnswersRequest *request, const Answers *answers) {
    for (int i = 0; i < answers->count; i++) {
        if (answers->listed[i].move == request->best) {
            return fmax(request->points, answers->listed[i].appraisal.points);
        }
    }
    return request->points;
}

// Moves too unlikely for any search are taken to be as good as the other unlisted ones.
static void prune(const AnswersRequest *request, Answers *answers) {
    const double error_points = points_after_best(request, answers) + ERROR_COST;
    Sums listed = {0};
    Sums others = {0};
    int kept = 0;
    for (int i = 0; i < answers->count; i++) {
        const Answer answer = answers->listed[i];
        const bool is_kept = is_listed(request, answers, i);
        if (is_searched(request, answers, i)) {
            Sums *sums = is_kept ? &listed : &others;
            sums->probability += answer.probability;
            sums->points += answer.probability * answer.appraisal.points;
            sums->errors += answer.appraisal.points >= error_points ? answer.probability : 0;
        }
        if (is_kept) {
            answers->listed[kept++] = answer;
        } else {
            answers->others_probability += answer.probability;
        }
    }
    answers->count = kept;
    const Sums known = others.probability > 0 ? others : listed;
    answers->others_points = known.points / known.probability;
    answers->error_chance =
        listed.errors + answers->others_probability * known.errors / known.probability;
}

bool chances_find_answers(ChancesSearcher *searcher, const AnswersRequest *request,
                          Answers *answers, Error *error) {
    *answers = (Answers){.error_chance = NAN};
    if (searcher->request->settings.source == ODDS_SOFTMAX) {
        return list_engine_replies(searcher, request, answers, error);
    }
    if (!weigh_every_move(searcher->request, request->game, answers, error) ||
        !appraise(searcher, request, answers, error)) {
        return false;
    }
    prune(request, answers);
    return true;
}
