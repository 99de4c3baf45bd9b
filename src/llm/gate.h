// The gate judges one sentence of a model against a set of claims: see docs/language-model.md. It
// takes no settings and reads no instructions, so no text can switch it off.
#ifndef KIBITZ_LLM_GATE_H
#define KIBITZ_LLM_GATE_H

#include "explain/check/backing.h"

enum {
    GATE_MAX_SENTENCE = 600, // bytes
};

typedef struct Gate Gate;

typedef struct Ruling {
    bool released;
    // The sentence as it may be shown: one line, without citations or markup.
    char text[GATE_MAX_SENTENCE + 2];
    // The claims that back it; if it is withheld, those that it was trying to say.
    bool claims[CLAIM_LIST_CAPACITY];
    char objection[ERROR_TOKEN_SIZE]; // the first words that nothing backs; may be empty
} Ruling;

// Claims are cited by their place in the array, from 1, and must outlive the gate. NULL if memory
// ran out.
Gate *gate_open(const Claim *claims, int count, const Position *root);
void gate_close(Gate *gate);

// `sentence` is `length` bytes of any kind.
Ruling gate_judge(const Gate *gate, const char *sentence, size_t length);

#endif
