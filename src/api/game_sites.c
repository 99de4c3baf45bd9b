#include "api/game_sites.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <string.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "base/http.h"
#include "base/json_text.h"
#include "base/version.h"

enum {
    MAX_USER_LENGTH = 50,
    LICHESS_PAGE_GAMES = 200,
    MAX_REPLY_MB = 128,
    MAX_REPLY_BYTES = MAX_REPLY_MB << 20,
    MAX_REPLY_VALUES = 1000000, // a game from Chess.com has about thirty
    REQUEST_TIMEOUT_MS = 120000,
    MAX_TRIES = 4,
    RATE_LIMIT_WAIT_S = 60, // unless the site names its own
    LONGEST_WAIT_S = 600,
    FAULT_WAIT_S = 1,

    HTTP_OK = 200,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_GONE = 410,
    HTTP_TOO_MANY_REQUESTS = 429,
    HTTP_SERVER_ERROR = 500,
};

typedef struct Client {
    Download *download;
    Buffer user_url; // every request's URL begins with it
    Buffer agent;
    Buffer authorization;
    Buffer body; // of the last reply
} Client;

const char *game_site_name(GameSite site) {
    return site == SITE_LICHESS ? "Lichess" : "Chess.com";
}

static bool wants_more(const Download *download) {
    return download->limit == 0 || download->games < download->limit;
}

static bool receive(void *context, int status, const char *bytes, size_t size) {
    Buffer *body = context;
    if (status != HTTP_OK) {
        return false; // the status says all
    }
    buffer_append(body, bytes, size);
    return !body->failed && body->length <= MAX_REPLY_BYTES;
}

static bool refuse_reply(Error *error) {
    return error_set(error, "bad_reply", "the reply is not a list of games");
}

static bool refuse_status(const Download *download, int status, Error *error) {
    if (status == HTTP_NOT_FOUND || status == HTTP_GONE) {
        return error_set(error, "no_such_user", "there is no such user (status %d)", status);
    }
    if (status == HTTP_TOO_MANY_REQUESTS) {
        return error_set(error, "rate_limited", "too many requests; try again later");
    }
    const char *hint = "";
    if (status == HTTP_UNAUTHORIZED && download->token) {
        hint = "; check the token";
    } else if (status == HTTP_FORBIDDEN && !download->contact) {
        hint = "; it may want your e-mail address, given with --contact";
    }
    return error_set(error, "site_refused", "the site answered with status %d%s", status, hint);
}

// Seconds until the next try; 0 if another would not help.
static int64_t wait_after(const HttpResponse *response, bool answered, const Error *error) {
    if (!answered) {
        return strcmp(error->code, "broken_connection") == 0 ? FAULT_WAIT_S : 0;
    }
    const bool limited = response->status == HTTP_TOO_MANY_REQUESTS;
    if ((!limited && response->status < HTTP_SERVER_ERROR) ||
        response->retry_after_s > LONGEST_WAIT_S) {
        return 0;
    }
    if (response->retry_after_s > 0) {
        return response->retry_after_s;
    }
    return limited ? RATE_LIMIT_WAIT_S : FAULT_WAIT_S;
}

static bool check_size(const Buffer *body, Error *error) {
    if (body->length > MAX_REPLY_BYTES) {
        return error_set(error, "limit_exceeded", "a reply is larger than %d MB", MAX_REPLY_MB);
    }
    if (json_text_count_values(buffer_text(body)) > MAX_REPLY_VALUES) {
        return error_set(error, "limit_exceeded", "a reply holds more than %d JSON values",
                         MAX_REPLY_VALUES);
    }
    return !body->failed || error_out_of_memory(error);
}

// Fills the client's `body` with a whole reply; one that breaks off is asked for again.
static bool fetch(Client *client, const char *ending, Error *error) {
    const Download *download = client->download;
    Buffer url = {0};
    buffer_printf(&url, "%s%s", buffer_text(&client->user_url), ending);
    const char *const headers[] = {buffer_text(&client->agent),
                                   download->site == SITE_LICHESS ? "Accept: application/x-ndjson"
                                                                  : "Accept: application/json",
                                   client->authorization.data, NULL};
    const HttpRequest request = {.url = buffer_text(&url),
                                 .headers = headers,
                                 .timeout_ms = REQUEST_TIMEOUT_MS,
                                 .on_data = receive,
                                 .context = &client->body};
    bool fetched = false;
    for (int tries = 1;; tries++) {
        buffer_truncate(&client->body, 0);
        HttpResponse response;
        const bool answered = http_send(&request, &response, error);
        fetched = answered &&
                  (response.status == HTTP_OK || refuse_status(download, response.status, error));
        const int64_t wait_s = fetched ? 0 : wait_after(&response, answered, error);
        if (wait_s == 0 || tries == MAX_TRIES) {
            break;
        }
        if (download->on_wait) {
            download->on_wait(download->context, wait_s);
        }
        clock_sleep_ms((int)wait_s * 1000);
    }
    buffer_free(&url);
    return fetched && check_size(&client->body, error);
}

static bool write_game(Download *download, const json_t *game, const char *variant_field,
                       Error *error) {
    static const char *const PLAYABLE[] = {"standard", "chess", "chess960", "fromPosition", NULL};
    const char *variant = json_string_value(json_object_get(game, variant_field));
    const char *const *playable = PLAYABLE;
    while (variant && *playable && strcmp(*playable, variant) != 0) {
        playable++;
    }
    const char *pgn = json_string_value(json_object_get(game, "pgn"));
    if (!pgn || !*playable) {
        download->passed_over++;
        return true;
    }
    if (fprintf(download->output, "%s\n\n", pgn) < 0) {
        return error_set(error, "io_error", "cannot store the games: %s", strerror(errno));
    }
    download->games++;
    if (download->on_game) {
        download->on_game(download->context, download->games);
    }
    return true;
}

// Lowers `until` to just before the page's oldest game, and counts the games that are new.
static bool write_lichess_page(Client *client, int64_t *until, int64_t *count, Error *error) {
    const int64_t newest = *until;
    bool written = true;
    for (const char *line = buffer_text(&client->body); written && wants_more(client->download);) {
        line += strspn(line, "\r\n ");
        const size_t length = strcspn(line, "\n");
        if (length == 0) {
            break;
        }
        json_t *game = json_loadb(line, length, 0, NULL);
        const int64_t created = json_integer_value(json_object_get(game, "createdAt"));
        if (created <= 0) {
            written = refuse_reply(error);
        } else if (created <= newest) {
            *until = created <= *until ? created - 1 : *until;
            *count += 1;
            written = write_game(client->download, game, "variant", error);
        }
        json_decref(game);
        line += length;
    }
    return written;
}

static bool download_lichess(Client *client, Error *error) {
    const Download *download = client->download;
    int64_t until = INT64_MAX;
    while (wants_more(download)) {
        const int64_t left = download->limit - download->games;
        const int64_t asked = left > 0 && left < LICHESS_PAGE_GAMES ? left : LICHESS_PAGE_GAMES;
        Buffer query = {0};
        buffer_printf(&query, "?pgnInJson=true&clocks=true&max=%" PRId64, asked);
        if (until != INT64_MAX) {
            buffer_printf(&query, "&until=%" PRId64, until);
        }
        int64_t count = 0;
        const bool done = fetch(client, buffer_text(&query), error) &&
                          write_lichess_page(client, &until, &count, error);
        buffer_free(&query);
        if (!done || count < asked) {
            return done;
        }
    }
    return true;
}

// The array of that name in the reply, as a new reference.
static json_t *fetch_list(Client *client, const char *ending, const char *name, Error *error) {
    if (!fetch(client, ending, error)) {
        return NULL;
    }
    json_t *reply = json_loadb(buffer_text(&client->body), client->body.length, 0, NULL);
    json_t *list = json_object_get(reply, name);
    list = json_is_array(list) ? json_incref(list) : NULL;
    json_decref(reply);
    if (!list) {
        refuse_reply(error);
    }
    return list;
}

// Only "/YYYY/MM" is taken from an archive's URL, so that no reply can send us to another host.
static const char *month_of(const char *url) {
    static const char FORM[] = "/0000/00";
    if (!url || strlen(url) < strlen(FORM)) {
        return NULL;
    }
    const char *month = url + strlen(url) - strlen(FORM);
    for (size_t i = 0; FORM[i]; i++) {
        if (FORM[i] == '/' ? month[i] != '/' : !isdigit((unsigned char)month[i])) {
            return NULL;
        }
    }
    return month;
}

static bool download_month(Client *client, const char *month, Error *error) {
    json_t *games = fetch_list(client, month, "games", error);
    bool done = games != NULL;
    for (size_t i = json_array_size(games); done && i > 0 && wants_more(client->download); i--) {
        done = write_game(client->download, json_array_get(games, i - 1), "rules", error);
    }
    json_decref(games);
    return done;
}

static bool download_chesscom(Client *client, Error *error) {
    json_t *months = fetch_list(client, "/archives", "archives", error);
    bool done = months != NULL;
    for (size_t i = json_array_size(months); done && i > 0 && wants_more(client->download); i--) {
        const char *month = month_of(json_string_value(json_array_get(months, i - 1)));
        done = month ? download_month(client, month, error) : refuse_reply(error);
    }
    json_decref(months);
    return done;
}

static bool is_user_name(const char *user) {
    size_t length = 0;
    while (isalnum((unsigned char)user[length]) || user[length] == '_' || user[length] == '-') {
        length++;
    }
    return user[length] == '\0' && length > 0 && length <= MAX_USER_LENGTH;
}

static bool fits_header(const char *text) {
    while (text && *text && !iscntrl((unsigned char)*text)) {
        text++;
    }
    return !text || !*text;
}

static void prepare(Client *client) {
    const Download *download = client->download;
    const bool lichess = download->site == SITE_LICHESS;
    const char *own_url = lichess ? "https://lichess.org" : "https://api.chess.com";
    const char *base = download->base_url ? download->base_url : own_url;
    size_t length = strlen(base);
    while (length > 0 && base[length - 1] == '/') {
        length--;
    }
    buffer_append(&client->user_url, base, length);
    buffer_append_text(&client->user_url, lichess ? "/api/games/user/" : "/pub/player/");
    for (const char *letter = download->user; *letter; letter++) {
        buffer_append_char(&client->user_url, (char)tolower((unsigned char)*letter));
    }
    buffer_append_text(&client->user_url, lichess ? "" : "/games");
    buffer_printf(&client->agent, "User-Agent: kibitz/%s (game review%s%s)", KIBITZ_VERSION,
                  download->contact ? "; contact: " : "",
                  download->contact ? download->contact : "");
    if (lichess && download->token) {
        buffer_printf(&client->authorization, "Authorization: Bearer %s", download->token);
    }
}

bool download_games(Download *download, Error *error) {
    if (!is_user_name(download->user)) {
        return error_set(error, "bad_user",
                         "a user name has only letters, digits, _ and -, and at most %d of them",
                         MAX_USER_LENGTH);
    }
    if (!fits_header(download->contact) || !fits_header(download->token)) {
        return error_set(error, "bad_user", "the contact and the token must each be one line");
    }
    Client client = {.download = download};
    prepare(&client);
    const bool done = download->site == SITE_LICHESS ? download_lichess(&client, error)
                                                     : download_chesscom(&client, error);
    buffer_free(&client.user_url);
    buffer_free(&client.agent);
    buffer_free(&client.authorization);
    buffer_free(&client.body);
    return done && (fflush(download->output) == 0 ||
                    error_set(error, "io_error", "cannot store the games: %s", strerror(errno)));
}
