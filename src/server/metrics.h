// Counters and histograms in the text format of Prometheus. Any thread may call.
#ifndef KIBITZ_SERVER_METRICS_H
#define KIBITZ_SERVER_METRICS_H

#include <stdint.h>

#include "base/buffer.h"

typedef struct Metrics Metrics;

typedef enum Timing {
    TIMING_QUEUE_WAIT,
    TIMING_FIRST_WORDS,
    TIMING_MODEL_FIRST_TOKEN,
    TIMING_COUNT,
} Timing;

typedef enum Counter {
    COUNTER_ENGINE_FAILURES,
    COUNTER_GATE_RELEASED,
    COUNTER_GATE_REJECTED,
    COUNTER_MODEL_FAILURES,
    COUNTER_COUNT,
} Counter;

// NULL if memory ran out.
Metrics *metrics_open(void);

// Accepts NULL.
void metrics_close(Metrics *metrics);

// `route` is a literal, never the client's own path, so that the number of series is bounded.
void metrics_count_request(Metrics *metrics, const char *route, int status, int64_t duration_us);

void metrics_observe(Metrics *metrics, Timing timing, int64_t duration_us);
void metrics_add(Metrics *metrics, Counter counter, int amount);

// Appends all of the above.
void metrics_write(Metrics *metrics, Buffer *text);

// Appends a figure that is kept elsewhere. A name that ends in "_total" is a counter.
void metrics_write_value(Buffer *text, const char *name, const char *help, uint64_t value);

#endif
