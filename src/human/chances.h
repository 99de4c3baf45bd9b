// The best practical chance against a human: a labelled tree of our sound moves and the opponent's
// likely replies, grown by search. docs/chances.md describes the method.
#ifndef KIBITZ_HUMAN_CHANCES_H
#define KIBITZ_HUMAN_CHANCES_H

#include "analyst/analyst.h"
#include "human/move_model.h"
#include "human/tree.h"
#include "knowledge/db/database.h"

enum {
    CHANCES_DEFAULT_NODES = 900000, // as for an explanation, so the server has one default
    CHANCES_DEFAULT_CANDIDATES = 6,
    CHANCES_MAX_TRIES = 4,
    CHANCES_MAX_CANDIDATES = 16, // with the user's own
    CHANCES_DEFAULT_RISK = 7,
    CHANCES_DEFAULT_REPLIES = 2,
    CHANCES_MAX_REPLIES = 4,
    // Of a tree that is given. Each leaf without a value takes a search, whatever the budget.
    CHANCES_MAX_PLIES = 40,
    CHANCES_MAX_OPEN_LEAVES = 500,

    // How the effort is divided.
    CHANCES_WHOLE_EFFORT = 1000,
    CHANCES_ROOT_SHARE = 330,
    CHANCES_TREE_SHARE = 520,
    CHANCES_WORDS_SHARE = 150,
};

typedef enum OddsSource {
    ODDS_HUMAN,
    ODDS_SOFTMAX,
    ODDS_GAMES,
    ODDS_EDITED, // only a result has this
} OddsSource;

typedef struct ChancesSettings {
    int rating; // the opponent's
    int own_rating;
    OddsSource source;
    double scale;        // for ODDS_SOFTMAX
    bool has_ranks;      // the leaves get the paper's ranks, and not expected points
    int candidate_count; // the engine's best so many, at most ANALYSIS_MAX_LINES
    int risk;            // the most that a candidate may cost against best play, in points of 100;
                         // it shrinks as our lead grows
    int reply_count;     // how many moves of the opponent the tree looks ahead
    Move tries[CHANCES_MAX_TRIES]; // legal moves that are candidates whatever they cost
    int try_count;
    Effort effort; // for the whole job, words included
} ChancesSettings;

typedef struct ChancesRequest {
    const Game *game;
    ChancesSettings settings;
    Analyst *analyst;
    MoveModel *model;          // may be NULL for ODDS_SOFTMAX
    Database *database;        // for ODDS_GAMES
    const atomic_bool *cancel; // may be NULL
    // Mends each analysis by what is known of endings. May be NULL.
    void (*correct)(Analysis *analysis, const Game *game, const MoveList *allowed);
} ChancesRequest;

typedef struct Candidate {
    int node;
    AnalysisLine line; // best play by both sides, scored for us
    double objective;  // our expected points by that score
    // That the opponent's first reply is an error. NAN unless the replies were weighed here, by
    // the human model or by games. advice_create() raises it where its deeper searches see more.
    double error_chance;
} Candidate;

// What the engine found beside the tree. A plain value.
typedef struct Chances {
    ChancesSettings settings; // as used: the effort has its nodes set
    AnalysisLine engine_best;
    double engine_objective;
    bool has_no_sound_rival; // every other move costs more than the default risk
    Candidate candidates[CHANCES_MAX_CANDIDATES]; // the root's children, in order
    int candidate_count;
    uint64_t nodes;
} Chances;

// The defaults, with both players of that rating.
ChancesSettings chances_default_settings(int rating);

// Resets the analyst and grows the tree, ready for tree_solve(). `tree` is empty, or else a bound
// and settled tree of the game's position: then its numbers stand, and only leaves without a value
// are searched. Fails with game_over if there is no move to choose.
bool chances_grow(const ChancesRequest *request, Tree *tree, Chances *chances, Error *error);

// NULL if the move is not among them.
const Candidate *chances_find(const Chances *chances, Move move);

// "human", "softmax", "games" or "edited", as in JSON.
const char *odds_source_name(OddsSource source);

#endif
