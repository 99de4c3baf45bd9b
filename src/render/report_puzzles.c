#include <string.h>

#include "base/numbers.h"
#include "chess/pgn_writer.h"
#include "chess/uci_move.h"
#include "render/report.h"
#include "render/report_fields.h"

enum {
    NAG_GOOD_MOVE = 1,
    NAG_MISTAKE = 2,
    NAG_BLUNDER = 4,
};

static void append_task(Buffer *text, const json_t *puzzle) {
    static const char *const GOALS[][2] = {
        {"mate", " and mate"}, {"win", " and win"}, {"advantage", " for an edge"}};
    const char *goal = " and hold";
    for (size_t i = 0; i < ARRAY_LENGTH(GOALS); i++) {
        goal = strcmp(report_text(puzzle, "goal"), GOALS[i][0]) == 0 ? GOALS[i][1] : goal;
    }
    const bool white = strcmp(report_text(puzzle, "side"), "white") == 0;
    buffer_printf(text, "%s to play%s", white ? "White" : "Black", goal);
}

static void add_comment(PgnGame *game, PgnNodeId node, Buffer *text) {
    pgn_game_add_comment(game, &game->nodes[node].comment, buffer_text(text), text->length);
    buffer_free(text);
}

static void add_solution(PgnGame *game, const json_t *line) {
    PgnNodeId node = PGN_ROOT;
    for (size_t i = 0; i < json_array_size(line); i++) {
        Position position;
        pgn_game_position(game, node, &position);
        const Move move = uci_move_parse(&position, json_string_value(json_array_get(line, i)));
        node = move != MOVE_NONE ? pgn_game_add_move(game, node, move) : PGN_NO_NODE;
        if (node == PGN_NO_NODE) {
            return;
        }
        if (i == 0) {
            pgn_node_add_nag(&game->nodes[node], NAG_GOOD_MOVE);
            Buffer text = {0};
            buffer_printf(&text, "The solution.%s",
                          json_array_size(line) > 1 ? " A likely sequel follows." : "");
            add_comment(game, node, &text);
        }
    }
}

static void set_tags(PgnGame *game, const json_t *player, const json_t *puzzle, size_t number) {
    static const char *const TAGS[][2] = {{"Site", "site"},
                                          {"Date", "date"},
                                          {"White", "white"},
                                          {"Black", "black"},
                                          {"Motif", "motif"}};
    Buffer text = {0};
    buffer_printf(&text, "Puzzle %zu for %s", number, report_text(player, "name"));
    pgn_game_set_tag(game, "Event", buffer_text(&text));
    buffer_free(&text);
    for (size_t i = 0; i < ARRAY_LENGTH(TAGS); i++) {
        if (*report_text(puzzle, TAGS[i][1])) {
            pgn_game_set_tag(game, TAGS[i][0], report_text(puzzle, TAGS[i][1]));
        }
    }
    if (report_flag(puzzle, "chess960")) {
        pgn_game_set_tag(game, "Variant", "Chess960");
    }
}

static void append_puzzle_game(Buffer *pgn, const json_t *player, const json_t *puzzle,
                               size_t number) {
    ReplayedMistake replayed;
    PgnGame game = {0};
    if (!report_replay(puzzle, &replayed, pgn) || !pgn_game_reset(&game, &replayed.position)) {
        pgn->failed = true;
        pgn_game_free(&game);
        return;
    }
    set_tags(&game, player, puzzle, number);
    Buffer text = {0};
    append_task(&text, puzzle);
    buffer_append_char(&text, '.');
    add_comment(&game, PGN_ROOT, &text);
    add_solution(&game, json_object_get(puzzle, "line"));
    const PgnNodeId played = pgn_game_add_move(&game, PGN_ROOT, replayed.played);
    if (played != PGN_NO_NODE) {
        const bool blunder = strcmp(report_text(puzzle, "label"), "blunder") == 0;
        pgn_node_add_nag(&game.nodes[played], blunder ? NAG_BLUNDER : NAG_MISTAKE);
        buffer_printf(&text, "Played in the game. %s", report_text(puzzle, "text"));
        add_comment(&game, played, &text);
    }
    pgn_write(pgn, &game);
    pgn->failed |= pgn_game_failed(&game);
    pgn_game_free(&game);
}

void render_report_puzzles_pgn(Buffer *pgn, const json_t *report) {
    const json_t *players = json_object_get(report, "players");
    for (size_t p = 0; p < json_array_size(players); p++) {
        const json_t *player = json_array_get(players, p);
        const json_t *puzzles = json_object_get(player, "puzzles");
        for (size_t i = 0; i < json_array_size(puzzles); i++) {
            append_puzzle_game(pgn, player, json_array_get(puzzles, i), i + 1);
        }
    }
}

static void write_puzzles(const Document *page, const json_t *player) {
    const json_t *puzzles = json_object_get(player, "puzzles");
    document_markup(page, "<article>\n");
    document_write(page, DOCUMENT_TITLE, "Puzzles for %s", report_text(player, "name"));
    document_write(page, DOCUMENT_ASIDE, "%s",
                   json_array_size(puzzles) > 0
                       ? "Each position is from one of your games. Find the one best move."
                       : "No error in these games had one clear solution.");
    document_markup(page, "<div class=\"puzzles\">\n");
    for (size_t i = 0; i < json_array_size(puzzles); i++) {
        Buffer task = {0};
        append_task(&task, json_array_get(puzzles, i));
        document_markup(page, "<section>\n");
        document_write(page, DOCUMENT_SUBHEADING, "%zu. %s", i + 1, buffer_text(&task));
        report_write_board(page, json_array_get(puzzles, i), false);
        document_markup(page, "<div class=\"answer\"></div>\n</section>\n");
        buffer_free(&task);
    }
    document_markup(page, "</div>\n</article>\n");
}

static void write_answers(const Document *page, const json_t *player) {
    const json_t *puzzles = json_object_get(player, "puzzles");
    if (json_array_size(puzzles) == 0) {
        return;
    }
    document_markup(page, "<article>\n");
    document_write(page, DOCUMENT_TITLE, "Answers for %s", report_text(player, "name"));
    for (size_t i = 0; i < json_array_size(puzzles); i++) {
        const json_t *puzzle = json_array_get(puzzles, i);
        Buffer origin = {0};
        report_append_origin(&origin, puzzle);
        document_write(page, DOCUMENT_SUBHEADING, "Puzzle %zu: %s", i + 1,
                       report_text(puzzle, "line_san"));
        document_write(page, DOCUMENT_ASIDE, "%s. %s", buffer_text(&origin),
                       report_text(puzzle, "text"));
        buffer_free(&origin);
    }
    document_markup(page, "</article>\n");
}

void render_report_sheet(Buffer *html, const json_t *report) {
    const Document page = {.output = html, .html = true};
    const json_t *players = json_object_get(report, "players");
    document_begin(&page, "Puzzles");
    for (size_t i = 0; i < json_array_size(players); i++) {
        write_puzzles(&page, json_array_get(players, i));
    }
    for (size_t i = 0; i < json_array_size(players); i++) {
        write_answers(&page, json_array_get(players, i));
    }
    document_end(&page);
}
