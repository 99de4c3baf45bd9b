// Fits a few weights by Newton's method, and writes them as a C header.
#ifndef KIBITZ_TOOLS_HUMAN_REGRESSION_H
#define KIBITZ_TOOLS_HUMAN_REGRESSION_H

#include "base/buffer.h"
#include "base/error.h"

enum {
    REGRESSION_MAX_WEIGHTS = 24,
};

// One step towards the greatest likelihood. Begin with `count` set and the rest zero.
typedef struct NewtonStep {
    int count;
    double curvature[REGRESSION_MAX_WEIGHTS][REGRESSION_MAX_WEIGHTS];
    double gradient[REGRESSION_MAX_WEIGHTS];
} NewtonStep;

// Adds `slopes` times `pull` to the gradient, and their outer product times `stiffness` to the
// curvature.
void newton_add(NewtonStep *step, const double *slopes, double pull, double stiffness);

// Adds a prior of this strength that each of the present `weights` is zero.
void newton_restrain(NewtonStep *step, const double *weights, double strength);

// Moves the weights by `share` of the whole step, which it uses up. Restrain the step first.
void newton_apply(NewtonStep *step, double share, double *weights);

// Appends "{1.0000, 2.0000}".
void regression_append_weights(Buffer *text, const double *weights, int count);

// Writes `text` to `path`, and frees it.
bool regression_write(Buffer *text, const char *path, Error *error);

#endif
