#include "llm/model.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/http.h"

static bool is_visible_ascii(const char *text) {
    for (; *text; text++) {
        if (*text <= ' ' || *text > '~') {
            return false;
        }
    }
    return true;
}

// What follows the scheme, or NULL.
static const char *authority_of(const char *url) {
    if (strncmp(url, "http://", strlen("http://")) == 0) {
        return url + strlen("http://");
    }
    return strncmp(url, "https://", strlen("https://")) == 0 ? url + strlen("https://") : NULL;
}

static bool check_settings(const ModelSettings *settings, Error *error) {
    const char *authority = settings->url ? authority_of(settings->url) : NULL;
    if (!authority || !*authority || *authority == '/' || !is_visible_ascii(settings->url)) {
        return error_set(error, "bad_model",
                         "the model's URL must look like http://127.0.0.1:8080");
    }
    if (!settings->name || !*settings->name) {
        return error_set(error, "bad_model", "the model needs a name");
    }
    if (settings->key && !is_visible_ascii(settings->key)) {
        return error_set(error, "bad_model", "the key may hold no spaces or control characters");
    }
    return true;
}

static char *endpoint_of(const char *url) {
    static const char ROUTE[] = "/chat/completions";
    const char *query = url + strcspn(url, "?");
    size_t length = (size_t)(query - url);
    while (url[length - 1] == '/') {
        length--;
    }
    Buffer endpoint = {0};
    buffer_append(&endpoint, url, length);
    const char *path = endpoint.failed ? NULL : strchr(authority_of(endpoint.data), '/');
    if (!path || !strstr(path, ROUTE)) {
        buffer_printf(&endpoint, "%s%s", path && strstr(path, "/v1") ? "" : "/v1", ROUTE);
    }
    buffer_append_text(&endpoint, query);
    if (endpoint.failed) {
        buffer_free(&endpoint);
    }
    return endpoint.data;
}

Model *model_open(const ModelSettings *settings, Error *error) {
    if (!check_settings(settings, error) || !http_prepare(error)) {
        return NULL;
    }
    Model *model = calloc(1, sizeof *model);
    if (!model) {
        error_out_of_memory(error);
        return NULL;
    }
    Buffer authorization = {0};
    if (settings->key && *settings->key) {
        buffer_printf(&authorization, "Authorization: Bearer %s", settings->key);
    }
    model->authorization = authorization.data;
    model->endpoint = endpoint_of(settings->url);
    model->name = strdup(settings->name);
    model->timeout_ms = settings->timeout_ms > 0 ? settings->timeout_ms : MODEL_DEFAULT_TIMEOUT_MS;
    model->max_tokens = settings->max_tokens > 0 ? settings->max_tokens : MODEL_DEFAULT_MAX_TOKENS;
    if (!model->endpoint || !model->name || authorization.failed) {
        model_close(model);
        error_out_of_memory(error);
        return NULL;
    }
    return model;
}

void model_close(Model *model) {
    if (!model) {
        return;
    }
    free(model->endpoint);
    free(model->name);
    free(model->authorization);
    free(model);
}
