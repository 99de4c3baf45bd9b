// Threats: what a side would win if its opponent passed.
#ifndef KIBITZ_EXPLAIN_CONTRAST_THREATS_H
#define KIBITZ_EXPLAIN_CONTRAST_THREATS_H

#include "explain/study.h"

enum {
    THREAT_MAX_MATE_MOVES = 4, // a longer mate is no threat
};

typedef struct Threat {
    const Variation *passed; // begins with the threatened move; its `after` ends with the pass
    int mate_in;             // 0 unless it mates
    Gain gain;               // otherwise, what it wins
    int plies;               // of `passed`, that show it
} Threat;

// What the side that is not to move at `ply` of `line` threatens there: mate within four moves, or
// material within five plies. The score of `line` stands for the best defence.
bool threat_find(Study *study, const Variation *line, int ply, Threat *threat);

// The threat against the side to move after `path`, which is NULL for the root, even one that no
// defence can stop.
bool threat_find_after(Study *study, const Line *path, Threat *threat);

// Whether the reply to the first move of `line` carries out the threat unpunished. It is then
// either no great threat, or told as a loss.
bool threat_is_allowed(const Variation *line, Move threat);

// The threat against the side to move at the root, unless it is no news: the best move trades the
// attacker off or lets it happen, or the game is already decided.
bool threat_find_pressing(Study *study, Threat *threat);

// A claim of either kind of threat, CLAIM_THREAT or CLAIM_CREATES_THREAT, that holds before the
// pass. It is weighed by what is at stake, and covers nothing.
Claim threat_claim(const Threat *threat, ClaimKind kind);

#endif
