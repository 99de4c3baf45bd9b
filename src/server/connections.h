// The open connections, and a thread that cuts off any whose client takes too long. The library's
// own timeout counts only silence, so a client that drips one byte at a time would never reach it.
#ifndef KIBITZ_SERVER_CONNECTIONS_H
#define KIBITZ_SERVER_CONNECTIONS_H

#include "base/error.h"

typedef struct Connections Connections;
typedef struct Connection Connection;

Connections *connections_open(int timeout_ms, Error *error);

// Every connection must have been removed. Accepts NULL.
void connections_close(Connections *connections);

int connections_count(Connections *connections);

// Begins to watch a socket, with its clock running. NULL if memory ran out.
Connection *connections_add(Connections *connections, int socket);

// Call it before the socket is closed. Accepts NULL.
void connections_remove(Connections *connections, Connection *connection);

int connection_socket(const Connection *connection);

// It is the client's turn, to send a request or to read a reply: it has the whole timeout.
void connection_start_clock(Connection *connection);

// It is the server's turn.
void connection_stop_clock(Connection *connection);

#endif
