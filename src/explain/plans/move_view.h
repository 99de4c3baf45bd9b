// One move of a line with the positions around it, and the questions that the finders of its
// purposes share.
#ifndef KIBITZ_EXPLAIN_PLANS_MOVE_VIEW_H
#define KIBITZ_EXPLAIN_PLANS_MOVE_VIEW_H

#include "eval/classical.h"
#include "explain/claim.h"
#include "explain/variation.h"

// How well a purpose explains a move. Finders put it in the claim's weight.
enum {
    MERIT_FAINT = 12,  // said only for want of anything better
    MERIT_FAIR = 24,   // enough to lead with, but not to add to another
    MERIT_GOOD = 36,   // worth a sentence of its own
    MERIT_STRONG = 50, // very likely the reason for the move
    MERIT_PLAIN = 70,  // nobody would describe the move in any other way
    MERIT_STEP = 4,    // settles the order of two that often come together
};

enum {
    // A move may prepare what its side plays within so many plies.
    FOLLOW_UP_PLIES = 4,
    ENDGAME_PHASE = 8,
};

typedef struct MoveView {
    const Variation *line;
    int ply;
    const Position *before;
    const Position *after;
    Move move;
    Color side;
    Color opponent;
    PieceType type;
    Square from;
    Square to;       // the king's square after castling
    Bitboard reach;  // what the man attacks from there
    Bitboard gained; // the part of it that the man did not attack before
    bool captures;
    bool retakes;   // it captures the man that has just captured
    bool is_taken;  // the line's next move captures the man
    bool is_doomed; // that, or it captures and is taken back after an in-between capture
    Line wishes;    // what the opponent soon plays after other first moves, and not after this one
    Trace trace_before;
    Trace trace_after;
} MoveView;

// Fills in the claim, and returns whether the move has that purpose.
typedef bool (*PurposeFinder)(const MoveView *view, Claim *claim);

typedef struct PurposeRule {
    PurposeFinder find;
    // Unless 0, the purpose stands only if the move gains in these groups of the trace, and the
    // gain adds to its merit.
    TermGroups groups;
    bool survives_capture; // it holds even if the man is taken at once
} PurposeRule;

typedef struct PurposeRules {
    const PurposeRule *rules;
    size_t count;
} PurposeRules;

// `last_capture` is where the move before the line captured, or NO_SQUARE.
void move_view_init(MoveView *view, const Variation *line, int ply, Square last_capture);

bool move_view_is_push(const MoveView *view);

// What the move gains in some groups of the trace, in centipawns for its side.
int move_view_gain(const MoveView *view, TermGroups groups);

// Whether more of the side's men bear on `square` after the move than before it.
bool move_view_adds_attacker(const MoveView *view, Square square);

// A claim about the move: its first man is the one that moves, and its first square the target.
Claim purpose_make(const MoveView *view, ClaimKind kind, const char *variant, int merit);

// Adds men that the move leaves in place, with an arrow from its target square to each.
void purpose_add_targets(const MoveView *view, Claim *claim, Bitboard men, ArrowKind arrow);

// Lets the claim's line run up to and including `ply` of the view's line.
void purpose_extend(const MoveView *view, Claim *claim, int ply);

// The next ply, up to `last`, at which the man that moves at `ply` moves again; -1 if there is
// none, or it is captured first.
int next_move_of_man(const Variation *line, int ply, int last);

#endif
