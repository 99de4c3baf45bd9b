// What was played in a position, how often and how it ended, by the rating of the player who chose
// the move. Transpositions count, and a game counts once: for the move of its first visit.
#ifndef KIBITZ_KNOWLEDGE_DB_EXPLORER_H
#define KIBITZ_KNOWLEDGE_DB_EXPLORER_H

#include "knowledge/db/search.h"

enum {
    RATING_BAND_UNRATED = 0,
    RATING_BAND_COUNT = 10,
    EXPLORER_MAX_RATING = 4000,
    EXPLORER_MAX_SAMPLES = 10,
};

// Both ends are included.
typedef struct RatingRange {
    int lowest;
    int highest;
} RatingRange;

// All zeros ask about every game, without samples. Either bound leaves out unrated players.
typedef struct ExplorerQuery {
    int min_rating;
    int max_rating;
    int samples;         // games for each move
    GameId without_game; // one to leave out, such as the game under review
    GameFilter games;    // only those that meet it; its position must be NULL
} ExplorerQuery;

// Unfinished games count in `games` alone.
typedef struct Tally {
    int games;
    int white_wins;
    int draws;
    int black_wins;
} Tally;

typedef struct SampleGame {
    GameId id; // 0 if there is none
    int rating;
} SampleGame;

typedef struct ExplorerMove {
    Move move;
    Tally all;
    Tally bands[RATING_BAND_COUNT];
    int64_t rating_sum;
    // Samples are the games of the best-rated players, and among equals the latest imported.
    SampleGame band_samples[RATING_BAND_COUNT];
    SampleGame samples[EXPLORER_MAX_SAMPLES];
    int sample_count;
} ExplorerMove;

// About 130 kB.
typedef struct Explorer {
    Tally all; // with the games that ended here
    Tally bands[RATING_BAND_COUNT];
    int played; // the games of all the moves together
    int move_count;
    ExplorerMove moves[MAX_MOVES]; // legal, the most played first
} Explorer;

// On failure the explorer is empty.
bool explorer_look_up(Database *database, const Position *position, const ExplorerQuery *query,
                      Explorer *explorer, Error *error);

// NULL if nobody played it.
const ExplorerMove *explorer_find(const Explorer *explorer, Move move);

// Of the rated players of the move; 0 if there were none.
int explorer_mean_rating(const ExplorerMove *move);

// A rating of 0 is unknown.
int rating_band(int rating);
RatingRange rating_band_range(int band);

#endif
