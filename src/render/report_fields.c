#include "render/report_fields.h"

#include "chess/fen.h"
#include "chess/uci_move.h"
#include "render/html_page.h"

const char *report_text(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

int report_integer(const json_t *object, const char *name) {
    return (int)json_integer_value(json_object_get(object, name));
}

bool report_flag(const json_t *object, const char *name) {
    return json_is_true(json_object_get(object, name));
}

bool report_replay(const json_t *mistake, ReplayedMistake *replayed, Buffer *output) {
    Error error;
    bool legal = fen_parse(report_text(mistake, "fen"), &replayed->position, NULL, &error);
    if (legal) {
        replayed->played = uci_move_parse(&replayed->position, report_text(mistake, "move"));
        replayed->best = uci_move_parse(&replayed->position, report_text(mistake, "best"));
        legal = replayed->played != MOVE_NONE && replayed->best != MOVE_NONE;
    }
    output->failed |= !legal;
    return legal;
}

void report_append_origin(Buffer *text, const json_t *mistake) {
    const char *white = report_text(mistake, "white");
    const char *black = report_text(mistake, "black");
    buffer_printf(text, "Game %d, %s - %s", report_integer(mistake, "game"), *white ? white : "?",
                  *black ? black : "?");
    const char *date = report_text(mistake, "date");
    int known = 0;
    while (date[known] && date[known] != '?' && !(date[known] == '.' && date[known + 1] == '?')) {
        known++;
    }
    buffer_printf(text, "%s%.*s, move %d", known > 0 ? ", " : "", known, date,
                  report_integer(mistake, "number"));
}

void report_write_board(const Document *document, const json_t *mistake, bool arrows) {
    ReplayedMistake replayed;
    if (!document->html || !report_replay(mistake, &replayed, document->output)) {
        return;
    }
    Diagram diagram = {.position = &replayed.position,
                       .flip = replayed.position.side_to_move == BLACK};
    if (arrows) {
        diagram_add_move(&diagram, ARROW_MOVE, replayed.best);
        diagram_add_move(&diagram, ARROW_THREAT, replayed.played);
    }
    html_page_board(document->output, &diagram);
}
