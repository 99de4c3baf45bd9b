// The way back to one client. A route writes on its thread while the connection reads on another,
// so a slow client never holds up an engine.
#ifndef KIBITZ_SERVER_REPLY_H
#define KIBITZ_SERVER_REPLY_H

#include <stdatomic.h>

#include "base/buffer.h"
#include "base/condition.h"

enum {
    REPLY_MAX_HEADERS = 8,
};

typedef struct ReplyHeader {
    const char *name;
    const char *value;
} ReplyHeader;

typedef enum ReplyForm {
    REPLY_UNDECIDED,
    REPLY_WHOLE,
    REPLY_STREAM,
} ReplyForm;

// The head is constant once the form is decided, and so are the bytes of a whole reply.
typedef struct Reply {
    int status;
    const char *content_type; // NULL if there is no body
    ReplyHeader headers[REPLY_MAX_HEADERS];
    int header_count;

    Mutex mutex;
    Condition changed;
    ReplyForm form;
    Buffer bytes; // of a stream: written and not yet read
    bool finished;
    atomic_bool abandoned; // nobody is reading
} Reply;

void reply_init(Reply *reply);
void reply_destroy(Reply *reply);

// For the route. Strings in the head must outlast the reply.

void reply_add_header(Reply *reply, const char *name, const char *value);

// A whole reply. It takes over `body`.
void reply_send(Reply *reply, int status, const char *content_type, Buffer *body);

// A reply in pieces, with the status 200.
void reply_begin_stream(Reply *reply, const char *content_type);
void reply_write(Reply *reply, const char *text);

// Waits until the connection has taken all that was written, or the client has gone.
void reply_flush(Reply *reply);

void reply_finish(Reply *reply);

// For the connection. Deadlines are readings of clock_now_ms().

// Waits for the head. REPLY_UNDECIDED if the deadline came first.
ReplyForm reply_await_head(Reply *reply, int64_t deadline);

// Waits for part of a stream, and returns its length: 0 at the deadline, or once it has `ended`.
size_t reply_read(Reply *reply, char *bytes, size_t size, int64_t deadline, bool *ended);

void reply_abandon(Reply *reply);

#endif
