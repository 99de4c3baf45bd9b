// A fixed number of analysts, lent to any thread in the order of arrival, behind a bounded queue.
//
//     PoolTicket ticket = {.cancel = &cancel};
//     Analyst *analyst = pool_join(pool, &ticket, error) ? pool_wait(&ticket, 5000, error) : NULL;
//     ...
//     pool_leave(&ticket);
#ifndef KIBITZ_ANALYST_POOL_H
#define KIBITZ_ANALYST_POOL_H

#include "analyst/analyst.h"

typedef struct Pool Pool;

// A place in the queue, and then the loan. It must stay where it is until pool_leave().
typedef struct PoolTicket {
    atomic_bool *cancel; // ends a wait once it is set; may be NULL, except for a spare loan

    Pool *pool; // NULL while the ticket is not in use
    Analyst *analyst;
    bool is_spare;
    struct PoolTicket *next;
} PoolTicket;

typedef struct PoolLoad {
    int size;
    int busy;
    int waiting;
} PoolLoad;

// Opens `size` analysts. At most `queue_limit` tickets wait for one.
Pool *pool_open(const AnalystSettings *settings, int size, int queue_limit, Error *error);

// Every ticket must have left. Accepts NULL.
void pool_close(Pool *pool);

const char *pool_engine_name(const Pool *pool);
Tablebases *pool_tablebases(const Pool *pool);
PoolLoad pool_load(Pool *pool);

// Takes a place without waiting. The error is "busy" if the queue is full.
bool pool_join(Pool *pool, PoolTicket *ticket, Error *error);

// Waits for the ticket's turn. The error is "busy" after `timeout_ms`, or "cancelled".
Analyst *pool_wait(PoolTicket *ticket, int timeout_ms, Error *error);

// Lends an analyst for work that can be dropped, but only if one is idle; otherwise NULL. The pool
// sets the ticket's `cancel` as soon as someone else has to wait.
Analyst *pool_borrow_spare(Pool *pool, PoolTicket *ticket);

// Gives up the place or the analyst. Does nothing to a ticket that is not in use.
void pool_leave(PoolTicket *ticket);

#endif
