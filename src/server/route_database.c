// /api/v1/explorer, /games, /game and /book: the database and the book that the server was started
// with. They need no engine, and so do not queue.
#include "api/database_job.h"
#include "knowledge/known_play.h"
#include "server/fields.h"
#include "server/routes.h"

enum {
    DEFAULT_LISTED_GAMES = 50,
    MAX_LISTED_GAMES = 1000,
};

// NULL, and the error, if a field was wrong or there is no database.
static Database *database_for(Fields *fields) {
    const KnownPlay *known = fields->exchange->services->settings.known;
    if (!known_play_has(known, KNOWN_FROM_DATABASE)) {
        error_set(fields->error, "no_database",
                  "this server has no games: start it with --db FILE");
        return NULL;
    }
    return fields_end(fields) ? known->database : NULL;
}

static bool send_result(Exchange *exchange, json_t *result, Error *error) {
    return result && exchange_send_json(exchange, result, error);
}

static GameFilter read_filter(Fields *fields) {
    GameFilter filter = {0};
    filter.player = fields_text(fields, "player");
    filter.white = fields_text(fields, "white");
    filter.black = fields_text(fields, "black");
    filter.event = fields_text(fields, "event");
    filter.eco = fields_text(fields, "eco");
    filter.result = fields_text(fields, "result");
    return filter;
}

bool route_explorer(Exchange *exchange, Error *error) {
    Fields fields = fields_begin(exchange, error);
    Game game;
    fields_game(&fields, &game);
    ExplorerQuery query = {.games = read_filter(&fields)};
    query.min_rating = (int)fields_integer(&fields, "min_rating", 0, EXPLORER_MAX_RATING, 0);
    query.max_rating = (int)fields_integer(&fields, "max_rating", 1, EXPLORER_MAX_RATING, 0);
    query.samples =
        (int)fields_integer(&fields, "samples", 0, EXPLORER_MAX_SAMPLES, EXPLORER_DEFAULT_SAMPLES);
    Database *database = database_for(&fields);
    return database && send_result(exchange, explorer_job(database, &game, &query, error), error);
}

bool route_games(Exchange *exchange, Error *error) {
    Fields fields = fields_begin(exchange, error);
    GameFilter filter = read_filter(&fields);
    Game game;
    if (fields_text(&fields, "fen")) {
        fields_game(&fields, &game);
        filter.position = &game.position;
    }
    const size_t offset = (size_t)fields_integer(&fields, "offset", 0, INT32_MAX, 0);
    const size_t limit =
        (size_t)fields_integer(&fields, "limit", 0, MAX_LISTED_GAMES, DEFAULT_LISTED_GAMES);
    Database *database = database_for(&fields);
    return database &&
           send_result(exchange, game_search_job(database, &filter, offset, limit, error), error);
}

bool route_game(Exchange *exchange, Error *error) {
    Fields fields = fields_begin(exchange, error);
    fields_require(&fields, "id");
    const GameId id = fields_integer(&fields, "id", 1, INT32_MAX, 0);
    Database *database = database_for(&fields);
    return database && send_result(exchange, stored_game_job(database, id, error), error);
}

bool route_book(Exchange *exchange, Error *error) {
    const KnownPlay *known = exchange->services->settings.known;
    if (!known_play_has(known, KNOWN_FROM_BOOK)) {
        return error_set(error, "no_book", "this server has no book: start it with --book FILE");
    }
    Fields fields = fields_begin(exchange, error);
    Game game;
    fields_game(&fields, &game);
    return fields_end(&fields) &&
           send_result(exchange, book_moves_job(known->book, &game, error), error);
}
