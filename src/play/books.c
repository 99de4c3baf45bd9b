#include "play/books.h"

#include <string.h>

#include "base/http.h"
#include "search/time_budget.h"

enum {
    SHORTEST_USEFUL_WAIT_MS = 10,
};

bool books_open_file(Books *books, int index, const char *path, Error *error) {
    Book *book = NULL;
    if (path[0] != '\0') {
        book = book_open(path, error);
        if (book == NULL) {
            return false;
        }
    }
    book_close(books->files[index]);
    books->files[index] = book;
    return true;
}

void books_close(Books *books) {
    for (int i = 0; i < PLAY_BOOK_COUNT; i++) {
        book_close(books->files[i]);
    }
    live_book_close(&books->live);
}

void books_begin_game(Books *books) {
    books->live_misses = 0;
}

static Move likeliest_reply(const Book *book, const Game *game, Move move) {
    Game next = *game;
    game_play(&next, move);
    BookMoves replies;
    return book_moves(book, &next, &replies, NULL) ? book_best_move(&replies) : MOVE_NONE;
}

Line books_file_line(const Books *books, const BookSettings *settings, const Game *game,
                     Random *random, const Notes *notes) {
    if (game->position.fullmove_number > settings->last_move_number) {
        return (Line){0};
    }
    for (int i = 0; i < PLAY_BOOK_COUNT; i++) {
        BookMoves moves;
        Error error;
        if (books->files[i] == NULL) {
            continue;
        }
        if (!book_moves(books->files[i], game, &moves, &error)) {
            notes_say(notes, "error: %s", error.message);
            continue;
        }
        const Move move =
            settings->best_only ? book_best_move(&moves) : book_weighted_move(&moves, random);
        if (move != MOVE_NONE) {
            notes_say(notes, "book move from %s", settings->paths[i]);
            const Move reply = likeliest_reply(books->files[i], game, move);
            return (Line){.length = reply != MOVE_NONE ? 2 : 1, .moves = {move, reply}};
        }
    }
    return (Line){0};
}

static int64_t shorter(int64_t wait_ms, int64_t limit_ms) {
    return limit_ms < wait_ms ? limit_ms : wait_ms;
}

// No more than a search would have taken, and half of the most that it could.
static int64_t affordable_wait_ms(const SearchLimits *limits) {
    const TimeBudget budget = time_budget_make(limits);
    const int64_t wait_ms = budget.deadline_ms > 0 ? budget.deadline_ms / 2 : INT64_MAX;
    return budget.target_ms > 0 ? shorter(wait_ms, budget.target_ms) : wait_ms;
}

Move books_live_move(Books *books, const LiveBookSettings *settings, const SearchRequest *request,
                     const Notes *notes) {
    const Position *position = &request->game->position;
    if (position->fullmove_number < books->live_move_number) {
        books_begin_game(books); // a GUI need not announce one
    }
    books->live_move_number = position->fullmove_number;
    books->is_live_gap = false;
    const int64_t affordable_ms = affordable_wait_ms(&request->limits);
    if (!settings->is_on || !http_is_url(settings->url) ||
        books->live_misses >= settings->miss_limit ||
        position->fullmove_number > settings->last_move_number ||
        position_needs_chess960(position) || affordable_ms < SHORTEST_USEFUL_WAIT_MS) {
        return MOVE_NONE;
    }
    const LiveQuestion question = {
        .url = settings->url,
        .position = position,
        .wide = settings->is_diverse,
        .may_learn = settings->contributes,
        .wait_ms = shorter(affordable_ms,
                           settings->timeout_ms > 0 ? settings->timeout_ms : LIVE_LONGEST_WAIT_MS),
        .cancel = request->signals != NULL ? &request->signals->stop : NULL,
    };
    Move move = MOVE_NONE;
    Error error;
    if (live_book_ask(&books->live, &question, &move, &error)) {
        books->is_live_gap = move == MOVE_NONE;
    } else if (strcmp(error.code, "cancelled") == 0) {
        return MOVE_NONE;
    } else {
        notes_say(notes, "note: live book: %s", error.message);
    }
    books->live_misses = move == MOVE_NONE ? books->live_misses + 1 : 0;
    if (move != MOVE_NONE) {
        notes_say(notes, "book move from the live book");
    }
    return move;
}

void books_contribute(Books *books, const LiveBookSettings *settings, const Position *position,
                      Move move) {
    if (settings->is_on && settings->contributes && books->is_live_gap) {
        live_book_offer(&books->live, settings->url, position, move);
    }
    books->is_live_gap = false;
}
