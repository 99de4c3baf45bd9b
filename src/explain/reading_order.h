// The order in which the chosen claims are read.
#ifndef KIBITZ_EXPLAIN_READING_ORDER_H
#define KIBITZ_EXPLAIN_READING_ORDER_H

#include "explain/claim.h"

// The claims come heaviest first. The point of the position is read first: the move and its reason,
// or else a verdict that is news. Asides come last.
void reading_order_sort(Claim *chosen, int count);

#endif
