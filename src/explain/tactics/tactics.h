// The motifs that make a line work: forks, pins, deflections, named mates and so on. Any searched
// line will do, for either side: the best line, a threat, or the refutation of a bad move.
// docs/tactics.md defines each kind.
#ifndef KIBITZ_EXPLAIN_TACTICS_TACTICS_H
#define KIBITZ_EXPLAIN_TACTICS_TACTICS_H

#include "explain/study.h"

enum {
    TACTICS_CAPACITY = 24,
};

// All but `variation` and `side` may be left zero.
typedef struct TacticsRequest {
    // A main line or a probe's. Its `after` may hold a pass or the move that is being refuted.
    const Variation *variation;
    Color side; // whose tactic it would be; it need not move first
    // So many plies from the root, a pass included, have been shown to the reader already. A
    // sentence repeats none of them but its own key move.
    int told_plies;
    // Sentences go on to say how the line ends and what it wins:
    //     "12.Bxf7+ Kxf7 13.Ne5+ forks the king on f7 and the bishop on g4. After 13...Ke8
    //     14.Nxg4 White has won a pawn."
    // Without this they stop after the motif, to follow a sentence of the caller's:
    //     "13.Ne5+ forks the king on f7 and the bishop on g4."
    bool states_gain;
    // A search has shown that the line decides the game, so it need win nothing that can be
    // counted. Otherwise it must mate, win material or save a draw.
    bool is_decisive;
    int plies; // look at only so many of the line; 0 for as far as it is forced
} TacticsRequest;

// The main motif comes first. Each claim is in the plan, has its `after` from the root of the
// study, and covers nothing. Set its weight, stage and facts, then pass it to study_add(). Its side
// is the request's, except that a hanging piece is its owner's.
typedef struct Tactics {
    Claim claims[TACTICS_CAPACITY];
    int count;
} Tactics;

// Every motif that the result of the line depends on. It probes only where geometry has found a
// candidate that the line alone cannot confirm.
void tactics_find(Study *study, const TacticsRequest *request, Tactics *tactics);

// The main motif alone. False if the line has none.
bool tactics_find_main(Study *study, const TacticsRequest *request, Claim *claim);

// The plies from the root that the sentence of a motif shows, up to and including its key move.
int tactic_key_plies(const Claim *claim);

bool tactic_is_motif(const Claim *claim); // other than a named mate
bool tactic_is_named_mate(const Claim *claim);

// Whether it says no more than its move does: an ordinary promotion. That is never the main motif.
bool tactic_is_plain(const Claim *claim);

// Whether the man that it goes after is a pawn.
bool tactic_aims_at_pawn(const Claim *claim);

// Whether the motif is the reason why a man is not taken. Its line is then the one in which it is,
// and its sentence always shows that line.
bool tactic_is_declined(const Claim *claim);

#endif
