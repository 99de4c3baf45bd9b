// The search's tuned numbers. Margins are in Values, depths in plies, and reductions in PLY_UNITs.
#ifndef KIBITZ_SEARCH_PARAMETERS_H
#define KIBITZ_SEARCH_PARAMETERS_H

enum {
    PLY_UNIT = 1024,

    ASPIRATION_MIN_DEPTH = 4,
    ASPIRATION_WINDOW = 10,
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
    HINDSIGHT_REDUCTION_MARGIN = 80,

    REVERSE_FUTILITY_MAX_DEPTH = 10,
    REVERSE_FUTILITY_PER_PLY = 55,
    REVERSE_FUTILITY_IMPROVING = 60,
    REVERSE_FUTILITY_DOUBT_DIVISOR = 2,
    REVERSE_FUTILITY_FLOOR = 15,

    NULL_MOVE_MIN_DEPTH = 3,
    NULL_MOVE_MARGIN = 150, // the static evaluation must clear beta by this, less so much a ply
    NULL_MOVE_MARGIN_PER_PLY = 18,
    NULL_MOVE_REDUCTION = 4,
    NULL_MOVE_DEPTH_DIVISOR = 3,
    NULL_MOVE_LEAD_PER_PLY = 140,
    NULL_MOVE_MAX_LEAD_PLIES = 4,
    NULL_MOVE_VERIFY_DEPTH = 14,
    NULL_MOVE_LONE_PIECE_VERIFY_DEPTH = 7, // zugzwang is far likelier with one piece

    PROBCUT_MIN_DEPTH = 5,
    PROBCUT_REDUCTION = 4,
    PROBCUT_MARGIN = 170,
    PROBCUT_IMPROVING = 45,
    TABLE_PROBCUT_MARGIN = 220,

    UNORDERED_REDUCTION_MIN_DEPTH = 4, // internal iterative reduction

    LATE_MOVE_BASE = 3,
    FUTILITY_MAX_DEPTH = 9,
    FUTILITY_BASE = 100,
    FUTILITY_PER_PLY = 80,
    BAD_CAPTURE_FUTILITY_MAX_DEPTH = 6,
    BAD_CAPTURE_FUTILITY_PER_PLY = 90,
    HISTORY_PRUNING_MAX_DEPTH = 5,
    HISTORY_PRUNING_PER_PLY = -3800,
    HISTORY_PER_PRUNING_PLY = 8000,
    QUIET_EXCHANGE_PER_PLY_SQUARED = -18,
    NOISY_EXCHANGE_PER_PLY = -90,
    NOISY_HISTORY_PER_EXCHANGE_POINT = 64,
    GOOD_CAPTURE_SCORE_DIVISOR = 48,
    VICTIM_SCORE_WEIGHT = 16,
    SAFE_CHECK_SCORE = 12000,
    ESCAPE_SCORE_PER_POINT = 1500,
    ESCAPE_BASE_POINTS = 3,

    SINGULAR_MIN_DEPTH = 6,
    SINGULAR_TABLE_DEPTH_SLACK = 3,
    SINGULAR_MARGIN_SIXTEENTHS_PER_PLY = 12,
    DOUBLE_EXTENSION_MARGIN = 12,
    TRIPLE_EXTENSION_MARGIN = 70,
    SHALLOW_SINGULAR_MARGIN = 20,

    RAISED_ALPHA_MIN_DEPTH = 3,
    RAISED_ALPHA_MAX_DEPTH = 12,

    REDUCTION_BASE = 1100,
    REDUCTION_LOG_WEIGHT = 420, // times ln(depth) * ln(move number)
    REDUCTION_NOISY = -1000,
    REDUCTION_NOT_IMPROVING = 700,
    REDUCTION_CUT_NODE = 1700,
    REDUCTION_PV_NODE = -700,
    REDUCTION_WAS_ON_PV = -900,
    REDUCTION_GIVES_CHECK = -900,
    REDUCTION_NOISY_TABLE_MOVE = 900,
    REDUCTION_MANY_CUTOFFS = 800,
    REDUCTION_PER_DOUBT = -10,
    MANY_CUTOFFS = 3,
    QUIET_HISTORY_PER_REDUCTION_UNIT = 10,
    NOISY_HISTORY_PER_REDUCTION_UNIT = 8,
    DEEPER_RESEARCH_MARGIN = 35,
    SHALLOWER_RESEARCH_MARGIN = 8,

    QUIESCENCE_FUTILITY_MARGIN = 140,
    QUIESCENCE_VALUES_PER_PAWN = 150, // the most that a pawn won in an exchange is taken to bring
    QUIESCENCE_EXCHANGE_FLOOR = -50,
    QUIESCENCE_MAX_MOVES = 2, // besides recaptures

    HISTORY_REWARD_PER_PLY = 260,
    HISTORY_REWARD_OFFSET = 140,
    HISTORY_REWARD_CAP = 2300,
    HISTORY_PENALTY_PER_PLY = 300,
    HISTORY_PENALTY_OFFSET = 120,
    HISTORY_PENALTY_CAP = 1700,
    HISTORY_DEEPER_MARGIN = 70, // a cutoff by this much counts as one ply deeper
    SURPRISE_MARGIN = 50,       // a node that fails low by this much praises the move before it
    EVALUATION_GAIN_WEIGHT = 6,
    EVALUATION_GAIN_CAP = 400,
    CORRECTION_INERTIA = 5,
    CORRECTION_DIVISOR = 24,
};

#endif
