// What the steps of a review share while it is being made. Only src/review/ includes this.
#ifndef KIBITZ_REVIEW_REVIEWER_H
#define KIBITZ_REVIEW_REVIEWER_H

#include "review/crew.h"
#include "review/review.h"

// What is known of one position of the game.
typedef struct Station {
    Game game;
    bool is_over;        // nothing is left to search
    bool waives_draw;    // a draw could be claimed here, but the game went on
    AnalysisLine line;   // for the side to move. It stands still while tasks run
    bool is_doubtful;    // its move is to be examined in this round
    int examinations;    // of its move, so far
    AnalysisLine second; // the best other move, if its move has a distinction for being best
    Claim praise;        // the evidence for that distinction
} Station;

// Consecutive moves that one analyst takes from last to first, keeping its table.
typedef struct Stretch {
    int first;
    int end;
} Stretch;

typedef struct Reviewer {
    Review *review;
    Crew crew;
    Effort effort;
    int rating; // see ReviewSettings
    const ReviewWatcher *watcher;
    Station *stations; // one before each move, and one after the last
    Stretch *stretches;
    int stretch_count;
    double step_start; // the progress that the present step covers
    double step_end;
    _Atomic uint64_t nodes;
} Reviewer;

// The steps, in order. Each leaves the moves' `best` and `played` lines set.
bool reviewer_survey(Reviewer *reviewer, Error *error);    // a quick search of every position
bool reviewer_examine(Reviewer *reviewer, Error *error);   // a deep one of the doubtful moves
bool reviewer_reconcile(Reviewer *reviewer, Error *error); // again, where neighbours disagree
bool reviewer_explain(Reviewer *reviewer, Error *error);   // distinctions and claims

// Searches `game` with so many thousandths of a move's effort. `moves` is NULL for all, and gives
// one line; with `each`, every one of them gets a line, unless the search ends too soon.
bool reviewer_search(Reviewer *reviewer, Analyst *analyst, const Game *game, int share,
                     const MoveList *moves, bool each, Analysis *analysis, Error *error);

// Says how much of the present step is done.
void reviewer_report(const Reviewer *reviewer, int done, int total);

// Sets the moves' `popularity`, once their best lines are final.
bool reviewer_weigh_popularity(Reviewer *reviewer, Error *error);

// Gives a best move its distinction, if it has earned one.
bool reviewer_praise(Reviewer *reviewer, Analyst *analyst, int ply, Error *error);

#endif
