#include "api/database_job.h"

#include <math.h>

#include "chess/fen.h"
#include "render/explanation_json.h"
#include "render/json.h"
#include "render/json_build.h"

// Keeps the database's own error apart from a lack of memory, which shows as NULL.
typedef struct Reading {
    Database *database;
    Error *error;
    bool failed;
} Reading;

static json_t *finish(const Reading *reading, json_t *fields) {
    json_t *result = render_json_join(render_json_result(), fields);
    if (!result && !reading->failed) {
        error_out_of_memory(reading->error);
    }
    return result;
}

static json_t *number_or_null(int64_t number) {
    return number > 0 ? json_integer(number) : json_null();
}

static json_t *share_json(int part, int whole) {
    return json_real(whole > 0 ? round(1e4 * part / whole) / 1e4 : 0);
}

static json_t *summary_json(Reading *reading, GameId id) {
    GameSummary game;
    reading->failed =
        reading->failed || !database_summary(reading->database, id, &game, reading->error);
    if (reading->failed) {
        return NULL;
    }
    return json_pack("{sI ss ss so so ss ss ss ss? si}", "id", (json_int_t)id, "white",
                     game.players[WHITE], "black", game.players[BLACK], "white_rating",
                     number_or_null(game.ratings[WHITE]), "black_rating",
                     number_or_null(game.ratings[BLACK]), "result", pgn_result_text(game.result),
                     "event", game.event, "date", game.date, "eco", *game.eco ? game.eco : NULL,
                     "plies", game.plies);
}

static json_t *tally_json(const Tally *tally) {
    return json_pack("{si si si si}", "games", tally->games, "white", tally->white_wins, "draws",
                     tally->draws, "black", tally->black_wins);
}

static json_t *band_name(int band) {
    const RatingRange range = rating_band_range(band);
    if (band == RATING_BAND_UNRATED) {
        return json_string("unrated");
    }
    if (range.highest == EXPLORER_MAX_RATING) {
        return json_sprintf("%d+", range.lowest);
    }
    return range.lowest == 1 ? json_sprintf("<%d", range.highest + 1)
                             : json_sprintf("%d-%d", range.lowest, range.highest);
}

// `samples` may be NULL.
static json_t *bands_json(const Tally *bands, const SampleGame *samples) {
    json_t *array = json_array();
    for (int band = 0; band < RATING_BAND_COUNT; band++) {
        if (bands[band].games == 0) {
            continue;
        }
        const RatingRange range = rating_band_range(band);
        json_t *entry =
            json_pack("{so so so so*}", "band", band_name(band), "min_rating",
                      number_or_null(range.lowest), "max_rating", number_or_null(range.highest),
                      "sample", samples ? json_integer(samples[band].id) : NULL);
        array = render_json_append(array, render_json_join(entry, tally_json(&bands[band])));
    }
    return array;
}

static json_t *explored_move_json(Reading *reading, const Position *position,
                                  const ExplorerMove *move, int played) {
    json_t *samples = json_array();
    for (int i = 0; i < move->sample_count; i++) {
        samples = render_json_append(samples, summary_json(reading, move->samples[i].id));
    }
    Position next;
    position_play(position, move->move, &next);
    const OpeningEntry *named = openings_find(&BUILTIN_OPENINGS, next.key);
    json_t *details =
        json_pack("{so so so so so}", "share", share_json(move->all.games, played),
                  "average_rating", number_or_null(explorer_mean_rating(move)), "opening",
                  render_opening_json(openings_name(&BUILTIN_OPENINGS, named)), "bands",
                  bands_json(move->bands, move->band_samples), "samples", samples);
    json_t *counted =
        render_json_join(render_json_move(position, move->move), tally_json(&move->all));
    return render_json_join(counted, details);
}

static json_t *place_json(const Game *game) {
    return json_pack("{ss so}", "fen", fen_format(&game->position).text, "opening",
                     render_opening_json(openings_of_game(&BUILTIN_OPENINGS, game)));
}

static json_t *explorer_json(Reading *reading, const Game *game, const Explorer *explorer) {
    json_t *moves = json_array();
    for (int i = 0; i < explorer->move_count; i++) {
        moves =
            render_json_append(moves, explored_move_json(reading, &game->position,
                                                         &explorer->moves[i], explorer->played));
    }
    return render_json_join(
        render_json_join(place_json(game), tally_json(&explorer->all)),
        json_pack("{so so}", "bands", bands_json(explorer->bands, NULL), "moves", moves));
}

json_t *explorer_job(Database *database, const Game *game, const ExplorerQuery *query,
                     Error *error) {
    if (query->max_rating > 0 && query->min_rating > query->max_rating) {
        error_set(error, "bad_filter", "the lowest rating, %d, is above the highest, %d",
                  query->min_rating, query->max_rating);
        return NULL;
    }
    Explorer *explorer = malloc(sizeof *explorer);
    Reading reading = {database, error, false};
    reading.failed =
        explorer && !explorer_look_up(database, &game->position, query, explorer, error);
    json_t *fields = explorer && !reading.failed ? explorer_json(&reading, game, explorer) : NULL;
    free(explorer);
    json_t *ratings = json_pack("{so so}", "min_rating", number_or_null(query->min_rating),
                                "max_rating", number_or_null(query->max_rating));
    return finish(&reading, render_json_join(fields, ratings));
}

json_t *game_summary_job(Database *database, GameId id, Error *error) {
    Reading reading = {database, error, false};
    json_t *summary = summary_json(&reading, id);
    return finish(&reading, summary);
}

json_t *stored_game_job(Database *database, GameId id, Error *error) {
    Buffer pgn = {0};
    Reading reading = {database, error, !database_pgn(database, id, &pgn, error)};
    json_t *game = render_json_join(summary_json(&reading, id),
                                    json_pack("{so}", "pgn", render_json_text(buffer_text(&pgn))));
    buffer_free(&pgn);
    return finish(&reading, game);
}

json_t *game_search_job(Database *database, const GameFilter *filter, size_t offset, size_t limit,
                        Error *error) {
    GameIds found = {0};
    Reading reading = {database, error, !database_search(database, filter, &found, error)};
    json_t *games = reading.failed ? NULL : json_array();
    for (size_t i = offset; i < found.count && i - offset < limit; i++) {
        games = render_json_append(games, summary_json(&reading, found.ids[i]));
    }
    json_t *fields = json_pack("{sI so}", "total", (json_int_t)found.count, "games", games);
    game_ids_free(&found);
    return finish(&reading, fields);
}

json_t *book_moves_job(const Book *book, const Game *game, Error *error) {
    BookMoves listed;
    if (!book_moves(book, game, &listed, error)) {
        return NULL;
    }
    json_t *moves = json_array();
    for (int i = 0; i < listed.count; i++) {
        const BookMove *move = &listed.moves[i];
        json_t *weight = json_pack("{si so}", "weight", move->weight, "share",
                                   share_json(move->weight, listed.total_weight));
        moves = render_json_append(
            moves, render_json_join(render_json_move(&game->position, move->move), weight));
    }
    return finish(&(Reading){.error = error},
                  render_json_join(place_json(game), json_pack("{so}", "moves", moves)));
}
