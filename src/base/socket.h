// The few things that the server does with sockets itself. The HTTP library does the rest.
#ifndef KIBITZ_BASE_SOCKET_H
#define KIBITZ_BASE_SOCKET_H

#include "base/error.h"

enum {
    SOCKET_HOST_SIZE = 64,
};

typedef struct SocketAddress {
    char host[SOCKET_HOST_SIZE]; // in digits
    int port;
    bool is_loopback;
    bool is_wildcard; // every interface
} SocketAddress;

// Listens on `host`, a name or an address. Port 0 takes any free one. Returns the socket, or -1.
int socket_listen(const char *host, int port, SocketAddress *address, Error *error);

// Raises this process's limit on open sockets and files to `wanted`, as far as the system allows.
// Returns how many of them it may then have.
int socket_make_room(int wanted);

// The other end; its host is empty if that is not known.
SocketAddress socket_peer(int socket);

// Whether the other end has closed or broken the connection. It neither waits nor reads.
bool socket_peer_left(int socket);

// Discards what arrives until the other end closes, or until `deadline` by clock_now_ms().
void socket_drain(int socket, int64_t deadline);

// Ends the conversation and wakes whoever waits on the socket, which its owner must still close.
void socket_cut(int socket);

void socket_close(int socket);

// Whether `text` is an IPv4 or IPv6 address rather than a name.
bool socket_is_address(const char *text);

#endif
