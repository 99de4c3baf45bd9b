#include "server/dispatch.h"

#include <string.h>
#include <strings.h>

#include "base/json_text.h"
#include "server/guard.h"
#include "server/status.h"

enum {
    MAX_JSON_VALUES = 20000,
};

static bool has_method(const Exchange *exchange, const char *method) {
    return strcmp(exchange->head.method, method) == 0;
}

static bool takes_body(const Route *route) {
    return (route->traits & ROUTE_POST) != 0;
}

static const char *methods_of(const Route *route) {
    if (!takes_body(route)) {
        return "GET, HEAD";
    }
    return (route->traits & ROUTE_GET) != 0 ? "GET, POST" : "POST";
}

static bool check_method(Exchange *exchange, const Route *route, Error *error) {
    if ((has_method(exchange, "GET") && (route->traits & ROUTE_GET) != 0) ||
        has_method(exchange, takes_body(route) ? "POST" : "HEAD")) {
        return true;
    }
    reply_add_header(&exchange->reply, "Allow", methods_of(route));
    return error_set(error, "wrong_method", "%s takes %s, not %s", exchange->head.path,
                     methods_of(route), exchange->head.method);
}

// A browser sends this type to another site only after asking that site's leave.
static bool check_content_type(const char *type, Error *error) {
    static const char JSON[] = "application/json";
    return (type != NULL && strcspn(type, "; ") == strlen(JSON) &&
            strncasecmp(type, JSON, strlen(JSON)) == 0) ||
           error_set(error, "wrong_content_type",
                     "send the body as JSON, with the header 'Content-Type: %s'", JSON);
}

bool dispatch_check_size(const Exchange *exchange, uint64_t body_size, Error *error) {
    const int limit = exchange->services->settings.max_body_bytes;
    return body_size <= (uint64_t)limit ||
           error_set(error, "body_too_large", "the body is larger than the limit of %d bytes",
                     limit);
}

static bool check_capacity(const Services *services, Error *error) {
    if (atomic_load(&services->phase) != PHASE_SERVING) {
        return error_set(error, "stopping", "the server is stopping; try again soon");
    }
    return connections_count(services->connections) <= services->settings.max_connections ||
           error_set(error, "busy", "the server has too many connections; try again soon");
}

bool dispatch_admit(Exchange *exchange, const Route *route, Error *error) {
    const ServerSettings *settings = &exchange->services->settings;
    const RequestHead *head = &exchange->head;
    const uint64_t length = head->content_length ? strtoull(head->content_length, NULL, 10) : 0;
    if (!guard_check_site(settings, head, error) || !check_capacity(exchange->services, error) ||
        !dispatch_check_size(exchange, length, error)) {
        return false;
    }
    if (route == NULL) {
        return error_set(error, "not_found", "there is no %s; /api/v1/info lists the routes",
                         head->path);
    }
    if (has_method(exchange, "OPTIONS")) {
        return true; // a browser's preflight never carries the token
    }
    return ((route->traits & ROUTE_PUBLIC) != 0 || guard_check_token(settings, head, error)) &&
           check_method(exchange, route, error) &&
           (!takes_body(route) || check_content_type(head->content_type, error));
}

bool dispatch_is_slow(const Exchange *exchange, const Route *route) {
    return takes_body(route) && !has_method(exchange, "OPTIONS");
}

static void answer_options(Exchange *exchange, const Route *route) {
    Reply *reply = &exchange->reply;
    reply_add_header(reply, "Allow", methods_of(route));
    if (guard_shares_with(&exchange->services->settings, &exchange->head)) {
        reply_add_header(reply, "Access-Control-Allow-Methods", methods_of(route));
        reply_add_header(reply, "Access-Control-Allow-Headers", "Authorization, Content-Type");
        reply_add_header(reply, "Access-Control-Max-Age", "600");
    }
    reply_send(reply, HTTP_NO_CONTENT, NULL, &(Buffer){0});
}

static bool parse_body(Exchange *exchange, const Buffer *body, Error *error) {
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    if (body->failed) {
        return error_out_of_memory(error);
    }
    const char *text = buffer_text(body);
    if (json_text_count_values(text) > MAX_JSON_VALUES) {
        return error_set(error, "body_too_large", "the body holds more than %d JSON values",
                         MAX_JSON_VALUES);
    }
    const size_t mark_length = strlen(BYTE_ORDER_MARK);
    const size_t skipped = strncmp(text, BYTE_ORDER_MARK, mark_length) == 0 ? mark_length : 0;
    json_error_t fault;
    exchange->body =
        json_loadb(text + skipped, body->length - skipped, JSON_REJECT_DUPLICATES, &fault);
    if (exchange->body != NULL) {
        return true;
    }
    const bool has_nul = json_error_code(&fault) == json_error_null_character;
    error_set(error, "bad_json", "cannot read the body as JSON: %s",
              has_nul ? "a string holds a NUL character" : fault.text);
    error->line = int_max(fault.line, 0);
    return false;
}

void dispatch_run(Exchange *exchange, const Route *route, const Buffer *body) {
    Error error = {0};
    bool done = true;
    if (has_method(exchange, "OPTIONS")) {
        answer_options(exchange, route);
    } else {
        done = (!takes_body(route) || parse_body(exchange, body, &error)) &&
               route->handler(exchange, &error);
    }
    exchange_finish(exchange, done ? NULL : &error);
}
