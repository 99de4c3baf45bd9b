#include "base/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

#include "base/numbers.h"

enum {
    INPUT_SIZE = 1 << 16,
    SIGNATURE_SIZE = 4,
    GZIP_WINDOW_BITS = MAX_WBITS + 16, // zlib's way to ask for a gzip header
};

typedef enum Packing {
    PACKING_UNKNOWN,
    PACKING_NONE,
    PACKING_GZIP,
    PACKING_ZSTD,
} Packing;

struct Stream {
    int descriptor; // -1 for memory
    bool owns_descriptor;
    bool input_ended;
    bool inside_frame; // the archive must not end here
    Packing packing;
    const unsigned char *pending; // input that was read and not yet used
    size_t pending_size;
    z_stream gzip;
    ZSTD_DStream *zstd;
    unsigned char input[];
};

Stream *stream_open(const char *path, Error *error) {
    Stream *stream = calloc(1, sizeof *stream + INPUT_SIZE);
    if (stream == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    stream->pending = stream->input;
    stream->owns_descriptor = strcmp(path, "-") != 0;
    stream->descriptor = stream->owns_descriptor ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (stream->descriptor < 0) {
        error_set(error, "io_error", "cannot open %s: %s", path, strerror(errno));
        free(stream);
        return NULL;
    }
    return stream;
}

Stream *stream_open_memory(const void *bytes, size_t size, Error *error) {
    Stream *stream = calloc(1, sizeof *stream);
    if (stream == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    stream->descriptor = -1;
    stream->input_ended = true;
    stream->packing = PACKING_NONE;
    stream->pending = bytes;
    stream->pending_size = size;
    return stream;
}

void stream_close(Stream *stream) {
    if (stream == NULL) {
        return;
    }
    if (stream->packing == PACKING_GZIP) {
        inflateEnd(&stream->gzip);
    }
    ZSTD_freeDStream(stream->zstd);
    if (stream->owns_descriptor) {
        close(stream->descriptor);
    }
    free(stream);
}

// Reads until at least `wanted` bytes are pending, or the input ends.
static bool fill_input(Stream *stream, size_t wanted, Error *error) {
    while (stream->pending_size < wanted && !stream->input_ended) {
        memmove(stream->input, stream->pending, stream->pending_size);
        stream->pending = stream->input;
        const ssize_t count = read(stream->descriptor, stream->input + stream->pending_size,
                                   INPUT_SIZE - stream->pending_size);
        if (count >= 0) {
            stream->pending_size += (size_t)count;
            stream->input_ended = count == 0;
        } else if (errno != EINTR) {
            return error_set(error, "io_error", "cannot read the input: %s", strerror(errno));
        }
    }
    return true;
}

static void use_input(Stream *stream, size_t size) {
    stream->pending += size;
    stream->pending_size -= size;
}

static bool input_begins_with(const Stream *stream, const char *signature) {
    const size_t length = strlen(signature);
    return stream->pending_size >= length && memcmp(stream->pending, signature, length) == 0;
}

static bool choose_packing(Stream *stream, Error *error) {
    static const char *const FOREIGN[][2] = {
        {"PK\003\004", "zip"}, {"BZh9", "bzip2"}, {"\3757zX", "xz"},
        {"7z\274\257", "7z"},  {"Rar!", "RAR"},
    };
    if (!fill_input(stream, SIGNATURE_SIZE, error)) {
        return false;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(FOREIGN); i++) {
        if (input_begins_with(stream, FOREIGN[i][0])) {
            return error_set(error, "bad_archive",
                             "this is a %s archive: unpack it first, or use gzip or zstd",
                             FOREIGN[i][1]);
        }
    }
    if (input_begins_with(stream, "\x1F\x8B")) {
        if (inflateInit2(&stream->gzip, GZIP_WINDOW_BITS) != Z_OK) {
            return error_out_of_memory(error);
        }
        stream->packing = PACKING_GZIP;
    } else if (input_begins_with(stream, "\x28\xB5\x2F\xFD") ||
               input_begins_with(stream, "\x50\x2A\x4D\x18")) { // pzstd begins with a skipped frame
        stream->zstd = ZSTD_createDStream();
        if (stream->zstd == NULL) {
            return error_out_of_memory(error);
        }
        stream->packing = PACKING_ZSTD;
    } else {
        stream->packing = PACKING_NONE;
    }
    return true;
}

static bool unpack_gzip(Stream *stream, void *bytes, size_t size, size_t *count, Error *error) {
    z_stream *gzip = &stream->gzip;
    const uInt room = size < UINT_MAX ? (uInt)size : UINT_MAX;
    gzip->next_in = (Bytef *)stream->pending;
    gzip->avail_in = (uInt)stream->pending_size;
    gzip->next_out = bytes;
    gzip->avail_out = room;
    const int status = inflate(gzip, Z_NO_FLUSH);
    use_input(stream, stream->pending_size - gzip->avail_in);
    *count = room - gzip->avail_out;
    stream->inside_frame = status != Z_STREAM_END;
    if (status == Z_STREAM_END) {
        inflateReset(gzip); // another member may follow
    } else if (status != Z_OK && status != Z_BUF_ERROR && *count == 0) {
        return error_set(error, "bad_archive", "the gzip archive is damaged: %s",
                         gzip->msg != NULL ? gzip->msg : zError(status));
    }
    return true;
}

static bool unpack_zstd(Stream *stream, void *bytes, size_t size, size_t *count, Error *error) {
    ZSTD_inBuffer input = {stream->pending, stream->pending_size, 0};
    ZSTD_outBuffer output = {bytes, size, 0};
    const size_t status = ZSTD_decompressStream(stream->zstd, &output, &input);
    if (ZSTD_isError(status)) {
        return error_set(error, "bad_archive", "the zstd archive cannot be unpacked: %s",
                         ZSTD_getErrorName(status));
    }
    use_input(stream, input.pos);
    *count = output.pos;
    stream->inside_frame = status != 0;
    return true;
}

static bool unpack(Stream *stream, void *bytes, size_t size, size_t *count, Error *error) {
    if (stream->packing == PACKING_NONE) {
        *count = size < stream->pending_size ? size : stream->pending_size;
        memcpy(bytes, stream->pending, *count);
        use_input(stream, *count);
        return true;
    }
    return stream->packing == PACKING_GZIP ? unpack_gzip(stream, bytes, size, count, error)
                                           : unpack_zstd(stream, bytes, size, count, error);
}

bool stream_read(Stream *stream, void *bytes, size_t size, size_t *count, Error *error) {
    *count = 0;
    if (stream->packing == PACKING_UNKNOWN && !choose_packing(stream, error)) {
        return false;
    }
    while (*count == 0) {
        if (!fill_input(stream, 1, error)) {
            return false;
        }
        const bool starved = stream->pending_size == 0;
        if (starved && !stream->inside_frame) {
            break;
        }
        if (!unpack(stream, bytes, size, count, error)) {
            return false;
        }
        if (starved && *count == 0 && stream->inside_frame) {
            return error_set(error, "bad_archive",
                             "the archive is cut short, and the rest is lost");
        }
    }
    return true;
}
