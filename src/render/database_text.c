#include "render/database_text.h"

#include <string.h>

#include "render/document.h"
#include "render/report_fields.h"
#include "render/safe_text.h"

enum {
    MOVES_WITH_SAMPLES = 5,
};

static bool is_known(const char *tag) {
    return tag[strspn(tag, "?.- ")] != '\0';
}

static void append_player(Buffer *text, const json_t *game, const char *side, const char *rating) {
    const char *name = report_text(game, side);
    safe_text_append_line(text, is_known(name) ? name : "?");
    if (report_integer(game, rating) > 0) {
        buffer_printf(text, " (%d)", report_integer(game, rating));
    }
}

void render_game_summary_text(Buffer *text, const json_t *game) {
    static const char *const TAGS[] = {"result", "event", "date", "eco"};
    buffer_printf(text, "#%d ", report_integer(game, "id"));
    append_player(text, game, "white", "white_rating");
    buffer_append_text(text, " - ");
    append_player(text, game, "black", "black_rating");
    for (size_t i = 0; i < ARRAY_LENGTH(TAGS); i++) {
        if (is_known(report_text(game, TAGS[i]))) {
            buffer_append_text(text, ", ");
            safe_text_append_line(text, report_text(game, TAGS[i]));
        }
        while (strcmp(TAGS[i], "date") == 0 && !text->failed &&
               strcmp(text->data + text->length - strlen(".??"), ".??") == 0) {
            buffer_truncate(text, text->length - strlen(".??"));
        }
    }
    const int moves = (report_integer(game, "plies") + 1) / 2;
    buffer_printf(text, ", %d move%s\n", moves, moves == 1 ? "" : "s");
}

static json_t *percent_cell(int part, int whole) {
    return whole > 0 ? json_sprintf("%.0f%%", 100.0 * part / whole) : json_null();
}

// Takes over `title`. Results are shares of the finished games.
static json_t *tally_row(json_t *title, const json_t *tally, int out_of) {
    const int games = report_integer(tally, "games");
    const int white = report_integer(tally, "white");
    const int draws = report_integer(tally, "draws");
    const int black = report_integer(tally, "black");
    const int finished = white + draws + black;
    return json_pack("[o i o o o o]", title, games, percent_cell(games, out_of),
                     percent_cell(white, finished), percent_cell(draws, finished),
                     percent_cell(black, finished));
}

// The games of all the moves together; with a `band`, of that one alone.
static int games_played(const json_t *moves, const json_t *band) {
    int games = 0;
    for (size_t m = 0; m < json_array_size(moves); m++) {
        const json_t *move = json_array_get(moves, m);
        const json_t *bands = json_object_get(move, "bands");
        for (size_t b = 0; b < json_array_size(bands); b++) {
            const json_t *entry = json_array_get(bands, b);
            if (!band || strcmp(report_text(entry, "band"), report_text(band, "band")) == 0) {
                games += report_integer(entry, "games");
            }
        }
    }
    return games;
}

static json_t *move_rows(const json_t *moves, bool by_band) {
    json_t *rows = json_pack("[[s s s s s s s s*]]", "Move", "Games", "Share", "White", "Draws",
                             "Black", "Rating", by_band ? "Sample" : NULL);
    const int played = games_played(moves, NULL);
    for (size_t m = 0; m < json_array_size(moves); m++) {
        const json_t *move = json_array_get(moves, m);
        json_t *row = tally_row(json_string(report_text(move, "san")), move, played);
        json_array_append(row, json_object_get(move, "average_rating"));
        if (by_band) {
            json_array_append_new(row, json_null());
        }
        json_array_append_new(rows, row);
        const json_t *bands = json_object_get(move, "bands");
        for (size_t b = 0; by_band && b < json_array_size(bands); b++) {
            const json_t *band = json_array_get(bands, b);
            row = tally_row(json_string(""), band, games_played(moves, band));
            json_array_append(row, json_object_get(band, "band"));
            json_array_append_new(row, json_sprintf("#%d", report_integer(band, "sample")));
            json_array_append_new(rows, row);
        }
    }
    return rows;
}

static void append_samples(Buffer *text, const json_t *moves, const TerminalStyle *style) {
    for (size_t m = 0; m < json_array_size(moves) && m < MOVES_WITH_SAMPLES; m++) {
        const json_t *move = json_array_get(moves, m);
        const json_t *samples = json_object_get(move, "samples");
        for (size_t s = 0; s < json_array_size(samples); s++) {
            if (m == 0 && s == 0) {
                terminal_section(text, "Sample games", style);
            }
            buffer_printf(text, "  %-7s", s == 0 ? report_text(move, "san") : "");
            render_game_summary_text(text, json_array_get(samples, s));
        }
    }
}

static void append_place(Buffer *text, const json_t *result) {
    const json_t *opening = json_object_get(result, "opening");
    buffer_printf(text, "%s\n", report_text(result, "fen"));
    if (json_is_object(opening)) {
        buffer_printf(text, "%s %s\n", report_text(opening, "eco"), report_text(opening, "name"));
    }
}

static void append_ratings(Buffer *text, const json_t *explorer) {
    const int lowest = report_integer(explorer, "min_rating");
    const int highest = report_integer(explorer, "max_rating");
    if (lowest > 1 && highest > 0) {
        buffer_printf(text, "The player to move is rated %d-%d.\n", lowest, highest);
    } else if (lowest > 0 || highest > 0) {
        buffer_printf(text, "The player to move is rated %d or %s.\n",
                      highest > 0 ? highest : lowest, highest > 0 ? "less" : "more");
    }
}

void render_explorer_text(Buffer *text, const json_t *explorer, bool by_band,
                          const TerminalStyle *style) {
    const json_t *moves = json_object_get(explorer, "moves");
    const int games = report_integer(explorer, "games");
    append_place(text, explorer);
    append_ratings(text, explorer);
    if (games == 0) {
        buffer_append_text(text, "No games found.\n");
        return;
    }
    buffer_printf(text, "%d game%s: %d won by White, %d drawn, %d won by Black", games,
                  games == 1 ? "" : "s", report_integer(explorer, "white"),
                  report_integer(explorer, "draws"), report_integer(explorer, "black"));
    const int ended = games - games_played(moves, NULL);
    if (ended > 0) {
        buffer_printf(text, "; %d ended here", ended);
    }
    buffer_append_text(text, ended < games ? "\n\n" : "\n");
    document_table(&(Document){text, false, style}, move_rows(moves, by_band));
    append_samples(text, moves, style);
}

void render_book_moves_text(Buffer *text, const json_t *listing, const TerminalStyle *style) {
    const json_t *moves = json_object_get(listing, "moves");
    append_place(text, listing);
    buffer_append_text(text, json_array_size(moves) > 0 ? "\n" : "The book has no move here.\n");
    json_t *rows = json_pack("[[s s s]]", "Move", "Weight", "Share");
    for (size_t m = 0; m < json_array_size(moves); m++) {
        const json_t *move = json_array_get(moves, m);
        const double share = json_real_value(json_object_get(move, "share"));
        json_array_append_new(rows, json_pack("[s i o]", report_text(move, "san"),
                                              report_integer(move, "weight"),
                                              json_sprintf("%.1f%%", 100 * share)));
    }
    document_table(&(Document){text, false, style}, rows);
}
