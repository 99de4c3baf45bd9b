// The head of an HTTP request. The strings are the client's own bytes; a missing header is NULL.
#ifndef KIBITZ_SERVER_REQUEST_H
#define KIBITZ_SERVER_REQUEST_H

typedef struct RequestHead {
    const char *method;
    const char *path; // without the query
    const char *host;
    const char *origin;
    const char *authorization;
    const char *content_type;
    const char *content_length;
    const char *accept_encoding;
    const char *if_none_match;
} RequestHead;

#endif
