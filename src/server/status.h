// HTTP statuses, and which of them an error earns.
#ifndef KIBITZ_SERVER_STATUS_H
#define KIBITZ_SERVER_STATUS_H

#include "base/error.h"

enum {
    HTTP_OK = 200,
    HTTP_NO_CONTENT = 204,
    HTTP_NOT_MODIFIED = 304,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_TOO_LARGE = 413,
    HTTP_WRONG_MEDIA_TYPE = 415,
    HTTP_CLIENT_LEFT = 499, // nginx's own, for logs and metrics
    HTTP_INTERNAL_ERROR = 500,
    HTTP_BAD_GATEWAY = 502,
    HTTP_UNAVAILABLE = 503,
};

// An error that is not known to be the server's fault is the request's: 400.
int status_of_error(const Error *error);

#endif
