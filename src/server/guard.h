// Who may use the server. A page on another site can make a browser send requests to loopback,
// either openly (its Origin gives it away) or by pointing its own name here (its Host does).
#ifndef KIBITZ_SERVER_GUARD_H
#define KIBITZ_SERVER_GUARD_H

#include "server/request.h"
#include "server/settings.h"

// The Host must be an address, localhost or an allowed name, and an Origin must be that host or an
// allowed one. The errors are forbidden_host and forbidden_origin.
bool guard_check_site(const ServerSettings *settings, const RequestHead *head, Error *error);

// Whether the request comes from a page elsewhere that the operator has opened the server to.
bool guard_shares_with(const ServerSettings *settings, const RequestHead *head);

// The error is unauthorized.
bool guard_check_token(const ServerSettings *settings, const RequestHead *head, Error *error);

// Checks that each entry of a list of allowed hosts, or origins, is one that a browser could send.
bool guard_check_list(const char *list, bool of_origins, Error *error);

#endif
