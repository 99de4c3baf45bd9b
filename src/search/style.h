// Shashin's styles. A style is a blend of attack (Tal), manoeuvre (Capablanca) and defence
// (Petrosian). It shapes what the search prunes, and a forced one also biases the evaluation. It
// belongs to the side that moves at the root: the opponent is not assumed to share it.
#ifndef KIBITZ_SEARCH_STYLE_H
#define KIBITZ_SEARCH_STYLE_H

#include <stdint.h>

#include "eval/shashin.h"
#include "search/approach.h"
#include "search/root_hint.h"

enum {
    STYLE_FULL_WEIGHT = 12,
    STYLE_MAX_ENEMY_POINTS = 31,
};

// Each weight is from 0 to STYLE_FULL_WEIGHT. With all three, the blend is Shashin's chaos.
typedef struct StyleBlend {
    int attack;
    int manoeuvre;
    int defence;
} StyleBlend;

// All zero changes nothing.
typedef struct Style {
    StyleBlend blend;
    Color side;
    bool is_forced;
    int enemy_points; // at the root, from where trades are counted
    // By the colour of the mover: what is added to the reduction of its quiet moves and of its
    // checks and captures, and how much more material it may give up before a move is pruned.
    int reduction[COLOR_COUNT][2];
    int sacrifice_allowance[COLOR_COUNT];
    Value futility_margin; // added to those of futility and reverse futility
} Style;

bool style_is_wanted(const StyleOptions *options);

// The style for a root position whose side to move is in `zone`.
Style style_choose(const StyleOptions *options, const Position *root, ShashinZone zone);

// "Tal", "Capablanca-Petrosian" and so on; "none" for the empty blend.
const char *style_name(const Style *style);

// The points of the knights, bishops, rooks and queens that face `side`, up to those of the start.
int style_enemy_points(const Position *position, Color side);

// What a forced style adds to the evaluation of a position, for the side to move there.
Value style_bias(const Style *style, const Position *position);

// The bias that the value of a line holds, for the side to move at its start. 0 unless forced.
Value style_line_bias(const Style *style, const Position *start, const Line *line);

// A hint's floor and ceiling are true values. This is the hint for a value that holds `bias`.
RootHint style_bias_hint(const RootHint *hint, Value bias);

// The value of a line from the root without the bias at its end, for the side to move at the root.
// Draws and mates have none.
Value style_unbias(const Style *style, const Position *root, const Line *line, Value value);

// A number below 2^15 that two styles share only if they bias alike. It is 0 without a bias.
uint16_t style_bias_id(const Style *style);

#endif
