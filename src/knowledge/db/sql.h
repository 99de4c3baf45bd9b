// A thin cover over SQLite, which is loaded when first needed so that the engine starts no slower.
// The first failure is kept, and later calls do nothing until sql_end() hands it over.
#ifndef KIBITZ_KNOWLEDGE_DB_SQL_H
#define KIBITZ_KNOWLEDGE_DB_SQL_H

#include <stddef.h>

#include "base/error.h"
#include "base/numbers.h"

typedef struct Sql Sql;
typedef struct sqlite3_stmt SqlRows;

// A number, unless `bytes` is set. Bytes are not copied, and must last while the rows are read.
typedef struct SqlValue {
    int64_t number;
    const void *bytes;
    size_t size;
    bool is_text;
} SqlValue;

// NULL on failure. Nothing is read yet.
Sql *sql_open(const char *path, bool create, Error *error);
// Accepts NULL, and rolls back what was not committed.
void sql_close(Sql *sql);

const char *sql_path(const Sql *sql);

// Offers statements the function NAME(text, text), which gives `test`'s answer.
typedef bool (*SqlTest)(const char *first, const char *second);
void sql_define_test(Sql *sql, const char *name, const SqlTest *test);

// Runs statements that take no values.
void sql_script(Sql *sql, const char *statements);

// Starts one statement with values for ?1, ?2... Users' text goes into values, never into
// `statement`. The rows last until the same statement starts again, or sql_end().
SqlRows *sql_query(Sql *sql, const char *statement, const SqlValue *values, size_t count);
#define SQL_VALUES(...) (const SqlValue[]){__VA_ARGS__}, ARRAY_LENGTH(((SqlValue[]){__VA_ARGS__}))

SqlValue sql_number(int64_t number);
SqlValue sql_text(const char *text);
SqlValue sql_blob(const void *bytes, size_t size);

// Steps to the next row. False after the last, or on failure.
bool sql_next(Sql *sql, SqlRows *rows);

// Runs a statement, and returns the first number that it gives, or 0.
int64_t sql_run(Sql *sql, const char *statement, const SqlValue *values, size_t count);

// Columns count from 0. Text is never NULL. Text and blobs last until the next step.
int64_t sql_column_number(SqlRows *rows, int column);
const char *sql_column_text(SqlRows *rows, int column);
const uint8_t *sql_column_blob(SqlRows *rows, int column, size_t *size);

bool sql_failed(const Sql *sql);
// Records a failure of the caller's own, unless there is one already.
void sql_fail(Sql *sql, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void sql_fail_for_memory(Sql *sql);

// Commits the open transaction, or after a failure rolls it back and fills `error`: bad_database,
// database_busy, io_error or out_of_memory.
bool sql_end(Sql *sql, Error *error);

#endif
