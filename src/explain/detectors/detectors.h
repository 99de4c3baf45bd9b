// A detector looks for one thing in a study and adds claims about it with study_add(). It states
// facts and evidence, never words. To add one, write it in its topic's file and list it in
// detectors.def.
#ifndef KIBITZ_EXPLAIN_DETECTORS_DETECTORS_H
#define KIBITZ_EXPLAIN_DETECTORS_DETECTORS_H

#include "explain/study.h"

enum {
    // A feature is told only if it is still there so many plies down the best line.
    FEATURE_LASTS_PLIES = 2,
};

typedef void (*Detector)(Study *study);

// These are called only while the game goes on, so the best line has at least one move.
#define DETECTOR(function) void function(Study *study);
#include "explain/detectors/detectors.def"
#undef DETECTOR

// The only one that is called when the game is over.
void detect_game_over(Study *study);

// Runs those that suit the position: all of them, unless the game is over or a fortress or the
// fifty-move rule leaves nothing else to say.
void detectors_run(Study *study);

// Whether the best line's gain is a pawn that drops after a quiet move, and so is not the reason
// for that move: it comes late, was there to take already, or only restores the balance. So is one
// that is picked up on the way to a repetition, and a piece that is given away late in the line.
bool gain_is_incidental(const Study *study, const Gain *gain);

// What the best line wins for either side, unless that is beside the point.
bool best_line_gain(const Study *study, Color *side, Gain *gain);

// The claim that the best line wins more than pawns, or two of them, for the side to move; or NULL.
const Claim *piece_gain_of_mover(const Study *study);

// Declares that the claim names the best move and says what its line wins for the claim's side.
void cover_best_line_gain(Claim *claim);

// The chances of the best line, or a certain draw if a claim so far says that it ends in one.
Wdl expected_wdl(const Study *study, Color side);

// The heaviest claim so far that names the best move. There is one after detect_best_move().
const Claim *best_move_namer(const Study *study);

// If the best move is named with nothing but a sample line, this drops that line, for a caller with
// a better account of what follows.
void best_move_drop_line(Study *study);

// Whether the first move of `line`, from the root, gives up material for play.
bool gambit_find(const Study *study, const Variation *line, Claim *claim);

// The count of material at `ply` of the best line, whether or not it is about to change.
Claim material_count(const Study *study, int ply);

#endif
