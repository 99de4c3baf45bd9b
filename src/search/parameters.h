// The search's numbers: here those that are set by hand, and in tuned.def those fitted in games.
// Margins are in Values, depths in plies, and reductions in PLY_UNITs.
#ifndef KIBITZ_SEARCH_PARAMETERS_H
#define KIBITZ_SEARCH_PARAMETERS_H

enum {
    PLY_UNIT = 1024,

    ASPIRATION_MIN_DEPTH = 4,
    ASPIRATION_WIDENING_DIVISOR = 12000, // the window also grows with the square of the value
    ASPIRATION_MAX_DEPTH_CUT = 3,        // plies given up after repeated fail-highs

    WON_PAWN_BONUS = 400, // for king and pawn against king, where that is a win
    USUAL_DRAW_DIVISOR = 8,

    FIFTY_MOVE_DAMPING_PLIES = 220, // the evaluation would reach zero at this halfmove clock
    TABLE_TRUST_HALFMOVES = 90,     // stored values do not know the clock, so ignore them from here

    // The network's value is scaled by (BASE + the points of all pieces) / DIVISOR, so that the
    // side that leads keeps pieces on.
    MATERIAL_SCALE_BASE = 200,
    MATERIAL_SCALE_DIVISOR = 240,
    MOST_DOUBT = 150, // a larger correction of the evaluation makes the search no warier

    HINDSIGHT_EXTENSION_REDUCTION = 3,

    REVERSE_FUTILITY_MAX_DEPTH = 10,
    REVERSE_FUTILITY_DOUBT_DIVISOR = 2,

    NULL_MOVE_MIN_DEPTH = 3,
    NULL_MOVE_MARGIN_PER_PLY = 18, // taken off NULL_MOVE_MARGIN
    NULL_MOVE_REDUCTION = 4,
    NULL_MOVE_DEPTH_DIVISOR = 3,
    NULL_MOVE_MAX_LEAD_PLIES = 4,
    NULL_MOVE_VERIFY_DEPTH = 14,
    NULL_MOVE_LONE_PIECE_VERIFY_DEPTH = 7, // zugzwang is far likelier with one piece

    PROBCUT_MIN_DEPTH = 5,
    PROBCUT_REDUCTION = 4,
    PROBCUT_IMPROVING = 45,

    UNORDERED_REDUCTION_MIN_DEPTH = 4, // internal iterative reduction

    LATE_MOVE_BASE = 3,
    FUTILITY_MAX_DEPTH = 9,
    BAD_CAPTURE_FUTILITY_MAX_DEPTH = 6,
    HISTORY_PRUNING_MAX_DEPTH = 5,
    NOISY_HISTORY_PER_EXCHANGE_POINT = 64,
    GOOD_CAPTURE_SCORE_DIVISOR = 48,
    ESCAPE_BASE_POINTS = 3,

    SINGULAR_MIN_DEPTH = 6,
    SINGULAR_TABLE_DEPTH_SLACK = 3,
    SINGULAR_MARGIN_SIXTEENTHS_PER_PLY = 12,
    DOUBLE_EXTENSION_MARGIN = 12,
    TRIPLE_EXTENSION_MARGIN = 70,
    SHALLOW_SINGULAR_MARGIN = 20,

    RAISED_ALPHA_MIN_DEPTH = 3,
    RAISED_ALPHA_MAX_DEPTH = 12,

    MANY_CUTOFFS = 3,
    NOISY_HISTORY_PER_REDUCTION_UNIT = 8,
    SHALLOWER_RESEARCH_MARGIN = 8,

    QUIESCENCE_VALUES_PER_PAWN = 150, // the most that a pawn won in an exchange is taken to bring
    QUIESCENCE_MAX_MOVES = 2,         // besides recaptures

    HISTORY_REWARD_OFFSET = 140,
    HISTORY_PENALTY_OFFSET = 120,
    HISTORY_DEEPER_MARGIN = 70, // a cutoff by this much counts as one ply deeper
    SURPRISE_MARGIN = 50,       // a node that fails low by this much praises the move before it
    HISTORY_WEIGHT_UNIT = 64,
    CORRECTION_WEIGHT_UNIT = 1024,
    CORRECTION_RATE_UNIT = 128,
};

#ifdef KIBITZ_TUNABLE // only in kibitz-spsa, which gives each of its threads other values
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name
#define TUNED(name, value, step) extern _Thread_local int name;
#include "search/tuned.def"
#else
enum {
#define TUNED(name, value, step) name = (value),
#include "search/tuned.def"
};
#endif
#undef TUNED

#endif
