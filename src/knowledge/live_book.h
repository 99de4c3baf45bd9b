// A client of chessdb's protocol. Requests run on threads of their own, so that nothing a server or
// the name service does can keep the caller past its time. One thread at a time may use a book.
#ifndef KIBITZ_KNOWLEDGE_LIVE_BOOK_H
#define KIBITZ_KNOWLEDGE_LIVE_BOOK_H

#include <stdatomic.h>

#include "base/error.h"
#include "chess/position.h"

enum {
    LIVE_BOOK_MAX_REQUESTS = 8, // under way at once
};

// `LiveBook book = {0}` is ready for use.
typedef struct LiveBook {
    struct LiveRequest *requests[LIVE_BOOK_MAX_REQUESTS];
} LiveBook;

typedef struct LiveQuestion {
    const char *url;
    const Position *position;
    bool wide;      // any good move, not only one of the best
    bool may_learn; // the server may add the position to its database
    int64_t wait_ms;
    const atomic_bool *cancel; // may be NULL
} LiveQuestion;

// True if the server answered sensibly: `*move` is then legal, or MOVE_NONE if it knows none.
// Otherwise the error is bad_reply, busy or one of http_send()'s.
bool live_book_ask(LiveBook *book, const LiveQuestion *question, Move *move, Error *error);

// Asks the server to analyse a move. Returns at once; the answer is ignored.
void live_book_offer(LiveBook *book, const char *url, const Position *position, Move move);

// Gives offers a moment to arrive, and drops the rest.
void live_book_close(LiveBook *book);

#endif
