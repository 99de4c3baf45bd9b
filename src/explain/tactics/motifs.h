// One finder for each motif. A finder first looks for the geometry, then for the proof in the line
// that the result depends on it.
#ifndef KIBITZ_EXPLAIN_TACTICS_MOTIFS_H
#define KIBITZ_EXPLAIN_TACTICS_MOTIFS_H

#include "explain/tactics/combination.h"

// These are called for each move of the side within a combination that has a payoff.

// forks.c
void find_fork(Combination *combination, int ply);
void find_double_attack(Combination *combination, int ply);

// pins.c
void find_pins(Combination *combination, int ply);
void find_skewer(Combination *combination, int ply);
void find_x_ray(Combination *combination, int ply);

// discoveries.c
void find_discovery(Combination *combination, int ply);
void find_clearance(Combination *combination, int ply);

// captures.c
void find_hanging_piece(Combination *combination, int ply);
void find_trapped_piece(Combination *combination, int ply);
void find_in_between_move(Combination *combination, int ply);
void find_promotion(Combination *combination, int ply);

// defenders.c
void find_deflection(Combination *combination, int ply);
void find_removed_defender(Combination *combination, int ply);
void find_interference(Combination *combination, int ply);

// sacrifices.c
void find_sacrifice(Combination *combination, int ply);
void find_attraction(Combination *combination, int ply);

// offers.c
void find_offer(Combination *combination, int ply);

// mates.c
void find_named_mate(Combination *combination, int ply);
void find_mating_net(Combination *combination, int ply);

// These are called once, whatever the payoff, since each proves a result of its own.

// draws.c
void find_perpetual_check(Combination *combination);
void find_stalemate_trick(Combination *combination);

// zugzwang.c
void find_zugzwang(Combination *combination);

// Whether the man that moves at `ply` is given up: see find_sacrifice().
bool sacrifices_mover(const Combination *combination, int ply);

#endif
