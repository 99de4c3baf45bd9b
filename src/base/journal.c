#include "base/journal.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/thread.h"

static const char SIGNATURE[] = "kibitz journal ";
static const char FIRST_LINE[] = "kibitz journal 1\n";

enum {
    HEAD_SIZE = 3 * 17, // key, length and checksum: 16 digits and a separator each
    CHUNK_SIZE = 1 << 14,
};

typedef struct Entry {
    uint64_t key;
    off_t offset;
    bool used;
} Entry;

struct Journal {
    FILE *file;
    char *path;
    Mutex mutex;
    Buffer entries; // of earlier runs, by rising key
    bool has_grown;
};

static size_t entry_count(const Journal *journal) {
    return journal->entries.length / sizeof(Entry);
}

static int compare_entries(const void *first, const void *second) {
    const uint64_t a = ((const Entry *)first)->key;
    const uint64_t b = ((const Entry *)second)->key;
    return (a > b) - (a < b);
}

static bool report_failure(const char *path, Error *error) {
    return error_set(error, "io_error", "cannot save progress in %s: %s", path, strerror(errno));
}

static uint64_t checksum_of(uint64_t key, const Buffer *result) {
    return digest_bytes(digest_number(DIGEST_START, key), buffer_text(result), result->length);
}

// False at the end, and at a record that is cut short or damaged.
static bool read_record(FILE *file, uint64_t *key, Buffer *result) {
    char head[HEAD_SIZE + 1] = {0};
    if (fread(head, 1, HEAD_SIZE, file) != HEAD_SIZE) {
        return false;
    }
    char *rest = head;
    *key = strtoull(rest, &rest, 16);
    uint64_t left = strtoull(rest, &rest, 16);
    const uint64_t checksum = strtoull(rest, &rest, 16);
    buffer_truncate(result, 0);
    while (left > 0) {
        char chunk[CHUNK_SIZE];
        const size_t size = left < sizeof chunk ? (size_t)left : sizeof chunk;
        if (fread(chunk, 1, size, file) != size) {
            return false;
        }
        buffer_append(result, chunk, size);
        left -= size;
    }
    return !result->failed && checksum == checksum_of(*key, result);
}

// Lists the whole records, and cuts off whatever follows them.
static bool list_records(Journal *journal, Error *error) {
    Buffer result = {0};
    Entry entry = {.offset = ftello(journal->file)};
    while (read_record(journal->file, &entry.key, &result)) {
        buffer_append(&journal->entries, &entry, sizeof entry);
        entry.offset = ftello(journal->file);
    }
    const bool failed = result.failed || journal->entries.failed;
    buffer_free(&result);
    if (failed) {
        return error_out_of_memory(error);
    }
    if (entry_count(journal) > 0) {
        qsort(journal->entries.data, entry_count(journal), sizeof entry, compare_entries);
    }
    return (!ferror(journal->file) && ftruncate(fileno(journal->file), entry.offset) == 0) ||
           report_failure(journal->path, error);
}

static bool begin_afresh(Journal *journal, const char *settings, Error *error) {
    return (ftruncate(fileno(journal->file), 0) == 0 && fseeko(journal->file, 0, SEEK_END) == 0 &&
            fprintf(journal->file, "%s%s\n", FIRST_LINE, settings) > 0 &&
            fflush(journal->file) == 0) ||
           report_failure(journal->path, error);
}

static bool check_settings(Journal *journal, const char *settings, Error *error) {
    char *saved = NULL;
    size_t size = 0;
    const ssize_t length = getline(&saved, &size, journal->file);
    bool ready = false;
    if (length <= 0 || fgetc(journal->file) == EOF) {
        ready = begin_afresh(journal, settings, error); // it holds no result to protect
    } else {
        saved[length - 1] = '\0';
        if (strcmp(saved, settings) != 0) {
            error_set(error, "settings_changed",
                      "%s holds a run with other settings; repeat those, or add --restart. "
                      "They were: %s",
                      journal->path, saved);
        } else {
            ready = fseeko(journal->file, -1, SEEK_CUR) == 0 ? list_records(journal, error)
                                                             : report_failure(journal->path, error);
        }
    }
    free(saved);
    return ready;
}

static bool load(Journal *journal, const char *settings, bool restart, Error *error) {
    char line[sizeof FIRST_LINE] = {0};
    if (fseeko(journal->file, 0, SEEK_SET) != 0) {
        return report_failure(journal->path, error);
    }
    const size_t length = fread(line, 1, sizeof line - 1, journal->file);
    // A full disk may have cut the first line short.
    const bool is_blank = length < strlen(FIRST_LINE) && memcmp(line, FIRST_LINE, length) == 0;
    if (!is_blank && strncmp(line, SIGNATURE, strlen(SIGNATURE)) != 0) {
        return error_set(error, "bad_journal", "%s is not a saved run, so it is left alone",
                         journal->path);
    }
    if (is_blank || restart) {
        return begin_afresh(journal, settings, error);
    }
    if (strcmp(line, FIRST_LINE) != 0) {
        return error_set(error, "bad_journal",
                         "%s was saved by a later kibitz; use that, or add --restart",
                         journal->path);
    }
    return check_settings(journal, settings, error);
}

Journal *journal_open(const char *path, const char *settings, bool restart, Error *error) {
    Journal *journal = calloc(1, sizeof *journal);
    if (!journal) {
        error_out_of_memory(error);
        return NULL;
    }
    mutex_init(&journal->mutex);
    journal->path = strdup(path);
    const bool is_new = !file_exists(path);
    journal->file = journal->path ? fopen(path, "a+be") : NULL;
    if (!journal->file) {
        report_failure(path, error);
    } else if (flock(fileno(journal->file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        error_set(error, "busy", "another run is using %s", path);
    } else if (load(journal, settings, restart, error)) {
        return journal;
    } else if (is_new) {
        (void)remove(path);
    }
    journal_close(journal);
    return NULL;
}

void journal_close(Journal *journal) {
    if (!journal) {
        return;
    }
    if (journal->file) {
        (void)fclose(journal->file);
    }
    mutex_destroy(&journal->mutex);
    buffer_free(&journal->entries);
    free(journal->path);
    free(journal);
}

int64_t journal_saved_count(const Journal *journal) {
    return (int64_t)entry_count(journal);
}

int64_t journal_unused_count(const Journal *journal) {
    const Entry *entries = (const void *)journal->entries.data;
    int64_t count = 0;
    for (size_t i = 0; i < entry_count(journal); i++) {
        count += !entries[i].used;
    }
    return count;
}

bool journal_is_empty(const Journal *journal) {
    return entry_count(journal) == 0 && !journal->has_grown;
}

bool journal_find(Journal *journal, uint64_t key, Buffer *result) {
    const size_t count = entry_count(journal);
    Entry *entries = (void *)journal->entries.data;
    const Entry wanted = {.key = key};
    Entry *entry = count ? bsearch(&wanted, entries, count, sizeof wanted, compare_entries) : NULL;
    if (!entry) {
        return false;
    }
    // A game that the input holds twice was saved twice.
    while (entry > entries && entry[-1].key == key) {
        entry--;
    }
    mutex_lock(&journal->mutex);
    for (Entry *twin = entry; twin < entries + count && twin->key == key; twin++) {
        twin->used = true;
    }
    const bool found = fseeko(journal->file, entry->offset, SEEK_SET) == 0 &&
                       read_record(journal->file, &key, result);
    mutex_unlock(&journal->mutex);
    return found;
}

bool journal_add(Journal *journal, uint64_t key, const Buffer *result, Error *error) {
    mutex_lock(&journal->mutex);
    const bool saved =
        (fseeko(journal->file, 0, SEEK_END) == 0 &&
         fprintf(journal->file, "%016" PRIx64 " %016zx %016" PRIx64 "\n", key, result->length,
                 checksum_of(key, result)) == HEAD_SIZE &&
         fwrite(buffer_text(result), 1, result->length, journal->file) == result->length &&
         fflush(journal->file) == 0) ||
        report_failure(journal->path, error);
    journal->has_grown |= saved;
    mutex_unlock(&journal->mutex);
    return saved;
}
