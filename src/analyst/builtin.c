// The Analyst on kibitz's own engine.
#include <strings.h>

#include "analyst/backend.h"
#include "analyst/builtin_approach.h"
#include "analyst/tables.h"
#include "analyst/uci_options.h"
#include "base/clock.h"
#include "base/condition.h"
#include "base/parse.h"
#include "search/engine.h"

enum {
    CANCEL_POLL_MS = 5,
};

typedef struct BuiltinAnalyst {
    Analyst base;
    Engine *engine;
} BuiltinAnalyst;

typedef enum BuiltinOption {
    OPTION_THREADS,
    OPTION_HASH,
    OPTION_USE_NETWORK,
    OPTION_NETWORK_FILE,
} BuiltinOption;

static const DeclaredOption OPTIONS[] = {
    [OPTION_THREADS] = {"Threads", DECLARED_SPIN, 1, ENGINE_MAX_THREADS, ""},
    [OPTION_HASH] = {"Hash", DECLARED_SPIN, 1, ENGINE_MAX_HASH_MB, ""},
    [OPTION_USE_NETWORK] = {"Use NNUE", DECLARED_CHECK, 0, 0, ""},
    [OPTION_NETWORK_FILE] = {"EvalFile", DECLARED_TEXT, 0, 0, ""},
};

static void store_option(EngineOptions *options, BuiltinOption which, const char *value) {
    int64_t number = 0;
    parse_integer(value, 0, INT32_MAX, &number);
    switch (which) {
    case OPTION_THREADS:
        options->threads = (int)number;
        break;
    case OPTION_HASH:
        options->hash_mb = (int)number;
        break;
    case OPTION_USE_NETWORK:
        options->use_network = strcasecmp(value, "true") == 0;
        break;
    case OPTION_NETWORK_FILE:
        options->network_path = value[0] != '\0' ? value : NULL;
        break;
    }
}

static bool apply_option(EngineOptions *options, const AnalystOption *option, Error *error) {
    const char *value = option->value != NULL ? option->value : "";
    for (size_t i = 0; i < ARRAY_LENGTH(OPTIONS); i++) {
        if (strcasecmp(option->name, OPTIONS[i].name) == 0) {
            if (!declared_option_accepts(&OPTIONS[i], value, error)) {
                return false;
            }
            store_option(options, (BuiltinOption)i, value);
            return true;
        }
    }
    if (tables_have_option(option->name)) {
        return true;
    }
    if (approach_has_option(option->name)) {
        return approach_set_option(&options->approach, option->name, value, error);
    }
    Buffer names = {0};
    for (size_t i = 0; i < ARRAY_LENGTH(OPTIONS); i++) {
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", OPTIONS[i].name);
    }
    tables_append_option_names(&names);
    approach_append_option_names(&names);
    error_set(error, "unknown_option", "the built-in engine has no option '%s' (it has %s)",
              option->name, buffer_text(&names));
    buffer_free(&names);
    return false;
}

static void copy_report(const SearchReport *report, Analysis *analysis) {
    analysis->line_count = int_min(report->line_count, ANALYSIS_MAX_LINES);
    analysis->depth = report->line_count > 0 ? report->lines[0].depth : 0;
    analysis->nodes = report->nodes;
    for (int i = 0; i < analysis->line_count; i++) {
        const SearchLine *line = &report->lines[i];
        analysis->lines[i] = (AnalysisLine){line->line, line->score, line->wdl};
    }
}

typedef struct Relay {
    const AnalysisRequest *request;
    SearchSignals signals;
    Thread watcher;
    Mutex mutex;
    Condition search_ended;
} Relay;

static void relay_progress(void *context, const SearchReport *report) {
    const AnalysisRequest *request = ((const Relay *)context)->request;
    Analysis analysis = {0};
    copy_report(report, &analysis);
    request->on_progress(request->context, &analysis);
}

// The engine watches its own flag, so a thread carries the caller's over to it.
static void relay_cancellation(void *context) {
    Relay *relay = context;
    mutex_lock(&relay->mutex);
    while (!atomic_load(&relay->signals.stop) && !atomic_load(relay->request->cancel)) {
        condition_wait_until(&relay->search_ended, &relay->mutex, clock_now_ms() + CANCEL_POLL_MS);
    }
    mutex_unlock(&relay->mutex);
    atomic_store(&relay->signals.stop, true);
}

static void destroy_relay(Relay *relay) {
    condition_destroy(&relay->search_ended);
    mutex_destroy(&relay->mutex);
}

static bool start_watcher(Relay *relay, Error *error) {
    mutex_init(&relay->mutex);
    condition_init(&relay->search_ended);
    if (thread_start(&relay->watcher, relay_cancellation, relay)) {
        return true;
    }
    destroy_relay(relay);
    return error_set(error, "no_thread", "the system refused to start a thread");
}

// Wakes the watcher, since a probe may take less time than one of its naps.
static void stop_watcher(Relay *relay) {
    mutex_lock(&relay->mutex);
    atomic_store(&relay->signals.stop, true);
    condition_wake_all(&relay->search_ended);
    mutex_unlock(&relay->mutex);
    thread_join(&relay->watcher);
    destroy_relay(relay);
}

static bool builtin_analyse(Analyst *base, const AnalysisRequest *request, Analysis *analysis,
                            Error *error) {
    Relay relay = {.request = request};
    if (request->cancel != NULL && !start_watcher(&relay, error)) {
        return false;
    }
    const Consultation tables = tables_consult_for_search(base, request);
    const SearchRequest search = {
        .game = request->game,
        .limits = {.depth = int_min(request->effort.depth, ENGINE_MAX_DEPTH),
                   .nodes = request->effort.nodes,
                   .move_time_ms = request->effort.time_ms,
                   .line_count = request->line_count,
                   .root_moves = request->root_moves},
        .signals = &relay.signals,
        .oracle = &tables.oracle,
        .on_progress = request->on_progress != NULL ? relay_progress : NULL,
        .context = &relay,
    };
    const SearchReport report = engine_search(((BuiltinAnalyst *)base)->engine, &search);
    copy_report(&report, analysis);
    if (request->cancel != NULL) {
        stop_watcher(&relay);
    }
    return true;
}

static void builtin_reset(Analyst *base) {
    engine_clear(((BuiltinAnalyst *)base)->engine);
}

static void builtin_close(Analyst *base) {
    engine_destroy(((BuiltinAnalyst *)base)->engine);
    free(base);
}

Analyst *builtin_analyst_open(const AnalystSettings *settings, Error *error) {
    EngineOptions options = engine_default_options();
    options.threads = settings->threads != 0 ? settings->threads : options.threads;
    options.hash_mb = settings->hash_mb != 0 ? settings->hash_mb : options.hash_mb;
    for (size_t i = 0; i < settings->option_count; i++) {
        if (!apply_option(&options, &settings->options[i], error)) {
            return NULL;
        }
    }
    BuiltinAnalyst *analyst = calloc(1, sizeof *analyst);
    if (analyst == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    analyst->base =
        (Analyst){"kibitz", builtin_close, builtin_reset, builtin_analyse, .asks_tables = true};
    analyst->engine = engine_create(&options, error);
    if (analyst->engine == NULL) {
        free(analyst);
        return NULL;
    }
    return &analyst->base;
}
