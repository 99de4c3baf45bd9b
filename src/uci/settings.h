// The values of the UCI options. To add an option, give it a field here and a row in the table of
// its group, NAME_options.c. A new group also takes a line in option_groups.def.
#ifndef KIBITZ_UCI_SETTINGS_H
#define KIBITZ_UCI_SETTINGS_H

#include "knowledge/tablebases.h"
#include "play/settings.h"
#include "search/engine.h"
#include "uci/option.h"

typedef struct UciSettings {
    int threads;
    int hash_mb;
    bool keeps_hash;
    int line_count;
    bool ponder; // the GUI will send `go ponder`
    bool chess960;
    bool show_wdl;
    int move_overhead_ms;
    int pace_percent;
    bool is_analysing;
    bool use_network;
    char network_path[OPTION_TEXT_SIZE];
    int kernel;
    char syzygy_path[OPTION_TEXT_SIZE];
    ProbeRules probe_rules;
    Approach approach;
    PlaySettings play;
} UciSettings;

// For Option.offset. It may name a member of a nested struct: SETTING(play.live.url).
#define SETTING(field) offsetof(UciSettings, field)

#define OPTION_GROUP(name) extern const OptionGroup name;
#include "uci/option_groups.def"
#undef OPTION_GROUP

void uci_settings_init(UciSettings *settings);

// The result points into `settings`.
EngineOptions uci_settings_engine_options(const UciSettings *settings);

// The Option.apply of every option that reaches EngineOptions.
bool uci_configure_engine(struct Session *session, Error *error);

// Sends an `option` line for each.
void uci_settings_declare(FILE *output);

#endif
