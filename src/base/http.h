// An HTTP client, on libcurl. Linking libcurl would add its thirty libraries to every start of the
// program, so it is loaded by the first caller who needs it. Any thread may call these functions.
#ifndef KIBITZ_BASE_HTTP_H
#define KIBITZ_BASE_HTTP_H

#include <stdatomic.h>
#include <stddef.h>

#include "base/error.h"

typedef struct HttpResponse {
    int status;
    int64_t retry_after_s; // 0 if the server named no wait
} HttpResponse;

typedef struct HttpRequest {
    const char *url;            // http or https. Redirects are not followed
    const char *const *headers; // "Name: value", ending with NULL; may be NULL
    const char *body;           // to POST; NULL for a GET
    int64_t timeout_ms;         // for the whole exchange
    const atomic_bool *cancel;  // may be NULL
    // Gets the body as it arrives, whatever the status. Returning false hangs up, which is no
    // error.
    bool (*on_data)(void *context, int status, const char *bytes, size_t size);
    void *context;
} HttpRequest;

// Whether it begins as http_send() requires.
bool http_is_url(const char *text);

// Loads libcurl now, to report its absence (no_http) early.
bool http_prepare(Error *error);

// True if the server answered, with any status. Otherwise no_http, unreachable, timed_out,
// cancelled or broken_connection; the message never holds the URL, which may hold a secret.
bool http_send(const HttpRequest *request, HttpResponse *response, Error *error);

#endif
