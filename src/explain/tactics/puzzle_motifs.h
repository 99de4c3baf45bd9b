// The motifs of a puzzle's own solution, found by the detectors that explanations use.
#ifndef KIBITZ_EXPLAIN_TACTICS_PUZZLE_MOTIFS_H
#define KIBITZ_EXPLAIN_TACTICS_PUZZLE_MOTIFS_H

#include "chess/puzzle_reader.h"
#include "explain/study.h"
#include "explain/tactics/themes.h"

enum {
    // As for a study, searches get shares of this; most puzzles need a hundredth of it.
    PUZZLE_DEFAULT_NODES = 300000,
};

// A plain value, but a large one.
typedef struct PuzzleMotifs {
    // False if a search finds that the solution leaves the solver lost. Then there are no claims.
    bool confirmed;
    Themes themes;
    ClaimList claims; // about the position in which the solver is to move, in the order of play
} PuzzleMotifs;

// Of `settings`, the level, the effort and `cancel` count. Fails only if the analyst does.
bool puzzle_motifs_find(Analyst *analyst, const Puzzle *puzzle, const StudyRequest *settings,
                        PuzzleMotifs *motifs, Error *error);

#endif
