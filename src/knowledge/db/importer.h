// Adds games to a database in batches, each of which is stored whole or not at all. After a crash,
// the same import passes over what is there and goes on.
#ifndef KIBITZ_KNOWLEDGE_DB_IMPORTER_H
#define KIBITZ_KNOWLEDGE_DB_IMPORTER_H

#include "knowledge/db/database.h"

typedef struct Importer Importer;

typedef struct ImportCounts {
    int64_t added;
    int64_t duplicates;
    int64_t enriched; // the duplicates that brought new comments or variations
} ImportCounts;

// The database must be open for writing, and is this thread's alone until importer_commit(). NULL
// if memory ran out.
Importer *importer_create(Database *database);

// After a failure the batch is lost, and those before it remain.
bool importer_add(Importer *importer, const PgnGame *game, Error *error);

// Stores the last batch, with the indexes that this import or a killed one has left out.
bool importer_commit(Importer *importer, Error *error);

// With the batch that is not yet stored.
ImportCounts importer_counts(const Importer *importer);

// Discards a batch that was not committed. Accepts NULL.
void importer_free(Importer *importer);

#endif
