// Time, for limits and measurements.
#ifndef KIBITZ_BASE_CLOCK_H
#define KIBITZ_BASE_CLOCK_H

#include <stdint.h>

// Time since an arbitrary moment. It never runs backwards.
int64_t clock_now_us(void);
int64_t clock_now_ms(void);

void clock_sleep_ms(int milliseconds);

#endif
