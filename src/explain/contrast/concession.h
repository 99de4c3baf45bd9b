// The lasting harm that a move does, where it loses no material.
#ifndef KIBITZ_EXPLAIN_CONTRAST_CONCESSION_H
#define KIBITZ_EXPLAIN_CONTRAST_CONCESSION_H

#include "explain/study.h"

// A weakness that the first moves of `line`, from the root, bring about and those of the best line
// do not. The claim holds where it has appeared. False if there is none.
bool concession_find_weakness(const Study *study, const Variation *line, Claim *claim);

// That, or else a loss of time or of a piece's room.
bool concession_find(const Study *study, const Variation *line, Claim *claim);

// Whether `line` loses so little against the best one that a positional reason may account for it.
// Beyond that, the functions above find only an exposed king.
bool concession_can_explain(const Study *study, const Variation *line);

#endif
