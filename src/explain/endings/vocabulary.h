// What the detectors of endings share. docs/endings.md defines the terms.
#ifndef KIBITZ_EXPLAIN_ENDINGS_VOCABULARY_H
#define KIBITZ_EXPLAIN_ENDINGS_VOCABULARY_H

#include "explain/probe.h"

enum {
    // A mate that is this near speaks for itself.
    NEAR_MATE_MOVES = 4,
    // A verdict with a reason takes the place of the plain one.
    REASONED_VERDICT_WEIGHT = WEIGHT_HIGHEST - 1,
    // Heavier than the plain statement that a pawn queens.
    PAWN_RUN_WEIGHT = WEIGHT_POINT + 12,
    TECHNIQUE_WEIGHT = WEIGHT_POINT + 4,
    BOOK_WEIGHT = WEIGHT_POINT + 2,
    // Heavier than the plain advice to play the best move, and lighter than winning a pawn.
    ENDING_PLAN_WEIGHT = WEIGHT_IMPORTANT + 10,
    ENDING_ASSET_WEIGHT = WEIGHT_IMPORTANT + 2,
};

// Ordered from worst to best, but for the last.
typedef enum Result {
    RESULT_LOSS,
    RESULT_DRAW,
    RESULT_WIN,
    RESULT_UNCLEAR,
} Result;

// `variation` may be NULL, which is unclear.
Result result_of(const Variation *variation, Color side);

// The result for `side` once `after` has been played: by theory if that is certain, else by a
// probe.
Result result_after(Study *study, const Line *after, Color side, ProbeSize size);

// Whether the side to move after `after` would get a better result if it could pass.
bool having_to_move_costs(Study *study, const Line *after, Color side, Result result);

bool is_pawn_ending(const Position *position);

// The points of the knights, bishops, rooks and queens of the side that has more.
int most_officer_points(const Position *position);

// The moves that a pawn needs to queen.
int steps_to_queen(Color color, Square pawn);

// The best line's position a few moves on, to see whether something lasts.
const Position *position_soon(const Study *study);

// Whether the best line mates, for either side, within NEAR_MATE_MOVES.
bool mate_is_near(const Study *study);

// Whether the best move is by a man of this type, and takes nothing.
bool best_move_is_quiet(const Study *study, PieceType type);

// A claim that names the best move and says what it is for.
Claim claim_about_best_move(const Study *study, ClaimKind kind, const char *variant, int weight);

// Declares that the claim tells what material there is. Beside a mate nobody counts it, and to say
// so would silence the claim.
void cover_material(const Study *study, Claim *claim);

// Puts a verdict of this variant in place of the plain one. `line` may be NULL.
void add_reasoned_verdict(Study *study, Color side, const char *variant, const Line *line);

#endif
