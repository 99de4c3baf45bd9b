// A row for each position would scatter every commit over the whole file, and slow an import as it
// grows. So games form segments by their numbers, and a segment has a row for each bucket of keys,
// which holds its visits end to end. An import only appends; a look-up reads one row a segment.
#include "knowledge/db/position_index.h"

#include <string.h>

#include "knowledge/byte_order.h"
#include "knowledge/polyglot.h"

// A stored visit. Numbers have their low byte first.
enum {
    KEY_SIZE = 6,    // the low bytes of the Polyglot key, whose top bits choose the bucket
    GAME_OFFSET = 6, // the game's place in its segment
    MOVE_OFFSET = 8,
    OUTCOME_OFFSET = 10, // the rating, and below it the result
    VISIT_SIZE = 12,
    RESULT_BITS = 2,
};

static int bucket_of(uint64_t key) {
    return (int)(key >> (64 - INDEX_BUCKET_BITS));
}

static SqlValue row_id(int64_t segment, int bucket) {
    return sql_number(segment * INDEX_BUCKETS + bucket);
}

static uint16_t get_pair(const uint8_t *bytes) {
    return (uint16_t)little_endian_read(bytes, sizeof(uint16_t));
}

// A game's visits are added together, so its earlier ones end the bucket.
static bool is_repetition(const Buffer *bucket, const uint8_t visit[VISIT_SIZE]) {
    for (size_t end = bucket->length; end >= VISIT_SIZE; end -= VISIT_SIZE) {
        const uint8_t *earlier = (const uint8_t *)bucket->data + end - VISIT_SIZE;
        if (get_pair(earlier + GAME_OFFSET) != get_pair(visit + GAME_OFFSET)) {
            return false;
        }
        if (memcmp(earlier, visit, KEY_SIZE) == 0) {
            return true;
        }
    }
    return false;
}

void index_batch_add(IndexBatch *batch, const Position *position, const Visit *visit) {
    const uint64_t key = polyglot_key(position, MOVE_NONE);
    uint8_t bytes[VISIT_SIZE];
    little_endian_write(bytes, KEY_SIZE, key);
    little_endian_write(bytes + GAME_OFFSET, sizeof(uint16_t),
                        (uint64_t)((visit->game - 1) % INDEX_SEGMENT_GAMES));
    little_endian_write(bytes + MOVE_OFFSET, sizeof(uint16_t), visit->move);
    little_endian_write(bytes + OUTCOME_OFFSET, sizeof(uint16_t),
                        (uint64_t)visit->rating << RESULT_BITS | visit->result);
    batch->segment = (visit->game - 1) / INDEX_SEGMENT_GAMES;
    Buffer *bucket = &batch->buckets[bucket_of(key)];
    if (!is_repetition(bucket, bytes)) {
        buffer_append(bucket, bytes, sizeof bytes);
    }
}

void index_batch_write(IndexBatch *batch, Transaction *transaction) {
    static const char APPEND[] = "INSERT INTO positions VALUES (?1, ?2) ON CONFLICT (id)"
                                 " DO UPDATE SET visits = CAST(visits || ?2 AS BLOB)";
    for (int bucket = 0; bucket < INDEX_BUCKETS; bucket++) {
        Buffer *visits = &batch->buckets[bucket];
        if (visits->failed) {
            sql_fail_for_memory(transaction->sql);
        } else if (visits->length > 0) {
            sql_run(
                transaction->sql, APPEND,
                SQL_VALUES(row_id(batch->segment, bucket), sql_blob(visits->data, visits->length)));
        }
        buffer_truncate(visits, 0);
    }
}

void index_batch_free(IndexBatch *batch) {
    for (int bucket = 0; bucket < INDEX_BUCKETS; bucket++) {
        buffer_free(&batch->buckets[bucket]);
    }
}

static Visit read_visit(const uint8_t *bytes, int64_t segment) {
    const int outcome = get_pair(bytes + OUTCOME_OFFSET);
    return (Visit){.game = segment * INDEX_SEGMENT_GAMES + get_pair(bytes + GAME_OFFSET) + 1,
                   .move = get_pair(bytes + MOVE_OFFSET),
                   .rating = outcome >> RESULT_BITS,
                   .result = (PgnResult)(outcome % (1 << RESULT_BITS))};
}

void index_for_each_visit(Transaction *transaction, const Position *position,
                          void (*report)(void *context, const Visit *visit), void *context) {
    Sql *sql = transaction->sql;
    const uint64_t key = polyglot_key(position, MOVE_NONE);
    uint8_t wanted[KEY_SIZE];
    little_endian_write(wanted, KEY_SIZE, key);
    for (int64_t segment = 0; segment * INDEX_SEGMENT_GAMES < transaction->games; segment++) {
        SqlRows *row = sql_query(sql, "SELECT visits FROM positions WHERE id = ?1",
                                 SQL_VALUES(row_id(segment, bucket_of(key))));
        size_t size = 0;
        const uint8_t *bytes = sql_next(sql, row) ? sql_column_blob(row, 0, &size) : NULL;
        if (size % VISIT_SIZE != 0) {
            sql_fail(sql, "bad_database", "%s is damaged in its index of positions", sql_path(sql));
        }
        if (sql_failed(sql)) {
            return;
        }
        for (size_t at = 0; at < size; at += VISIT_SIZE) {
            if (memcmp(bytes + at, wanted, KEY_SIZE) == 0) {
                const Visit visit = read_visit(bytes + at, segment);
                report(context, &visit);
            }
        }
    }
}
