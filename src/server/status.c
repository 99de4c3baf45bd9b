#include "server/status.h"

#include <string.h>

#include "base/numbers.h"

static const struct {
    const char *code_prefix;
    int status;
} STATUSES[] = {
    {"unauthorized", HTTP_UNAUTHORIZED},
    {"forbidden_", HTTP_FORBIDDEN},
    {"not_found", HTTP_NOT_FOUND},
    {"wrong_method", HTTP_WRONG_METHOD},
    {"body_too_large", HTTP_TOO_LARGE},
    {"wrong_content_type", HTTP_WRONG_MEDIA_TYPE},
    {"cancelled", HTTP_CLIENT_LEFT},
    {"out_of_memory", HTTP_INTERNAL_ERROR},
    {"engine_", HTTP_BAD_GATEWAY},
    {"cannot_run", HTTP_BAD_GATEWAY},
    {"busy", HTTP_UNAVAILABLE},
    {"stopping", HTTP_UNAVAILABLE},
    {"no_thread", HTTP_UNAVAILABLE},
    {"table_pending", HTTP_UNAVAILABLE},
    {"no_database", HTTP_NOT_FOUND},
    {"no_book", HTTP_NOT_FOUND},
    {"database_busy", HTTP_UNAVAILABLE},
    {"bad_database", HTTP_INTERNAL_ERROR},
    {"newer_database", HTTP_INTERNAL_ERROR},
    {"io_error", HTTP_INTERNAL_ERROR},
};

int status_of_error(const Error *error) {
    for (size_t i = 0; i < ARRAY_LENGTH(STATUSES); i++) {
        const char *prefix = STATUSES[i].code_prefix;
        if (strncmp(error->code, prefix, strlen(prefix)) == 0) {
            return STATUSES[i].status;
        }
    }
    return HTTP_BAD_REQUEST;
}
