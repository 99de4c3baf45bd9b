// A solved tree of chances in words: what to play, what it risks, how the opponent is likely to go
// wrong, and how firm the choice is.
#ifndef KIBITZ_EXPLAIN_CHANCES_ADVICE_H
#define KIBITZ_EXPLAIN_CHANCES_ADVICE_H

#include "explain/claim.h"
#include "human/chances.h"
#include "human/tree_solve.h"

enum {
    // The choice, and each try of the user's, gets at most seven.
    ADVICE_MAX_CLAIMS = 7 * (1 + CHANCES_MAX_TRIES),
};

typedef struct AdviceRequest {
    const ChancesRequest *search; // with which the tree was grown
    Chances *chances;             // only its chances of an error are changed
    const Tree *tree;
    const Sensitivity *sensitivity;
    Level level;
} AdviceRequest;

// A plain value. Large: keep it off small stacks.
typedef struct Advice {
    Claim claims[ADVICE_MAX_CLAIMS]; // checked and worded, in reading order
    int count;
    uint64_t nodes;
} Advice;

// An error is named only once a search of its own has confirmed it.
bool advice_create(const AdviceRequest *request, Advice *advice, Error *error);

void advice_append_text(const Advice *advice, Buffer *text);

#endif
