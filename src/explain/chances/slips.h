// Claims about the opponent's replies in a solved tree of chances. Each function gives claims that
// still have to be checked and worded.
#ifndef KIBITZ_EXPLAIN_CHANCES_SLIPS_H
#define KIBITZ_EXPLAIN_CHANCES_SLIPS_H

#include "explain/chances/advice.h"

enum {
    MAX_SLIPS = 2,
};

typedef struct Slips {
    Claim claims[MAX_SLIPS]; // of CLAIM_LIKELY_ERROR, those that gain us most first
    int count;
    double first_reply_chance; // of those among them that answer the candidate at once
    uint64_t nodes;
} Slips;

// The likely errors along our strategy from a candidate on, each with the line that punishes it.
bool slips_find(const AdviceRequest *request, const Candidate *candidate, Slips *slips,
                Error *error);

// How often the reply at `node` is played. The variant names the source of that figure.
Claim chances_reply_claim(const AdviceRequest *request, ClaimKind kind, int node);

#endif
