// Each connection has a thread, on which the library calls us. A slow route gets a second thread,
// so that the first is free to pass on what it writes and to notice if the client leaves.
#include "server/http.h"

#include <microhttpd.h>
#include <string.h>

#include "base/clock.h"
#include "base/utf8.h"
#include "server/dispatch.h"
#include "server/guard.h"
#include "server/status.h"

enum {
    CLIENT_POLL_MS = 10,
    HEARTBEAT_MS = 10000, // keeps proxies from closing a silent stream
    LINGER_MS = 1000,
    STREAM_BLOCK_SIZE = 16384,
    CONNECTION_MEMORY = 65536, // also the limit on a request's headers
    // Only quick routes run on a connection's thread. The usual 8 MB for each would exhaust a limit
    // on address space long before the limit on connections.
    CONNECTION_STACK = 256 << 10,
    LOGGED_METHOD_SIZE = 16,
    LOGGED_PATH_SIZE = 128,
};

static const char HEARTBEAT[] = ":\n\n";

static const ReplyHeader COMMON_HEADERS[] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
     "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
     "form-action 'self'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Vary", "Origin, Accept-Encoding"},
};

struct Http {
    struct MHD_Daemon *daemon;
    int listener;
    bool owns_listener; // the library hands it back when it stops listening
};

// One request, from its head to its line in the log.
typedef struct Call {
    Exchange exchange;
    Connection *connection;
    const Route *route; // NULL for an unknown path
    Buffer body;
    uint64_t body_size; // more than the buffer holds, if it is past the limit
    Thread worker;
    bool has_worker;
    bool refused_unread;
    size_t sent_bytes;
    // Copies, because the library may have reused the head's memory by the time of the log.
    char method[LOGGED_METHOD_SIZE];
    char path[LOGGED_PATH_SIZE];
    SocketAddress client;
} Call;

static const char *header(struct MHD_Connection *handle, const char *name) {
    return MHD_lookup_connection_value(handle, MHD_HEADER_KIND, name);
}

static Call *call_create(Services *services, struct MHD_Connection *handle, const char *method,
                         const char *path) {
    Connection *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    Call *call = connection != NULL ? calloc(1, sizeof *call) : NULL;
    if (call == NULL) {
        return NULL;
    }
    const RequestHead head = {
        .method = method,
        .path = path,
        .host = header(handle, "Host"),
        .origin = header(handle, "Origin"),
        .authorization = header(handle, "Authorization"),
        .content_type = header(handle, "Content-Type"),
        .content_length = header(handle, "Content-Length"),
        .accept_encoding = header(handle, "Accept-Encoding"),
        .if_none_match = header(handle, "If-None-Match"),
    };
    exchange_init(&call->exchange, services, &head);
    call->connection = connection;
    call->route = routes_find(services, path);
    call->client = socket_peer(connection_socket(connection));
    utf8_copy_printable(call->method, sizeof call->method, method, strlen(method));
    utf8_copy_printable(call->path, sizeof call->path, path, strlen(path));
    atomic_fetch_add(&services->running_requests, 1);
    return call;
}

static void abandon(Call *call) {
    reply_abandon(&call->exchange.reply);
    atomic_store(&call->exchange.cancel, true);
}

// Cancels work that is no longer wanted. False if the client has left.
static bool watch_client(Call *call) {
    if (socket_peer_left(connection_socket(call->connection))) {
        abandon(call);
        return false;
    }
    if (atomic_load(&call->exchange.services->phase) == PHASE_CANCELLING) {
        atomic_store(&call->exchange.cancel, true);
    }
    return true;
}

static ssize_t await_piece(Call *call, char *bytes, size_t size) {
    const int64_t heartbeat_time = clock_now_ms() + HEARTBEAT_MS;
    for (;;) {
        bool ended = false;
        const size_t count =
            reply_read(&call->exchange.reply, bytes, size, clock_now_ms() + CLIENT_POLL_MS, &ended);
        if (ended) {
            return MHD_CONTENT_READER_END_OF_STREAM;
        }
        if (!watch_client(call)) {
            return MHD_CONTENT_READER_END_WITH_ERROR;
        }
        if (count > 0) {
            return (ssize_t)count;
        }
        if (clock_now_ms() >= heartbeat_time && exchange_has_events(&call->exchange) &&
            size >= sizeof HEARTBEAT) {
            memcpy(bytes, HEARTBEAT, sizeof HEARTBEAT);
            return (ssize_t)strlen(HEARTBEAT);
        }
    }
}

static ssize_t on_stream_read(void *context, uint64_t offset, char *bytes, size_t size) {
    (void)offset;
    Call *call = context;
    connection_stop_clock(call->connection);
    const ssize_t count = await_piece(call, bytes, size);
    call->sent_bytes += count > 0 ? (size_t)count : 0;
    connection_start_clock(call->connection);
    return count;
}

static void add_headers(struct MHD_Response *response, const Exchange *exchange) {
    const Reply *reply = &exchange->reply;
    if (reply->content_type != NULL) {
        MHD_add_response_header(response, "Content-Type", reply->content_type);
    }
    for (int i = 0; i < reply->header_count; i++) {
        MHD_add_response_header(response, reply->headers[i].name, reply->headers[i].value);
    }
    if (MHD_get_response_header(response, "Cache-Control") == NULL) {
        MHD_add_response_header(response, "Cache-Control", "no-store");
    }
    for (size_t i = 0; i < ARRAY_LENGTH(COMMON_HEADERS); i++) {
        MHD_add_response_header(response, COMMON_HEADERS[i].name, COMMON_HEADERS[i].value);
    }
    if (guard_shares_with(&exchange->services->settings, &exchange->head)) {
        MHD_add_response_header(response, "Access-Control-Allow-Origin", exchange->head.origin);
        MHD_add_response_header(response, "Access-Control-Expose-Headers", "Retry-After");
    }
}

// Waits until the route has decided on its reply, and hands that to the library.
static enum MHD_Result respond(Call *call, struct MHD_Connection *handle) {
    Reply *reply = &call->exchange.reply;
    while (reply_await_head(reply, clock_now_ms() + CLIENT_POLL_MS) == REPLY_UNDECIDED) {
        if (!watch_client(call)) {
            return MHD_NO;
        }
    }
    struct MHD_Response *response;
    if (reply->form == REPLY_STREAM) {
        response = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK_SIZE,
                                                     on_stream_read, call, NULL);
    } else {
        call->sent_bytes = reply->bytes.length;
        response = MHD_create_response_from_buffer(reply->bytes.length, reply->bytes.data,
                                                   MHD_RESPMEM_MUST_COPY);
    }
    if (response == NULL) {
        return MHD_NO;
    }
    add_headers(response, &call->exchange);
    connection_start_clock(call->connection);
    const enum MHD_Result queued = MHD_queue_response(handle, (unsigned)reply->status, response);
    MHD_destroy_response(response);
    return queued;
}

static void run_route(void *argument) {
    Call *call = argument;
    dispatch_run(&call->exchange, call->route, &call->body);
}

static void start_route(Call *call) {
    Error error;
    connection_stop_clock(call->connection);
    if (!dispatch_check_size(&call->exchange, call->body_size, &error)) {
        exchange_finish(&call->exchange, &error);
    } else if (!dispatch_is_slow(&call->exchange, call->route)) {
        run_route(call);
    } else if (thread_start(&call->worker, run_route, call)) {
        call->has_worker = true;
    } else {
        error_set(&error, "no_thread", "the system refused to start a thread");
        exchange_finish(&call->exchange, &error);
    }
}

static enum MHD_Result receive_head(Call *call, struct MHD_Connection *handle) {
    Error error;
    if (dispatch_admit(&call->exchange, call->route, &error)) {
        return MHD_YES;
    }
    call->refused_unread =
        call->exchange.head.content_length != NULL || header(handle, "Transfer-Encoding") != NULL;
    exchange_finish(&call->exchange, &error);
    return respond(call, handle);
}

// The library cannot answer in the middle of a body, so the excess of a chunked one is dropped.
static void receive_body(Call *call, const char *bytes, size_t size) {
    call->body_size += size;
    if (dispatch_check_size(&call->exchange, call->body_size, NULL)) {
        buffer_append(&call->body, bytes, size);
    }
}

// Called for the head, for each piece of the body, and once more at its end.
static enum MHD_Result on_request(void *services, struct MHD_Connection *handle, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_size, void **state) {
    (void)version;
    Call *call = *state;
    if (call == NULL) {
        call = call_create(services, handle, method, path);
        *state = call;
        return call != NULL ? receive_head(call, handle) : MHD_NO;
    }
    if (*piece_size > 0) {
        receive_body(call, piece, *piece_size);
        *piece_size = 0;
        return MHD_YES;
    }
    start_route(call);
    return respond(call, handle);
}

static void record(const Call *call, bool delivered) {
    const Exchange *exchange = &call->exchange;
    const Services *services = exchange->services;
    const RequestRecord entry = {
        .client = call->client.host,
        .method = call->method,
        .path = call->path,
        .status = delivered ? exchange->reply.status : HTTP_CLIENT_LEFT,
        .error_code = exchange->error_code,
        .duration_us = clock_now_us() - exchange->started_us,
        .bytes = call->sent_bytes,
    };
    metrics_count_request(services->metrics, call->route != NULL ? call->route->path : "unknown",
                          entry.status, entry.duration_us);
    services_note_faults(services);
    if (services->settings.log != NULL) {
        services->settings.log(services->settings.log_context, &entry);
    }
}

static void on_request_end(void *context, struct MHD_Connection *handle, void **state,
                           enum MHD_RequestTerminationCode cause) {
    (void)handle;
    Services *services = context;
    Call *call = *state;
    if (call == NULL) {
        return;
    }
    abandon(call);
    if (call->has_worker) {
        thread_join(&call->worker);
    }
    record(call, cause == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    atomic_fetch_sub(&services->running_requests, 1);
    // Closing on a body that is still arriving would reset the connection, and lose the refusal.
    if (call->refused_unread) {
        socket_drain(connection_socket(call->connection), clock_now_ms() + LINGER_MS);
    }
    connection_start_clock(call->connection);
    exchange_destroy(&call->exchange);
    buffer_free(&call->body);
    free(call);
    *state = NULL;
}

static void on_connection(void *context, struct MHD_Connection *handle, void **state,
                          enum MHD_ConnectionNotificationCode event) {
    const Services *services = context;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
        connections_remove(services->connections, *state);
        return;
    }
    const int socket =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    *state = connections_add(services->connections, socket);
    if (*state == NULL) {
        socket_cut(socket);
    }
}

static struct MHD_Daemon *start_daemon(Services *services, int listener) {
    const unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD |
                           MHD_USE_POLL | MHD_USE_ITC;
    const unsigned accepted = ACCEPTED_PER_SERVED * (unsigned)services->settings.max_connections;
    // clang-format off
    return MHD_start_daemon(flags, 0, NULL, NULL, on_request, services,
                            MHD_OPTION_LISTEN_SOCKET, listener,
                            MHD_OPTION_CONNECTION_LIMIT, accepted,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
                            MHD_OPTION_THREAD_STACK_SIZE, (size_t)CONNECTION_STACK,
                            MHD_OPTION_NOTIFY_COMPLETED, on_request_end, services,
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, services,
                            MHD_OPTION_END);
    // clang-format on
}

Http *http_start(Services *services, SocketAddress *address, Error *error) {
    Http *http = calloc(1, sizeof *http);
    if (http == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    const ServerSettings *settings = &services->settings;
    http->listener = socket_listen(settings->host, settings->port, address, error);
    if (http->listener >= 0) {
        http->daemon = start_daemon(services, http->listener);
        if (http->daemon != NULL) {
            return http;
        }
        error_set(error, "cannot_listen", "libmicrohttpd failed to start");
    }
    free(http);
    return NULL;
}

void http_stop_listening(Http *http) {
    http->owns_listener = MHD_quiesce_daemon(http->daemon) != MHD_INVALID_SOCKET;
    // It may be closed only once the library has stopped, but must not queue clients until then.
    socket_cut(http->listener);
}

void http_stop(Http *http) {
    MHD_stop_daemon(http->daemon);
    if (http->owns_listener) {
        socket_close(http->listener);
    }
    free(http);
}
