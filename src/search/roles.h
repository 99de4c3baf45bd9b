// Shares a search out among its threads: ordinary alpha-beta, full depth, or the Monte Carlo tree.
#ifndef KIBITZ_SEARCH_ROLES_H
#define KIBITZ_SEARCH_ROLES_H

#include "search/deepening.h"

// Readies what the roles share before any thread starts, and releases it after the last has ended.
void roles_begin(Search *search);
void roles_end(Search *search);

// Gives a prepared worker its role and its style. The main worker is number 0.
void role_assign(Worker *worker, int number);

// The whole search of the main worker, and of a helper.
void role_play_main(Worker *worker, Findings *findings);
void role_play_helper(Worker *worker);

// Between two depths, the main worker weighs what the tree and the full-depth threads have found.
// If the tree has no thread of its own, it first grows it itself.
void role_take_advice(Worker *worker, int line_count);

// The advice with the highest value; its line is empty if there is none.
Advice role_best_advice(Search *search);

#endif
