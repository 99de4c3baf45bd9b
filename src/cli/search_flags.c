#include "cli/search_flags.h"

#include <string.h>
#include <strings.h>

#include "cli/output.h"
#include "search/engine.h"

static const int64_t MAX_NODES = 1000000000000000;
static const int64_t MAX_TIME_MS = 1000000000000;
static const char SYZYGY_OPTION[] = "SyzygyPath";

const Flag SEARCH_FLAGS[] = {
    {.name = "nodes", .value_name = "N", .help = "search N positions; repeats exactly"},
    {.name = "depth", .value_name = "N", .help = "search N plies deep"},
    {.name = "time", .value_name = "MS", .help = "search for MS milliseconds"},
    {.name = "threads", .value_name = "N", .help = "search on N threads"},
    {.name = "hash", .value_name = "MB", .help = "size of the search's table (default 16)"},
    {.name = "engine", .value_name = "PATH", .help = "analyse with this UCI program"},
    {.name = "syzygy", .value_name = "FOLDERS", .help = "use these Syzygy tables; ':' separates"},
    {.name = "option", .value_name = "NAME=VALUE", .help = "set a UCI option; may be repeated"},
    {0},
};

static bool add_option(const Command *command, const char *text, SearchFlags *flags) {
    const size_t index = flags->analyst.option_count;
    if (index == MAX_OPTION_FLAGS) {
        output_usage_error(command, "--option may be given at most %d times", MAX_OPTION_FLAGS);
        return false;
    }
    const char *name = text + strspn(text, " ");
    const char *equals = strchr(name, '=');
    if (equals == NULL || equals == name || equals - name >= OPTION_NAME_SIZE) {
        output_usage_error(command, "--option needs NAME=VALUE, not '%s'", text);
        return false;
    }
    size_t length = (size_t)(equals - name);
    while (name[length - 1] == ' ') {
        length--;
    }
    memcpy(flags->option_names[index], name, length);
    const char *value = equals + 1 + strspn(equals + 1, " ");
    flags->options[index] = (AnalystOption){flags->option_names[index], value};
    flags->analyst.option_count++;
    return true;
}

// A fault in the user's Syzygy files is worth a note, and the work goes on without that file.
static void note_syzygy_faults(const AnalystSettings *analyst) {
    const char *path = NULL;
    for (size_t i = 0; i < analyst->option_count; i++) {
        if (strcasecmp(analyst->options[i].name, SYZYGY_OPTION) == 0) {
            path = analyst->options[i].value;
        }
    }
    Tablebases *tablebases = path != NULL ? tablebases_open(false, 1, NULL) : NULL;
    if (tablebases != NULL) {
        Buffer notes = {0};
        tablebases_set_syzygy_path(tablebases, path, &notes);
        output_notes(NULL, &notes);
        buffer_free(&notes);
        tablebases_close(tablebases);
    }
}

static bool read_effort(const Arguments *arguments, Effort default_effort, Effort *effort) {
    int64_t nodes = 0;
    if (!arguments_integer(arguments, "nodes", 1, MAX_NODES, &nodes) ||
        !arguments_int(arguments, "depth", 1, ENGINE_MAX_DEPTH, &effort->depth) ||
        !arguments_integer(arguments, "time", 1, MAX_TIME_MS, &effort->time_ms)) {
        return false;
    }
    effort->nodes = (uint64_t)nodes;
    *effort = effort_or(*effort, default_effort);
    return true;
}

bool search_flags_read(const Arguments *arguments, Effort default_effort, SearchFlags *flags) {
    *flags = (SearchFlags){0};
    AnalystSettings *analyst = &flags->analyst;
    analyst->engine_path = arguments_text(arguments, "engine");
    analyst->options = flags->options;
    const char *syzygy_path = arguments_text(arguments, "syzygy");
    if (syzygy_path != NULL) {
        flags->options[analyst->option_count++] = (AnalystOption){SYZYGY_OPTION, syzygy_path};
    }
    for (int i = 0; i < arguments->given_count; i++) {
        const GivenFlag *given = &arguments->given[i];
        if (strcmp(given->flag->name, "option") == 0 &&
            !add_option(arguments->command, given->value, flags)) {
            return false;
        }
    }
    if (!read_effort(arguments, default_effort, &flags->effort)) {
        return false;
    }
    analyst->own_tables = flags->effort.time_ms > 0 ? OWN_TABLES_BACKGROUND : OWN_TABLES_AWAITED;
    analyst->caches_tables = true;
    note_syzygy_faults(analyst);
    return arguments_int(arguments, "threads", 1, ENGINE_MAX_THREADS, &analyst->threads) &&
           arguments_int(arguments, "hash", 1, ENGINE_MAX_HASH_MB, &analyst->hash_mb);
}

void search_flags_note_table_faults(const Tablebases *tablebases) {
    Buffer notes = {0};
    tablebases_note_cache_faults(tablebases, &notes);
    output_notes(NULL, &notes);
    buffer_free(&notes);
}

void search_flags_close_analyst(Analyst *analyst) {
    if (analyst != NULL) {
        search_flags_note_table_faults(analyst_tablebases(analyst));
    }
    analyst_close(analyst);
}
