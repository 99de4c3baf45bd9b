// Explanations for tests. Any failure, or a claim that fails its check, fails the running test.
#ifndef KIBITZ_TESTS_SUPPORT_EXPLAINING_H
#define KIBITZ_TESTS_SUPPORT_EXPLAINING_H

#include "explain/explanation.h"

// The legal moves in SAN or UCI `text`, separated by spaces; "--" is a pass.
Line line_from_text(const Position *start, const char *text);

// An analysis of one line, with `score` for the side to move.
Analysis analysis_from_text(const Position *start, const char *line, Score score);

// Explains the position after `moves`, which may be "", with a short search of the built-in engine.
Explanation *explain_by_search(const char *fen, const char *moves);

// Explains the position from a given best line and its centipawns for the side to move, with no
// engine, so that the test does not depend on what a search finds.
Explanation *explain_by_line(const char *fen, const char *line, int centipawns);

// The same, but the built-in engine answers the probes.
Explanation *explain_with_probes(const char *fen, const char *line, int centipawns);

// Explains the position from given lines, with no engine.
Explanation *explain_by_analysis(const Game *game, const Analysis *analysis);

// The heaviest claim of that kind that is spoken, or that was found at all; NULL if there is none.
const Claim *spoken_claim(const Explanation *explanation, ClaimKind kind);
const Claim *found_claim(const Explanation *explanation, ClaimKind kind);

// Checks the text of found_claim(), where NULL expects none, and frees the explanation.
void expect_claim(Explanation *explanation, ClaimKind kind, const char *text);

#endif
