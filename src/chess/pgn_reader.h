// Reads games one at a time, as people really save and type them, and checks every move. Memory
// does not grow with the number of games. docs/input.md says what is accepted.
#ifndef KIBITZ_CHESS_PGN_READER_H
#define KIBITZ_CHESS_PGN_READER_H

#include "base/text_stream.h"
#include "chess/pgn_game.h"
#include "chess/piece_letters.h"

typedef struct PgnReader PgnReader;

typedef enum PgnStatus {
    PGN_GAME_READ,
    PGN_GAME_REFUSED, // the game holds its number and tags; read on for the next one
    PGN_INPUT_FAILED, // a fault outside any game, such as a damaged archive or no games at all
    PGN_INPUT_ENDED,
} PgnStatus;

// Each returns NULL on failure. `letters` is NULL for English. The path "-" is standard input.
PgnReader *pgn_reader_open(const char *path, const PieceLetters *letters, Error *error);
// `text` must outlast the reader.
PgnReader *pgn_reader_open_text(const char *text, size_t length, const PieceLetters *letters,
                                Error *error);
// Takes over the stream, even on failure.
PgnReader *pgn_reader_open_stream(TextStream *stream, const PieceLetters *letters, Error *error);

// Replaces `game` with the next one; call it until PGN_INPUT_ENDED. A refusal fills `error` with
// the cause, line, move and token. Whatever was mended or passed over adds a line to `notes`.
// `notes` may be NULL, but not `error`.
PgnStatus pgn_reader_next(PgnReader *reader, PgnGame *game, Buffer *notes, Error *error);

// Reads on from the start to the game with this number, from 1, and notes only what concerns it.
// The error is that game's own, the input's, or no_such_game.
bool pgn_reader_find(PgnReader *reader, int64_t number, PgnGame *game, Buffer *notes, Error *error);

// Accepts NULL.
void pgn_reader_close(PgnReader *reader);

#endif
