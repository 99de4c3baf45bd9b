// What all requests share. Every part may be used from any thread.
#ifndef KIBITZ_SERVER_SERVICES_H
#define KIBITZ_SERVER_SERVICES_H

#include "analyst/pool.h"
#include "server/assets.h"
#include "server/cache.h"
#include "server/connections.h"
#include "server/metrics.h"
#include "server/settings.h"

typedef enum ServerPhase {
    PHASE_SERVING,
    PHASE_DRAINING,   // new requests are refused
    PHASE_CANCELLING, // and the running ones are stopped
} ServerPhase;

typedef struct Services {
    ServerSettings settings;
    Pool *engines;
    Pool *glancer; // one small built-in engine, so that first verdicts never wait for the others
    Cache *cache;
    Metrics *metrics;
    Assets *assets;
    Connections *connections;
    atomic_int phase; // a ServerPhase
    atomic_int running_requests;
} Services;

Services *services_open(const ServerSettings *settings, Error *error);

// Tells the settings' `note` of what has gone wrong in the background since the last call.
void services_note_faults(const Services *services);

// Accepts NULL.
void services_close(Services *services);

#endif
