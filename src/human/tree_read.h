// Trees from JSON and CSV: docs/trees.md describes both. What comes out is arranged, but not yet
// checked or solved. Call tree_free() whatever the result. `notes` may be NULL.
#ifndef KIBITZ_HUMAN_TREE_READ_H
#define KIBITZ_HUMAN_TREE_READ_H

#include <jansson.h>

#include "human/tree.h"

enum {
    TREE_MAX_FILE_MB = 64,
};

// The contents tell the format and the encoding. "-" is standard input.
bool tree_read_file(const char *path, Tree *tree, Buffer *notes, Error *error);
bool tree_read_text(const char *bytes, size_t size, Tree *tree, Buffer *notes, Error *error);

// A tree, or any result that has one as its "tree".
bool tree_read_json(const json_t *document, Tree *tree, Buffer *notes, Error *error);

// For the readers of the two formats.

bool tree_read_csv(const char *text, size_t size, Tree *tree, Buffer *notes, Error *error);

// What a file says of the whole tree, and of a node's turn.
bool tree_take_version(double version, Error *error);
bool tree_take_fen(Tree *tree, const char *fen, Buffer *notes, Error *error);
bool tree_take_rating(Tree *tree, double rating, Error *error);
bool tree_take_turn(Tree *tree, int node, const char *word, Error *error);

#endif
