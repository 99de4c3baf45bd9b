// Iterative deepening: one worker's whole search of the root, depth after depth.
#ifndef KIBITZ_SEARCH_DEEPENING_H
#define KIBITZ_SEARCH_DEEPENING_H

#include "search/worker.h"

// The main worker's findings so far.
typedef struct Findings {
    int line_count;
    SearchLine lines[MAX_MOVES];
    int mate_count; // must be 0 when a search begins
    SearchLine mates[MAX_MOVES];
} Findings;

// Searches until a limit is reached, keeping `findings` current and reporting each depth.
void deepen_as_main(Worker *worker, Findings *findings);

// Searches until the search is over, only to fill the shared table.
void deepen_as_helper(Worker *worker);

// Makes the worker's leading root moves the findings, and adapts its style to them.
void findings_take(Findings *findings, Worker *worker);

SearchReport findings_report(const Findings *findings, const Search *search);

#endif
