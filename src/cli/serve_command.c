// kibitz serve: the page and the HTTP API, until a signal stops them.
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/browser.h"
#include "base/thread.h"
#include "cli/environment.h"
#include "cli/known_flags.h"
#include "cli/model_flags.h"
#include "cli/output.h"
#include "cli/request_log.h"
#include "cli/search_flags.h"
#include "render/json.h"
#include "server/guard.h"
#include "server/server.h"

enum {
    MAX_PORT = 65535,
    MAX_ENGINES = 1024,
    MAX_DEFAULT_ENGINES = 8,
    MAX_CLIENTS = 100000,
    MAX_CACHE_MB = 1 << 20,
    MAX_BODY_BYTES = 1 << 30,
    MAX_MILLISECONDS = 24 * 60 * 60 * 1000,
    URL_SIZE = SOCKET_HOST_SIZE + 32,
};

static const int64_t MAX_NODES = 1000000000000;

// The settings, and what they point into.
typedef struct ServeSetup {
    ServerSettings settings;
    SearchFlags search;
    Model *model;
    KnownPlay known;
    Buffer hosts;
    Buffer origins;
} ServeSetup;

static int default_engine_count(int threads_each) {
    return int_clamp(thread_core_count() / int_max(threads_each, 1), 1, MAX_DEFAULT_ENGINES);
}

// Joins every value of a flag that may be repeated.
static bool read_list(const Arguments *arguments, const char *name, bool of_origins, Buffer *list) {
    for (int i = 0; i < arguments->given_count; i++) {
        if (strcmp(arguments->given[i].flag->name, name) == 0) {
            buffer_printf(list, "%s,", arguments->given[i].value);
        }
    }
    Error error;
    if (!guard_check_list(buffer_text(list), of_origins, &error)) {
        output_usage_error(arguments->command, "--%s: %s", name, error.message);
        return false;
    }
    return true;
}

static bool read_access(const Arguments *arguments, ServeSetup *setup) {
    ServerSettings *settings = &setup->settings;
    if (arguments_has(arguments, "host")) {
        settings->host = arguments_text(arguments, "host");
    }
    settings->token = arguments_text(arguments, "token");
    if (settings->token != NULL &&
        (settings->token[0] == '\0' || strpbrk(settings->token, " \t\r\n") != NULL)) {
        output_usage_error(arguments->command, "--token must be one word, with no line end");
        return false;
    }
    if (!arguments_int(arguments, "port", 0, MAX_PORT, &settings->port) ||
        !read_list(arguments, "allow-host", false, &setup->hosts) ||
        !read_list(arguments, "allow-origin", true, &setup->origins)) {
        return false;
    }
    settings->allowed_hosts = buffer_text(&setup->hosts);
    settings->allowed_origins = buffer_text(&setup->origins);
    return true;
}

static bool read_limits(const Arguments *arguments, ServerSettings *settings) {
    // The default maxima make room for the operator's own default effort.
    const Effort *effort = &settings->default_effort;
    if (effort->nodes > (uint64_t)settings->max_nodes) {
        settings->max_nodes = (int64_t)effort->nodes;
    }
    if (effort->time_ms > settings->max_time_ms) {
        settings->max_time_ms = effort->time_ms;
    }
    return arguments_int(arguments, "queue", 0, MAX_CLIENTS, &settings->queue_limit) &&
           arguments_int(arguments, "queue-timeout", 1, MAX_MILLISECONDS,
                         &settings->queue_timeout_ms) &&
           arguments_int(arguments, "cache", 0, MAX_CACHE_MB, &settings->cache_mb) &&
           arguments_integer(arguments, "max-nodes", 1, MAX_NODES, &settings->max_nodes) &&
           arguments_integer(arguments, "max-time", 1, MAX_MILLISECONDS, &settings->max_time_ms) &&
           arguments_int(arguments, "max-body", 1, MAX_BODY_BYTES, &settings->max_body_bytes) &&
           arguments_int(arguments, "max-connections", 1, MAX_CLIENTS,
                         &settings->max_connections) &&
           arguments_int(arguments, "client-timeout", 1, MAX_MILLISECONDS,
                         &settings->client_timeout_ms) &&
           arguments_int(arguments, "grace", 0, MAX_MILLISECONDS, &settings->stop_grace_ms);
}

// Out of descriptors, the server could not accept a client even to tell it to come back.
static void fit_connections(ServerSettings *settings) {
    const int wanted = settings_descriptors(settings);
    const int allowed = socket_make_room(wanted);
    if (allowed < wanted) {
        const int fitting = settings_connections_within(settings, allowed);
        output_note("the system allows %d open files, so --max-connections is %d; %d would need "
                    "'ulimit -n %d'",
                    allowed, fitting, settings->max_connections, wanted);
        settings->max_connections = fitting;
    }
}

static void print_note(void *context, const char *text) {
    (void)context;
    output_note("note: %s", text);
}

static bool read_setup(const Arguments *arguments, ServeSetup *setup) {
    if (!search_flags_read(arguments, settings_default(1).default_effort, &setup->search)) {
        return false;
    }
    int engine_count = default_engine_count(setup->search.analyst.threads);
    if (!arguments_int(arguments, "workers", 1, MAX_ENGINES, &engine_count)) {
        return false;
    }
    ServerSettings *settings = &setup->settings;
    *settings = settings_default(engine_count);
    settings->analyst = setup->search.analyst;
    settings->default_effort = setup->search.effort;
    if (!arguments_has(arguments, "quiet")) {
        settings->log = arguments->json ? request_log_json : request_log_text;
    }
    if (!read_access(arguments, setup) || !read_limits(arguments, settings) ||
        !model_flags_open(arguments, &setup->model)) {
        return false;
    }
    settings->model = setup->model;
    settings->note = print_note;
    fit_connections(settings);
    return true;
}

static void announce(const Arguments *arguments, const ServerSettings *settings,
                     SocketAddress address) {
    const char *host = address.is_wildcard ? "localhost" : address.host;
    const bool is_ipv6 = strchr(host, ':') != NULL;
    char url[URL_SIZE];
    snprintf(url, sizeof url, "http://%s%s%s:%d", is_ipv6 ? "[" : "", host, is_ipv6 ? "]" : "",
             address.port);
    if (arguments->json) {
        output_json(json_pack("{si ss si}", "schema", RENDER_JSON_SCHEMA, "url", url, "port",
                              address.port));
    } else {
        printf("kibitz is at %s (Ctrl-C stops it)\n", url);
    }
    output_flush();
    if (!address.is_loopback && settings->token == NULL) {
        output_note("anyone who can reach %s may use this server; KIBITZ_TOKEN sets a token",
                    address.host);
    }
    Error error;
    if (arguments_has(arguments, "open") && !browser_open(url, &error)) {
        output_note("%s; open %s in your browser", error.message, url);
    }
}

static ExitStatus serve(const Arguments *arguments, const ServerSettings *settings) {
    // Threads inherit the mask, so these signals reach only the wait below.
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGINT);
    sigaddset(&stop_signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);

    Error error;
    Server *server = server_start(settings, &error);
    if (server == NULL) {
        output_refusal(arguments, NULL, &error);
        if (strcmp(error.code, "port_in_use") == 0) {
            output_note("choose another with --port, or let --port 0 pick one");
        }
        return STATUS_FAILED;
    }
    announce(arguments, settings, server_address(server));
    int received = 0;
    sigwait(&stop_signals, &received);
    // A second signal ends the program at once.
    pthread_sigmask(SIG_UNBLOCK, &stop_signals, NULL);
    server_stop(server);
    return STATUS_DONE;
}

static ExitStatus run(const Arguments *typed) {
    Arguments arguments;
    Buffer variables = {0};
    ServeSetup setup = {0};
    Error error;
    ExitStatus status = STATUS_USAGE;
    if (!environment_merge(typed, &arguments, &variables)) {
        output_note("out of memory");
        status = STATUS_FAILED;
    } else if (read_setup(&arguments, &setup)) {
        setup.settings.known = &setup.known;
        status = known_flags_open(&arguments, &setup.known, &error)
                     ? serve(&arguments, &setup.settings)
                     : output_refusal(&arguments, NULL, &error);
    } else if (variables.length > 0) {
        output_note("some flags came from the environment: %s", buffer_text(&variables));
    }
    model_close(setup.model);
    known_flags_close(&setup.known);
    buffer_free(&setup.origins);
    buffer_free(&setup.hosts);
    buffer_free(&variables);
    free(arguments.given);
    return status;
}

// clang-format off
static const Flag FLAGS[] = {
    {"open", 0, NULL, "open the page in the browser"},
    {"host", 0, "HOST", "listen here (default 127.0.0.1)"},
    {"port", 0, "PORT", "default 8420; 0 picks a free one"},
    {"token", 0, "TOKEN", "demand this bearer token"},
    {"allow-host", 0, "NAMES", "also answer to these host names"},
    {"allow-origin", 0, "URLS", "let pages from these origins call the API"},
    {"workers", 0, "N", "engines (default one a core, at most 8)"},
    {"queue", 0, "N", "requests that may wait (default 8 an engine)"},
    {"queue-timeout", 0, "MS", "how long they may wait (default 15000)"},
    {"cache", 0, "MB", "for recent explanations (default 32)"},
    {"max-nodes", 0, "N", "most that a request may ask (default 20000000)"},
    {"max-time", 0, "MS", "most that a request may ask (default 10000)"},
    {"max-body", 0, "BYTES", "largest request (default 1048576)"},
    {"max-connections", 0, "N", "default 256"},
    {"client-timeout", 0, "MS", "cut off a slower client (default 20000)"},
    {"grace", 0, "MS", "to finish requests on stopping (default 5000)"},
    KNOWN_PLAY_FLAGS,
    MODEL_FLAGS,
    {"quiet", 0, NULL, "do not log requests"},
    {0},
};
// clang-format on

static const Example EXAMPLES[] = {
    {"kibitz serve --open", "Analyse in the browser"},
    {"kibitz serve --engine stockfish --workers 4", "Explain what Stockfish finds"},
    {"KIBITZ_TOKEN=secret kibitz serve --host 0.0.0.0", "Serve other machines too"},
    {0},
};

const Command SERVE_COMMAND = {
    .name = "serve",
    .summary = "Serve the page and the HTTP API",
    .description =
        "Each flag that takes a value may also come from the environment: KIBITZ_PORT for\n"
        "--port, KIBITZ_MAX_NODES for --max-nodes. --nodes, --depth and --time set the\n"
        "effort for requests that name none. /api/v1/openapi.yaml describes the routes.",
    .flags = FLAGS,
    .searches = true,
    .examples = EXAMPLES,
    .run = run,
};
