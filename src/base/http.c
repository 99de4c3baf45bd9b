#include "base/http.h"

#include <curl/curl.h>
#include <pthread.h>
#include <string.h>

#include "base/loader.h"
#include "base/numbers.h"
#include "base/version.h"

enum {
    CONNECT_TIMEOUT_MS = 5000,
    CANCEL_POLL_MS = 50,
};

typedef struct Curl {
    bool loaded;
    CURLcode (*global_init)(long flags);
    CURL *(*easy_init)(void);
    CURLcode (*easy_setopt)(CURL *easy, CURLoption option, ...);
    CURLcode (*easy_getinfo)(CURL *easy, CURLINFO info, ...);
    const char *(*easy_strerror)(CURLcode code);
    void (*easy_cleanup)(CURL *easy);
    CURLM *(*multi_init)(void);
    CURLMcode (*multi_add_handle)(CURLM *multi, CURL *easy);
    CURLMcode (*multi_perform)(CURLM *multi, int *running);
    CURLMcode (*multi_poll)(CURLM *multi, struct curl_waitfd *more, unsigned count, int timeout_ms,
                            int *ready);
    CURLMsg *(*multi_info_read)(CURLM *multi, int *left);
    CURLMcode (*multi_remove_handle)(CURLM *multi, CURL *easy);
    CURLMcode (*multi_cleanup)(CURLM *multi);
    struct curl_slist *(*slist_append)(struct curl_slist *list, const char *text);
    void (*slist_free_all)(struct curl_slist *list);
} Curl;

typedef struct Transfer {
    const HttpRequest *request;
    CURL *easy;
    bool hung_up;
} Transfer;

// Filled once, and constant from then on.
static Curl curl; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static void load_curl(void) {
    static const char *const NAMES[] = {"libcurl.so.4", "libcurl-gnutls.so.4", "libcurl.4.dylib"};
    void *library = loader_open(NAMES, ARRAY_LENGTH(NAMES));
    curl.loaded = library && loader_bind(library, "curl_global_init", &curl.global_init) &&
                  loader_bind(library, "curl_easy_init", &curl.easy_init) &&
                  loader_bind(library, "curl_easy_setopt", &curl.easy_setopt) &&
                  loader_bind(library, "curl_easy_getinfo", &curl.easy_getinfo) &&
                  loader_bind(library, "curl_easy_strerror", &curl.easy_strerror) &&
                  loader_bind(library, "curl_easy_cleanup", &curl.easy_cleanup) &&
                  loader_bind(library, "curl_multi_init", &curl.multi_init) &&
                  loader_bind(library, "curl_multi_add_handle", &curl.multi_add_handle) &&
                  loader_bind(library, "curl_multi_perform", &curl.multi_perform) &&
                  loader_bind(library, "curl_multi_poll", &curl.multi_poll) &&
                  loader_bind(library, "curl_multi_info_read", &curl.multi_info_read) &&
                  loader_bind(library, "curl_multi_remove_handle", &curl.multi_remove_handle) &&
                  loader_bind(library, "curl_multi_cleanup", &curl.multi_cleanup) &&
                  loader_bind(library, "curl_slist_append", &curl.slist_append) &&
                  loader_bind(library, "curl_slist_free_all", &curl.slist_free_all) &&
                  curl.global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
}

bool http_prepare(Error *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_curl);
    return curl.loaded ||
           error_set(error, "no_http", "libcurl 7.66 or later is needed (on Debian: libcurl4)");
}

static int status_of(CURL *easy) {
    long status = 0;
    curl.easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &status);
    return (int)status;
}

static size_t receive(char *bytes, size_t size, size_t count, void *context) {
    Transfer *transfer = context;
    const HttpRequest *request = transfer->request;
    transfer->hung_up =
        !request->on_data(request->context, status_of(transfer->easy), bytes, size * count);
    return transfer->hung_up ? 0 : size * count;
}

static bool list_headers(const HttpRequest *request, struct curl_slist **headers) {
    // Some servers never answer the "Expect: 100-continue" that libcurl sends with a long body.
    *headers = curl.slist_append(NULL, "Expect:");
    bool listed = *headers != NULL;
    for (size_t i = 0; listed && request->headers && request->headers[i]; i++) {
        listed = curl.slist_append(*headers, request->headers[i]) != NULL;
    }
    return listed;
}

static void configure(Transfer *transfer, struct curl_slist *headers) {
    const HttpRequest *request = transfer->request;
    CURL *easy = transfer->easy;
    curl.easy_setopt(easy, CURLOPT_URL, request->url);
    curl.easy_setopt(easy, CURLOPT_HTTPHEADER, headers);
    curl.easy_setopt(easy, CURLOPT_USERAGENT, "kibitz/" KIBITZ_VERSION);
    curl.easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl.easy_setopt(easy, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_TIMEOUT_MS);
    curl.easy_setopt(easy, CURLOPT_TIMEOUT_MS,
                     request->timeout_ms > 0 ? (long)request->timeout_ms : 1L);
    curl.easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    curl.easy_setopt(easy, CURLOPT_WRITEDATA, transfer);
    if (request->body) {
        curl.easy_setopt(easy, CURLOPT_POSTFIELDS, request->body);
    }
}

// The easy interface would notice a cancellation only once a second.
static CURLcode run(CURLM *multi, const atomic_bool *cancel) {
    int running = 1;
    while (running) {
        if (cancel && *cancel) {
            return CURLE_ABORTED_BY_CALLBACK;
        }
        if (curl.multi_perform(multi, &running) != CURLM_OK ||
            (running && curl.multi_poll(multi, NULL, 0, CANCEL_POLL_MS, NULL) != CURLM_OK)) {
            return CURLE_RECV_ERROR;
        }
    }
    int left = 0;
    const CURLMsg *message = curl.multi_info_read(multi, &left);
    return message ? message->data.result : CURLE_RECV_ERROR;
}

static bool report(CURLcode code, Error *error) {
    switch (code) {
    case CURLE_OK:
        return true;
    case CURLE_OUT_OF_MEMORY:
        return error_out_of_memory(error);
    case CURLE_ABORTED_BY_CALLBACK:
        return error_set(error, "cancelled", "the request was cancelled");
    case CURLE_OPERATION_TIMEDOUT:
        return error_set(error, "timed_out", "the server took too long");
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
        return error_set(error, "unreachable", "the server cannot be reached");
    default:
        return error_set(error, "broken_connection", "the connection failed (%s)",
                         curl.easy_strerror(code));
    }
}

bool http_is_url(const char *text) {
    return strncmp(text, "http://", strlen("http://")) == 0 ||
           strncmp(text, "https://", strlen("https://")) == 0;
}

bool http_send(const HttpRequest *request, HttpResponse *response, Error *error) {
    *response = (HttpResponse){0};
    if (!http_is_url(request->url)) {
        return error_set(error, "unreachable", "a URL must begin with http:// or https://");
    }
    if (!http_prepare(error)) {
        return false;
    }
    Transfer transfer = {.request = request, .easy = curl.easy_init()};
    CURLM *multi = curl.multi_init();
    struct curl_slist *headers = NULL;
    CURLcode code = CURLE_OUT_OF_MEMORY;
    if (transfer.easy && multi && list_headers(request, &headers) &&
        curl.multi_add_handle(multi, transfer.easy) == CURLM_OK) {
        configure(&transfer, headers);
        code = run(multi, request->cancel);
        curl_off_t wait = 0;
        curl.easy_getinfo(transfer.easy, CURLINFO_RETRY_AFTER, &wait);
        *response = (HttpResponse){.status = status_of(transfer.easy), .retry_after_s = wait};
        curl.multi_remove_handle(multi, transfer.easy);
    }
    curl.easy_cleanup(transfer.easy);
    curl.multi_cleanup(multi);
    curl.slist_free_all(headers);
    return report(transfer.hung_up ? CURLE_OK : code, error);
}
