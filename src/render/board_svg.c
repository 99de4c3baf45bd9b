#include "render/board_svg.h"

#include <math.h>

#include "chess/fen.h"
#include "render/piece_drawings.h"
#include "render/safe_text.h"

// All numbers are printed as integers, so that the locale cannot change them.
enum {
    SQUARE_SIZE = DRAWING_SIZE,
    BOARD_SIZE = SQUARE_SIZE * FILE_COUNT,
    MARGIN = 36,
    PICTURE_SIZE = BOARD_SIZE + 2 * MARGIN,
    PICTURE_PIXELS = PICTURE_SIZE / 2,
    HALF_LETTER_HEIGHT = 8,
    FRAME_INSET = 4,
    // An arrow begins at the edge of its man, and leaves most of its target in view.
    ARROW_START = 32,
    ARROW_SHORT_OF_TARGET = 8,
    ARROW_SHORT_OF_MAN = 20,
};

#define BORDER_COLOR "#3a332d"
#define INK_COLOR "#1c1815"
#define IVORY_COLOR "#fdfaf3"

typedef struct ArrowStyle {
    const char *color;
    int half_shaft;
    int half_head;
    int head_length;
} ArrowStyle;

// Moves are broad and relations thin, so that colour is not the only difference.
static const ArrowStyle ARROW_STYLES[] = {
    [ARROW_MOVE] = {"#1d8a45", 9, 24, 34},
    [ARROW_THREAT] = {"#d02f2f", 7, 20, 30},
    [ARROW_ATTACK] = {"#e06a00", 4, 14, 24},
    [ARROW_DEFENCE] = {"#2468c8", 4, 14, 24},
};

typedef struct Point {
    int x;
    int y;
} Point;

static Bitboard ends_of(Arrow arrow) {
    return bitboard_of(arrow.from) | bitboard_of(arrow.to);
}

void diagram_add_arrow(Diagram *diagram, Arrow arrow) {
    for (int i = 0; i < diagram->arrow_count; i++) {
        if (ends_of(diagram->arrows[i]) == ends_of(arrow)) {
            return;
        }
    }
    if (diagram->arrow_count < DIAGRAM_MAX_ARROWS && arrow.from != arrow.to) {
        diagram->arrows[diagram->arrow_count++] = arrow;
    }
}

void diagram_add_move(Diagram *diagram, ArrowKind kind, Move move) {
    if (move != MOVE_NONE && move != MOVE_NULL) {
        diagram_add_arrow(diagram, (Arrow){kind, move_from(move), move_destination(move)});
    }
}

// Half a set of squares would mislead, so a claim's squares are marked together or not at all.
static void add_claim(Diagram *diagram, const Claim *claim) {
    for (int i = 0; i < claim->arrow_count; i++) {
        diagram_add_arrow(diagram, claim->arrows[i]);
    }
    Bitboard squares = diagram->squares;
    Bitboard men = diagram->men;
    for (int i = 0; i < claim->square_count; i++) {
        squares |= bitboard_of(claim->squares[i]);
    }
    // Arrows already point out the men that they join.
    for (int i = 0; i < claim->man_count && claim->arrow_count == 0; i++) {
        men |= bitboard_of(claim->men[i].square);
    }
    if (bitboard_count(squares | men) <= DIAGRAM_MAX_SQUARES) {
        diagram->squares = squares;
        diagram->men = men;
    }
}

void diagram_add_claims(Diagram *diagram, const Claim *claims, int count, const Line *shown) {
    const Line root = {0};
    for (int weight = WEIGHT_HIGHEST; weight >= 0; weight--) {
        for (int i = 0; i < count; i++) {
            if (int_clamp(claims[i].weight, 0, WEIGHT_HIGHEST) == weight &&
                line_equals(&claims[i].after, shown ? shown : &root)) {
                add_claim(diagram, &claims[i]);
            }
        }
    }
}

// The top left corner of the square.
static Point corner_of(const Diagram *diagram, Square square) {
    const Square seen = diagram->flip ? H8 - square : square;
    return (Point){square_file(seen) * SQUARE_SIZE, (RANK_8 - square_rank(seen)) * SQUARE_SIZE};
}

static Point centre_of(const Diagram *diagram, Square square) {
    const Point corner = corner_of(diagram, square);
    return (Point){corner.x + SQUARE_SIZE / 2, corner.y + SQUARE_SIZE / 2};
}

static void draw_squares(Buffer *svg, const Diagram *diagram, Bitboard squares, int inset,
                         const char *attributes) {
    if (!squares) {
        return;
    }
    const int size = SQUARE_SIZE - 2 * inset;
    buffer_printf(svg, "<path %s d=\"", attributes);
    while (squares) {
        const Point corner = corner_of(diagram, bitboard_pop(&squares));
        buffer_printf(svg, "M%d %dh%dv%dh-%dz", corner.x + inset, corner.y + inset, size, size,
                      size);
    }
    buffer_append_text(svg, "\"/>\n");
}

static void draw_board(Buffer *svg, const Diagram *diagram) {
    buffer_printf(svg,
                  "<rect x=\"-%d\" y=\"-%d\" width=\"%d\" height=\"%d\" rx=\"14\" "
                  "fill=\"" BORDER_COLOR "\"/>\n"
                  "<rect width=\"%d\" height=\"%d\" fill=\"#eedfc4\"/>\n",
                  MARGIN, MARGIN, PICTURE_SIZE, PICTURE_SIZE, BOARD_SIZE, BOARD_SIZE);
    draw_squares(svg, diagram, DARK_SQUARES, 0, "fill=\"#b8946e\"");
}

static void draw_coordinates(Buffer *svg, const Diagram *diagram) {
    buffer_append_text(svg, "<g font-family=\"sans-serif\" font-size=\"23\" text-anchor=\"middle\" "
                            "fill=\"#e4d8c3\" aria-hidden=\"true\">");
    for (int i = 0; i < FILE_COUNT; i++) {
        const Point centre = centre_of(diagram, square_make(i, i));
        buffer_printf(svg, "<text x=\"%d\" y=\"%d\">%c</text><text x=\"%d\" y=\"%d\">%c</text>",
                      centre.x, BOARD_SIZE + MARGIN / 2 + HALF_LETTER_HEIGHT, 'a' + i, -MARGIN / 2,
                      centre.y + HALF_LETTER_HEIGHT, '1' + i);
    }
    buffer_append_text(svg, "</g>\n");
}

// A disc of the colour to move, beside that player's edge of the board.
static void draw_turn(Buffer *svg, const Diagram *diagram) {
    const bool white = diagram->position->side_to_move == WHITE;
    buffer_printf(svg,
                  "<circle class=\"turn\" cx=\"%d\" cy=\"%d\" r=\"10\" fill=\"%s\" "
                  "stroke=\"" IVORY_COLOR "\" stroke-width=\"2\"/>\n",
                  BOARD_SIZE + MARGIN / 2, white != diagram->flip ? BOARD_SIZE - MARGIN : MARGIN,
                  white ? IVORY_COLOR : INK_COLOR);
}

static void draw_marks(Buffer *svg, const Diagram *diagram) {
    const Position *position = diagram->position;
    const Move last = diagram->last_move;
    if (last != MOVE_NONE && last != MOVE_NULL) {
        draw_squares(svg, diagram,
                     bitboard_of(move_from(last)) | bitboard_of(move_destination(last)), 0,
                     "class=\"last-move\" fill=\"#e3d22c\" fill-opacity=\".45\"");
    }
    draw_squares(svg, diagram, diagram->squares, 0,
                 "class=\"squares\" fill=\"#3f9be0\" fill-opacity=\".45\"");
    draw_squares(svg, diagram, diagram->men & ~diagram->squares, FRAME_INSET,
                 "class=\"men\" fill=\"none\" stroke=\"#2f82c8\" stroke-width=\"5\" "
                 "stroke-linejoin=\"round\"");
    if (position->checkers) {
        const Point king = centre_of(diagram, position_king(position, position->side_to_move));
        buffer_printf(svg,
                      "<circle class=\"check\" cx=\"%d\" cy=\"%d\" r=\"47\" fill=\"#e03030\" "
                      "fill-opacity=\".6\"/>\n",
                      king.x, king.y);
    }
}

static void draw_men(Buffer *svg, const Diagram *diagram, Color color) {
    // The drawings inherit their fill, and draw their details in the current colour.
    buffer_append_text(svg, color == WHITE ? "<g class=\"white\" fill=\"" IVORY_COLOR
                                             "\" color=\"" INK_COLOR "\">"
                                           : "<g class=\"black\" fill=\"#35302c\" "
                                             "color=\"#cfc6b8\">");
    for (Bitboard men = diagram->position->by_color[color]; men;) {
        const Square square = bitboard_pop(&men);
        const Point corner = corner_of(diagram, square);
        buffer_printf(svg, "<use href=\"#kibitz-%s\" x=\"%d\" y=\"%d\"/>",
                      piece_drawing(piece_type(diagram->position->board[square]))->name, corner.x,
                      corner.y);
    }
    buffer_append_text(svg, "</g>\n");
}

static void draw_arrow(Buffer *svg, const Diagram *diagram, Arrow arrow) {
    const ArrowStyle *style = &ARROW_STYLES[arrow.kind];
    const Point from = centre_of(diagram, arrow.from);
    const Point to = centre_of(diagram, arrow.to);
    const double length = hypot(to.x - from.x, to.y - from.y);
    const double east = (to.x - from.x) / length;
    const double south = (to.y - from.y) / length;
    const bool at_man = diagram->position->board[arrow.to] != NO_PIECE;
    const int tip = (int)length - (at_man ? ARROW_SHORT_OF_MAN : ARROW_SHORT_OF_TARGET);
    const int tail = diagram->position->board[arrow.from] != NO_PIECE ? ARROW_START : 0;
    const int neck = tip - style->head_length;
    // x runs along the arrow, and y across it.
    const Point outline[] = {
        {tail, style->half_shaft}, {neck, style->half_shaft},  {neck, style->half_head},   {tip, 0},
        {neck, -style->half_head}, {neck, -style->half_shaft}, {tail, -style->half_shaft},
    };
    buffer_printf(svg, "<polygon class=\"%s\" fill=\"%s\" points=\"", arrow_kind_name(arrow.kind),
                  style->color);
    for (size_t i = 0; i < ARRAY_LENGTH(outline); i++) {
        buffer_printf(svg, "%s%ld,%ld", i > 0 ? " " : "",
                      from.x + lround(outline[i].x * east - outline[i].y * south),
                      from.y + lround(outline[i].x * south + outline[i].y * east));
    }
    buffer_append_text(svg, "\"/>");
}

// The first arrow matters most, so it lies on top.
static void draw_arrows(Buffer *svg, const Diagram *diagram) {
    buffer_append_text(svg, "<g fill-opacity=\".85\" stroke=\"#fff\" stroke-opacity=\".55\" "
                            "stroke-width=\"1.5\" stroke-linejoin=\"round\">");
    for (int i = diagram->arrow_count - 1; i >= 0; i--) {
        draw_arrow(svg, diagram, diagram->arrows[i]);
    }
    buffer_append_text(svg, "</g>\n");
}

static void define_men(Buffer *svg) {
    buffer_append_text(svg, "<defs>\n");
    for (int type = PAWN; type <= KING; type++) {
        const PieceDrawing *drawing = piece_drawing((PieceType)type);
        buffer_printf(svg,
                      "<g id=\"kibitz-%s\" stroke=\"" INK_COLOR "\" stroke-width=\"3\" "
                      "stroke-linejoin=\"round\" stroke-linecap=\"round\">",
                      drawing->name);
        for (const char *const *shape = drawing->shapes; *shape; shape++) {
            buffer_printf(svg, "<path d=\"%s\"/>", *shape);
        }
        if (drawing->details) {
            buffer_printf(svg,
                          "<path fill=\"none\" stroke=\"currentColor\" stroke-width=\"2.4\" "
                          "d=\"%s\"/>",
                          drawing->details);
        }
        buffer_append_text(svg, "</g>\n");
    }
    buffer_append_text(svg, "</defs>\n");
}

static void describe(Buffer *svg, const Diagram *diagram) {
    const FenText fen = fen_format(diagram->position);
    buffer_append_text(svg, "<title>");
    if (diagram->title) {
        safe_text_append_markup(svg, diagram->title);
    } else {
        buffer_printf(svg, "%s to move", color_name(diagram->position->side_to_move));
    }
    buffer_append_text(svg, "</title>\n<desc>");
    safe_text_append_markup(svg, diagram->description ? diagram->description : fen.text);
    buffer_append_text(svg, "</desc>\n");
}

static void draw(Buffer *svg, const Diagram *diagram, bool whole_file) {
    buffer_printf(svg,
                  "<svg %sclass=\"board\" role=\"img\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"-%d -%d %d %d\">\n",
                  whole_file ? "xmlns=\"http://www.w3.org/2000/svg\" " : "", PICTURE_PIXELS,
                  PICTURE_PIXELS, MARGIN, MARGIN, PICTURE_SIZE, PICTURE_SIZE);
    describe(svg, diagram);
    if (whole_file) {
        define_men(svg);
    }
    draw_board(svg, diagram);
    draw_coordinates(svg, diagram);
    draw_turn(svg, diagram);
    draw_marks(svg, diagram);
    draw_men(svg, diagram, WHITE);
    draw_men(svg, diagram, BLACK);
    draw_arrows(svg, diagram);
    buffer_append_text(svg, "</svg>\n");
}

void render_board_svg(Buffer *svg, const Diagram *diagram) {
    draw(svg, diagram, true);
}

void render_board_svg_inline(Buffer *html, const Diagram *diagram) {
    draw(html, diagram, false);
}

void render_board_svg_drawings(Buffer *html) {
    buffer_append_text(html, "<svg width=\"0\" height=\"0\" display=\"block\" "
                             "aria-hidden=\"true\">\n");
    define_men(html);
    buffer_append_text(html, "</svg>\n");
}

void render_explanation_svg(Buffer *svg, const Explanation *explanation, bool flip) {
    const FenText fen = fen_format(&explanation->position);
    Buffer text = {0};
    explanation_append_text(explanation, &text);
    Diagram diagram = {
        .position = &explanation->position,
        .flip = flip,
        .title = fen.text,
        .description = buffer_text(&text),
    };
    if (explanation->analysis.line_count > 0) {
        diagram_add_move(&diagram, ARROW_MOVE, explanation->analysis.lines[0].line.moves[0]);
    }
    diagram_add_claims(&diagram, explanation->claims.claims, explanation->spoken_count, NULL);
    render_board_svg(svg, &diagram);
    svg->failed |= text.failed;
    buffer_free(&text);
}
