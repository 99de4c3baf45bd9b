#include "play/shelf.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/folder.h"
#include "knowledge/experience_file.h"
#include "play/fresh_seed.h"

enum {
    HURRIED_WAIT_MS = 2,
    LEISURELY_WAIT_MS = 500,   // GUIs kill an engine that is slow to quit
    FEWEST_RANDOM_DIGITS = 10, // ShashChess drops leading zeros, but a date is no random name
    MOST_RANDOM_DIGITS = 16,
    // A file is rewritten once one record in so many is outdated.
    RECORDS_PER_TOLERATED_REPEAT = 1000,
};

typedef struct Source {
    Buffer path;
    struct timespec changed;
    bool is_main;
} Source;

typedef struct Sources {
    Source *items;
    size_t count;
} Sources;

static bool is_ending(const char *text) {
    return strcasecmp(text, ".exp") == 0 || strcasecmp(text, ".bin") == 0;
}

// The length without .exp or .bin.
static size_t stem_length(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && is_ending(dot) ? (size_t)(dot - path) : strlen(path);
}

// STEM, STEM3, STEM_new or STEM-64a4c665c57504a4, in either format.
static bool is_companion(const char *name, const char *main_name) {
    const size_t stem = stem_length(main_name);
    if (strncmp(name, main_name, stem) != 0 || strcmp(name, main_name) == 0) {
        return false;
    }
    const char *rest = name + stem;
    if (strncmp(rest, "_new", strlen("_new")) == 0) {
        return is_ending(rest + strlen("_new"));
    }
    if (rest[0] == '-') {
        const size_t digits = strspn(rest + 1, "0123456789abcdef");
        return digits >= FEWEST_RANDOM_DIGITS && digits <= MOST_RANDOM_DIGITS &&
               is_ending(rest + 1 + digits);
    }
    return is_ending(rest + strspn(rest, "0123456789"));
}

// Takes `path` over. One that does not exist is dropped.
static void add_source(Sources *sources, Buffer *path, bool is_main) {
    struct stat status;
    Source *items = !path->failed && stat(path->data, &status) == 0
                        ? realloc(sources->items, (sources->count + 1) * sizeof *items)
                        : NULL;
    if (items == NULL) {
        buffer_free(path);
        return;
    }
    items[sources->count++] = (Source){*path, status.st_mtim, is_main};
    sources->items = items;
}

static int compare_ages(const void *first, const void *second) {
    const Source *a = first;
    const Source *b = second;
    if (a->changed.tv_sec != b->changed.tv_sec) {
        return a->changed.tv_sec < b->changed.tv_sec ? -1 : 1;
    }
    if (a->changed.tv_nsec != b->changed.tv_nsec) {
        return a->changed.tv_nsec < b->changed.tv_nsec ? -1 : 1;
    }
    return a->is_main != b->is_main ? a->is_main - b->is_main : strcmp(a->path.data, b->path.data);
}

// Oldest first, so that of equally deep records the latest stays.
static Sources find_sources(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    Sources sources = {0};
    Buffer own = {0};
    buffer_append_text(&own, path);
    add_source(&sources, &own, true);

    Buffer folder_path = {0};
    buffer_printf(&folder_path, "%.*s.", (int)(name - path), path);
    struct dirent **entries = NULL;
    const int count = scandir(buffer_text(&folder_path), &entries, NULL, NULL);
    for (int i = 0; i < count; i++) {
        if (is_companion(entries[i]->d_name, name)) {
            Buffer companion = {0};
            buffer_printf(&companion, "%.*s%s", (int)(name - path), path, entries[i]->d_name);
            add_source(&sources, &companion, false);
        }
        free(entries[i]);
    }
    free(entries);
    buffer_free(&folder_path);
    if (sources.count > 0) {
        qsort(sources.items, sources.count, sizeof *sources.items, compare_ages);
    }
    return sources;
}

static void complain(Shelf *shelf, const Error *error, const Notes *notes) {
    if (!shelf->has_complained) {
        notes_say(notes, "error: experience is not being saved: %s", error->message);
    }
    shelf->has_complained = true;
}

// Returns whether the main file ought to be rewritten because of this one.
static bool read_source(Shelf *shelf, const Source *source, const Notes *notes) {
    ExperienceTally tally;
    Error error;
    if (!experience_file_read(source->path.data, &shelf->known, &tally, &error)) {
        if (path_kind(source->path.data) == PATH_MISSING) {
            return false; // another engine's spare copy, which it has since saved
        }
        // A file that could not be understood must not be written either.
        const bool ends_saving = source->is_main && shelf->access == SHELF_SHARED;
        notes_say(notes, "error: %s%s", error.message,
                  ends_saving ? "; nothing will be saved" : "");
        shelf->access = ends_saving ? SHELF_READ_ONLY : shelf->access;
        return false;
    }
    const bool is_damaged = experience_tally_shows_damage(&tally);
    if (is_damaged) {
        notes_say(notes, "note: %s is cut off or damaged; its sound records are used: %zu",
                  source->path.data, tally.sound);
    }
    return source->is_main ? is_damaged : tally.sound > 0;
}

static void read_sources(Shelf *shelf, const Notes *notes) {
    const char *path = buffer_text(&shelf->path);
    Sources sources = find_sources(path);
    bool needs_merge = false;
    for (size_t i = 0; i < sources.count; i++) {
        needs_merge |= read_source(shelf, &sources.items[i], notes);
        buffer_free(&sources.items[i].path);
    }
    free(sources.items);
    Error error;
    if (needs_merge && shelf->access == SHELF_SHARED &&
        !experience_file_merge(path, &shelf->known, NULL, &error)) {
        notes_say(notes, "note: the experience is read, but not merged: %s", error.message);
    }
    if (sources.count == 0) {
        notes_say(notes, "experience: %s does not exist yet", path);
    } else {
        notes_say(notes, "experience: %s, moves known: %zu", path, shelf->known.count);
    }
}

static Buffer new_companion_path(const Shelf *shelf) {
    const char *path = buffer_text(&shelf->path);
    Buffer companion = {0};
    buffer_printf(&companion, "%.*s-%016" PRIx64 "%s", (int)stem_length(path), path, fresh_seed(),
                  shelf->known.format == EXPERIENCE_BIN ? ".bin" : ".exp");
    return companion;
}

void shelf_open(Shelf *shelf, const char *path, ShelfAccess access, const Notes *notes) {
    *shelf = (Shelf){.access = access};
    buffer_append_text(&shelf->path, path);
    if (path[0] == '\0' || path_kind(path) == PATH_FOLDER) {
        const bool has_separator = path[0] == '\0' || path[strlen(path) - 1] == '/';
        buffer_printf(&shelf->path, "%s" SHELF_DEFAULT_FILE, has_separator ? "" : "/");
    }
    experience_init(&shelf->known, experience_format_of(buffer_text(&shelf->path)));
    experience_init(&shelf->unsaved, shelf->known.format);
    shelf->own_path = new_companion_path(shelf);
    read_sources(shelf, notes);
}

void shelf_add(Shelf *shelf, const ExperienceRecord *record) {
    const ExperienceChange change = experience_add(&shelf->known, record);
    if (change != EXPERIENCE_UNCHANGED && shelf->access != SHELF_READ_ONLY) {
        experience_add(&shelf->unsaved, record);
        shelf->repeats += change == EXPERIENCE_REPLACED;
    }
}

static const Buffer *save_path(const Shelf *shelf) {
    return shelf->access == SHELF_PRIVATE ? &shelf->own_path : &shelf->path;
}

static bool append_unsaved(Shelf *shelf, const Buffer *path, int wait_ms, Error *error) {
    if (shelf->unsaved.count > 0 &&
        !experience_file_append(buffer_text(path), &shelf->unsaved, wait_ms, error)) {
        return false;
    }
    experience_free(&shelf->unsaved);
    if (shelf->has_spare_copy && path != &shelf->own_path) {
        (void)remove(buffer_text(&shelf->own_path));
    }
    shelf->has_spare_copy = false;
    return true;
}

// When the usual file fails, for the reason in `cause`, records go to the engine's own from then
// on. The next start merges that.
static bool save_aside(Shelf *shelf, const Error *cause, const Notes *notes) {
    if (shelf->access == SHELF_PRIVATE || !append_unsaved(shelf, &shelf->own_path, 0, NULL)) {
        complain(shelf, cause, notes);
        return false;
    }
    shelf->access = SHELF_PRIVATE;
    notes_say(notes, "note: %s; experience goes to %s", cause->message, shelf->own_path.data);
    return true;
}

void shelf_save(Shelf *shelf, const Notes *notes) {
    Error error;
    if (append_unsaved(shelf, save_path(shelf), HURRIED_WAIT_MS, &error)) {
        return;
    }
    if (strcmp(error.code, "busy") == 0) {
        shelf->has_spare_copy = true;
        (void)experience_file_append(buffer_text(&shelf->own_path), &shelf->unsaved, 0, NULL);
    } else {
        save_aside(shelf, &error, notes);
    }
}

void shelf_tidy(Shelf *shelf, const Notes *notes) {
    Error error;
    if (!append_unsaved(shelf, save_path(shelf), LEISURELY_WAIT_MS, &error) &&
        !save_aside(shelf, &error, notes)) {
        return;
    }
    if (shelf->repeats == 0 || shelf->repeats * RECORDS_PER_TOLERATED_REPEAT < shelf->known.count) {
        return;
    }
    shelf->repeats = 0;
    if (!experience_file_merge(buffer_text(save_path(shelf)), NULL, NULL, &error)) {
        notes_say(notes, "note: the experience is saved, but not tidied: %s", error.message);
    }
}

void shelf_close(Shelf *shelf, const Notes *notes) {
    shelf_tidy(shelf, notes);
    experience_free(&shelf->known);
    experience_free(&shelf->unsaved);
    buffer_free(&shelf->path);
    buffer_free(&shelf->own_path);
}
