#include "eval/shashin.h"

#include "eval/classical.h"
#include "eval/features.h"

enum {
    LEVEL_PERCENT = 50,
    MARGIN_PER_PERCENT = 20, // wins less losses, per mille, that add one percent to the score
    MAX_COUNTED_ATTACKERS = 4,
    STAKE_PER_LOOSE_MAN = 5, // on the scale of king pressure
    SHARP_STAKE = 7,
};

static const ShashinZoneInfo ZONES[ZONE_COUNT] = {
    [ZONE_HIGH_PETROSIAN] = {"High Petrosian", "−+", "lost"},
    [ZONE_HIGH_MIDDLE_PETROSIAN] = {"High-Middle Petrosian", "−+ / ∓", "probably lost"},
    [ZONE_MIDDLE_PETROSIAN] = {"Middle Petrosian", "∓", "clearly worse"},
    [ZONE_MIDDLE_LOW_PETROSIAN] = {"Middle-Low Petrosian", "∓ / ⩱", "distinctly worse"},
    [ZONE_LOW_PETROSIAN] = {"Low Petrosian", "⩱", "slightly worse"},
    [ZONE_CAPABLANCA_PETROSIAN] = {"Chaos: Capablanca-Petrosian", "↓", "under pressure"},
    [ZONE_CAPABLANCA] = {"Capablanca", "=", "level"},
    [ZONE_CAPABLANCA_TAL] = {"Chaos: Capablanca-Tal", "↑", "initiative"},
    [ZONE_LOW_TAL] = {"Low Tal", "⩲", "slightly better"},
    [ZONE_MIDDLE_LOW_TAL] = {"Middle-Low Tal", "⩲ / ±", "growing edge"},
    [ZONE_MIDDLE_TAL] = {"Middle Tal", "±", "clearly better"},
    [ZONE_HIGH_MIDDLE_TAL] = {"High-Middle Tal", "± / +−", "nearly winning"},
    [ZONE_HIGH_TAL] = {"High Tal", "+−", "winning"},
};

// The highest win probability in each zone.
static const int ZONE_TOPS[ZONE_COUNT] = {5, 10, 15, 20, 24, 49, 50, 75, 79, 84, 89, 94, 100};

int shashin_win_probability(Wdl wdl) {
    const int margin = wdl.win - wdl.loss;
    const int percent = (abs(margin) + MARGIN_PER_PERCENT / 2 - 1) / MARGIN_PER_PERCENT;
    return LEVEL_PERCENT + (margin < 0 ? -percent : percent);
}

ShashinZone shashin_zone(Wdl wdl) {
    const int probability = shashin_win_probability(wdl);
    ShashinZone zone = ZONE_HIGH_PETROSIAN;
    while (zone < ZONE_HIGH_TAL && probability > ZONE_TOPS[zone]) {
        zone++;
    }
    return zone;
}

const ShashinZoneInfo *shashin_zone_info(ShashinZone zone) {
    return &ZONES[zone];
}

static double packing_density(const Position *position, Color color) {
    const Bitboard men =
        position->by_color[color] &
        (position->by_type[KING] | position->by_type[KNIGHT] | position->by_type[PAWN]);
    if (!bitboard_has_several(men)) {
        return 0.0;
    }
    const Bitboard files = files_of(men) & bitboard_rank(RANK_1);
    const int width = bitboard_last(files) - bitboard_first(files) + 1;
    const int height = square_rank(bitboard_last(men)) - square_rank(bitboard_first(men)) + 1;
    return (double)bitboard_count(men) / (width * height);
}

static double expansion(const Position *position, Color color) {
    int ranks = 0;
    for (Bitboard men = position->by_color[color]; men != 0;) {
        ranks += square_relative_rank(color, bitboard_pop(&men)) + 1;
    }
    return (double)ranks / bitboard_count(position->by_color[color]);
}

// A weakness endangers its own side, and an attack or a threat the other.
static void add_to_safety(const TraceInstance *instance, ShashinFactors factors[COLOR_COUNT]) {
    if (term_info(instance->term)->sense == SENSE_WEAKNESS) {
        factors[instance->color].safety += instance->value;
    } else {
        factors[color_opponent(instance->color)].safety -= instance->value;
    }
}

void shashin_factors(const Position *position, ShashinFactors factors[COLOR_COUNT]) {
    for (Color color = WHITE; color <= BLACK; color++) {
        factors[color] = (ShashinFactors){
            .material = position_material_points(position, color),
            .packing_density = packing_density(position, color),
            .expansion = expansion(position, color),
        };
    }
    Trace trace;
    classical_trace(position, &trace);
    for (int i = 0; i < trace.instance_count; i++) {
        const TraceInstance *instance = &trace.instances[i];
        const TermGroup group = term_info(instance->term)->group;
        if (group == GROUP_MOBILITY) {
            factors[instance->color].mobility += bitboard_count(instance->squares);
        } else if ((group & (GROUP_KING_SAFETY | GROUP_THREATS)) && instance->term != TERM_TEMPO) {
            add_to_safety(instance, factors);
        }
    }
}

int shashin_king_pressure(const Position *position, Color attacker) {
    const Bitboard zone = king_zone(position, color_opponent(attacker));
    const Bitboard occupied = position_occupied(position);
    int attackers = 0;
    int attacks = 0;
    for (Bitboard men = position_officers(position, attacker); men != 0;) {
        const Square square = bitboard_pop(&men);
        const Bitboard hit = attacks_of(position->board[square], square, occupied) & zone;
        attackers += hit != 0;
        attacks += bitboard_count(hit);
    }
    const int pressure = attacks * (1 + int_min(attackers, MAX_COUNTED_ATTACKERS)) / 2;
    return position_pieces(position, attacker, QUEEN) != 0 ? pressure : pressure / 2;
}

static int stake_of(const Position *position, Color attacker) {
    const Color defender = color_opponent(attacker);
    const Bitboard occupied = position_occupied(position);
    const Bitboard undefended = position->by_color[defender] &
                                position_attacks_by(position, attacker, occupied) &
                                ~position_attacks_by(position, defender, occupied);
    const Bitboard hit_by_pawns =
        position_officers(position, defender) &
        attacks_pawns(attacker, position_pieces(position, attacker, PAWN));
    return shashin_king_pressure(position, attacker) +
           STAKE_PER_LOOSE_MAN * bitboard_count(undefended | hit_by_pawns);
}

bool shashin_is_sharp(const Position *position) {
    return stake_of(position, WHITE) >= SHARP_STAKE && stake_of(position, BLACK) >= SHARP_STAKE;
}
