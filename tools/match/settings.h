// What the command line asks for. Strings point into the arguments.
#ifndef KIBITZ_MATCH_SETTINGS_H
#define KIBITZ_MATCH_SETTINGS_H

#include "analyst/analyst.h"
#include "statistics.h"

enum {
    PLAYER_COUNT = 2,
    MAX_PLAYER_OPTIONS = 256,
    MAX_GAMES = 10000000,
    MAX_CONCURRENCY = 512,
    PLAYER_NAME_SIZE = 176,
};

typedef struct PlayerSettings {
    const char *path;
    char name[PLAYER_NAME_SIZE]; // empty until the engine has given its own, if the user gave none
    AnalystOption options[MAX_PLAYER_OPTIONS];
    int option_count;
    int64_t clock_ms; // 0 for no clock
    int64_t increment_ms;
    Effort effort; // for each move
} PlayerSettings;

// A rule is off while its count of moves is 0.
typedef struct Adjudication {
    int draw_from_move;
    int draw_moves;
    int draw_centipawns;
    int resign_moves;
    int resign_centipawns;
} Adjudication;

typedef struct MatchSettings {
    PlayerSettings players[PLAYER_COUNT];
    int games; // even
    int concurrency;
    const char *openings_path; // NULL for random openings
    int random_plies;
    uint64_t seed;
    bool chess960;
    int margin_ms;
    int timeout_ms;
    Adjudication adjudication;
    bool has_sprt;
    Sprt sprt;
    const char *pgn_path; // may be NULL
    bool resume;
    bool help;
} MatchSettings;

const char *settings_usage(void);

// Splits each NAME=VALUE argument in place.
bool settings_parse(int argc, char **argv, MatchSettings *settings, Error *error);

#endif
