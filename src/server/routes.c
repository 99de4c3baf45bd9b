#include "server/routes.h"

#include <string.h>

const Route ROUTES[] = {
    {"/api/v1/explain", ROUTE_POST, route_explain},
    {"/api/v1/ask", ROUTE_POST, route_ask},
    {"/api/v1/check", ROUTE_POST, route_check},
    {"/api/v1/motifs", ROUTE_POST, route_motifs},
    {"/api/v1/diagram", ROUTE_POST, route_diagram},
    {"/api/v1/review", ROUTE_POST, route_review},
    {"/api/v1/report", ROUTE_POST, route_report},
    {"/api/v1/chances", ROUTE_POST, route_chances},
    {"/api/v1/tree", ROUTE_POST, route_tree},
    {"/api/v1/predict", ROUTE_POST, route_predict},
    {"/api/v1/play", ROUTE_POST, route_play},
    {"/api/v1/explorer", ROUTE_POST, route_explorer},
    {"/api/v1/games", ROUTE_POST, route_games},
    {"/api/v1/game", ROUTE_POST, route_game},
    {"/api/v1/book", ROUTE_POST, route_book},
    {"/api/v1/tablebase", ROUTE_POST, route_tablebase},
    {"/api/v1/pgn", ROUTE_POST, route_pgn},
    {"/api/v1/perft", ROUTE_POST, route_perft},
    {"/api/v1/info", ROUTE_GET, route_info},
    {"/api/v1/openapi.yaml", ROUTE_GET | ROUTE_PUBLIC, route_file},
    {"/healthz", ROUTE_GET | ROUTE_PUBLIC, route_health},
    {"/metrics", ROUTE_GET, route_metrics},
    {"/analysis", ROUTE_GET | ROUTE_POST, route_shashguru_analysis},
    {"/response", ROUTE_GET | ROUTE_POST, route_shashguru_response},
    {"/backend/analysis", ROUTE_GET | ROUTE_POST, route_shashguru_analysis},
    {"/backend/response", ROUTE_GET | ROUTE_POST, route_shashguru_response},
    {0},
};

static const Route PAGE = {"page", ROUTE_GET | ROUTE_PUBLIC, route_file};

const Route *routes_find(const Services *services, const char *path) {
    for (const Route *route = ROUTES; route->path != NULL; route++) {
        if (strcmp(route->path, path) == 0) {
            return route;
        }
    }
    return assets_find(services->assets, path) != NULL ? &PAGE : NULL;
}
