#include "cache.h"

#include <errno.h>
#include <string.h>

enum {
    CACHE_VERSION = 1,
};

// Followed by a MoveLook for each move.
typedef struct PackedSample {
    Piece board[SQUARE_COUNT];
    Bitboard castling_rooks;
    Recent recent;
    int16_t fullmove_number;
    int16_t rating;
    int16_t standing;
    int16_t danger;
    uint8_t side_to_move;
    uint8_t en_passant;
    uint8_t pace;
    uint8_t count;
    uint8_t played;
    uint8_t soundness;
} PackedSample;

static bool fail(const CacheFile *cache, const char *action, Error *error) {
    return error_set(error, "bad_cache", "cannot %s %s: %s", action, buffer_text(&cache->path),
                     strerror(errno));
}

bool cache_open(CacheFile *cache, const char *folder, Part part, const char *mode, Error *error) {
    *cache = (CacheFile){0};
    if (folder == NULL) {
        return error_set(error, "usage", "--cache is needed");
    }
    buffer_printf(&cache->path, "%s/%s.cache", folder, PART_NAMES[part]);
    cache->file = fopen(buffer_text(&cache->path), mode);
    if (cache->file == NULL || fseeko(cache->file, 0, SEEK_END) != 0) {
        return fail(cache, "open", error);
    }
    cache->block_count = ftello(cache->file) / CACHE_BLOCK_BYTES;
    return true;
}

void cache_close(CacheFile *cache) {
    if (cache->file != NULL) {
        fclose(cache->file);
    }
    buffer_free(&cache->path);
}

bool cache_read(CacheFile *cache, int64_t index, CacheBlock *block, Error *error) {
    if (fseeko(cache->file, index * CACHE_BLOCK_BYTES, SEEK_SET) != 0 ||
        fread(block, sizeof *block, 1, cache->file) != 1) {
        return fail(cache, "read", error);
    }
    return (block->version == CACHE_VERSION && block->used <= sizeof block->bytes) ||
           error_set(error, "bad_cache", "%s is not this version's cache: extract it again",
                     buffer_text(&cache->path));
}

bool cache_write(CacheFile *cache, CacheBlock *block, Error *error) {
    block->version = CACHE_VERSION;
    if (block->used > 0 &&
        (fwrite(block, sizeof *block, 1, cache->file) != 1 || fflush(cache->file) != 0)) {
        return fail(cache, "write", error);
    }
    block->used = 0;
    return true;
}

bool block_add(CacheBlock *block, const Sample *sample) {
    const Situation *situation = &sample->situation;
    const size_t looks_size = (size_t)situation->lookahead.count * sizeof(MoveLook);
    if (block->used + sizeof(PackedSample) + looks_size > sizeof block->bytes) {
        return false;
    }
    PackedSample packed = {
        .castling_rooks = situation->position.castling_rooks,
        .recent = situation->recent,
        .fullmove_number = (int16_t)int_min(situation->position.fullmove_number, INT16_MAX),
        .rating = (int16_t)situation->rating,
        .standing = situation->lookahead.standing,
        .danger = situation->lookahead.danger,
        .side_to_move = (uint8_t)situation->position.side_to_move,
        .en_passant = (uint8_t)situation->position.en_passant,
        .pace = (uint8_t)situation->pace,
        .count = (uint8_t)situation->lookahead.count,
        .played = (uint8_t)sample->played,
        .soundness = (uint8_t)sample->soundness,
    };
    memcpy(packed.board, situation->position.board, sizeof packed.board);
    memcpy(block->bytes + block->used, &packed, sizeof packed);
    memcpy(block->bytes + block->used + sizeof packed, situation->lookahead.moves, looks_size);
    block->used += (uint32_t)(sizeof packed + looks_size);
    return true;
}

size_t sample_size(const char *bytes) {
    return sizeof(PackedSample) + (uint8_t)bytes[offsetof(PackedSample, count)] * sizeof(MoveLook);
}

void sample_unpack(const char *bytes, Sample *sample) {
    PackedSample packed;
    memcpy(&packed, bytes, sizeof packed);
    Setup setup = {.side_to_move = (Color)packed.side_to_move,
                   .castling_rooks = packed.castling_rooks,
                   .en_passant = packed.en_passant,
                   .fullmove_number = packed.fullmove_number};
    memcpy(setup.board, packed.board, sizeof setup.board);
    Situation *situation = &sample->situation;
    position_init(&situation->position, &setup);
    situation->recent = packed.recent;
    situation->rating = packed.rating;
    situation->pace = (Pace)packed.pace;
    situation->lookahead.standing = packed.standing;
    situation->lookahead.danger = packed.danger;
    situation->lookahead.count = packed.count;
    memcpy(situation->lookahead.moves, bytes + sizeof packed, packed.count * sizeof(MoveLook));
    sample->played = packed.played;
    sample->soundness = (Soundness)packed.soundness;
}
