#include "knowledge/tables/syzygy_folders.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/notes.h"
#include "base/numbers.h"

enum {
    MAX_NAMED_FILES = 5,
    FILE_PATH_SIZE = PATH_MAX + SYZYGY_NAME_SIZE + 1,
};

static const SyzygyFile *files_of(const Buffer *list) {
    return (const SyzygyFile *)(const void *)list->data;
}

static size_t count_of(const Buffer *list) {
    return list->length / sizeof(SyzygyFile);
}

static int compare_names(const void *file, const void *other) {
    return strcmp(((const SyzygyFile *)file)->name, ((const SyzygyFile *)other)->name);
}

static int compare_files(const void *file, const void *other) {
    const int by_name = compare_names(file, other);
    const size_t folder = ((const SyzygyFile *)file)->folder;
    const size_t other_folder = ((const SyzygyFile *)other)->folder;
    return by_name != 0 ? by_name : (folder > other_folder) - (folder < other_folder);
}

static void sort_without_repeats(Buffer *list) {
    SyzygyFile *files = (SyzygyFile *)(void *)list->data;
    size_t kept = 0;
    if (files != NULL) {
        qsort(files, count_of(list), sizeof *files, compare_files);
        for (size_t i = 0; i < count_of(list); i++) {
            if (kept == 0 || compare_names(&files[i], &files[kept - 1]) != 0) {
                files[kept++] = files[i];
            }
        }
    }
    buffer_truncate(list, kept * sizeof *files);
}

static bool has_file(const SyzygySurvey *survey, const SyzygyFile *file) {
    return bsearch(file, survey->files.data, count_of(&survey->files), sizeof *file,
                   compare_names) != NULL;
}

static int is_table(const struct dirent *entry) {
    return syzygy_name_men(entry->d_name) > 0;
}

static void survey_folder(SyzygySurvey *survey, const char *given, Buffer *notes) {
    char folder[PATH_MAX];
    struct dirent **entries = NULL;
    const int count =
        realpath(given, folder) != NULL ? scandir(folder, &entries, is_table, alphasort) : -1;
    if (count < 0) {
        notes_add(notes, "cannot read the Syzygy folder %s: %s", given, strerror(errno));
        return;
    }
    if (count == 0) {
        notes_add(notes, "there are no Syzygy tables in %s", given);
    }
    SyzygyFile file = {.folder = survey->folders.length};
    buffer_append(&survey->folders, folder, strlen(folder) + 1);
    for (int i = 0; i < count; i++) {
        char path[FILE_PATH_SIZE];
        (void)snprintf(file.name, sizeof file.name, "%.*s", SYZYGY_NAME_SIZE - 1,
                       entries[i]->d_name);
        (void)snprintf(path, sizeof path, "%s/%s", folder, file.name);
        const char *fault = syzygy_file_fault(path, file.name);
        if (fault == NULL) {
            buffer_append(&survey->files, &file, sizeof file);
        } else if (survey->fault_count++ < MAX_NAMED_FILES) {
            notes_add(notes, "%s %s, and is left out", path, fault);
        }
        free(entries[i]);
    }
    free(entries);
}

// The table that is reached by capturing the man at `taken` in the file's name. Its sides are
// swapped if `is_turned`.
static SyzygyFile after_capture(const SyzygyFile *file, size_t taken, bool is_turned) {
    SyzygyFile next = *file;
    memmove(next.name + taken, next.name + taken + 1, strlen(next.name + taken));
    if (is_turned) {
        const SyzygyFile unturned = next;
        const size_t first = strcspn(unturned.name, "v");
        const size_t second = strcspn(unturned.name, ".") - first - 1;
        memcpy(next.name, unturned.name + first + 1, second);
        next.name[second] = 'v';
        memcpy(next.name + second + 1, unturned.name, first);
    }
    return next;
}

// A table is of little use without its twin, and those that its captures lead to.
static void list_missing_for(const SyzygySurvey *survey, const SyzygyFile *file, Buffer *missing) {
    SyzygyFile twin = *file;
    char *kind = twin.name + strlen(twin.name) - 1;
    const bool is_wdl = *kind == 'w';
    *kind = is_wdl ? 'z' : 'w';
    if (!has_file(survey, &twin)) {
        buffer_append(missing, &twin, sizeof twin);
    }
    for (size_t i = 0; is_wdl && file->name[i] != '.'; i++) {
        const SyzygyFile next = after_capture(file, i, false);
        if (syzygy_name_men(next.name) > 0) {
            const SyzygyFile turned = after_capture(file, i, true);
            const bool is_shorter_first = strcspn(next.name, "v") < strcspn(turned.name, "v");
            if (!has_file(survey, &next) && !has_file(survey, &turned)) {
                buffer_append(missing, is_shorter_first ? &turned : &next, sizeof next);
            }
        }
    }
}

static void note_missing(const SyzygySurvey *survey, Buffer *notes) {
    Buffer missing = {0};
    for (size_t i = 0; i < count_of(&survey->files); i++) {
        list_missing_for(survey, &files_of(&survey->files)[i], &missing);
    }
    sort_without_repeats(&missing);
    Buffer names = {0};
    for (size_t i = 0; i < count_of(&missing) && i < MAX_NAMED_FILES; i++) {
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", files_of(&missing)[i].name);
    }
    if (count_of(&missing) > MAX_NAMED_FILES) {
        buffer_printf(&names, " and %zu more", count_of(&missing) - MAX_NAMED_FILES);
    }
    if (names.length > 0) {
        notes_add(notes, "missing from the Syzygy tables: %s", names.data);
    }
    buffer_free(&names);
    buffer_free(&missing);
}

void syzygy_survey(SyzygySurvey *survey, const char *path, Buffer *notes) {
    *survey = (SyzygySurvey){0};
    for (path += strspn(path, ":; "); *path != '\0'; path += strspn(path, ":; ")) {
        const size_t length = strcspn(path, ":;");
        Buffer folder = {0};
        buffer_append(&folder, path, length);
        while (folder.length > 0 && folder.data[folder.length - 1] == ' ') {
            buffer_truncate(&folder, folder.length - 1);
        }
        survey_folder(survey, buffer_text(&folder), notes);
        buffer_free(&folder);
        path += length;
    }
    if (survey->fault_count > MAX_NAMED_FILES) {
        notes_add(notes, "%d more faulty Syzygy files are left out",
                  survey->fault_count - MAX_NAMED_FILES);
    }
    if (survey->folders.failed) {
        buffer_free(&survey->files);
    }
    sort_without_repeats(&survey->files);
    for (size_t i = 0; i < count_of(&survey->files); i++) {
        const char *name = files_of(&survey->files)[i].name;
        if (strstr(name, ".rtbw") != NULL) {
            survey->wdl_count++;
            survey->most_men = int_max(survey->most_men, syzygy_name_men(name));
        } else {
            survey->dtz_count++;
        }
    }
    note_missing(survey, notes);
}

static bool link_sound_files(SyzygySurvey *survey) {
    const char *temporary = getenv("TMPDIR"); // NOLINT(concurrency-mt-unsafe): none is set
    buffer_printf(&survey->links, "%s/kibitz-syzygy-XXXXXX",
                  temporary != NULL && temporary[0] == '/' ? temporary : P_tmpdir);
    if (survey->links.failed || mkdtemp(survey->links.data) == NULL) {
        buffer_free(&survey->links);
        return false;
    }
    for (size_t i = 0; i < count_of(&survey->files); i++) {
        const SyzygyFile *file = &files_of(&survey->files)[i];
        char target[FILE_PATH_SIZE];
        char link[FILE_PATH_SIZE];
        (void)snprintf(target, sizeof target, "%s/%s", survey->folders.data + file->folder,
                       file->name);
        (void)snprintf(link, sizeof link, "%s/%s", survey->links.data, file->name);
        if (symlink(target, link) != 0) {
            return false;
        }
    }
    return true;
}

bool syzygy_survey_safe_path(SyzygySurvey *survey, Buffer *path) {
    // Fathom would also split a folder whose real name holds a colon.
    if (survey->fault_count > 0 ||
        memchr(buffer_text(&survey->folders), ':', survey->folders.length)) {
        const bool is_linked = link_sound_files(survey);
        buffer_append_text(path, buffer_text(&survey->links));
        return is_linked && !path->failed;
    }
    for (size_t at = 0; at < survey->folders.length; at += strlen(survey->folders.data + at) + 1) {
        buffer_printf(path, "%s%s", at > 0 ? ":" : "", survey->folders.data + at);
    }
    return !path->failed;
}

void syzygy_survey_free(SyzygySurvey *survey) {
    if (survey->links.length > 0) {
        for (size_t i = 0; i < count_of(&survey->files); i++) {
            char link[FILE_PATH_SIZE];
            (void)snprintf(link, sizeof link, "%s/%s", survey->links.data,
                           files_of(&survey->files)[i].name);
            (void)unlink(link);
        }
        (void)rmdir(survey->links.data);
    }
    buffer_free(&survey->folders);
    buffer_free(&survey->files);
    buffer_free(&survey->links);
    *survey = (SyzygySurvey){0};
}
