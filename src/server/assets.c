#include "server/assets.h"

#define ZLIB_CONST
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/numbers.h"

enum {
    GZIP_WINDOW_BITS = MAX_WBITS + 16, // zlib's way of asking for a gzip header
    GZIP_MEMORY_LEVEL = 8,
};

static const char INDEX_PATH[] = "/index.html";

// Vite puts a digest of the contents into the name of everything here.
static const char HASHED_FOLDER[] = "/assets/";

static const char NO_PAGE[] =
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n<title>kibitz</title>\n"
    "<h1>kibitz is running, without its page</h1>\n"
    "<p>This program was built before the page was. In the source folder, run <code>make "
    "run</code>:"
    " it builds the page into <code>web/dist</code>, and the program again with the page inside.\n"
    "<p>The API works meanwhile: see <a href=\"api/v1/info\">what it offers</a> and its "
    "<a href=\"api/v1/openapi.yaml\">OpenAPI file</a>.\n</html>\n";

static const struct {
    const char *ending;
    const char *content_type;
} CONTENT_TYPES[] = {
    {".css", "text/css; charset=utf-8"},
    {".gz", "application/gzip"},
    {".html", "text/html; charset=utf-8"},
    {".ico", "image/x-icon"},
    {".jpg", "image/jpeg"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", "application/json"},
    {".map", "application/json"},
    {".png", "image/png"},
    {".svg", "image/svg+xml"},
    {".txt", "text/plain; charset=utf-8"},
    {".webmanifest", "application/manifest+json"},
    {".webp", "image/webp"},
    {".woff2", "font/woff2"},
    {".yaml", "application/yaml"},
};

struct Assets {
    size_t count;
    Asset items[];
};

static const char *content_type_of(const char *path) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending != NULL && i < ARRAY_LENGTH(CONTENT_TYPES); i++) {
        if (strcmp(ending, CONTENT_TYPES[i].ending) == 0) {
            return CONTENT_TYPES[i].content_type;
        }
    }
    return "application/octet-stream";
}

// The output has only the room of the input, so a file that would grow is left as it is.
static void compress_asset(Asset *asset) {
    z_stream stream = {0};
    if (asset->size == 0 ||
        deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS,
                     GZIP_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
        return;
    }
    char *gzip = malloc(asset->size);
    stream.next_in = (const Bytef *)asset->bytes;
    stream.avail_in = (uInt)asset->size;
    stream.next_out = (Bytef *)gzip;
    stream.avail_out = (uInt)asset->size;
    if (gzip != NULL && deflate(&stream, Z_FINISH) == Z_STREAM_END) {
        asset->gzip = gzip;
        asset->gzip_size = stream.total_out;
    } else {
        free(gzip);
    }
    deflateEnd(&stream);
}

static void add_asset(Assets *assets, const char *path, const char *bytes, size_t size) {
    const bool is_hashed = strncmp(path, HASHED_FOLDER, strlen(HASHED_FOLDER)) == 0;
    Asset *asset = &assets->items[assets->count++];
    *asset = (Asset){
        .path = path,
        .content_type = content_type_of(path),
        .cache_control = is_hashed ? "public, max-age=31536000, immutable" : "no-cache",
        .bytes = bytes,
        .size = size,
    };
    snprintf(asset->etag, sizeof asset->etag, "W/\"%zx-%08lx\"", size,
             crc32_z(0, (const Bytef *)bytes, size));
    compress_asset(asset);
}

Assets *assets_open(const EmbeddedFile *files) {
    size_t count = 0;
    while (files[count].path != NULL) {
        count++;
    }
    Assets *assets = calloc(1, sizeof *assets + (count + 1) * sizeof(Asset));
    if (assets == NULL) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        add_asset(assets, files[i].path, files[i].bytes, (size_t)(files[i].end - files[i].bytes));
    }
    if (assets_find(assets, INDEX_PATH) == NULL) {
        add_asset(assets, INDEX_PATH, NO_PAGE, strlen(NO_PAGE));
    }
    return assets;
}

void assets_close(Assets *assets) {
    for (size_t i = 0; assets != NULL && i < assets->count; i++) {
        free(assets->items[i].gzip);
    }
    free(assets);
}

const Asset *assets_find(const Assets *assets, const char *path) {
    const char *wanted = strcmp(path, "/") == 0 ? INDEX_PATH : path;
    for (size_t i = 0; i < assets->count; i++) {
        if (strcmp(assets->items[i].path, wanted) == 0) {
            return &assets->items[i];
        }
    }
    return NULL;
}
