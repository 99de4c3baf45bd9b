// The rows of the move model's two input tables. A change here needs a new HUMAN_FORMAT_VERSION
// and new weights. Squares and men are as the side to move sees them.
#ifndef KIBITZ_HUMAN_INPUTS_H
#define KIBITZ_HUMAN_INPUTS_H

#include <assert.h>

#include "human/situation.h"

enum {
    MAX_INPUTS = 192,
    TYPES = PIECE_TYPE_COUNT,
    TYPES_OR_NONE = PIECE_TYPE_COUNT + 1,
    PLACEMENTS = PIECE_TYPE_COUNT * SQUARE_COUNT,
    DISTANCES = 8,
    HEADINGS = 9, // left, straight or right, by back, level or forward
    TRENDS = 3,   // less, the same or more
    KNOTS = 12,   // of a number that is spread over two neighbouring rows
    RANKINGS = 6,
    COUNTS = 8, // of a count that is capped
    EXCHANGE_CLASSES = 7,
};

// GROUP(NAME, ROWS) gives NAME the index of its first row.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the name is being declared
#define GROUP(name, rows) name, name##_LAST = name + (rows)-1

// What describes one move. The first groups describe the turn, and are added to every move.
enum {
    GROUP(TURN_RATING, KNOTS),
    GROUP(TURN_PACE, PACE_COUNT),
    GROUP(TURN_MATERIAL, KNOTS),
    GROUP(TURN_BALANCE, 2 * KNOTS),
    GROUP(TURN_BEST, 2 * KNOTS),
    GROUP(TURN_GAIN, 2 * KNOTS),
    GROUP(TURN_GAP, SIGHT_COUNT *KNOTS),
    GROUP(TURN_DANGER, KNOTS),
    GROUP(TURN_MOVE_NUMBER, KNOTS),
    GROUP(TURN_CHOICES, KNOTS),
    GROUP(TURN_CHECKED_BY, TYPES_OR_NONE),
    GROUP(TURN_HISTORY, RECENT_PLIES + 1),
    GROUP(TURN_LAST_MOVE, TYPES *TYPES_OR_NONE),
    GROUP(TURN_LOOSE, PIECE_COUNT),

    GROUP(INPUT_TO, PLACEMENTS),
    GROUP(INPUT_FROM, PLACEMENTS),
    GROUP(INPUT_PATH, TYPES *HEADINGS *DISTANCES),
    GROUP(INPUT_SPECIAL, 5),
    GROUP(INPUT_CAPTURE, TYPES *TYPES *TRENDS),
    GROUP(INPUT_EXCHANGE, 2 * EXCHANGE_CLASSES),
    GROUP(INPUT_TO_CONTROL, TYPES *TYPES_OR_NONE * 3 * 2),
    GROUP(INPUT_FROM_CONTROL, TYPES *TYPES_OR_NONE * 3),
    GROUP(INPUT_CHECK, TYPES * 2 * 2),
    GROUP(INPUT_EVASIONS, COUNTS),
    GROUP(INPUT_ATTACKS, TYPES *TYPES * 2 * 2 * 2),
    GROUP(INPUT_DEFENDS, TYPES *TYPES * 2 * 2),
    GROUP(INPUT_RELEASES, TYPES *TYPES * 2),
    GROUP(INPUT_ABANDONS, TYPES *TYPES),
    GROUP(INPUT_LOOSE, PIECE_COUNT *TRENDS * 2),
    GROUP(INPUT_UNCOVERS, PIECE_COUNT),
    GROUP(INPUT_LINES_UP, 3 * PIECE_COUNT * TYPES),
    GROUP(INPUT_SHIELDS, TYPES * 2 * TRENDS),
    GROUP(INPUT_THEIR_KING, TYPES *DISTANCES *TRENDS),
    GROUP(INPUT_OUR_KING, TYPES *DISTANCES *TRENDS),
    GROUP(INPUT_KING_ZONE, TYPES * 4 * TRENDS),
    GROUP(INPUT_KING_PRESSURE, COLOR_COUNT *COUNTS *TRENDS),
    GROUP(INPUT_MOBILITY_TO, TYPES *COUNTS),
    GROUP(INPUT_MOBILITY_FROM, TYPES *COUNTS),
    GROUP(INPUT_FILES, TYPES * 4 * 4),
    GROUP(INPUT_PAWN_COVER, TYPES * 2 * 2 * 2),
    GROUP(INPUT_PASSER, RANK_COUNT * 2),
    GROUP(INPUT_NEAR_PASSER, COLOR_COUNT *TYPES *TRENDS * 2),
    GROUP(INPUT_NEIGHBOUR, 3 * HEADINGS * PIECE_COUNT),
    GROUP(INPUT_PREPARES, TYPES *TYPES),

    GROUP(INPUT_TAKES_LAST, TYPES_OR_NONE *TYPES),
    GROUP(INPUT_NEAR_LAST, DISTANCES *DISTANCES),
    GROUP(INPUT_FLEES_LAST, TYPES *TYPES * 2),
    GROUP(INPUT_HITS_LAST, TYPES *TYPES),
    GROUP(INPUT_ANSWERS_LAST, TYPES * 4),
    GROUP(INPUT_NEW_CAPTURE, TYPES * 2),
    GROUP(INPUT_MOVES_AGAIN, 2 * TYPES * 2),
    GROUP(INPUT_NEAR_OWN, DISTANCES),
    GROUP(INPUT_FOLLOWS_OWN, TYPES * 3),
    GROUP(INPUT_REPEATS, 2 * 2),

    GROUP(INPUT_VALUE_LOST, SIGHT_COUNT *KNOTS),
    GROUP(INPUT_CHANCE_LOST, SIGHT_COUNT *KNOTS),
    GROUP(INPUT_RANKING, SIGHT_COUNT *(RANKINGS + 1)),
    GROUP(INPUT_VALUE_GAINED, 2 * KNOTS),
    GROUP(INPUT_THREAT, KNOTS),
    GROUP(INPUT_MATE, 2 * 3),
    GROUP(INPUT_REPLY, TYPES *TYPES_OR_NONE * 2),
    GROUP(INPUT_REPLY_PATH, TRENDS *DISTANCES),
    MOVE_INPUT_ROWS,
};

// What describes the board.
enum {
    GROUP(BOARD_BIAS, 1),
    GROUP(BOARD_MAN, COLOR_COUNT *PLACEMENTS),
    GROUP(BOARD_LAST_MOVE, PLACEMENTS),
    GROUP(BOARD_CASTLING, COLOR_COUNT * 2),
    GROUP(BOARD_COLOR, COLOR_COUNT),
    GROUP(BOARD_RATING, KNOTS),
    BOARD_INPUT_ROWS,
};

#undef GROUP

// Rows to add up, each with a weight.
typedef struct Inputs {
    int count;
    uint16_t rows[MAX_INPUTS];
    float weights[MAX_INPUTS];
} Inputs;

typedef struct MoveInputs {
    Inputs inputs;
    int from; // the man and where it stands, out of PLACEMENTS
    int to;
} MoveInputs;

// A turn, ready for the scorer. Its moves are in the order of the Lookahead.
typedef struct TurnInputs {
    Inputs board;
    Inputs turn;
    int count;
    MoveInputs moves[MAX_MOVES];
} TurnInputs;

static inline void inputs_add_weighted(Inputs *inputs, int row, float weight) {
    assert(inputs->count < MAX_INPUTS);
    inputs->rows[inputs->count] = (uint16_t)row;
    inputs->weights[inputs->count++] = weight;
}

static inline void inputs_add(Inputs *inputs, int row) {
    inputs_add_weighted(inputs, row, 1);
}

// Adds a number from 0 to KNOTS - 1, shared between the two rows that it lies between.
static inline void inputs_add_number(Inputs *inputs, int group, float number) {
    const float held = number < 0 ? 0 : number > KNOTS - 1 ? KNOTS - 1 : number;
    const int below = (int)held;
    const float share = held - (float)below;
    inputs_add_weighted(inputs, group + below, 1 - share);
    if (share > 0) {
        inputs_add_weighted(inputs, group + below + 1, share);
    }
}

// 0, 1 or 2 as `after` is less than, equal to or more than `before`.
static inline int trend(int before, int after) {
    return 1 + (after > before) - (after < before);
}

// Describes the moves that are `wanted`, by their index in the Lookahead; NULL wants all.
void turn_inputs_fill(const Situation *situation, const bool *wanted, TurnInputs *inputs);

#endif
