// How a server is set up. docs/server.md explains each setting to its operator.
#ifndef KIBITZ_SERVER_SETTINGS_H
#define KIBITZ_SERVER_SETTINGS_H

#include "analyst/analyst.h"
#include "llm/model.h"

enum {
    // Past the limit on connections, as many again are accepted only to be told 503.
    ACCEPTED_PER_SERVED = 2,
};

// What the log is told about one request. `method` and `path` are the client's own bytes.
typedef struct RequestRecord {
    const char *client;
    const char *method;
    const char *path;
    int status;             // 499 if the client left first
    const char *error_code; // NULL if all went well; a stream can fail after its 200
    int64_t duration_us;
    size_t bytes; // of the body that was sent
} RequestRecord;

// What it points to must outlast the server.
typedef struct ServerSettings {
    const char *host;
    int port; // 0 for any free one

    const char *allowed_hosts;   // besides addresses and localhost: a list with commas, or "*"
    const char *allowed_origins; // besides the server's own: the same. Each of these may be NULL
    const char *token;

    const Model *model;            // may be NULL
    const struct KnownPlay *known; // a database and a book; may be NULL

    AnalystSettings analyst;
    int engine_count;
    int queue_limit;
    int queue_timeout_ms;
    int cache_mb;

    Effort default_effort;
    int64_t max_nodes;
    int64_t max_time_ms;
    int max_body_bytes;
    int max_connections;
    int client_timeout_ms; // to send a whole request, or to take a piece of the reply
    int stop_grace_ms;     // for requests that are running when the server stops

    // Called once for each request, from any thread. May be NULL.
    void (*log)(void *context, const RequestRecord *record);
    // Told of a fault that costs no request its answer. From any thread; may be NULL.
    void (*note)(void *context, const char *text);
    void *log_context;
} ServerSettings;

// Loopback only, with `engine_count` built-in engines.
ServerSettings settings_default(int engine_count);

// The files that the server may need to have open at once.
int settings_descriptors(const ServerSettings *settings);

// The most connections, and at least one, that so many open files can serve.
int settings_connections_within(const ServerSettings *settings, int descriptors);

// Cuts an effort down to the limits. A depth alone bounds nothing, so it gets the longest time.
Effort settings_bound_effort(const ServerSettings *settings, Effort effort);

#endif
