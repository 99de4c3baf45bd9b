// What each forced style likes in a position. A draw stays worth 0, so a bias that is positive in
// most positions is also contempt, and a negative one welcomes draws.
#include "eval/features.h"
#include "search/parameters.h"
#include "search/style.h"
#include "search/values.h"

// In Values at full weight. Traded points are those of the opponent's pieces, since the root.
enum {
    ATTACK_CONTEMPT = 60,
    ATTACK_PER_PRESSURE = 9,
    ATTACK_PER_POINT_AHEAD = -36, // material matters less, so sacrifices come cheaper
    ATTACK_PER_TRADED_POINT = -6,
    ATTACK_QUEEN = 30,

    MANOEUVRE_PER_TRADED_POINT = 14,
    MANOEUVRE_PER_WEAK_PAWN = 14, // the opponent's less its own

    DEFENCE_CONTEMPT = -190,
    DEFENCE_PER_PRESSURE = -7,
    DEFENCE_PER_LOCKED_PAWN = 30,
    DEFENCE_PER_GUARD = 6, // its own men beside its king, while there is a queen to fear
    DEFENCE_ENEMY_QUEEN = -20,
};

enum {
    MAX_COUNTED_PRESSURE = 24,
    MAX_COUNTED_LEAD = 4, // in points; beyond it, material has its usual worth
};

int style_enemy_points(const Position *position, Color side) {
    const Color enemy = color_opponent(side);
    const int pawns = bitboard_count(position_pieces(position, enemy, PAWN));
    return int_min(position_material_points(position, enemy) - pawns, STYLE_MAX_ENEMY_POINTS);
}

static int counted_pressure(const Position *position, Color attacker) {
    return int_min(shashin_king_pressure(position, attacker), MAX_COUNTED_PRESSURE);
}

// Isolated pawns, and those with a pawn of their own behind them.
static int weak_pawn_count(const Position *position, Color color) {
    const Bitboard pawns = position_pieces(position, color, PAWN);
    return bitboard_count(pawns_isolated(position, color) | (pawns & squares_ahead(color, pawns)));
}

static Value attack_bias(const Position *position, Color us, int traded) {
    const int lead = position_material_points(position, us) -
                     position_material_points(position, color_opponent(us));
    Value bias = ATTACK_CONTEMPT + ATTACK_PER_TRADED_POINT * traded +
                 ATTACK_PER_PRESSURE * counted_pressure(position, us);
    // Without a queen there is seldom an attack to pay for.
    if (position_pieces(position, us, QUEEN) != 0) {
        bias += ATTACK_QUEEN +
                ATTACK_PER_POINT_AHEAD * int_clamp(lead, -MAX_COUNTED_LEAD, MAX_COUNTED_LEAD);
    }
    return bias;
}

static Value manoeuvre_bias(const Position *position, Color us, int traded) {
    const Color them = color_opponent(us);
    const int weak_pawns = weak_pawn_count(position, them) - weak_pawn_count(position, us);
    return MANOEUVRE_PER_TRADED_POINT * traded + MANOEUVRE_PER_WEAK_PAWN * weak_pawns;
}

static Value defence_bias(const Position *position, Color us) {
    const Color them = color_opponent(us);
    const Bitboard locked = bitboard_forward(us, position_pieces(position, us, PAWN)) &
                            position_pieces(position, them, PAWN);
    Value bias = DEFENCE_CONTEMPT + DEFENCE_PER_LOCKED_PAWN * bitboard_count(locked) +
                 DEFENCE_PER_PRESSURE * counted_pressure(position, them);
    if (position_pieces(position, them, QUEEN) != 0) {
        const Bitboard guards = attacks_king(position_king(position, us)) & position->by_color[us];
        bias += DEFENCE_ENEMY_QUEEN + DEFENCE_PER_GUARD * bitboard_count(guards);
    }
    return bias;
}

Value style_bias(const Style *style, const Position *position) {
    const StyleBlend blend = style->blend;
    const Color us = style->side;
    const int traded = style->enemy_points - style_enemy_points(position, us);
    int sum = 0;
    if (blend.attack > 0) {
        sum += blend.attack * attack_bias(position, us, traded);
    }
    if (blend.manoeuvre > 0) {
        sum += blend.manoeuvre * manoeuvre_bias(position, us, traded);
    }
    if (blend.defence > 0) {
        sum += blend.defence * defence_bias(position, us);
    }
    const Value bias = sum / STYLE_FULL_WEIGHT;
    return position->side_to_move == us ? bias : -bias;
}

Value style_line_bias(const Style *style, const Position *start, const Line *line) {
    if (!style->is_forced) {
        return 0;
    }
    Position end = *start;
    for (int i = 0; i < line->length; i++) {
        position_play(&end, line->moves[i], &end);
    }
    const Value bias = style_bias(style, &end) * (FIFTY_MOVE_DAMPING_PLIES - end.halfmove_clock) /
                       FIFTY_MOVE_DAMPING_PLIES;
    return end.side_to_move == start->side_to_move ? bias : -bias;
}

// A value of 0 would be taken for a draw, which holds no bias.
static Value add_bias(Value value, Value bias) {
    return bias != 0 && value + bias == VALUE_DRAW ? VALUE_DRAW + 1 : value + bias;
}

RootHint style_bias_hint(const RootHint *hint, Value bias) {
    RootHint biased = *hint;
    biased.floor = add_bias(hint->floor, bias);
    biased.ceiling = add_bias(hint->ceiling, bias);
    return biased;
}

Value style_unbias(const Style *style, const Position *root, const Line *line, Value value) {
    const bool holds_bias = value != VALUE_DRAW && abs(value) < VALUE_EVALUATION_LIMIT / 2;
    return holds_bias ? value - style_line_bias(style, root, line) : value;
}
