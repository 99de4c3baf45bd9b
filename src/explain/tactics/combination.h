// A combination is the forced part of a line, with what it achieves. Motifs are looked for only
// there, which is what keeps incidental ones out.
#ifndef KIBITZ_EXPLAIN_TACTICS_COMBINATION_H
#define KIBITZ_EXPLAIN_TACTICS_COMBINATION_H

#include "explain/board.h"
#include "explain/last_capture.h"
#include "explain/tactics/tactics.h"

enum {
    NO_PLY = -1,
};

typedef enum Payoff {
    PAYOFF_NONE,
    PAYOFF_DECISION, // nothing to count, but the game turns on it
    PAYOFF_MATERIAL,
    PAYOFF_MATE,
} Payoff;

// Plies count from the start of the variation.
typedef struct Combination {
    Study *study;
    const TacticsRequest *request;
    const Variation *variation;
    const Position *positions; // before each ply
    Color side;
    Color enemy;
    int first; // the first ply of `side`
    int length;
    Payoff payoff;
    Gain gain;                // for PAYOFF_MATERIAL
    LastCapture last_capture; // before positions[0]
    Tactics *found;
} Combination;

void combination_init(Combination *combination, Study *study, const TacticsRequest *request,
                      Tactics *found);

// MOVE_NONE outside the combination.
Move combination_move(const Combination *combination, int ply);

// The points that the move takes; 0 outside the combination.
int combination_taken(const Combination *combination, int ply);

// What the move wins on its square by exchange, in points.
int combination_exchange(const Combination *combination, int ply);

// Whether the move captures the man that stands on `square`.
bool combination_takes(const Combination *combination, int ply, Square square);

// Whether the reply captures the man that moves at `ply`.
bool combination_is_taken(const Combination *combination, int ply);

bool combination_mates(const Combination *combination, int ply);

// The ply that captures the man who stands on `square` before `ply`, wherever he has gone by then.
// NO_PLY if he outlives the combination.
int combination_fall_of(const Combination *combination, int ply, Square square);

// Whether the move begins the combination, takes nothing and is safe, and the man that answers it
// is lost at once: that man was the price of meeting its threat.
bool combination_wins_by_threat(const Combination *combination, int ply);

// Whether the man on `square` neither moves nor falls from `ply` up to, but not including, `end`.
bool combination_stays(const Combination *combination, Square square, int ply, int end);

// The points that the enemy captured on `square` with the move before `ply`: 0 if none, and
// negative if that move is not known.
int combination_just_lost(const Combination *combination, int ply, Square square);

// The points by which the side leads before `ply`.
int combination_lead(const Combination *combination, int ply);

// A claim that holds just after, or just before, the key move at `ply`. Its line runs to the end of
// the combination, and the key move has its arrow.
Claim combination_claim_after(const Combination *combination, ClaimKind kind, int ply);
Claim combination_claim_before(const Combination *combination, ClaimKind kind, int ply);

// Whether the side promotes anywhere in the combination.
bool combination_promotes(const Combination *combination);

// Records in the claim what the combination wins. The payoff must be material.
void combination_set_gain(const Combination *combination, Claim *claim);

// Keeps the claim, with the sentence on what the line wins if that was asked for.
void combination_add(Combination *combination, const Claim *claim);

// Keeps a claim whose own sentence tells the result.
void combination_add_complete(Combination *combination, const Claim *claim);

// Whether a claim of that kind has been kept that names this man on this square.
bool combination_has(const Combination *combination, ClaimKind kind, Man man);

#endif
