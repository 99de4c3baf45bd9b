// Puzzles in the columns of the Lichess database: PuzzleId, FEN, Moves and any others. The file may
// be compressed, and be saved by a spreadsheet: with commas, semicolons, tabs or bars, with quotes,
// a title or no header, and with its columns in any order.
#ifndef KIBITZ_CHESS_PUZZLE_READER_H
#define KIBITZ_CHESS_PUZZLE_READER_H

#include "base/buffer.h"
#include "base/text_stream.h"
#include "chess/game.h"

enum {
    PUZZLE_ID_SIZE = 128,
    PUZZLE_MAX_PLIES = 39, // after the move that sets it up
};

typedef struct Puzzle {
    char id[PUZZLE_ID_SIZE]; // as written; the number of its line if the row has none
    Game game;               // the row's first move has been played, so the solver is to move
    Line solution;           // the other moves; never empty
} Puzzle;

typedef enum PuzzleStatus {
    PUZZLE_READ,
    PUZZLE_REFUSED, // `error` has the cause and the line, and the next call reads on
    PUZZLE_END,
} PuzzleStatus;

// Begin with `PuzzleReader reader = {.stream = stream}`.
typedef struct PuzzleReader {
    TextStream *stream;
    bool has_header;
    int id_column; // with a header; -1 if it names none
    int fen_column;
    int moves_column;
    char delimiter; // 0 until a header or a row has shown it
    bool ended;
    int64_t row_count;
    Buffer record;
} PuzzleReader;

// A refused puzzle keeps its id, if that could be read. Each line that was passed over adds a line
// to `notes`, which may be NULL. Input without any puzzle is refused once.
PuzzleStatus puzzle_reader_next(PuzzleReader *reader, Puzzle *puzzle, Buffer *notes, Error *error);

// Does not close the stream.
void puzzle_reader_free(PuzzleReader *reader);

#endif
