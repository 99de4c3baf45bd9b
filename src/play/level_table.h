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
    {1000, -0.50},
    {1350, 0.20},
    {1600, 0.80},
    {1850, 1.60},
    {2100, 2.80},
    {2350, 4.20},
    {2600, 6.00},
    {2850, 8.00},
};
// clang-format on

#endif
