// Our own tables, as far as they are at hand. Each is read from the cache or made when it is first
// asked for, by a thread of the stock's own, and then stays in memory. Any thread may ask.
#ifndef KIBITZ_KNOWLEDGE_TABLES_STOCK_H
#define KIBITZ_KNOWLEDGE_TABLES_STOCK_H

#include <stdatomic.h>

#include "base/error.h"
#include "knowledge/tables/fetch.h"
#include "knowledge/tables/material.h"

typedef struct Stock Stock;

// How a table came to be in memory.
typedef struct TableOrigin {
    bool was_made;      // rather than read
    bool was_damaged;   // in the cache
    int64_t making_us;  // without the tables that it rests on, and without saving
    size_t file_size;   // 0 if it is not in the cache
    Error saving_error; // why not, if there is a cache
} TableOrigin;

// Without a `folder` (NULL or ""), nothing is cached. NULL if memory runs out.
Stock *stock_open(const char *folder, int threads);

// Abandons the table that is being made, if any. Accepts NULL.
void stock_close(Stock *stock);

// The table, which lasts as long as the stock; or NULL. A wait ends once `cancel`, which may be
// NULL, is set, or if memory runs out.
const Entry *stock_get(Stock *stock, int material, Metric metric, Fetch fetch,
                       const atomic_bool *cancel);

// Has these read or made in the background, several at a time if there are threads for that.
void stock_order(Stock *stock, MaterialSet materials, Metric metric);

// NULL for a table that is not in memory.
const TableOrigin *stock_origin(const Stock *stock, int material, Metric metric);

#endif
