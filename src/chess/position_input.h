// From what a user pastes, or a place in a PGN file, to a Game. The two stay apart, because text
// that comes from a request must never be able to name a file.
#ifndef KIBITZ_CHESS_POSITION_INPUT_H
#define KIBITZ_CHESS_POSITION_INPUT_H

#include "base/buffer.h"
#include "base/error.h"
#include "chess/game.h"
#include "chess/piece_letters.h"

// Which position of a game is meant. All zeros mean the end of the first game, in English.
typedef struct GamePlace {
    int64_t game_number; // from 1; 0 is the first
    // "23", "23." or "23w" is the position in which White is to play move 23, and "23..." or "23b"
    // the one in which Black is. "start" is the first position; "end" or NULL is the last.
    const char *move;
    const PieceLetters *letters; // NULL for English
} GamePlace;

// Reads a FEN, an EPD line, a Lichess analysis or editor URL, "startpos", a UCI "position" command,
// a move list or PGN text. It opens no file and no connection. `place` and `notes` (one line for
// each mended slip) may be NULL.
bool position_input_from_text(const char *text, const GamePlace *place, Game *game, Buffer *notes,
                              Error *error);

// Reads a PGN file, plain or compressed; "-" is standard input. A file that holds a FEN or EPD
// lines is read too, and its lines count as games.
bool position_input_from_file(const char *path, const GamePlace *place, Game *game, Buffer *notes,
                              Error *error);

#endif
