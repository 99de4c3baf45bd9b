// Probes: the small searches with which detectors confirm what they suspect.
//
// They share one budget, in the order of the detectors, so probe only once the geometry looks
// right. Asking again is free. Each returns the best line that it found, which lives as long as the
// study, or NULL if the moves are illegal, the budget is spent or the analyst failed: then say
// nothing.
#ifndef KIBITZ_EXPLAIN_PROBE_H
#define KIBITZ_EXPLAIN_PROBE_H

#include "explain/study.h"

// In thousandths of the study's effort.
typedef enum ProbeSize {
    PROBE_QUICK = 6,   // sees a tactic of two or three moves
    PROBE_NORMAL = 25, // gives a score to compare with the main search's
    PROBE_DEEP = 70,   // for a statement that the explanation stands on
} ProbeSize;

enum {
    PROBE_BUDGET = 450, // the main search has the rest
};

// The best play once `after`, which may hold passes, has been played from the root. If the game is
// over there, the variation has no moves and its score is mate in 0, or 0.
const Variation *probe_after(Study *study, const Line *after, ProbeSize size);

// What the other side would do if the side to move after `after` passed. `after` may be NULL for
// the root, here and below. NULL when in check.
const Variation *probe_pass(Study *study, const Line *after, ProbeSize size);

// The best line that begins with `move`. At the root, one of the main lines serves for free.
const Variation *probe_move(Study *study, const Line *after, Move move, ProbeSize size);

// The best line that begins with one of `moves`, or with any move but `move`. NULL if there is
// none.
const Variation *probe_among(Study *study, const Line *after, const MoveList *moves,
                             ProbeSize size);
const Variation *probe_without(Study *study, const Line *after, Move move, ProbeSize size);

// The best line that begins with `start`, which has a move of each side at least. NULL if it ends
// in mate.
const Variation *probe_line(Study *study, const Line *after, const Line *start, ProbeSize size);

// For the study itself.

// `effort` is that of the whole study, with `nodes` set.
Prober *prober_create(Analyst *analyst, Effort effort, const atomic_bool *cancel);
void prober_destroy(Prober *prober);

// False, with the cause, if the analyst failed during a probe.
bool prober_succeeded(const Prober *prober, Error *error);

uint64_t prober_nodes(const Prober *prober);

// So many thousandths of the nodes and the time. The depth stays.
Effort effort_share(Effort effort, int thousandths);

// The score of a game that is over, as a line with no moves.
AnalysisLine final_score(GameStatus status);

#endif
