#include "regression.h"

#include "base/file.h"

void newton_add(NewtonStep *step, const double *slopes, double pull, double stiffness) {
    for (int row = 0; row < step->count; row++) {
        step->gradient[row] += pull * slopes[row];
        for (int column = 0; column < step->count; column++) {
            step->curvature[row][column] += stiffness * slopes[row] * slopes[column];
        }
    }
}

void newton_restrain(NewtonStep *step, const double *weights, double strength) {
    for (int i = 0; i < step->count; i++) {
        step->gradient[i] -= strength * weights[i];
        step->curvature[i][i] += strength;
    }
}

// The curvature is positive definite, so elimination needs no choice of pivots.
void newton_apply(NewtonStep *step, double share, double *weights) {
    for (int pivot = 0; pivot < step->count; pivot++) {
        for (int row = 0; row < step->count; row++) {
            if (row == pivot) {
                continue;
            }
            const double factor = step->curvature[row][pivot] / step->curvature[pivot][pivot];
            for (int column = pivot; column < step->count; column++) {
                step->curvature[row][column] -= factor * step->curvature[pivot][column];
            }
            step->gradient[row] -= factor * step->gradient[pivot];
        }
    }
    for (int i = 0; i < step->count; i++) {
        weights[i] += share * step->gradient[i] / step->curvature[i][i];
    }
}

void regression_append_weights(Buffer *text, const double *weights, int count) {
    for (int i = 0; i < count; i++) {
        buffer_printf(text, "%s%.4f", i == 0 ? "{" : ", ", weights[i]);
    }
    buffer_append_char(text, '}');
}

bool regression_write(Buffer *text, const char *path, Error *error) {
    const bool is_written = text->failed
                                ? error_out_of_memory(error)
                                : file_write_atomically(path, text->data, text->length, error);
    buffer_free(text);
    return is_written;
}
