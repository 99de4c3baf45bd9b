// Routes about the server itself, and its files.
#include <string.h>
#include <strings.h>

#include "base/version.h"
#include "explain/ask/question.h"
#include "knowledge/known_play.h"
#include "render/json.h"
#include "render/json_build.h"
#include "server/routes.h"
#include "server/status.h"

bool route_health(Exchange *exchange, Error *error) {
    return exchange_send_json(exchange, json_pack("{ss}", "status", "ok"), error);
}

static json_t *limits_json(const ServerSettings *settings) {
    const Effort effort = settings_bound_effort(settings, settings->default_effort);
    return json_pack("{sI sI sI si si si si}", "default_nodes", (json_int_t)effort.nodes,
                     "max_nodes", (json_int_t)settings->max_nodes, "max_time",
                     (json_int_t)settings->max_time_ms, "max_body", settings->max_body_bytes,
                     "max_question", QUESTION_MAX_LENGTH, "engines", settings->engine_count,
                     "queue", settings->queue_limit);
}

bool route_info(Exchange *exchange, Error *error) {
    const Services *services = exchange->services;
    json_t *paths = json_array();
    for (const Route *route = ROUTES; route->path != NULL; route++) {
        json_array_append_new(paths, json_string(route->path));
    }
    const Model *model = services->settings.model;
    json_t *info = json_pack("{si ss ss so so so}", "schema", RENDER_JSON_SCHEMA, "version",
                             KIBITZ_VERSION, "engine", pool_engine_name(services->engines), "model",
                             model != NULL ? render_json_text(model->name) : json_null(), "limits",
                             limits_json(&services->settings), "routes", paths);
    const KnownPlay *known = services->settings.known;
    info = render_json_join(info, json_pack("{sb sb}", "database",
                                            known_play_has(known, KNOWN_FROM_DATABASE), "book",
                                            known_play_has(known, KNOWN_FROM_BOOK)));
    return exchange_send_json(exchange, info, error);
}

bool route_metrics(Exchange *exchange, Error *error) {
    const Services *services = exchange->services;
    const PoolLoad load = pool_load(services->engines);
    const CacheUsage cache = cache_usage(services->cache);
    const struct {
        const char *name;
        const char *help;
        uint64_t value;
    } values[] = {
        {"engines", "Engines in the pool", (uint64_t)load.size},
        {"engines_busy", "Engines at work", (uint64_t)load.busy},
        {"queue_length", "Requests waiting for an engine", (uint64_t)load.waiting},
        {"queue_limit", "Requests that may wait", (uint64_t)services->settings.queue_limit},
        {"connections", "Open connections", (uint64_t)connections_count(services->connections)},
        {"cache_hits_total", "Explanations found in the cache", cache.hits},
        {"cache_misses_total", "Explanations not found in the cache", cache.misses},
        {"cache_entries", "Explanations in the cache", cache.entries},
        {"cache_bytes", "Memory that the cache's entries take", cache.bytes},
    };
    Buffer text = {0};
    metrics_write(services->metrics, &text);
    for (size_t i = 0; i < ARRAY_LENGTH(values); i++) {
        metrics_write_value(&text, values[i].name, values[i].help, values[i].value);
    }
    return exchange_send(exchange, "text/plain; version=0.0.4; charset=utf-8", &text, error);
}

// "gzip;q=0" refuses it.
static bool accepts_gzip(const char *accepted) {
    const char *gzip = accepted != NULL ? strcasestr(accepted, "gzip") : NULL;
    if (gzip == NULL) {
        return false;
    }
    const char *weight = gzip + strcspn(gzip, ",=");
    return *weight != '=' || strtod(weight + 1, NULL) > 0;
}

bool route_file(Exchange *exchange, Error *error) {
    const RequestHead *head = &exchange->head;
    const Asset *asset = assets_find(exchange->services->assets, head->path);
    Reply *reply = &exchange->reply;
    const bool is_compressed = asset->gzip != NULL && accepts_gzip(head->accept_encoding);
    Buffer body = {0};
    buffer_append(&body, is_compressed ? asset->gzip : asset->bytes,
                  is_compressed ? asset->gzip_size : asset->size);
    if (body.failed) {
        buffer_free(&body);
        return error_out_of_memory(error);
    }
    reply_add_header(reply, "Cache-Control", asset->cache_control);
    reply_add_header(reply, "ETag", asset->etag);
    if (is_compressed) {
        reply_add_header(reply, "Content-Encoding", "gzip");
    }
    // A 304 must state the length of the body that it stands for. The library leaves the body out.
    const bool is_known = head->if_none_match != NULL && strstr(head->if_none_match, asset->etag);
    reply_send(reply, is_known ? HTTP_NOT_MODIFIED : HTTP_OK, asset->content_type, &body);
    return true;
}
