// Recent results, within a budget of memory; the least recently used go first. Any thread may call.
// Values are stored compressed, because an explanation is a large struct that is mostly zeros.
#ifndef KIBITZ_SERVER_CACHE_H
#define KIBITZ_SERVER_CACHE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Cache Cache;

typedef struct CacheUsage {
    uint64_t hits;
    uint64_t misses;
    size_t entries;
    size_t bytes;
} CacheUsage;

// A budget of 0 keeps nothing. NULL if memory ran out.
Cache *cache_open(size_t budget_bytes);

// Accepts NULL.
void cache_close(Cache *cache);

// Copies out the value that was stored under `key` with this very size.
bool cache_get(Cache *cache, const char *key, void *value, size_t size);

// Keeps a copy, if there is memory for it.
void cache_put(Cache *cache, const char *key, const void *value, size_t size);

CacheUsage cache_usage(Cache *cache);

#endif
