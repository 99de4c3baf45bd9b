// The options that nearly every UCI engine has.
#include "uci/session.h"

enum {
    KERNEL_AUTO = 0,
    MAX_MOVE_OVERHEAD_MS = 5000,
    // More than any position has moves, but settings from ShashChess may say so.
    MAX_LINE_COUNT = 500,
};

static const char *const KERNELS[] = {"auto", "scalar", "avx2", "avx512", "neon", NULL};

bool uci_configure_engine(Session *session, Error *error) {
    const EngineOptions options = uci_settings_engine_options(&session->settings);
    return engine_configure(session->engine, &options, error);
}

void uci_clear_hash(Session *session) {
    if (!session->settings.keeps_hash) {
        engine_clear(session->engine);
    }
}

static bool clear_engine(Session *session, Error *error) {
    (void)error;
    uci_clear_hash(session);
    return true;
}

// clang-format off
static const Option OPTIONS[] = {
    {"Threads", OPTION_SPIN, SETTING(threads), "1", .lowest = 1, .highest = ENGINE_MAX_THREADS,
     .apply = uci_configure_engine},
    {"Hash", OPTION_SPIN, SETTING(hash_mb), "16", .lowest = 1, .highest = ENGINE_MAX_HASH_MB,
     .apply = uci_configure_engine},
    {"Clear Hash", OPTION_BUTTON, .apply = clear_engine},
    {"Never Clear Hash", OPTION_CHECK, SETTING(keeps_hash), .initial = "false"},
    {"MultiPV", OPTION_SPIN, SETTING(line_count), "1", .lowest = 1, .highest = MAX_LINE_COUNT},
    {"Ponder", OPTION_CHECK, SETTING(ponder), .initial = "false"},
    {"UCI_Chess960", OPTION_CHECK, SETTING(chess960), .initial = "false"},
    {"UCI_ShowWDL", OPTION_CHECK, SETTING(show_wdl), .initial = "false"},
    {"Move Overhead", OPTION_SPIN, SETTING(move_overhead_ms), "10", .lowest = 0,
     .highest = MAX_MOVE_OVERHEAD_MS},
    {"Use NNUE", OPTION_CHECK, SETTING(use_network), "true", .apply = uci_configure_engine},
    {"EvalFile", OPTION_STRING, SETTING(network_path), "", .apply = uci_configure_engine},
    {"Kernel", OPTION_COMBO, SETTING(kernel), "auto", .choices = KERNELS,
     .apply = uci_configure_engine},
};
// clang-format on

const OptionGroup ENGINE_OPTIONS = {OPTIONS, ARRAY_LENGTH(OPTIONS)};

EngineOptions uci_settings_engine_options(const UciSettings *settings) {
    EngineOptions options = engine_default_options();
    options.threads = settings->threads;
    options.hash_mb = settings->hash_mb;
    options.use_network = settings->use_network;
    options.network_path = settings->network_path[0] != '\0' ? settings->network_path : NULL;
    options.kernel_name = settings->kernel != KERNEL_AUTO ? KERNELS[settings->kernel] : NULL;
    options.approach = settings->approach;
    play_adapt_engine_options(&settings->play, &options);
    return options;
}
