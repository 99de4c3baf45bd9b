#include "render/puzzle_motifs.h"

#include "chess/fen.h"
#include "render/explanation_json.h"
#include "render/json.h"
#include "render/json_build.h"
#include "render/safe_text.h"
#include "render/terminal.h"

enum {
    INDENT = 2,
};

json_t *render_puzzle_json(const Puzzle *puzzle, const PuzzleMotifs *motifs) {
    const Position *root = &puzzle->game.position;
    json_t *themes = json_array();
    for (int i = 0; i < motifs->themes.count; i++) {
        themes = render_json_append(themes, json_string(motifs->themes.names[i]));
    }
    return json_pack("{si so ss so sb so so}", "schema", RENDER_JSON_SCHEMA, "id",
                     render_json_text(puzzle->id), "fen", fen_format(root).text, "solution",
                     render_moves_json(&puzzle->solution, root), "confirmed", motifs->confirmed,
                     "themes", themes, "claims",
                     render_claims_json(motifs->claims.claims, motifs->claims.count, root));
}

json_t *render_puzzle_refusal_json(const Puzzle *puzzle, const Error *error) {
    json_t *object = render_json_refusal(error);
    return puzzle->id[0] != '\0' ? render_json_set(object, "id", render_json_text(puzzle->id))
                                 : object;
}

void render_puzzle_text(Buffer *text, const Puzzle *puzzle, const PuzzleMotifs *motifs) {
    safe_text_append_line(text, puzzle->id);
    buffer_append_char(text, ':');
    for (int i = 0; i < motifs->themes.count; i++) {
        buffer_printf(text, " %s", motifs->themes.names[i]);
    }
    if (motifs->themes.count == 0) {
        buffer_append_text(text, motifs->confirmed ? " (no theme)" : " (the solution fails)");
    }
    buffer_append_char(text, '\n');
    for (int i = 0; i < motifs->claims.count; i++) {
        terminal_paragraph(text, motifs->claims.claims[i].text, INDENT, &(TerminalStyle){0});
    }
}
