// Written by tools/wdl/fit_wdl.py, which also reads it back. Do not edit.
// Starting values, not fitted to any games.
#ifndef KIBITZ_EVAL_WDL_MODEL_H
#define KIBITZ_EVAL_WDL_MODEL_H

// Polynomials in material / WDL_MATERIAL_UNIT, constant term first.
static const double WDL_MIDPOINT[] = {170.0, 0.0, 0.0};
static const double WDL_SPREAD[] = {35.0, 0.0, 0.0};

// Material is both sides' points together, held within these limits.
enum {
    WDL_MATERIAL_MIN = 16,
    WDL_MATERIAL_MAX = 78,
    WDL_MATERIAL_UNIT = 58,
};

#endif
