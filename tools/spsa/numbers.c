#include "spsa/numbers.h"

#include <math.h>

#include "search/parameters.h"

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): they stand in for constants
#define TUNED(name, value, step) _Thread_local int(name) = (value);
#include "search/tuned.def"
#undef TUNED
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

static int moved(int value, int step, double offset) {
    return value + (int)lround(step * offset);
}

void numbers_apply(const Offsets *offsets) {
#define TUNED(name, value, step) (name) = moved(value, step, offsets->of[INDEX_OF_##name]);
#include "search/tuned.def"
#undef TUNED
}

void numbers_write(const Offsets *offsets, Buffer *text) {
#define TUNED(name, value, step)                                                                   \
    buffer_printf(text, "TUNED(%s, %d, %d)\n", #name,                                              \
                  moved(value, step, offsets->of[INDEX_OF_##name]), step);
#include "search/tuned.def"
#undef TUNED
}
