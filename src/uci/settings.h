// The values of the UCI options. To add an option, give it a field here and a row in settings.c.
#ifndef KIBITZ_UCI_SETTINGS_H
#define KIBITZ_UCI_SETTINGS_H

#include "search/engine.h"
#include "uci/option.h"

typedef struct UciSettings {
    int threads;
    int hash_mb;
    int line_count;
    bool ponder; // only tells the GUI that it may send `go ponder`
    bool chess960;
    bool show_wdl;
    int move_overhead_ms;
    bool use_network;
    char network_path[OPTION_TEXT_SIZE];
    int kernel;
} UciSettings;

void uci_settings_init(UciSettings *settings);

// The result points into `settings`.
EngineOptions uci_settings_engine_options(const UciSettings *settings);

// Sends an `option` line for each.
void uci_settings_declare(FILE *output);

#endif
