// The job of reviewing one game, as the command line and the server both do it.
#ifndef KIBITZ_API_REVIEW_JOB_H
#define KIBITZ_API_REVIEW_JOB_H

#include "render/pgn_json.h"
#include "render/terminal.h"
#include "review/review.h"

typedef enum ReviewForm {
    REVIEW_AS_TEXT,
    REVIEW_AS_JSON, // one line
    REVIEW_AS_PGN,
    REVIEW_AS_HTML,
} ReviewForm;

// Their names in that order, and then NULL.
extern const char *const REVIEW_FORM_NAMES[];

typedef struct ReviewFormat {
    ReviewForm form;
    TerminalStyle style; // its `flip` also serves HTML
    bool all_moves;      // in text: not only the notable ones
} ReviewFormat;

// Analysts that search on one thread each, which is what keeps a review repeatable.
typedef struct ReviewTeam {
    Analyst **analysts;
    int size;
} ReviewTeam;

// Opens as many as `settings` has threads. Close the team even if this fails.
bool review_team_open(ReviewTeam *team, const AnalystSettings *settings, Error *error);
void review_team_close(ReviewTeam *team);

// An output is its beginning, any number of games, and its end. Each is appended.
void review_output_begin(Buffer *output, const ReviewFormat *format);
void review_output_game(Buffer *output, const ReviewFormat *format, const Review *review,
                        GameSource source);
void review_output_end(Buffer *output, const ReviewFormat *format);

// Reviews the game, with the request's progress and cancellation, and appends it to `output`.
bool review_job_write(const ReviewTeam *team, const ReviewRequest *request,
                      const ReviewFormat *format, GameSource source, Buffer *output, Error *error);

#endif
