// The HTTP server. It keeps no state about its clients, so any replica can answer any request.
//
// http.c gives each connection a thread, on which dispatch.c admits a request and runs its route.
// A route (routes.h) is plain blocking code on an exchange.h. Requests share only services.h.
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
