// What a position is worth to a worker: the network or the classical terms, then what is known.
#ifndef KIBITZ_SEARCH_EVALUATION_H
#define KIBITZ_SEARCH_EVALUATION_H

#include "search/worker.h"

// The evaluation of the current position, before any correction.
Value worker_evaluate(Worker *worker, const Position *position);

// What the search makes of an evaluation: less as the fifty moves run out, and corrected by
// history.
Value worker_correct(Worker *worker, const Frame *frame, Value evaluation);

// The same with the bias of a forced style. It is VALUE_DRAW for a known draw and for nothing else,
// so that style_unbias() can tell which values hold a bias.
Value worker_correct_in_style(Worker *worker, const Frame *frame, Value evaluation);

#endif
