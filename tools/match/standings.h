// The results so far. Games count from 0; games 2n and 2n + 1 are a pair, and the first engine has
// White in the even one.
#ifndef KIBITZ_MATCH_STANDINGS_H
#define KIBITZ_MATCH_STANDINGS_H

#include <stdio.h>

#include "referee.h"

typedef struct Standings {
    uint8_t *results; // for each game, 1 + the first engine's half points; 0 until it is played
    int game_count;
    int by_half_points[3]; // the first engine's losses, draws and wins
    Pentanomial pairs;
    int adjudicated;
    int forfeits[PLAYER_COUNT][ENDING_COUNT];
} Standings;

// Which engine, 0 or 1, has this colour.
static inline int game_player(int game, Color color) {
    return (game + (int)color) % PLAYER_COUNT;
}

bool standings_init(Standings *standings, Error *error);
void standings_free(Standings *standings);

bool standings_has(const Standings *standings, int game);
void standings_add(Standings *standings, int game, Outcome outcome);

// One line, without its end.
void standings_print_progress(const Standings *standings, const MatchSettings *settings, FILE *out);

void standings_print_report(const Standings *standings, const MatchSettings *settings, FILE *out);

#endif
