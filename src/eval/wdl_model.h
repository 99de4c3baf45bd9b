// Written by tools/wdl/fit_wdl.py, which also reads it back. Do not edit.
// Fitted to 70879 positions from 700 games.
#ifndef KIBITZ_EVAL_WDL_MODEL_H
#define KIBITZ_EVAL_WDL_MODEL_H

// Polynomials in material / WDL_MATERIAL_UNIT, constant term first.
static const double WDL_MIDPOINT[] = {201.4743, -72.6848, -2.7937};
static const double WDL_SPREAD[] = {17.2619, 114.2977, -44.6265};

// Material is both sides' points together, held within these limits.
enum {
    WDL_MATERIAL_MIN = 16,
    WDL_MATERIAL_MAX = 78,
    WDL_MATERIAL_UNIT = 58,
};

#endif
