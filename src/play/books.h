// The Polyglot books and the live book, as one game uses them.
#ifndef KIBITZ_PLAY_BOOKS_H
#define KIBITZ_PLAY_BOOKS_H

#include "knowledge/book.h"
#include "knowledge/live_book.h"
#include "play/notes.h"
#include "play/settings.h"
#include "search/engine.h"

// `Books books = {0}` is ready for use.
typedef struct Books {
    Book *files[PLAY_BOOK_COUNT];
    LiveBook live;
    int live_misses;      // in a row
    int live_move_number; // at which the live book last could be asked
    bool is_live_gap;     // it has just said that it knows no move
} Books;

// An empty path closes the book. On failure the old one stays.
bool books_open_file(Books *books, int index, const char *path, Error *error);
void books_close(Books *books);

// Gives the live book a fresh start.
void books_begin_game(Books *books);

// The move of the first file that has one, and the likeliest reply if it knows any; or no move.
Line books_file_line(const Books *books, const BookSettings *settings, const Game *game,
                     Random *random, const Notes *notes);

// MOVE_NONE if there is none. Waits no longer than the request's limits can spare.
Move books_live_move(Books *books, const LiveBookSettings *settings, const SearchRequest *request,
                     const Notes *notes);

// Call it with the move that the search chose, after books_live_move() gave none.
void books_contribute(Books *books, const LiveBookSettings *settings, const Position *position,
                      Move move);

#endif
