// Written straight into the buffer: building jansson's objects would cost more than reading a game.
#include "render/pgn_json.h"

#include <inttypes.h>

#include "chess/fen.h"
#include "render/json.h"

// Appends a value without its newline, and releases it.
static void append_value(Buffer *line, json_t *value) {
    json_t *wrapped = json_pack("[o]", value);
    Buffer text = {0};
    render_json_line(&text, wrapped);
    line->failed |= text.failed;
    if (!text.failed) {
        buffer_append(line, text.data + 1, text.length - (sizeof "[]\n" - 1));
    }
    buffer_free(&text);
    json_decref(wrapped);
}

// Appends the inside of a string.
static void append_text(Buffer *line, const char *text) {
    size_t length = 0;
    while (text[length] >= ' ' && text[length] <= '~' && text[length] != '"' &&
           text[length] != '\\') {
        length++;
    }
    if (text[length] == '\0') {
        buffer_append(line, text, length);
        return;
    }
    buffer_truncate(line, line->length - 1); // jansson brings its own quotes
    append_value(line, render_json_text(text));
    buffer_truncate(line, line->length - 1);
}

static void append_opening(Buffer *line, const PgnGame *game, GameSource source) {
    if (source.number > 0) {
        buffer_printf(line, "{\"schema\":%d,\"game\":%" PRId64, RENDER_JSON_SCHEMA, source.number);
    } else {
        buffer_printf(line, "{\"schema\":%d", RENDER_JSON_SCHEMA);
    }
    if (source.file != NULL) {
        buffer_append_text(line, ",\"file\":\"");
        append_text(line, source.file);
        buffer_append_char(line, '"');
    }
    if (source.file != NULL && source.number > 0) {
        buffer_printf(line, ",\"game_in_file\":%" PRId64, game->number);
    }
}

static void append_tags(Buffer *line, const PgnGame *game) {
    buffer_append_text(line, ",\"tags\":{");
    for (int i = 0; i < game->tag_count; i++) {
        buffer_append_text(line, i > 0 ? "\",\"" : "\"");
        append_text(line, pgn_game_text(game, game->tags[i].name));
        buffer_append_text(line, "\":\"");
        append_text(line, pgn_game_text(game, game->tags[i].value));
    }
    buffer_append_text(line, game->tag_count > 0 ? "\"}" : "}");
}

void render_pgn_json_game(Buffer *line, const PgnGame *game, GameSource source) {
    append_opening(line, game, source);
    append_tags(line, game);
    buffer_append_text(line, ",\"result\":\"");
    buffer_append_text(line, pgn_result_text(game->result));
    buffer_printf(line, "\",\"plies\":%d,\"final_fen\":\"", game->plies);
    buffer_append_text(line, fen_format(&game->end.position).text);
    buffer_append_text(line, "\",\"status\":\"");
    buffer_append_text(line, game_status_name(game_status(&game->end)));
    buffer_append_text(line, "\"}\n");
}

void render_pgn_json_refusal(Buffer *line, const PgnGame *game, GameSource source,
                             const Error *error) {
    append_opening(line, game, source);
    buffer_append_text(line, ",\"error\":");
    append_value(line, render_json_error(error));
    buffer_append_text(line, "}\n");
}
