#include "server/settings.h"

#include "explain/study.h"

enum {
    QUEUE_PLACES_PER_ENGINE = 8,
    SPARE_DESCRIPTORS = 32,         // the standard streams, the listener, a database and tables
    DESCRIPTORS_PER_ENGINE = 2,     // an outside one's pipes
    DESCRIPTORS_PER_MODEL_CALL = 3, // libcurl's socket, and the pair that wakes it
};

ServerSettings settings_default(int engine_count) {
    return (ServerSettings){
        .host = "127.0.0.1",
        .port = 8420,
        .engine_count = engine_count,
        .queue_limit = QUEUE_PLACES_PER_ENGINE * engine_count,
        .queue_timeout_ms = 15000,
        .cache_mb = 32,
        .default_effort = {.nodes = STUDY_DEFAULT_NODES},
        .max_nodes = 20000000,
        .max_time_ms = 10000,
        .max_body_bytes = 1 << 20,
        .max_connections = 256,
        .client_timeout_ms = 20000,
        .stop_grace_ms = 5000,
    };
}

static int fixed_descriptors(const ServerSettings *settings) {
    return SPARE_DESCRIPTORS + DESCRIPTORS_PER_ENGINE * settings->engine_count;
}

static int descriptors_per_connection(const ServerSettings *settings) {
    return ACCEPTED_PER_SERVED + (settings->model != NULL ? DESCRIPTORS_PER_MODEL_CALL : 0);
}

int settings_descriptors(const ServerSettings *settings) {
    return fixed_descriptors(settings) +
           descriptors_per_connection(settings) * settings->max_connections;
}

int settings_connections_within(const ServerSettings *settings, int descriptors) {
    return int_max(
        (descriptors - fixed_descriptors(settings)) / descriptors_per_connection(settings), 1);
}

Effort settings_bound_effort(const ServerSettings *settings, Effort effort) {
    if (effort.nodes > (uint64_t)settings->max_nodes) {
        effort.nodes = (uint64_t)settings->max_nodes;
    }
    if (effort.time_ms > settings->max_time_ms || (effort.nodes == 0 && effort.time_ms == 0)) {
        effort.time_ms = settings->max_time_ms;
    }
    return effort;
}
