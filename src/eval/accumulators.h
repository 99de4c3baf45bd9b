// Evaluates the positions of a search tree with the network. Moves are only noted as they are
// played; the accumulators catch up when they are asked to. One thread may use a stack.
#ifndef KIBITZ_EVAL_ACCUMULATORS_H
#define KIBITZ_EVAL_ACCUMULATORS_H

#include "eval/kernel.h"
#include "eval/network.h"
#include "eval/score.h"

typedef struct Accumulators Accumulators;

// The network must outlive the stack. NULL if memory runs out.
Accumulators *accumulators_create(const Network *network, const Kernel *kernel);
void accumulators_destroy(Accumulators *stack);

// Empties the stack and makes `root` the current position.
void accumulators_reset(Accumulators *stack, const Position *root);

// Follows a legal move from `before`, the current position, to at most MAX_LINE_LENGTH moves from
// the root. A null move needs no call.
void accumulators_push(Accumulators *stack, const Position *before, Move move);
void accumulators_pop(Accumulators *stack);

// The network's value of `position`, which must be the current one, for the side to move.
Value accumulators_evaluate(Accumulators *stack, const Position *position);

// Does the larger part of accumulators_evaluate() in advance.
void accumulators_catch_up(Accumulators *stack, const Position *position);

#endif
