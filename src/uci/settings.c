#include "uci/settings.h"

#include <strings.h>

#include "uci/reply.h"
#include "uci/session.h"
#include "uci/words.h"

enum {
    KERNEL_AUTO = 0,
    MAX_MOVE_OVERHEAD_MS = 5000,
};

static const char *const KERNELS[] = {"auto", "scalar", "avx2", "avx512", "neon", NULL};

static bool configure_engine(Session *session, Error *error) {
    const EngineOptions options = uci_settings_engine_options(&session->settings);
    return engine_configure(session->engine, &options, error);
}

static bool clear_engine(Session *session, Error *error) {
    (void)error;
    engine_clear(session->engine);
    return true;
}

#define FIELD(name) offsetof(UciSettings, name)

// clang-format off
static const Option OPTIONS[] = {
    {"Threads", OPTION_SPIN, FIELD(threads), "1", .lowest = 1, .highest = ENGINE_MAX_THREADS,
     .apply = configure_engine},
    {"Hash", OPTION_SPIN, FIELD(hash_mb), "16", .lowest = 1, .highest = ENGINE_MAX_HASH_MB,
     .apply = configure_engine},
    {"Clear Hash", OPTION_BUTTON, .apply = clear_engine},
    {"MultiPV", OPTION_SPIN, FIELD(line_count), "1", .lowest = 1, .highest = MAX_MOVES},
    {"Ponder", OPTION_CHECK, FIELD(ponder), .initial = "false"},
    {"UCI_Chess960", OPTION_CHECK, FIELD(chess960), .initial = "false"},
    {"UCI_ShowWDL", OPTION_CHECK, FIELD(show_wdl), .initial = "false"},
    {"Move Overhead", OPTION_SPIN, FIELD(move_overhead_ms), "10", .lowest = 0,
     .highest = MAX_MOVE_OVERHEAD_MS},
    {"Use NNUE", OPTION_CHECK, FIELD(use_network), "true", .apply = configure_engine},
    {"EvalFile", OPTION_STRING, FIELD(network_path), "", .apply = configure_engine},
    {"Kernel", OPTION_COMBO, FIELD(kernel), "auto", .choices = KERNELS, .apply = configure_engine},
};
// clang-format on

void uci_settings_init(UciSettings *settings) {
    *settings = (UciSettings){0};
    for (size_t i = 0; i < ARRAY_LENGTH(OPTIONS); i++) {
        option_store(&OPTIONS[i], OPTIONS[i].initial, settings, NULL);
    }
}

EngineOptions uci_settings_engine_options(const UciSettings *settings) {
    EngineOptions options = engine_default_options();
    options.threads = settings->threads;
    options.hash_mb = settings->hash_mb;
    options.use_network = settings->use_network;
    options.network_path = settings->network_path[0] != '\0' ? settings->network_path : NULL;
    options.kernel_name = settings->kernel != KERNEL_AUTO ? KERNELS[settings->kernel] : NULL;
    return options;
}

void uci_settings_declare(FILE *output) {
    for (size_t i = 0; i < ARRAY_LENGTH(OPTIONS); i++) {
        option_declare(&OPTIONS[i], output);
    }
}

static const Option *find_option(const char *name) {
    for (size_t i = 0; i < ARRAY_LENGTH(OPTIONS); i++) {
        if (strcasecmp(OPTIONS[i].name, name) == 0) {
            return &OPTIONS[i];
        }
    }
    return NULL;
}

static void change_option(Session *session, const Option *option, const char *value) {
    const UciSettings before = session->settings;
    Error error;
    if (!option_store(option, value, &session->settings, &error) ||
        (option->apply != NULL && !option->apply(session, &error))) {
        session->settings = before;
        reply_note(session->output, "error: %s is unchanged: %s", option->name, error.message);
    }
}

void uci_set_option(Session *session, const char *arguments) {
    if (!words_accept(&arguments, "name")) {
        reply_note(session->output, "error: the form is 'setoption name NAME value VALUE'");
        return;
    }
    Buffer name = {0};
    Buffer value = {0};
    words_join_until(&arguments, "value", &name);
    words_accept(&arguments, "value");
    words_append_rest(arguments, &value);

    const Option *option = find_option(buffer_text(&name));
    if (option != NULL) {
        change_option(session, option, buffer_text(&value));
    } else {
        reply_note(session->output, "error: there is no option '%s'", buffer_text(&name));
    }
    buffer_free(&name);
    buffer_free(&value);
}
