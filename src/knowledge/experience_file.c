#include "knowledge/experience_file.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/file.h"
#include "base/file_lock.h"
#include "base/folder.h"
#include "knowledge/byte_order.h"

// A record, little-endian. The two bytes after the move are padding.
enum {
    KEY_OFFSET = 0,
    DEPTH_OFFSET = 8,
    SCORE_OFFSET = 12,
    MOVE_OFFSET = 16,
    PERFORMANCE_OFFSET = 20,
    RECORD_SIZE = 24,
};

enum {
    FILE_SIZE_LIMIT = 1 << 30,
    MERGE_WAIT_MS = 5000, // for the lock
};

static ExperienceRecord decode(const Buffer *contents, size_t at) {
    const uint8_t *bytes = (const uint8_t *)contents->data + at;
    return (ExperienceRecord){
        .key = little_endian_read(bytes + KEY_OFFSET, sizeof(uint64_t)),
        .depth = (int32_t)little_endian_read(bytes + DEPTH_OFFSET, sizeof(int32_t)),
        .score = (int32_t)little_endian_read(bytes + SCORE_OFFSET, sizeof(int32_t)),
        .move = (Move)little_endian_read(bytes + MOVE_OFFSET, sizeof(Move)),
        .performance = (int32_t)little_endian_read(bytes + PERFORMANCE_OFFSET, sizeof(int32_t)),
    };
}

static bool encode_all(const Experience *experience, Buffer *contents, Error *error) {
    for (size_t i = 0; i < experience->count; i++) {
        const ExperienceRecord *record = &experience->records[i];
        uint8_t bytes[RECORD_SIZE] = {0};
        little_endian_write(bytes + KEY_OFFSET, sizeof(uint64_t), record->key);
        little_endian_write(bytes + DEPTH_OFFSET, sizeof(int32_t), (uint32_t)record->depth);
        little_endian_write(bytes + SCORE_OFFSET, sizeof(int32_t), (uint32_t)record->score);
        little_endian_write(bytes + MOVE_OFFSET, sizeof(Move), record->move);
        little_endian_write(bytes + PERFORMANCE_OFFSET, sizeof(int32_t),
                            (uint32_t)record->performance);
        buffer_append(contents, bytes, sizeof bytes);
    }
    return !contents->failed || error_out_of_memory(error);
}

ExperienceFormat experience_format_of(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending != NULL && strcasecmp(ending, ".bin") == 0 ? EXPERIENCE_BIN : EXPERIENCE_EXP;
}

// The format has no signature, so its records must speak for it. Zeros, which a power cut leaves,
// speak for neither side.
static bool looks_like_experience(const Buffer *contents) {
    static const char BLANK[RECORD_SIZE] = {0};
    int64_t balance = 0;
    for (size_t at = 0; at + RECORD_SIZE <= contents->length; at += RECORD_SIZE) {
        const ExperienceRecord record = decode(contents, at);
        if (memcmp(contents->data + at, BLANK, RECORD_SIZE) != 0) {
            balance += experience_record_is_sound(&record) ? 1 : -1;
        }
    }
    return balance >= 0;
}

static bool add_record(Experience *experience, const ExperienceRecord *record,
                       ExperienceTally *tally, Error *error) {
    const ExperienceChange change = experience_add(experience, record);
    tally->sound++;
    tally->added += change == EXPERIENCE_ADDED;
    tally->replaced += change == EXPERIENCE_REPLACED;
    return change != EXPERIENCE_NO_MEMORY || error_out_of_memory(error);
}

static bool add_contents(const char *path, const Buffer *contents, Experience *experience,
                         ExperienceTally *tally, Error *error) {
    if (!looks_like_experience(contents)) {
        return error_set(error, "not_experience",
                         "%s is not an experience file in ShashChess's format", path);
    }
    const ExperienceFormat format = experience_format_of(path);
    tally->cut_bytes = contents->length % RECORD_SIZE;
    for (size_t at = 0; at + RECORD_SIZE <= contents->length; at += RECORD_SIZE) {
        ExperienceRecord record = decode(contents, at);
        if (!experience_record_is_sound(&record)) {
            tally->damaged++;
            continue;
        }
        record = experience_record_convert(record, format, experience->format);
        if (!add_record(experience, &record, tally, error)) {
            return false;
        }
    }
    return true;
}

// Opening a pipe could block for ever, and a device must not be replaced.
static bool refuse_special(const char *path, Error *error) {
    return path_kind(path) != PATH_SPECIAL ||
           error_set(error, "io_error", "%s is not an ordinary file", path);
}

bool experience_file_read(const char *path, Experience *experience, ExperienceTally *tally,
                          Error *error) {
    *tally = (ExperienceTally){0};
    Buffer contents = {0};
    const bool read = refuse_special(path, error) &&
                      file_read(path, FILE_SIZE_LIMIT, &contents, error) &&
                      add_contents(path, &contents, experience, tally, error);
    buffer_free(&contents);
    return read;
}

static bool report_write_error(const char *path, Error *error) {
    return error_set(error, "io_error", "cannot write %s: %s", path, strerror(errno));
}

// A descriptor, whose closing releases the lock, or -1.
static int open_locked(const char *path, int wait_ms, Error *error) {
    if (!refuse_special(path, error)) {
        return -1;
    }
    const int file = file_lock_open(path, 0, wait_ms);
    if (file < 0 && errno == EWOULDBLOCK) {
        error_set(error, "busy", "another program keeps %s locked", path);
    } else if (file < 0) {
        report_write_error(path, error);
    }
    return file;
}

static bool append_locked(int file, const char *path, const Buffer *contents, Error *error) {
    const off_t size = lseek(file, 0, SEEK_END);
    if (size < 0) {
        return report_write_error(path, error);
    }
    if ((size_t)size + contents->length > FILE_SIZE_LIMIT) {
        return error_set(error, "limit_exceeded", "%s has reached the limit of %d bytes", path,
                         FILE_SIZE_LIMIT);
    }
    // After an unfinished record, all that follow would be out of step.
    if (size % RECORD_SIZE != 0 && ftruncate(file, size - size % RECORD_SIZE) != 0) {
        return report_write_error(path, error);
    }
    for (size_t done = 0; done < contents->length;) {
        const ssize_t count = write(file, contents->data + done, contents->length - done);
        if (count <= 0) {
            return report_write_error(path, error);
        }
        done += (size_t)count;
    }
    return true;
}

bool experience_file_append(const char *path, const Experience *records, int wait_ms,
                            Error *error) {
    const int file = open_locked(path, wait_ms, error);
    if (file < 0) {
        return false;
    }
    Buffer contents = {0};
    const bool appended =
        encode_all(records, &contents, error) && append_locked(file, path, &contents, error);
    buffer_free(&contents);
    close(file);
    return appended;
}

static bool keep_damaged_copy(const char *path, const Buffer *contents, Error *error) {
    Buffer name = {0};
    buffer_printf(&name, "%s" EXPERIENCE_DAMAGED_ENDING, path);
    const bool kept = name.failed ? error_out_of_memory(error)
                                  : file_write_atomically(name.data, buffer_text(contents),
                                                          contents->length, error);
    buffer_free(&name);
    return kept;
}

static bool replace_contents(const char *path, const Buffer *contents, Error *error) {
    if (contents->length > FILE_SIZE_LIMIT) {
        return error_set(error, "limit_exceeded", "%s would pass the limit of %d bytes", path,
                         FILE_SIZE_LIMIT);
    }
    return file_write_atomically(path, buffer_text(contents), contents->length, error);
}

static bool merge_locked(const char *path, const Experience *more, Experience *merged,
                         Buffer *contents, Error *error) {
    ExperienceTally own = {0};
    if (!file_read(path, FILE_SIZE_LIMIT, contents, error) ||
        !add_contents(path, contents, merged, &own, error)) {
        return false;
    }
    ExperienceTally gained = {0};
    for (size_t i = 0; more != NULL && i < more->count; i++) {
        if (!add_record(merged, &more->records[i], &gained, error)) {
            return false;
        }
    }
    if (experience_tally_shows_damage(&own)) {
        if (!keep_damaged_copy(path, contents, error)) {
            return false;
        }
    } else if (own.sound == own.added && gained.added + gained.replaced == 0) {
        return true;
    }
    buffer_truncate(contents, 0);
    return encode_all(merged, contents, error) && replace_contents(path, contents, error);
}

bool experience_file_merge(const char *path, const Experience *more, size_t *count, Error *error) {
    const bool is_new = !file_exists(path);
    const int file = open_locked(path, MERGE_WAIT_MS, error);
    if (file < 0) {
        return false;
    }
    Experience merged;
    experience_init(&merged, experience_format_of(path));
    Buffer contents = {0};
    const bool done = merge_locked(path, more, &merged, &contents, error);
    if (!done && is_new && file_is_empty(path)) {
        file_discard(path); // it was made only to be locked
    }
    if (count != NULL) {
        *count = merged.count;
    }
    buffer_free(&contents);
    experience_free(&merged);
    close(file);
    return done;
}
