// Positions, moves, games and puzzles. Whatever is accepted must be written so that it reads back.
#include "chess/fen.h"
#include "chess/movegen.h"
#include "chess/pgn_reader.h"
#include "chess/pgn_writer.h"
#include "chess/position_input.h"
#include "chess/puzzle_reader.h"
#include "fuzz/harness.h"
#include "fuzz/targets.h"

static void expect_sound_position(const Position *position) {
    Position again;
    Error error;
    EXPECT(fen_parse(fen_format(position).text, &again, NULL, &error));
    EXPECT(again.key == position->key);
    (void)perft(position, 2);
}

void fuzz_position(const char *input, size_t size) {
    (void)size;
    Game game;
    Buffer notes = {0};
    Error error = {0};
    if (position_input_from_text(input, NULL, &game, &notes, &error)) {
        expect_sound_position(&game.position);
    } else {
        fuzz_expect_reason(&error);
    }
    buffer_free(&notes);
}

void fuzz_san(const char *input, size_t size) {
    (void)size;
    const Position position = fuzz_busy_game().position;
    Error error = {0};
    const Move move = san_parse(&position, input, &error);
    if (move == MOVE_NONE) {
        fuzz_expect_reason(&error);
        return;
    }
    EXPECT(move == MOVE_NULL || move_is_legal(&position, move));
    EXPECT(san_parse(&position, san_format(&position, move).text, &error) == move);
}

static void expect_game_reads_back(const PgnGame *game) {
    Buffer text = {0};
    pgn_write(&text, game);
    Error error;
    PgnGame again = {0};
    PgnReader *reader = pgn_reader_open_text(buffer_text(&text), text.length, NULL, &error);
    EXPECT(reader != NULL && pgn_reader_next(reader, &again, NULL, &error) == PGN_GAME_READ);
    EXPECT(again.node_count == game->node_count && again.result == game->result);
    EXPECT(again.end.position.key == game->end.position.key);
    EXPECT(pgn_reader_next(reader, &again, NULL, &error) == PGN_INPUT_ENDED);
    pgn_reader_close(reader);
    pgn_game_free(&again);
    buffer_free(&text);
}

void fuzz_pgn(const char *input, size_t size) {
    Error error = {0};
    PgnGame game = {0};
    Buffer notes = {0};
    PgnReader *reader = pgn_reader_open_text(input, size, NULL, &error);
    PgnStatus status;
    while (reader && (status = pgn_reader_next(reader, &game, &notes, &error)) != PGN_INPUT_ENDED) {
        if (status == PGN_GAME_READ) {
            expect_game_reads_back(&game);
        } else {
            fuzz_expect_reason(&error);
        }
    }
    pgn_reader_close(reader);
    pgn_game_free(&game);
    buffer_free(&notes);
}

void fuzz_puzzles(const char *input, size_t size) {
    Error error = {0};
    PuzzleReader reader = {.stream = text_stream_open_memory(input, size, &error)};
    Puzzle puzzle;
    PuzzleStatus status;
    while (reader.stream &&
           (status = puzzle_reader_next(&reader, &puzzle, NULL, &error)) != PUZZLE_END) {
        if (status == PUZZLE_READ) {
            EXPECT(move_is_legal(&puzzle.game.position, puzzle.solution.moves[0]));
        } else {
            fuzz_expect_reason(&error);
        }
    }
    text_stream_close(reader.stream);
    puzzle_reader_free(&reader);
}
