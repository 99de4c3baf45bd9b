// The routes. To add one, write its handler in a route_NAME.c, declare it here, give it a row in
// routes.c and describe it in docs/openapi.yaml; the tests compare that file with the table.
#ifndef KIBITZ_SERVER_ROUTES_H
#define KIBITZ_SERVER_ROUTES_H

#include "server/exchange.h"

// Replies and returns true, or fails and leaves the error to be sent for it.
typedef bool Handler(Exchange *exchange, Error *error);

typedef enum RouteTrait {
    ROUTE_GET = 1 << 0,
    ROUTE_POST = 1 << 1, // takes a JSON body, and runs on a thread of its own, so it may take long
    ROUTE_PUBLIC = 1 << 2, // needs no token
} RouteTrait;

typedef struct Route {
    const char *path; // NULL ends a list
    unsigned traits;
    Handler *handler;
} Route;

extern const Route ROUTES[];

// A row of the table, or one that stands for all the page's files. NULL if there is no such path.
const Route *routes_find(const Services *services, const char *path);

// route_ask.c
Handler route_ask;
Handler route_check;

// route_chances.c
Handler route_chances;

// route_database.c
Handler route_book;
Handler route_explorer;
Handler route_game;
Handler route_games;

// route_diagram.c
Handler route_diagram;

// route_explain.c
Handler route_explain;

// route_human.c
Handler route_play;
Handler route_predict;

// route_motifs.c
Handler route_motifs;

// route_notation.c
Handler route_perft;
Handler route_pgn;

// route_report.c
Handler route_report;

// route_review.c
Handler route_review;

// route_shashguru.c
Handler route_shashguru_analysis;
Handler route_shashguru_response;

// route_site.c
Handler route_file;
Handler route_health;
Handler route_info;
Handler route_metrics;

// route_tablebase.c
Handler route_tablebase;

// route_tree.c
Handler route_tree;

#endif
