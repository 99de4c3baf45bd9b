// Looks for fortresses in every position of some games, for tools/audit/fortresses.py. Each find is
// a line "KIND;ATTACKER;FEN", where KIND is "proved", the name of a book fortress, or "stalled" for
// locked pawns that the players have been shuffling behind. The last line counts what was read.
#include <inttypes.h>
#include <stdio.h>

#include "chess/fen.h"
#include "chess/pgn_reader.h"
#include "eval/blockade.h"
#include "eval/book_fortress.h"

enum {
    STALLED_PLIES = 10,
};

static const char *kind_of(const Position *position, Color attacker) {
    if (blockade_prove(position, attacker, NULL)) {
        return "proved";
    }
    if (position->halfmove_clock == STALLED_PLIES && blockade_is_plausible(position, attacker)) {
        return "stalled";
    }
    return book_fortress_name(position, attacker);
}

static void scan_game(const PgnGame *game) {
    Position position = game->start;
    for (PgnNodeId id = game->nodes[PGN_ROOT].next; id != PGN_NO_NODE; id = game->nodes[id].next) {
        position_play(&position, game->nodes[id].move, &position);
        for (Color attacker = WHITE; attacker <= BLACK; attacker++) {
            const char *kind = kind_of(&position, attacker);
            if (kind != NULL) {
                printf("%s;%c;%s\n", kind, attacker == WHITE ? 'w' : 'b',
                       fen_format(&position).text);
            }
        }
    }
}

static bool scan_file(const char *path, int64_t *positions, Error *error) {
    PgnReader *reader = pgn_reader_open(path, NULL, error);
    PgnGame game = {0};
    PgnStatus status = reader != NULL ? PGN_GAME_READ : PGN_INPUT_FAILED;
    while (status == PGN_GAME_READ || status == PGN_GAME_REFUSED) {
        status = pgn_reader_next(reader, &game, NULL, error);
        if (status == PGN_GAME_READ) {
            scan_game(&game);
            *positions += game.plies;
        }
    }
    pgn_game_free(&game);
    pgn_reader_close(reader);
    return status == PGN_INPUT_ENDED;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fprintf(stderr, "Usage: kibitz-fortresses PGN...\n");
        return 2;
    }
    int64_t positions = 0;
    for (int i = 1; i < argc; i++) {
        Error error;
        if (!scan_file(argv[i], &positions, &error)) {
            fprintf(stderr, "kibitz-fortresses: %s: %s\n", argv[i], error.message);
            return 1;
        }
    }
    printf("%" PRId64 " positions\n", positions);
    return 0;
}
