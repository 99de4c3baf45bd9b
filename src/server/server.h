// The HTTP server. It keeps no state about its clients, so any replica can answer any request.
//
//     http.c      a thread for each connection: guard.c admits the request, routes.c picks its
//     route route_*.c   each route is plain blocking code, which writes a reply.h services.h  what
//     requests share: engines, the cache, metrics and the page
#ifndef KIBITZ_SERVER_SERVER_H
#define KIBITZ_SERVER_SERVER_H

#include "base/socket.h"
#include "server/settings.h"

typedef struct Server Server;

// Starts the engines and listens, on threads of its own. The caller must ignore SIGPIPE.
Server *server_start(const ServerSettings *settings, Error *error);

SocketAddress server_address(const Server *server);

// Takes no more requests, lets the running ones finish within the grace period, cancels the rest
// and frees the server. Accepts NULL.
void server_stop(Server *server);

#endif
