#include "render/review_text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "render/preparation.h"
#include "render/review_words.h"
#include "render/safe_text.h"

#define RESET "\x1b[0m"

enum {
    INDENT = 2,
    GRAPH_HALF_ROWS = 4,
    GRAPH_MARGIN = 8,
    GRAPH_MAX_COLUMNS = 200,
    WIDEST_PLY = 3, // columns
    AXIS_STEP = 10, // moves
    NUMBER_ROOM = 12,
};

// One column of the graph: the position after some move.
typedef struct Column {
    double percent;
    int ply;
    MoveLabel worst; // of the moves that first show in it
} Column;

static const char *label_color(MoveLabel label) {
    switch (label) {
    case LABEL_BLUNDER:
        return "\x1b[1;31m";
    case LABEL_MISTAKE:
        return "\x1b[1;38;5;208m";
    case LABEL_INACCURACY:
        return "\x1b[33m";
    default:
        return "\x1b[32m";
    }
}

static int lay_out_columns(const Review *review, const TerminalStyle *style, Column *columns) {
    const int room = int_min(terminal_width(style) - GRAPH_MARGIN, GRAPH_MAX_COLUMNS);
    const int plies = review->move_count;
    const int count = plies > room ? room : plies * int_min(room / plies, WIDEST_PLY);
    int shown = 0;
    for (int x = 0; x < count; x++) {
        const int end = (int)(((int64_t)(x + 1) * plies + count - 1) / count);
        columns[x] = (Column){review->moves[end - 1].white_percent, end - 1, LABEL_GOOD};
        for (; shown < end; shown++) {
            if (review->moves[shown].label > columns[x].worst) {
                columns[x].worst = review->moves[shown].label;
            }
        }
    }
    return count;
}

// Rows count from the axis: 1 is just above it, and -1 just below.
static const char *graph_cell(double percent, int row, const TerminalStyle *style) {
    const double halves = (percent - 50) / 50 * GRAPH_HALF_ROWS * 2;
    const long filled = lround(row > 0 ? halves : -halves) - 2L * (abs(row) - 1);
    if (filled <= 0) {
        return " ";
    }
    if (filled >= 2) {
        return style->color ? "█" : "#";
    }
    if (row > 0) {
        return style->color ? "▄" : ".";
    }
    return style->color ? "▀" : "'";
}

static void append_axis(Buffer *text, const Column *columns, int count,
                        const TerminalStyle *style) {
    for (int x = 0; x < count; x++) {
        const MoveLabel worst = columns[x].worst;
        const char *mark = worst == LABEL_BLUNDER ? "B" : "M";
        if (worst < LABEL_MISTAKE) {
            buffer_append_text(text, style->color ? "─" : "-");
        } else if (style->color) {
            buffer_printf(text, "%s%s" RESET, label_color(worst), mark);
        } else {
            buffer_append_text(text, mark);
        }
    }
}

static void append_move_numbers(Buffer *text, const Review *review, const Column *columns,
                                int count) {
    buffer_printf(text, "%-*s", GRAPH_MARGIN, "  move");
    int next_number = 0;
    for (int x = 0; x < count; x++) {
        const int number = review->moves[columns[x].ply].position.fullmove_number;
        char digits[NUMBER_ROOM];
        const int length = snprintf(digits, sizeof digits, "%d", number);
        if (number < next_number || (x > 0 && x + length > count)) {
            buffer_append_char(text, ' ');
            continue;
        }
        buffer_printf(text, "%s ", digits);
        x += length;
        next_number = (number / AXIS_STEP + 1) * AXIS_STEP;
    }
    terminal_end_line(text);
}

static void append_graph(Buffer *text, const Review *review, const TerminalStyle *style) {
    Column columns[GRAPH_MAX_COLUMNS];
    const int count = lay_out_columns(review, style, columns);
    terminal_section(text, "Winning chances (M: mistake, B: blunder)", style);
    for (int row = GRAPH_HALF_ROWS; row >= -GRAPH_HALF_ROWS; row--) {
        const char *side = row > 0 ? "  White" : "  Black";
        buffer_printf(text, "%-*s", GRAPH_MARGIN, abs(row) == GRAPH_HALF_ROWS ? side : "");
        if (row == 0) {
            append_axis(text, columns, count, style);
        }
        for (int x = 0; x < count && row != 0; x++) {
            buffer_append_text(text, graph_cell(columns[x].percent, row, style));
        }
        terminal_end_line(text);
    }
    append_move_numbers(text, review, columns, count);
}

// Appends the scratch text as a paragraph that cannot command the terminal, and empties it.
static void flush_paragraph(Buffer *text, Buffer *scratch, int indent, const TerminalStyle *style) {
    Buffer safe = {0};
    safe_text_append_line(&safe, buffer_text(scratch));
    if (safe.length > 0) {
        terminal_paragraph(text, buffer_text(&safe), indent, style);
    }
    text->failed |= safe.failed || scratch->failed;
    buffer_free(&safe);
    buffer_free(scratch);
}

static void append_header(Buffer *text, const Review *review, const TerminalStyle *style) {
    Buffer scratch = {0};
    review_append_title(&scratch, review);
    buffer_append_text(text, style->color ? "\x1b[1m" : "");
    flush_paragraph(text, &scratch, 0, style);
    buffer_append_text(text, style->color ? RESET : "");
    review_append_occasion(&scratch, review);
    flush_paragraph(text, &scratch, 0, style);
    if (review->opening.eco) {
        buffer_printf(&scratch, "%s %s", review->opening.eco, review->opening.name);
        flush_paragraph(text, &scratch, 0, style);
    }
}

static void append_summary(Buffer *text, const Review *review) {
    SummaryRow rows[SUMMARY_MAX_ROWS];
    const int count = review_summary_rows(review, rows);
    buffer_printf(text, "\n  %-24s %6s %6s\n", "", "White", "Black");
    for (int i = 0; i < count; i++) {
        buffer_printf(text, "  %-24s %6s %6s\n", rows[i].title, rows[i].cells[WHITE],
                      rows[i].cells[BLACK]);
    }
}

static void append_move(Buffer *text, const ReviewedMove *move, const TerminalStyle *style) {
    const bool colored = style->color && reviewed_move_is_notable(move);
    buffer_printf(text, "%*s%s", INDENT, "", colored ? label_color(move->label) : "");
    review_append_move(text, move);
    buffer_printf(text, "  %s%s (", review_badge(move).title, colored ? RESET : "");
    review_append_swing(text, move, "->");
    buffer_append_text(text, ")\n");
    Buffer scratch = {0};
    reviewed_move_append_reason(move, &scratch);
    flush_paragraph(text, &scratch, 2 * INDENT, style);
}

static void append_moves(Buffer *text, const Review *review, const char *heading, bool turning,
                         bool all_moves, const TerminalStyle *style) {
    for (int ply = 0; ply < review->move_count; ply++) {
        const ReviewedMove *move = &review->moves[ply];
        const bool wanted =
            reviewed_move_is_notable(move) && review_turns_at(review, ply) == turning;
        if (!all_moves && !wanted) {
            continue;
        }
        if (heading) {
            terminal_section(text, heading, style);
            heading = NULL;
        }
        append_move(text, move, style);
    }
}

static void append_preparation(Buffer *text, const Review *review, const TerminalStyle *style) {
    Buffer words = {0};
    render_preparation_words(&words, review);
    if (words.length > 0) {
        terminal_section(text, "Preparation", style);
    }
    flush_paragraph(text, &words, INDENT, style);
}

void render_review_text(Buffer *text, const Review *review, bool all_moves,
                        const TerminalStyle *style) {
    append_header(text, review, style);
    if (review->move_count == 0) {
        buffer_append_text(text, "The game has no moves.\n");
        return;
    }
    append_graph(text, review, style);
    append_summary(text, review);
    terminal_section(text, "The story", style);
    Buffer story = {0};
    review_append_story(review, &story);
    flush_paragraph(text, &story, INDENT, style);
    append_preparation(text, review, style);
    if (all_moves) {
        append_moves(text, review, "Move by move", false, true, style);
        return;
    }
    append_moves(text, review, "Turning points", true, false, style);
    append_moves(text, review, review->turning_point_count > 0 ? "Other moments" : "Moments", false,
                 false, style);
}
