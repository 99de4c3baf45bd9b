#include "human/chances_search.h"

#include "human/outcome.h"
#include "human/tree_chess.h"

bool chances_search(ChancesSearcher *searcher, const Game *game, Effort effort, int line_count,
                    const MoveList *moves, Analysis *analysis, Error *error) {
    const ChancesRequest *request = searcher->request;
    const AnalysisRequest search = {
        .game = game,
        .effort = effort,
        .line_count = line_count,
        .root_moves = moves,
        .cancel = request->cancel,
    };
    if (!analyst_analyse(request->analyst, &search, analysis, error)) {
        return false;
    }
    if (request->cancel && atomic_load(request->cancel)) {
        return error_set(error, "cancelled", "the search was cancelled");
    }
    searcher->nodes += analysis->nodes;
    if (request->correct) {
        request->correct(analysis, game, moves);
    }
    return true;
}

// The model expects the higher rating to win level games, even with nothing to mate with.
double chances_points(const ChancesRequest *request, const Position *position, Score score) {
    const Color us = request->game->position.side_to_move;
    const double points = human_expected_points(position, score, request->settings.own_rating,
                                                request->settings.rating);
    const bool we_may_win = score_rank(score) > 0 || !human_cannot_win(position, us);
    const bool they_may_win =
        score_rank(score) < 0 || !human_cannot_win(position, color_opponent(us));
    return fmin(fmax(points, they_may_win ? 0 : 0.5), we_may_win ? 1 : 0.5);
}

// `score` is for `side`, and counts only if the game goes on.
static Appraisal appraise_score(const ChancesRequest *request, const Game *game, Score score,
                                Color side, Move best) {
    const Color us = request->game->position.side_to_move;
    const GameStatus status = game_status(game);
    if (status == GAME_CHECKMATE) {
        return (Appraisal){game->position.side_to_move != us, {SCORE_MATE, 0}, MOVE_NONE};
    }
    if (status != GAME_ONGOING) {
        return (Appraisal){0.5, {SCORE_CENTIPAWNS, 0}, MOVE_NONE};
    }
    return (Appraisal){
        .points = chances_points(request, &game->position, side == us ? score : score_flip(score)),
        .score = side == WHITE ? score : score_flip(score),
        .best = best,
    };
}

bool chances_appraise(ChancesSearcher *searcher, const Game *game, uint64_t nodes,
                      Appraisal *appraisal, Error *error) {
    Analysis analysis = {0};
    if (game_status(game) == GAME_ONGOING &&
        !chances_search(searcher, game, (Effort){.nodes = nodes}, 1, NULL, &analysis, error)) {
        return false;
    }
    const AnalysisLine *best = &analysis.lines[0];
    *appraisal = appraise_score(searcher->request, game, best->score, game->position.side_to_move,
                                best->line.moves[0]);
    return true;
}

Appraisal chances_appraise_line(const ChancesRequest *request, const Game *game,
                                const AnalysisLine *line) {
    Game after = *game;
    game_play(&after, line->line.moves[0]);
    Score score = line->score;
    // The mover has made one of the moves to mate.
    score.amount -= score.kind == SCORE_MATE && score.amount > 1;
    return appraise_score(request, &after, score, game->position.side_to_move,
                          line->line.length > 1 ? line->line.moves[1] : MOVE_NONE);
}

void chances_game_at(const Game *start, const Tree *tree, int node, Game *game) {
    const Line line = tree_line(tree, node);
    *game = *start;
    for (int ply = 0; ply < line.length; ply++) {
        game_play(game, line.moves[ply]);
    }
}
