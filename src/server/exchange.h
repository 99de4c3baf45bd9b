// One request and its reply, as a route sees them.
#ifndef KIBITZ_SERVER_EXCHANGE_H
#define KIBITZ_SERVER_EXCHANGE_H

#include <jansson.h>

#include "server/reply.h"
#include "server/request.h"
#include "server/services.h"

typedef struct Exchange {
    Services *services;
    RequestHead head;
    json_t *body; // NULL unless the route takes one
    int64_t started_us;
    Reply reply;
    atomic_bool cancel; // pass it to every search; set when the result is no longer wanted
    PoolTicket ticket;
    Buffer notes; // lines for the user that have not been sent yet
    bool has_spoken;
    const char *error_code; // for the log
} Exchange;

void exchange_init(Exchange *exchange, Services *services, const RequestHead *head);
void exchange_destroy(Exchange *exchange);

// Engines. Whatever a route still holds when it returns is given back for it.

// Takes a place in the queue, unless it has one. Do this before a stream begins, so that a full
// queue is a 503.
bool exchange_join_queue(Exchange *exchange, Error *error);

// Joins the queue if need be, and waits for an engine.
Analyst *exchange_take_engine(Exchange *exchange, Error *error);

// An idle engine for work that others may interrupt, or NULL: see pool_borrow_spare().
Analyst *exchange_borrow_spare_engine(Exchange *exchange);

void exchange_return_engine(Exchange *exchange);

// False if the work was cancelled. Check it after a search, whose result is then worthless.
bool exchange_still_wanted(const Exchange *exchange, Error *error);

// Replies. A function that is given JSON takes over the reference, and fails on NULL.

// Sends the result with the notes as its "notes", if there are any.
bool exchange_send_json(Exchange *exchange, json_t *result, Error *error);

// Takes over `body`.
bool exchange_send(Exchange *exchange, const char *content_type, Buffer *body, Error *error);

// Begins server-sent events. The last, "done" or "error", is sent for the route when it returns.
void exchange_begin_events(Exchange *exchange);
bool exchange_has_events(const Exchange *exchange);

// Sends each note as a "note" event, and then this one.
bool exchange_send_event(Exchange *exchange, const char *name, json_t *data, Error *error);

// Joins the queue, and only then begins events if they are wanted, so that a full queue is a 503.
bool exchange_queue_for(Exchange *exchange, bool wants_events, Error *error);

// The whole result: as an event of this name if events have begun, and otherwise as the reply.
bool exchange_send_result(Exchange *exchange, const char *event, json_t *result, Error *error);

// Records the time to the first sentence of a stream. Later calls do nothing.
void exchange_mark_words(Exchange *exchange);

// Ends the reply: with the error, in the form that still can reach the client, or with NULL for
// success.
void exchange_finish(Exchange *exchange, const Error *error);

#endif
