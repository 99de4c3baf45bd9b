// The job of reporting on players from their games, as the command line and the server both do it.
#ifndef KIBITZ_API_REPORT_JOB_H
#define KIBITZ_API_REPORT_JOB_H

#include "api/batch.h"
#include "coach/roster.h"

enum {
    REPORT_DEFAULT_NODES = 60000, // a move
    REPORT_DEFAULT_PUZZLES = 12,  // for each player
    REPORT_MAX_PUZZLES = 1000,
};

typedef enum ReportForm {
    REPORT_AS_TEXT,
    REPORT_AS_JSON,
    REPORT_AS_HTML,
    REPORT_AS_CSV,
    REPORT_AS_PGN,   // the puzzles
    REPORT_AS_SHEET, // the puzzles, as HTML to print
} ReportForm;

// Their names in that order, and then NULL.
extern const char *const REPORT_FORM_NAMES[];

typedef struct ReportSettings {
    ReviewSettings review; // its level counts only with `fixed_level`
    bool fixed_level;      // otherwise each player's comes from their rating
    Roster *roster;        // gains every player who is met
    const char *const *players;
    int player_count; // 0 for everyone
    int min_games;    // with fewer, a player is left out
    int puzzle_limit;
    // For a player's games with each colour; where it is NULL, the review's serves.
    const struct Repertoire *repertoires[COLOR_COUNT];
} ReportSettings;

// Runs the batch and gives the report of docs/report.md, as a new reference. The error is
// no_such_player if nobody is left to report on.
json_t *report_create(Batch *batch, const ReportSettings *settings, Error *error);

// What report_create() would have to search. `feed` is read to its end.
FeedSize report_measure(GameFeed *feed, const ReportSettings *settings);

void report_write(Buffer *output, const json_t *report, ReportForm form,
                  const TerminalStyle *style);

#endif
