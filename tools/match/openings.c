#include "openings.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "analyst/uci_message.h"
#include "base/line_reader.h"
#include "base/random.h"
#include "chess/exchange.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "chess/uci_move.h"

static bool is_playable(const Opening *opening, Position *end) {
    Game game;
    game_init(&game, &opening->start);
    for (int i = 0; i < opening->ply_count; i++) {
        game_play(&game, opening->moves[i]);
    }
    *end = game.position;
    return game_status(&game) == GAME_ONGOING;
}

static bool keep_opening(Openings *openings, const Opening *opening, Error *error) {
    Position end;
    if (!is_playable(opening, &end)) {
        return error_set(error, "bad_opening", "the game is already over");
    }
    const FenText fen = fen_format(&opening->start);
    buffer_append(&openings->lines, fen.text, strlen(fen.text) + 1);
    for (int i = 0; i < opening->ply_count; i++) {
        const UciMoveText move = uci_move_format(opening->moves[i], true);
        buffer_printf(&openings->lines, "%s ", move.text);
    }
    buffer_append_char(&openings->lines, '\0');
    openings->count++;
    return !openings->lines.failed || error_out_of_memory(error);
}

// READERS
static bool read_file(Openings *openings, const char *path, Error *error) {
    LineReader reader = {.file = fopen(path, "re"), .limit = 65536};
    if (reader.file == NULL) {
        return error_set(error, "io_error", "%s: %s", path, strerror(errno));
    }
    bool good = true;
    LineStatus status;
    while (good && (status = line_reader_next(&reader, error)) != LINE_END) {
        Opening opening = {0};
        const char *rest = NULL;
        good = status == LINE_READ &&
               (line_reader_is_blank(&reader) ||
                (fen_parse_prefix(reader.line.data, &opening.start, &rest, NULL, error) &&
                 keep_opening(openings, &opening, error)));
    }
    if (!good) {
        error_set(error, error->code, "%s, line %" PRId64 ": %s", path, reader.number,
                  error->message);
    }
    fclose(reader.file);
    line_reader_free(&reader);
    return good;
}
// END

static bool shuffle(Openings *openings, Error *error) {
    openings->starts = calloc(openings->count, sizeof *openings->starts);
    if (openings->starts == NULL) {
        return error_out_of_memory(error);
    }
    Random random = {openings->settings->seed};
    size_t start = 0;
    for (size_t i = 0; i < openings->count; i++) {
        const size_t place = random_below(&random, i + 1);
        openings->starts[i] = openings->starts[place];
        openings->starts[place] = start;
        start += strlen(openings->lines.data + start) + 1; // the FEN
        start += strlen(openings->lines.data + start) + 1; // the moves
    }
    return true;
}

bool openings_load(Openings *openings, const MatchSettings *settings, Error *error) {
    *openings = (Openings){.settings = settings};
    const char *path = settings->openings_path;
    if (path == NULL) {
        return true;
    }
    if (!read_file(openings, path, error)) {
        return false;
    }
    if (openings->count == 0) {
        return error_set(error, "bad_opening", "%s holds no openings", path);
    }
    return shuffle(openings, error);
}

void openings_free(Openings *openings) {
    buffer_free(&openings->lines);
    free(openings->starts);
}

static bool can_win_material(const Position *position) {
    MoveList moves;
    movegen_noisy(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (exchange_at_least(position, moves.moves[i], 1)) {
            return true;
        }
    }
    return false;
}

// False unless the moves lead to a quiet position with level material: a pair that the opening
// decides says nothing about the engines.
static bool try_random_opening(const MatchSettings *settings, Random *random, Opening *opening) {
    const int number = settings->chess960 ? (int)random_below(random, CHESS960_START_COUNT)
                                          : STANDARD_START_NUMBER;
    position_init_chess960(&opening->start, number);
    Position position = opening->start;
    for (opening->ply_count = 0; opening->ply_count < settings->random_plies;) {
        MoveList moves;
        movegen_legal(&position, &moves);
        if (moves.count == 0) {
            return false;
        }
        const Move move = moves.moves[random_below(random, (uint64_t)moves.count)];
        opening->moves[opening->ply_count++] = move;
        position_play(&position, move, &position);
    }
    return is_playable(opening, &position) && position.checkers == 0 &&
           position_material_points(&position, WHITE) ==
               position_material_points(&position, BLACK) &&
           !can_win_material(&position);
}

void openings_get(const Openings *openings, int pair, Opening *opening) {
    if (openings->count == 0) {
        // Mixed twice, so that neighbouring seeds and pairs share nothing.
        Random random = {openings->settings->seed};
        random.state = random_next(&random) + (uint64_t)pair;
        random.state = random_next(&random);
        while (!try_random_opening(openings->settings, &random, opening)) {
        }
        return;
    }
    const char *fen = openings->lines.data + openings->starts[(size_t)pair % openings->count];
    fen_parse(fen, &opening->start, NULL, NULL);
    opening->ply_count = 0;
    Position position = opening->start;
    const char *cursor = fen + strlen(fen) + 1;
    for (UciWord word = uci_next_word(&cursor); word.text[0] != '\0';
         word = uci_next_word(&cursor)) {
        const Move move = uci_move_parse(&position, word.text);
        opening->moves[opening->ply_count++] = move;
        position_play(&position, move, &position);
    }
}
