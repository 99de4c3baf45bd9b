#include "knowledge/known_play.h"

enum {
    // After a longer gap a known position is a coincidence, such as a common ending.
    LONGEST_GAP_PLIES = 12,
};

bool known_play_has(const KnownPlay *known, KnownSource source) {
    return known && (source == KNOWN_FROM_DATABASE ? known->database != NULL : known->book != NULL);
}

int64_t known_play_edition(const KnownPlay *known) {
    int64_t games = 0;
    const bool counted = !known_play_has(known, KNOWN_FROM_DATABASE) ||
                         database_count(known->database, &games, NULL);
    return counted ? games : -1;
}

const char *known_source_name(KnownSource source) {
    return source == KNOWN_FROM_DATABASE ? "database" : "book";
}

static bool database_moves(Database *database, const Position *position, GameId without_game,
                           KnownMoves *moves, Error *error) {
    Explorer *explorer = malloc(sizeof *explorer);
    if (!explorer) {
        return error_out_of_memory(error);
    }
    const ExplorerQuery query = {.without_game = without_game};
    const bool read = explorer_look_up(database, position, &query, explorer, error);
    for (int i = 0; i < explorer->move_count; i++) {
        const ExplorerMove *move = &explorer->moves[i];
        moves->moves[moves->count++] = (KnownMove){move->move, move->all.games, move->all};
    }
    moves->total_weight = explorer->played;
    free(explorer);
    return read;
}

static bool weighted_book_moves(const Book *book, const Game *game, KnownMoves *moves,
                                Error *error) {
    BookMoves listed;
    const bool read = book_moves(book, game, &listed, error);
    for (int i = 0; i < listed.count && listed.moves[i].weight > 0; i++) {
        moves->moves[moves->count++] =
            (KnownMove){.move = listed.moves[i].move, .weight = listed.moves[i].weight};
    }
    moves->total_weight = listed.total_weight;
    return read;
}

static bool look_up(const KnownPlay *known, KnownSource source, const Game *game,
                    GameId without_game, KnownMoves *moves, Error *error) {
    moves->count = 0;
    moves->total_weight = 0;
    if (!known_play_has(known, source)) {
        return true;
    }
    return source == KNOWN_FROM_DATABASE
               ? database_moves(known->database, &game->position, without_game, moves, error)
               : weighted_book_moves(known->book, game, moves, error);
}

bool known_play_moves(const KnownPlay *known, KnownSource source, const Game *game,
                      KnownMoves *moves, Error *error) {
    return look_up(known, source, game, 0, moves, error);
}

bool known_play_frontier(const KnownPlay *known, KnownSource source, const PgnGame *game,
                         KnownFrontier *frontier, Error *error) {
    *frontier = (KnownFrontier){.ply = -1};
    GameId own_copy = 0;
    if (source == KNOWN_FROM_DATABASE && known_play_has(known, source) &&
        !database_find_copy(known->database, game, &own_copy, error)) {
        return false;
    }
    Game played;
    game_init(&played, &game->start);
    PgnNodeId node = game->nodes[PGN_ROOT].next;
    for (int ply = 0; node != PGN_NO_NODE && ply - frontier->ply <= LONGEST_GAP_PLIES; ply++) {
        KnownMoves moves;
        if (!look_up(known, source, &played, own_copy, &moves, error)) {
            return false;
        }
        if (moves.count > 0) {
            *frontier = (KnownFrontier){ply, moves};
        }
        game_play(&played, game->nodes[node].move);
        node = game->nodes[node].next;
    }
    return true;
}

const KnownMove *known_moves_find(const KnownMoves *moves, Move move) {
    for (int i = 0; i < moves->count; i++) {
        if (moves->moves[i].move == move) {
            return &moves->moves[i];
        }
    }
    return NULL;
}
