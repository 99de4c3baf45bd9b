// Draws by repetition, as the search counts them: a position that recurs inside the tree is a draw
// at once, since whoever chose to repeat can do so again; one from the game must have stood twice.
#ifndef KIBITZ_SEARCH_REPETITION_H
#define KIBITZ_SEARCH_REPETITION_H

#include "chess/game.h"
#include "search/frame.h"

// Every position from the start of the game's memory to the current node.
typedef struct Trail {
    int root_index;
    uint64_t keys[GAME_MEMORY_PLIES + MAX_PLY + 1];
} Trail;

// Starts the trail, and the root's frame, from the game.
void trail_init(Trail *trail, Frame *root, const Game *game);

static inline void trail_record(Trail *trail, const Frame *frame) {
    trail->keys[trail->root_index + frame->ply] = frame->position.key;
}

bool repetition_is_draw(const Trail *trail, const Frame *frame);

// Whether the side to move has a move that repeats a position of the tree.
bool repetition_is_one_move_away(const Frame *frame);

#endif
