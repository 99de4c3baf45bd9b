#include "knowledge/db/importer.h"

#include <ctype.h>
#include <string.h>

#include "base/clock.h"
#include "base/names.h"
#include "base/parse.h"
#include "chess/pgn_writer.h"
#include "knowledge/db/annotations.h"
#include "knowledge/db/position_index.h"
#include "knowledge/db/stored_games.h"
#include "knowledge/openings.h"
#include "knowledge/polyglot.h"

enum {
    // A commit rewrites most of SQLite's indexes, so batches grow with the database: each ends with
    // a segment of positions, once it has added this fraction to the games.
    BATCH_GROWTH_DIVISOR = 8,
    // Or it ends sooner, at one of these.
    BATCH_MS = 5000,
    BATCH_TEXT_SIZE = 32 << 20,
    // An import is large once this fraction of the games is its own.
    LARGE_IMPORT_DIVISOR = 3,
    NAMED_OPENING_PLIES = 40,
    ECO_LENGTH = 3,
};

// Only searches use these, and work without them too. Rows reach them in random order, so a large
// import does better to drop them and sort them anew at its end.
static const char DROP_SEARCH_INDEXES[] = "DROP INDEX IF EXISTS games_by_white;"
                                          "DROP INDEX IF EXISTS games_by_black;"
                                          "DROP INDEX IF EXISTS games_by_event;"
                                          "DROP INDEX IF EXISTS games_by_eco";
static const char BUILD_SEARCH_INDEXES[] =
    "CREATE INDEX IF NOT EXISTS games_by_white ON games (white);"
    "CREATE INDEX IF NOT EXISTS games_by_black ON games (black);"
    "CREATE INDEX IF NOT EXISTS games_by_event ON games (event);"
    "CREATE INDEX IF NOT EXISTS games_by_eco ON games (eco)";

struct Importer {
    Database *database;
    Transaction transaction; // zero between batches
    int64_t batch_started_ms;
    size_t batch_text_size;
    GameId last_id;
    ImportCounts counts;
    ImportCounts stored_counts;
    IndexBatch index;
    Buffer text;
};

static const char *tag_text(const PgnGame *game, const char *name) {
    const char *value = pgn_game_tag(game, name);
    return value ? value : "";
}

static int rating_of(const PgnGame *game, Color color) {
    int64_t rating = 0;
    const char *text = tag_text(game, color == WHITE ? "WhiteElo" : "BlackElo");
    (void)parse_integer(text + strspn(text, " "), 1, INDEX_MAX_RATING, &rating);
    return (int)rating;
}

static SqlValue name_id(Sql *sql, const char *name) {
    int64_t id = sql_run(sql, "SELECT id FROM names WHERE name = ?1", SQL_VALUES(sql_text(name)));
    if (id == 0) {
        Buffer plain = name_key(name);
        sql_run(sql, "INSERT INTO names (name, plain) VALUES (?1, ?2)",
                SQL_VALUES(sql_text(name), sql_text(buffer_text(&plain))));
        buffer_free(&plain);
        id = sql_run(sql, "SELECT last_insert_rowid()", NULL, 0);
    }
    return sql_number(id);
}

// Returns the code of the last named opening that the game passed through, or "".
static const char *index_positions(Importer *importer, const PgnGame *game) {
    const int ratings[COLOR_COUNT] = {rating_of(game, WHITE), rating_of(game, BLACK)};
    const OpeningEntry *opening = NULL;
    Position position = game->start;
    PgnNodeId id = game->nodes[PGN_ROOT].next;
    for (int ply = 0;; ply++, id = game->nodes[id].next) {
        const Move move = id == PGN_NO_NODE ? MOVE_NULL : game->nodes[id].move;
        const Visit visit = {.game = importer->last_id,
                             .move = move == MOVE_NULL ? VISIT_NO_MOVE : polyglot_move_encode(move),
                             .rating = ratings[position.side_to_move],
                             .result = game->result};
        index_batch_add(&importer->index, &position, &visit);
        const OpeningEntry *known =
            ply <= NAMED_OPENING_PLIES ? openings_find(&BUILTIN_OPENINGS, position.key) : NULL;
        opening = known ? known : opening;
        if (id == PGN_NO_NODE) {
            break;
        }
        position_play(&position, move, &position);
    }
    const char *eco = openings_name(&BUILTIN_OPENINGS, opening).eco;
    return eco ? eco : "";
}

static bool begins_with_eco(const char *text) {
    return text[0] >= 'A' && text[0] <= 'E' && isdigit((unsigned char)text[1]) &&
           isdigit((unsigned char)text[2]);
}

static SqlValue written(Importer *importer, const PgnGame *game) {
    buffer_truncate(&importer->text, 0);
    pgn_write(&importer->text, game);
    if (importer->text.failed) {
        sql_fail_for_memory(importer->transaction.sql);
    }
    return sql_text(buffer_text(&importer->text));
}

static void add_new(Importer *importer, const PgnGame *game, GameKeys keys) {
    Sql *sql = importer->transaction.sql;
    const SqlValue id = sql_number(++importer->last_id);
    const char *found_eco = index_positions(importer, game);
    const char *tagged_eco = tag_text(game, "ECO");
    SqlValue eco = sql_text(begins_with_eco(tagged_eco) ? tagged_eco : found_eco);
    eco.size = eco.size > ECO_LENGTH ? ECO_LENGTH : eco.size; // Scid's codes go on: "B90a"
    const SqlValue white = name_id(sql, tag_text(game, "White"));
    const SqlValue black = name_id(sql, tag_text(game, "Black"));
    const SqlValue event = name_id(sql, tag_text(game, "Event"));
    sql_run(sql, "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)",
            SQL_VALUES(id, sql_number((int64_t)keys.identity), sql_number((int64_t)keys.likeness),
                       white, black, event, sql_number(rating_of(game, WHITE)),
                       sql_number(rating_of(game, BLACK)), sql_text(tag_text(game, "Date")), eco,
                       sql_number(game->result), sql_number(game->plies)));
    sql_run(sql, "INSERT INTO texts VALUES (?1, ?2)", SQL_VALUES(id, written(importer, game)));
    importer->batch_text_size += importer->text.length;
    importer->counts.added++;
}

// A duplicate is not stored again, but its notes must not be lost.
static void add_annotations(Importer *importer, const PgnGame *game, GameId id) {
    Sql *sql = importer->transaction.sql;
    const char *stored = stored_games_text(sql, id);
    if (strcmp(written(importer, game).bytes, stored) == 0) {
        return;
    }
    // The copy is read back first, so that its comments are spelled as the stored ones are.
    PgnGame copy = {0};
    PgnGame merged = {0};
    if (!stored_games_read(sql, id, buffer_text(&importer->text), &copy) ||
        !stored_games_read(sql, id, stored, &merged) || !annotations_merge(&merged, &copy)) {
        sql_fail_for_memory(sql); // a failure to read has come first
    } else if (strcmp(written(importer, &merged).bytes, stored) != 0) {
        sql_run(sql, "UPDATE texts SET pgn = ?2 WHERE id = ?1",
                SQL_VALUES(sql_number(id), sql_text(buffer_text(&importer->text))));
        importer->batch_text_size += importer->text.length;
        importer->counts.enriched++;
    }
    pgn_game_free(&copy);
    pgn_game_free(&merged);
}

Importer *importer_create(Database *database) {
    Importer *importer = calloc(1, sizeof *importer);
    if (importer) {
        importer->database = database;
    }
    return importer;
}

static void begin_batch(Importer *importer) {
    importer->transaction = transaction_begin(importer->database, DATABASE_WRITE);
    importer->last_id = importer->transaction.games;
    importer->batch_started_ms = clock_now_ms();
    importer->batch_text_size = 0;
    if (importer->counts.added > importer->last_id / LARGE_IMPORT_DIVISOR) {
        sql_script(importer->transaction.sql, DROP_SEARCH_INDEXES);
    }
}

static bool end_batch(Importer *importer, Error *error) {
    index_batch_write(&importer->index, &importer->transaction);
    if (!transaction_end(&importer->transaction, error)) {
        importer->counts = importer->stored_counts;
        return false;
    }
    importer->stored_counts = importer->counts;
    return true;
}

bool importer_add(Importer *importer, const PgnGame *game, Error *error) {
    if (!importer->transaction.sql) {
        begin_batch(importer);
    }
    Sql *sql = importer->transaction.sql;
    GameKeys keys = game_keys(game);
    const GameId twin = stored_games_find_copy(sql, game, &keys);
    if (twin == 0) {
        add_new(importer, game, keys);
    } else {
        importer->counts.duplicates++;
        if (annotations_exist(game)) {
            add_annotations(importer, game, twin);
        }
    }
    const bool segment_ends = twin == 0 && importer->last_id % INDEX_SEGMENT_GAMES == 0;
    if (segment_ends) {
        index_batch_write(&importer->index, &importer->transaction);
    }
    const int64_t earlier = importer->transaction.games;
    const bool batch_ends =
        (segment_ends && importer->last_id - earlier >= earlier / BATCH_GROWTH_DIVISOR) ||
        importer->batch_text_size >= BATCH_TEXT_SIZE ||
        clock_now_ms() - importer->batch_started_ms >= BATCH_MS;
    return batch_ends || sql_failed(sql) ? end_batch(importer, error) : true;
}

bool importer_commit(Importer *importer, Error *error) {
    if (!importer->transaction.sql) {
        begin_batch(importer);
    }
    sql_script(importer->transaction.sql, BUILD_SEARCH_INDEXES);
    return end_batch(importer, error);
}

ImportCounts importer_counts(const Importer *importer) {
    return importer->counts;
}

void importer_free(Importer *importer) {
    if (!importer) {
        return;
    }
    if (importer->transaction.sql) {
        sql_fail(importer->transaction.sql, "cancelled", "the import was given up");
        (void)transaction_end(&importer->transaction, NULL);
    }
    index_batch_free(&importer->index);
    buffer_free(&importer->text);
    free(importer);
}
