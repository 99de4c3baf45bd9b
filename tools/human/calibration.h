// How well stated chances agree with what then happened.
#ifndef KIBITZ_TOOLS_HUMAN_CALIBRATION_H
#define KIBITZ_TOOLS_HUMAN_CALIBRATION_H

#include <math.h>
#include <stdio.h>

#include "base/numbers.h"

enum {
    CALIBRATION_BINS = 10,
};

typedef struct Calibration {
    double count;
    double stated; // the sum of the chances
    double happened;
    double excess[CALIBRATION_BINS]; // stated less happened, by tenths of the chance
} Calibration;

static inline void calibration_add(Calibration *calibration, double chance, double happened) {
    calibration->count++;
    calibration->stated += chance;
    calibration->happened += happened;
    calibration->excess[int_min((int)(chance * CALIBRATION_BINS), CALIBRATION_BINS - 1)] +=
        chance - happened;
}

static inline double calibration_percent(const Calibration *calibration, double sum) {
    return calibration->count > 0 ? 100 * sum / calibration->count : 0;
}

// The expected calibration error in points: the bins' gaps, weighted by their sizes.
static inline double calibration_gap(const Calibration *calibration) {
    double sum = 0;
    for (int bin = 0; bin < CALIBRATION_BINS; bin++) {
        sum += fabs(calibration->excess[bin]);
    }
    return calibration_percent(calibration, sum);
}

// Three columns of a table: what happened, what was stated, and the gap.
static inline void calibration_print(const Calibration *calibration) {
    printf(" | %6.1f %6.1f %4.1f", calibration_percent(calibration, calibration->happened),
           calibration_percent(calibration, calibration->stated), calibration_gap(calibration));
}

#endif
