// How the findings of a tree or a full-depth thread reach the move. They come as a line with a
// value. The main worker searches the line from its end backwards, with none of its moves pruned or
// reduced, and takes up the first move if it holds. Only a mate, which is a proof, is trusted.
#ifndef KIBITZ_SEARCH_ADVICE_H
#define KIBITZ_SEARCH_ADVICE_H

#include "base/thread.h"
#include "search/values.h"

struct Worker;

typedef struct Advice {
    Line line; // legal from the root; empty if there is no advice
    Value value;
    int depth;
} Advice;

// The deepest advice of the full-depth threads. Any thread may post and read.
typedef struct AdviceBoard {
    Mutex mutex;
    Advice advice;
} AdviceBoard;

void advice_post(AdviceBoard *board, const Advice *advice);
Advice advice_read(AdviceBoard *board);

// Tests advice that promises more than the worker's first `line_count` root moves, at the depth
// that it is about to begin. If it holds, its move goes among them with a lower bound.
void advice_weigh(struct Worker *worker, const Advice *advice, int line_count);

#endif
