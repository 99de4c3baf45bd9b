// Written by `python -m tools.levels fit`, which also reads it back. Do not edit.
// Fitted to 0 games.
#ifndef KIBITZ_PLAY_LEVEL_TABLE_H
#define KIBITZ_PLAY_LEVEL_TABLE_H

// The setting of the handicap's dial that plays at an Elo.
typedef struct LevelKnot {
    int elo;
    double dial;
} LevelKnot;

// clang-format off
static const LevelKnot LEVEL_TABLE[] = {
    {1000, -0.60},
    {1350, 0.28},
    {1550, 0.56},
    {1750, 1.00},
    {1950, 1.80},
    {2150, 3.00},
    {2350, 4.50},
    {2600, 6.30},
    {2850, 8.00},
};
// clang-format on

#endif
