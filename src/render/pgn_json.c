// Written straight into the buffer: building jansson's objects would cost more than reading a game.
#include "render/pgn_json.h"

#include "chess/fen.h"
#include "render/json.h"

#define APPEND_LITERAL(buffer, literal) buffer_append(buffer, literal, sizeof(literal) - 1)

static void append_number(Buffer *line, int64_t number) {
    if (number >= 10) {
        append_number(line, number / 10);
    }
    buffer_append_char(line, (char)('0' + number % 10));
}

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
    APPEND_LITERAL(line, "{\"schema\":");
    append_number(line, RENDER_JSON_SCHEMA);
    if (source.number > 0) {
        APPEND_LITERAL(line, ",\"game\":");
        append_number(line, source.number);
    }
    if (source.file != NULL) {
        APPEND_LITERAL(line, ",\"file\":\"");
        append_text(line, source.file);
        buffer_append_char(line, '"');
    }
    if (source.file != NULL && source.number > 0) {
        APPEND_LITERAL(line, ",\"game_in_file\":");
        append_number(line, game->number);
    }
}

static void append_tags(Buffer *line, const PgnGame *game) {
    APPEND_LITERAL(line, ",\"tags\":{\"");
    for (int i = 0; i < game->tag_count; i++) {
        append_text(line, pgn_game_text(game, game->tags[i].name));
        APPEND_LITERAL(line, "\":\"");
        append_text(line, pgn_game_text(game, game->tags[i].value));
        APPEND_LITERAL(line, "\",\"");
    }
    buffer_truncate(line, line->length - (game->tag_count > 0 ? 2 : 1)); // no tag follows
    APPEND_LITERAL(line, "}");
}

void render_pgn_json_game(Buffer *line, const PgnGame *game, GameSource source) {
    append_opening(line, game, source);
    append_tags(line, game);
    APPEND_LITERAL(line, ",\"result\":\"");
    buffer_append_text(line, pgn_result_text(game->result));
    APPEND_LITERAL(line, "\",\"plies\":");
    append_number(line, game->plies);
    APPEND_LITERAL(line, ",\"final_fen\":\"");
    buffer_append_text(line, fen_format(&game->end.position).text);
    APPEND_LITERAL(line, "\",\"status\":\"");
    buffer_append_text(line, game_status_name(game_status(&game->end)));
    APPEND_LITERAL(line, "\"}\n");
}

void render_pgn_json_refusal(Buffer *line, const PgnGame *game, GameSource source,
                             const Error *error) {
    append_opening(line, game, source);
    APPEND_LITERAL(line, ",\"error\":");
    append_value(line, render_json_error(error));
    APPEND_LITERAL(line, "}\n");
}
