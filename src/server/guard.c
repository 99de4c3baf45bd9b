#include "server/guard.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/socket.h"

enum {
    NAME_SIZE = 320, // a name of DNS, with a scheme and a port
};

static const char SEPARATORS[] = ", ";

// Copies the entry at `*cursor`, less a final slash, and moves past it. False at the end.
static bool next_entry(const char **cursor, char entry[NAME_SIZE]) {
    if (*cursor == NULL) {
        return false;
    }
    const char *start = *cursor + strspn(*cursor, SEPARATORS);
    const size_t length = strcspn(start, SEPARATORS);
    *cursor = start + length;
    const bool has_slash = length > 0 && start[length - 1] == '/';
    snprintf(entry, NAME_SIZE, "%.*s", (int)length - has_slash, start);
    return length > 0;
}

static bool list_allows(const char *list, const char *name) {
    char entry[NAME_SIZE];
    while (next_entry(&list, entry)) {
        if (strcmp(entry, "*") == 0 || strcasecmp(entry, name) == 0) {
            return true;
        }
    }
    return false;
}

// What follows the scheme of an origin; NULL if it has none.
static const char *authority_of(const char *origin) {
    const char *separator = strstr(origin, "://");
    return separator != NULL ? separator + strlen("://") : NULL;
}

bool guard_check_list(const char *list, bool of_origins, Error *error) {
    char entry[NAME_SIZE];
    while (next_entry(&list, entry)) {
        if (strcmp(entry, "*") == 0) {
            continue;
        }
        const char *authority = authority_of(entry);
        if (of_origins && (authority == NULL || strpbrk(authority, "/*") != NULL)) {
            return error_set(error, "bad_setting",
                             "'%s' is not an origin, such as https://example.org:8443", entry);
        }
        if (!of_origins && strpbrk(entry, ":/*") != NULL) {
            return error_set(error, "bad_setting",
                             "'%s' is not a bare host name, such as chess.example.org", entry);
        }
    }
    return true;
}

static void copy_host_name(const char *host, char name[NAME_SIZE]) {
    const bool is_bracketed = host[0] == '[';
    const char *start = host + is_bracketed;
    snprintf(name, NAME_SIZE, "%.*s", (int)strcspn(start, is_bracketed ? "]" : ":"), start);
}

// Nobody can point an address elsewhere, as they can a name. Only HTTP/1.0 tools send no Host.
static bool check_host(const ServerSettings *settings, const char *host, Error *error) {
    if (host == NULL) {
        return true;
    }
    char name[NAME_SIZE];
    copy_host_name(host, name);
    return socket_is_address(name) || strcasecmp(name, "localhost") == 0 ||
           strcasecmp(name, settings->host) == 0 || list_allows(settings->allowed_hosts, name) ||
           error_set(error, "forbidden_host",
                     "this server does not answer to the name '%s'; see --allow-host", name);
}

bool guard_shares_with(const ServerSettings *settings, const RequestHead *head) {
    return head->origin != NULL && list_allows(settings->allowed_origins, head->origin);
}

// The scheme is not compared, since a proxy in front may have ended TLS.
static bool is_own_origin(const RequestHead *head) {
    const char *authority = authority_of(head->origin);
    return authority != NULL && head->host != NULL && strcasecmp(authority, head->host) == 0;
}

bool guard_check_site(const ServerSettings *settings, const RequestHead *head, Error *error) {
    if (!check_host(settings, head->host, error)) {
        return false;
    }
    return head->origin == NULL || is_own_origin(head) || guard_shares_with(settings, head) ||
           error_set(error, "forbidden_origin",
                     "pages from '%s' may not use this server; see --allow-origin", head->origin);
}

// Takes the same time wherever the two differ.
static bool is_secret(const char *offered, const char *secret) {
    const size_t offered_length = strlen(offered);
    const size_t secret_length = strlen(secret);
    volatile unsigned difference = offered_length != secret_length;
    for (size_t i = 0; i < offered_length && secret_length > 0; i++) {
        difference |= (unsigned char)offered[i] ^ (unsigned char)secret[i % secret_length];
    }
    return difference == 0;
}

bool guard_check_token(const ServerSettings *settings, const RequestHead *head, Error *error) {
    static const char SCHEME[] = "Bearer ";
    if (settings->token == NULL) {
        return true;
    }
    const char *header = head->authorization;
    if (header == NULL || strncasecmp(header, SCHEME, strlen(SCHEME)) != 0) {
        return error_set(error, "unauthorized",
                         "this server needs the header 'Authorization: Bearer TOKEN'");
    }
    const char *offered = header + strlen(SCHEME);
    return is_secret(offered + strspn(offered, " "), settings->token) ||
           error_set(error, "unauthorized", "the token is wrong");
}
