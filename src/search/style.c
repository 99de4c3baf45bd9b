#include "search/style.h"

enum {
    WEIGHT_PER_DEGREE = STYLE_FULL_WEIGHT / DEGREE_COUNT,
    LOW_WEIGHT = WEIGHT_PER_DEGREE,
    MIDDLE_WEIGHT = 2 * WEIGHT_PER_DEGREE,
    BETWEEN_DEGREES = WEIGHT_PER_DEGREE / 2,
};

// What each part of a blend does to the search at full weight, in the units of parameters.h.
enum {
    ATTACK_FORCING_REDUCTION = -600, // of its own checks and captures
    ATTACK_SACRIFICE_ALLOWANCE = 120,
    MANOEUVRE_CALM_REDUCTION = 150,   // of both sides: plans need depth more than width
    DEFENCE_FORCING_REDUCTION = -600, // of the opponent's checks and captures
    DEFENCE_SACRIFICE_ALLOWANCE = 120,
    CHAOS_REDUCTION = -400, // of every move
    CHAOS_FUTILITY_MARGIN = 40,
};

static const StyleBlend BLEND_BY_ZONE[ZONE_COUNT] = {
    [ZONE_HIGH_PETROSIAN] = {.defence = STYLE_FULL_WEIGHT},
    [ZONE_HIGH_MIDDLE_PETROSIAN] = {.defence = MIDDLE_WEIGHT + BETWEEN_DEGREES},
    [ZONE_MIDDLE_PETROSIAN] = {.defence = MIDDLE_WEIGHT},
    [ZONE_MIDDLE_LOW_PETROSIAN] = {.defence = LOW_WEIGHT + BETWEEN_DEGREES},
    [ZONE_LOW_PETROSIAN] = {.defence = LOW_WEIGHT},
    [ZONE_CAPABLANCA_PETROSIAN] = {.manoeuvre = LOW_WEIGHT, .defence = BETWEEN_DEGREES},
    [ZONE_CAPABLANCA] = {.manoeuvre = MIDDLE_WEIGHT},
    [ZONE_CAPABLANCA_TAL] = {.manoeuvre = LOW_WEIGHT, .attack = BETWEEN_DEGREES},
    [ZONE_LOW_TAL] = {.attack = LOW_WEIGHT},
    [ZONE_MIDDLE_LOW_TAL] = {.attack = LOW_WEIGHT + BETWEEN_DEGREES},
    [ZONE_MIDDLE_TAL] = {.attack = MIDDLE_WEIGHT},
    [ZONE_HIGH_MIDDLE_TAL] = {.attack = MIDDLE_WEIGHT + BETWEEN_DEGREES},
    [ZONE_HIGH_TAL] = {.attack = STYLE_FULL_WEIGHT},
};

static const StyleBlend CHAOS_BLEND = {LOW_WEIGHT, LOW_WEIGHT, LOW_WEIGHT};

static int part_count(StyleBlend blend) {
    return (blend.attack > 0) + (blend.manoeuvre > 0) + (blend.defence > 0);
}

// The mean of the degrees that are set, so that two neighbours give the zone between them.
static int forced_weight(bool plain, const bool degrees[DEGREE_COUNT]) {
    int sum = 0;
    int count = 0;
    for (int degree = DEGREE_LOW; degree < DEGREE_COUNT; degree++) {
        if (degrees[degree] || (plain && degree == DEGREE_MIDDLE)) {
            sum += (degree + 1) * WEIGHT_PER_DEGREE;
            count++;
        }
    }
    return count > 0 ? sum / count : 0;
}

static StyleBlend forced_blend(const StyleOptions *options) {
    const StyleBlend whole = {
        .attack = forced_weight(options->tal, options->tal_degrees),
        .manoeuvre = options->capablanca ? MIDDLE_WEIGHT : 0,
        .defence = forced_weight(options->petrosian, options->petrosian_degrees),
    };
    // Each of two parts keeps two thirds of its weight, and each of three a half.
    const int halves = part_count(whole) + 1;
    return (StyleBlend){2 * whole.attack / halves, 2 * whole.manoeuvre / halves,
                        2 * whole.defence / halves};
}

static StyleBlend automatic_blend(const Position *root, ShashinZone zone) {
    const bool is_undecided = zone >= ZONE_CAPABLANCA_PETROSIAN && zone <= ZONE_CAPABLANCA_TAL;
    return is_undecided && shashin_is_sharp(root) ? CHAOS_BLEND : BLEND_BY_ZONE[zone];
}

static void shape_search(Style *style) {
    const StyleBlend blend = style->blend;
    const Color us = style->side;
    const Color them = color_opponent(us);
    const bool is_chaos = part_count(blend) == 3;
    const int everywhere = is_chaos ? CHAOS_REDUCTION : 0;
    const int calm = everywhere + MANOEUVRE_CALM_REDUCTION * blend.manoeuvre / STYLE_FULL_WEIGHT;

    style->reduction[us][false] = calm;
    style->reduction[them][false] = calm;
    style->reduction[us][true] =
        everywhere + ATTACK_FORCING_REDUCTION * blend.attack / STYLE_FULL_WEIGHT;
    style->reduction[them][true] =
        everywhere + DEFENCE_FORCING_REDUCTION * blend.defence / STYLE_FULL_WEIGHT;
    style->sacrifice_allowance[us] = ATTACK_SACRIFICE_ALLOWANCE * blend.attack / STYLE_FULL_WEIGHT;
    style->sacrifice_allowance[them] =
        DEFENCE_SACRIFICE_ALLOWANCE * blend.defence / STYLE_FULL_WEIGHT;
    style->futility_margin = is_chaos ? CHAOS_FUTILITY_MARGIN : 0;
}

bool style_is_wanted(const StyleOptions *options) {
    return options->is_automatic || part_count(forced_blend(options)) > 0;
}

Style style_choose(const StyleOptions *options, const Position *root, ShashinZone zone) {
    Style style = {.blend = forced_blend(options), .side = root->side_to_move};
    style.enemy_points = style_enemy_points(root, style.side);
    style.is_forced = part_count(style.blend) > 0;
    if (!style.is_forced && options->is_automatic) {
        style.blend = automatic_blend(root, zone);
    }
    shape_search(&style);
    return style;
}

const char *style_name(const Style *style) {
    // By attack, manoeuvre and defence.
    static const char *const NAMES[2][2][2] = {
        {{"none", "Petrosian"}, {"Capablanca", "Capablanca-Petrosian"}},
        {{"Tal", "Tal-Petrosian"}, {"Tal-Capablanca", "Tal-Capablanca-Petrosian"}},
    };
    const StyleBlend blend = style->blend;
    return NAMES[blend.attack > 0][blend.manoeuvre > 0][blend.defence > 0];
}

uint16_t style_bias_id(const Style *style) {
    if (!style->is_forced) {
        return 0;
    }
    const StyleBlend blend = style->blend;
    int id = blend.attack * (STYLE_FULL_WEIGHT + 1) + blend.defence;
    id = id * 2 + (blend.manoeuvre > 0); // its weight follows from which other parts there are
    id = id * (STYLE_MAX_ENEMY_POINTS + 1) + style->enemy_points;
    return (uint16_t)(id * COLOR_COUNT + (int)style->side);
}
