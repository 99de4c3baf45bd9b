#include "llm/chat.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/http.h"
#include "llm/chat_stream.h"

enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_UNPROCESSABLE = 422,
    HTTP_TOO_MANY_REQUESTS = 429,
    HTTP_UNAVAILABLE = 503,
};

enum {
    MAX_ATTEMPTS = 4,
    FIRST_WAIT_MS = 250,
    LONGEST_WAIT_S = 10, // a reader would rather have the built-in words
    CANCEL_POLL_MS = 25,
    REFUSAL_LIMIT = 8192,
    CAUSE_SIZE = 160,
};

typedef struct Attempt {
    const ChatRequest *request;
    ChatStream stream;
    Buffer refusal;
    bool stopped;
    HttpResponse response;
} Attempt;

// The extras are fields that a strict hosted service may refuse.
static char *request_body(const Model *model, const ChatRequest *request, bool extras) {
    json_t *body = json_pack("{s:s, s:O, s:b, s:i, s:i}", "model", model->name, "messages",
                             request->messages, "stream", true, "temperature", 0, "max_tokens",
                             request->max_tokens > 0 ? request->max_tokens : model->max_tokens);
    if (extras) {
        json_object_set_new(body, "reasoning_effort", json_string("none"));
        json_object_set_new(body, "chat_template_kwargs",
                            json_pack("{s:b}", "enable_thinking", false));
    }
    if (extras && request->schema) {
        json_object_set_new(body, "response_format",
                            json_pack("{s:s, s:{s:s, s:O}}", "type", "json_schema", "json_schema",
                                      "name", "reply", "schema", request->schema));
    }
    char *text = json_dumps(body, JSON_COMPACT);
    json_decref(body);
    return text;
}

static void pass_on_speech(Attempt *attempt) {
    ChatStream *stream = &attempt->stream;
    if (stream->speech.length > 0 || stream->retracted) {
        attempt->stopped = !attempt->request->on_text(
            attempt->request->context, buffer_text(&stream->speech), stream->retracted);
        buffer_truncate(&stream->speech, 0);
        stream->retracted = false;
    }
}

static bool receive(void *context, int status, const char *bytes, size_t size) {
    Attempt *attempt = context;
    if (status != HTTP_OK) {
        buffer_append(&attempt->refusal, bytes, size);
        return attempt->refusal.length < REFUSAL_LIMIT;
    }
    chat_stream_feed(&attempt->stream, bytes, size);
    pass_on_speech(attempt);
    return !attempt->stopped && !attempt->stream.ended;
}

static void report_refusal(const Attempt *attempt, Error *error) {
    const int status = attempt->response.status;
    // Services quote the key that they refuse, and a note may reach a stranger.
    char cause[CAUSE_SIZE] = "check KIBITZ_LLM_KEY";
    if (status != HTTP_UNAUTHORIZED && status != HTTP_FORBIDDEN) {
        chat_refusal_cause(buffer_text(&attempt->refusal), cause, sizeof cause);
    }
    error_set(error, "model_failed", "HTTP %d%s%s", status, *cause ? ", " : "", cause);
}

static ChatEnd send_once(const Model *model, const char *body, int64_t deadline_ms,
                         Attempt *attempt, Error *error) {
    const char *const headers[] = {"Content-Type: application/json", model->authorization, NULL};
    const HttpRequest http = {
        .url = model->endpoint,
        .headers = headers,
        .body = body,
        .timeout_ms = deadline_ms - clock_now_ms(),
        .cancel = attempt->request->cancel,
        .on_data = receive,
        .context = attempt,
    };
    if (!http_send(&http, &attempt->response, error)) {
        return CHAT_FAILED;
    }
    if (attempt->response.status != HTTP_OK) {
        report_refusal(attempt, error);
        return CHAT_FAILED;
    }
    if (attempt->stopped) {
        return CHAT_STOPPED;
    }
    if (!chat_stream_finish(&attempt->stream, error)) {
        return CHAT_FAILED;
    }
    pass_on_speech(attempt);
    return attempt->stream.cut_off ? CHAT_CUT_OFF : CHAT_COMPLETE;
}

// False if the wait would be too long, or was cancelled.
static bool wait_for_turn(const HttpResponse *response, int attempts, int64_t deadline_ms,
                          const atomic_bool *cancel) {
    if (response->retry_after_s > LONGEST_WAIT_S) {
        return false;
    }
    const int64_t wait_ms =
        response->retry_after_s > 0 ? response->retry_after_s * 1000 : FIRST_WAIT_MS << attempts;
    const int64_t end_ms = clock_now_ms() + wait_ms;
    while (end_ms < deadline_ms && !(cancel && *cancel)) {
        if (clock_now_ms() >= end_ms) {
            return true;
        }
        clock_sleep_ms(CANCEL_POLL_MS);
    }
    return false;
}

ChatEnd chat_complete(const Model *model, const ChatRequest *request, Error *error) {
    const int64_t deadline_ms = clock_now_ms() + model->timeout_ms;
    bool extras = true;
    for (int attempts = 0;; attempts++) {
        char *body = request_body(model, request, extras);
        if (!body) {
            error_set(error, "model_failed", "the request could not be written");
            return CHAT_FAILED;
        }
        Attempt attempt = {.request = request};
        const ChatEnd end = send_once(model, body, deadline_ms, &attempt, error);
        free(body);
        chat_stream_free(&attempt.stream);
        buffer_free(&attempt.refusal);
        const int status = attempt.response.status;
        if (end != CHAT_FAILED || attempts + 1 == MAX_ATTEMPTS) {
            return end;
        }
        if (extras && (status == HTTP_BAD_REQUEST || status == HTTP_UNPROCESSABLE)) {
            extras = false;
        } else if ((status != HTTP_TOO_MANY_REQUESTS && status != HTTP_UNAVAILABLE) ||
                   !wait_for_turn(&attempt.response, attempts, deadline_ms, request->cancel)) {
            return CHAT_FAILED;
        }
    }
}
