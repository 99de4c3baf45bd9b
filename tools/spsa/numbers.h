// The numbers of search/tuned.def, as a point that can be moved.
#ifndef KIBITZ_SPSA_NUMBERS_H
#define KIBITZ_SPSA_NUMBERS_H

#include "base/buffer.h"

enum {
#define TUNED(name, value, step) INDEX_OF_##name,
#include "search/tuned.def"
#undef TUNED
    NUMBER_COUNT,
};

// How many steps each number is from its shipped value.
typedef struct Offsets {
    double of[NUMBER_COUNT];
} Offsets;

// Gives the searches of the calling thread these numbers. An engine takes its table of reductions
// from those in force when it is created.
void numbers_apply(const Offsets *offsets);

// Appends a line of tuned.def for each number.
void numbers_write(const Offsets *offsets, Buffer *text);

#endif
