#include "uci/inbox.h"

#include <stdlib.h>
#include <string.h>

enum {
    // A long script is read only this far ahead, which also bounds each walk of the list.
    INBOX_MAX_ORDERS = 4096,
    INBOX_MAX_BYTES = 16 << 20,
};

Order *order_create(const char *text) {
    const size_t size = strlen(text) + 1;
    Order *order = calloc(1, sizeof *order + size);
    if (order != NULL) {
        memcpy(order->text, text, size);
    }
    return order;
}

void inbox_init(Inbox *inbox) {
    *inbox = (Inbox){0};
    mutex_init(&inbox->mutex);
    condition_init(&inbox->changed);
}

void inbox_destroy(Inbox *inbox) {
    condition_destroy(&inbox->changed);
    mutex_destroy(&inbox->mutex);
}

static bool is_search(const Order *order) {
    return order->kind == ORDER_SEARCH || order->kind == ORDER_OPEN_SEARCH;
}

static void stop_order(Order *order) {
    atomic_store(&order->signals.stop, true);
    atomic_store(&order->signals.pondering, false);
}

static void stop_searches_that_wait(Inbox *inbox) {
    for (Order *order = inbox->first; order != NULL; order = order->next) {
        if (order->kind == ORDER_OPEN_SEARCH || atomic_load(&order->signals.pondering)) {
            stop_order(order);
        }
    }
}

// Frees the order that follows `previous`, or the first if that is NULL.
static void remove_after(Inbox *inbox, Order *previous) {
    Order **link = previous != NULL ? &previous->next : &inbox->first;
    Order *order = *link;
    *link = order->next;
    if (inbox->last == order) {
        inbox->last = previous;
    }
    inbox->count--;
    inbox->bytes -= strlen(order->text);
    free(order);
    condition_wake_all(&inbox->changed);
}

static bool is_full(const Inbox *inbox) {
    return inbox->count >= INBOX_MAX_ORDERS || inbox->bytes >= INBOX_MAX_BYTES;
}

static bool is_searching(const Inbox *inbox) {
    return inbox->searching && !atomic_load(&inbox->first->signals.stop);
}

bool inbox_add(Inbox *inbox, Order *order) {
    mutex_lock(&inbox->mutex);
    // Behind a search that waits for the GUI, a new `go` would never run, and a full inbox never
    // empty.
    if (is_search(order) || order->kind == ORDER_COUNT || is_full(inbox)) {
        stop_searches_that_wait(inbox);
    }
    while (is_full(inbox)) {
        condition_wait(&inbox->changed, &inbox->mutex);
    }
    const bool answer_now = order->kind == ORDER_READY && is_searching(inbox);
    if (answer_now) {
        free(order);
    } else {
        *(inbox->last != NULL ? &inbox->last->next : &inbox->first) = order;
        inbox->last = order;
        inbox->count++;
        inbox->bytes += strlen(order->text);
        condition_wake_all(&inbox->changed);
    }
    mutex_unlock(&inbox->mutex);
    return !answer_now;
}

void inbox_stop(Inbox *inbox) {
    mutex_lock(&inbox->mutex);
    for (Order *order = inbox->first; order != NULL; order = order->next) {
        stop_order(order);
    }
    mutex_unlock(&inbox->mutex);
}

void inbox_ponder_hit(Inbox *inbox) {
    mutex_lock(&inbox->mutex);
    for (Order *order = inbox->first; order != NULL; order = order->next) {
        atomic_store(&order->signals.pondering, false);
    }
    mutex_unlock(&inbox->mutex);
}

void inbox_close(Inbox *inbox, bool quit) {
    mutex_lock(&inbox->mutex);
    stop_searches_that_wait(inbox);
    for (Order *order = inbox->first; quit && order != NULL; order = order->next) {
        if (is_search(order)) {
            stop_order(order);
        }
    }
    inbox->closed = true;
    condition_wake_all(&inbox->changed);
    mutex_unlock(&inbox->mutex);
}

Order *inbox_next(Inbox *inbox) {
    mutex_lock(&inbox->mutex);
    while (inbox->first == NULL && !inbox->closed) {
        condition_wait(&inbox->changed, &inbox->mutex);
    }
    Order *order = inbox->first;
    mutex_unlock(&inbox->mutex);
    return order;
}

void inbox_finish_order(Inbox *inbox) {
    mutex_lock(&inbox->mutex);
    remove_after(inbox, NULL);
    mutex_unlock(&inbox->mutex);
}

int inbox_begin_search(Inbox *inbox) {
    mutex_lock(&inbox->mutex);
    inbox->searching = true;
    int ready_count = 0;
    Order *previous = inbox->first;
    while (is_searching(inbox) && previous->next != NULL) {
        if (previous->next->kind == ORDER_READY) {
            remove_after(inbox, previous);
            ready_count++;
        } else {
            previous = previous->next;
        }
    }
    mutex_unlock(&inbox->mutex);
    return ready_count;
}

void inbox_end_search(Inbox *inbox) {
    mutex_lock(&inbox->mutex);
    inbox->searching = false;
    mutex_unlock(&inbox->mutex);
}
