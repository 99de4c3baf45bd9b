// The Analyst on an outside UCI program: starts it, and starts it again when it fails.
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "analyst/backend.h"
#include "analyst/tables.h"
#include "analyst/uci_strategy.h"

enum {
    DEFAULT_TIMEOUT_MS = 5000,
    DEFAULT_HASH_MB = 16,
    NAME_SIZE = 160,
};

typedef struct OutsideAnalyst {
    Analyst base;
    UciEngine engine; // its client is NULL after a fault, until the next request
    bool reset_pending;
    int threads;
    int hash_mb;
    Buffer launch; // the path, then each option's name and value, all NUL-terminated
    char name[NAME_SIZE];
} OutsideAnalyst;

static bool set_number(UciClient *client, const char *name, int number, Error *error) {
    char value[UCI_WORD_SIZE];
    (void)snprintf(value, sizeof value, "%d", number);
    return uci_client_set_option(client, name, value, error);
}

// Our defaults go only to an engine that takes them. What the user asked for must be honoured.
static bool apply_settings(const OutsideAnalyst *analyst, UciClient *client, Error *error) {
    if ((analyst->threads > 1 || uci_client_find_option(client, "Threads") != NULL) &&
        !set_number(client, "Threads", int_max(analyst->threads, 1), error)) {
        return false;
    }
    const DeclaredOption *hash = uci_client_find_option(client, "Hash");
    const int hash_mb = analyst->hash_mb != 0 ? analyst->hash_mb : DEFAULT_HASH_MB;
    const bool fits = hash != NULL && hash_mb >= hash->lowest && hash_mb <= hash->highest;
    if ((fits || hash_mb != DEFAULT_HASH_MB) && !set_number(client, "Hash", hash_mb, error)) {
        return false;
    }
    return uci_client_find_option(client, "UCI_ShowWDL") == NULL ||
           uci_client_set_option(client, "UCI_ShowWDL", "true", error);
}

static const char *next_string(const char *text) {
    return text + strlen(text) + 1;
}

static bool apply_options(const Buffer *launch, UciClient *client, Error *error) {
    const char *end = launch->data + launch->length;
    for (const char *name = next_string(launch->data); name < end;) {
        const char *value = next_string(name);
        if (!uci_client_set_option(client, name, value, error)) {
            return false;
        }
        name = next_string(value);
    }
    return true;
}

static void stop_engine(OutsideAnalyst *analyst) {
    uci_client_close(analyst->engine.client);
    analyst->engine.client = NULL;
}

static bool start_engine(OutsideAnalyst *analyst, Error *error) {
    UciClient *client = uci_client_open(analyst->launch.data, analyst->engine.timeout_ms, error);
    analyst->engine.client = client;
    analyst->engine.line_setting = 0;
    analyst->reset_pending = false;
    return client != NULL && apply_settings(analyst, client, error) &&
           apply_options(&analyst->launch, client, error) && uci_client_new_game(client, error);
}

static bool prepare_engine(OutsideAnalyst *analyst, Error *error) {
    if (analyst->engine.client == NULL) {
        return start_engine(analyst, error);
    }
    const bool must_reset = analyst->reset_pending;
    analyst->reset_pending = false;
    return !must_reset || uci_client_new_game(analyst->engine.client, error);
}

static bool attempt(OutsideAnalyst *analyst, const AnalysisRequest *request, Analysis *analysis,
                    Error *error) {
    if (prepare_engine(analyst, error) &&
        uci_strategy_analyse(&analyst->engine, request, analysis, error)) {
        return true;
    }
    stop_engine(analyst);
    *analysis = (Analysis){0};
    return false;
}

static bool outside_analyse(Analyst *base, const AnalysisRequest *request, Analysis *analysis,
                            Error *error) {
    OutsideAnalyst *analyst = (OutsideAnalyst *)base;
    Error fault;
    if (attempt(analyst, request, analysis, &fault)) {
        return true;
    }
    const bool is_engine_fault = strncmp(fault.code, "engine_", strlen("engine_")) == 0;
    if (!is_engine_fault || (request->cancel != NULL && atomic_load(request->cancel))) {
        return error_set(error, fault.code, "%s", fault.message);
    }
    return attempt(analyst, request, analysis, &fault) ||
           error_set(error, fault.code, "%s; a restart did not help", fault.message);
}

static void outside_reset(Analyst *base) {
    ((OutsideAnalyst *)base)->reset_pending = true;
}

static void outside_close(Analyst *base) {
    OutsideAnalyst *analyst = (OutsideAnalyst *)base;
    stop_engine(analyst);
    buffer_free(&analyst->launch);
    free(analyst);
}

static void keep_string(Buffer *buffer, const char *text) {
    buffer_append_text(buffer, text != NULL ? text : "");
    buffer_append_char(buffer, '\0');
}

Analyst *outside_analyst_open(const AnalystSettings *settings, Error *error) {
    OutsideAnalyst *analyst = calloc(1, sizeof *analyst);
    if (analyst == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    analyst->base = (Analyst){analyst->name, outside_close, outside_reset, outside_analyse,
                              .asks_tables = false};
    analyst->engine.timeout_ms =
        settings->timeout_ms > 0 ? settings->timeout_ms : DEFAULT_TIMEOUT_MS;
    analyst->threads = settings->threads;
    analyst->hash_mb = settings->hash_mb;
    keep_string(&analyst->launch, settings->engine_path);
    for (size_t i = 0; i < settings->option_count; i++) {
        if (strcasecmp(settings->options[i].name, OWN_TABLES_OPTION) != 0) {
            keep_string(&analyst->launch, settings->options[i].name);
            keep_string(&analyst->launch, settings->options[i].value);
        }
    }
    if (!(analyst->launch.failed ? error_out_of_memory(error) : start_engine(analyst, error))) {
        outside_close(&analyst->base);
        return NULL;
    }
    (void)snprintf(analyst->name, sizeof analyst->name, "%s",
                   uci_client_name(analyst->engine.client));
    return &analyst->base;
}
