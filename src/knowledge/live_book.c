#include "knowledge/live_book.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/http.h"
#include "base/numbers.h"
#include "base/thread.h"
#include "chess/fen.h"
#include "chess/uci_move.h"

enum {
    REPLY_SIZE = 256, // a sensible reply is a few words
    OFFER_TIMEOUT_MS = 5000,
    CLOSING_WAIT_MS = 300,
    HTTP_OK = 200,
};

// Until `is_done`, its thread owns all but the two flags.
typedef struct LiveRequest {
    Thread thread;
    atomic_bool cancel;
    atomic_bool is_done;
    Buffer url;
    int64_t timeout_ms;
    bool is_answered;
    HttpResponse response;
    Error error;
    size_t reply_length;
    char reply[REPLY_SIZE];
} LiveRequest;

static bool collect(void *context, int status, const char *bytes, size_t size) {
    (void)status;
    LiveRequest *request = context;
    const size_t room = REPLY_SIZE - 1 - request->reply_length;
    const size_t kept = size < room ? size : room;
    memcpy(request->reply + request->reply_length, bytes, kept);
    request->reply_length += kept;
    return size < room;
}

static void send_request(void *argument) {
    LiveRequest *request = argument;
    const HttpRequest http = {
        .url = request->url.data,
        .timeout_ms = request->timeout_ms,
        .cancel = &request->cancel,
        .on_data = collect,
        .context = request,
    };
    request->is_answered = http_send(&http, &request->response, &request->error);
    atomic_store(&request->is_done, true);
}

// Frees the finished requests, and returns the number of the others.
static int reap(LiveBook *book) {
    int running = 0;
    for (int i = 0; i < LIVE_BOOK_MAX_REQUESTS; i++) {
        LiveRequest *request = book->requests[i];
        if (request != NULL && atomic_load(&request->is_done)) {
            thread_join(&request->thread);
            buffer_free(&request->url);
            free(request);
            book->requests[i] = NULL;
        }
        running += book->requests[i] != NULL;
    }
    return running;
}

// Takes `url` over. The request stays the book's.
static LiveRequest *start_request(LiveBook *book, Buffer *url, int64_t timeout_ms, Error *error) {
    const bool has_room = reap(book) < LIVE_BOOK_MAX_REQUESTS;
    LiveRequest *request = has_room && !url->failed ? calloc(1, sizeof *request) : NULL;
    if (request != NULL) {
        request->url = *url;
        request->timeout_ms = timeout_ms;
    }
    if (request == NULL || !thread_start(&request->thread, send_request, request)) {
        error_set(error, "busy", "no further request can be started now");
        free(request);
        buffer_free(url);
        return NULL;
    }
    int slot = 0;
    while (book->requests[slot] != NULL) {
        slot++;
    }
    book->requests[slot] = request;
    return request;
}

static Buffer make_url(const char *base, const char *action, const Position *position) {
    Buffer url = {0};
    buffer_printf(&url, "%s%caction=%s&board=", base, strchr(base, '?') != NULL ? '&' : '?',
                  action);
    const FenText fen = fen_format(position);
    for (const char *letter = fen.text; *letter != '\0'; letter++) {
        if (*letter == ' ') {
            buffer_append_text(&url, "%20");
        } else {
            buffer_append_char(&url, *letter);
        }
    }
    return url;
}

static bool wait_for(LiveRequest *request, const LiveQuestion *question, Error *error) {
    const int64_t deadline = clock_now_ms() + question->wait_ms;
    while (!atomic_load(&request->is_done)) {
        const bool is_cancelled = question->cancel != NULL && atomic_load(question->cancel);
        if (is_cancelled || clock_now_ms() >= deadline) {
            atomic_store(&request->cancel, true);
            return is_cancelled ? error_set(error, "cancelled", "the request was cancelled")
                                : error_set(error, "timed_out", "the server took too long");
        }
        clock_sleep_ms(1);
    }
    if (!request->is_answered) {
        return error_set(error, request->error.code, "%s", request->error.message);
    }
    return request->response.status == HTTP_OK ||
           error_set(error, "bad_reply", "the server answered with status %d",
                     request->response.status);
}

static bool begins_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

// The reply ends at its NUL. Nothing of it goes into a message, since it is a stranger's text.
static bool read_reply(char *reply, const Position *position, Move *move, Error *error) {
    static const char *const MISSES[] = {"nobestmove", "unknown", "checkmate", "stalemate"};
    reply += strspn(reply, " \t\r\n");
    if (begins_with(reply, "move:") || begins_with(reply, "egtb:")) {
        char *text = strchr(reply, ':') + 1;
        text[strcspn(text, ",| \t\r\n")] = '\0';
        const Move named = uci_move_parse(position, text);
        if (named == MOVE_NONE || named == MOVE_NULL) {
            return error_set(error, "bad_reply", "the server's move is not legal here");
        }
        *move = named;
        return true;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(MISSES); i++) {
        if (begins_with(reply, MISSES[i])) {
            return true;
        }
    }
    return error_set(error, "bad_reply", "%s",
                     begins_with(reply, "rate limit") ? "the server's rate limit is exceeded"
                                                      : "the reply is not in chessdb's protocol");
}

bool live_book_ask(LiveBook *book, const LiveQuestion *question, Move *move, Error *error) {
    *move = MOVE_NONE;
    Buffer url =
        make_url(question->url, question->wide ? "query" : "querybest", question->position);
    if (!question->may_learn) {
        buffer_append_text(&url, "&learn=0");
    }
    LiveRequest *request = start_request(book, &url, question->wait_ms, error);
    return request != NULL && wait_for(request, question, error) &&
           read_reply(request->reply, question->position, move, error);
}

void live_book_offer(LiveBook *book, const char *url, const Position *position, Move move) {
    Buffer whole = make_url(url, "store", position);
    buffer_printf(&whole, "&move=move:%s", uci_move_format(move, false).text);
    start_request(book, &whole, OFFER_TIMEOUT_MS, NULL);
}

static void wait_for_all(LiveBook *book) {
    const int64_t deadline = clock_now_ms() + CLOSING_WAIT_MS;
    while (reap(book) > 0 && clock_now_ms() < deadline) {
        clock_sleep_ms(1);
    }
}

void live_book_close(LiveBook *book) {
    wait_for_all(book);
    for (int i = 0; i < LIVE_BOOK_MAX_REQUESTS; i++) {
        if (book->requests[i] != NULL) {
            atomic_store(&book->requests[i]->cancel, true);
        }
    }
    wait_for_all(book);
    // Only a look-up of the server's name outlasts that. Its thread keeps its memory.
    for (int i = 0; i < LIVE_BOOK_MAX_REQUESTS; i++) {
        if (book->requests[i] != NULL) {
            pthread_detach(book->requests[i]->thread.handle);
            book->requests[i] = NULL;
        }
    }
}
