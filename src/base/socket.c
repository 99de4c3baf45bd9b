#include "base/socket.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/clock.h"

typedef union AnyAddress {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
} AnyAddress;

static SocketAddress describe(const AnyAddress *address) {
    SocketAddress result = {0};
    if (address->any.sa_family == AF_INET) {
        const uint32_t host = ntohl(address->ipv4.sin_addr.s_addr);
        inet_ntop(AF_INET, &address->ipv4.sin_addr, result.host, sizeof result.host);
        result.port = ntohs(address->ipv4.sin_port);
        result.is_loopback = host >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
        result.is_wildcard = host == INADDR_ANY;
    } else if (address->any.sa_family == AF_INET6) {
        const struct in6_addr *host = &address->ipv6.sin6_addr;
        inet_ntop(AF_INET6, host, result.host, sizeof result.host);
        result.port = ntohs(address->ipv6.sin6_port);
        result.is_loopback = IN6_IS_ADDR_LOOPBACK(host);
        result.is_wildcard = IN6_IS_ADDR_UNSPECIFIED(host);
    }
    return result;
}

// Leaves the cause of a failure in errno.
static int listen_at(const struct addrinfo *candidate, SocketAddress *address) {
    const int listener = socket(candidate->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (listener < 0) {
        return -1;
    }
    const int yes = 1;
    AnyAddress bound = {0};
    socklen_t size = sizeof bound;
    if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
        bind(listener, candidate->ai_addr, candidate->ai_addrlen) != 0 ||
        listen(listener, SOMAXCONN) != 0 || getsockname(listener, &bound.any, &size) != 0) {
        const int cause = errno;
        close(listener);
        errno = cause;
        return -1;
    }
    *address = describe(&bound);
    return listener;
}

int socket_listen(const char *host, int port, SocketAddress *address, Error *error) {
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *candidates = NULL;
    const int fault = getaddrinfo(host, service, &wanted, &candidates);
    if (fault != 0) {
        error_set(error, "cannot_listen", "cannot listen on '%s': %s", host, gai_strerror(fault));
        return -1;
    }
    int listener = -1;
    int cause = 0;
    // A port that is taken on one of a name's addresses is not tried on the next: clients would
    // reach either server by chance.
    for (const struct addrinfo *candidate = candidates;
         candidate != NULL && listener < 0 && cause != EADDRINUSE; candidate = candidate->ai_next) {
        listener = listen_at(candidate, address);
        cause = errno;
    }
    freeaddrinfo(candidates);
    if (listener < 0) {
        error_set(error, cause == EADDRINUSE ? "port_in_use" : "cannot_listen",
                  "cannot listen on %s, port %d: %s", host, port, strerror(cause));
    }
    return listener;
}

int socket_make_room(int wanted) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= (rlim_t)wanted) {
        return wanted;
    }
    const rlim_t before = limit.rlim_cur;
    limit.rlim_cur = limit.rlim_max < (rlim_t)wanted ? limit.rlim_max : (rlim_t)wanted;
    return (int)(setrlimit(RLIMIT_NOFILE, &limit) == 0 ? limit.rlim_cur : before);
}

SocketAddress socket_peer(int socket) {
    AnyAddress peer = {0};
    socklen_t size = sizeof peer;
    return getpeername(socket, &peer.any, &size) == 0 ? describe(&peer) : (SocketAddress){0};
}

bool socket_peer_left(int socket) {
    struct pollfd watched = {.fd = socket, .events = POLLRDHUP};
    return poll(&watched, 1, 0) > 0;
}

void socket_drain(int socket, int64_t deadline) {
    char discarded[16384];
    struct pollfd watched = {.fd = socket, .events = POLLIN};
    for (int64_t now = clock_now_ms(); now < deadline; now = clock_now_ms()) {
        if (poll(&watched, 1, (int)(deadline - now)) <= 0 ||
            recv(socket, discarded, sizeof discarded, MSG_DONTWAIT) <= 0) {
            return;
        }
    }
}

void socket_cut(int socket) {
    shutdown(socket, SHUT_RDWR);
}

void socket_close(int socket) {
    close(socket);
}

bool socket_is_address(const char *text) {
    struct in6_addr parsed;
    return inet_pton(AF_INET, text, &parsed) == 1 || inet_pton(AF_INET6, text, &parsed) == 1;
}
