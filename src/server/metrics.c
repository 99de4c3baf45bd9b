#include "server/metrics.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/thread.h"

enum {
    MAX_ROUTES = 64,
    STATUS_LIMIT = 600,
    LABEL_SIZE = 96,
};

static const int BUCKET_LIMITS_MS[] = {5,   10,   25,   50,   100,   250,
                                       500, 1000, 2500, 5000, 10000, 30000};

typedef struct Description {
    const char *name;
    const char *help;
} Description;

static const Description REQUESTS = {"requests_total", "Requests, by route and status"};
static const Description DURATIONS = {"request_duration_seconds",
                                      "From the headers of a request to the end of its reply"};

static const Description TIMINGS[TIMING_COUNT] = {
    [TIMING_QUEUE_WAIT] = {"queue_wait_seconds", "Time spent waiting for an engine"},
    [TIMING_FIRST_WORDS] = {"first_words_seconds",
                            "From the headers of a request to the first sentence of its stream"},
    [TIMING_MODEL_FIRST_TOKEN] = {"model_first_token_seconds",
                                  "From asking the language model to its first token"},
};

static const Description COUNTERS[COUNTER_COUNT] = {
    [COUNTER_ENGINE_FAILURES] = {"engine_failures_total",
                                 "Requests that failed because an outside engine did"},
    [COUNTER_GATE_RELEASED] = {"gate_released_total",
                               "Sentences of the model that passed the gate"},
    [COUNTER_GATE_REJECTED] = {"gate_rejections_total",
                               "Sentences of the model that the gate stopped"},
    [COUNTER_MODEL_FAILURES] = {"model_failures_total",
                                "Answers for which the model was down, slow or of no use"},
};

typedef struct Histogram {
    uint64_t at_most[ARRAY_LENGTH(BUCKET_LIMITS_MS)];
    uint64_t count;
    int64_t sum_us;
} Histogram;

typedef struct RouteFigures {
    const char *route;
    uint64_t by_status[STATUS_LIMIT];
    Histogram durations;
} RouteFigures;

struct Metrics {
    Mutex mutex;
    RouteFigures routes[MAX_ROUTES];
    int route_count;
    Histogram timings[TIMING_COUNT];
    uint64_t counters[COUNTER_COUNT];
};

Metrics *metrics_open(void) {
    Metrics *metrics = calloc(1, sizeof *metrics);
    if (metrics != NULL) {
        mutex_init(&metrics->mutex);
    }
    return metrics;
}

void metrics_close(Metrics *metrics) {
    if (metrics != NULL) {
        mutex_destroy(&metrics->mutex);
        free(metrics);
    }
}

static void histogram_add(Histogram *histogram, int64_t duration_us) {
    for (size_t i = 0; i < ARRAY_LENGTH(BUCKET_LIMITS_MS); i++) {
        histogram->at_most[i] += duration_us <= BUCKET_LIMITS_MS[i] * INT64_C(1000);
    }
    histogram->count++;
    histogram->sum_us += duration_us;
}

static RouteFigures *figures_of(Metrics *metrics, const char *route) {
    for (int i = 0; i < metrics->route_count; i++) {
        if (strcmp(metrics->routes[i].route, route) == 0) {
            return &metrics->routes[i];
        }
    }
    if (metrics->route_count == MAX_ROUTES) {
        return NULL;
    }
    metrics->routes[metrics->route_count].route = route;
    return &metrics->routes[metrics->route_count++];
}

void metrics_count_request(Metrics *metrics, const char *route, int status, int64_t duration_us) {
    mutex_lock(&metrics->mutex);
    RouteFigures *figures = figures_of(metrics, route);
    if (figures != NULL) {
        figures->by_status[int_clamp(status, 0, STATUS_LIMIT - 1)]++;
        histogram_add(&figures->durations, duration_us);
    }
    mutex_unlock(&metrics->mutex);
}

void metrics_observe(Metrics *metrics, Timing timing, int64_t duration_us) {
    mutex_lock(&metrics->mutex);
    histogram_add(&metrics->timings[timing], duration_us);
    mutex_unlock(&metrics->mutex);
}

void metrics_add(Metrics *metrics, Counter counter, int amount) {
    mutex_lock(&metrics->mutex);
    metrics->counters[counter] += (uint64_t)amount;
    mutex_unlock(&metrics->mutex);
}

static void write_heading(Buffer *text, Description metric, const char *type) {
    buffer_printf(text, "# HELP kibitz_%s %s.\n# TYPE kibitz_%s %s\n", metric.name, metric.help,
                  metric.name, type);
}

void metrics_write_value(Buffer *text, const char *name, const char *help, uint64_t value) {
    const char *ending = strrchr(name, '_');
    const bool is_counter = ending != NULL && strcmp(ending, "_total") == 0;
    write_heading(text, (Description){name, help}, is_counter ? "counter" : "gauge");
    buffer_printf(text, "kibitz_%s %" PRIu64 "\n", name, value);
}

// `route` is NULL for a histogram with no label.
static void write_histogram(Buffer *text, const char *name, const char *route,
                            const Histogram *histogram) {
    char first_label[LABEL_SIZE] = "";
    char only_label[LABEL_SIZE] = "";
    if (route != NULL) {
        snprintf(first_label, sizeof first_label, "route=\"%s\",", route);
        snprintf(only_label, sizeof only_label, "{route=\"%s\"}", route);
    }
    for (size_t i = 0; i < ARRAY_LENGTH(BUCKET_LIMITS_MS); i++) {
        buffer_printf(text, "kibitz_%s_bucket{%sle=\"%g\"} %" PRIu64 "\n", name, first_label,
                      BUCKET_LIMITS_MS[i] / 1e3, histogram->at_most[i]);
    }
    buffer_printf(text, "kibitz_%s_bucket{%sle=\"+Inf\"} %" PRIu64 "\n", name, first_label,
                  histogram->count);
    buffer_printf(text, "kibitz_%s_sum%s %.6f\n", name, only_label,
                  (double)histogram->sum_us / 1e6);
    buffer_printf(text, "kibitz_%s_count%s %" PRIu64 "\n", name, only_label, histogram->count);
}

static void write_statuses(Buffer *text, const RouteFigures *figures) {
    for (int status = 0; status < STATUS_LIMIT; status++) {
        if (figures->by_status[status] > 0) {
            buffer_printf(text, "kibitz_%s{route=\"%s\",status=\"%d\"} %" PRIu64 "\n",
                          REQUESTS.name, figures->route, status, figures->by_status[status]);
        }
    }
}

void metrics_write(Metrics *metrics, Buffer *text) {
    mutex_lock(&metrics->mutex);
    write_heading(text, REQUESTS, "counter");
    for (int i = 0; i < metrics->route_count; i++) {
        write_statuses(text, &metrics->routes[i]);
    }
    write_heading(text, DURATIONS, "histogram");
    for (int i = 0; i < metrics->route_count; i++) {
        const RouteFigures *figures = &metrics->routes[i];
        write_histogram(text, DURATIONS.name, figures->route, &figures->durations);
    }
    for (Timing timing = 0; timing < TIMING_COUNT; timing++) {
        write_heading(text, TIMINGS[timing], "histogram");
        write_histogram(text, TIMINGS[timing].name, NULL, &metrics->timings[timing]);
    }
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        metrics_write_value(text, COUNTERS[counter].name, COUNTERS[counter].help,
                            metrics->counters[counter]);
    }
    mutex_unlock(&metrics->mutex);
}
