#include "analyst/tables.h"

#include <strings.h>

#include "analyst/uci_options.h"
#include "base/parse.h"
#include "base/thread.h"
#include "search/endings.h"

typedef enum TableOption {
    OPTION_PATH,
    OPTION_PROBE_DEPTH,
    OPTION_PROBE_LIMIT,
    OPTION_FIFTY_MOVE_RULE,
    OPTION_OWN_TABLES,
    OPTION_UNKNOWN,
} TableOption;

static const DeclaredOption OPTIONS[OPTION_UNKNOWN] = {
    [OPTION_PATH] = {"SyzygyPath", DECLARED_TEXT, 0, 0, ""},
    [OPTION_PROBE_DEPTH] = {"SyzygyProbeDepth", DECLARED_SPIN, 1, SYZYGY_MAX_PROBE_DEPTH, ""},
    [OPTION_PROBE_LIMIT] = {"SyzygyProbeLimit", DECLARED_SPIN, 0, SYZYGY_MAX_PROBE_LIMIT, ""},
    [OPTION_FIFTY_MOVE_RULE] = {"Syzygy50MoveRule", DECLARED_CHECK, 0, 0, ""},
    [OPTION_OWN_TABLES] = {OWN_TABLES_OPTION, DECLARED_CHECK, 0, 0, ""},
};

static TableOption find_option(const char *name) {
    TableOption option = 0;
    while (option < OPTION_UNKNOWN && strcasecmp(name, OPTIONS[option].name) != 0) {
        option++;
    }
    return option;
}

bool tables_have_option(const char *name) {
    return find_option(name) != OPTION_UNKNOWN;
}

void tables_append_option_names(Buffer *names) {
    for (size_t i = 0; i < ARRAY_LENGTH(OPTIONS); i++) {
        buffer_printf(names, ", %s", OPTIONS[i].name);
    }
}

static void store_option(TableOption option, const char *value, ProbeRules *rules,
                         const char **path) {
    int64_t number = 0;
    parse_integer(value, 0, INT32_MAX, &number);
    const bool is_on = strcasecmp(value, "true") == 0;
    switch (option) {
    case OPTION_PATH:
        *path = value;
        break;
    case OPTION_PROBE_DEPTH:
        rules->syzygy_probe_depth = (int)number;
        break;
    case OPTION_PROBE_LIMIT:
        rules->syzygy_probe_limit = (int)number;
        break;
    case OPTION_FIFTY_MOVE_RULE:
        rules->syzygy_fifty_move_rule = is_on;
        break;
    default:
        rules->uses_own_tables = rules->uses_own_tables && is_on;
        break;
    }
}

Tablebases *tables_open(const AnalystSettings *settings, Error *error) {
    if (settings->tablebases != NULL) {
        return tablebases_share(settings->tablebases);
    }
    ProbeRules rules = probe_rules_default();
    rules.uses_own_tables = settings->own_tables != OWN_TABLES_OFF;
    const char *path = NULL;
    for (size_t i = 0; i < settings->option_count; i++) {
        const TableOption option = find_option(settings->options[i].name);
        const char *value = settings->options[i].value != NULL ? settings->options[i].value : "";
        if (option != OPTION_UNKNOWN) {
            if (!declared_option_accepts(&OPTIONS[option], value, error)) {
                return NULL;
            }
            store_option(option, value, &rules, &path);
        }
    }
    // Work in the background must leave the cores to the searches.
    const int threads = settings->own_tables == OWN_TABLES_AWAITED ? thread_core_count() : 1;
    Tablebases *tablebases = tablebases_open(settings->caches_tables, threads, error);
    if (tablebases != NULL) {
        tablebases_set_rules(tablebases, rules);
        tablebases_set_syzygy_path(tablebases, path, NULL);
    }
    return tablebases;
}

Consultation tables_consult_for_search(const Analyst *analyst, const AnalysisRequest *request) {
    Consultation consultation = analyst_consult(analyst, request->effort, request->cancel);
    const Position *root = &request->game->position;
    if (position_men_count(root) <= OWN_TABLES_MEN + 1) {
        consultation_open_tree(&consultation, root,
                               request->effort.time_ms > 0 ? FETCH_LATER : consultation.fetch);
    }
    return consultation;
}

bool tables_guide(Analyst *analyst, const AnalysisRequest *request, Analysis *analysis,
                  Error *error) {
    const Consultation consultation = analyst_consult(analyst, request->effort, request->cancel);
    RootEnding ending;
    AnalysisRequest narrowed = *request;
    const MoveList *choices = root_ending_init(&ending, &consultation.oracle, request->game,
                                               request->root_moves, request->line_count);
    if (ending.is_known) {
        narrowed.root_moves = choices->count < ending.rulings.count ? choices : request->root_moves;
        narrowed.on_progress = NULL; // it would show scores that the tables overrule
    }
    if (!analyst->analyse(analyst, &narrowed, analysis, error)) {
        return false;
    }
    if (!ending.is_known) {
        return true;
    }
    SearchLine lines[ANALYSIS_MAX_LINES];
    for (int i = 0; i < analysis->line_count; i++) {
        const AnalysisLine *line = &analysis->lines[i];
        lines[i] = (SearchLine){.line = line->line, .score = line->score, .wdl = line->wdl};
    }
    root_ending_correct(&ending, lines, analysis->line_count);
    for (int i = 0; i < analysis->line_count; i++) {
        analysis->lines[i] = (AnalysisLine){lines[i].line, lines[i].score, lines[i].wdl};
    }
    if (request->on_progress != NULL) {
        request->on_progress(request->context, analysis);
    }
    return true;
}
