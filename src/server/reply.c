#include "server/reply.h"

#include <assert.h>
#include <string.h>

#include "base/clock.h"
#include "server/status.h"

void reply_init(Reply *reply) {
    *reply = (Reply){0};
    mutex_init(&reply->mutex);
    condition_init(&reply->changed);
}

void reply_destroy(Reply *reply) {
    buffer_free(&reply->bytes);
    condition_destroy(&reply->changed);
    mutex_destroy(&reply->mutex);
}

static void announce_and_unlock(Reply *reply) {
    condition_wake_all(&reply->changed);
    mutex_unlock(&reply->mutex);
}

void reply_add_header(Reply *reply, const char *name, const char *value) {
    assert(reply->form == REPLY_UNDECIDED && reply->header_count < REPLY_MAX_HEADERS);
    reply->headers[reply->header_count++] = (ReplyHeader){name, value};
}

void reply_send(Reply *reply, int status, const char *content_type, Buffer *body) {
    mutex_lock(&reply->mutex);
    reply->status = status;
    reply->content_type = content_type;
    reply->bytes = *body;
    *body = (Buffer){0};
    reply->form = REPLY_WHOLE;
    announce_and_unlock(reply);
}

void reply_begin_stream(Reply *reply, const char *content_type) {
    // Without this, nginx holds a stream back until its buffer is full.
    reply_add_header(reply, "X-Accel-Buffering", "no");
    mutex_lock(&reply->mutex);
    reply->status = HTTP_OK;
    reply->content_type = content_type;
    reply->form = REPLY_STREAM;
    announce_and_unlock(reply);
}

void reply_write(Reply *reply, const char *text) {
    mutex_lock(&reply->mutex);
    buffer_append_text(&reply->bytes, text);
    announce_and_unlock(reply);
}

void reply_flush(Reply *reply) {
    mutex_lock(&reply->mutex);
    while (reply->bytes.length > 0 && !atomic_load(&reply->abandoned)) {
        condition_wait(&reply->changed, &reply->mutex);
    }
    mutex_unlock(&reply->mutex);
}

void reply_finish(Reply *reply) {
    mutex_lock(&reply->mutex);
    reply->finished = true;
    announce_and_unlock(reply);
}

ReplyForm reply_await_head(Reply *reply, int64_t deadline) {
    mutex_lock(&reply->mutex);
    while (reply->form == REPLY_UNDECIDED && clock_now_ms() < deadline) {
        condition_wait_until(&reply->changed, &reply->mutex, deadline);
    }
    const ReplyForm form = reply->form;
    mutex_unlock(&reply->mutex);
    return form;
}

size_t reply_read(Reply *reply, char *bytes, size_t size, int64_t deadline, bool *ended) {
    Buffer *pending = &reply->bytes;
    mutex_lock(&reply->mutex);
    while (pending->length == 0 && !reply->finished && clock_now_ms() < deadline) {
        condition_wait_until(&reply->changed, &reply->mutex, deadline);
    }
    const size_t count = pending->length < size ? pending->length : size;
    *ended = count == 0 && reply->finished;
    if (count > 0) {
        memcpy(bytes, pending->data, count);
        memmove(pending->data, pending->data + count, pending->length - count);
        buffer_truncate(pending, pending->length - count);
    }
    announce_and_unlock(reply);
    return count;
}

void reply_abandon(Reply *reply) {
    mutex_lock(&reply->mutex);
    atomic_store(&reply->abandoned, true);
    announce_and_unlock(reply);
}
