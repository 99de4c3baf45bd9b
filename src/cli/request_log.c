#include "cli/request_log.h"

#include <stdio.h>
#include <time.h>

#include "render/json.h"

typedef struct Timestamp {
    char text[32];
} Timestamp;

static Timestamp timestamp_now(void) {
    Timestamp stamp;
    const time_t now = time(NULL);
    struct tm parts;
    strftime(stamp.text, sizeof stamp.text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    return stamp;
}

void request_log_text(void *context, const RequestRecord *record) {
    (void)context;
    const char *code = record->error_code;
    fprintf(stderr, "%s %s %s %s %d %zuB %.1fms%s%s\n", timestamp_now().text, record->client,
            record->method, record->path, record->status, record->bytes,
            (double)record->duration_us / 1e3, code != NULL ? " " : "", code != NULL ? code : "");
}

void request_log_json(void *context, const RequestRecord *record) {
    (void)context;
    json_t *object =
        json_pack("{si ss ss ss ss si sI sf ss*}", "schema", RENDER_JSON_SCHEMA, "time",
                  timestamp_now().text, "client", record->client, "method", record->method, "path",
                  record->path, "status", record->status, "bytes", (json_int_t)record->bytes,
                  "seconds", (double)record->duration_us / 1e6, "error", record->error_code);
    Buffer line = {0};
    render_json_line(&line, object);
    fputs(buffer_text(&line), stderr);
    buffer_free(&line);
    json_decref(object);
}
