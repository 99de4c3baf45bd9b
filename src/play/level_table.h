// Written by `python -m tools.levels fit`, which also reads it back. Do not edit.
// Fitted to 1158 games.
#ifndef KIBITZ_PLAY_LEVEL_TABLE_H
#define KIBITZ_PLAY_LEVEL_TABLE_H

// The setting of the handicap's dial that plays at an Elo.
typedef struct LevelKnot {
    int elo;
    double dial;
} LevelKnot;

// clang-format off
static const LevelKnot LEVEL_TABLE[] = {
    {1000, 0.03},
    {1350, 0.77},
    {1550, 1.13},
    {1750, 1.81},
    {1950, 3.08},
    {2150, 4.45},
    {2350, 5.57},
    {2600, 7.14},
    {2850, 8.63},
};
// clang-format on

#endif
