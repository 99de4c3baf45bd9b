// A study is all that detectors know about one position: the game, the best lines, and the means
// to ask the analyst more. It gathers their claims. One thread at a time may use it.
#ifndef KIBITZ_EXPLAIN_STUDY_H
#define KIBITZ_EXPLAIN_STUDY_H

#include "analyst/analyst.h"
#include "eval/classical.h"
#include "explain/claim.h"
#include "explain/lines.h"
#include "explain/variation_gain.h"
#include "human/move_model.h"
#include "knowledge/openings.h"

enum {
    STUDY_DEFAULT_NODES = 900000,
    STUDY_DEFAULT_LINES = 3,
};

// All but `game` may be left zero.
typedef struct StudyRequest {
    const Game *game;
    Level level;
    int rating;     // of both players; 0 if it is not known
    Effort effort;  // for the main search and all probes together
    int line_count; // at most ANALYSIS_MAX_LINES
    // Lines that are already known. The main search is then skipped, the analyst keeps what it has
    // learnt, and probes get their usual share of `effort`.
    const Analysis *analysis;
    const Openings *openings;      // NULL for the built-in names
    const struct KnownPlay *known; // a database and a book to quote; may be NULL
    const Consultation *tables;    // NULL for the analyst's
    const atomic_bool *cancel;
    void (*on_progress)(void *context, const Analysis *analysis); // of the main search
    void *context;
} StudyRequest;

typedef struct Prober Prober;

// Detectors read the fields freely, and change them only through the functions below.
typedef struct Study {
    Game game;
    const Position *position; // the root
    GameStatus status;
    Color side; // to move
    Color opponent;
    Level level;
    const Openings *openings;
    Analysis analysis;
    Variation lines[ANALYSIS_MAX_LINES]; // best first
    int line_count;                      // 0 only if the game is over
    const Variation *best;               // lines[0]; with no moves in it if the game is over
    Trace trace;           // of the root; classical_trace() gives others in microseconds
    ClaimList claims;      // so far, checked and worded
    int rejected_count;    // claims that failed their check: each is a bug
    Prediction prediction; // of the root; all zero if the request has no rating
    Consultation tables;
    Prober *prober;
} Study;

// Resets the analyst, so that the same request gives the same study, and runs the main search.
// `analyst` must outlive the study. It may be NULL if the request has an analysis: probes that need
// a search then give NULL.
Study *study_open(Analyst *analyst, const StudyRequest *request, Error *error);
void study_close(Study *study);

// The main search alone, or the request's own analysis if it has one. The game must be ongoing.
bool study_search(Analyst *analyst, const StudyRequest *request, Analysis *analysis, Error *error);

// The effort of the request, or the default if it sets no limit.
Effort study_effort(const StudyRequest *request);

// Checks the claim and words it. False if it was rejected.
bool study_word(Study *study, Claim *claim);

// Checks the claim, words it and keeps a copy. False if it was rejected.
bool study_add(Study *study, const Claim *claim);

// The longest line, in plies, that the reader is asked to follow.
int study_line_plies(const Study *study);

// The centipawns by which `line` is worse than the best one, for the side to move at the root.
int study_shortfall(const Study *study, const Variation *line);

// Whether the side to move is lost even in the best line.
bool study_is_lost(const Study *study);

// How to present the best move: as advice, or as a lost side's best try.
MoveRole study_advice_role(const Study *study);

// The side that the best line's score favours; Black where it is level.
Color study_leader(const Study *study);

#endif
