// The orders that have been read but not yet carried out. One thread reads the input and never
// waits for a search, so `stop` is always heard; another carries out the orders in turn.
#ifndef KIBITZ_UCI_INBOX_H
#define KIBITZ_UCI_INBOX_H

#include "base/condition.h"
#include "search/engine.h"

typedef enum OrderKind {
    ORDER_PLAIN,
    ORDER_READY,       // isready
    ORDER_COUNT,       // go perft
    ORDER_SEARCH,      // a search that ends by itself
    ORDER_OPEN_SEARCH, // a search that only `stop` ends
} OrderKind;

typedef struct Order {
    struct Order *next;
    OrderKind kind;
    SearchSignals signals;
    bool unreadable; // its line was refused, and `text` is only the beginning
    char text[];
} Order;

typedef struct Inbox {
    Mutex mutex;
    Condition changed;
    Order *first; // the one being carried out, if any is
    Order *last;
    int count;
    size_t bytes;
    bool searching;
    bool closed;
} Inbox;

// NULL if there is no memory. Give it to inbox_add().
Order *order_create(const char *text);

void inbox_init(Inbox *inbox);
void inbox_destroy(Inbox *inbox);

// For the reading thread

// Takes the order over, waiting while the inbox is full. False if it is an `isready` that has come
// during a search: the caller answers that at once.
bool inbox_add(Inbox *inbox, Order *order);

// Ends the search or count under way, and those that wait.
void inbox_stop(Inbox *inbox);

void inbox_ponder_hit(Inbox *inbox);

// No more will come. Searches that wait for `stop` or `ponderhit` end; with `quit`, all of them.
void inbox_close(Inbox *inbox, bool quit);

// For the working thread

// Waits for the next order, which stays the inbox's. NULL once the inbox is closed and empty.
Order *inbox_next(Inbox *inbox);
void inbox_finish_order(Inbox *inbox);

// Returns the number of `isready` that were waiting behind this search, to be answered now.
int inbox_begin_search(Inbox *inbox);

// Call this before sending the best move: what the GUI says next must not count as mid-search.
void inbox_end_search(Inbox *inbox);

#endif
