#include "server/settings.h"

#include "explain/study.h"

enum {
    QUEUE_PLACES_PER_ENGINE = 8,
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

Effort settings_bound_effort(const ServerSettings *settings, Effort effort) {
    if (effort.nodes > (uint64_t)settings->max_nodes) {
        effort.nodes = (uint64_t)settings->max_nodes;
    }
    if (effort.time_ms > settings->max_time_ms || (effort.nodes == 0 && effort.time_ms == 0)) {
        effort.time_ms = settings->max_time_ms;
    }
    return effort;
}
