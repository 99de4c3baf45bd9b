#include "render/review_html.h"

#include "render/board_svg.h"
#include "render/html_page.h"
#include "render/preparation.h"
#include "render/review_words.h"
#include "render/safe_text.h"

enum {
    GRAPH_WIDTH = 520,
    GRAPH_HEIGHT = 190,
    GRAPH_PADDING = 6,
    GRAPH_AXIS_HEIGHT = 16,
    GRAPH_MOST_NUMBERS = 12,
    NUMBER_STEP = 5,       // moves
    PHASE_NAME_WIDTH = 75, // a narrower phase goes unnamed
};

static const char STYLE[] =
    "h3{font-size:1rem;margin:0}\n"
    ".quiet{color:#5a5a55;font-weight:400}\n"
    ".overview{display:flex;flex-wrap:wrap;gap:1.5rem;align-items:flex-start;margin-top:1rem}\n"
    ".graph{flex:1 1 18rem;min-width:0;font-size:11px}\n"
    "table{border-collapse:collapse;font-size:.9em;font-variant-numeric:tabular-nums}\n"
    "td,th{padding:0 .4rem;text-align:right;white-space:pre}\n"
    "tbody th{text-align:left;font-weight:400}\n"
    ".moment{display:flex;gap:1.2rem;margin:.9rem 0;break-inside:avoid}\n"
    ".board{flex:0 0 15rem}\n"
    ".moves span{white-space:nowrap}\n"
    ".inaccuracy{color:#1f6aa5;fill:#1f6aa5}.mistake{color:#b25e00;fill:#e08a00}\n"
    ".blunder{color:#c0261d;fill:#c0261d}.best{color:#1b7a3d;fill:#1b7a3d}\n"
    ".moves [class]{font-weight:700}\n"
    "@media screen and (max-width:34rem){.moment{flex-direction:column}.board{flex:none}}\n"
    "@page{margin:16mm}\n"
    "@media print{.board{flex-basis:54mm}}\n";

void render_review_html_begin(Buffer *html) {
    html_page_begin(html, "Game review", STYLE);
}

void render_review_html_end(Buffer *html) {
    html_page_end(html);
}

// Appends the scratch text between the tags, unless there is none, and empties it.
static void flush_element(Buffer *html, const char *opening, Buffer *scratch, const char *closing) {
    if (scratch->length > 0) {
        buffer_append_text(html, opening);
        safe_text_append_markup(html, buffer_text(scratch));
        buffer_append_text(html, closing);
    }
    html->failed |= scratch->failed;
    buffer_free(scratch);
}

static double graph_x(const Review *review, int plies) {
    return GRAPH_PADDING + (double)(GRAPH_WIDTH - 2 * GRAPH_PADDING) * plies / review->move_count;
}

static double graph_y(double white_percent) {
    return GRAPH_PADDING + (GRAPH_HEIGHT - 2 * GRAPH_PADDING) * (1 - white_percent / 100);
}

static void append_graph_areas(Buffer *html, const Review *review) {
    const double left = graph_x(review, 0);
    const double right = graph_x(review, review->move_count);
    buffer_printf(html, "<path d=\"M%.1f %.1fH%.1fV%.1fH%.1fz\" fill=\"#a9a9a4\" stroke=\"#555\"/>",
                  left, graph_y(100), right, graph_y(0), left);
    buffer_printf(html, "<path fill=\"#fff\" stroke=\"#333\" d=\"M%.1f %.1fV%.1f", left, graph_y(0),
                  graph_y(review->start_percent));
    for (int ply = 0; ply < review->move_count; ply++) {
        buffer_printf(html, "L%.1f %.1f", graph_x(review, ply + 1),
                      graph_y(review->moves[ply].white_percent));
    }
    buffer_printf(
        html, "V%.1fz\"/><path d=\"M%.1f %.1fH%.1f\" stroke=\"#555\" stroke-dasharray=\"3\"/>\n",
        graph_y(0), left, graph_y(50), right);
}

static void append_graph_phases(Buffer *html, const Review *review) {
    double end = graph_x(review, review->move_count);
    for (int phase = PHASE_ENDGAME; phase >= PHASE_OPENING; phase--) {
        if (review->phase_starts[phase] < 0) {
            continue;
        }
        const double x = graph_x(review, review->phase_starts[phase]);
        buffer_printf(html, "<path d=\"M%.1f %.1fV%.1f\" stroke=\"#555\" stroke-width=\".5\"/>", x,
                      graph_y(100), graph_y(0));
        if (end - x >= PHASE_NAME_WIDTH) {
            buffer_printf(html, "<text x=\"%.1f\" y=\"%.1f\">%s</text>\n", x + 4, graph_y(100) + 13,
                          phase_name((GamePhase)phase));
        }
        end = x;
    }
}

static void append_graph_marks(Buffer *html, const Review *review) {
    const int step = NUMBER_STEP * (1 + review->move_count / 2 / NUMBER_STEP / GRAPH_MOST_NUMBERS);
    for (int ply = 0; ply < review->move_count; ply++) {
        const ReviewedMove *move = &review->moves[ply];
        const double x = graph_x(review, ply + 1);
        if (reviewed_move_side(move) == WHITE && move->position.fullmove_number % step == 0) {
            buffer_printf(html, "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%d</text>", x,
                          GRAPH_HEIGHT + GRAPH_AXIS_HEIGHT / 2, move->position.fullmove_number);
        }
        if (reviewed_move_is_notable(move)) {
            buffer_printf(html,
                          "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%d\" class=\"%s\" stroke=\"#fff\">"
                          "<title>",
                          x, graph_y(move->white_percent), move->label >= LABEL_MISTAKE ? 5 : 3,
                          move_label_name(move->label));
            review_append_move(html, move);
            buffer_append_text(html, "</title></circle>\n");
        }
    }
}

static void append_overview(Buffer *html, const Review *review) {
    buffer_printf(
        html,
        "<div class=\"overview\">\n<svg class=\"graph\" viewBox=\"0 0 %d %d\" role=\"img\" "
        "aria-label=\"White's winning chances, move by move\">\n",
        GRAPH_WIDTH, GRAPH_HEIGHT + GRAPH_AXIS_HEIGHT);
    append_graph_areas(html, review);
    append_graph_phases(html, review);
    append_graph_marks(html, review);
    buffer_append_text(html, "</svg>\n<table>\n<thead><tr><td></td><th>White</th><th>Black</th>"
                             "</tr></thead>\n<tbody>\n");
    SummaryRow rows[SUMMARY_MAX_ROWS];
    const int count = review_summary_rows(review, rows);
    for (int i = 0; i < count; i++) {
        buffer_printf(html, "<tr><th>%s</th><td>%s</td><td>%s</td></tr>\n", rows[i].title,
                      rows[i].cells[WHITE], rows[i].cells[BLACK]);
    }
    buffer_append_text(html, "</tbody>\n</table>\n</div>\n");
}

// The position in which the player had to choose: the best move in green, and an error in red.
static void append_diagram(Buffer *html, const Review *review, int ply, bool flip) {
    const ReviewedMove *move = &review->moves[ply];
    Diagram diagram = {.position = &move->position, .flip = flip};
    if (ply > 0 && review->moves[ply - 1].move != MOVE_NULL) {
        diagram.last_move = review->moves[ply - 1].move;
    }
    diagram_add_move(&diagram, ARROW_MOVE, move->best.line.moves[0]);
    diagram_add_move(&diagram, ARROW_THREAT, move->move);
    html_page_board(html, &diagram);
}

static void append_moment(Buffer *html, const Review *review, int ply, bool flip) {
    const ReviewedMove *move = &review->moves[ply];
    const bool drawn = move->label >= LABEL_MISTAKE || move->distinction == DISTINCTION_BRILLIANT ||
                       review_turns_at(review, ply);
    buffer_append_text(html, "<section class=\"moment\">\n");
    if (drawn) {
        append_diagram(html, review, ply, flip);
    }
    buffer_printf(html, "<div>\n<h3 class=\"%s\">", move_label_name(move->label));
    review_append_move(html, move);
    buffer_printf(html, " %s <span class=\"quiet\">(", review_badge(move).title);
    review_append_swing(html, move, "→");
    buffer_append_text(html, ")</span></h3>\n");
    Buffer scratch = {0};
    reviewed_move_append_reason(move, &scratch);
    flush_element(html, "<p>", &scratch, "</p>\n");
    if (drawn && move_label_is_error(move->label)) {
        review_append_line(&scratch, move, &move->best);
        flush_element(html, "<p class=\"quiet\">Best line: ", &scratch, "</p>\n");
        review_append_line(&scratch, move, &move->played);
        flush_element(html, "<p class=\"quiet\">Best play after the move: ", &scratch, "</p>\n");
    }
    buffer_append_text(html, "</div>\n</section>\n");
}

static void append_moments(Buffer *html, const Review *review, const char *heading, bool turning,
                           bool flip) {
    for (int ply = 0; ply < review->move_count; ply++) {
        if (reviewed_move_is_notable(&review->moves[ply]) &&
            review_turns_at(review, ply) == turning) {
            buffer_append_text(html, heading);
            heading = "";
            append_moment(html, review, ply, flip);
        }
    }
}

static void append_move_list(Buffer *html, const Review *review) {
    buffer_append_text(html, "<h2>The game</h2>\n<p class=\"moves\">");
    for (int ply = 0; ply < review->move_count; ply++) {
        const ReviewedMove *move = &review->moves[ply];
        if (reviewed_move_is_notable(move)) {
            buffer_printf(html, "<span class=\"%s\">", move_label_name(move->label));
        } else {
            buffer_append_text(html, "<span>");
        }
        if (ply == 0 || reviewed_move_side(move) == WHITE) {
            review_append_move(html, move);
        } else {
            buffer_printf(html, "%s%s", san_format(&move->position, move->move).text,
                          review_badge(move).glyph);
        }
        buffer_append_text(html, "</span>\n");
    }
    buffer_printf(html, "<span>%s</span></p>\n", pgn_result_text(review->game->result));
}

static void append_preparation(Buffer *html, const Review *review, bool flip) {
    Buffer words = {0};
    render_preparation_words(&words, review);
    if (words.length == 0) {
        return;
    }
    buffer_append_text(html, "<h2>Preparation</h2>\n<section class=\"moment\">\n");
    PreparedMove advice;
    const CourseEvent *left = preparation_advice(review, &advice);
    if (left) {
        Diagram diagram = {.position = &left->position, .flip = flip};
        diagram_add_move(&diagram, ARROW_MOVE, advice.move);
        diagram_add_move(&diagram, ARROW_THREAT, left->move);
        html_page_board(html, &diagram);
    }
    flush_element(html, "<p>", &words, "</p>\n");
    buffer_append_text(html, "</section>\n");
}

void render_review_html(Buffer *html, const Review *review, bool flip) {
    Buffer scratch = {0};
    buffer_append_text(html, "<article>\n");
    review_append_title(&scratch, review);
    flush_element(html, "<h1>", &scratch, "</h1>\n");
    review_append_occasion(&scratch, review);
    if (review->opening.eco) {
        buffer_printf(&scratch, "%s%s %s", scratch.length > 0 ? " · " : "", review->opening.eco,
                      review->opening.name);
    }
    flush_element(html, "<p class=\"quiet\">", &scratch, "</p>\n");
    if (review->move_count == 0) {
        buffer_append_text(html, "<p>The game has no moves.</p>\n</article>\n");
        return;
    }
    append_overview(html, review);
    review_append_story(review, &scratch);
    flush_element(html, "<h2>The story</h2>\n<p>", &scratch, "</p>\n");
    append_preparation(html, review, flip);
    append_move_list(html, review);
    append_moments(html, review,
                   "<h2>Turning points <small class=\"quiet\">green: the best move; red: the move "
                   "played</small></h2>\n",
                   true, flip);
    append_moments(html, review,
                   review->turning_point_count > 0 ? "<h2>Other moments</h2>\n"
                                                   : "<h2>Moments</h2>\n",
                   false, flip);
    buffer_append_text(html, "</article>\n");
}
