// The main search: fail-soft principal variation search.
#ifndef KIBITZ_SEARCH_ALPHA_BETA_H
#define KIBITZ_SEARCH_ALPHA_BETA_H

#include "search/node.h"

// The value of the frame's position. At a NODE_PV it also fills the frame's line; other kinds take
// a null window. At the root it searches the worker's open root moves and records their results.
Value alpha_beta(Worker *worker, Frame *frame, Value alpha, Value beta, int depth, NodeKind kind);

#endif
