// How moves are to be chosen in a game. docs/uci.md gives each setting as an option.
#ifndef KIBITZ_PLAY_SETTINGS_H
#define KIBITZ_PLAY_SETTINGS_H

#include <stdbool.h>

enum {
    PLAY_TEXT_SIZE = 4096,
    PLAY_BOOK_COUNT = 2,
    LIVE_LONGEST_WAIT_MS = 10000,
};

typedef struct BookSettings {
    char paths[PLAY_BOOK_COUNT][PLAY_TEXT_SIZE]; // empty for none
    bool best_only;
    int last_move_number;
} BookSettings;

typedef struct LiveBookSettings {
    bool is_on;
    char url[PLAY_TEXT_SIZE];
    int timeout_ms; // 0 for the longest
    int miss_limit; // so many misses in a row end its use for the game
    bool is_diverse;
    bool contributes;
    int last_move_number;
} LiveBookSettings;

typedef enum LearningMode {
    LEARNING_OFF,
    LEARNING_STANDARD,
    LEARNING_SELF,
} LearningMode;

typedef struct LearningSettings {
    int mode; // a LearningMode
    char path[PLAY_TEXT_SIZE];
    bool is_read_only;
    bool is_concurrent;
    bool is_book;
    int book_last_move_number;
    int book_least_depth;
} LearningSettings;

typedef struct HandicapSettings {
    bool is_on;
    int elo;
} HandicapSettings;

typedef struct PlaySettings {
    BookSettings book;
    LiveBookSettings live;
    LearningSettings learning;
    HandicapSettings handicap;
    HandicapSettings chessbase_handicap; // its twin, for GUIs that hide the standard options
    int variety_centipawns;
    int seed; // 0 for another in every run
} PlaySettings;

#endif
