// The search past the horizon: captures, promotions and check evasions, until the position is calm.
#ifndef KIBITZ_SEARCH_QUIESCENCE_H
#define KIBITZ_SEARCH_QUIESCENCE_H

#include "search/worker.h"

// Fail-soft. On the principal variation it also fills the frame's line.
Value quiescence(Worker *worker, Frame *frame, Value alpha, Value beta, bool on_pv);

// The table's entry for the frame's position, with a move only if it is legal there.
TableEntry probe_table(const Worker *worker, const Frame *frame);

// Sets the frame's evaluation, and the entry's if it had none. Returns the best guess at the value:
// the evaluation, or the entry's bound where that says more. Not for positions in check.
Value estimate_value(Worker *worker, Frame *frame, TableEntry *entry);

// Stores the entry's evaluation, if the table knew nothing of the position.
void keep_evaluation(const Worker *worker, const Frame *frame, TableEntry entry);

#endif
