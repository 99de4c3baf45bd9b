// Makes a Polyglot book from games.
#ifndef KIBITZ_KNOWLEDGE_BOOK_BUILDER_H
#define KIBITZ_KNOWLEDGE_BOOK_BUILDER_H

#include "chess/pgn_game.h"
#include "knowledge/book.h"

enum {
    BOOK_DEFAULT_PLIES = 40,
};

typedef enum BookWeights {
    BOOK_BY_SCORE, // 2 for a win, and 1 for a draw or an unfinished game
    BOOK_BY_GAMES,
    BOOK_UNIFORM,
} BookWeights;

// Their names in that order, and then NULL.
extern const char *const BOOK_WEIGHTS_NAMES[];

typedef struct BookRecipe {
    int plies;     // from the start of each game
    int min_games; // a rarer move is left out
    BookWeights weights;
    bool skips[COLOR_COUNT]; // that side's moves are left out
    bool variations;         // they count as unfinished games; moves marked ? or ?? are left out
} BookRecipe;

typedef struct BookRow BookRow;

// Set the recipe, and leave the rest zero.
typedef struct BookBuilder {
    BookRecipe recipe;
    BookRow *rows; // a hash table
    size_t capacity;
    size_t count;
    uint32_t games;
    bool passed_over_variations;
} BookBuilder;

// A game counts once for each move in each position. False if memory ran out.
bool book_builder_add(BookBuilder *builder, const PgnGame *game, Error *error);

// Appends the book's file, after which the builder can only be freed. The error is empty_book if
// no move is left.
bool book_builder_finish(BookBuilder *builder, Buffer *file, BookSize *size, Error *error);

void book_builder_free(BookBuilder *builder);

#endif
