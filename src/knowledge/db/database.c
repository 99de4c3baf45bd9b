#include "knowledge/db/database.h"

#include <inttypes.h>
#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/names.h"
#include "base/thread.h"
#include "base/utf8.h"
#include "knowledge/db/stored_games.h"
#include "knowledge/db/transaction.h"

enum {
    APPLICATION_ID = 0x4B627A47, // "KbzG"
};

struct Database {
    Sql *sql;
    Mutex turn;
    bool is_new; // there was no file before
};

// `result` is a PgnResult. position_index.c says what `positions` holds, and importer.c keeps the
// indexes that only searches use.
static const char SCHEMA[] =
    "CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, plain TEXT NOT NULL);"
    "CREATE TABLE games (id INTEGER PRIMARY KEY, identity INTEGER NOT NULL UNIQUE,"
    " likeness INTEGER NOT NULL,"
    " white INTEGER NOT NULL REFERENCES names, black INTEGER NOT NULL REFERENCES names,"
    " event INTEGER NOT NULL REFERENCES names, white_rating INTEGER NOT NULL,"
    " black_rating INTEGER NOT NULL, date TEXT NOT NULL, eco TEXT NOT NULL,"
    " result INTEGER NOT NULL, plies INTEGER NOT NULL);"
    "CREATE INDEX games_by_likeness ON games (likeness) WHERE likeness != 0;"
    "CREATE TABLE texts (id INTEGER PRIMARY KEY REFERENCES games, pgn TEXT NOT NULL);"
    "CREATE TABLE positions (id INTEGER PRIMARY KEY, visits BLOB NOT NULL);";

// Changes stay in memory until their commit, so readers wait only for that, unless they pass 16,000
// pages.
static const char WRITER_SETTINGS[] =
    "PRAGMA page_size = 8192; PRAGMA cache_size = -65536; PRAGMA cache_spill = 16000";

static const SqlTest WORDS_MATCH = name_has_words;
static const SqlTest PLAYERS_MATCH = name_fits_player;

static void create_tables(Sql *sql) {
    Buffer script = {0};
    buffer_printf(&script, "%s PRAGMA application_id = %d; PRAGMA user_version = %d", SCHEMA,
                  APPLICATION_ID, DATABASE_VERSION);
    if (script.failed) {
        sql_fail_for_memory(sql);
    }
    sql_script(sql, buffer_text(&script));
    buffer_free(&script);
}

// False for a blank file, which is what an import leaves that is killed as it starts.
static bool check_format(Sql *sql) {
    const int64_t application = sql_run(sql, "PRAGMA application_id", NULL, 0);
    const int64_t version = sql_run(sql, "PRAGMA user_version", NULL, 0);
    if (application == 0 && version == 0 && sql_run(sql, "PRAGMA schema_version", NULL, 0) == 0) {
        return false;
    }
    if (application != APPLICATION_ID || version < 1) {
        sql_fail(sql, "bad_database", "%s is not a kibitz database", sql_path(sql));
    } else if (version > DATABASE_VERSION) {
        sql_fail(sql, "newer_database",
                 "%s was written by a newer kibitz (format %" PRId64
                 "; this one reads %d), and is left as it is",
                 sql_path(sql), version, DATABASE_VERSION);
    }
    return true;
}

// The format is checked each time, because another program may have changed it.
Transaction transaction_begin(Database *database, DatabaseAccess access) {
    mutex_lock(&database->turn);
    Transaction transaction = {.database = database, .sql = database->sql};
    sql_script(database->sql, access == DATABASE_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");
    if (check_format(database->sql)) {
        transaction.games = sql_run(database->sql, "SELECT max(id) FROM games", NULL, 0);
    } else if (access == DATABASE_WRITE) {
        create_tables(database->sql);
    }
    return transaction;
}

bool transaction_end(Transaction *transaction, Error *error) {
    const bool done = sql_end(transaction->sql, error);
    mutex_unlock(&transaction->database->turn);
    *transaction = (Transaction){0};
    return done;
}

static bool check_path(const char *path, DatabaseAccess access, Error *error) {
    const PathKind kind = path_kind(path);
    if (kind == PATH_MISSING && access == DATABASE_READ) {
        return error_set(error, "no_database",
                         "there is no database at %s; 'kibitz db import' makes one", path);
    }
    return kind == PATH_MISSING || kind == PATH_FILE ||
           error_set(error, "bad_database", "%s is %s, not a kibitz database", path,
                     kind == PATH_FOLDER ? "a folder" : "a pipe or a device");
}

static Database *connect_database(const char *path, DatabaseAccess access, Error *error) {
    Sql *sql =
        check_path(path, access, error) ? sql_open(path, access == DATABASE_WRITE, error) : NULL;
    if (!sql) {
        return NULL;
    }
    Database *database = calloc(1, sizeof *database);
    if (!database) {
        sql_close(sql);
        error_out_of_memory(error);
        return NULL;
    }
    database->sql = sql;
    mutex_init(&database->turn);
    sql_define_test(sql, "has_words", &WORDS_MATCH);
    sql_define_test(sql, "fits_player", &PLAYERS_MATCH);
    sql_script(sql, access == DATABASE_WRITE ? WRITER_SETTINGS : "PRAGMA query_only = ON");
    Transaction first = transaction_begin(database, access);
    if (!transaction_end(&first, error)) {
        database_close(database);
        return NULL;
    }
    return database;
}

Database *database_open(const char *path, DatabaseAccess access, Error *error) {
    const bool is_new = access == DATABASE_WRITE && !file_exists(path);
    Database *database = connect_database(path, access, error);
    if (database) {
        database->is_new = is_new;
    } else if (is_new && file_is_empty(path)) {
        file_discard(path);
    }
    return database;
}

// Under the writer's lock, so that no other import is storing games in it. One that still waits for
// its turn is then refused by SQLite.
void database_discard_if_unused(Database *database) {
    if (!database->is_new) {
        return;
    }
    Transaction transaction = transaction_begin(database, DATABASE_WRITE);
    if (!sql_failed(transaction.sql) && transaction.games == 0) {
        file_discard(sql_path(transaction.sql));
    }
    Error ignored;
    (void)transaction_end(&transaction, &ignored);
}

void database_close(Database *database) {
    if (database) {
        sql_close(database->sql);
        mutex_destroy(&database->turn);
        free(database);
    }
}

bool database_count(Database *database, int64_t *games, Error *error) {
    Transaction transaction = transaction_begin(database, DATABASE_READ);
    *games = transaction.games;
    return transaction_end(&transaction, error);
}

bool database_find_copy(Database *database, const PgnGame *game, GameId *id, Error *error) {
    Transaction transaction = transaction_begin(database, DATABASE_READ);
    GameKeys keys = game_keys(game);
    *id = transaction.games > 0 ? stored_games_find_copy(transaction.sql, game, &keys) : 0;
    return transaction_end(&transaction, error);
}

// NULL, and a failure, if the statement finds no row for the game.
static SqlRows *game_row(Transaction *transaction, const char *statement, GameId id) {
    Sql *sql = transaction->sql;
    SqlRows *row =
        transaction->games ? sql_query(sql, statement, SQL_VALUES(sql_number(id))) : NULL;
    if (row && sql_next(sql, row)) {
        return row;
    }
    sql_fail(sql, "no_such_game", "the database has no game %" PRId64, id);
    return NULL;
}

static void copy_tag(char copy[GAME_TAG_SIZE], SqlRows *row, int column) {
    const char *text = sql_column_text(row, column);
    utf8_copy_printable(copy, GAME_TAG_SIZE, text, strlen(text));
}

bool database_summary(Database *database, GameId id, GameSummary *summary, Error *error) {
    static const char SELECT[] =
        "SELECT w.name, b.name, e.name, date, eco, white_rating, black_rating, result, plies"
        " FROM games JOIN names w ON w.id = white JOIN names b ON b.id = black"
        " JOIN names e ON e.id = event WHERE games.id = ?1";
    Transaction transaction = transaction_begin(database, DATABASE_READ);
    SqlRows *row = game_row(&transaction, SELECT, id);
    if (row) {
        int column = 0;
        summary->id = id;
        copy_tag(summary->players[WHITE], row, column++);
        copy_tag(summary->players[BLACK], row, column++);
        copy_tag(summary->event, row, column++);
        copy_tag(summary->date, row, column++);
        copy_tag(summary->eco, row, column++);
        summary->ratings[WHITE] = (int)sql_column_number(row, column++);
        summary->ratings[BLACK] = (int)sql_column_number(row, column++);
        summary->result = (PgnResult)int_clamp((int)sql_column_number(row, column++), 0, PGN_DRAW);
        summary->plies = (int)sql_column_number(row, column);
    }
    return transaction_end(&transaction, error);
}

bool database_pgn(Database *database, GameId id, Buffer *pgn, Error *error) {
    Transaction transaction = transaction_begin(database, DATABASE_READ);
    SqlRows *row = game_row(&transaction, "SELECT pgn FROM texts WHERE id = ?1", id);
    if (row) {
        buffer_append_text(pgn, sql_column_text(row, 0));
    }
    return transaction_end(&transaction, error) && (!pgn->failed || error_out_of_memory(error));
}
