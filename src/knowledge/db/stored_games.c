#include "knowledge/db/stored_games.h"

#include <inttypes.h>
#include <string.h>

#include "base/digest.h"
#include "chess/pgn_reader.h"

enum {
    MAX_LOOKALIKES = 4, // so that a class that all copied one game does not slow the import
};

const char *stored_games_text(Sql *sql, GameId id) {
    SqlRows *row =
        sql_query(sql, "SELECT pgn FROM texts WHERE id = ?1", SQL_VALUES(sql_number(id)));
    return sql_next(sql, row) ? sql_column_text(row, 0) : "";
}

bool stored_games_read(Sql *sql, GameId id, const char *pgn, PgnGame *game) {
    Error error;
    PgnReader *reader = pgn_reader_open_text(pgn, strlen(pgn), NULL, &error);
    const bool read = reader && pgn_reader_next(reader, game, NULL, &error) == PGN_GAME_READ;
    pgn_reader_close(reader);
    if (!read) {
        sql_fail(sql, "bad_database", "cannot read game %" PRId64 " of %s: %s", id, sql_path(sql),
                 error.message);
    }
    return read;
}

typedef bool GameComparison(const PgnGame *first, const PgnGame *second);

static bool compare_with_stored(Sql *sql, GameId id, const PgnGame *game, GameComparison *compare) {
    PgnGame stored = {0};
    const bool holds =
        stored_games_read(sql, id, stored_games_text(sql, id), &stored) && compare(game, &stored);
    pgn_game_free(&stored);
    return holds;
}

static GameId find_lookalike(Sql *sql, const PgnGame *game, uint64_t likeness) {
    SqlRows *rows = sql_query(
        sql, "SELECT id FROM games WHERE likeness = ?1 AND likeness != 0 ORDER BY id LIMIT ?2",
        SQL_VALUES(sql_number((int64_t)likeness), sql_number(MAX_LOOKALIKES)));
    GameId found = 0;
    while (found == 0 && sql_next(sql, rows)) {
        const GameId id = sql_column_number(rows, 0);
        found = compare_with_stored(sql, id, game, game_tags_are_compatible) ? id : 0;
    }
    return found;
}

static GameId find_identity(Sql *sql, uint64_t identity) {
    return sql_run(sql, "SELECT id FROM games WHERE identity = ?1",
                   SQL_VALUES(sql_number((int64_t)identity)));
}

static bool has_other_players(Sql *sql, GameId id, const PgnGame *game) {
    static const char SELECT[] = "SELECT w.name, b.name FROM games JOIN names w ON w.id = white"
                                 " JOIN names b ON b.id = black WHERE games.id = ?1";
    SqlRows *row = sql_query(sql, SELECT, SQL_VALUES(sql_number(id)));
    return sql_next(sql, row) &&
           !game_players_may_be(game, sql_column_text(row, 0), sql_column_text(row, 1));
}

GameId stored_games_find_copy(Sql *sql, const PgnGame *game, GameKeys *keys) {
    GameId twin = find_identity(sql, keys->identity);
    if (twin == 0) {
        return keys->likeness != 0 ? find_lookalike(sql, game, keys->likeness) : 0;
    }
    if (keys->namesake_identity != 0 && has_other_players(sql, twin, game)) {
        keys->identity = keys->namesake_identity;
        twin = find_identity(sql, keys->identity);
    }
    if (twin != 0 && keys->occasion != 0 &&
        compare_with_stored(sql, twin, game, game_occasions_differ)) {
        keys->identity = digest_number(keys->identity, keys->occasion);
        twin = find_identity(sql, keys->identity);
    }
    return twin;
}
