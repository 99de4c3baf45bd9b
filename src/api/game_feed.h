// The games of several inputs, one at a time and numbered through them all.
#ifndef KIBITZ_API_GAME_FEED_H
#define KIBITZ_API_GAME_FEED_H

#include "chess/pgn_reader.h"

typedef struct GameInput {
    const char *name; // as the user knows it
    const char *path; // "-" is standard input; NULL to read `text`
    const char *text;
} GameInput;

// `FedGame item = {0}` is ready for use, and may be used again.
typedef struct FedGame {
    PgnStatus status;
    PgnGame game;
    int64_t number; // from 1, counting broken games too; 0 for a fault outside any game
    const GameInput *input;
    Buffer notes; // lines that say what was mended
    Error error;  // unless the game was read
} FedGame;

// Set the first three fields and leave the others zero. What they name must outlast the feed.
typedef struct GameFeed {
    const GameInput *inputs;
    int input_count;
    const PieceLetters *letters;

    int next_input;
    PgnReader *reader;
    int64_t games;
} GameFeed;

// False once every input has ended. An item with the status PGN_INPUT_ENDED holds only notes.
bool game_feed_next(GameFeed *feed, FedGame *item);
void game_feed_close(GameFeed *feed);
void fed_game_free(FedGame *item);

typedef struct FeedSize {
    int64_t games;
    int64_t plies;
} FeedSize;

// Reads the inputs once over. False if one of them, such as a pipe, cannot be read twice.
bool game_feed_measure(const GameFeed *feed, FeedSize *size);

#endif
