// Downloads a user's games from Lichess or Chess.com as PGN, newest first, one request at a time.
#ifndef KIBITZ_API_GAME_SITES_H
#define KIBITZ_API_GAME_SITES_H

#include <stdio.h>

#include "base/error.h"

typedef enum GameSite {
    SITE_LICHESS,
    SITE_CHESSCOM,
} GameSite;

// The strings but `user` may be NULL, and so may the callbacks.
typedef struct Download {
    GameSite site;
    const char *user;
    const char *base_url; // in place of the site's own
    const char *token;    // for Lichess
    const char *contact;  // for the User-Agent
    int64_t limit;        // the most games; 0 for all
    FILE *output;
    void (*on_game)(void *context, int64_t games);
    void (*on_wait)(void *context, int64_t seconds); // the site has asked for a pause
    void *context;

    int64_t games;       // written so far
    int64_t passed_over; // games of other variants, or without moves to read
} Download;

// Errors are bad_user, no_such_user, rate_limited, site_refused, bad_reply and those of HTTP.
bool download_games(Download *download, Error *error);

// "Lichess" or "Chess.com"
const char *game_site_name(GameSite site);

#endif
