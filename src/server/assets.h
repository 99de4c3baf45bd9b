// The embedded files, made ready to serve: typed, compressed and tagged. Constant once opened.
#ifndef KIBITZ_SERVER_ASSETS_H
#define KIBITZ_SERVER_ASSETS_H

#include <stddef.h>

#include "server/embedded_files.h"

typedef struct Assets Assets;

typedef struct Asset {
    const char *path;
    const char *content_type;
    const char *cache_control;
    char etag[32]; // weak, so that it serves for both encodings
    const char *bytes;
    size_t size;
    char *gzip; // NULL if compression gains nothing
    size_t gzip_size;
} Asset;

// If `files` holds no /index.html, a note on how to build the page takes its place. NULL if memory
// ran out.
Assets *assets_open(const EmbeddedFile *files);

// Accepts NULL.
void assets_close(Assets *assets);

// "/" is "/index.html". NULL if there is no such file.
const Asset *assets_find(const Assets *assets, const char *path);

#endif
