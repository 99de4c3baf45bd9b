// Games that were read, as lines of JSON.
#ifndef KIBITZ_RENDER_PGN_JSON_H
#define KIBITZ_RENDER_PGN_JSON_H

#include "base/error.h"
#include "chess/pgn_game.h"

// Where a game stands among the inputs of one command.
typedef struct GameSource {
    int64_t number;   // from 1, through all the files; 0 for a fault outside any game
    const char *file; // NULL if there is only one
} GameSource;

// Appends {"schema", "game", "tags", "result", "plies", "final_fen", "status"} and a newline.
// With several files, "file" and "game_in_file" come too.
void render_pgn_json_game(Buffer *line, const PgnGame *game, GameSource source);

// Appends {"schema", "game", "error"} and a newline.
void render_pgn_json_refusal(Buffer *line, const PgnGame *game, GameSource source,
                             const Error *error);

#endif
