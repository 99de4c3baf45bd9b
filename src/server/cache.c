#include "server/cache.h"

#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <zlib.h>
#include <zstd.h>

#include "base/thread.h"

enum {
    BUDGET_BYTES_PER_BUCKET = 4096, // about the size of one entry
    COMPRESSION_LEVEL = 1,
};

typedef struct Entry {
    LIST_ENTRY(Entry) in_bucket;
    TAILQ_ENTRY(Entry) by_age;
    size_t key_size;
    size_t packed_size;
    char bytes[]; // the key with its NUL, then the compressed value
} Entry;

typedef LIST_HEAD(Bucket, Entry) Bucket;

struct Cache {
    Mutex mutex;
    size_t budget;
    CacheUsage usage;
    TAILQ_HEAD(, Entry) oldest_first;
    size_t bucket_count;
    Bucket buckets[];
};

Cache *cache_open(size_t budget_bytes) {
    const size_t bucket_count = budget_bytes / BUDGET_BYTES_PER_BUCKET + 1;
    Cache *cache = calloc(1, sizeof *cache + bucket_count * sizeof(Bucket));
    if (cache != NULL) {
        mutex_init(&cache->mutex);
        cache->budget = budget_bytes;
        cache->bucket_count = bucket_count;
        TAILQ_INIT(&cache->oldest_first);
    }
    return cache;
}

static size_t entry_size(const Entry *entry) {
    return sizeof *entry + entry->key_size + entry->packed_size;
}

static void evict(Cache *cache, Entry *entry) {
    LIST_REMOVE(entry, in_bucket);
    TAILQ_REMOVE(&cache->oldest_first, entry, by_age);
    cache->usage.entries--;
    cache->usage.bytes -= entry_size(entry);
    free(entry);
}

static void shrink(Cache *cache, size_t budget) {
    Entry *entry = TAILQ_FIRST(&cache->oldest_first);
    while (entry != NULL && cache->usage.bytes > budget) {
        Entry *next = TAILQ_NEXT(entry, by_age);
        evict(cache, entry);
        entry = next;
    }
}

void cache_close(Cache *cache) {
    if (cache != NULL) {
        shrink(cache, 0);
        mutex_destroy(&cache->mutex);
        free(cache);
    }
}

static Bucket *bucket_of(Cache *cache, const char *key) {
    return &cache->buckets[crc32_z(0, (const Bytef *)key, strlen(key)) % cache->bucket_count];
}

static Entry *find(Cache *cache, const char *key) {
    Entry *entry = LIST_FIRST(bucket_of(cache, key));
    while (entry != NULL && strcmp(entry->bytes, key) != 0) {
        entry = LIST_NEXT(entry, in_bucket);
    }
    return entry;
}

bool cache_get(Cache *cache, const char *key, void *value, size_t size) {
    mutex_lock(&cache->mutex);
    Entry *entry = find(cache, key);
    const bool found = entry != NULL && ZSTD_decompress(value, size, entry->bytes + entry->key_size,
                                                        entry->packed_size) == size;
    if (found) {
        TAILQ_REMOVE(&cache->oldest_first, entry, by_age);
        TAILQ_INSERT_TAIL(&cache->oldest_first, entry, by_age);
        cache->usage.hits++;
    } else {
        cache->usage.misses++;
    }
    mutex_unlock(&cache->mutex);
    return found;
}

static Entry *make_entry(const char *key, const void *value, size_t size) {
    const size_t room = ZSTD_compressBound(size);
    char *packed = malloc(room);
    if (packed == NULL) {
        return NULL;
    }
    const size_t packed_size = ZSTD_compress(packed, room, value, size, COMPRESSION_LEVEL);
    const size_t key_size = strlen(key) + 1;
    Entry *entry =
        ZSTD_isError(packed_size) ? NULL : malloc(sizeof *entry + key_size + packed_size);
    if (entry != NULL) {
        entry->key_size = key_size;
        entry->packed_size = packed_size;
        memcpy(entry->bytes, key, key_size);
        memcpy(entry->bytes + key_size, packed, packed_size);
    }
    free(packed);
    return entry;
}

void cache_put(Cache *cache, const char *key, const void *value, size_t size) {
    Entry *entry = cache->budget > 0 ? make_entry(key, value, size) : NULL;
    if (entry == NULL || entry_size(entry) > cache->budget) {
        free(entry);
        return;
    }
    mutex_lock(&cache->mutex);
    Entry *earlier = find(cache, key);
    if (earlier != NULL) {
        evict(cache, earlier);
    }
    Bucket *bucket = bucket_of(cache, key);
    LIST_INSERT_HEAD(bucket, entry, in_bucket);
    TAILQ_INSERT_TAIL(&cache->oldest_first, entry, by_age);
    cache->usage.entries++;
    cache->usage.bytes += entry_size(entry);
    shrink(cache, cache->budget);
    mutex_unlock(&cache->mutex);
}

CacheUsage cache_usage(Cache *cache) {
    mutex_lock(&cache->mutex);
    const CacheUsage usage = cache->usage;
    mutex_unlock(&cache->mutex);
    return usage;
}
