#include "knowledge/tables/table_file.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "base/file.h"
#include "base/folder.h"

enum {
    // Also part of each file's name, so that two releases can share a cache without a quarrel.
    FORMAT_VERSION = 1,
    COMPRESSION_LEVEL = 1,
    NAME_SIZE = 32,
    HEADER_SIZE = 64,
};

typedef struct Label {
    char name[NAME_SIZE];
    char path[TABLE_FOLDER_SIZE + NAME_SIZE];
} Label;

static Label label_of(const char *folder, const Material *material, Metric metric) {
    Label label;
    (void)snprintf(label.name, sizeof label.name, "%s.%s%d", material_name(material).text,
                   metric == METRIC_MATE ? "dtm" : "dtz", FORMAT_VERSION);
    (void)snprintf(label.path, sizeof label.path, "%s/%s", folder, label.name);
    return label;
}

// Returns its length, which does not depend on the frame.
static size_t format_header(char *header, const Label *label, const char *frame, size_t size) {
    return (size_t)snprintf(header, HEADER_SIZE, "kibitz table %d %s %08lx\n", FORMAT_VERSION,
                            label->name, crc32_z(0, (const Bytef *)frame, size));
}

TableFolder table_file_user_folder(void) {
    TableFolder folder = {""};
    const char *cache = getenv("XDG_CACHE_HOME"); // NOLINT(concurrency-mt-unsafe): none is set
    const char *home = getenv("HOME");            // NOLINT(concurrency-mt-unsafe)
    int length = 0;
    // The XDG specification has relative paths ignored.
    if (cache != NULL && cache[0] == '/') {
        length = snprintf(folder.path, sizeof folder.path, "%s/kibitz/tables", cache);
    } else if (home != NULL && home[0] == '/') {
        length = snprintf(folder.path, sizeof folder.path, "%s/.cache/kibitz/tables", home);
    }
    return length < TABLE_FOLDER_SIZE ? folder : (TableFolder){""};
}

static Entry *unpack(const Buffer *contents, const Label *label, size_t entry_count) {
    char header[HEADER_SIZE];
    const size_t header_size = format_header(header, label, NULL, 0);
    if (contents->length <= header_size) {
        return NULL;
    }
    const char *frame = contents->data + header_size;
    const size_t frame_size = contents->length - header_size;
    format_header(header, label, frame, frame_size);
    Entry *table = memcmp(header, contents->data, header_size) == 0 ? malloc(entry_count) : NULL;
    if (table != NULL && ZSTD_decompress(table, entry_count, frame, frame_size) != entry_count) {
        free(table);
        return NULL;
    }
    return table;
}

TableFileState table_file_read(const char *folder, const Material *material, Metric metric,
                               Entry **table, size_t *size) {
    const Label label = label_of(folder, material, metric);
    if (path_kind(label.path) != PATH_FILE) {
        return TABLE_FILE_MISSING;
    }
    const size_t entry_count = material_entry_count(material);
    Buffer contents = {0};
    *table = file_read(label.path, HEADER_SIZE + ZSTD_compressBound(entry_count), &contents, NULL)
                 ? unpack(&contents, &label, entry_count)
                 : NULL;
    *size = contents.length;
    buffer_free(&contents);
    return *table != NULL ? TABLE_FILE_SOUND : TABLE_FILE_DAMAGED;
}

bool table_file_write(const char *folder, const Material *material, Metric metric,
                      const Entry *table, size_t *size, Error *error) {
    if (!folder_make(folder, error)) {
        return false;
    }
    const Label label = label_of(folder, material, metric);
    char header[HEADER_SIZE];
    const size_t header_size = format_header(header, &label, NULL, 0);
    const size_t entry_count = material_entry_count(material);
    const size_t room = ZSTD_compressBound(entry_count);
    char *contents = malloc(header_size + room);
    if (contents == NULL) {
        return error_out_of_memory(error);
    }
    char *frame = contents + header_size;
    const size_t frame_size = ZSTD_compress(frame, room, table, entry_count, COMPRESSION_LEVEL);
    bool is_written = !ZSTD_isError(frame_size) || error_out_of_memory(error);
    if (is_written) {
        format_header(header, &label, frame, frame_size);
        memcpy(contents, header, header_size);
        *size = header_size + frame_size;
        is_written = file_write_atomically(label.path, contents, *size, error);
    }
    free(contents);
    return is_written;
}
