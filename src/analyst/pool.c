#include "analyst/pool.h"

#include <stdio.h>

#include "base/clock.h"
#include "base/condition.h"

enum {
    CANCEL_POLL_MS = 20,
    NAME_SIZE = 160,
};

struct Pool {
    Mutex mutex;
    Condition turn_given;
    char name[NAME_SIZE];
    Tablebases *tablebases; // which all the analysts share
    int size;
    int queue_limit;
    PoolTicket *tickets; // all that are in use, oldest first
    int waiting_count;   // of those, the ones with no analyst yet
    int idle_count;      // 0 whenever a ticket waits
    Analyst *idle[];
};

Pool *pool_open(const AnalystSettings *settings, int size, int queue_limit, Error *error) {
    Pool *pool = calloc(1, sizeof *pool + (size_t)size * sizeof(Analyst *));
    if (pool == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    mutex_init(&pool->mutex);
    condition_init(&pool->turn_given);
    pool->size = size;
    pool->queue_limit = queue_limit;
    AnalystSettings sharing = *settings;
    while (pool->idle_count < size) {
        Analyst *analyst = analyst_open(&sharing, error);
        if (analyst == NULL) {
            pool_close(pool);
            return NULL;
        }
        pool->idle[pool->idle_count++] = analyst;
        pool->tablebases = sharing.tablebases = analyst_tablebases(analyst);
        snprintf(pool->name, sizeof pool->name, "%s", analyst_name(analyst));
    }
    return pool;
}

void pool_close(Pool *pool) {
    if (pool == NULL) {
        return;
    }
    for (int i = 0; i < pool->idle_count; i++) {
        analyst_close(pool->idle[i]);
    }
    condition_destroy(&pool->turn_given);
    mutex_destroy(&pool->mutex);
    free(pool);
}

const char *pool_engine_name(const Pool *pool) {
    return pool->name;
}

Tablebases *pool_tablebases(const Pool *pool) {
    return pool->tablebases;
}

PoolLoad pool_load(Pool *pool) {
    mutex_lock(&pool->mutex);
    const PoolLoad load = {pool->size, pool->size - pool->idle_count, pool->waiting_count};
    mutex_unlock(&pool->mutex);
    return load;
}

// The link that points at `ticket`; for NULL, the end of the list.
static PoolTicket **link_to(Pool *pool, const PoolTicket *ticket) {
    PoolTicket **link = &pool->tickets;
    while (*link != ticket) {
        link = &(*link)->next;
    }
    return link;
}

static void enlist(Pool *pool, PoolTicket *ticket, bool is_spare) {
    *ticket = (PoolTicket){.cancel = ticket->cancel, .pool = pool, .is_spare = is_spare};
    *link_to(pool, NULL) = ticket;
    if (pool->idle_count > 0) {
        ticket->analyst = pool->idle[--pool->idle_count];
    } else {
        pool->waiting_count++;
    }
}

// Asks for one spare loan back for each waiting ticket and for a newcomer. Returns how many are on
// their way.
static int recall_spare_loans(Pool *pool) {
    int recalled = 0;
    for (PoolTicket *ticket = pool->tickets; ticket != NULL; ticket = ticket->next) {
        if (ticket->is_spare && recalled <= pool->waiting_count) {
            atomic_store(ticket->cancel, true);
            recalled++;
        }
    }
    return recalled;
}

bool pool_join(Pool *pool, PoolTicket *ticket, Error *error) {
    mutex_lock(&pool->mutex);
    const bool has_room =
        pool->idle_count > 0 || pool->waiting_count < pool->queue_limit + recall_spare_loans(pool);
    if (has_room) {
        enlist(pool, ticket, false);
    }
    mutex_unlock(&pool->mutex);
    return has_room ||
           error_set(error, "busy", "every engine is busy and the queue is full; try again soon");
}

static bool is_cancelled(const PoolTicket *ticket) {
    return ticket->cancel != NULL && atomic_load(ticket->cancel);
}

Analyst *pool_wait(PoolTicket *ticket, int timeout_ms, Error *error) {
    Pool *pool = ticket->pool;
    const int64_t deadline = clock_now_ms() + timeout_ms;
    mutex_lock(&pool->mutex);
    while (ticket->analyst == NULL && !is_cancelled(ticket) && clock_now_ms() < deadline) {
        condition_wait_until(&pool->turn_given, &pool->mutex, clock_now_ms() + CANCEL_POLL_MS);
    }
    Analyst *analyst = ticket->analyst;
    mutex_unlock(&pool->mutex);
    if (is_cancelled(ticket)) {
        error_set(error, "cancelled", "the request was cancelled");
        return NULL;
    }
    if (analyst == NULL) {
        error_set(error, "busy", "no engine came free in %d ms; try again soon", timeout_ms);
    }
    return analyst;
}

Analyst *pool_borrow_spare(Pool *pool, PoolTicket *ticket) {
    Analyst *analyst = NULL;
    mutex_lock(&pool->mutex);
    if (pool->idle_count > 0) {
        enlist(pool, ticket, true);
        analyst = ticket->analyst;
    }
    mutex_unlock(&pool->mutex);
    return analyst;
}

static void pass_on(Pool *pool, Analyst *analyst) {
    for (PoolTicket *ticket = pool->tickets; ticket != NULL; ticket = ticket->next) {
        if (ticket->analyst == NULL) {
            ticket->analyst = analyst;
            pool->waiting_count--;
            condition_wake_all(&pool->turn_given);
            return;
        }
    }
    pool->idle[pool->idle_count++] = analyst;
}

void pool_leave(PoolTicket *ticket) {
    Pool *pool = ticket->pool;
    if (pool == NULL) {
        return;
    }
    mutex_lock(&pool->mutex);
    *link_to(pool, ticket) = ticket->next;
    if (ticket->analyst != NULL) {
        pass_on(pool, ticket->analyst);
    } else {
        pool->waiting_count--;
    }
    mutex_unlock(&pool->mutex);
    *ticket = (PoolTicket){.cancel = ticket->cancel};
}
