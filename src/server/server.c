#include "server/server.h"

#include "base/clock.h"
#include "server/http.h"

enum {
    STOP_POLL_MS = 5,
    FAREWELL_MS = 2000, // for cancelled requests to tell their clients why
};

struct Server {
    Services *services;
    Http *http;
    SocketAddress address;
};

Server *server_start(const ServerSettings *settings, Error *error) {
    Server *server = calloc(1, sizeof *server);
    if (server == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    server->services = services_open(settings, error);
    if (server->services != NULL) {
        server->http = http_start(server->services, &server->address, error);
    }
    if (server->http == NULL) {
        services_close(server->services);
        free(server);
        return NULL;
    }
    return server;
}

SocketAddress server_address(const Server *server) {
    return server->address;
}

static void await_requests(const Services *services, int timeout_ms) {
    const int64_t deadline = clock_now_ms() + timeout_ms;
    while (atomic_load(&services->running_requests) > 0 && clock_now_ms() < deadline) {
        clock_sleep_ms(STOP_POLL_MS);
    }
}

void server_stop(Server *server) {
    if (server == NULL) {
        return;
    }
    Services *services = server->services;
    atomic_store(&services->phase, PHASE_DRAINING);
    http_stop_listening(server->http);
    await_requests(services, services->settings.stop_grace_ms);
    atomic_store(&services->phase, PHASE_CANCELLING);
    await_requests(services, FAREWELL_MS);
    http_stop(server->http);
    services_close(services);
    free(server);
}
