// /api/v1/diagram: a position as SVG, with the marks that the client asks for.
#include <string.h>

#include "render/board_svg.h"
#include "server/fields.h"
#include "server/routes.h"

static Square read_square(const json_t *value) {
    const char *text = json_string_value(value);
    return text != NULL && strlen(text) == 2 ? square_parse(text) : NO_SQUARE;
}

static bool read_squares(const json_t *squares, Diagram *diagram, Error *error) {
    for (size_t i = 0; i < json_array_size(squares); i++) {
        const Square square = read_square(json_array_get(squares, i));
        if (square == NO_SQUARE) {
            return error_set(error, "bad_request",
                             "item %zu of 'squares' is not a square such as e4", i + 1);
        }
        diagram->squares |= bitboard_of(square);
    }
    return true;
}

static bool read_arrow(const json_t *object, Arrow *arrow) {
    static const ArrowKind KINDS[] = {ARROW_MOVE, ARROW_THREAT, ARROW_ATTACK, ARROW_DEFENCE};
    const char *kind = json_string_value(json_object_get(object, "kind"));
    arrow->from = read_square(json_object_get(object, "from"));
    arrow->to = read_square(json_object_get(object, "to"));
    for (size_t i = 0; kind != NULL && i < ARRAY_LENGTH(KINDS); i++) {
        if (strcmp(kind, arrow_kind_name(KINDS[i])) == 0) {
            arrow->kind = KINDS[i];
            return arrow->from != NO_SQUARE && arrow->to != NO_SQUARE && arrow->from != arrow->to;
        }
    }
    return false;
}

static bool read_arrows(const json_t *arrows, Diagram *diagram, Error *error) {
    for (size_t i = 0; i < json_array_size(arrows); i++) {
        Arrow arrow;
        if (!read_arrow(json_array_get(arrows, i), &arrow)) {
            return error_set(
                error, "bad_request",
                "item %zu of 'arrows' needs a 'kind' (move, threat, attack or defence) "
                "and two different squares, 'from' and 'to'",
                i + 1);
        }
        diagram_add_arrow(diagram, arrow);
    }
    return true;
}

bool route_diagram(Exchange *exchange, Error *error) {
    Fields fields = fields_begin(exchange, error);
    Game game;
    fields_game(&fields, &game);
    Diagram diagram = {.position = &game.position, .flip = fields_flag(&fields, "flip")};
    const json_t *squares = fields_array(&fields, "squares");
    const json_t *arrows = fields_array(&fields, "arrows");
    if (!fields_end(&fields) || !read_squares(squares, &diagram, error) ||
        !read_arrows(arrows, &diagram, error)) {
        return false;
    }
    Position before;
    diagram.last_move = game_last_move(&game, &before);
    Buffer svg = {0};
    render_board_svg(&svg, &diagram);
    return exchange_send(exchange, "image/svg+xml", &svg, error);
}
