// kibitz db: the game database and its explorer.
#include <inttypes.h>

#include "api/database_job.h"
#include "base/folder.h"
#include "cli/actions.h"
#include "cli/db_actions.h"
#include "cli/known_flags.h"
#include "cli/output.h"
#include "cli/position_listing.h"
#include "cli/reader_flags.h"
#include "render/database_text.h"
#include "render/json.h"
#include "render/safe_text.h"

#define TAG_FLAGS "player white black event eco result"
#define FILTER_FLAGS TAG_FLAGS " db position at limit"

typedef struct Exploration {
    Database *database;
    ExplorerQuery query;
    bool by_band;
} Exploration;

Database *db_open_to_read(const Arguments *arguments, Buffer *path) {
    Error error;
    Database *database = known_flags_open_database(arguments, &error);
    (void)known_flags_database_path(arguments, false, path, NULL);
    if (!database) {
        output_refusal(arguments, NULL, &error);
    }
    return database;
}

bool db_read_filter(const Arguments *arguments, GameFilter *filter) {
    *filter = (GameFilter){.player = arguments_text(arguments, "player"),
                           .white = arguments_text(arguments, "white"),
                           .black = arguments_text(arguments, "black"),
                           .event = arguments_text(arguments, "event"),
                           .eco = arguments_text(arguments, "eco"),
                           .result = arguments_text(arguments, "result")};
    Error error;
    const bool is_sound = game_filter_check(filter, &error);
    if (!is_sound) {
        output_usage_error(arguments->command, "%s", error.message);
    }
    return is_sound;
}

static json_t *look_up(void *context, const Game *game, Error *error) {
    const Exploration *exploration = context;
    return explorer_job(exploration->database, game, &exploration->query, error);
}

static void render(void *context, Buffer *text, const json_t *listing, const TerminalStyle *style) {
    const Exploration *exploration = context;
    render_explorer_text(text, listing, exploration->by_band, style);
}

static bool read_query(const Arguments *arguments, ExplorerQuery *query) {
    int rating = 0;
    if (!arguments_int(arguments, "rating", 1, EXPLORER_MAX_RATING, &rating)) {
        return false;
    }
    const RatingRange band = rating_band_range(rating_band(rating));
    *query = (ExplorerQuery){.min_rating = band.lowest,
                             .max_rating = band.highest < EXPLORER_MAX_RATING ? band.highest : 0,
                             .samples = EXPLORER_DEFAULT_SAMPLES};
    return db_read_filter(arguments, &query->games) &&
           arguments_int(arguments, "min-rating", 0, EXPLORER_MAX_RATING, &query->min_rating) &&
           arguments_int(arguments, "max-rating", 1, EXPLORER_MAX_RATING, &query->max_rating) &&
           arguments_int(arguments, "samples", 0, EXPLORER_MAX_SAMPLES, &query->samples);
}

static ExitStatus db_explore(const Arguments *arguments) {
    Exploration exploration = {.by_band = arguments_has(arguments, "bands")};
    if (!read_query(arguments, &exploration.query)) {
        return STATUS_USAGE;
    }
    Buffer path = {0};
    exploration.database = db_open_to_read(arguments, &path);
    const PositionListing listing = {look_up, render, &exploration};
    const ExitStatus status =
        exploration.database ? position_listing_run(arguments, 0, &listing) : STATUS_FAILED;
    database_close(exploration.database);
    buffer_free(&path);
    return status;
}

static void print_info(const Arguments *arguments, const char *path, int64_t games) {
    if (arguments->json) {
        output_json(json_pack("{si so si sI}", "schema", RENDER_JSON_SCHEMA, "path",
                              render_json_text(path), "version", DATABASE_VERSION, "games",
                              (json_int_t)games));
        return;
    }
    Buffer text = {0};
    safe_text_append_line(&text, path);
    buffer_printf(&text, ": %" PRId64 " game%s, format %d\n", games, games == 1 ? "" : "s",
                  DATABASE_VERSION);
    output_and_free(&text);
}

static ExitStatus db_info(const Arguments *arguments) {
    Buffer path = {0};
    Database *database = db_open_to_read(arguments, &path);
    Error error;
    int64_t games = 0;
    const bool counted = database && database_count(database, &games, &error);
    if (counted) {
        print_info(arguments, path.data, games);
    } else if (database) {
        output_refusal(arguments, NULL, &error);
    }
    database_close(database);
    buffer_free(&path);
    return counted ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus run_db(const Arguments *arguments) {
    static const Action ACTIONS[] = {
        {"import", "FILE...", 0, ANY_OPERAND_COUNT, "db pieces lichess chesscom max-games contact",
         db_import},
        {"explore", "", 0, ANY_OPERAND_COUNT,
         TAG_FLAGS " db rating min-rating max-rating samples bands at game pieces", db_explore},
        {"search", "", 0, 0, FILTER_FLAGS, db_search},
        {"export", "", 0, ANY_OPERAND_COUNT, FILTER_FLAGS " output", db_export},
        {"info", "", 0, 0, "db", db_info},
        {0},
    };
    // Or else `db import games.pgn club.db` would fill the default database.
    static const char *const DATABASE_ENDINGS[] = {".db", ".sqlite", ".sqlite3", NULL};
    for (int i = 0; i < arguments->operand_count; i++) {
        if (path_ending_index(arguments->operands[i], DATABASE_ENDINGS) >= 0) {
            return output_usage_error(arguments->command, "to name the database, write --db %s",
                                      arguments->operands[i]);
        }
    }
    const char *output = arguments_text(arguments, "output");
    if (output && path_ending_index(output, DATABASE_ENDINGS) >= 0) {
        return output_usage_error(arguments->command,
                                  "export writes PGN, and %s is a name for a database", output);
    }
    return actions_run(arguments, ACTIONS);
}

// clang-format off
static const Flag FLAGS[] = {
    {"db", 0, "FILE", "the database (default: see above)"},
    {"lichess", 0, "USER", "import: fetch USER's games from Lichess"},
    {"chesscom", 0, "USER", "import: fetch USER's games from Chess.com"},
    {"max-games", 0, "N", "import: the latest N (default 100), or all"},
    {"contact", 0, "EMAIL", "import: tell those sites how to reach you"},
    {"rating", 0, "R", "explore: moves of players in R's band"},
    {"min-rating", 0, "R", "explore: moves of players rated at least R"},
    {"max-rating", 0, "R", "explore: moves of players rated at most R"},
    {"bands", 0, NULL, "explore: a row for each rating band"},
    {"samples", 0, "N", "explore: games for each move (default 2)"},
    {"player", 0, "NAME", "only games of this player"},
    {"white", 0, "NAME", "the same, as White"},
    {"black", 0, "NAME", "the same, as Black"},
    {"event", 0, "NAME", "only games of this event"},
    {"eco", 0, "CODE", "only these openings: B90, B9 or B20-B99"},
    {"result", 0, "RESULT", "only this result: 1-0, 0-1, 1/2-1/2 or *"},
    {"position", 0, "POSITION", "search, export: games that reach it"},
    {"limit", 0, "N", "search, export: the first N only"},
    {"output", 'o', "FILE", "export: write to FILE"},
    {"at", 0, "MOVE", "a game's position before 23 or 23..."},
    {"game", 0, "N", "explore: in a file, the Nth game"},
    PIECES_FLAG,
    {0},
};
// clang-format on

static const Example EXAMPLES[] = {
    {"kibitz db import games.pgn.zst", "Add games; repeat it to go on after a stop"},
    {"kibitz db explore 1.e4 c5 --rating 1500", "What club players play here"},
    {"kibitz db explore 1.e4 --black 'Anna Berg'", "How she answers it"},
    {"kibitz db search --player karpov --eco B10-B19", "His games in the Caro-Kann"},
    {"kibitz db export --position '1.d4 f5' -o dutch.pgn", "Save every game that gets there"},
    {0},
};

const Command DB_COMMAND = {
    .name = "db",
    .operands = "import|explore|search|export|info ...",
    .summary = "Keep games in a database, search it and explore openings",
    .description =
        "  import FILE...      add PGN: plain, .gz, .zst, a folder or -; skip duplicates\n"
        "  explore [POSITION]  each move's games and results; POSITION is as for explain\n"
        "  search              list the games that meet every filter\n"
        "  export [NUMBER...]  print those games, or these, as PGN\n"
        "  info                say where the database is, and count its games\n\n"
        "Without --db it is $KIBITZ_DB, or else kibitz/games.db in $XDG_DATA_HOME\n"
        "(~/.local/share). Names match by the beginnings of their words.",
    .first_words = "import explore search export info",
    .min_operands = 1,
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .examples = EXAMPLES,
    .run = run_db,
};
