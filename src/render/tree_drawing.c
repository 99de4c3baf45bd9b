// A tree drawn from left to right, with the strategy in green.
#include <stdlib.h>

#include "base/numbers.h"
#include "render/safe_text.h"
#include "render/tree.h"

enum {
    MARGIN = 16,
    LEGEND_HEIGHT = 44,
    LEGEND_WIDTH = 470,
    ROW_HEIGHT = 28,
    BOX_HEIGHT = 22,
    BOX_PADDING = 8,
    EDGE_LENGTH = 84,
    ODDS_LENGTH = 46,    // the level end of an edge, which carries the probability
    CHARACTER_WIDTH = 8, // a little more than the font's, at this size
    FONT_SIZE = 13,
    BASELINE = 4,
};

static const char STRATEGY_COLOR[] = "#1b7f3b";
static const char PLAIN_COLOR[] = "#8a8f98";
static const char OUR_FILL[] = "#e3edfb";
static const char THEIR_FILL[] = "#fdf0dc";

static void append_caption(Buffer *text, const Tree *tree, int node) {
    safe_text_append_line(text, node == tree->root ? "start" : tree_label(tree, node));
    buffer_append_text(text, ": ");
    render_tree_value(text, tree->nodes[node].value);
}

static void append_odds(Buffer *text, double probability) {
    buffer_printf(text, "%.3g%%", round(1000 * probability) / 10);
}

static const char *color_of(const TreeNode *node) {
    return node->is_in_strategy ? STRATEGY_COLOR : PLAIN_COLOR;
}

static const char *fill_of(const Tree *tree, int node) {
    return tree_is_reply(tree, node) ? THEIR_FILL : OUR_FILL;
}

typedef struct Box {
    int x;
    int y; // of its middle
    int width;
} Box;

// Characters of three bytes or more are mostly twice as wide.
static int caption_width(const Tree *tree, int node) {
    Buffer caption = {0};
    append_caption(&caption, tree, node);
    int characters = 0;
    for (size_t i = 0; i < caption.length; i++) {
        const unsigned char byte = (unsigned char)caption.data[i];
        characters += ((byte & 0xC0) != 0x80) + (byte >= 0xE0);
    }
    buffer_free(&caption);
    return characters * CHARACTER_WIDTH + 2 * BOX_PADDING;
}

// Each leaf has a row, and each depth a column. Returns the far corner of the drawing.
static Box lay_out(const Tree *tree, Box *boxes, int *column_widths) {
    Box corner = {.x = LEGEND_WIDTH, .y = LEGEND_HEIGHT + MARGIN};
    for (int node = 0; node < tree->count; node++) {
        int *width = &column_widths[tree->nodes[node].depth];
        *width = int_max(*width, caption_width(tree, node));
    }
    for (int i = 0; i < tree->count; i++) {
        const TreeNode *node = &tree->nodes[tree->order[i]];
        Box *box = &boxes[tree->order[i]];
        box->width = column_widths[node->depth];
        box->x = i == 0 ? MARGIN : boxes[node->parent].x + boxes[node->parent].width + EDGE_LENGTH;
        corner.x = int_max(corner.x, box->x + box->width + MARGIN);
        if (node->child_count == 0) {
            box->y = corner.y + ROW_HEIGHT / 2;
            corner.y += ROW_HEIGHT;
        }
    }
    for (int i = tree->count - 1; i >= 0; i--) {
        const TreeNode *node = &tree->nodes[tree->order[i]];
        if (node->child_count > 0) {
            boxes[tree->order[i]].y = (boxes[node->first_child].y + boxes[node->last_child].y) / 2;
        }
    }
    corner.y += MARGIN;
    return corner;
}

static void append_edge(Buffer *svg, const Tree *tree, const Box *boxes, int index) {
    const TreeNode *node = &tree->nodes[index];
    const Box from = boxes[node->parent];
    const Box to = boxes[index];
    const int bend = to.x - (EDGE_LENGTH + ODDS_LENGTH) / 2;
    buffer_printf(svg,
                  "<path d=\"M%d %dC%d %d %d %d %d %dH%d\" fill=\"none\" stroke=\"%s\" "
                  "stroke-width=\"%d\"/>\n",
                  from.x + from.width, from.y, bend, from.y, bend, to.y, to.x - ODDS_LENGTH, to.y,
                  to.x, color_of(node), node->is_in_strategy ? 2 : 1);
    if (tree_is_reply(tree, index)) {
        buffer_printf(svg, "<text x=\"%d\" y=\"%d\" text-anchor=\"end\" font-size=\"%d\">",
                      to.x - BASELINE, to.y - BASELINE, FONT_SIZE - 2);
        append_odds(svg, node->probability);
        buffer_append_text(svg, "</text>\n");
    }
}

static void append_box(Buffer *svg, const Tree *tree, Box box, int index) {
    const TreeNode *node = &tree->nodes[index];
    buffer_printf(svg,
                  "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"%s\" "
                  "stroke=\"%s\" stroke-width=\"%d\"/>\n<text x=\"%d\" y=\"%d\">",
                  box.x, box.y - BOX_HEIGHT / 2, box.width, BOX_HEIGHT,
                  tree_is_reply(tree, index) ? BOX_HEIGHT / 2 : 2, fill_of(tree, index),
                  color_of(node), node->is_in_strategy ? 2 : 1, box.x + BOX_PADDING,
                  box.y + BASELINE);
    Buffer caption = {0};
    append_caption(&caption, tree, index);
    safe_text_append_markup(svg, buffer_text(&caption));
    svg->failed |= caption.failed;
    buffer_free(&caption);
    buffer_append_text(svg, "</text>\n");
}

static const char *legend_of(const Tree *tree) {
    return tree->goal == TREE_MINIMIZE ? "Expected ranks: lower is better."
                                       : "Expected values: higher is better.";
}

static void append_svg(Buffer *svg, const Tree *tree, const Box *boxes, Box corner) {
    buffer_printf(svg,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" font-family=\"monospace\" font-size=\"%d\" role=\"img\">\n"
                  "<title>Game tree</title>\n"
                  "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
                  corner.x, corner.y, corner.x, corner.y, FONT_SIZE);
    buffer_printf(svg,
                  "<text x=\"%d\" y=\"%d\">%s</text>\n"
                  "<text x=\"%d\" y=\"%d\">Square: our move. Round: a reply. Green: the strategy."
                  "</text>\n",
                  MARGIN, LEGEND_HEIGHT / 2, legend_of(tree), MARGIN, LEGEND_HEIGHT - BASELINE);
    for (int i = 1; i < tree->count; i++) {
        append_edge(svg, tree, boxes, tree->order[i]);
    }
    for (int i = 0; i < tree->count; i++) {
        append_box(svg, tree, boxes[tree->order[i]], tree->order[i]);
    }
    buffer_append_text(svg, "</svg>\n");
}

bool render_tree_svg(Buffer *svg, const Tree *tree, Error *error) {
    if (tree->count > TREE_MAX_DRAWN_NODES) {
        return error_set(error, "limit_exceeded",
                         "SVG shows at most %d nodes, and this tree has %d; DOT shows any number",
                         TREE_MAX_DRAWN_NODES, tree->count);
    }
    Box *boxes = calloc((size_t)tree->count, sizeof *boxes);
    int *column_widths = calloc((size_t)tree->depth + 1, sizeof *column_widths);
    if (boxes && column_widths) {
        append_svg(svg, tree, boxes, lay_out(tree, boxes, column_widths));
    } else {
        svg->failed = true;
    }
    free(boxes);
    free(column_widths);
    return true;
}

// Graphviz reads escapes and HTML entities inside quotes.
static void append_quoted_caption(Buffer *dot, const Tree *tree, int node) {
    Buffer caption = {0};
    append_caption(&caption, tree, node);
    buffer_append_char(dot, '"');
    for (const char *text = buffer_text(&caption); *text; text++) {
        buffer_append_text(dot, *text == '"' || *text == '\\' ? "\\" : "");
        buffer_append_char(dot, *text);
        buffer_append_text(dot, *text == '&' ? "amp;" : "");
    }
    buffer_append_char(dot, '"');
    dot->failed |= caption.failed;
    buffer_free(&caption);
}

void render_tree_dot(Buffer *dot, const Tree *tree) {
    buffer_printf(dot, "digraph tree {\n  rankdir=LR;\n  label=\"%s\";\n  node [shape=box];\n",
                  legend_of(tree));
    for (int i = 0; i < tree->count; i++) {
        const int index = tree->order[i];
        const TreeNode *node = &tree->nodes[index];
        const bool is_reply = tree_is_reply(tree, index);
        buffer_printf(dot, "  n%d [label=", index);
        append_quoted_caption(dot, tree, index);
        buffer_printf(dot, ", style=\"filled%s\", fillcolor=\"%s\", color=\"%s\"];\n",
                      is_reply ? ",rounded" : "", fill_of(tree, index), color_of(node));
        if (index == tree->root) {
            continue;
        }
        buffer_printf(dot, "  n%d -> n%d [color=\"%s\", penwidth=%d", node->parent, index,
                      color_of(node), node->is_in_strategy ? 2 : 1);
        if (is_reply) {
            buffer_append_text(dot, ", label=\"");
            append_odds(dot, node->probability);
            buffer_append_char(dot, '"');
        }
        buffer_append_text(dot, "];\n");
    }
    buffer_append_text(dot, "}\n");
}
