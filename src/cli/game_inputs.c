#include "cli/game_inputs.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "api/game_sites.h"
#include "base/folder.h"
#include "cli/output.h"
#include "cli/overwrite.h"
#include "cli/progress_bar.h"

enum {
    DEFAULT_DOWNLOAD_GAMES = 100,
};

static const struct {
    const char *flag;
    const char *url_variable;
} SITES[] = {
    [SITE_LICHESS] = {"lichess", "KIBITZ_LICHESS_URL"},
    [SITE_CHESSCOM] = {"chesscom", "KIBITZ_CHESSCOM_URL"},
};

typedef struct FolderScan {
    GameInputs *inputs;
    int passed_over;
} FolderScan;

bool game_inputs_has_pgn_ending(const char *path) {
    static const char *const ENDINGS[] = {".pgn", ".pgn.gz", ".pgn.zst", NULL};
    return path_ending_index(path, ENDINGS) >= 0;
}

// Takes over `store`, even on failure.
static bool add_input(GameInputs *inputs, const char *name, const char *path, FILE *store,
                      Error *error) {
    const size_t count = (size_t)inputs->count + 1;
    GameInput *list = realloc(inputs->list, count * sizeof *list);
    inputs->list = list ? list : inputs->list;
    FILE **stores = (FILE **)realloc((void *)inputs->stores, count * sizeof(FILE *));
    inputs->stores = stores ? stores : inputs->stores;
    if (!list || !stores) {
        if (store) {
            (void)fclose(store);
        }
        return error_out_of_memory(error);
    }
    const GameInput input = {.name = strdup(name), .path = strdup(path)};
    list[inputs->count] = input;
    stores[inputs->count++] = store;
    return (input.name && input.path) || error_out_of_memory(error);
}

static bool add_if_pgn(void *context, const char *path, Error *error) {
    FolderScan *scan = context;
    const bool is_pgn = game_inputs_has_pgn_ending(path);
    scan->passed_over += !is_pgn;
    return !is_pgn || add_input(scan->inputs, path, path, NULL, error);
}

static void add_folder(GameInputs *inputs, const char *folder) {
    const int earlier = inputs->count;
    FolderScan scan = {.inputs = inputs};
    Error error;
    if (!folder_walk(folder, add_if_pgn, &scan, &error)) {
        output_note("%s", error.message);
        inputs->incomplete = true;
    } else if (inputs->count == earlier) {
        output_note("%s holds no .pgn file", folder);
        inputs->incomplete = true;
    } else if (scan.passed_over > 0) {
        output_note("%s: files not read, since they do not end in .pgn: %d", folder,
                    scan.passed_over);
    }
}

bool game_inputs_add_files(GameInputs *inputs, const Arguments *arguments, Error *error) {
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        if (strcmp(path, "-") != 0 && path_kind(path) == PATH_FOLDER) {
            add_folder(inputs, path);
        } else if (!add_input(inputs, path, path, NULL, error)) {
            return false;
        }
    }
    return true;
}

static bool read_limit(const Arguments *arguments, int64_t *limit) {
    const char *text = arguments_text(arguments, "max-games");
    *limit = text ? 0 : DEFAULT_DOWNLOAD_GAMES;
    return (text && strcmp(text, "all") == 0) ||
           arguments_integer(arguments, "max-games", 1, INT32_MAX, limit);
}

bool game_inputs_check_flags(const Arguments *arguments) {
    const bool downloads = arguments_has(arguments, SITES[SITE_LICHESS].flag) ||
                           arguments_has(arguments, SITES[SITE_CHESSCOM].flag);
    if (!downloads && arguments->operand_count == 0) {
        output_usage_error(arguments->command, "%s needs FILE..., --lichess or --chesscom",
                           arguments->command->name);
        return false;
    }
    if (!downloads && arguments_has(arguments, "max-games")) {
        output_usage_error(arguments->command, "--max-games is for --lichess and --chesscom");
        return false;
    }
    int64_t limit = 0;
    return read_limit(arguments, &limit);
}

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static void show_download(void *context, int64_t games) {
    const Download *download = context;
    progress_say("Fetching from %s: %" PRId64 " games", game_site_name(download->site), games);
}

static void show_wait(void *context, int64_t seconds) {
    const Download *download = context;
    progress_clear();
    output_note("%s is not ready; trying again in %" PRId64 " s", game_site_name(download->site),
                seconds);
}

// False if there is nothing to read.
static bool run_download(GameInputs *inputs, const Arguments *arguments, Download *download,
                         const char *name) {
    Error error;
    show_download(download, 0);
    const bool whole = download_games(download, &error);
    progress_clear();
    if (!whole) {
        output_note("%s: %s", name, error.message);
    } else if (download->games == 0) {
        output_note("%s has no games of chess or Chess960", name);
    } else if (download->games == download->limit && !arguments_has(arguments, "max-games")) {
        output_note("%s: took the latest %" PRId64 " games; --max-games sets another number", name,
                    download->games);
    }
    if (download->passed_over > 0) {
        output_note("%s: games of other variants, left out: %" PRId64, name, download->passed_over);
    }
    inputs->incomplete |= !whole || download->games == 0;
    return download->games > 0 && fflush(download->output) == 0;
}

static bool add_download(GameInputs *inputs, const Arguments *arguments, GameSite site,
                         const char *user, Error *error) {
    const char *contact = arguments_text(arguments, "contact");
    Download download = {.site = site,
                         .user = user,
                         .base_url = variable(SITES[site].url_variable),
                         .token = variable("KIBITZ_LICHESS_TOKEN"),
                         .contact = contact ? contact : variable("KIBITZ_CONTACT"),
                         .output = tmpfile(),
                         .on_game = show_download,
                         .on_wait = show_wait};
    download.context = &download;
    if (!download.output) {
        return error_set(error, "io_error", "cannot make a temporary file: %s", strerror(errno));
    }
    (void)read_limit(arguments, &download.limit);
    Buffer name = {0};
    Buffer path = {0};
    buffer_printf(&name, "%s:%s", SITES[site].flag, user);
    buffer_printf(&path, "/dev/fd/%d", fileno(download.output));
    bool added = true;
    if (run_download(inputs, arguments, &download, buffer_text(&name))) {
        added = add_input(inputs, buffer_text(&name), buffer_text(&path), download.output, error);
    } else {
        (void)fclose(download.output);
    }
    buffer_free(&name);
    buffer_free(&path);
    return added;
}

bool game_inputs_add_downloads(GameInputs *inputs, const Arguments *arguments, Error *error) {
    for (int i = 0; i < arguments->given_count; i++) {
        const GivenFlag *given = &arguments->given[i];
        for (GameSite site = SITE_LICHESS; site <= SITE_CHESSCOM; site++) {
            if (strcmp(given->flag->name, SITES[site].flag) == 0 &&
                !add_download(inputs, arguments, site, given->value, error)) {
                return false;
            }
        }
    }
    return true;
}

bool game_inputs_spared(const GameInputs *inputs, const Arguments *arguments, const char *output) {
    for (int i = 0; i < inputs->count; i++) {
        if (!overwrite_spares(arguments, inputs->list[i].path, output)) {
            return false;
        }
    }
    return true;
}

void game_inputs_free(GameInputs *inputs) {
    for (int i = 0; i < inputs->count; i++) {
        free((void *)inputs->list[i].name);
        free((void *)inputs->list[i].path);
        if (inputs->stores[i]) {
            (void)fclose(inputs->stores[i]);
        }
    }
    free(inputs->list);
    free((void *)inputs->stores);
    *inputs = (GameInputs){0};
}
