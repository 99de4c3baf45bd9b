// Written by tools/wdl/fit_wdl.py, which also reads it back. Do not edit.
// Fitted to 93599 positions from 940 games.
#ifndef KIBITZ_EVAL_WDL_MODEL_H
#define KIBITZ_EVAL_WDL_MODEL_H

// Polynomials in material / WDL_MATERIAL_UNIT, constant term first.
static const double WDL_MIDPOINT[] = {246.6276, -190.7111, 68.9478};
static const double WDL_SPREAD[] = {34.6203, 61.8818, -6.0232};

// Material is both sides' points together, held within these limits.
enum {
    WDL_MATERIAL_MIN = 16,
    WDL_MATERIAL_MAX = 78,
    WDL_MATERIAL_UNIT = 58,
};

#endif
