#include "support/positions.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "chess/movegen.h"
#include "chess/san.h"

Position position_from_fen(const char *fen) {
    Position position = {0};
    Error error;
    if (!fen_parse(fen, &position, NULL, &error)) {
        fail_msg("%s: %s", fen, error.message);
    }
    return position;
}

Move move_from_text(const Position *position, const char *text) {
    Error error;
    const Move move = san_parse(position, text, &error);
    if (move == MOVE_NONE) {
        fail_msg("%s: %s", fen_format(position).text, error.message);
    }
    return move;
}

Game game_from_moves(const char *fen, const char *moves) {
    const Position start = position_from_fen(fen);
    Game game;
    game_init(&game, &start);
    while (*moves != '\0') {
        const size_t length = strcspn(moves, " ");
        char word[ERROR_TOKEN_SIZE];
        (void)snprintf(word, sizeof word, "%.*s", (int)length, moves);
        game_play(&game, move_from_text(&game.position, word));
        moves += length + strspn(moves + length, " ");
    }
    return game;
}

Move random_legal_move(const Position *position, Random *random) {
    MoveList legal;
    movegen_legal(position, &legal);
    return legal.count > 0 ? legal.moves[random_below(random, (uint64_t)legal.count)] : MOVE_NONE;
}

Game random_game(Random *random, int plies, bool chess960) {
    Position start;
    position_init_chess960(&start, chess960 ? (int)random_below(random, CHESS960_START_COUNT)
                                            : STANDARD_START_NUMBER);
    Game game;
    game_init(&game, &start);
    for (int ply = 0; ply < plies; ply++) {
        const Move move = random_legal_move(&game.position, random);
        if (move == MOVE_NONE) {
            break;
        }
        game_play(&game, move);
    }
    return game;
}

DataPath data_path_or_skip(const char *relative) {
    const char *folder = getenv("KIBITZ_DATA"); // NOLINT(concurrency-mt-unsafe)
    DataPath path;
    (void)snprintf(path.text, sizeof path.text, "%s/%s", folder != NULL ? folder : "", relative);
    if (folder == NULL || access(path.text, R_OK) != 0) {
        print_message("skipped: KIBITZ_DATA does not name a folder that holds %s\n", relative);
        skip();
    }
    return path;
}
