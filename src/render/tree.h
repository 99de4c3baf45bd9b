// A solved tree as JSON, text, CSV and drawings: see docs/trees.md. JSON comes as a new
// reference, or NULL if memory ran out.
#ifndef KIBITZ_RENDER_TREE_H
#define KIBITZ_RENDER_TREE_H

#include <jansson.h>

#include "human/tree_solve.h"
#include "render/terminal.h"

enum {
    TREE_MAX_NESTED_DEPTH = 100, // a deeper tree is written as a list, which any parser can read
    TREE_MAX_DRAWN_NODES = 5000,
};

// The whole result of `kibitz tree`.
json_t *render_solution_json(const Tree *tree, const Sensitivity *sensitivity);

// Adds "strategy", "sensitivity", "smallest_shift" and "tree" to a result. False if memory ran out.
bool render_solution_fields(json_t *result, const Tree *tree, const Sensitivity *sensitivity);

// The tree alone, as the readers take it back.
json_t *render_tree_json(const Tree *tree);

// The move to a node: UCI in a chess tree, and otherwise its label. Null for NO_NODE.
json_t *render_tree_move_json(const Tree *tree, int node);

void render_solution_text(Buffer *text, const Tree *tree, const Sensitivity *sensitivity,
                          const TerminalStyle *style);

// The replies to our first move and our answers, as an outline.
void render_strategy_text(Buffer *text, const Tree *tree, const TerminalStyle *style);

// A rank or value as people read it.
void render_tree_value(Buffer *text, double value);

// Only a chess tree can be written as CSV, and one of a limited size as SVG.
bool render_tree_csv(Buffer *csv, const Tree *tree, Error *error);
bool render_tree_svg(Buffer *svg, const Tree *tree, Error *error);
void render_tree_dot(Buffer *dot, const Tree *tree);

#endif
