// A number that differs between calls, and between programs that start at the same moment.
#ifndef KIBITZ_PLAY_FRESH_SEED_H
#define KIBITZ_PLAY_FRESH_SEED_H

#include <unistd.h>

#include "base/clock.h"
#include "base/random.h"

static inline uint64_t fresh_seed(void) {
    Random random = {(uint64_t)getpid() << 40 ^ (uint64_t)clock_now_us()};
    return random_next(&random);
}

#endif
