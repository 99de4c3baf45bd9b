// The motifs of a puzzle, as JSON and as text: see docs/tactics.md.
#ifndef KIBITZ_RENDER_PUZZLE_MOTIFS_H
#define KIBITZ_RENDER_PUZZLE_MOTIFS_H

#include <jansson.h>

#include "explain/tactics/puzzle_motifs.h"

// Each returns a new reference, or NULL if memory ran out.
json_t *render_puzzle_json(const Puzzle *puzzle, const PuzzleMotifs *motifs);
json_t *render_puzzle_refusal_json(const Puzzle *puzzle, const Error *error);

// The id and the themes, then each claim, indented.
void render_puzzle_text(Buffer *text, const Puzzle *puzzle, const PuzzleMotifs *motifs);

#endif
