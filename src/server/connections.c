#include "server/connections.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/queue.h>

#include "base/clock.h"
#include "base/condition.h"
#include "base/socket.h"

enum {
    CHECKS_PER_TIMEOUT = 10,
};

struct Connection {
    LIST_ENTRY(Connection) link;
    int socket;
    int timeout_ms;
    atomic_int_least64_t deadline;
};

struct Connections {
    Mutex mutex;
    Condition closing_begun;
    Thread watcher;
    bool closing;
    int timeout_ms;
    int count;
    LIST_HEAD(, Connection) open;
};

static void cut_overdue(const Connections *connections) {
    const int64_t now = clock_now_ms();
    for (Connection *connection = LIST_FIRST(&connections->open); connection != NULL;
         connection = LIST_NEXT(connection, link)) {
        if (atomic_load(&connection->deadline) < now) {
            socket_cut(connection->socket);
        }
    }
}

static void watch(void *argument) {
    Connections *connections = argument;
    const int interval = connections->timeout_ms / CHECKS_PER_TIMEOUT + 1;
    mutex_lock(&connections->mutex);
    while (!connections->closing) {
        cut_overdue(connections);
        condition_wait_until(&connections->closing_begun, &connections->mutex,
                             clock_now_ms() + interval);
    }
    mutex_unlock(&connections->mutex);
}

static void destroy(Connections *connections) {
    condition_destroy(&connections->closing_begun);
    mutex_destroy(&connections->mutex);
    free(connections);
}

Connections *connections_open(int timeout_ms, Error *error) {
    Connections *connections = calloc(1, sizeof *connections);
    if (connections == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    mutex_init(&connections->mutex);
    condition_init(&connections->closing_begun);
    connections->timeout_ms = timeout_ms;
    if (!thread_start(&connections->watcher, watch, connections)) {
        destroy(connections);
        error_set(error, "no_thread", "the system refused to start a thread");
        return NULL;
    }
    return connections;
}

void connections_close(Connections *connections) {
    if (connections == NULL) {
        return;
    }
    mutex_lock(&connections->mutex);
    connections->closing = true;
    condition_wake_all(&connections->closing_begun);
    mutex_unlock(&connections->mutex);
    thread_join(&connections->watcher);
    destroy(connections);
}

int connections_count(Connections *connections) {
    mutex_lock(&connections->mutex);
    const int count = connections->count;
    mutex_unlock(&connections->mutex);
    return count;
}

Connection *connections_add(Connections *connections, int socket) {
    Connection *connection = calloc(1, sizeof *connection);
    if (connection == NULL) {
        return NULL;
    }
    connection->socket = socket;
    connection->timeout_ms = connections->timeout_ms;
    connection_start_clock(connection);
    mutex_lock(&connections->mutex);
    LIST_INSERT_HEAD(&connections->open, connection, link);
    connections->count++;
    mutex_unlock(&connections->mutex);
    return connection;
}

void connections_remove(Connections *connections, Connection *connection) {
    if (connection == NULL) {
        return;
    }
    mutex_lock(&connections->mutex);
    LIST_REMOVE(connection, link);
    connections->count--;
    mutex_unlock(&connections->mutex);
    free(connection);
}

int connection_socket(const Connection *connection) {
    return connection->socket;
}

void connection_start_clock(Connection *connection) {
    atomic_store(&connection->deadline, clock_now_ms() + connection->timeout_ms);
}

void connection_stop_clock(Connection *connection) {
    atomic_store(&connection->deadline, INT64_MAX);
}
