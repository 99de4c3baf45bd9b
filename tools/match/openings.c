#include "openings.h"

#include <inttypes.h>
#include <string.h>

#include "analyst/uci_message.h"
#include "base/random.h"
#include "chess/epd.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "chess/pgn_reader.h"
#include "chess/uci_move.h"
#include "common/calm.h"

static bool is_playable(const MatchOpening *opening, Position *end) {
    Game game;
    game_init(&game, &opening->start);
    for (int i = 0; i < opening->ply_count; i++) {
        game_play(&game, opening->moves[i]);
    }
    *end = game.position;
    return game_status(&game) == GAME_ONGOING;
}

static bool keep_opening(MatchOpenings *openings, const MatchOpening *opening, Error *error) {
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

// Puts the place in front of the cause, and returns false.
static bool locate(Error *error, const char *path, int64_t line) {
    if (line == 0) {
        return false;
    }
    return error_set(error, error->code, "%s, line %" PRId64 ": %s", path, line, error->message);
}

static bool is_blank_or_remark(const char *line) {
    line += strspn(line, " \t");
    return line[0] == '\0' || line[0] == '#';
}

static bool keep_epd(MatchOpenings *openings, const char *line, Error *error) {
    Epd epd;
    return epd_parse(line, &epd, NULL, error) &&
           keep_opening(openings, &(MatchOpening){.start = epd.position}, error);
}

static bool keep_main_line(MatchOpenings *openings, const PgnGame *game, Error *error) {
    if (game->plies > MAX_OPENING_PLIES) {
        return error_set(error, "bad_opening", "an opening has at most %d plies, and this has %d",
                         MAX_OPENING_PLIES, game->plies);
    }
    MatchOpening opening = {.start = game->start};
    for (PgnNodeId node = game->nodes[PGN_ROOT].next; node != PGN_NO_NODE;
         node = game->nodes[node].next) {
        if (game->nodes[node].move == MOVE_NULL) {
            return error_set(error, "bad_opening", "engines cannot be sent a null move");
        }
        opening.moves[opening.ply_count++] = game->nodes[node].move;
    }
    return keep_opening(openings, &opening, error);
}

// Takes over the stream.
static bool read_pgn(MatchOpenings *openings, TextStream *stream, const char *path, Error *error) {
    PgnReader *reader = pgn_reader_open_stream(stream, NULL, error);
    PgnGame game = {0};
    bool good = reader != NULL;
    while (good) {
        const PgnStatus status = pgn_reader_next(reader, &game, NULL, error);
        if (status == PGN_INPUT_ENDED) {
            break;
        }
        good = status == PGN_GAME_READ
                   ? keep_main_line(openings, &game, error) || locate(error, path, game.line)
                   : locate(error, path, error->line);
    }
    pgn_game_free(&game);
    pgn_reader_close(reader);
    return good;
}

// An EPD line begins with a board, whose ranks are parted by slashes. No line of PGN does.
static bool begins_with_board(const char *line) {
    line += strspn(line, " \t");
    return line[strspn(line, "12345678pnbrqkPNBRQK")] == '/' && strncmp(line, "1/2-", 4) != 0;
}

static bool read_file(MatchOpenings *openings, const char *path, Error *error) {
    TextStream *stream = text_stream_open(path, error);
    bool good = stream != NULL;
    while (good) {
        TextLine line;
        const LineStatus status = text_stream_next(stream, &line, error);
        if (status == LINE_END) {
            break;
        }
        if (status != LINE_READ) {
            good = locate(error, path, error->line);
        } else if (is_blank_or_remark(line.text)) {
            continue;
        } else if (openings->count == 0 && !begins_with_board(line.text)) {
            text_stream_repeat_line(stream);
            return read_pgn(openings, stream, path, error);
        } else {
            good = keep_epd(openings, line.text, error) || locate(error, path, line.number);
        }
    }
    text_stream_close(stream);
    return good;
}

static bool shuffle(MatchOpenings *openings, Error *error) {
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

bool match_openings_load(MatchOpenings *openings, const MatchSettings *settings, Error *error) {
    *openings = (MatchOpenings){.settings = settings};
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

void match_openings_free(MatchOpenings *openings) {
    buffer_free(&openings->lines);
    free(openings->starts);
}

// False unless the moves lead to a quiet position with level material: a pair that the opening
// decides says nothing about the engines.
static bool try_random_opening(const MatchSettings *settings, Random *random,
                               MatchOpening *opening) {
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
    return is_playable(opening, &position) && position_is_calm(&position) &&
           position_material_points(&position, WHITE) == position_material_points(&position, BLACK);
}

void match_openings_get(const MatchOpenings *openings, int pair, MatchOpening *opening) {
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
