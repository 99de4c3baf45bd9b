// Makes a table of openings from files of named lines.
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/numbers.h"
#include "chess/pgn_reader.h"
#include "knowledge/openings.h"

enum {
    TSV_COLUMNS = 3, // eco, name, pgn; any more are passed over
    LONGEST_NAME = 200,
    LONGEST_INHERITANCE = 200, // plies; lines that repeat a position would otherwise never end
};

// One position of one line.
typedef struct Visit {
    OpeningEntry entry;
    uint64_t parent_key;
    size_t order;
} Visit;

typedef struct Loader {
    Buffer visits;
    Buffer texts;
    PgnGame game;
} Loader;

// The names of eco.pgn begin with short forms that a club player need not know.
static void append_spelled_out(Buffer *texts, const char *name) {
    static const struct {
        const char *short_form;
        const char *long_form;
    } FORMS[] = {
        {"KP", "King's pawn"},
        {"QP", "Queen's pawn"},
        {"KGA", "King's gambit accepted"},
        {"KGD", "King's gambit declined"},
        {"QGA", "Queen's gambit accepted"},
        {"QGD Slav", "Slav"},
        {"QGD semi-Slav", "Semi-Slav"},
        {"QGD", "Queen's gambit declined"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(FORMS); i++) {
        const size_t length = strlen(FORMS[i].short_form);
        if (strncmp(name, FORMS[i].short_form, length) == 0 &&
            !isalpha((unsigned char)name[length])) {
            buffer_printf(texts, "%s%s", FORMS[i].long_form, name + length);
            return;
        }
    }
    buffer_append_text(texts, name);
}

// Adds the positions of the loader's game, and names the last.
static void add_line(Loader *loader, const char *eco, const char *name, const char *variation) {
    const PgnGame *game = &loader->game;
    const uint32_t text = (uint32_t)loader->texts.length;
    buffer_append(&loader->texts, eco, strlen(eco) + 1);
    append_spelled_out(&loader->texts, name);
    if (variation) {
        buffer_printf(&loader->texts, ": %s", variation);
    }
    buffer_append_char(&loader->texts, '\0');

    Position position = game->start;
    for (PgnNodeId id = game->nodes[PGN_ROOT].next; id != PGN_NO_NODE; id = game->nodes[id].next) {
        Visit visit = {.parent_key = position.key, .order = loader->visits.length};
        position_play(&position, game->nodes[id].move, &position);
        const bool named = id == game->last;
        visit.entry = (OpeningEntry){position.key, named ? text : 0, !named};
        buffer_append(&loader->visits, &visit, sizeof visit);
    }
}

static bool load_pgn(Loader *loader, const char *path, Error *error) {
    PgnReader *reader = pgn_reader_open(path, NULL, error);
    if (!reader) {
        return false;
    }
    PgnStatus status;
    while ((status = pgn_reader_next(reader, &loader->game, NULL, error)) == PGN_GAME_READ) {
        const char *eco = pgn_game_tag(&loader->game, "ECO");
        const char *name = pgn_game_tag(&loader->game, "Opening");
        if (eco && name) {
            add_line(loader, eco, name, pgn_game_tag(&loader->game, "Variation"));
        }
    }
    pgn_reader_close(reader);
    return status == PGN_INPUT_ENDED;
}

// Drops the spaces around a cell, and the quotes that a spreadsheet adds.
static char *trim_cell(char *cell) {
    cell += strspn(cell, " ");
    size_t length = strlen(cell);
    while (length > 0 && cell[length - 1] == ' ') {
        length--;
    }
    const bool quoted = length >= 2 && cell[0] == '"' && cell[length - 1] == '"';
    cell[length - quoted] = '\0';
    return cell + quoted;
}

static bool is_eco_code(const char *text) {
    return text[0] >= 'A' && text[0] <= 'E' && strspn(text + 1, "0123456789") == 2;
}

static bool load_row(Loader *loader, char *row, Error *error) {
    char *cells[TSV_COLUMNS];
    int count = 0;
    while (row && count < TSV_COLUMNS) {
        cells[count++] = trim_cell(strsep(&row, "\t"));
    }
    if (count == TSV_COLUMNS && strcasecmp(cells[0], "eco") == 0) {
        return true;
    }
    if (count < TSV_COLUMNS || !is_eco_code(cells[0]) || cells[1][0] == '\0') {
        return error_set(
            error, "bad_openings",
            "expected an ECO code, a name and moves, in this order, with tabs between");
    }
    if (strlen(cells[1]) > LONGEST_NAME) {
        return error_set(error, "bad_openings", "a name may have at most %d bytes", LONGEST_NAME);
    }
    PgnReader *reader = pgn_reader_open_text(cells[2], strlen(cells[2]), NULL, error);
    const bool read =
        reader && pgn_reader_next(reader, &loader->game, NULL, error) == PGN_GAME_READ;
    pgn_reader_close(reader);
    if (read) {
        add_line(loader, cells[0], cells[1], NULL);
    }
    return read;
}

static bool load_tsv(Loader *loader, const char *path, Error *error) {
    TextStream *stream = text_stream_open(path, error);
    if (!stream) {
        return false;
    }
    TextLine line;
    LineStatus status;
    while ((status = text_stream_next(stream, &line, error)) == LINE_READ) {
        if (line.text[strspn(line.text, " \t")] != '\0' && !load_row(loader, line.text, error)) {
            error->line = line.number;
            break;
        }
    }
    text_stream_close(stream);
    return status == LINE_END;
}

static bool load_file(Loader *loader, const char *path, Error *error) {
    const char *ending = strrchr(path, '.');
    const size_t before = loader->visits.length;
    Error cause = {0};
    bool loaded = ending && strcasecmp(ending, ".pgn") == 0 ? load_pgn(loader, path, &cause)
                                                            : load_tsv(loader, path, &cause);
    if (loaded && loader->visits.length == before) {
        loaded = error_set(&cause, "bad_openings", "it names no opening");
    }
    if (loaded) {
        return true;
    }
    if (cause.line > 0) {
        return error_set(error, cause.code, "%s, line %lld: %s", path, (long long)cause.line,
                         cause.message);
    }
    return strstr(cause.message, path)
               ? error_set(error, cause.code, "%s", cause.message)
               : error_set(error, cause.code, "%s: %s", path, cause.message);
}

static bool load_path(Loader *loader, const char *path, Error *error) {
    bool is_folder = false;
    bool loaded = true;
    for (const char *volume = "abcde"; *volume && loaded; volume++) {
        Buffer file = {0};
        buffer_printf(&file, "%s/%c.tsv", path, *volume);
        if (file_exists(buffer_text(&file))) {
            is_folder = true;
            loaded = load_file(loader, buffer_text(&file), error);
        }
        buffer_free(&file);
    }
    return is_folder ? loaded : load_file(loader, path, error);
}

static int compare_keys(const void *a, const void *b) {
    const uint64_t first = ((const Visit *)a)->entry.key;
    const uint64_t second = ((const Visit *)b)->entry.key;
    return (first > second) - (first < second);
}

// Among the visits to one position, the first that names it leads.
static int compare_visits(const void *a, const void *b) {
    const Visit *first = a;
    const Visit *second = b;
    if (first->entry.key != second->entry.key) {
        return compare_keys(a, b);
    }
    if (first->entry.inherited != second->entry.inherited) {
        return first->entry.inherited ? 1 : -1;
    }
    return (first->order > second->order) - (first->order < second->order);
}

static size_t keep_one_visit_each(Visit *visits, size_t count) {
    qsort(visits, count, sizeof *visits, compare_visits);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || visits[i].entry.key != visits[kept - 1].entry.key) {
            visits[kept++] = visits[i];
        }
    }
    return kept;
}

static uint32_t nearest_name(const Visit *visit, const Visit *visits, size_t count) {
    for (int step = 0; visit && visit->entry.inherited && step < LONGEST_INHERITANCE; step++) {
        const Visit parent = {.entry.key = visit->parent_key};
        visit = bsearch(&parent, visits, count, sizeof *visits, compare_keys);
    }
    return visit ? visit->entry.text : 0;
}

// The table, its entries and its texts share one block of memory.
static Openings *make_table(Loader *loader, Error *error) {
    if (loader->visits.failed || loader->texts.failed) {
        error_out_of_memory(error);
        return NULL;
    }
    Visit *visits = (Visit *)loader->visits.data;
    const size_t count = keep_one_visit_each(visits, loader->visits.length / sizeof *visits);
    Openings *openings =
        malloc(sizeof *openings + count * sizeof(OpeningEntry) + loader->texts.length);
    if (!openings) {
        error_out_of_memory(error);
        return NULL;
    }
    OpeningEntry *entries = (OpeningEntry *)(openings + 1);
    for (size_t i = 0; i < count; i++) {
        entries[i] = visits[i].entry;
        entries[i].text = nearest_name(&visits[i], visits, count);
    }
    const char *texts = memcpy(entries + count, loader->texts.data, loader->texts.length);
    *openings = (Openings){entries, count, texts, loader->texts.length};
    return openings;
}

Openings *openings_load(const char *const *paths, int path_count, Error *error) {
    Loader loader = {0};
    buffer_append_char(&loader.texts, '\0');
    bool loaded =
        path_count > 0 || error_set(error, "bad_openings", "no file of openings is named");
    for (int i = 0; i < path_count && loaded; i++) {
        loaded = load_path(&loader, paths[i], error);
    }
    Openings *openings = loaded ? make_table(&loader, error) : NULL;
    buffer_free(&loader.visits);
    buffer_free(&loader.texts);
    pgn_game_free(&loader.game);
    return openings;
}

void openings_free(Openings *openings) {
    free(openings);
}
