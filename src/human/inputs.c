#include "human/inputs.h"

#include <math.h>

#include "human/move_traits.h"
#include "human/rating.h"

enum {
    VALUE_CAP = 3000, // mates count as this much
    RATING_PER_KNOT = 300,
    POINTS_PER_KNOT = 13,
    CHOICES_PER_KNOT = 8,
    MOVES_PER_KNOT = 8,
};

// Differences of value are told apart most finely near zero: the knots lie at 0, 1, 4, 9 and so on
// times this, which puts the last near a rook.
#define VALUE_PER_SQUARED_KNOT 12.0F

// The best two values at one sight, and every move's value there.
typedef struct Field {
    int best;
    int second;
    float best_chance;
    int16_t values[MAX_MOVES]; // capped; below -VALUE_CAP where there is none
} Field;

static float value_knot(int difference) {
    return sqrtf((float)int_max(difference, 0) / VALUE_PER_SQUARED_KNOT);
}

// A group of 2 * KNOTS rows, one half for each sign.
static void add_signed_value(Inputs *inputs, int group, int value) {
    inputs_add_number(inputs, group + (value < 0 ? KNOTS : 0), value_knot(abs(value)));
}

// An S-curve from 0 to 1: in a position that is won or lost anyway, little is at stake.
static float winning_chance(int value) {
    const float edge = (float)value / (2 * VALUE_SIGMOID_SCALE);
    return (1 + edge / sqrtf(1 + edge * edge)) / 2;
}

static void survey_field(const Lookahead *lookahead, Sight sight, Field *field) {
    field->best = -VALUE_CAP;
    field->second = -VALUE_CAP;
    for (int i = 0; i < lookahead->count; i++) {
        const int seen = lookahead->moves[i].values[sight];
        const int value =
            seen == VALUE_NONE ? -VALUE_CAP - 1 : int_clamp(seen, -VALUE_CAP, VALUE_CAP);
        field->values[i] = (int16_t)value;
        field->second = int_max(field->second, int_min(field->best, value));
        field->best = int_max(field->best, value);
    }
    field->best_chance = winning_chance(field->best);
}

static void add_standing_in_field(const Field *field, int count, int sight, int index,
                                  Inputs *inputs) {
    const int16_t value = field->values[index];
    const int rankings = INPUT_RANKING + sight * (RANKINGS + 1);
    if (value < -VALUE_CAP) {
        inputs_add(inputs, rankings + RANKINGS);
        return;
    }
    int better = 0;
    for (int i = 0; i < count; i++) {
        better += field->values[i] > value;
    }
    const int ranking = int_min(better, 3) + (better >= 6) + (better >= 12);
    inputs_add(inputs, rankings + ranking);
    inputs_add_number(inputs, INPUT_VALUE_LOST + sight * KNOTS, value_knot(field->best - value));
    if (sight != SIGHT_STATIC) {
        const float lost = fmaxf(field->best_chance - winning_chance(value), 0);
        inputs_add_number(inputs, INPUT_CHANCE_LOST + sight * KNOTS, (KNOTS - 1) * sqrtf(lost));
    }
}

// A refutation is missed more often when it is a long or a backward move, or takes another man.
static void add_reply(const Position *position, const MoveLook *look, Inputs *inputs) {
    const Square from = move_from(look->reply);
    const Square to = move_destination(look->reply);
    const bool takes_mover = to == move_destination(look->move);
    const bool is_vacated = to == move_from(look->move) || to == from;
    const Piece victim = takes_mover  ? position->board[move_from(look->move)]
                         : is_vacated ? NO_PIECE
                                      : position->board[to];
    const int men =
        (int)piece_type(position->board[from]) * TYPES_OR_NONE + (int)piece_type(victim);
    inputs_add(inputs, INPUT_REPLY + men * 2 + takes_mover);
    const int advance = trend(square_relative_rank(position->side_to_move, to),
                              square_relative_rank(position->side_to_move, from));
    inputs_add(inputs, INPUT_REPLY_PATH + advance * DISTANCES + square_distance(from, to));
}

static void add_calculation(const Situation *situation, const Field *fields, int index,
                            Inputs *inputs) {
    const Lookahead *lookahead = &situation->lookahead;
    const MoveLook *look = &lookahead->moves[index];
    Value deepest = 0;
    for (int sight = 0; sight < SIGHT_COUNT; sight++) {
        add_standing_in_field(&fields[sight], lookahead->count, sight, index, inputs);
        deepest = look->values[sight] == VALUE_NONE ? deepest : look->values[sight];
    }
    add_signed_value(inputs, INPUT_VALUE_GAINED,
                     fields[SIGHT_CAPTURES].values[index] - lookahead->standing);
    if (look->threat > 0) {
        inputs_add_number(inputs, INPUT_THREAT, value_knot(look->threat));
    }
    if (value_is_decisive(deepest)) {
        const int moves_after_first = (VALUE_MATE - abs(deepest) - 1) / 2;
        inputs_add(inputs, INPUT_MATE + int_min(moves_after_first, 2) * 2 + (deepest < 0));
    }
    if (look->reply != MOVE_NONE) {
        add_reply(&situation->position, look, inputs);
    }
}

static float rating_knot(int rating) {
    return (float)(rating - HUMAN_RATING_MIN) / RATING_PER_KNOT;
}

static void describe_board(const Situation *situation, Inputs *inputs) {
    const Position *position = &situation->position;
    const Color us = position->side_to_move;
    inputs->count = 0;
    inputs_add(inputs, BOARD_BIAS);
    inputs_add(inputs, BOARD_COLOR + (int)us);
    inputs_add_number(inputs, BOARD_RATING, rating_knot(situation->rating));
    for (Bitboard men = position_occupied(position); men != 0;) {
        const Square square = bitboard_pop(&men);
        const Piece piece = position->board[square];
        const bool is_theirs = piece_color(piece) != us;
        inputs_add(inputs,
                   BOARD_MAN + is_theirs * PLACEMENTS + placement(us, piece_type(piece), square));
        if (bitboard_has(position->castling_rooks, square)) {
            const bool is_kingside = square > position_king(position, piece_color(piece));
            inputs_add(inputs, BOARD_CASTLING + is_theirs * 2 + is_kingside);
        }
    }
    const Move last = situation->recent.moves[0];
    if (last != MOVE_NONE) {
        inputs_add(inputs, BOARD_LAST_MOVE + placement(us, type_that_moved(position, last),
                                                       move_destination(last)));
    }
}

static void add_history(const Situation *situation, Inputs *inputs) {
    const Recent *recent = &situation->recent;
    int known = 0;
    while (known < RECENT_PLIES && recent->moves[known] != MOVE_NONE) {
        known++;
    }
    inputs_add(inputs, TURN_HISTORY + known);
    if (known > 0) {
        const int mover = (int)type_that_moved(&situation->position, recent->moves[0]);
        inputs_add(inputs, TURN_LAST_MOVE + mover * TYPES_OR_NONE + recent->captured);
    }
    // Many FENs say move 1 whatever the move is.
    const int number = situation->position.fullmove_number;
    inputs_add_number(inputs, TURN_MOVE_NUMBER,
                      number <= 1 ? 0 : 1 + (float)number / MOVES_PER_KNOT);
}

static void describe_turn(const Situation *situation, const Control *control, const Field *fields,
                          Inputs *inputs) {
    const Position *position = &situation->position;
    const Lookahead *lookahead = &situation->lookahead;
    const Color us = position->side_to_move;
    const int ours = position_material_points(position, us);
    const int theirs = position_material_points(position, color_opponent(us));
    inputs->count = 0;
    inputs_add_number(inputs, TURN_RATING, rating_knot(situation->rating));
    inputs_add(inputs, TURN_PACE + (int)situation->pace);
    inputs_add_number(inputs, TURN_MATERIAL, (float)(ours + theirs) / POINTS_PER_KNOT);
    inputs_add_number(inputs, TURN_BALANCE + (ours < theirs ? KNOTS : 0),
                      sqrtf((float)abs(ours - theirs)));
    add_signed_value(inputs, TURN_BEST, fields[SIGHT_FOLLOW_UP].best / 2);
    add_signed_value(inputs, TURN_GAIN, fields[SIGHT_FOLLOW_UP].best - lookahead->standing);
    for (int sight = 0; sight < SIGHT_COUNT; sight++) {
        inputs_add_number(inputs, TURN_GAP + sight * KNOTS,
                          value_knot(fields[sight].best - fields[sight].second));
    }
    inputs_add_number(inputs, TURN_DANGER, value_knot(lookahead->danger));
    inputs_add_number(inputs, TURN_CHOICES, (float)lookahead->count / CHOICES_PER_KNOT);
    if (position->checkers != 0) {
        const Piece checker = position->board[bitboard_first(position->checkers)];
        inputs_add(inputs, TURN_CHECKED_BY + (int)piece_type(checker));
    }
    for (Bitboard men = control->loose; men != 0;) {
        inputs_add(inputs, TURN_LOOSE + piece_as_seen(us, position->board[bitboard_pop(&men)]));
    }
    add_history(situation, inputs);
}

void turn_inputs_fill(const Situation *situation, const bool *wanted, TurnInputs *inputs) {
    const Lookahead *lookahead = &situation->lookahead;
    Control control;
    control_survey(&situation->position, &control);
    Field fields[SIGHT_COUNT];
    for (Sight sight = 0; sight < SIGHT_COUNT; sight++) {
        survey_field(lookahead, sight, &fields[sight]);
    }
    describe_board(situation, &inputs->board);
    describe_turn(situation, &control, fields, &inputs->turn);
    inputs->count = 0;
    for (int i = 0; i < lookahead->count; i++) {
        if (wanted != NULL && !wanted[i]) {
            continue;
        }
        MoveInputs *described = &inputs->moves[inputs->count++];
        described->inputs.count = 0;
        move_traits_add(situation, &control, lookahead->moves[i].move, described);
        add_calculation(situation, fields, i, &described->inputs);
    }
}
