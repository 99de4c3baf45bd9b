// Threats: what a side would win if its opponent passed.
#ifndef KIBITZ_EXPLAIN_CONTRAST_THREATS_H
#define KIBITZ_EXPLAIN_CONTRAST_THREATS_H

#include "explain/study.h"

typedef struct Threat {
    const Variation *passed; // begins with the threatened move; its `after` ends with the pass
    int mate_in;             // 0 unless it mates
    Gain gain;               // otherwise, what it wins
    int plies;               // of `passed`, that show it
} Threat;

// What the side that is not to move at `ply` of `line` threatens there: mate within four moves, or
// material within five plies. The score of `line` stands for the best defence.
bool threat_find(Study *study, const Variation *line, int ply, Threat *threat);

// The threat against the side to move at the root, even one that the best line cannot stop.
bool threat_find_any(Study *study, Threat *threat);

// The threat against the side to move at the root, unless it is no news: the best move trades the
// attacker off or lets it happen, or the game is already decided.
bool threat_find_pressing(Study *study, Threat *threat);

// A claim of either kind of threat, CLAIM_THREAT or CLAIM_CREATES_THREAT, that holds before the
// pass. It is weighed by what is at stake, and covers nothing.
Claim threat_claim(const Threat *threat, ClaimKind kind);

// How the first move of `line`, which starts at the root, meets the threat there. False if it does
// not.
bool threat_defence(const Threat *threat, const Variation *line, Claim *claim);

// The same where the first move only checks, and the move after it meets the threat.
bool threat_defence_after_check(Study *study, const Threat *threat, const Variation *line,
                                Claim *claim);

#endif
