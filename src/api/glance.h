// A first look at a position, to show while its explanation is being made: the lines, the score and
// one sentence of verdict. Free each result with explanation_free().
#ifndef KIBITZ_API_GLANCE_H
#define KIBITZ_API_GLANCE_H

#include "explain/explanation.h"

// From a search of a few milliseconds. Only the request's game, level and line count are read.
Explanation *glance_search(Analyst *analyst, const StudyRequest *request, Error *error);

// From lines that a search has reported so far.
Explanation *glance_at_lines(const StudyRequest *request, const Analysis *analysis, Error *error);

#endif
