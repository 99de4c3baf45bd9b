#include "kibitz.h"

#include <string.h>

#include "api/handle.h"
#include "base/parse.h"
#include "base/version.h"
#include "human/rating.h"
#include "search/engine.h"

const char *kibitz_version(void) {
    return KIBITZ_VERSION;
}

Kibitz *kibitz_open(void) {
    Kibitz *kibitz = calloc(1, sizeof *kibitz);
    if (kibitz) {
        kibitz->settings.own_tables = OWN_TABLES_AWAITED; // in memory: a library writes no cache
    }
    return kibitz;
}

static void close_analyst(Kibitz *kibitz) {
    if (kibitz->analyst) {
        analyst_close(kibitz->analyst);
        kibitz->analyst = NULL;
    }
}

void kibitz_close(Kibitz *kibitz) {
    if (kibitz) {
        close_analyst(kibitz);
        move_model_close(kibitz->model);
        free(kibitz->engine_path);
        buffer_free(&kibitz->result);
        buffer_free(&kibitz->notes);
        free(kibitz);
    }
}

// No value gives 0, which stands for the default everywhere.
static bool read_number(Kibitz *kibitz, const char *name, const char *value, int64_t highest,
                        int64_t *number) {
    *number = 0;
    return !value || parse_integer(value, 1, highest, number) ||
           error_set(&kibitz->error, "bad_setting", "%s must be a whole number from 1 to %lld",
                     name, (long long)highest);
}

static bool set_int(Kibitz *kibitz, const char *name, const char *value, int highest,
                    int *setting) {
    int64_t number;
    if (!read_number(kibitz, name, value, highest, &number)) {
        return false;
    }
    *setting = (int)number;
    return true;
}

static bool set_rating(Kibitz *kibitz, const char *value) {
    if (!set_int(kibitz, "rating", value, HUMAN_RATING_INPUT_LIMIT, &kibitz->rating)) {
        return false;
    }
    kibitz->rating = value ? human_rating_accept(kibitz->rating, &kibitz->notes) : 0;
    return true;
}

static bool set_engine(Kibitz *kibitz, const char *value) {
    char *path = value ? strdup(value) : NULL;
    if (value && !path) {
        return error_out_of_memory(&kibitz->error);
    }
    free(kibitz->engine_path);
    kibitz->engine_path = path;
    kibitz->settings.engine_path = path;
    return true;
}

static bool set_analyst(Kibitz *kibitz, const char *name, const char *value) {
    if (strcmp(name, "threads") == 0) {
        return set_int(kibitz, name, value, ENGINE_MAX_THREADS, &kibitz->settings.threads);
    }
    if (strcmp(name, "hash") == 0) {
        return set_int(kibitz, name, value, ENGINE_MAX_HASH_MB, &kibitz->settings.hash_mb);
    }
    if (strcmp(name, "engine") == 0) {
        return set_engine(kibitz, value);
    }
    return error_set(&kibitz->error, "unknown_setting", "there is no setting '%s'", name);
}

static bool set_nodes_or_time(Kibitz *kibitz, const char *name, const char *value) {
    const bool nodes = strcmp(name, "nodes") == 0;
    int64_t number;
    if (!read_number(kibitz, name, value, nodes ? INT64_MAX : INT32_MAX, &number)) {
        return false;
    }
    if (nodes) {
        kibitz->effort.nodes = (uint64_t)number;
    } else {
        kibitz->effort.time_ms = number;
    }
    return true;
}

void handle_begin_call(Kibitz *kibitz) {
    kibitz->error = (Error){0};
    buffer_free(&kibitz->notes);
}

bool kibitz_set(Kibitz *kibitz, const char *name, const char *value) {
    handle_begin_call(kibitz);
    name = name ? name : "";
    if (strcmp(name, "level") == 0) {
        return level_parse(value ? value : "club", &kibitz->level) ||
               error_set(&kibitz->error, "bad_setting", "level must be beginner, club or expert");
    }
    if (strcmp(name, "rating") == 0) {
        return set_rating(kibitz, value);
    }
    if (strcmp(name, "depth") == 0) {
        return set_int(kibitz, name, value, ENGINE_MAX_DEPTH, &kibitz->effort.depth);
    }
    if (strcmp(name, "nodes") == 0 || strcmp(name, "time") == 0) {
        return set_nodes_or_time(kibitz, name, value);
    }
    if (!set_analyst(kibitz, name, value)) {
        return false;
    }
    close_analyst(kibitz);
    return true;
}

const char *kibitz_error_code(const Kibitz *kibitz) {
    return kibitz->error.code ? kibitz->error.code : "";
}

const char *kibitz_error_message(const Kibitz *kibitz) {
    return kibitz->error.message;
}

const char *kibitz_notes(const Kibitz *kibitz) {
    return buffer_text(&kibitz->notes);
}
