#include "server/exchange.h"

#include <string.h>

#include "base/clock.h"
#include "render/json.h"
#include "server/status.h"

static const char JSON_TYPE[] = "application/json";
static const char EVENTS_TYPE[] = "text/event-stream";
static const char RETRY_AFTER_SECONDS[] = "1";

void exchange_init(Exchange *exchange, Services *services, const RequestHead *head) {
    *exchange = (Exchange){.services = services, .head = *head, .started_us = clock_now_us()};
    exchange->ticket.cancel = &exchange->cancel;
    reply_init(&exchange->reply);
}

void exchange_destroy(Exchange *exchange) {
    json_decref(exchange->body);
    buffer_free(&exchange->notes);
    reply_destroy(&exchange->reply);
}

bool exchange_join_queue(Exchange *exchange, Error *error) {
    return exchange->ticket.pool != NULL ||
           pool_join(exchange->services->engines, &exchange->ticket, error);
}

Analyst *exchange_take_engine(Exchange *exchange, Error *error) {
    if (!exchange_join_queue(exchange, error)) {
        return NULL;
    }
    const Services *services = exchange->services;
    const int64_t started = clock_now_us();
    Analyst *analyst = pool_wait(&exchange->ticket, services->settings.queue_timeout_ms, error);
    metrics_observe(services->metrics, TIMING_QUEUE_WAIT, clock_now_us() - started);
    exchange_still_wanted(exchange, error);
    return analyst;
}

Analyst *exchange_borrow_spare_engine(Exchange *exchange) {
    const Services *services = exchange->services;
    if (atomic_load(&services->phase) != PHASE_SERVING) {
        return NULL;
    }
    return pool_borrow_spare(services->engines, &exchange->ticket);
}

void exchange_return_engine(Exchange *exchange) {
    const bool was_spare = exchange->ticket.is_spare;
    pool_leave(&exchange->ticket);
    // A recalled loan ends only that piece of work. The connection marks the reply as abandoned
    // before it cancels, so its own cancellation cannot be lost here.
    if (was_spare) {
        atomic_store(&exchange->cancel, false);
        if (atomic_load(&exchange->reply.abandoned)) {
            atomic_store(&exchange->cancel, true);
        }
    }
}

bool exchange_still_wanted(const Exchange *exchange, Error *error) {
    if (!atomic_load(&exchange->cancel)) {
        return true;
    }
    if (atomic_load(&exchange->services->phase) == PHASE_CANCELLING) {
        return error_set(error, "stopping", "the server is stopping; try again soon");
    }
    return error_set(error, "cancelled", "the request was cancelled");
}

bool exchange_send(Exchange *exchange, const char *content_type, Buffer *body, Error *error) {
    if (body->failed) {
        buffer_free(body);
        return error_out_of_memory(error);
    }
    reply_send(&exchange->reply, HTTP_OK, content_type, body);
    return true;
}

// Empties the notes into an array of strings.
static json_t *take_notes(Exchange *exchange) {
    json_t *array = json_array();
    for (char *note = exchange->notes.data; note != NULL && *note != '\0';) {
        char *end = note + strcspn(note, "\n");
        const bool is_last = *end == '\0';
        *end = '\0';
        json_array_append_new(array, render_json_text(note));
        note = is_last ? NULL : end + 1;
    }
    buffer_free(&exchange->notes);
    return array;
}

bool exchange_send_json(Exchange *exchange, json_t *result, Error *error) {
    if (exchange->notes.length > 0) {
        json_object_set_new(result, "notes", take_notes(exchange));
    }
    Buffer body = {0};
    render_json_line(&body, result);
    json_decref(result);
    return exchange_send(exchange, JSON_TYPE, &body, error);
}

void exchange_begin_events(Exchange *exchange) {
    reply_begin_stream(&exchange->reply, EVENTS_TYPE);
}

bool exchange_has_events(const Exchange *exchange) {
    return exchange->reply.content_type == EVENTS_TYPE;
}

static void append_event(Buffer *text, const char *name, json_t *data) {
    buffer_printf(text, "event: %s\ndata: ", name);
    render_json_line(text, data);
    buffer_append_char(text, '\n');
    json_decref(data);
}

bool exchange_send_event(Exchange *exchange, const char *name, json_t *data, Error *error) {
    Buffer text = {0};
    json_t *notes = take_notes(exchange);
    for (size_t i = 0; i < json_array_size(notes); i++) {
        append_event(&text, "note", json_pack("{sO}", "text", json_array_get(notes, i)));
    }
    json_decref(notes);
    append_event(&text, name, data);
    const bool made = !text.failed;
    if (made) {
        reply_write(&exchange->reply, buffer_text(&text));
    }
    buffer_free(&text);
    return made || error_out_of_memory(error);
}

bool exchange_queue_for(Exchange *exchange, bool wants_events, Error *error) {
    const bool joined = exchange_join_queue(exchange, error);
    if (joined && wants_events) {
        exchange_begin_events(exchange);
    }
    return joined;
}

bool exchange_send_result(Exchange *exchange, const char *event, json_t *result, Error *error) {
    return exchange_has_events(exchange) ? exchange_send_event(exchange, event, result, error)
                                         : exchange_send_json(exchange, result, error);
}

void exchange_mark_words(Exchange *exchange) {
    if (!exchange->has_spoken) {
        exchange->has_spoken = true;
        metrics_observe(exchange->services->metrics, TIMING_FIRST_WORDS,
                        clock_now_us() - exchange->started_us);
    }
}

static void refuse(Exchange *exchange, const Error *error) {
    const int status = status_of_error(error);
    if (status == HTTP_UNAVAILABLE) {
        reply_add_header(&exchange->reply, "Retry-After", RETRY_AFTER_SECONDS);
    } else if (status == HTTP_UNAUTHORIZED) {
        reply_add_header(&exchange->reply, "WWW-Authenticate", "Bearer");
    }
    json_t *refusal = render_json_refusal(error);
    Buffer body = {0};
    render_json_line(&body, refusal);
    json_decref(refusal);
    reply_send(&exchange->reply, status, JSON_TYPE, &body);
}

void exchange_finish(Exchange *exchange, const Error *error) {
    exchange_return_engine(exchange);
    if (error != NULL) {
        exchange->error_code = error->code;
        metrics_add(exchange->services->metrics, COUNTER_ENGINE_FAILURES,
                    status_of_error(error) == HTTP_BAD_GATEWAY);
    }
    if (exchange_has_events(exchange)) {
        exchange_send_event(exchange, error != NULL ? "error" : "done",
                            error != NULL ? render_json_refusal(error) : json_object(), NULL);
    } else if (error != NULL && exchange->reply.form == REPLY_UNDECIDED) {
        refuse(exchange, error);
    }
    reply_finish(&exchange->reply);
}
