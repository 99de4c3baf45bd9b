// A value v wins with chance 1 / (1 + exp((a - v) / b)), and loses as often as -v wins. The
// midpoint a and the spread b depend on the material.
#include "eval/wdl.h"

#include <math.h>

#include "eval/wdl_model.h"

enum {
    CENTIPAWNS_AT_MIDPOINT = 100,
    PER_MILLE = 1000,
};

typedef struct WinCurve {
    double midpoint;
    double spread;
} WinCurve;

static double polynomial(const double *coefficients, size_t count, double x) {
    double sum = 0;
    for (size_t i = count; i > 0; i--) {
        sum = sum * x + coefficients[i - 1];
    }
    return sum;
}

static WinCurve win_curve(const Position *position) {
    const int points =
        position_material_points(position, WHITE) + position_material_points(position, BLACK);
    const double material =
        (double)int_clamp(points, WDL_MATERIAL_MIN, WDL_MATERIAL_MAX) / WDL_MATERIAL_UNIT;
    return (WinCurve){
        .midpoint = polynomial(WDL_MIDPOINT, ARRAY_LENGTH(WDL_MIDPOINT), material),
        .spread = polynomial(WDL_SPREAD, ARRAY_LENGTH(WDL_SPREAD), material),
    };
}

static int wins_per_mille(WinCurve curve, double value) {
    return (int)lround(PER_MILLE / (1 + exp((curve.midpoint - value) / curve.spread)));
}

int wdl_centipawns(const Position *position, Value value) {
    return (int)lround((double)value * CENTIPAWNS_AT_MIDPOINT / win_curve(position).midpoint);
}

Wdl wdl_from_score(const Position *position, Score score) {
    if (score.kind == SCORE_MATE) {
        return score.amount > 0 ? (Wdl){.win = PER_MILLE} : (Wdl){.loss = PER_MILLE};
    }
    const WinCurve curve = win_curve(position);
    const double value = score.amount * curve.midpoint / CENTIPAWNS_AT_MIDPOINT;
    const int win = wins_per_mille(curve, value);
    const int loss = wins_per_mille(curve, -value);
    return (Wdl){.win = win, .draw = PER_MILLE - win - loss, .loss = loss};
}
