// The main worker's whole search when it grows the Monte Carlo tree, in place of deepening.
#ifndef KIBITZ_SEARCH_MCTS_LEAD_H
#define KIBITZ_SEARCH_MCTS_LEAD_H

#include "search/deepening.h"

// Visits the tree until a limit is reached, keeping `findings` current and reporting as it grows.
void mcts_lead(Worker *worker, Findings *findings);

#endif
