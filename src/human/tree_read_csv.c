// A tree as a table. A row names a node by its moves in columns, by a path, or by an id and a
// parent.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/notes.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "human/tree_chess.h"
#include "human/tree_links.h"
#include "human/tree_marks.h"
#include "human/tree_read.h"
#include "human/tree_table.h"

enum {
    KEY_SIZE = TREE_MAX_LABEL + 32,
};

static const double SAME_NUMBER = 1e-9;

typedef struct TableReader {
    Tree *tree;
    Buffer *notes;
    TreeTable table;
    char path_separator;
    TreeMarks marks;
    json_t *children;              // from "PARENT LABEL" to the node
    int row_nodes[CSV_MAX_FIELDS]; // of the row above, for each ply
    int row_ply_count;
    TreeLinks links;
} TableReader;

static const char *cell(const TableReader *reader, int column) {
    return csv_field(&reader->table.record, column);
}

static const char *cell_of(const TableReader *reader, ColumnKind kind) {
    return cell(reader, reader->table.columns.only[kind]);
}

static bool is_empty(const char *text) {
    static const char *const NOTHING[] = {"", "-", "--", "\xE2\x80\x93", "\xE2\x80\x94", "n/a"};
    for (size_t i = 0; i < ARRAY_LENGTH(NOTHING); i++) {
        if (strcasecmp(text, NOTHING[i]) == 0) {
            return true;
        }
    }
    return false;
}

// Leaves `number` as NAN if the cell is empty.
static bool read_number(TableReader *reader, int column, ColumnKind kind, TreeNumber *number,
                        Error *error) {
    const char *text = cell(reader, column);
    *number = (TreeNumber){.value = NAN};
    if (is_empty(text)) {
        return true;
    }
    if (!(kind == COLUMN_SCORE ? tree_score_parse(text, number)
                               : tree_number_parse(text, number))) {
        error_set(error, "bad_number", "'%.40s' in column %d is not a number such as %s", text,
                  column + 1, kind == COLUMN_PROBABILITY ? "0.5 or 50%" : "3 or 1.5");
        utf8_copy_printable(error->token, sizeof error->token, text, strlen(text));
        return false;
    }
    tree_marks_note(&reader->marks, number, kind == COLUMN_PROBABILITY, text, reader->table.line);
    return true;
}

// Rows that pass through one reply may each repeat its number, but must agree.
static bool read_odds(TableReader *reader, int column, ColumnKind kind, int index, Error *error) {
    TreeNumber number;
    if (!read_number(reader, column, kind, &number, error)) {
        return false;
    }
    TreeNode *node = &reader->tree->nodes[index];
    double *stored = kind == COLUMN_SCORE ? &node->score : &node->probability;
    if (isnan(number.value)) {
        return true;
    }
    if (fabs(*stored - number.value) > SAME_NUMBER) {
        return tree_refuse(reader->tree, index, error, "bad_tree",
                           "its %s here is %.40s, but an earlier row gives another",
                           kind == COLUMN_SCORE ? "score" : "probability", cell(reader, column));
    }
    *stored = number.value;
    node->is_percentage |= number.is_percentage;
    return true;
}

// `end` is the node that the row names, and `reply` the one that its odds belong to.
static bool read_numbers(TableReader *reader, int end, int reply, Error *error) {
    const int *only = reader->table.columns.only;
    const ColumnKind kind = only[COLUMN_RANK] != NO_COLUMN ? COLUMN_RANK : COLUMN_VALUE;
    TreeNumber value;
    if (!read_number(reader, only[kind], kind, &value, error)) {
        return false;
    }
    TreeNode *node = &reader->tree->nodes[end];
    if (!isnan(value.value)) {
        if (node->must_be_leaf) {
            return tree_refuse(reader->tree, end, error, "bad_tree",
                               "this leaf is listed twice, first on line %" PRId64, node->line);
        }
        node->value = value.value;
        node->must_be_leaf = true;
    }
    return read_odds(reader, only[COLUMN_PROBABILITY], COLUMN_PROBABILITY, reply, error) &&
           read_odds(reader, only[COLUMN_SCORE], COLUMN_SCORE, reply, error);
}

static int add_node(TableReader *reader, int parent, const char *label, Error *error) {
    const int node = tree_add(reader->tree, parent, label, error);
    if (node != NO_NODE) {
        reader->tree->nodes[node].line = reader->table.line;
    }
    return node;
}

static int find_or_add(TableReader *reader, int parent, const char *label, Error *error) {
    char key[KEY_SIZE];
    snprintf(key, sizeof key, "%d %s", parent, label);
    const json_t *known = json_object_get(reader->children, key);
    if (known) {
        return (int)json_integer_value(known);
    }
    const int node = add_node(reader, parent, label, error);
    if (node != NO_NODE && json_object_set_new_nocheck(reader->children, key, json_integer(node))) {
        error_out_of_memory(error);
        return NO_NODE;
    }
    return node;
}

static int last_reply(const Tree *tree, int end, int ply_count) {
    return ply_count % 2 == 1 && ply_count > 1 ? tree->nodes[end].parent : end;
}

static bool read_ply(TableReader *reader, int ply, Error *error) {
    const PlyColumns *columns = &reader->table.columns.plies[ply];
    const char *label = cell(reader, columns->move);
    if (!is_empty(label)) {
        const int parent = ply > 0 ? reader->row_nodes[ply - 1] : reader->tree->root;
        const int node = find_or_add(reader, parent, label, error);
        if (node == NO_NODE) {
            return false;
        }
        if (ply >= reader->row_ply_count || reader->row_nodes[ply] != node) {
            reader->row_nodes[ply] = node;
            reader->row_ply_count = ply + 1;
        }
    } else if (ply >= reader->row_ply_count) {
        // A merged cell is saved in its first row only, so an empty one repeats the row above.
        return error_set(error, "bad_tree", "column %d has no move, yet a later move follows it",
                         columns->move + 1);
    }
    const int node = reader->row_nodes[ply];
    return read_odds(reader, columns->probability, COLUMN_PROBABILITY, node, error) &&
           read_odds(reader, columns->score, COLUMN_SCORE, node, error);
}

static bool read_row_of_moves(TableReader *reader, Error *error) {
    int count = reader->table.columns.ply_count;
    while (count > 0 && is_empty(cell(reader, reader->table.columns.plies[count - 1].move))) {
        count--;
    }
    if (count == 0) {
        return error_set(error, "bad_tree", "this row names no move");
    }
    for (int ply = 0; ply < count; ply++) {
        if (!read_ply(reader, ply, error)) {
            return false;
        }
    }
    const int end = reader->row_nodes[count - 1];
    return read_numbers(reader, end, last_reply(reader->tree, end, count), error);
}

static bool read_row_of_path(TableReader *reader, Error *error) {
    const int column = reader->table.columns.only[COLUMN_PATH];
    if (is_empty(cell(reader, column))) {
        return error_set(error, "bad_tree", "this row has no path");
    }
    char *path = reader->table.record.fields[column];
    const char separator = reader->path_separator;
    int end = reader->tree->root;
    int count = 0;
    for (const char *name; (name = tree_path_next(&path, separator)) != NULL; count++) {
        end = find_or_add(reader, end, name, error);
        if (end == NO_NODE) {
            return false;
        }
    }
    return read_numbers(reader, end, last_reply(reader->tree, end, count), error);
}

static bool read_row_of_ids(TableReader *reader, Error *error) {
    const char *id = cell_of(reader, COLUMN_ID);
    const char *parent = cell_of(reader, COLUMN_PARENT);
    const char *label = reader->table.columns.ply_count > 0
                            ? cell(reader, reader->table.columns.plies[0].move)
                            : id;
    const int node = add_node(reader, NO_NODE, label, error);
    return node != NO_NODE &&
           tree_links_add(&reader->links, reader->tree, node, id, is_empty(parent) ? "" : parent,
                          error) &&
           tree_take_turn(reader->tree, node, cell_of(reader, COLUMN_TURN), error) &&
           read_numbers(reader, node, node, error);
}

// These may stand in any row, so that sorting the sheet does no harm.
static bool read_heading(TableReader *reader, Error *error) {
    const int *only = reader->table.columns.only;
    const char *fen = cell_of(reader, COLUMN_FEN);
    const Position earlier = reader->tree->start;
    const bool had_fen = reader->tree->is_chess;
    TreeNumber version;
    TreeNumber rating;
    if (!read_number(reader, only[COLUMN_VERSION], COLUMN_VERSION, &version, error) ||
        !read_number(reader, only[COLUMN_RATING], COLUMN_RATING, &rating, error) ||
        !(isnan(version.value) || tree_take_version(version.value, error)) ||
        !(isnan(rating.value) || tree_take_rating(reader->tree, rating.value, error)) ||
        !(is_empty(fen) ||
          tree_take_fen(reader->tree, fen, had_fen ? NULL : reader->notes, error))) {
        return false;
    }
    return !had_fen || earlier.key == reader->tree->start.key ||
           error_set(error, "bad_tree", "the column 'fen' is for the first position only");
}

static bool names_total(const char *text) {
    return strcasecmp(text, "total") == 0 || strcasecmp(text, "totals") == 0 ||
           strcasecmp(text, "grand total") == 0 || strcasecmp(text, "sum") == 0;
}

// A spreadsheet puts "Kf4 Total" under the rows of Kf4.
static bool names_subtotal(const TableReader *reader, const char *text) {
    if (reader->row_ply_count == 0) {
        return false;
    }
    const char *above = tree_label(reader->tree, reader->row_nodes[0]);
    const size_t length = strlen(above);
    return strncmp(text, above, length) == 0 && strcasecmp(text + length, " total") == 0;
}

// A real move of such a name has a reply, and a real reply has its move or its rank.
static bool is_total(const TableReader *reader) {
    const Columns *columns = &reader->table.columns;
    const bool has_replies = columns->ply_count > 1;
    const char *move = has_replies ? cell(reader, columns->plies[0].move) : "";
    const char *reply = has_replies ? cell(reader, columns->plies[1].move) : "";
    if (is_empty(reply)) {
        return names_total(cell(reader, 0)) || names_total(move) || names_subtotal(reader, move);
    }
    return names_total(reply) && is_empty(move) && is_empty(cell_of(reader, COLUMN_RANK)) &&
           is_empty(cell_of(reader, COLUMN_VALUE));
}

static bool names_node(const TableReader *reader) {
    bool names = !is_empty(cell_of(reader, COLUMN_PATH)) || !is_empty(cell_of(reader, COLUMN_ID));
    for (int ply = 0; ply < reader->table.columns.ply_count; ply++) {
        names |= !is_empty(cell(reader, reader->table.columns.plies[ply].move));
    }
    return names;
}

// Blank rows, remarks, the end of a Markdown block, a repeated header, and rows of units or totals.
static bool is_passed_over(const TableReader *reader) {
    const CsvRecord *record = &reader->table.record;
    int filled = 0;
    for (int column = 0; column < record->count; column++) {
        filled += record->fields[column][0] != '\0';
    }
    if (filled == 0 ||
        (filled == 1 && (record->fields[0][0] == '#' || record->fields[0][0] == '`'))) {
        return true;
    }
    if (is_total(reader)) {
        notes_add(reader->notes, "line %" PRId64 " is taken for totals, not for a move",
                  reader->table.line);
        return true;
    }
    bool has_number = false;
    for (int column = 0; column < record->count && !has_number; column++) {
        TreeNumber number;
        has_number = tree_number_parse(record->fields[column], &number);
    }
    const bool has_fen = !is_empty(cell_of(reader, COLUMN_FEN));
    return !has_number && (columns_is_header(record) || !(has_fen || names_node(reader)));
}

static bool read_row(TableReader *reader, Error *error) {
    if (is_passed_over(reader)) {
        return true;
    }
    for (int column = reader->table.columns.width; column < reader->table.record.count; column++) {
        if (cell(reader, column)[0] != '\0') {
            return error_set(error, "bad_row",
                             "this row has more cells than the header; put quotes around a number "
                             "with a decimal comma");
        }
    }
    if (!read_heading(reader, error)) {
        return false;
    }
    if (reader->table.columns.only[COLUMN_PARENT] != NO_COLUMN) {
        return read_row_of_ids(reader, error);
    }
    return reader->table.columns.only[COLUMN_PATH] != NO_COLUMN ? read_row_of_path(reader, error)
                                                                : read_row_of_moves(reader, error);
}

static bool read_rows(TableReader *reader, Error *error) {
    const bool has_ids = reader->table.columns.only[COLUMN_PARENT] != NO_COLUMN;
    const bool has_values = reader->table.columns.only[COLUMN_VALUE] != NO_COLUMN;
    reader->tree->goal = has_values ? TREE_MAXIMIZE : TREE_MINIMIZE;
    if (!has_ids && tree_add(reader->tree, NO_NODE, "", error) == NO_NODE) {
        return false;
    }
    LineStatus status;
    while ((status = tree_table_next(&reader->table, error)) == LINE_READ) {
        if (!read_row(reader, error)) {
            return false;
        }
    }
    return status == LINE_END;
}

// One path with a '>' settles it for all: beside "buy land > wait", "do nothing" is one move.
static char find_path_separator(const char *text, size_t size) {
    Error ignored; // the second reading reports it
    TreeTable table;
    char separator = ' ';
    if (tree_table_open(&table, text, size, NULL, &ignored) &&
        table.columns.only[COLUMN_PATH] != NO_COLUMN) {
        while (separator == ' ' && tree_table_next(&table, &ignored) == LINE_READ) {
            separator =
                tree_path_separator(csv_field(&table.record, table.columns.only[COLUMN_PATH]));
        }
    }
    tree_table_close(&table);
    return separator;
}

bool tree_read_csv(const char *text, size_t size, Tree *tree, Buffer *notes, Error *error) {
    TableReader reader = {
        .tree = tree,
        .notes = notes,
        .path_separator = find_path_separator(text, size),
        .children = json_object(),
    };
    bool read =
        tree_table_open(&reader.table, text, size, notes, error) && read_rows(&reader, error);
    if (!read) {
        error->line = reader.table.line;
    }
    read = read && tree_marks_check(&reader.marks, reader.table.delimiter, error) &&
           (!reader.links.node_of_id || tree_links_join(&reader.links, tree, error)) &&
           tree_arrange(tree, error);
    tree_table_close(&reader.table);
    json_decref(reader.children);
    tree_links_free(&reader.links);
    return read;
}
