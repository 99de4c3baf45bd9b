#include "server/services.h"

enum {
    GLANCER_HASH_MB = 1,
};

static bool open_parts(Services *services, Error *error) {
    const ServerSettings *settings = &services->settings;
    AnalystSettings analyst = settings->analyst;
    if (analyst.own_tables == OWN_TABLES_AWAITED) {
        analyst.own_tables = OWN_TABLES_BACKGROUND; // no request waits for a table
    }
    services->engines = pool_open(&analyst, settings->engine_count, settings->queue_limit, error);
    if (services->engines == NULL) {
        return false;
    }
    const AnalystSettings small = {.hash_mb = GLANCER_HASH_MB,
                                   .tablebases = pool_tablebases(services->engines)};
    tablebases_warm_up(small.tablebases);
    services->glancer = pool_open(&small, 1, settings->max_connections, error);
    if (services->glancer == NULL) {
        return false;
    }
    services->connections = connections_open(settings->client_timeout_ms, error);
    if (services->connections == NULL) {
        return false;
    }
    services->cache = cache_open((size_t)settings->cache_mb << 20);
    services->metrics = metrics_open();
    services->assets = assets_open(EMBEDDED_FILES);
    return (services->cache != NULL && services->metrics != NULL && services->assets != NULL) ||
           error_out_of_memory(error);
}

Services *services_open(const ServerSettings *settings, Error *error) {
    Services *services = calloc(1, sizeof *services);
    if (services == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    services->settings = *settings;
    if (!open_parts(services, error)) {
        services_close(services);
        return NULL;
    }
    return services;
}

void services_note_faults(const Services *services) {
    const ServerSettings *settings = &services->settings;
    Buffer note = {0};
    if (settings->note != NULL &&
        tablebases_take_saving_fault(pool_tablebases(services->engines), &note)) {
        settings->note(settings->log_context, buffer_text(&note));
    }
    buffer_free(&note);
}

void services_close(Services *services) {
    if (services == NULL) {
        return;
    }
    assets_close(services->assets);
    metrics_close(services->metrics);
    cache_close(services->cache);
    connections_close(services->connections);
    pool_close(services->glancer);
    pool_close(services->engines);
    free(services);
}
