#include "knowledge/db/sql.h"

#include <pthread.h>
#include <sqlite3.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/loader.h"

enum {
    BUSY_TIMEOUT_MS = 30000,
    MAX_STATEMENTS = 160, // every combination of search filters is one
};

// clang-format off
#define SQLITE_FUNCTIONS(X)                                                                        \
    X(bind_blob64) X(bind_int64) X(bind_text64) X(busy_timeout) X(close) X(column_blob)            \
    X(column_bytes) X(column_int64) X(column_text) X(create_function) X(errmsg)                    \
    X(exec) X(finalize) X(get_autocommit) X(open_v2) X(prepare_v2) X(reset) X(result_int) X(sql)   \
    X(step) X(system_errno) X(user_data) X(value_text)
// clang-format on

typedef struct Library {
    bool loaded;
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define DECLARE(name) __typeof__(sqlite3_##name) *name;
    SQLITE_FUNCTIONS(DECLARE)
#undef DECLARE
} Library;

struct Sql {
    sqlite3 *handle;
    char *path;
    sqlite3_stmt *statements[MAX_STATEMENTS]; // prepared once, and found again by their text
    int statement_count;
    bool failed;
    Error failure;
};

// Filled once, and constant from then on.
static Library sqlite; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static void load_library(void) {
    static const char *const NAMES[] = {"libsqlite3.so.0", "libsqlite3.dylib"};
    void *library = loader_open(NAMES, ARRAY_LENGTH(NAMES));
    sqlite.loaded = library != NULL;
#define BIND(name)                                                                                 \
    sqlite.loaded = sqlite.loaded && loader_bind(library, "sqlite3_" #name, &sqlite.name);
    SQLITE_FUNCTIONS(BIND)
#undef BIND
}

bool sql_failed(const Sql *sql) {
    return sql->failed;
}

void sql_fail(Sql *sql, const char *code, const char *format, ...) {
    if (sql->failed) {
        return;
    }
    char message[2 * ERROR_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);
    error_set(&sql->failure, code, "%s", message);
    sql->failed = true;
}

void sql_fail_for_memory(Sql *sql) {
    sql_fail(sql, "out_of_memory", "out of memory");
}

static void check(Sql *sql, int status) {
    const int system_error = status == SQLITE_OK ? 0 : sqlite.system_errno(sql->handle);
    switch (status) {
    case SQLITE_OK:
        break;
    case SQLITE_NOMEM:
        sql_fail_for_memory(sql);
        break;
    case SQLITE_BUSY:
        sql_fail(sql, "database_busy", "%s is being written by another program", sql->path);
        break;
    case SQLITE_NOTADB:
        sql_fail(sql, "bad_database", "%s is not a kibitz database", sql->path);
        break;
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
        sql_fail(sql, "bad_database", "%s is damaged: %s", sql->path, sqlite.errmsg(sql->handle));
        break;
    default:
        sql_fail(sql, "io_error", "cannot use %s: %s", sql->path,
                 system_error != 0 && (status == SQLITE_CANTOPEN || status == SQLITE_IOERR)
                     ? strerror(system_error)
                     : sqlite.errmsg(sql->handle));
    }
}

static void connect_file(Sql *sql, bool create) {
    // With a folder in front, no name is taken for ":memory:" or a "file:" URI.
    Buffer name = {0};
    buffer_printf(&name, "%s%s", sql->path[0] == '/' ? "" : "./", sql->path);
    // Even a reader asks to write, for it may have to undo what a killed import left half done.
    // SQLite falls back to reading if the file is protected.
    const int flags =
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
    check(sql, name.failed ? SQLITE_NOMEM : sqlite.open_v2(name.data, &sql->handle, flags, NULL));
    buffer_free(&name);
    if (!sql->failed) {
        check(sql, sqlite.busy_timeout(sql->handle, BUSY_TIMEOUT_MS));
    }
}

Sql *sql_open(const char *path, bool create, Error *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_library);
    if (!sqlite.loaded) {
        error_set(error, "no_sqlite", "the database needs SQLite 3 (on Debian: libsqlite3-0)");
        return NULL;
    }
    Sql *sql = calloc(1, sizeof *sql);
    char *copy = strdup(path);
    if (!sql || !copy) {
        free(sql);
        free(copy);
        error_out_of_memory(error);
        return NULL;
    }
    sql->path = copy;
    connect_file(sql, create);
    if (!sql_end(sql, error)) {
        sql_close(sql);
        return NULL;
    }
    return sql;
}

void sql_close(Sql *sql) {
    if (!sql) {
        return;
    }
    for (int i = 0; i < sql->statement_count; i++) {
        sqlite.finalize(sql->statements[i]);
    }
    sqlite.close(sql->handle);
    free(sql->path);
    free(sql);
}

const char *sql_path(const Sql *sql) {
    return sql->path;
}

static void call_test(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    const SqlTest *test = sqlite.user_data(context);
    const char *first = (const char *)sqlite.value_text(values[0]);
    const char *second = (const char *)sqlite.value_text(values[1]);
    sqlite.result_int(context, first && second && (*test)(first, second));
}

void sql_define_test(Sql *sql, const char *name, const SqlTest *test) {
    check(sql, sqlite.create_function(sql->handle, name, 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                      (void *)test, call_test, NULL, NULL));
}

void sql_script(Sql *sql, const char *statements) {
    if (!sql->failed) {
        check(sql, sqlite.exec(sql->handle, statements, NULL, NULL, NULL));
    }
}

static sqlite3_stmt *prepared(Sql *sql, const char *statement) {
    for (int i = 0; i < sql->statement_count; i++) {
        if (strcmp(sqlite.sql(sql->statements[i]), statement) == 0) {
            sqlite.reset(sql->statements[i]);
            return sql->statements[i];
        }
    }
    if (sql->statement_count == MAX_STATEMENTS) {
        sql_fail(sql, "limit_exceeded", "too many different statements for %s", sql->path);
        return NULL;
    }
    sqlite3_stmt *rows = NULL;
    check(sql, sqlite.prepare_v2(sql->handle, statement, -1, &rows, NULL));
    if (rows) {
        sql->statements[sql->statement_count++] = rows;
    }
    return rows;
}

static int bind_value(SqlRows *rows, int place, const SqlValue *value) {
    if (!value->bytes) {
        return sqlite.bind_int64(rows, place, value->number);
    }
    if (value->is_text) {
        return sqlite.bind_text64(rows, place, value->bytes, value->size, NULL, SQLITE_UTF8);
    }
    return sqlite.bind_blob64(rows, place, value->bytes, value->size, NULL);
}

SqlRows *sql_query(Sql *sql, const char *statement, const SqlValue *values, size_t count) {
    SqlRows *rows = sql->failed ? NULL : prepared(sql, statement);
    for (size_t i = 0; i < count && !sql->failed; i++) {
        check(sql, bind_value(rows, (int)i + 1, &values[i]));
    }
    return rows;
}

SqlValue sql_number(int64_t number) {
    return (SqlValue){.number = number};
}

SqlValue sql_text(const char *text) {
    return (SqlValue){.bytes = text, .size = strlen(text), .is_text = true};
}

SqlValue sql_blob(const void *bytes, size_t size) {
    return (SqlValue){.bytes = bytes, .size = size};
}

bool sql_next(Sql *sql, SqlRows *rows) {
    const int status = sql->failed ? SQLITE_DONE : sqlite.step(rows);
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        check(sql, status);
    }
    return status == SQLITE_ROW;
}

int64_t sql_run(Sql *sql, const char *statement, const SqlValue *values, size_t count) {
    SqlRows *rows = sql_query(sql, statement, values, count);
    const int64_t number = sql_next(sql, rows) ? sql_column_number(rows, 0) : 0;
    sqlite.reset(rows);
    return number;
}

int64_t sql_column_number(SqlRows *rows, int column) {
    return sqlite.column_int64(rows, column);
}

const char *sql_column_text(SqlRows *rows, int column) {
    const char *text = (const char *)sqlite.column_text(rows, column);
    return text ? text : "";
}

const uint8_t *sql_column_blob(SqlRows *rows, int column, size_t *size) {
    const uint8_t *bytes = sqlite.column_blob(rows, column);
    *size = bytes ? (size_t)sqlite.column_bytes(rows, column) : 0;
    return bytes;
}

static bool in_transaction(const Sql *sql) {
    return sql->handle && !sqlite.get_autocommit(sql->handle);
}

bool sql_end(Sql *sql, Error *error) {
    for (int i = 0; i < sql->statement_count; i++) {
        sqlite.reset(sql->statements[i]);
    }
    if (in_transaction(sql)) {
        sql_script(sql, "COMMIT");
    }
    if (!sql->failed) {
        return true;
    }
    if (in_transaction(sql)) {
        sqlite.exec(sql->handle, "ROLLBACK", NULL, NULL, NULL);
    }
    if (error) {
        *error = sql->failure;
    }
    sql->failed = false;
    return false;
}
