#include <string.h>

#include "base/numbers.h"
#include "render/safe_text.h"
#include "render/tree.h"

enum {
    INDENT = 2,
    NUMBER_COLUMNS = 10,
    MAX_NAME_COLUMNS = 28,
    MAX_OUTLINE_ROWS = 60,
    MAX_OUTLINE_DEPTH = 12,
};

// Between these, three decimals show a number well.
static const double SMALLEST_PLAIN = 0.001;
static const double LARGEST_PLAIN = 1e5;

void render_tree_value(Buffer *text, double value) {
    const double size = fabs(value);
    if (size != 0 && size < SMALLEST_PLAIN) {
        buffer_printf(text, "%.3g", value);
    } else if (size >= LARGEST_PLAIN) {
        buffer_printf(text, "%.7g", value);
    } else {
        buffer_printf(text, "%.3f", size == 0 ? 0 : value);
    }
}

static void append_name(Buffer *text, const Tree *tree, int node, int columns) {
    const char *label = tree_label(tree, node);
    safe_text_append_line(text, label);
    buffer_printf(text, "%*s", int_max(columns - terminal_columns(label), 0), "");
}

static void append_cell(Buffer *text, double value, bool is_best) {
    Buffer number = {0};
    render_tree_value(&number, value);
    buffer_printf(text, " %*s%c", NUMBER_COLUMNS - 2, buffer_text(&number), is_best ? '*' : ' ');
    text->failed |= number.failed;
    buffer_free(&number);
}

static void append_table(Buffer *text, const Tree *tree, const Sensitivity *sensitivity) {
    int columns = (int)strlen("Move");
    FOR_EACH_CHILD(move, tree, tree->root) {
        columns = int_max(columns, terminal_columns(tree_label(tree, move)));
    }
    columns = int_min(columns, MAX_NAME_COLUMNS);
    buffer_printf(text, "%*sWorst case if each probability shifts by\n",
                  INDENT + columns + NUMBER_COLUMNS + 1, "");
    buffer_printf(text, "%*s%-*s%*s ", INDENT, "", columns, "Move", NUMBER_COLUMNS - 1, "Expected");
    for (int i = 0; i < TREE_SHIFT_COUNT; i++) {
        buffer_printf(text, "%*d%% ", NUMBER_COLUMNS - 2, sensitivity->cases[i].shift);
    }
    terminal_end_line(text);
    int row = 0;
    FOR_EACH_CHILD(move, tree, tree->root) {
        buffer_printf(text, "%*s", INDENT, "");
        append_name(text, tree, move, columns);
        append_cell(text, tree->nodes[move].value, move == tree->nodes[tree->root].choice);
        for (int i = 0; i < TREE_SHIFT_COUNT; i++) {
            const ShiftedCase *shifted = &sensitivity->cases[i];
            append_cell(text, shifted->worst_case[row], move == shifted->best);
        }
        terminal_end_line(text);
        row++;
    }
}

static void append_smallest_shift(Buffer *text, const Tree *tree, const Sensitivity *sensitivity,
                                  const TerminalStyle *style) {
    Buffer sentence = {0};
    buffer_append_text(&sentence, "* marks the best of a column. ");
    if (sensitivity->rival == NO_NODE) {
        buffer_append_text(&sentence, "No shift of the probabilities changes the choice.");
    } else {
        if (sensitivity->smallest_shift == 0) {
            buffer_append_text(&sentence, "The slightest shift");
        } else {
            buffer_printf(&sentence, "A shift of %.3g points", sensitivity->smallest_shift);
        }
        buffer_append_text(&sentence, " can change the choice, if it goes against ");
        append_name(&sentence, tree, tree->nodes[tree->root].choice, 0);
        buffer_append_text(&sentence, " and in favour of ");
        append_name(&sentence, tree, sensitivity->rival, 0);
        buffer_append_char(&sentence, '.');
    }
    buffer_append_char(text, '\n');
    terminal_paragraph(text, buffer_text(&sentence), 0, style);
    text->failed |= sentence.failed;
    buffer_free(&sentence);
}

static void append_outline_row(Buffer *text, const Tree *tree, int index) {
    const TreeNode *node = &tree->nodes[index];
    const bool is_reply = tree_is_reply(tree, index);
    const int indent = INDENT * node->depth;
    buffer_printf(text, "%*s", indent, "");
    if (is_reply) {
        buffer_printf(text, "%3.0f%% ", 100 * node->probability);
    } else {
        buffer_append_text(text, "play ");
    }
    append_name(text, tree, index, INDENT * int_min(tree->depth, MAX_OUTLINE_DEPTH) + 8 - indent);
    append_cell(text, node->value, false);
    terminal_end_line(text);
}

// The greatest depth down to which the strategy fits in the outline.
static int outline_depth(const Tree *tree) {
    int counts[MAX_OUTLINE_DEPTH + 1] = {0};
    for (int node = 0; node < tree->count; node++) {
        if (tree->nodes[node].is_in_strategy && tree->nodes[node].depth <= MAX_OUTLINE_DEPTH) {
            counts[tree->nodes[node].depth]++;
        }
    }
    int depth = 1;
    for (int rows = counts[1];
         depth < MAX_OUTLINE_DEPTH && rows + counts[depth + 1] <= MAX_OUTLINE_ROWS; depth++) {
        rows += counts[depth + 1];
    }
    return depth;
}

void render_strategy_text(Buffer *text, const Tree *tree, const TerminalStyle *style) {
    terminal_heading(text, "Strategy", style);
    const int depth = outline_depth(tree);
    int hidden = 0;
    for (int i = 1; i < tree->count; i++) {
        const TreeNode *node = &tree->nodes[tree->order[i]];
        if (node->is_in_strategy && node->depth <= depth) {
            append_outline_row(text, tree, tree->order[i]);
        }
        hidden += node->is_in_strategy && node->depth > depth;
    }
    if (hidden > 0) {
        buffer_printf(text, "%*s(and %d deeper; --json has them all)\n", INDENT, "", hidden);
    }
}

void render_solution_text(Buffer *text, const Tree *tree, const Sensitivity *sensitivity,
                          const TerminalStyle *style) {
    const TreeNode *root = &tree->nodes[tree->root];
    if (root->choice == NO_NODE) {
        buffer_append_text(text, "The opponent moves first");
    } else {
        buffer_append_text(text, "Best: ");
        append_name(text, tree, root->choice, 0);
    }
    const bool is_ranked = tree->goal == TREE_MINIMIZE;
    buffer_printf(text, ", with an expected %s of ", is_ranked ? "rank" : "value");
    render_tree_value(text, root->value);
    buffer_printf(text, " (%s is better)\n\n", is_ranked ? "lower" : "higher");
    append_table(text, tree, sensitivity);
    if (root->choice != NO_NODE) {
        append_smallest_shift(text, tree, sensitivity, style);
    }
    buffer_append_char(text, '\n');
    render_strategy_text(text, tree, style);
}
