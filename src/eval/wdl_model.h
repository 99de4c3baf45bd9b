// Written by tools/wdl/fit_wdl.py, which also reads it back. Do not edit.
// Fitted to 75412 positions from 738 games.
#ifndef KIBITZ_EVAL_WDL_MODEL_H
#define KIBITZ_EVAL_WDL_MODEL_H

// Polynomials in material / WDL_MATERIAL_UNIT, constant term first.
static const double WDL_MIDPOINT[] = {205.5001, -48.4321, -13.5541};
static const double WDL_SPREAD[] = {12.5028, 158.7272, -56.6176};

// Material is both sides' points together, held within these limits.
enum {
    WDL_MATERIAL_MIN = 16,
    WDL_MATERIAL_MAX = 78,
    WDL_MATERIAL_UNIT = 58,
};

#endif
