// Small helpers for integers and arrays.
#ifndef KIBITZ_BASE_NUMBERS_H
#define KIBITZ_BASE_NUMBERS_H

#define ARRAY_LENGTH(array) (sizeof(array) / sizeof((array)[0]))

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int lowest, int highest) {
    return int_min(int_max(value, lowest), highest);
}

#endif
