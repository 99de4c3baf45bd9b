// For the files of this folder: one thread's turn at a database.
#ifndef KIBITZ_KNOWLEDGE_DB_TRANSACTION_H
#define KIBITZ_KNOWLEDGE_DB_TRANSACTION_H

#include "knowledge/db/database.h"
#include "knowledge/db/sql.h"

typedef struct Transaction {
    Database *database;
    Sql *sql;
    int64_t games; // at its start; with none, a reader may find no tables either
} Transaction;

// Always end it, on the same thread: that is where a failure shows.
Transaction transaction_begin(Database *database, DatabaseAccess access);
bool transaction_end(Transaction *transaction, Error *error);

#endif
