// HTTP itself, through libmicrohttpd. No other file knows that library.
#ifndef KIBITZ_SERVER_HTTP_H
#define KIBITZ_SERVER_HTTP_H

#include "base/socket.h"
#include "server/services.h"

typedef struct Http Http;

// Listens where the settings say, and stores in `address` where that is.
Http *http_start(Services *services, SocketAddress *address, Error *error);

// Refuses new connections; those that are open go on.
void http_stop_listening(Http *http);

// Closes every connection, waits for its thread and frees `http`.
void http_stop(Http *http);

#endif
