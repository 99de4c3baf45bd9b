// Positions with their lookahead, kept on disk so that training need not search. A file is a run
// of blocks of one size, which can be read in any order. It is scratch: extract it again whenever
// the evaluation network or the lookahead changes.
#ifndef KIBITZ_TOOLS_HUMAN_CACHE_H
#define KIBITZ_TOOLS_HUMAN_CACHE_H

#include <stdio.h>

#include "games.h"
#include "soundness.h"

enum {
    CACHE_BLOCK_BYTES = 65536,
};

typedef struct Sample {
    Situation situation;
    int played; // an index into the lookahead's moves
    Soundness soundness;
} Sample;

typedef struct CacheBlock {
    uint32_t version;
    uint32_t used;
    char bytes[CACHE_BLOCK_BYTES - 2 * sizeof(uint32_t)];
} CacheBlock;

typedef struct CacheFile {
    FILE *file;
    Buffer path;
    int64_t block_count;
} CacheFile;

// `mode` is "rb" or "wb". Close the file even if this fails.
bool cache_open(CacheFile *cache, const char *folder, Part part, const char *mode, Error *error);
void cache_close(CacheFile *cache);

bool cache_read(CacheFile *cache, int64_t index, CacheBlock *block, Error *error);

// Appends the block, unless it is empty, and empties it.
bool cache_write(CacheFile *cache, CacheBlock *block, Error *error);

// False if the block has no room.
bool block_add(CacheBlock *block, const Sample *sample);

// The size of the packed sample that begins at `bytes`.
size_t sample_size(const char *bytes);

void sample_unpack(const char *bytes, Sample *sample);

#endif
