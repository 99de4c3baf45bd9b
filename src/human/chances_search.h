// The searches behind a tree of chances, and the positions of its nodes.
#ifndef KIBITZ_HUMAN_CHANCES_SEARCH_H
#define KIBITZ_HUMAN_CHANCES_SEARCH_H

#include "human/chances.h"

typedef struct ChancesSearcher {
    const ChancesRequest *request;
    uint64_t nodes; // so far
} ChancesSearcher;

// What a position is worth to us, who move first in the tree.
typedef struct Appraisal {
    double points;
    Score score; // for White
    Move best;   // for the side to move; MOVE_NONE if the game is over
} Appraisal;

// `moves` is NULL for all. The game must be ongoing. Fails with "cancelled" once the request is.
bool chances_search(ChancesSearcher *searcher, const Game *game, Effort effort, int line_count,
                    const MoveList *moves, Analysis *analysis, Error *error);

// Our expected points in a game that goes on, where `score` is ours.
double chances_points(const ChancesRequest *request, const Position *position, Score score);

// The game may be over.
bool chances_appraise(ChancesSearcher *searcher, const Game *game, uint64_t nodes,
                      Appraisal *appraisal, Error *error);

// Of the position after the first move of `line`, which was searched in `game`.
Appraisal chances_appraise_line(const ChancesRequest *request, const Game *game,
                                const AnalysisLine *line);

// The game at a node whose move and depth are set.
void chances_game_at(const Game *start, const Tree *tree, int node, Game *game);

#endif
