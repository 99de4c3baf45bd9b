// A worker's part in the Monte Carlo search: it walks to the leaf that the tree names, and values
// it by alpha-beta rather than by a random game.
#ifndef KIBITZ_SEARCH_PLAYOUT_H
#define KIBITZ_SEARCH_PLAYOUT_H

#include "search/mcts.h"
#include "search/worker.h"

// Makes one visit to the search's tree, along `guide` if that is not NULL. False once the worker
// is stopped or the tree has nothing left to learn.
bool playout_run(Worker *worker, const Line *guide);

#endif
