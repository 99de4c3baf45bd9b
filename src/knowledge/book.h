// A Polyglot opening book. It is searched on disk, so its size costs no memory, and threads may
// share it.
#ifndef KIBITZ_KNOWLEDGE_BOOK_H
#define KIBITZ_KNOWLEDGE_BOOK_H

#include "base/error.h"
#include "base/random.h"
#include "chess/game.h"

typedef struct Book Book;

typedef struct BookMove {
    Move move;
    int weight; // 0 for a move that the book knows but never plays
} BookMove;

typedef struct BookMoves {
    int count;
    int total_weight;
    BookMove moves[MAX_MOVES]; // legal and distinct, heaviest first
} BookMoves;

// NULL on failure: io_error, or bad_book for a file that is empty, cut off or out of order. Of a
// large book only samples are checked.
Book *book_open(const char *path, Error *error);

// Accepts NULL.
void book_close(Book *book);

// The book's moves in the game's position; none if it is unknown. Entries that name no legal move
// are passed over. Fails, leaving no moves, only if the file can no longer be read.
bool book_moves(const Book *book, const Game *game, BookMoves *moves, Error *error);

// Both give MOVE_NONE if no move has any weight.
Move book_best_move(const BookMoves *moves);
// Each move's chance is its share of the weight.
Move book_weighted_move(const BookMoves *moves, Random *random);

typedef struct BookSize {
    int64_t entries;
    int64_t positions;
} BookSize;

// Reads the whole book, and checks the order of every entry.
bool book_verify(const Book *book, BookSize *size, Error *error);

#endif
