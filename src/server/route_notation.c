// Routes that need the rules of chess but no search.
#include <string.h>

#include "api/perft_job.h"
#include "chess/pgn_reader.h"
#include "chess/pgn_writer.h"
#include "render/json.h"
#include "render/pgn_json.h"
#include "server/fields.h"
#include "server/routes.h"

enum {
    MAX_PERFT_DEPTH = 5,
    MAX_PGN_GAMES = 2000,
};

bool route_perft(Exchange *exchange, Error *error) {
    Fields fields = fields_begin(exchange, error);
    Game game;
    fields_game(&fields, &game);
    fields_require(&fields, "depth");
    const int depth = (int)fields_integer(&fields, "depth", 0, MAX_PERFT_DEPTH, 0);
    const bool divide = fields_flag(&fields, "divide");
    // The engine is not used, but holding one keeps the count within the server's share of cores.
    if (!fields_end(&fields) || exchange_take_engine(exchange, error) == NULL) {
        return false;
    }
    const PerftJob job = {
        .position = &game.position,
        .depth = depth,
        .time_limit_ms = exchange->services->settings.max_time_ms,
        .cancel = &exchange->cancel,
    };
    PerftCount count;
    const bool counted = perft_job_run(&job, &count, error);
    return exchange_still_wanted(exchange, error) && counted &&
           exchange_send_json(exchange, perft_job_json(&job, &count, divide), error);
}

typedef struct PgnCall {
    PgnGame game;
    Buffer line;
    Buffer tidy;
    json_t *results;
} PgnCall;

static bool read_games(Exchange *exchange, PgnReader *reader, PgnCall *call, Error *error) {
    for (GameSource source = {.number = 1};; source.number++) {
        const PgnStatus status = pgn_reader_next(reader, &call->game, &exchange->notes, error);
        if (status == PGN_INPUT_ENDED || status == PGN_INPUT_FAILED) {
            return status == PGN_INPUT_ENDED;
        }
        if (source.number > MAX_PGN_GAMES) {
            return error_set(error, "limit_exceeded", "a request may hold at most %d games",
                             MAX_PGN_GAMES);
        }
        buffer_truncate(&call->line, 0);
        if (status == PGN_GAME_READ) {
            render_pgn_json_game(&call->line, &call->game, source);
            pgn_write(&call->tidy, &call->game);
        } else {
            render_pgn_json_refusal(&call->line, &call->game, source, error);
        }
        json_t *result = json_loads(buffer_text(&call->line), 0, NULL);
        if (json_array_append_new(call->results, result) != 0 || call->tidy.failed) {
            return error_out_of_memory(error);
        }
    }
}

bool route_pgn(Exchange *exchange, Error *error) {
    Fields fields = fields_begin(exchange, error);
    const char *text = fields_required_text(&fields, "pgn");
    const PieceLetters *letters = fields_letters(&fields);
    PgnReader *reader =
        fields_end(&fields) ? pgn_reader_open_text(text, strlen(text), letters, error) : NULL;
    if (reader == NULL) {
        return false;
    }
    PgnCall call = {.results = json_array()};
    const bool sent = read_games(exchange, reader, &call, error) &&
                      exchange_send_json(exchange,
                                         json_pack("{si sO so}", "schema", RENDER_JSON_SCHEMA,
                                                   "results", call.results, "pgn",
                                                   render_json_text(buffer_text(&call.tidy))),
                                         error);
    json_decref(call.results);
    buffer_free(&call.tidy);
    buffer_free(&call.line);
    pgn_game_free(&call.game);
    pgn_reader_close(reader);
    return sent;
}
