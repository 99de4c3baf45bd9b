// What every result of a search must satisfy. A breach fails the running test.
#ifndef KIBITZ_TESTS_SUPPORT_LINES_H
#define KIBITZ_TESTS_SUPPORT_LINES_H

#include "search/engine.h"

// The line is legal, and a mate score comes with the whole mate.
void check_line(const Game *root, const SearchLine *found);

// So are all lines, which begin with different moves and are ordered by score.
void check_report(const Game *game, const SearchReport *report);

#endif
