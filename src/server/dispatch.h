// From a request to its route: what is checked before the body is read, and after.
#ifndef KIBITZ_SERVER_DISPATCH_H
#define KIBITZ_SERVER_DISPATCH_H

#include "server/routes.h"

// Judges the head alone. `route` is NULL for an unknown path.
bool dispatch_admit(Exchange *exchange, const Route *route, Error *error);

// The error is body_too_large.
bool dispatch_check_size(const Exchange *exchange, uint64_t body_size, Error *error);

// Whether the admitted request may keep its thread for long.
bool dispatch_is_slow(const Exchange *exchange, const Route *route);

// Runs the route of an admitted request, and finishes the exchange.
void dispatch_run(Exchange *exchange, const Route *route, const Buffer *body);

#endif
